"""Answers that cannot all be joined, as few separate groups with a clear gap between them."""

from collections.abc import Sequence
from itertools import product

from gridwright.geometry import Place, Square
from gridwright.recipes.v1.chance import Chance
from gridwright.recipes.v1.crossword import turned
from gridwright.recipes.v2.crossword.board import Board, Limit, shifted, size_of, within
from gridwright.recipes.v2.crossword.group import Plan, joined

_TRIED_LETTERS = 24_000  # over all the divisions that are tried: 600 of a list of ten short words
_SHORT_LIST = 30  # answers
_MOST_SEARCHED = 6  # islands. Any more are grown with no search
_FINALISTS = 12


def with_islands(plan: Plan, mainland: Board, keep: bool) -> Board:
    """Every answer that there is room for. `keep` says that the mainland must stay as it is."""
    everyone, chance = range(len(plan.answers)), Chance(plan.seed)
    quick = plan._replace(effort="quick", progress=None, seed=1)
    groups, rest = [mainland], [n for n in everyone if n not in mainland.places]
    while rest and len(groups) < _MOST_SEARCHED:
        groups.append(joined(quick, rest))
        rest = [n for n in rest if n not in groups[-1].places]
    divisions = [groups + _grown(plan, rest, chance)]
    # The largest mainland can strand words that a smaller one would have left joined.
    if not keep and len(everyone) <= _SHORT_LIST:
        tries = _TRIED_LETTERS // sum(map(len, plan.answers))
        divisions += [_grown(plan, everyone, chance) for _ in range(tries)]

    def rank(division: Sequence[Board]) -> tuple[int, int, int]:
        lone = sum(len(group.places) == 1 for group in division)
        return len(division), lone, -sum(group.crossings for group in division)

    divisions.sort(key=rank)
    finalists = [d for d in divisions[:_FINALISTS] if rank(d)[:2] == rank(divisions[0])[:2]]
    packed = (_packed(plan, division, keep) for division in finalists)
    return min(packed, key=lambda board: (-len(board.places), _bulk(board.size, plan.aspect)))


def _grown(plan: Plan, numbers: Sequence[int], chance: Chance) -> list[Board]:
    """The answers in a chance order, each joined to a group that will take it."""
    waiting, groups = chance.shuffled(numbers), list[Board]()
    starts = 1 + chance.below(2)
    while waiting:
        before = len(waiting)
        for number in list(waiting) if len(groups) >= starts else ():
            for group in chance.shuffled(groups[-_MOST_SEARCHED:]):
                if place := group.tightest(number, plan.limit):
                    group.put(number, place)
                    waiting.remove(number)
                    break
        if len(waiting) == before:
            groups.append(Board(plan.answers))
            number = waiting.pop()
            way = "across" if len(plan.answers[number]) <= plan.limit[0] else "down"
            groups[-1].put(number, Place(0, 0, way))
    return groups


def _bulk(size: Limit, aspect: str) -> int:
    short, long = sorted(size)
    return short * long + (long - (short if aspect == "square" else short * 3 // 2)) ** 2


def _packed(plan: Plan, groups: Sequence[Board], keep: bool) -> Board:
    first, *others = groups if keep else sorted(groups, key=lambda group: -len(group.letters))
    board = Board(plan.answers, first.places)
    for group in others:
        moor(board, group, plan.limit, plan.aspect)
    return board


def moor(board: Board, island: Board, limit: Limit, aspect: str = "square") -> bool:
    """Add an island where it makes the grid least larger, if there is room for it."""
    shore = {(r + dr, c + dc) for r, c in board.letters for dr in (-1, 0, 1) for dc in (-1, 0, 1)}
    top, bottom, left, right = board.box
    flipped = Board(island.answers, {n: turned(place) for n, place in island.places.items()})
    ways = [Board(island.answers, each.cropped()) for each in (island, flipped)]
    berths = []
    for way, each in enumerate(ways):
        width, height = each.size
        rows, cols = range(top - height - 1, bottom + 2), range(left - width - 1, right + 2)
        if len(rows) * len(cols) > 4000:  # round a large grid, only the rim is worth trying
            corners = [*product((top, bottom + 1), cols), *product(rows, (left, right + 1))]
        else:
            corners = list(product(rows, cols))
        for row, col in corners:
            box = min(top, row), max(bottom, row + height), min(left, col), max(right, col + width)
            if within(size_of(box), limit):
                berths.append((_bulk(size_of(box), aspect), way, -row, -col))
    for _, way, up, back in sorted(berths):
        squares: list[Square] = list(ways[way].letters)
        if not any((row - up, col - back) in shore for row, col in squares):
            for number, place in ways[way].places.items():
                board.put(number, shifted(place, -up, -back))
            return True
    return False
