"""Growing many layouts side by side, an answer at a time, and keeping the most promising.

A move is judged by the crossings it makes, the area it adds, and how many of the remaining answers
could then close a loop. That look ahead is what finds tight grids.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from gridwright.recipes.v1.chance import Chance
from gridwright.recipes.v1.crossword.lines import FREE, Hooks, Placement, Stock, Strip

Box: TypeAlias = tuple[int, int, int, int]  # top, bottom, left, right; the far edges excluded
Costs: TypeAlias = Callable[[int], Sequence[int]]  # by one side of the box, then by the other
Move: TypeAlias = tuple[int, int, int, int, int, int, int]  # score, parent, placement, crossings

CROSSING = 1000  # the unit of every score
FORBIDDEN = 10**9  # the cost of a box that is too large

_PROMISE = (0, 440, 720, 880, 1040, 1200)  # by how many answers could close a loop next
_PULL = 12  # for each half square between an answer's middle and the grid's
_JITTER = 37  # breaks ties, differently each time
_SPURS = 60  # single crossings tried from each layout
_CHILDREN = 3  # moves kept from each layout, so that one does not crowd out the rest


class Layout(NamedTuple):
    lines: list[str]
    placements: tuple[Placement, ...]
    waiting: Hooks
    crossings: int
    credit: int  # for having placed the awkward answers
    box: Box


class Beam:
    def __init__(self, stock: Stock, chance: Chance) -> None:
        self.stock = stock
        self.chance = chance
        self.credits: Sequence[Sequence[int]] = ()  # for placing each answer across, and down
        self.work = 0  # a count that follows the time taken, and is the same on every machine
        self._lengths = [len(word) for word in stock.words]

    def layout(self, placements: Sequence[Placement]) -> Layout:
        stock = self.stock
        lines = [stock.blank] * (2 * stock.side)
        waiting, crossings = stock.everything, 0
        edges = [stock.side, 0, stock.side, 0]
        for placement in placements:
            word, down, at, start = placement
            end = start + self._lengths[word]
            crossings += end - start - lines[down * stock.side + at].count(FREE, start, end)
            stock.write(lines, placement)
            waiting ^= stock.hooks_of[word]
            for edge, low, high in (2 * down, at, at + 1), (2 - 2 * down, start, end):
                edges[edge], edges[edge + 1] = min(edges[edge], low), max(edges[edge + 1], high)
        self.work += 5 * len(placements)
        top, bottom, left, right = edges
        return Layout(lines, tuple(placements), waiting, crossings, 0, (top, bottom, left, right))

    def step(self, layouts: Sequence[Layout], width: int, costs: Costs) -> list[Layout]:
        """The best layouts that have one more answer; none if no answer fits."""
        keep = max(_CHILDREN, width // len(layouts) + 1)
        moves: list[Move] = []
        for parent, layout in enumerate(layouts):
            moves += sorted(self._moves(layout, parent, costs), reverse=True)[:keep]
        moves.sort(reverse=True)
        grown: dict[tuple[Hooks, int, int], Layout] = {}
        for score, parent, word, down, at, start, made in moves:
            if len(grown) == width or score < -FORBIDDEN // 2:
                break
            lines, placements, waiting, crossings, credit, box = layouts[parent]
            top, bottom, left, right = box
            end = start + self._lengths[word]
            if down:
                top, bottom = min(top, start), max(bottom, end)
            else:
                left, right = min(left, start), max(right, end)
            waiting ^= self.stock.hooks_of[word]
            # Layouts this alike are nearly always twins, or one is the other turned or shifted.
            likeness = waiting, crossings + made, (bottom - top) * (right - left)
            if likeness not in grown:
                placement, lines = Placement(word, down, at, start), lines[:]
                self.stock.write(lines, placement)
                grown[likeness] = Layout(
                    lines,
                    (*placements, placement),
                    waiting,
                    crossings + made,
                    credit + self.credits[down][word],
                    (top, bottom, left, right),
                )
        self.work += 15 * len(grown)
        return list(grown.values())

    def _moves(self, layout: Layout, parent: int, costs: Costs) -> list[Move]:
        """This is where the time goes, so it is one loop over local names."""
        stock, lengths = self.stock, self._lengths
        side, owner, offset, hooks_of = stock.side, stock.owner, stock.offset, stock.hooks_of
        matches, last = stock.matches, stock.last_letters
        body = stock.everything ^ last
        lines, waiting = self._open_lines(layout), layout.waiting
        top, bottom, left, right = layout.box
        closers = 0
        loops, spurs = [], []
        for index, line in lines.items():
            if line.closers & waiting:
                closers |= line.closers
                loops += [(index, slot) for slot in line.loops]
            for slot in line.spurs:
                if slot[1] & waiting:
                    spurs.append((index, slot))
        stride = len(spurs) // _SPURS + 1
        spurs = spurs[self.chance.below(stride) :: stride]
        tries = max(3, _SPURS // (len(spurs) + 1))
        base = layout.crossings * CROSSING + layout.credit
        salt = self.chance.below(1 << 16)
        views = (
            (top, bottom, left, right, costs(bottom - top), self.credits[0], side),
            (left, right, top, bottom, costs(right - left), self.credits[1], 0),
        )
        moves = []
        for index, (first, hooks, made) in loops + spurs:
            down, at = divmod(index, side)
            near, far, low, high, cost, credits, crossing_lines = views[down]
            gain = base + made * CROSSING - _PULL * abs(2 * at + 1 - near - far)
            hooks &= waiting
            left_to_try = tries if made == 1 else 8
            while hooks and left_to_try:
                left_to_try -= 1
                hook = hooks & -hooks  # the longest answers have the lowest bits
                hooks ^= hook
                bit = hook.bit_length() - 1
                word, start = owner[bit], first - offset[bit]
                end = start + lengths[word]
                then = closers
                for square, match in enumerate(matches[word], crossing_lines + start):
                    if crossed := lines.get(square):
                        reach = crossed.reach.get(at)
                        if reach is None:
                            reach = stock.reach(crossed, at)
                        if reach:
                            then |= reach & match
                then &= waiting ^ hooks_of[word]
                # The sum carries into an answer's last bit if any of its others is set.
                able = (((then & body) + body | then) & last).bit_count()
                score = (
                    gain
                    + credits[word]
                    + _PROMISE[able if able < 5 else 5]
                    - cost[(end if end > high else high) - (start if start < low else low)]
                    - _PULL * abs(start + end - low - high)
                    + (bit * salt + start) % _JITTER
                )
                moves.append((score, parent, word, down, at, start, made))
        self.work += 8 + (len(lines) + len(spurs)) // 2 + len(moves)
        return moves

    def _open_lines(self, layout: Layout) -> dict[int, Strip]:
        stock, texts = self.stock, layout.lines
        top, bottom, left, right = layout.box
        known, side = stock.known.get, stock.side
        indices = (*range(top, bottom), *range(side + left, side + right))
        return {index: known(texts[index]) or stock.line(texts[index]) for index in indices}
