"""Squares that are filled in or marked before the solver starts."""

from gridwright.chance import Chance
from gridwright.errors import OptionError
from gridwright.geometry import Square
from gridwright.puzzle import Puzzle
from gridwright.wordlist.cells import spell
from gridwright.worksheet.fill_in import letters_to_give


def is_fill_in(puzzle: Puzzle) -> bool:
    return puzzle.kind == "crossword" and not any(entry.clue for entry in puzzle.entries)


def given_squares(puzzle: Puzzle) -> set[Square]:
    """In a crossword, letters printed for the solver. In a word search, letters with a ring."""
    looks = puzzle.looks
    given = {(e.row, e.col) for e in puzzle.entries if looks.first_letters and not e.bonus}
    if puzzle.kind == "wordsearch":
        return given
    squares = Chance(0).shuffled(puzzle.letters)
    given.update(squares[: (len(squares) * looks.reveal + 50) // 100])
    if is_fill_in(puzzle):
        return given | letters_to_give(puzzle.entries, given)
    return given.union(*(entry.squares for entry in puzzle.entries if not entry.clue))


def solution_squares(puzzle: Puzzle, given: set[Square]) -> list[Square]:
    """The squares that spell the solution word, each from another answer where that can be."""
    word = puzzle.looks.solution_word
    if not word or puzzle.kind != "crossword":
        return []
    letters = puzzle.letters
    owner = {square: n for n, entry in enumerate(puzzle.entries) for square in entry.squares}
    starts = {entry.squares[0] for entry in puzzle.entries}
    spare = Chance(1).shuffled(letters)
    chosen: list[Square] = []
    cells = spell(word, puzzle.spelling).cells
    if not 0 < len(cells) <= 40:
        raise OptionError("--solution-word must have from 1 to 40 letters.")
    for cell in cells:
        used = [owner[square] for square in chosen]
        holding = [square for square in spare if letters[square] == cell]
        if not holding:
            raise OptionError(
                f'The grid does not have enough of the letter {cell} to spell "{word}". '
                f"Choose another --solution-word, or add an answer with {cell} in it."
            )
        chosen.append(min(holding, key=lambda s: (s in given, s in starts, used.count(owner[s]))))
        spare.remove(chosen[-1])
    return chosen
