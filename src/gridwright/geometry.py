"""Squares, and the straight lines through them."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["crossword", "wordsearch"]
Square: TypeAlias = tuple[int, int]  # (row, col), from 0, in reading order
Step: TypeAlias = tuple[int, int]
Cells: TypeAlias = tuple[str, ...]  # an answer as the grid holds it: ("IJ", "S")

STEPS: Mapping[str, Step] = {
    "across": (0, 1),
    "down": (1, 0),
    "E": (0, 1),
    "SE": (1, 1),
    "S": (1, 0),
    "SW": (1, -1),
    "W": (0, -1),
    "NW": (-1, -1),
    "N": (-1, 0),
    "NE": (-1, 1),
}


class Place(NamedTuple):
    """Where an answer starts, and which way it runs."""

    row: int
    col: int
    direction: str

    def squares(self, length: int) -> tuple[Square, ...]:
        return path((self.row, self.col), STEPS[self.direction], length)


def path(start: Square, step: Step, length: int) -> tuple[Square, ...]:
    return tuple((start[0] + i * step[0], start[1] + i * step[1]) for i in range(length))


def runs(filled: Collection[Square]) -> Iterator[tuple[Square, ...]]:
    """Every unbroken across or down run of two or more squares."""
    for row, col in filled:
        for down, across in STEPS["across"], STEPS["down"]:
            if (row - down, col - across) not in filled:
                length = 1
                while (row + length * down, col + length * across) in filled:
                    length += 1
                if length > 1:
                    yield path((row, col), (down, across), length)


def numbering(starts: Iterable[Square]) -> dict[Square, int]:
    """Clue numbers in reading order; an across and a down that start together share one."""
    return {start: number for number, start in enumerate(sorted(set(starts)), 1)}


def letters_of(places: Mapping[Cells, Place]) -> dict[Square, str]:
    """The squares that these answers fill."""
    return {
        square: cell
        for cells, place in places.items()
        for square, cell in zip(place.squares(len(cells)), cells, strict=True)
    }


def sides(size: str) -> tuple[int, int]:
    """Width and height of a size in its tidy form, "15x12"."""
    width, height = size.split("x")
    return int(width), int(height)
