"""Moodle XML for the crossword question type, moodleou/moodle-qtype_crossword 1.1."""

import base64
import unicodedata
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gridwright.export.apps import (
    as_html,
    check_cells,
    clue_html,
    direction_warnings,
    given_letters,
    introduction,
    marked_wrong,
    respellings,
)
from gridwright.intake.files.puzzles import parted
from gridwright.messages import GridwrightError, fix, say
from gridwright.pictures import content
from gridwright.puzzle import Entry, Problem, problem
from gridwright.sheets import Output, Worksheet

_SMALLEST, _LARGEST = 3, 30


def write(sheet: Worksheet) -> Output:
    if max(sheet.width, sheet.height) > _LARGEST:
        raise GridwrightError(
            say("export.moodle-too-large", most=_LARGEST, width=sheet.width, height=sheet.height),
            fix(say("export.fix-make-one-that-fits"), "max_size", _LARGEST),
        )
    check_cells(sheet, "Moodle", _holds)
    grading, warnings = _grading(sheet)
    quiz = Element("quiz")
    question = SubElement(quiz, "question", type="crossword")
    SubElement(SubElement(question, "name"), "text").text = sheet.title
    paragraphs = [sheet.title, *introduction(sheet, blanks=False), sheet.credit]
    _add_html(question, "questiontext", as_html([text for text in paragraphs if text]))
    _add_html(question, "generalfeedback", "")
    _add_values(
        question,
        defaultgrade=len(sheet.entries),
        penalty=0.3333333,
        hidden=0,
        # Stored as a position in the editor's list of sizes.
        numrows=max(0, sheet.height - _SMALLEST),
        numcolumns=max(0, sheet.width - _SMALLEST),
        accentgradingtype=grading,
        accentpenalty=0,
        quotematching=0,
    )
    for entry in sheet.entries:
        word = SubElement(question, "word")
        _add_values(word, answer=parted(entry.cells, entry.lengths))
        _add_clue(word, sheet, entry)
        down = int(entry.direction == "down")
        _add_values(word, orientation=down, startrow=entry.row, startcolumn=entry.col)
        _add_html(word, "feedback", "")  # on every word, or the importer shifts them
    _add_html(question, "correctfeedback", as_html([sheet.labels["well_done"]]))
    _add_html(question, "partiallycorrectfeedback", "")
    _add_html(question, "incorrectfeedback", "")
    indent(quiz)
    data = tostring(quiz, encoding="UTF-8", xml_declaration=True)
    if sheet.blanks:
        warnings.append(problem("unmarked", "warning", say("export.moodle-unmarked")))
    return Output(data, direction_warnings(sheet, "Moodle") + warnings)


def _grading(sheet: Worksheet) -> tuple[str, list[Problem]]:
    """Moodle overlooks accents where it must for a right spelling to score, and only there."""
    overlooks = False
    unscored: dict[str, dict[str, str]] = {}
    for entry in sheet.entries:
        for letter, held in respellings(sheet, entry).items():
            if _unaccented(letter.upper()) == _unaccented(held):
                overlooks = True
            else:
                unscored.setdefault(entry.answer, {})[letter] = held
    warnings = marked_wrong("Moodle", unscored)
    accented = [cell for cell in sheet.letters.values() if _unaccented(cell) != cell]
    if overlooks and accented:
        letter = accented[0]
        message = say("export.moodle-overlooks-accents", plain=_unaccented(letter), accented=letter)
        warnings.append(problem("accents-overlooked", "warning", message))
    return "ignore" if overlooks else "strict", warnings


def _unaccented(text: str) -> str:
    pieces = unicodedata.normalize("NFKD", text)
    return "".join(a for a in pieces if unicodedata.category(a) != "Mn")


def _add_clue(word: Element, sheet: Worksheet, entry: Entry) -> None:
    text = (clue_html(entry) + given_letters(sheet, entry)).strip()
    if not entry.picture:
        _add_html(word, "clue", f"<p>{text}</p>")
        return
    data, extension = content(entry.picture.data)
    name, alt = (
        f"{entry.number}-{entry.direction}.{extension}",
        f"{sheet.labels['picture']} {entry.number}",
    )
    _add_html(
        word, "clue", f'<p><img src="@@PLUGINFILE@@/{name}" alt="{alt}" height="96"> {text}</p>'
    )
    SubElement(word[-1], "file", name=name, path="/", encoding="base64").text = base64.b64encode(
        data
    ).decode()


def _holds(cell: str) -> bool:
    """One letter or digit, which Moodle's own normalising will leave as it is."""
    return len(cell) == 1 and cell.isalnum() and unicodedata.normalize("NFKC", cell.upper()) == cell


def _add_values(parent: Element, **values: object) -> None:
    for name, value in values.items():
        SubElement(parent, name).text = str(value)


def _add_html(parent: Element, name: str, html: str) -> None:
    SubElement(SubElement(parent, name, format="html"), "text").text = html
