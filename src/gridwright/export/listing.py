"""The puzzle as data: its saved form, or its list as CSV that is safe to open in a spreadsheet."""

import csv
import io

from gridwright.intake.text.lines import FORMULA_STARTS
from gridwright.sheets import Output, Worksheet


def saved(sheet: Worksheet) -> Output:
    return Output(sheet.saved())


def write(sheet: Worksheet) -> Output:
    text = io.StringIO()
    rows = [(word.answer, word.clue) for word in sheet.rows]
    csv.writer(text).writerows([("Answer", "Clue"), *(map(_as_text, row) for row in rows)])
    return Output(text.getvalue().encode("utf-8-sig"))  # without the mark, Excel misreads accents


def _as_text(field: str) -> str:
    return f"'{field}" if field.lstrip("'").startswith(FORMULA_STARTS) else field
