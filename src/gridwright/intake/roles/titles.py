"""Which of the lines above a list names it. The first is often a school, a class or a date."""

import re
from collections.abc import Container, Sequence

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
_OPENS_A_NOTE = re.compile(rf"(?i){any_of('opens_a_note')}\b")

# Points, chosen on the model-labelled titles of some 550 pasted lists.
_ENOUGH = -4  # for a later line to be the title
_DOUBTS = {
    "no name at all": -12,
    "a place or a teacher": -8,
    "a small letter first": -7,
    "a sentence": -6,
    "a class or a day": -4,
    "a word and a number": -4,
    "long": -3,
    "a digit": -1,
}
_POINTS = _DOUBTS | {
    "a header": -7,
    "a note's first word": -5,
    "a heading": -4,
    "unfit": -4,
    "a gap below": 1,
    "taken already": 3,
    "a dash": 2,
    "a colon": 2,
}


def settle(found: Findings, rows: Sequence[Row], source: Source) -> None:
    """Where the title that a reader took is in doubt, take the best line above the list, if any."""
    first = min((row.line or 0 for row in rows), default=0)
    above = [row for row in found.aside if row.answer and 0 < (row.line or 0) < first]
    taken = next((row for row in above if row.role == "title"), None)
    if not taken or _is_marked_as_one(taken, source):
        return
    filled = {first, *(row.line for row in found.aside)}
    doubts = _signs(taken, filled) & _DOUBTS.keys()
    if not doubts:
        return

    def points(row: Row) -> int:
        return sum(_POINTS[sign] for sign in _signs(row, filled))

    best = max(above, key=points)
    is_better = best is not taken and points(best) >= _ENOUGH
    if not is_better and "no name at all" not in doubts:
        return
    _forget(taken, found)
    found.title = None
    found.how.pop("title", None)
    mend = fix(say("intake.fix-answer-line"), "answer_line", taken.line)
    found.pass_over(taken.line or 0, taken.answer, say("intake.why-note"), mend)
    if is_better:
        _forget(best, found)
        found.take_title(best.line or 0, best.answer)


def _signs(row: Row, filled: Container[int | None]) -> set[str]:
    text = LABEL_OF_A_TITLE.sub("", row.answer[:200])
    start = re.sub(r"^\W+", "", text)
    words = wordiness(text)
    has_a_digit = re.search(r"\d", text)
    seen = {
        "no name at all": _SPOKEN.match(text) or OF_AN_EMAIL.match(text) or BLANK.search(text),
        "a place or a teacher": _WHERE_OR_WHO.search(text),
        "a small letter first": start[:1].islower() and (row.role != "title" or words > 5),
        "a sentence": text.endswith((".", ":", ",")) or (text[-1:] in "?!" and words > 5),
        "a class or a day": _CLASS_OR_DAY.search(text),
        "a word and a number": has_a_digit and len(re.findall(r"[^\W\d]{3,}", text)) <= 1,
        "long": words > 7,
        "a digit": has_a_digit,
        "a header": is_header(re.split(" – |, ", text)),
        "a note's first word": _OPENS_A_NOTE.match(start),
        "a heading": row.role == "heading",
        "unfit": not could_be_a_title(text),
        "a gap below": (row.line or 0) + 1 not in filled,
        "taken already": row.role == "title",
        "a dash": re.search(r" [-–—|•·/] ", text),
        "a colon": ": " in text,
    }
    return {sign for sign, holds in seen.items() if holds}


def _is_marked_as_one(title: Row, source: Source) -> bool:
    text = source.content if isinstance(source.content, str) else ""
    return f"# {title.answer}" in text


def _forget(row: Row, found: Findings) -> None:
    found.aside.remove(row)
    found.problems = [x for x in found.problems if (x.line, x.kind) != (row.line, "not-used")]
