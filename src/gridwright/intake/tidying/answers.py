"""What is typed with an answer and is no part of it, seen once the list is in rows."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gridwright.intake.headings import AND, SHORT_CLASS
from gridwright.intake.model import Findings
from gridwright.intake.scoring import SAMPLE
from gridwright.intake.text.lines import BULLETS, EMOJI
from gridwright.intake.text.markdown import unadorned
from gridwright.intake.tidying import frames
from gridwright.messages import say
from gridwright.puzzle import Row

_MARK = re.compile(rf"^(?:\d{{1,3}}[.)]|[{BULLETS}·])\s*(?![ºª])(?=[^\W\d])")
_EMOJI_AT_AN_END = re.compile(rf"^(?:{EMOJI})+ *(?=[\w*¿¡])|(?<=[\w*)]) ?(?:{EMOJI})+$")
_WITH_ITS_CLASS = re.compile(rf"(.{{0,200}}?(?:[^\W\d]{{2}}|\))),? +({SHORT_CLASS}\.?)( *\(.*\))?")


def plain(rows: Sequence[Row], found: Findings) -> Sequence[Row]:
    rows = _with_the_last_two_apart(_unnumbered(_without_emoji(rows, found)))
    return frames.taken_off(_with_classes_in_brackets(rows))


def _without_emoji(rows: Sequence[Row], found: Findings) -> Sequence[Row]:
    """Where most answers have one, as the terms of a glossary or the cells of a table may."""
    if sum(bool(_EMOJI_AT_AN_END.search(row.answer)) for row in rows) < max(3, 0.6 * len(rows)):
        return rows
    found.how["emoji"] = say("intake.how-emoji")
    return [replace(row, answer=unadorned(_EMOJI_AT_AN_END.sub("", row.answer))) for row in rows]


def _with_the_last_two_apart(rows: Sequence[Row]) -> Sequence[Row]:
    """As in "cat, dog and pig", where no other answer has two words."""
    if len(rows) < 3 or rows[-1].clue or rows[-1].line != rows[-2].line:
        return rows
    *others, last = rows
    two = re.fullmatch(rf"(\S+) {AND} (\S+)", last.answer)
    if not two or any(" " in row.answer for row in others):
        return rows
    return [*others, *(replace(last, answer=answer) for answer in two.groups())]


def _unnumbered(rows: Sequence[Row]) -> Sequence[Row]:
    """A table may have a number or a bullet typed in each answer's cell."""
    sample = rows[:SAMPLE]
    if sum(bool(_MARK.match(row.answer)) for row in sample) < max(3, 0.6 * len(sample)):
        return rows
    return list(map(_unmarked, rows))


def _unmarked(row: Row) -> Row:
    mark, again = _MARK.match(row.answer), _MARK.match(row.clue)
    if not mark:
        return row
    clue = row.clue[again.end() :] if again and again[0].strip() == mark[0].strip() else row.clue
    return replace(row, answer=row.answer[mark.end() :], clue=clue)


def _with_classes_in_brackets(rows: Sequence[Row]) -> Sequence[Row]:
    """So that "maison f." is MAISON. With no stop, it takes several to show that it is a class."""
    parts = [_WITH_ITS_CLASS.fullmatch(row.answer) for row in rows]
    is_a_habit = sum(map(bool, parts)) >= max(3, len(rows) / 5)
    return [
        replace(row, answer=f"{part[1]} ({part[2]}){part[3] or ''}")
        if part and (is_a_habit or part[2].endswith("."))
        else row
        for row, part in zip(rows, parts, strict=True)
    ]
