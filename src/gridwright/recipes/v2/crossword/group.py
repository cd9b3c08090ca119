"""Laying answers out as one connected group."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gridwright.geometry import Cells, Place
from gridwright.recipes.recipe import Progress
from gridwright.recipes.v1.crossword import as_texts, largest_group, suits_better_turned, turned
from gridwright.recipes.v1.crossword.lines import Placement
from gridwright.recipes.v2.crossword.board import Board, Limit, shifted, within
from gridwright.recipes.v2.crossword.search import Search
from gridwright.recipes.v2.crossword.variety import SHORT, runner_up

_MOST_SEARCHED = 6000  # letters. The rest of a list of very long answers is hung on one by one
_PATIENCE = 400_000_000  # squares times letters, spent on hanging


class Plan(NamedTuple):
    answers: Sequence[Cells]  # longest first
    seed: int
    effort: str
    aspect: str
    limit: Limit
    progress: Progress | None = None
    centred: bool = False  # whether to keep (0, 0) in the middle


def joined(plan: Plan, numbers: Sequence[int], fixed: Mapping[int, Place] | None = None) -> Board:
    """As many of these answers as can be joined, round any that are fixed."""
    if not fixed:
        linked = set(largest_group([plan.answers[n] for n in numbers]))
        numbers = [n for n in numbers if plan.answers[n] in linked]
    letters, searched = 0, []
    for number in numbers:
        letters += len(plan.answers[number])
        if letters <= _MOST_SEARCHED or number in (fixed or ()):
            searched.append(number)
    texts = as_texts([plan.answers[n] for n in searched])
    return _completed(_searched(plan, searched, texts, fixed or {}), numbers, plan.limit)


def _searched(
    plan: Plan, numbers: Sequence[int], texts: Sequence[str], fixed: Mapping[int, Place]
) -> Board:
    search = Search(texts, plan.seed, plan.aspect != "square", plan.limit)
    top, bottom, left, right = Board(plan.answers, fixed).box
    if max(bottom - top, right - left) + 4 > search.side:
        return Board(plan.answers, fixed)  # too far apart for its canvas
    down, across = (search.side - top - bottom) // 2, (search.side - left - right) // 2
    search.middle = (down, across) if plan.centred else None
    moved = {numbers.index(n): shifted(place, down, across) for n, place in fixed.items()}
    start = [
        Placement(n, 1, col, row) if direction == "down" else Placement(n, 0, row, col)
        for n, (row, col, direction) in moved.items()
    ]
    if not fixed and plan.seed != 1 and len(texts) <= SHORT:
        found = runner_up(texts, plan.seed, plan.effort, search.oblong, plan.limit)
    else:
        found = search.best(plan.effort, plan.progress, start)
    places = {
        numbers[word]: Place(start, line, "down") if is_down else Place(line, start, "across")
        for word, is_down, line, start in found
    }
    board = Board(plan.answers, {n: shifted(p, -down, -across) for n, p in places.items()})
    if fixed:  # the search would turn a grid to suit the limit, and this one cannot be turned
        return board if within(board.size, plan.limit) else Board(plan.answers, fixed)
    if suits_better_turned(*board.size, plan.aspect, 1, plan.limit):
        return Board(plan.answers, {n: turned(place) for n, place in board.places.items()})
    return board


def _completed(board: Board, numbers: Sequence[int], limit: Limit) -> Board:
    """The search keeps to a canvas. Make sure that nothing left out has a place beyond it."""
    before, work = -1, 0
    while before < len(board.places) and work < _PATIENCE:
        before = len(board.places)
        for number in (n for n in numbers if n not in board.places):
            work += len(board.letters) * len(board.answers[number])
            # On a huge grid the first place will do: comparing them all would take minutes.
            if len(board.letters) > _MOST_SEARCHED // 2:
                place = next(board.fits(number, limit), [None])[0]
            else:
                place = board.tightest(number, limit)
            if place:
                board.put(number, place)
    return board
