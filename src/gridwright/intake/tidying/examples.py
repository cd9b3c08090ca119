"""A list in which each answer has its clue, and below them a sentence that shows it in use."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from gridwright.intake.headings import label_in_full, role_of
from gridwright.intake.model import Findings
from gridwright.intake.roles.aside import set_aside
from gridwright.intake.scoring import has_the_stem, wordiness
from gridwright.intake.text.lines import TextLine, marker_of, number_of, unmarked
from gridwright.intake.text.markdown import heading_of
from gridwright.messages import say
from gridwright.options import Reading

_ROW = re.compile(
    r"[*_]{0,2}([^\W\d][\w'’-]*?(?: \w[\w'’-]*?){0,3})[*_]{0,2}"  # its answer
    r"(?: \([^()]*\)| \[[^][]*\]| /[^/]+/){0,3}"  # its class, or how it is said
    r"(?: *([-–—=]) | ?([:,])\**\s|(\t)|(?<=\.\))( ))\s*\S"
)
_SIGNS_OF_A_ROW = re.compile(r".{1,40}(?: [-–—=]|[-–—=] )|.*(?:[\t|]|[,;][^\W\d])")
_STOP = re.compile(r"[.!?…。][\"”’»)*_ ]*$")
_FEWEST_ENTRIES = 3


class _Row(NamedTuple):
    answer: str
    fashion: tuple[str, str]  # its marker, and the sign before its clue


def set_apart(lines: Sequence[TextLine], found: Findings, reading: Reading) -> Sequence[TextLine]:
    """The other lines, if most answers have an example."""
    rows = {n: row for n, line in enumerate(lines) if (row := _row_of(line))}
    labelled = _labelled(rows, len(lines))
    if any(role_of(label_in_full(rows[n].answer)) == "answer" for n in labelled):
        return lines  # these are cards, or a quiz
    entries = _entries(lines, {n: row for n, row in rows.items() if n not in labelled})
    examples: list[int] = []
    with_examples = 0
    for start, end in pairwise([*entries, len(lines)]):
        answer = entries[start]
        own = [n for n in range(start + 1, end) if n in labelled or _is_a_remark(lines[n], answer)]
        is_numbered = bool(number_of(lines[start]))
        with_examples += any(is_numbered or n in labelled or uses(lines[n], answer) for n in own)
        examples += own
    if with_examples < max(_FEWEST_ENTRIES, len(entries) / 2, len(examples) / 5):
        return lines
    found.is_surely_a_list = True
    found.how["examples"] = say("intake.how-examples")
    gone = {n for n in examples if lines[n].number not in reading.answer_line}
    kept: list[TextLine] = []
    for n, line in enumerate(lines):
        if n in gone:
            set_aside(line, found, is_top=False)
            kept[-1] = kept[-1].grown()
        else:
            kept.append(line)
    return kept


def _labelled(rows: Mapping[int, _Row], count: int) -> set[int]:
    """A label such as "Example" comes too often to be an answer, but not on row after row."""
    counts = Counter(row.answer for row in rows.values())
    in_runs = {row.answer for n, row in rows.items() if row == rows.get(n - 1)}
    labels = {answer for answer in counts if counts[answer] >= max(3, count / 8)} - in_runs
    return {n for n, row in rows.items() if row.answer in labels}


def _entries(lines: Sequence[TextLine], rows: Mapping[int, _Row]) -> dict[int, str]:
    """The answers, by their positions. Many a sentence has an early comma too."""
    fashions = Counter(row.fashion for row in rows.values())
    marker, sign = max(fashions, key=fashions.__getitem__, default=("", ""))
    entries: dict[int, str] = {}
    for n, row in rows.items():
        is_below_another = n - 1 in entries and entries[n - 1] != row.answer  # or it is a category
        is_an_example = is_below_another and uses(lines[n], entries[n - 1])
        if row.fashion[1] == "," and (sign != "," or is_an_example):
            continue
        if row.fashion[0] == marker or not is_an_example:
            entries[n] = row.answer
    return entries


def _row_of(line: TextLine) -> _Row | None:
    row = _ROW.match(unmarked(line).value[:300])
    if not row:
        return None
    marker = "1" if number_of(line) else marker_of(line).rstrip()
    return _Row(row[1].casefold(), (marker, row[2] or row[3] or row[4] or row[5]))


def _is_a_remark(line: TextLine, answer: str) -> bool:
    """And neither a heading, nor an answer with no clue, nor the rest of a wrapped one."""
    text = unmarked(line).value
    if heading_of(line) or number_of(line) or wordiness(text) < 3:
        return False
    if _SIGNS_OF_A_ROW.match(text[:500]):
        return False
    starts_afresh = not text[0].islower() or text.startswith("e.g")
    has_a_stop = bool(_STOP.search(text[-9:]))
    return sum([starts_afresh, has_a_stop, uses(line, answer)]) >= 2


def uses(line: TextLine, answer: str) -> bool:
    return has_the_stem(line.text.casefold(), answer.casefold())
