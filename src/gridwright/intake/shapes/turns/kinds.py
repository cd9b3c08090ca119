"""Which lines look like answers and which like clues, where each has a line to itself.

Length gives a first guess. How most of each kind are typed then settles the rest.
"""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple, TypeAlias

from gridwright.intake.headings import label_in_full, role_of
from gridwright.intake.model import Source
from gridwright.intake.scoring import wordiness
from gridwright.intake.text.lines import EMOJI, TextLine, count_up, marker_of
from gridwright.intake.text.markdown import LINK, heading_of, is_bold, text_of, unadorned
from gridwright.intake.tidying import wrapping

STOPS = (".", "?", "!", "。")

_SIGN = re.compile(rf"\s*(?:(?:{EMOJI})+(?= *[\w*¿¡])|[-=]>|[>→⇒↳]+|[=:]\s|-(?=[^\W\d]))\s*")
_LABEL = re.compile(r"\s*\**([^\W\d]+) ?\d*\** ?:\** +(?=\S)")
_IN_A_BRACKET = re.compile(r"\(([^()]+)\)")
_SLIP = 2  # what it costs when a line is of the same kind as the one above
_MOST_FOR_A_TRAIT = 3.5
_MOST_FOR_ITS_LENGTH = 3

Habits: TypeAlias = Sequence[Counter[object]]  # for each trait of looks, how many have each value


class Looks(NamedTuple):
    """How a line is typed, whatever it says."""

    lead: str  # its margin, and its bullet, number or label. Any number is "0"
    is_bold: bool
    case: str
    ending: str

    @property
    def dress(self) -> tuple[str, bool]:
        return self.lead, self.is_bold


class Turn(NamedTuple):
    line: TextLine
    text: str  # without its lead
    looks: Looks
    is_a_clue: bool = False
    oddity: float = 0  # how unlike the others of its kind it is


def turns_of(lines: Sequence[TextLine], source: Source) -> list[Turn]:
    turns = _as_typed(lines)
    if sum(bool(turn.looks.lead) for turn in turns) < len(turns) / 4:
        # With leads, that would take an answer in the margin for the rest of its clue.
        turns = _as_typed(wrapping.joined(lines))
    turns = _with_their_styles(turns, source)
    guessed = _in_turn(turns, list(map(_costs_by_length, turns)))
    guessed = _with_rare_leads_kept(_unwrapped(guessed))
    habits = {kind: _habits_of(guessed, kind) for kind in (False, True)}
    return _in_turn(guessed, [_costs_of(turn, habits) for turn in guessed])


def _as_typed(lines: Sequence[TextLine]) -> list[Turn]:
    """A number with no stop is a lead only if they count up, unlike that of "365 days"."""
    starts = list(map(_start_of, lines))
    numbers = [int(start) for start in starts if start.strip().isdecimal()]
    if len(numbers) < 3 or numbers[0] != 1 or not count_up(numbers):
        starts = ["" if start.strip().isdecimal() else start for start in starts]
    return list(map(_turn_of, lines, starts))


def _turn_of(line: TextLine, start: str) -> Turn:
    heading = heading_of(line)
    text = heading[1] if heading else line.cut(len(start)).value or line.value
    lead = re.sub(
        r"\d+|\b[a-z]\b", "0", re.sub(rf"(?:{EMOJI})+", "🙂", start.strip(" \t*") or start.strip())
    )
    if bracketed := _IN_A_BRACKET.fullmatch(text):
        lead, text = f"{lead}(", bracketed[1]
    if heading:
        lead = "#" * heading[0]
    elif line.text.startswith(("  ", "\t")):
        lead = f" {lead}"
    plain = unadorned(LINK.sub(r"\1", text))
    return Turn(line, plain, Looks(lead, is_bold(text), _case_of(plain), _ending_of(plain)))


def _with_their_styles(turns: Sequence[Turn], source: Source) -> list[Turn]:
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
    if text.endswith("?"):
        return "?"
    return "." if text.endswith(STOPS) else ""


def _costs_by_length(turn: Turn) -> dict[bool, float]:
    """By whether it is taken for a clue."""
    words = wordiness(turn.text.partition(" (")[0].replace(" / ", "/"))
    as_an_answer = 0.8 * max(0, words - 2)
    if turn.text.endswith(STOPS):
        return {False: min(5, as_an_answer + 2), True: 0}
    return {False: min(5, as_an_answer), True: 0.9 * max(0, 3 - words)}


def _costs_of(turn: Turn, habits: Mapping[bool, Habits]) -> dict[bool, float]:
    """Length now counts for less, so that a riddle may have a sentence for its answer."""
    by_length = _costs_by_length(turn)
    return {
        kind: min(_MOST_FOR_ITS_LENGTH, cost) + _oddity(turn, habits[kind])
        for kind, cost in by_length.items()
    }


def _in_turn(turns: Sequence[Turn], costs: Sequence[dict[bool, float]]) -> list[Turn]:
    """The cheapest way of taking each line for an answer or a clue, by Viterbi's method."""
    totals = {False: 0.0, True: 0.0}  # so far, by whether the last line is a clue
    steps: list[dict[bool, bool]] = []  # for each line and kind, the best kind for the one above
    for own in costs:
        above, step = dict(totals), {}
        for kind in False, True:
            after_its_like, after_the_other = above[kind] + _SLIP, above[not kind]
            step[kind] = kind if after_its_like < after_the_other else not kind
            totals[kind] = min(after_its_like, after_the_other) + own[kind]
        steps.append(step)
    taken, is_a_clue = [], totals[True] <= totals[False]
    for turn, own, step in reversed(list(zip(turns, costs, steps, strict=True))):
        taken.append(turn._replace(is_a_clue=is_a_clue, oddity=own[is_a_clue]))
        is_a_clue = step[is_a_clue]
    return taken[::-1]


def _unwrapped(turns: Sequence[Turn]) -> list[Turn]:
    whole = list(turns[:1])
    for above, turn in pairwise(turns):
        are_clues = above.is_a_clue and turn.is_a_clue
        may_go_on = are_clues and not turn.looks.lead.strip() and " - " not in turn.text
        if may_go_on and wrapping.is_the_rest_of(above.line, turn.line):
            whole[-1] = _with_its_rest(whole[-1], turn)
        else:
            whole.append(turn)
    return whole


def _with_its_rest(clue: Turn, rest: Turn) -> Turn:
    line = clue.line.grown().joined("", rest.line)
    looks = clue.looks._replace(ending=rest.looks.ending)
    return clue._replace(line=line, text=f"{clue.text} {rest.line.value}", looks=looks)


def _with_rare_leads_kept(turns: Sequence[Turn]) -> list[Turn]:
    """One line's sign or label may mean something, as in "> 100 legs"."""
    counts = Counter(turn.looks.lead for turn in turns)
    return [
        turn._replace(text=text_of(turn.line)) if counts[turn.looks.lead] < 3 else turn
        for turn in turns
    ]


def _habits_of(turns: Sequence[Turn], are_clues: bool) -> Habits:
    looks = [turn.looks for turn in turns if turn.is_a_clue == are_clues]
    return [Counter(each[trait] for each in looks) for trait in range(len(Looks._fields))]


def _oddity(turn: Turn, habits: Habits) -> float:
    """A trait counts for more, the rarer it is among the others."""
    total = 0.0
    for value, counts in zip(turn.looks, habits, strict=True):
        commonest = max(counts.values(), default=1)
        total += min(_MOST_FOR_A_TRAIT, math.log(commonest / max(counts[value], 0.1)))
    return total
