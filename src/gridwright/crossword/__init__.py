"""The crossword engine, version 1. Layout codes depend on every choice that it makes."""

from collections.abc import Sequence

from gridwright.crossword.board import Board
from gridwright.crossword.search import Progress, Search
from gridwright.geometry import Cells, Place
from gridwright.limits import CROSSWORD_SIDE
from gridwright.options import CrosswordOptions, sides

__all__ = ["Progress", "lay_out", "size_limit"]

_SMALL = 15  # squares a side


def size_limit(options: CrosswordOptions) -> tuple[int, int]:
    return sides(options.max_size) if options.max_size else (CROSSWORD_SIDE, CROSSWORD_SIDE)


def lay_out(
    answers: Sequence[Cells], options: CrosswordOptions, progress: Progress | None = None
) -> dict[Cells, Place]:
    """Where each answer goes, for as many as can be placed, with the grid's corner at (0, 0)."""
    limit = size_limit(options)
    ordered = sorted((a for a in answers if len(a) <= max(limit)), key=lambda a: (-len(a), a))
    if not ordered:
        return {}
    words = _largest_group(ordered)
    cells = sorted({cell for word in words for cell in word})
    signs = {cell: chr(ord("0") + index) for index, cell in enumerate(cells)}
    texts = ["".join(signs[cell] for cell in word) for word in words]
    search = Search(texts, options.seed, options.aspect != "square", limit)
    places = {
        words[word]: Place(start, line, "down") if down else Place(line, start, "across")
        for word, down, line, start in search.run(options.effort, progress)
    }
    return _completed(_turned_to_suit(places, options, limit), words, limit).cropped()


def _largest_group(answers: Sequence[Cells]) -> list[Cells]:
    """The most answers that are linked, directly or through others, by the letters they share."""
    groups: list[set[str]] = []
    for answer in answers:
        linked = [letters for letters in groups if not letters.isdisjoint(answer)]
        groups = [letters for letters in groups if letters not in linked]
        groups.append(set(answer).union(*linked))
    return max(([a for a in answers if a[0] in letters] for letters in groups), key=len)


def _turned_to_suit(
    places: dict[Cells, Place], options: CrosswordOptions, limit: tuple[int, int]
) -> dict[Cells, Place]:
    """Swap across and down if that suits better. A little wide leaves more room for the clues."""
    board = Board(places)
    width, height = board.right - board.left + 1, board.bottom - board.top + 1

    # A small grid suits a page either way, and turning it doubles the layouts of a short list.
    varies = options.aspect == "square" and max(width, height) <= _SMALL and options.seed % 2 == 0

    def suits(width: int, height: int) -> tuple[bool, int]:
        fits = width <= limit[0] and height <= limit[1]
        return fits, height if options.aspect == "tall" or varies else width

    if suits(width, height) >= suits(height, width):
        return places
    other = {"across": "down", "down": "across"}
    return {cells: Place(col, row, other[way]) for cells, (row, col, way) in places.items()}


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
