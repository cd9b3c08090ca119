"""The crossword engine."""

from collections.abc import Mapping, Sequence

from gridwright.geometry import Cells, Place
from gridwright.recipes.recipe import Crossed, Order
from gridwright.recipes.v1.crossword import size_limit, suits_better_turned, turned
from gridwright.recipes.v2.crossword import centre, islands
from gridwright.recipes.v2.crossword.board import Board
from gridwright.recipes.v2.crossword.group import Plan, joined


def lay_out(order: Order, locked: Mapping[int, Place] | None = None) -> Crossed:
    """Where each answer goes, for as many as can be placed. `locked` ones keep their places."""
    choices = order.choices
    aspect, limit = choices.get("aspect", "square"), size_limit(choices)
    # Longest first, and by their cells, so that the order of the lines counts for nothing.
    numbers = sorted(
        range(len(order.answers)), key=lambda n: (-len(order.answers[n]), order.answers[n])
    )
    numbers = [n for n in numbers if len(order.answers[n]) <= max(limit) or n in (locked or ())]
    answers: Sequence[Cells] = [order.answers[n] for n in numbers]
    if not answers:
        return Crossed({})
    plan = Plan(answers, order.seed, choices.get("effort", "normal"), aspect, limit, order.progress)
    everyone = range(len(answers))
    if locked:
        board = joined(plan, everyone, {numbers.index(n): p for n, p in sorted(locked.items())})
    elif "centre" in choices:
        pair = [sorted(order.answers)[rank] for rank in choices["centre"]]
        board = centre.round_pair(
            plan, [answers.index(cells) for cells in pair if cells in answers]
        )
    else:
        board = joined(plan, everyone)
    if choices.get("islands") and len(board.places) < len(answers):
        board = islands.with_islands(plan, board, keep=bool(locked) or "centre" in choices)
    if not locked and suits_better_turned(*board.size, aspect, order.seed, limit):
        board = Board(answers, {n: turned(place) for n, place in board.places.items()})
    return Crossed({numbers[n]: place for n, place in board.cropped().items()})
