"""Moodle XML for the crossword question type, moodleou/moodle-qtype_crossword 1.1."""

import unicodedata
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gridwright.errors import GridwrightError
from gridwright.export.apps import (
    as_html,
    check_cells,
    course_clue,
    direction_warnings,
    introduction,
)
from gridwright.wordlist.puzzles import parted
from gridwright.worksheet import Output, Worksheet

_SMALLEST, _LARGEST = 3, 30


def write(sheet: Worksheet) -> Output:
    puzzle = sheet.puzzle
    if max(puzzle.width, puzzle.height) > _LARGEST:
        raise GridwrightError(
            f"Moodle holds {_LARGEST} squares a side, and this grid is {puzzle.width} by "
            f"{puzzle.height}. Make it with --max-size {_LARGEST}."
        )
    check_cells(sheet, "Moodle", _holds)
    quiz = Element("quiz")
    question = SubElement(quiz, "question", type="crossword")
    SubElement(SubElement(question, "name"), "text").text = sheet.title
    _add_html(question, "questiontext", as_html([sheet.title, *introduction(sheet, blanks=False)]))
    _add_html(question, "generalfeedback", "")
    _add_values(
        question,
        defaultgrade=len(puzzle.entries),
        penalty=0.3333333,
        hidden=0,
        # Stored as a position in the editor's list of sizes.
        numrows=max(0, puzzle.height - _SMALLEST),
        numcolumns=max(0, puzzle.width - _SMALLEST),
        accentgradingtype="strict",
        accentpenalty=0,
        quotematching=0,
    )
    for entry in puzzle.entries:
        word = SubElement(question, "word")
        _add_values(word, answer=parted(entry.cells, entry.lengths))
        _add_html(word, "clue", as_html([course_clue(sheet, entry)]))
        down = int(entry.direction == "down")
        _add_values(word, orientation=down, startrow=entry.row, startcolumn=entry.col)
        _add_html(word, "feedback", "")  # on every word, or the importer shifts them
    _add_html(question, "correctfeedback", as_html([sheet.labels["well_done"]]))
    _add_html(question, "partiallycorrectfeedback", "")
    _add_html(question, "incorrectfeedback", "")
    indent(quiz)
    data = tostring(quiz, encoding="UTF-8", xml_declaration=True)
    unmarked = (
        ["Moodle cannot mark squares, so the solution word is left out."] if sheet.blanks else []
    )
    return Output(data, direction_warnings(sheet, "Moodle") + unmarked)


def _holds(cell: str) -> bool:
    """One letter or digit, which Moodle's own normalising will leave as it is."""
    return len(cell) == 1 and cell.isalnum() and unicodedata.normalize("NFKC", cell.upper()) == cell


def _add_values(parent: Element, **values: object) -> None:
    for name, value in values.items():
        SubElement(parent, name).text = str(value)


def _add_html(parent: Element, name: str, html: str) -> None:
    SubElement(SubElement(parent, name, format="html"), "text").text = html
