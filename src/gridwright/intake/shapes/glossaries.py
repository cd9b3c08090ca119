"""A list of entries, in which each answer has a line to itself and its clue comes below."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, starmap

from gridwright.intake.headings import is_a_label, role_of
from gridwright.intake.model import Fields, Findings, Table
from gridwright.intake.shapes.headwords import HEADWORD, ROW, headwords, is_about_the_word
from gridwright.intake.text.lines import TextLine, marker_of, unmarked
from gridwright.intake.text.markdown import LINK, heading_of, is_bold, unadorned
from gridwright.intake.tidying.examples import uses
from gridwright.intake.tidying.wrapping import is_the_rest_of
from gridwright.messages import say

_WITH_ITS_CLUE = re.compile(r"^(?:\d+[.)] )?\**([^\W\d][^\d:*]{1,40}?)\**(?::| [-–—=]) +(\w.*)")
_MOST_PARTS = 10  # labelled lines in one entry
_BOLD, _OUTER_ITEM, _PLAIN = 7, 8, 9  # the levels of terms, below those of headings

Term = tuple[int, str] | None  # a line's level and its text, if it could be one


def _level_of_terms(lines: Sequence[TextLine]) -> int:
    """Of headings that the text below each explains, unlike those of a list's sections."""
    starts = [(n, *heading) for n, line in enumerate(lines) if (heading := heading_of(line))]
    for level, count in Counter(level for _, level, _ in starts).most_common():
        outer = [start for start in starts if start[1] <= level]
        ends = [*(n for n, _, _ in outer[1:]), len(lines)]
        entries = {
            text: [line for line in lines[start + 1 : end] if not heading_of(line)]
            for (start, own_level, text), end in zip(outer, ends, strict=True)
            if own_level == level
        }
        if sum(starmap(_is_used, entries.items())) >= max(4, 0.7 * count):
            return level
        if sum(starmap(_is_explained, entries.items())) >= max(6, 0.7 * count):
            return level
    return 0


def _is_used(term: str, below: Sequence[TextLine]) -> bool:
    if sum(bool(ROW.match(unmarked(line).text)) for line in below) > _MOST_PARTS:
        return False  # it heads a list
    sentences = (line for line in below if line.text.count(" ") >= 4)
    term = _WITH_ITS_CLUE.sub(r"\1", term)
    word = term.partition(" (")[0]
    return bool(HEADWORD.fullmatch(term)) and any(uses(line, word) for line in sentences)


def _is_explained(term: str, below: Sequence[TextLine]) -> bool:
    """By prose. Several bullets, rows or short lines would be a list."""
    if term.count(" ") > 3 or is_a_label(term):
        return False
    prose = [line for line in below if _is_prose(line)]
    items = [line for line in below if not _is_prose(line) and line.text[0] not in ">!"]
    run_on = sum(b.follows(a) and not a.value.endswith(".") for a, b in pairwise(prose))
    return bool(prose) and len(items) <= 2 and run_on < 2


def _is_prose(line: TextLine) -> bool:
    return line.value.count(" ") >= 5 and not marker_of(line) and not ROW.match(line.text)


def _with_sections_raised(terms: Sequence[Term], level: int) -> list[Term]:
    """A heading in capitals heads a section, if one of its rank with small letters is next."""
    raised = list(terms)
    for n, (one, below) in enumerate(pairwise(terms)):
        if one and below and one[0] == below[0] == level and len(one[1]) > 5:
            if one[1].isupper() and not below[1].isupper():
                raised[n] = 0, one[1]
    return raised


def _with_deeper_terms(terms: Sequence[Term], level: int) -> list[Term]:
    """A lower heading that is used but once is a term too. "Example" would come again."""
    counts = Counter(term[1] for term in terms if term)
    evened = list(terms)
    for n, (one, below) in enumerate(pairwise(terms)):
        if one and not below and level < one[0] < _BOLD and counts[one[1]] == 1:
            if one[1].count(" ") <= 3 and not is_a_label(one[1]) and not role_of(one[1]):
                evened[n] = level, one[1]
    return evened


def _are_in_bold_above_bullets(lines: Sequence[TextLine]) -> bool:
    """And these are prose, so that a few bullets within them make no outline."""
    below = [low for high, low in pairwise(lines) if is_bold(high.value) and marker_of(low)]
    return sum(_is_prose(unmarked(line)) for line in below) >= max(4, 0.7 * len(below))


def _terms(lines: Sequence[TextLine], are_headings: bool) -> list[Term]:
    is_nested = any(line.text.startswith(("  ", "\t")) and marker_of(line) for line in lines)

    def term(line: TextLine) -> Term:
        marker = marker_of(line)
        text = line.cut(len(marker)).value
        if is_nested and not are_headings and marker[:1].strip():
            return _OUTER_ITEM, unadorned(text)
        return heading_of(line) or ((_BOLD, unadorned(text)) if is_bold(text) else None)

    terms = [term(line) for line in lines]
    for n in headwords(lines):
        terms[n] = terms[n] or (_PLAIN, unmarked(lines[n]).value)
    return terms


def _with_own_clues(terms: Sequence[Term], level: int) -> dict[Term, tuple[str, ...]]:
    """The answer and the clue of each term that holds both, if most of its level do."""
    own = [term for term in terms if term and term[0] == level]
    parted = [(term, both.groups()) for term in own if (both := _WITH_ITS_CLUE.match(term[1]))]
    return dict(parted) if len(parted) > 0.7 * len(own) else {}


def _entries(
    lines: Sequence[TextLine], terms: Sequence[Term], level: int, has_parts: bool, found: Findings
) -> list[Fields]:
    """An entry that has parts may have a lower heading, such as "Definition", above its clue."""
    entries: list[Fields] = []
    awaits_its_clue, end_of_clue = False, None
    with_clues = _with_own_clues(terms, level) if has_parts else {}
    for line, term in zip(lines, terms, strict=True):
        if term in with_clues:
            entries.append(Fields(line.number, with_clues[term]))
            awaits_its_clue, end_of_clue = False, None
        elif term and term[0] == level:
            answer = re.sub(r"^\d+[.)] ", "", term[1]).rstrip(": ")
            entries.append(Fields(line.number, (answer,)))
            awaits_its_clue = True
        elif awaits_its_clue and is_about_the_word(line):
            found.pass_over(line.number, line.value, say("intake.why-note"))
        elif not term and (awaits_its_clue or (end_of_clue and is_the_rest_of(end_of_clue, line))):
            text = re.sub(r"^(?:[:>=*+•→⇒↳👉-]|[-=]>|1\.)[ \t]+", "", LINK.sub(r"\1", line.value))
            clue = f"{entries[-1].at(1)} {unadorned(text)}".lstrip()
            entries[-1] = Fields(entries[-1].line, (entries[-1].at(0), clue))
            awaits_its_clue, end_of_clue = False, line
        elif term and not entries:
            found.take_title(line.number, term[1])
        else:
            found.pass_over(line.number, line.value, say("intake.why-not-first-line"))
            awaits_its_clue &= bool(has_parts and term and term[0] > level)
    return entries


def glossary(lines: Sequence[TextLine], found: Findings, as_released: bool) -> Table | None:
    """Each answer is a heading, in bold or an outer item, and its clue is the first line below."""
    sure_level = 0 if as_released else _level_of_terms(lines)
    are_in_bold = not as_released and _are_in_bold_above_bullets(lines)
    terms = _terms(lines, are_headings=bool(sure_level) or are_in_bold)
    levels = [one[0] for one, below in pairwise(terms) if one and not below]
    level = sure_level or max(set(levels), key=levels.count, default=0)
    most_lines_to_each = 12 if level == _PLAIN else 5
    if not sure_level and levels.count(level) < max(2, len(lines) / most_lines_to_each):
        return None
    if not as_released:
        terms = _with_sections_raised(terms, level)
    if sure_level:
        terms = _with_deeper_terms(terms, level)
    found = found.copy()
    found.how["separator"] = say("intake.how-glossary")
    records = _entries(lines, terms, level, bool(sure_level), found)
    # The odds must make up for the many notes.
    if level == _PLAIN:
        return Table(records, found, 2, settled=True)
    if sure_level:
        return Table(records, found, max(1.2, len(lines) / len(records) / 3), settled=True)
    # With several lines below each, they are more likely to head the sections of a list.
    are_sections = len(lines) > 3.3 * len(records)
    if are_sections and len(records) < 4:
        return None
    return Table(records, found, 0.5 if are_sections else 1.2, settled=True)
