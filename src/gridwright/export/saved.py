"""The saved puzzle."""

from gridwright.puzzle import to_json
from gridwright.worksheet import Output, Worksheet


def write(sheet: Worksheet) -> Output:
    return Output(to_json(sheet.puzzle))
