"""Riddles, each of which runs over several lines and has its answer on the last."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from statistics import median
from typing import NamedTuple

from gridwright.intake.headings import is_a_label, label_in_full, role_of
from gridwright.intake.model import Fields, Findings, Source, Table
from gridwright.intake.roles.aside import with_those_asked_for
from gridwright.intake.scoring import wordiness
from gridwright.intake.text.lines import TextLine, marker_of, number_of, unmarked
from gridwright.intake.text.markdown import heading_of, unadorned
from gridwright.messages import say

_FEWEST = 3  # riddles
_MOST_LINES = 10  # in one
_IN_A_BRACKET = re.compile(r"(?:(.*[.?!…]) *)?[(\[]([^\W\d][^][()]{1,50})[)\]]\.?")
_LABELLED = re.compile(r"(?:(.*[.?!…]) +)?[(\[]?(\w+) ?: *([^][()]{2,50}?)[)\]]?")
_LABEL = re.compile(r"([^\W\d]+) ?#?\d* ?:")
_ALONE = re.compile(r"[^\W\d][\w'’-]*(?: [\w'’-]+){0,2}")
_AS_A_ROW = re.compile(r"(?:\S+ ){0,2}\S+(?::| [-–—=]|\t)|[-*•+] |\w[.)] ")
_STOPS = (".", "?", "!", "…")


class _Riddle(NamedTuple):
    lines: Sequence[TextLine]
    verses: Sequence[str]
    answer: str


def riddles(lines: Sequence[TextLine], found: Findings, source: Source) -> Table | None:
    """None unless they are most of the list."""
    endings = list(map(_answer_on, lines))
    marked = _riddles(lines, endings, may_be_bare=False)
    bare_too = _riddles(lines, endings, may_be_bare=True)
    every = marked if len(marked) > 0.8 * len(bare_too) else bare_too
    every = list(map(_unlabelled, _without_a_title(every)))
    used = {line for riddle in every for line in riddle.lines}
    if len(every) < _FEWEST or len(used) < 0.7 * len(lines):
        return None
    if sum(map(_is_in_verses, every)) <= len(every) / 2 or _are_answers_first(every, lines):
        return None
    found = found.copy()
    found.how["riddles"] = say("intake.how-riddles")
    records = [Fields(each.lines[0].number, (each.answer, _joined(each.verses))) for each in every]
    others = [line for line in lines if line not in used]
    return Table(with_those_asked_for(records, others, found, source.reading), found, settled=True)


def _riddles(
    lines: Sequence[TextLine], endings: Sequence[tuple[str, str]], may_be_bare: bool
) -> list[_Riddle]:
    """A bare answer has no bracket or label, so a short verse can be taken for one."""
    every: list[_Riddle] = []
    above: list[TextLine] = []  # since the last answer
    for line, below, (last_verse, answer) in zip_longest(lines, lines[1:], endings):
        if may_be_bare and not answer and above and _stands_alone(line, above[-1], below):
            answer = unadorned(line.value)
        if not answer:
            above.append(line)
            continue
        own = _last_block(above, line if last_verse else None)
        verses = [unadorned(unmarked(each).value) for each in own]
        if last_verse:
            verses.append(last_verse)
        if 0 < len(verses) <= _MOST_LINES:
            every.append(_Riddle([*own, line], verses, answer))
        above = []
    return every


def _without_a_title(riddles: list[_Riddle]) -> list[_Riddle]:
    """With no gap below it, it shows by lacking the stop or comma that the riddles start with."""
    if not riddles or number_of(riddles[0].lines[0]):
        return riddles
    (lines, verses, answer), *others = riddles
    is_the_only_one = all(not each.verses[0][-1:].isalnum() for each in others)
    if not verses[0][-1:].isalnum() or not (is_the_only_one or is_a_label(verses[0])):
        return riddles
    return [_Riddle(lines[1:], verses[1:], answer), *others] if verses[1:] else others


def _answer_on(line: TextLine) -> tuple[str, str]:
    """Any end of the riddle, and the answer that a bracket or a label marks."""
    text = unmarked(line).value[:500].replace("*", "")
    labelled = _LABELLED.fullmatch(text)
    if labelled and role_of(label_in_full(labelled[2])) == "answer":
        return labelled[1] or "", labelled[3].rstrip(".!")
    if bracketed := _IN_A_BRACKET.fullmatch(text):
        return bracketed[1] or "", bracketed[2].rstrip(".!")
    return "", ""


def _stands_alone(line: TextLine, above: TextLine, below: TextLine | None) -> bool:
    """A word or two, straight after the riddle's question or its last stop."""
    ends_its_block = below is None or not below.follows(line) or bool(number_of(below))
    is_after_it = line.follows(above) and above.value.endswith(_STOPS if ends_its_block else "?")
    return is_after_it and bool(_ALONE.fullmatch(unadorned(line.value)))


def _last_block(lines: Sequence[TextLine], last: TextLine | None) -> Sequence[TextLine]:
    """From its number, or from the gap or the heading above it. It may go on in the `last`."""
    start, below = len(lines), last
    while start and not (below and number_of(below)):
        line = lines[start - 1]
        if heading_of(line) or (below and not below.follows(line)):
            break
        start, below = start - 1, line
    return lines[start:]


def _unlabelled(riddle: _Riddle) -> _Riddle:
    """Without "Riddle:", or "Clue 1:" and "Clue 2:"."""
    label = _LABEL.match(riddle.verses[0])
    if not label or role_of(label_in_full(label[1])) != "clue":
        return riddle
    again = re.compile(rf"^{label[1]} ?#?\d* ?: *(?=\S)")
    return riddle._replace(verses=[again.sub("", verse) for verse in riddle.verses])


def _is_in_verses(riddle: _Riddle) -> bool:
    """And not in the labelled lines of a card, or in the bullets of an entry."""
    lines, verses, _ = riddle
    is_in_a_bracket_below = lines[-1].value.startswith("(")  # which no other reader would see
    if len(verses) < 2 and not (is_in_a_bracket_below and verses[0].endswith(_STOPS)):
        return False
    if verses[1:] and verses[-2].endswith("?") and _ALONE.fullmatch(verses[-1]):
        return False  # that is its answer, and the bracket a remark
    if len(verses) == 2 and re.fullmatch(r"\w+ \d+", verses[0]):  # "Question 1"
        return False
    if median(map(wordiness, verses)) < 2.5 or " " not in verses[0]:
        return False
    return not any(map(marker_of, lines[1:-1])) and not any(map(_AS_A_ROW.match, verses))


def _are_answers_first(riddles: Sequence[_Riddle], lines: Sequence[TextLine]) -> bool:
    """Then the last of them has its own riddle still to come."""
    last = riddles[-1].lines[-1]
    below = [line for line in lines if line.number > last.number]
    return bool(below) and below[0].follows(last) and sum(wordiness(x.value) for x in below[:3]) > 4


def _joined(verses: Sequence[str]) -> str:
    """A slash shows where a line ended, if nothing else does."""
    clue = verses[0]
    for above, verse in pairwise(verses):
        is_unclear = above[-1:].isalpha() and verse[:1].isupper()
        clue += f" / {verse}" if is_unclear else f" {verse}"
    return clue
