"""Across Lite. A square is one byte, whatever the encoding of the rest."""

import puz

from gridwright.errors import GridwrightError
from gridwright.export.apps import check_cells, introduction
from gridwright.puzzle import Entry
from gridwright.worksheet import Output, Worksheet

_LARGEST = 255


def write(sheet: Worksheet) -> Output:
    puzzle = sheet.puzzle
    if max(puzzle.width, puzzle.height) > _LARGEST:
        raise GridwrightError(f"Across Lite holds {_LARGEST} squares a side. Use --max-size.")
    check_cells(sheet, "Across Lite", lambda c: len(c) == 1 and _is_latin1(c) and c not in ".-")
    entries = sorted(puzzle.entries, key=lambda entry: (entry.number, entry.direction))
    clues, notes = [_clue(entry) for entry in entries], "\n".join(introduction(sheet))
    text = "".join([sheet.title, notes, *clues])
    letters = puzzle.letters
    file = puz.Puzzle(version="1.3" if _is_latin1(text) else "2.0")
    if not _is_latin1(text):
        if not "".join(letters.values()).isascii():
            stray = next(character for character in text if not _is_latin1(character))
            raise GridwrightError(
                f'Across Lite cannot hold both accented squares and "{stray}" in its text. '
                "Replace that character, use --accents drop, or use .ipuz."
            )
        file.encoding = "UTF-8"
    squares = [(row, col) for row in range(puzzle.height) for col in range(puzzle.width)]
    boxes = [sheet.boxes.get(square) for square in squares]
    file.width, file.height = puzzle.width, puzzle.height
    file.title, file.notes, file.clues = sheet.title, notes, clues
    file.solution = "".join(letters.get(square, ".") for square in squares)
    file.fill = "".join(
        "-" if box and not box.given else letter
        for box, letter in zip(boxes, file.solution, strict=True)
    )
    if sheet.blanks:
        circled = int(puz.GridMarkup.Circled)
        file.markup().markup = [circled if box and box.mark else 0 for box in boxes]
    return Output(file.tobytes())


def _is_latin1(text: str) -> bool:
    return all(character <= "\xff" for character in text)


def _clue(entry: Entry) -> str:
    """Apps show how long an answer is, but not where its words part."""
    return entry.clue if entry.lengths.isdigit() else f"{entry.clue} ({entry.lengths})".strip()
