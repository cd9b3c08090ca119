"""How each line is typed: its bullet or number, its bold, its case and its ending."""

import re
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from gridwright.intake.headings import label_in_full, role_of
from gridwright.intake.model import Source
from gridwright.intake.text.lines import EMOJI, TextLine, count_up, marker_of
from gridwright.intake.text.markdown import LINK, heading_of, is_bold, unadorned

STOPS = (".", "?", "!", "。")
GOING_ON = (">", "->", "=>", "→", "=", ":", "(")

_SIGN = re.compile(rf"\s*(?:(?:{EMOJI})+(?= *[\w*¿¡])|[-=]>|[>→⇒↳]+|[=:]\s|-(?=[^\W\d]+ ))\s*")
_LABEL = re.compile(r"\s*\**([^\W\d]+) ?\d*\** ?:\** +(?=\S)")
_IN_A_BRACKET = re.compile(r"\(([^()]+)\)")
_NUMBER = re.compile(r"\d+[.)] +(?=\S)")


class Looks(NamedTuple):
    """How a line is typed, whatever it says."""

    lead: str  # its margin, and its bullet, number or label. Any number is "0"
    is_bold: bool
    case: str
    ending: str

    @property
    def dress(self) -> tuple[str, bool]:
        return self.lead, self.is_bold

    @property
    def opens(self) -> bool:
        return is_an_opening(self.lead)

    @property
    def goes_on(self) -> bool:
        """A margin or an arrow goes on with an entry."""
        return self.lead.startswith(" ") or self.lead in GOING_ON


class Turn(NamedTuple):
    line: TextLine
    text: str  # without its lead
    looks: Looks
    is_a_clue: bool = False
    oddity: float = 0  # how unlike the others of its kind it is


def is_an_opening(lead: str) -> bool:
    """A number or a heading starts an entry."""
    return "0" in lead or "#" in lead


def as_typed(lines: Sequence[TextLine]) -> list[Turn]:
    """A number with no stop is a lead only if they count up, unlike that of "365 days"."""
    starts = list(map(_start_of, lines))
    numbers = [int(start) for start in starts if start.strip().isdecimal()]
    if len(numbers) < 3 or numbers[0] != 1 or not count_up(numbers):
        starts = ["" if start.strip().isdecimal() else start for start in starts]
    return list(map(_turn_of, lines, starts))


def _turn_of(line: TextLine, start: str) -> Turn:
    heading = heading_of(line)
    text = heading[1] if heading else line.cut(len(start)).value or line.value
    lead = "#" * heading[0] if heading else _lead_of(line, start)
    if bracketed := _IN_A_BRACKET.fullmatch(text):
        lead, text = f"{lead}(", bracketed[1]
    plain = unadorned(LINK.sub(r"\1", text))
    if is_bold(text) and (number := _NUMBER.match(plain)):  # "**1. Who hoots?**"
        lead, plain = "0.", plain[number.end() :]
    return Turn(line, plain, Looks(lead, is_bold(text), _case_of(plain), _ending_of(plain)))


def _lead_of(line: TextLine, start: str) -> str:
    margin = " " if line.text.startswith(("  ", "\t")) else ""
    mark = start.strip(" \t*") or start.strip()  # a label may be in bold
    mark = re.sub(rf"(?:{EMOJI})+", "🙂", mark)
    return margin + re.sub(r"\d+|\b[a-z]\b", "0", mark)


def with_their_styles(turns: Sequence[Turn], source: Source) -> list[Turn]:
    """A document's bold and its numbering are not in its text. We do not know a number's level."""
    are_most_listed = fmean(turn.line.number in source.listed for turn in turns) > 0.7
    styled = []
    for turn in turns:
        looks = turn.looks
        if turn.line.number in source.stressed:
            looks = looks._replace(is_bold=True)
        if turn.line.number in source.listed and not are_most_listed:
            looks = looks._replace(lead="0.")
        styled.append(turn._replace(looks=looks))
    return styled


def _start_of(line: TextLine) -> str:
    label = _LABEL.match(line.text)
    if label and role_of(label_in_full(label[1])) in ("answer", "clue"):
        return label[0]
    sign = _SIGN.match(line.text)
    return sign[0] if sign else marker_of(line)


def _case_of(text: str) -> str:
    if text.isupper():
        return "capitals"
    return "a capital" if text[:1].isupper() else "none"


def _ending_of(text: str) -> str:
    if text.endswith((":", "-", "–", "—")):
        return ":"
    if text.endswith(("?", "…", "...", "__")):
        return "?"
    return "." if text.endswith(STOPS) else ""
