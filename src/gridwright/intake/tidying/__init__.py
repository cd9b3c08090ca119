"""What a list has only for its looks: ornaments, wrapped lines, and uneven typing."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gridwright.intake.headings import role_of
from gridwright.intake.model import Findings
from gridwright.intake.roles.aside import set_aside
from gridwright.intake.scoring import wordiness
from gridwright.intake.text.lines import EMOJI, TextLine, run_from_one
from gridwright.intake.tidying import (
    afterthoughts,
    examples,
    labels,
    markers,
    markup,
    second_lists,
    spacing,
    wrapping,
)
from gridwright.messages import say
from gridwright.options import Reading

# With nothing to part it from the answer. In "dog - 🐶" it is the clue.
_EMOJI_BY_AN_ANSWER = re.compile(
    rf"^[\s\d.)*+•-]{{0,9}}((?:{EMOJI})+ ?)(?=[\w*¿¡])"
    rf"|^[\s\d.)*+•-]{{0,9}}[\w '’*]{{1,60}}?\w\**( ?(?:{EMOJI})+)(?! ?\w)"
)
_BULLET_AFTER_A_NUMBER = re.compile(r" *\d+[.)] ([-*•] |-(?=\*))")
_TIME = r"\d\d?:\d\d(?::\d\d)?(?:\s?[APap][Mm])?"
_DAY = r"(?:[\d/.]{3,10}|[A-Z][a-z]{2})"
_WHEN = rf"(?:{_DAY},? {_TIME}|{_TIME}, {_DAY})"
_TIME_AND_SENDER = re.compile(rf"(?:\[(?:{_WHEN}|{_TIME})\]|{_WHEN} -) [^:]{{1,30}}: (?=\S)")
_ABOVE_THE_CARDS = re.compile(
    r"(?:Terms in this set|Términos en esta unidad|Termes dans cette liste|Begriffe in diesem"
    r" Lernset|Termos nesta lista) ?\(\d+\)"
)
_QUOTED_IN_A_REPLY = re.compile(r"(?:> ?)+")
_BLANKS_TO_COPY_IN = re.compile(r"[\s\d.)•-]{0,9}[\w'’-]+(?: \w+)?(?<!_)((?:\s+_{3,}){2,})\s*$")


def plain(lines: Sequence[TextLine], found: Findings) -> Sequence[TextLine]:
    """With plain bullets and numbers, and no ornaments."""
    lines = _without_each(lines, [_BULLET_AFTER_A_NUMBER.match(line.text) for line in lines])
    lines = _out_of_their_bracket(lines)
    lines = markup.plain(_below_a_pages_menu(lines, found))
    quoted = [_QUOTED_IN_A_REPLY.match(line.text) for line in lines]
    if sum(map(bool, quoted)) > 2 * len(lines) / 3:  # and not just a clue below each answer
        lines = _without_each(lines, quoted)
    lines = [line for line in lines if line.text.strip()]  # that may have been all of it
    lines = _without_each(lines, [_TIME_AND_SENDER.match(line.text) for line in lines])
    lines = _without_ornaments(markers.plain(lines), found)
    return _without_lines_of_numbers(afterthoughts.plain(labels.plain(lines), found), found)


def in_rows(lines: Sequence[TextLine], found: Findings, reading: Reading) -> Sequence[TextLine]:
    """One item to a line, typed as the others are."""
    lines = examples.set_apart(lines, found, reading)
    lines = second_lists.made_alike(lines)
    whole = wrapping.joined(lines)
    if joined := {line.number for line in lines} - {line.number for line in whole}:
        found.how["wrapping"] = say("intake.how-joined", line=min(joined))
    return spacing.evened(whole, found, reading)


def _out_of_their_bracket(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """One opens before the first line, and closes only after the last."""
    if len(lines) < 3:
        return lines
    first, *middle, last = lines
    opens = first.text.startswith("[") and "]" not in first.text
    closes = last.text.rstrip().endswith("]") and "[" not in last.text
    if not (opens and closes):
        return lines
    return [first.cut(1), *middle, last.cut(0, last.text.rindex("]"))]


def _below_a_pages_menu(lines: Sequence[TextLine], found: Findings) -> Sequence[TextLine]:
    """A flashcard site's page, copied whole, says where its cards start."""
    starts = [n + 1 for n, line in enumerate(lines[:-1]) if _ABOVE_THE_CARDS.fullmatch(line.value)]
    start = starts[0] if starts else 0
    for line in lines[:start]:
        set_aside(line, found, is_top=line is not lines[start - 1])
    return lines[start:]


def _without_lines_of_numbers(lines: Sequence[TextLine], found: Findings) -> Sequence[TextLine]:
    """A table that is pasted with a cell to each line has its rows' numbers among them."""
    places = [n for n, line in enumerate(lines) if line.value.isdecimal()]
    numbers = [lines[n].value for n in places]
    steps = {later - earlier for earlier, later in pairwise(places)}
    if len(places) < 4 or steps != {3} or not run_from_one(numbers):
        return lines
    if any(max(wordiness(x.value) for x in lines[n - 2 : n]) < 2 for n in places[1:]):
        return lines  # as in "1", "uno", "one"
    top = lines[: places[0]][-3:]
    header = top if len(top) == 3 and role_of(top[0].value) == "number" else []
    for line in header:
        found.pass_over(line.number, line.value, say("intake.why-header"))
    return [line for line in lines if not line.value.isdecimal() and line not in header]


def _without_ornaments(lines: Sequence[TextLine], found: Findings) -> Sequence[TextLine]:
    """Only those that the list has on most of its lines."""
    blanks = [_BLANKS_TO_COPY_IN.match(line.text[:500]) for line in lines]
    if sum(map(bool, blanks)) > len(lines) / 2:
        lines = _without_each(lines, blanks)
    emoji = [_EMOJI_BY_AN_ANSWER.match(line.text) for line in lines]
    if sum(map(bool, emoji)) <= len(lines) / 2:
        return lines
    found.how["emoji"] = say("intake.how-emoji")
    return _without_each(lines, emoji)


def _without_each(
    lines: Sequence[TextLine], ornaments: Sequence[re.Match[str] | None]
) -> list[TextLine]:
    return [
        line.without(*each.span(each.lastindex or 0)) if each else line
        for line, each in zip(lines, ornaments, strict=True)
    ]
