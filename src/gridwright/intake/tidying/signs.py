"""In a hurry, a row is typed with another sign than the rest, or with none. It is given theirs."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

from gridwright.intake.headings import AND, any_of, is_a_label
from gridwright.intake.model import Fields, Findings
from gridwright.intake.roles.traits import could_be_a_note
from gridwright.intake.scoring import SAMPLE, wordiness
from gridwright.intake.text.lines import TextLine, marker_of
from gridwright.options import Reading
from gridwright.words.phrases import ARTICLES, LINKS, LITTLE_IN_ANY_LANGUAGE

_FEWEST_ROWS = 3
_WORDS = r"[^\W\d][\w'’/-]*?(?: \w[\w'’/-]*?){0,2}?(?: \([^()]{1,20}\))?"
_DASH_OR_EQUALS = r"\s+[-–—]\s*|[-–—] \s*|[–—]|\s*=\s*"
_SIGN = rf"\s*:\s*|{_DASH_OR_EQUALS}|\s*[,;]\s+|\t|  +"
_AT_A_SIGN = re.compile(rf"(?P<answer>{_WORDS})(?P<sign>{_SIGN})(?P<clue>[^\s/>=:].*)")
_AT_TWO_SIGNS = re.compile(rf"(?P<answer>{_WORDS})(?P<sign> ?\.- *| ?: - +)(?P<clue>[^\W\d].*)")
_AT_A_HYPHEN = re.compile(
    r"(?P<answer>(?:[^\W\d]+[ /])?[^\W\d]{3,})(?P<sign>-)(?P<clue>[\"“(¿]?[^\W\d].*)"
)
_AT_A_SPACE = re.compile(r"(?P<answer>[^\W\d_]{3,})(?P<sign> )(?P<clue>(?:[^\W\d][ ,'’]*)+\.? *)")
_ANSWER_LAST = re.compile(
    rf"(?P<clue>\S+(?: \S+){{2,}}?)(?P<sign>{_DASH_OR_EQUALS}|: )(?P<answer>{_WORDS}) *"
)
_OF_A_TASK = re.compile(rf"(?i)^{any_of('tasks')}\b|\b(?:{any_of('days')}|{any_of('asides')})\b")
_AS_TYPED = {"-": " - ", ":": ": ", "=": " = ", ",": ", ", ";": "; ", "\t": "\t"}


class _Row(NamedTuple):
    line: TextLine
    answer: str
    sign: str
    clue: str
    span: tuple[int, int]  # of the sign, in its line

    @property
    def mark(self) -> str:
        """Its sign as one character, whatever the spaces round it or the length of a dash."""
        return re.sub("[–—]", "-", self.sign.strip() or self.sign[0])

    def retyped(self, mark: str) -> TextLine:
        start, end = self.span
        return self.line.cut(0, start).joined(_AS_TYPED[mark], self.line.cut(end))


def made_alike(lines: Sequence[TextLine], found: Findings, reading: Reading) -> Sequence[TextLine]:
    lines = _retyped(lines, _with_two_signs(lines), "-")
    lines = _retyped(lines, _with_tight_hyphens(lines), "-")
    lines = _retyped(lines, _with_no_usual_sign(lines), "-")
    return _with_answers_last(_with_answers_first(lines, found, reading))


def _rows(lines: Sequence[TextLine], pattern: re.Pattern[str]) -> dict[TextLine, _Row]:
    return {
        line: _Row(line, parts["answer"], parts["sign"], parts["clue"], parts.span("sign"))
        for line in lines
        if (parts := pattern.fullmatch(line.masked[:300], len(marker_of(line))))
    }


def _retyped(lines: Sequence[TextLine], rows: Sequence[_Row], mark: str) -> list[TextLine]:
    mended = {row.line: row.retyped(mark) for row in rows}
    return [mended.get(line, line) for line in lines]


def _with_the_usual_mark(rows: Sequence[_Row]) -> list[_Row]:
    marks = Counter(row.mark for row in rows)
    usual = max(marks, key=marks.__getitem__, default="")
    return [row for row in rows if row.mark == usual]


def _with_two_signs(lines: Sequence[TextLine]) -> list[_Row]:
    """As a Spanish glossary has, in "Delta.- Tierra en la boca de un río"."""
    rows = list(_rows(lines, _AT_TWO_SIGNS).values())
    return rows if len(rows) >= max(_FEWEST_ROWS, len(lines) / 3) else []


def _with_tight_hyphens(lines: Sequence[TextLine]) -> list[_Row]:
    """Among rows with a sign, "radius-from the centre to the edge" has one too."""
    rows = {line: row for line, row in _rows(lines, _AT_A_SIGN).items() if row.mark not in ", "}
    others = [
        line for line in lines if line not in rows and not re.search(r" [-–—] |\t", line.masked)
    ]
    tight = _rows(others, _AT_A_HYPHEN)
    is_a_habit = len(tight) >= 3 and len(others) - len(tight) <= 1 + len(lines) / 10
    most_others = 1 + (0.6 if is_a_habit else 0.3) * len(lines)
    if not tight or len(rows) < _FEWEST_ROWS or len(others) > most_others:
        return []
    usual, body = list(rows.values()), _beside(lines, rows | tight)

    def is_a_row(row: _Row) -> bool:
        """It may be a title, or "well-known" with no clue."""
        if row.line is lines[0] and not _is_like(row, usual):
            return False
        return row.line in body and (is_a_habit or " " in row.clue.strip())

    return list(filter(is_a_row, tight.values()))


def _with_no_usual_sign(lines: Sequence[TextLine]) -> list[_Row]:
    """Every row, where they were typed in so many ways that none is the list's own."""
    rows = list(_rows(lines, _AT_A_SIGN).values())
    plain = [row for row in rows if row.mark in "-:="]
    has_many_ways = len({row.mark for row in rows}) >= 3 and len({row.mark for row in plain}) >= 2
    if not has_many_ways or len(_with_the_usual_mark(rows)) > 0.6 * len(rows):
        return []
    if len(plain) < max(_FEWEST_ROWS, len(lines) / 2) or len(rows) < 0.75 * len(lines):
        return []
    body = _beside(lines, {row.line for row in rows})
    return [row for row in rows if row.line in body and _is_like(row, plain)]


def _with_answers_first(
    lines: Sequence[TextLine], found: Findings, reading: Reading
) -> Sequence[TextLine]:
    rows = _rows(lines, _AT_A_SIGN)
    usual = _with_the_usual_mark(list(rows.values()))
    if len(usual) < _FEWEST_ROWS or len(rows) < 0.6 * len(lines) or usual[0].mark == " ":
        return lines
    mark = usual[0].mark
    hidden = []
    if len(usual) >= 0.6 * len(lines):
        hidden = [x for x in rows.values() if x.line is not lines[0] and _is_hidden(x, mark)]
    unsigned = _with_no_sign(lines, rows, usual, reading)
    for row in unsigned:
        found.tell_of_an_odd_row(Fields(row.line.number, (row.line.value,)), row.answer)
    return _retyped(lines, hidden + unsigned, mark)


def _with_no_sign(
    lines: Sequence[TextLine], rows: Container[TextLine], usual: Sequence[_Row], reading: Reading
) -> list[_Row]:
    unsigned = _rows([line for line in lines if line not in rows], _AT_A_SPACE)
    if not unsigned:
        return []
    body = _beside(lines, rows)
    next_items = {low for high, low in pairwise(lines) if marker_of(low) and low.follows(high)}

    def is_a_row(row: _Row) -> bool:
        if row.line.number in reading.answer_line:
            return is_a_word_and_its_clue([each.answer for each in usual], row.line.value)
        if row.line is lines[0] and row.clue.split()[0] in LINKS:
            return False  # a title, such as "things in the shed"
        could_be_a_heading = row.line not in next_items and _could_be_a_heading(row)
        return row.line in body and not could_be_a_heading and _lacks_its_sign(row, usual)

    return list(filter(is_a_row, unsigned.values()))


def is_a_word_and_its_clue(answers: Sequence[str], text: str) -> bool:
    """Where most answers are one word, a far longer text is rather a word and its clue."""
    if text.partition(" ")[0].lower() in LITTLE_IN_ANY_LANGUAGE:
        return False
    sizes = list(map(wordiness, answers))
    return median(sizes) == 1 and wordiness(text) > max(3, 1 + max(sizes))


def _with_answers_last(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """As in a quiz, where "It has a trunk = elephant" is among lines with a dash."""
    rows = _rows(lines, _ANSWER_LAST)
    answers_first = _rows(list(rows), _AT_A_SIGN)
    surely = [row for line, row in rows.items() if line not in answers_first or "," in row.clue]
    usual = _with_the_usual_mark(surely)
    if len(usual) < _FEWEST_ROWS or len(surely) < 0.5 * len(lines):
        return lines
    mark = usual[0].mark
    others = [row for row in rows.values() if _AS_TYPED[mark] not in row.line.masked]
    others = [row for row in others if row.line is not lines[0] or marker_of(row.line)]
    return _retyped(lines, [row for row in others if row.mark != mark], mark)


def _beside(lines: Sequence[TextLine], rows: Container[TextLine]) -> set[TextLine]:
    """The lines that touch a row with no gap, and have a marker if it has one."""
    touching = set()
    for above, below in pairwise(lines):
        if below.follows(above) and bool(marker_of(above)) == bool(marker_of(below)):
            if above in rows:
                touching.add(below)
            if below in rows:
                touching.add(above)
    return touching


def _case_of(text: str) -> str:
    if text.isupper():
        return "capitals"
    return "a capital" if text[0].isupper() else "small"


def _is_like(row: _Row, usual: Sequence[_Row]) -> bool:
    """Its answer and its clue are each in a case that is common, and it starts as no note does."""
    sample = usual[:SAMPLE]
    answers = fmean(_case_of(each.answer) == _case_of(row.answer) for each in sample)
    clues = fmean(_case_of(each.clue) == _case_of(row.clue) for each in sample)
    return min(answers, clues) > 0.3 and not could_be_a_note(row.answer)


def _lacks_its_sign(row: _Row, usual: Sequence[_Row]) -> bool:
    """As "anemometer measures wind speed" does, among single words whose clues are as long."""
    usual = usual[:SAMPLE]
    are_words = fmean(" " not in each.answer.partition(" (")[0] for each in usual) >= 0.6
    fewest_words = 3 if median(wordiness(each.clue) for each in usual) >= 3 else 2
    if not are_words or wordiness(row.clue) < fewest_words or usual[0].mark in row.clue:
        return False
    if row.answer.lower() in LITTLE_IN_ANY_LANGUAGE or re.match(f"{AND} ", row.clue):
        return False
    if not _is_like(row, usual) or is_a_label(row.clue):
        return False
    if marker_of(row.line) or row.answer.isupper():
        return True
    has_its_own_stop = row.line.value.endswith(".") and not usual[0].line.value.endswith(".")
    return not has_its_own_stop and not _OF_A_TASK.search(row.line.value)


def _could_be_a_heading(row: _Row) -> bool:
    """As "Life in Rome" and "Things that go wrong" could, but not "Tourist a visitor"."""
    words = row.clue.split()
    return row.answer.istitle() and (words[0].lower() not in ARTICLES or words[-1].istitle())


def _is_hidden(row: _Row, usual: str) -> bool:
    """Its sign would be missed for a later one of the usual kind, or for a tab beside it."""
    if row.mark == usual:
        return "\t" in row.sign and usual != "\t"
    # As in "owl - It hunts at night, and hoots", but not in "Star Wars: Rebels, A cartoon".
    between, _, after = row.clue.partition(_AS_TYPED[usual])
    is_a_clue = between[:1].islower() and wordiness(between) >= 4 and row.mark != ","
    goes_on = usual == "," and after[:1].islower()
    return bool(after) and (is_a_clue or goes_on) and not is_a_label(row.answer)
