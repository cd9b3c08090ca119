"""H5P content for otacke/h5p-crossword, with every word fixed in its place."""

import json
from collections import Counter
from collections.abc import Sequence
from html import escape
from itertools import pairwise

from gridwright.errors import GridwrightError
from gridwright.export.apps import (
    as_html,
    check_cells,
    course_clue,
    direction_warnings,
    introduction,
)
from gridwright.export.archive import zipped
from gridwright.geometry import STEPS, Square
from gridwright.puzzle import Entry
from gridwright.worksheet import Output, Worksheet

_LIBRARY = {"machineName": "H5P.Crossword", "majorVersion": 0, "minorVersion": 5}
_LARGEST = 99  # its board is 100 a side, and it looks one square past the end of a word


def write(sheet: Worksheet) -> Output:
    puzzle, labels = sheet.puzzle, sheet.labels
    if len(puzzle.entries) < 2:
        raise GridwrightError("H5P needs two words or more. Add a word that crosses this one.")
    if max(puzzle.width, puzzle.height) > _LARGEST:
        raise GridwrightError(f"H5P holds {_LARGEST} squares a side. Use --max-size {_LARGEST}.")
    check_cells(sheet, "H5P", lambda cell: len(cell) == 1 and cell <= "\uffff")
    words = [
        {
            "answer": "".join(entry.cells),
            # It decodes a clue, and then strips tags from what is left.
            "clue": escape(escape(course_clue(sheet, entry), quote=False), quote=False),
            "fixWord": True,
            "row": entry.row + 1,
            "column": entry.col + 1,
            "orientation": entry.direction,
        }
        for entry in _safe_order(puzzle.entries)
    ]
    content = {
        "taskDescription": as_html(introduction(sheet, blanks=False) or [sheet.title]),
        "words": words,
        "overallFeedback": [{"from": 0, "to": 100}],  # without it, checking the answers fails
        "behaviour": {
            "poolSize": len(words),
            "enableRetry": True,
            "enableSolutionsButton": True in sheet.sides,
        },
        "l10n": {
            "across": labels["across"],
            "down": labels["down"],
            "checkAnswer": labels["check"],
        },
    }
    if sheet.blanks:
        letters = puzzle.letters
        marked = sorted((box.mark, square) for square, box in sheet.boxes.items() if box.mark)
        content["solutionWord"] = "".join(letters[square] for _, square in marked)
    package = {
        "title": escape(sheet.title, quote=False)[:255],
        "language": sheet.language,
        "mainLibrary": _LIBRARY["machineName"],
        "embedTypes": ["iframe"],
        "license": "U",
        "preloadedDependencies": [_LIBRARY],
    }
    members = {"h5p.json": package, "content/content.json": content}
    data = zipped({name: json.dumps(value).encode() for name, value in members.items()})
    return Output(data, direction_warnings(sheet, "H5P"))


def _safe_order(entries: Sequence[Entry]) -> list[Entry]:
    """An order in which H5P will keep every word.

    It lays them longest first, ties in the order given, and drops one that touches another before
    the word that links the two is down.
    """
    placed: list[Entry] = []
    filled: set[Square] = set()
    uses = Counter(square for entry in entries for square in entry.squares)

    def links_neighbours(entry: Entry) -> bool:
        return any(uses[one] > 1 and uses[other] > 1 for one, other in pairwise(entry.squares))

    # A link goes before the words that it links, where their lengths allow.
    waiting = sorted(entries, key=lambda entry: (-len(entry.cells), not links_neighbours(entry)))
    while waiting:
        ties = [entry for entry in waiting if len(entry.cells) == len(waiting[0].cells)]
        entry = next((entry for entry in ties if _is_accepted(entry, filled)), None)
        if entry is None:
            raise GridwrightError(
                f'H5P would drop "{ties[0].answer}" from this layout, because it lays the longest '
                "words first and this one then touches another. "
                "Make another layout (--seed): most of up to 30 words suit it."
            )
        waiting.remove(entry)
        placed.append(entry)
        filled.update(entry.squares)
    return placed


def _is_accepted(entry: Entry, filled: set[Square]) -> bool:
    across, down = STEPS[entry.direction]  # turned: a step to the side
    new = [square for square in entry.squares if square not in filled]
    beside = {(row + way * down, col + way * across) for row, col in new for way in (1, -1)}
    return bool(new) and filled.isdisjoint(beside)
