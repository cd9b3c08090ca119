"""Which of the lines above a list names it. The first is often a school, a class or a date."""

import re
from collections.abc import Sequence

from gridwright.intake.headings import BLANK, OF_AN_EMAIL, any_of, could_be_a_title, is_header
from gridwright.intake.model import LABEL_OF_A_TITLE, Findings, Source
from gridwright.intake.scoring import wordiness
from gridwright.messages import fix, say
from gridwright.puzzle import Row

_SPOKEN = re.compile(rf"(?i){any_of('courtesies')}\b|.*[a-zà-ÿ]{{3}}[!.] \w+ \w+ \w+ \w")
_WHERE_OR_WHO = re.compile(
    rf"(?i)\b{any_of('places')}\b|\b{any_of('teachers')}\.? \w| [>›»] |^notes$|^skip to "
)
_CLASS_OR_DAY = re.compile(
    rf"(?i)\b{any_of('before_a_class')} ?\d|\d(?:\.?[ºª°]|e\b|(?:st|nd|rd|th) grade|/\d)"
    rf"|\b{any_of('days')}\b|\d\S* (?:de |of )?{any_of('months')}|\b{any_of('months')}\w* \d"
)
_SUBJECT = re.compile(rf"(?i){any_of('subjects')}(?: \w{{1,3}})?")
_BETWEEN_PARTS = re.compile(r" [-–—|/·] |[:,(]")
_NAMES_A_LIST = re.compile(rf"(?i)\b{any_of('names_a_list')}")
_OPENS_A_NOTE = re.compile(rf"(?i){any_of('opens_a_note')}\b")


def settle(found: Findings, rows: Sequence[Row], source: Source) -> None:
    """Put a better line in the place of the title that a reader took, or drop one that is none."""
    taken = next((row for row in found.aside if row.role == "title"), None)
    if not taken or _is_a_name(taken.answer) or _is_marked_as_one(taken, source):
        return
    first = min((row.line or 0 for row in rows), default=0)
    has_sections = sum(row.role == "heading" for row in found.aside) > 1
    above = [row for row in found.aside if 0 < (row.line or 0) < first]
    free = [row for row in above if row.role == "note" or not has_sections]
    better = next((row for row in free if _would_do(row.answer, found)), None)
    if better or _is_never_a_title(taken.answer):
        _forget(taken, found)
        found.title = None
        found.how.pop("title", None)
        mend = fix(say("intake.fix-answer-line"), "answer_line", taken.line)
        found.pass_over(taken.line or 0, taken.answer, say("intake.why-note"), mend)
    if better:
        _forget(better, found)
        found.take_title(better.line or 0, better.answer)


def _is_marked_as_one(title: Row, source: Source) -> bool:
    text = source.content if isinstance(source.content, str) else ""
    return f"# {title.answer}" in text


def _is_never_a_title(text: str) -> bool:
    return bool(_SPOKEN.match(text) or OF_AN_EMAIL.match(text) or BLANK.search(text))


def _is_a_name(text: str) -> bool:
    """As "Year 4 - The Romans" is, but not "History - Year 4"."""
    is_chatty = text[:1].islower() and wordiness(text) > 5
    if is_chatty or _is_never_a_title(text) or _WHERE_OR_WHO.search(text):
        return False
    if _NAMES_A_LIST.search(text) or not _CLASS_OR_DAY.search(text):
        return True
    parts = [part.strip() for part in _BETWEEN_PARTS.split(text) if re.search(r"[^\W\d]{4}", part)]
    return not all(_CLASS_OR_DAY.search(part) or _SUBJECT.fullmatch(part) for part in parts)


def _would_do(text: str, found: Findings) -> bool:
    """More is asked of a later line than of the first."""
    text = LABEL_OF_A_TITLE.sub("", text)
    start = re.sub(r"^\W+", "", text)
    is_a_sentence = text.endswith((".", ":", ",")) or text.count(",") > 1 or wordiness(text) > 8
    names_columns = text == " ".join(found.column_names) or is_header(re.split(" – |, ", text))
    if is_a_sentence or names_columns or _OPENS_A_NOTE.match(start):
        return False
    return start[:1].isupper() and could_be_a_title(text) and _is_a_name(text)


def _forget(row: Row, found: Findings) -> None:
    found.aside.remove(row)
    found.problems = [x for x in found.problems if (x.line, x.kind) != (row.line, "not-used")]
