"""A second list, typed in another fashion than the first, made like it."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from statistics import fmean, median
from typing import NamedTuple

from gridwright.intake.headings import OF_AN_EMAIL, is_a_label, is_above_notes
from gridwright.intake.model import LABEL_OF_A_TITLE
from gridwright.intake.scoring import wordiness
from gridwright.intake.text.lines import TextLine, marker_of, number_of

_FEWEST_ROWS = 3
_BRACKET = " ("
_ROW = re.compile(
    r"(?P<stars>\*\*|)(?P<answer>[^\W\d_][\w'’-]*(?: \w[\w'’-]*){0,3})(?P=stars)"
    r"(?:(?P<sign> [-–—=] | ?: |, |\t)(?P<clue>[^\t]*\w[^\t]*)| \((?P<in_a_bracket>.{3,})\))?\s*"
)


class _Fashion(NamedTuple):
    marker: str  # "1" for any number
    stars: str
    sign: str  # none, in a list of words alone


class _Row(NamedTuple):
    fashion: _Fashion
    answer: TextLine
    clue: TextLine


def made_alike(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    rows = list(map(_row_of, lines))
    lists = _lists(rows)
    sizes = Counter(row.fashion for each in lists for row in each.values())
    if len(sizes) < 2 or sizes.total() < 0.6 * len(lines):
        return lines
    usual = max(sizes, key=sizes.__getitem__)
    alike = list(lines)
    for each in lists:
        first = min(each)
        is_below_notes = first > 0 and is_above_notes(lines[first - 1].text)
        if each[first].fashion != usual and _is_a_list(list(each.values())) and not is_below_notes:
            for number, (n, row) in enumerate(each.items(), 1):
                alike[n] = _retyped(row, usual, number)
    return alike


def _row_of(line: TextLine) -> _Row | None:
    marker = marker_of(line)
    item = line.cut(len(marker))
    if line.text[0].isspace() or len(item.text) > 500 or not (parts := _ROW.fullmatch(item.text)):
        return None
    is_labelled = OF_AN_EMAIL.match(line.text) or LABEL_OF_A_TITLE.match(line.text)
    if is_labelled or marker.strip().isdigit():  # "2 Kings" has no marker
        return None
    if parts["in_a_bracket"]:
        sign, clue = _BRACKET, item.cut(*parts.span("in_a_bracket"))
    elif parts["sign"]:
        sign, clue = parts["sign"], item.cut(*parts.span("clue"))
    else:
        sign, clue = "", item.cut(0, 0)
    fashion = _Fashion("1" if number_of(line) else marker.strip(), parts["stars"], sign)
    return _Row(fashion, item.cut(*parts.span("answer")), clue)


def _lists(rows: Sequence[_Row | None]) -> list[dict[int, _Row]]:
    """Rows in one fashion that stand together, by their positions."""
    runs = groupby(enumerate(rows), key=lambda each: each[1] and each[1].fashion)
    lists = [{n: row for n, row in run if row} for _, run in runs]
    return [each for each in lists if len(each) >= _FEWEST_ROWS]


def _is_a_list(rows: Sequence[_Row]) -> bool:
    """And not a form to fill in, some steps to follow, or words that run along their lines."""
    fashion = rows[0].fashion
    if fmean(is_a_label(row.answer.text) for row in rows) > 0.25:
        return False
    if median(wordiness(row.answer.text) for row in rows) > 2:
        return False
    if not fashion.sign:
        return bool(fashion.marker) and not fashion.stars
    is_unsure = fashion.sign in (", ", _BRACKET)
    return not is_unsure or median(wordiness(row.clue.text.split(",")[0]) for row in rows) >= 3


def _retyped(row: _Row, fashion: _Fashion, number: int) -> TextLine:
    marker = f"{number}. " if fashion.marker == "1" else f"{fashion.marker} ".lstrip()
    nothing = row.answer.cut(0, 0)
    if not row.clue.text:
        return nothing.joined(marker, row.answer)
    answer = nothing.joined(marker + fashion.stars, row.answer).joined(fashion.stars, nothing)
    end = ")" if fashion.sign == _BRACKET else ""
    return answer.joined(fashion.sign or " – ", row.clue).joined(end, nothing)
