"""Squares that are filled in or marked before the solver starts."""

from collections.abc import Mapping, Sequence

from gridwright.geometry import Cells, Square
from gridwright.recipes.v1.chance import Chance
from gridwright.recipes.v1.fill_in import Slot, letters_to_give


def given_squares(
    slots: Sequence[Slot], clued: Sequence[bool], first_letters: bool, percent: int
) -> set[Square]:
    """The letters that a crossword prints for the solver."""
    given = {slot.squares[0] for slot in slots if first_letters}
    squares = Chance(0).shuffled(sorted({square for slot in slots for square in slot.squares}))
    given.update(squares[: (len(squares) * percent + 50) // 100])
    if not any(clued):
        return given | letters_to_give(slots, given)
    return given.union(*(slot.squares for slot, has in zip(slots, clued, strict=True) if not has))


def solution_squares(
    slots: Sequence[Slot], letters: Mapping[Square, str], given: set[Square], word: Cells
) -> list[Square]:
    """Squares that spell as much of the word as they can, each from another answer if may be."""
    owner = {square: n for n, slot in enumerate(slots) for square in slot.squares}
    starts = {slot.squares[0] for slot in slots}
    spare = Chance(1).shuffled(letters)
    chosen: list[Square] = []
    for cell in word:
        used = [owner[square] for square in chosen]
        if not (holding := [square for square in spare if letters[square] == cell]):
            break
        chosen.append(min(holding, key=lambda s: (s in given, s in starts, used.count(owner[s]))))
        spare.remove(chosen[-1])
    return chosen
