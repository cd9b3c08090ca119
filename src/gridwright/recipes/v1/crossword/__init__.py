"""The crossword engine."""

from collections.abc import Sequence

from gridwright.geometry import Cells, Place, sides
from gridwright.recipes.recipe import Choices, Crossed, Order
from gridwright.recipes.v1.crossword.board import Board
from gridwright.recipes.v1.crossword.search import Search

_SMALL = 15  # squares a side


def size_limit(choices: Choices) -> tuple[int, int]:
    return sides(choices.get("max_size", "1000x1000"))


def lay_out(order: Order) -> Crossed:
    """Where each answer goes, for as many as can be placed."""
    limit, aspect = size_limit(order.choices), order.choices.get("aspect", "square")
    ordered = sorted((a for a in order.answers if len(a) <= max(limit)), key=lambda a: (-len(a), a))
    if not ordered:
        return Crossed({})
    words = largest_group(ordered)
    search = Search(as_texts(words), order.seed, aspect != "square", limit)
    found = search.run(order.choices.get("effort", "normal"), order.progress)
    places = {
        words[word]: Place(start, line, "down") if down else Place(line, start, "across")
        for word, down, line, start in found
    }
    board = Board(places)
    width, height = board.right - board.left + 1, board.bottom - board.top + 1
    if suits_better_turned(width, height, aspect, order.seed, limit):
        places = {cells: turned(place) for cells, place in places.items()}
    places = _completed(places, words, limit).cropped()
    return Crossed({order.answers.index(cells): place for cells, place in places.items()})


def as_texts(words: Sequence[Cells]) -> list[str]:
    """The words with one character standing for each cell."""
    cells = sorted({cell for word in words for cell in word})
    signs = {cell: chr(ord("0") + index) for index, cell in enumerate(cells)}
    return ["".join(signs[cell] for cell in word) for word in words]


def largest_group(answers: Sequence[Cells]) -> list[Cells]:
    """The most answers that are linked, directly or through others, by the letters they share."""
    groups: list[set[str]] = []
    for answer in answers:
        linked = [letters for letters in groups if not letters.isdisjoint(answer)]
        groups = [letters for letters in groups if letters not in linked]
        groups.append(set(answer).union(*linked))
    return max(([a for a in answers if a[0] in letters] for letters in groups), key=len)


def suits_better_turned(
    width: int, height: int, aspect: str, seed: int, limit: tuple[int, int]
) -> bool:
    """Whether to swap across and down. A little wide leaves more room for the clues."""
    # A small grid suits a page either way, and turning it doubles the layouts of a short list.
    varies = aspect == "square" and max(width, height) <= _SMALL and seed % 2 == 0

    def suits(width: int, height: int) -> tuple[bool, int]:
        fits = width <= limit[0] and height <= limit[1]
        return fits, height if aspect == "tall" or varies else width

    return suits(width, height) < suits(height, width)


def turned(place: Place) -> Place:
    return Place(place.col, place.row, "down" if place.direction == "across" else "across")


def _completed(
    places: dict[Cells, Place], answers: Sequence[Cells], limit: tuple[int, int]
) -> Board:
    """The search keeps to a canvas. Make sure that nothing left out has a place beyond it."""
    board = Board(places)
    while True:
        before = len(board.places)
        for answer in answers:
            if answer not in board.places and (place := next(board.fits(answer, limit), None)):
                board = Board({**board.places, answer: place})
        if len(board.places) == before:
            return board
