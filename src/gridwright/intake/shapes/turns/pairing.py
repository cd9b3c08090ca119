"""Whether each clue is below its answer or above it.

Both orders pair nearly every line, so only the gaps, the leads and the list's two ends can tell.
"""

import re
from collections.abc import Collection, Sequence
from itertools import dropwhile, pairwise
from statistics import fmean, mode
from typing import NamedTuple

from gridwright.intake import roles
from gridwright.intake.headings import BLANK, OBJECTIVE, PREAMBLE, is_a_label, role_of
from gridwright.intake.model import Source
from gridwright.intake.roles.weighing import verdict_on
from gridwright.intake.shapes.turns.looks import GOING_ON, Turn, is_an_opening

# All are in the units of a turn's oddity.
_WORTH = 7  # of a pair that is not odd at all
_LIKE_A_NOTE = 2
_MOST_AT_AN_END = 4.5
_FOR_A_NAME = re.compile(rf"\S+ ?: ?(?:{BLANK.pattern})")


class Pair(NamedTuple):
    answer: Turn
    clue: Turn

    @property
    def line(self) -> int:
        return min(self.answer.line.number, self.clue.line.number)

    @property
    def is_close(self) -> bool:
        return self.clue.line.follows(self.answer.line) or self.answer.line.follows(self.clue.line)

    @property
    def leads(self) -> tuple[str, str]:
        return self.answer.looks.lead, self.clue.looks.lead

    @property
    def oddity(self) -> float:
        return self.answer.oddity + self.clue.oddity


class Order(NamedTuple):
    are_clues_first: bool
    pairs: list[Pair]
    weight: float


def orders_of(turns: Sequence[Turn], source: Source) -> list[Order]:
    """Both, with the likelier first."""
    notes, asked_for = _like_notes(turns, source), source.reading.answer_line
    body = _below_a_header(turns)
    orders = [_order(body, first, notes, asked_for) for first in (False, True)]
    return sorted(orders, key=lambda order: -order.weight)


def neighbours(turns: Sequence[Turn], are_clues_first: bool) -> list[Pair]:
    pairs = [
        Pair(below, above) if are_clues_first else Pair(above, below)
        for above, below in pairwise(turns)
    ]
    return [pair for pair in pairs if pair.clue.is_a_clue and not pair.answer.is_a_clue]


def usual_leads(pairs: Sequence[Pair]) -> tuple[str, str]:
    return mode(pair.leads for pair in pairs)


def _below_a_header(turns: Sequence[Turn]) -> Sequence[Turn]:
    """A table that is pasted with a cell to each line has "Word" above "Meaning"."""
    for n, two in enumerate(pairwise(turns[:PREAMBLE])):
        if {role_of(turn.text) for turn in two} == {"answer", "clue"}:
            return turns[n + 2 :]
    return turns


def _like_notes(turns: Sequence[Turn], source: Source) -> set[Turn]:
    sketches = roles.sketches_of([turn.line for turn in turns], None, source)
    notes = {turns[n] for n in verdict_on(sketches).odd}
    notes |= {turn for turn in turns if not turn.is_a_clue and is_a_label(turn.text)}
    words = turns[0].text.split()
    if len(words) >= 3 and all(word.istitle() for word in words if len(word) > 3):
        notes.add(turns[0])
    return notes


class _Usage(NamedTuple):
    """What most pairs in one order are like, to judge each of them by."""

    are_clues_first: bool
    leads: tuple[str, str]
    are_close: bool
    notes: set[Turn]
    asked_for: Collection[int]

    def is_asked_for(self, pair: Pair) -> bool:
        return any(turn.line.number in self.asked_for for turn in pair)

    def oddity(self, pair: Pair) -> float:
        return pair.oddity + _LIKE_A_NOTE * len(self.notes.intersection(pair))

    def worth(self, pair: Pair) -> float:
        return 3 * _WORTH if self.is_asked_for(pair) else max(0, _WORTH - self.oddity(pair))

    def is_above_the_list(self, pair: Pair) -> bool:
        if self.is_asked_for(pair):
            return False
        if not any(self.leads) and _is_a_title_and_its_note(pair, self.notes, self.are_clues_first):
            return True
        return self._is_too_odd_for_an_end(pair)

    def is_below_the_list(self, pair: Pair) -> bool:
        if self.is_asked_for(pair) or _is_answered(pair, self.are_clues_first):
            return False
        return self._is_too_odd_for_an_end(pair)

    def _is_too_odd_for_an_end(self, pair: Pair) -> bool:
        if any(self.leads) or any(pair.leads):
            return pair.leads != self.leads
        is_apart = self.are_close and not pair.is_close
        return is_apart or self.oddity(pair) > _MOST_AT_AN_END


def _order(
    turns: Sequence[Turn], are_clues_first: bool, notes: set[Turn], asked_for: Collection[int]
) -> Order:
    every = neighbours(turns, are_clues_first)
    if not every:
        return Order(are_clues_first, [], 0)
    are_close = fmean(pair.is_close for pair in every) > 0.5
    usage = _Usage(are_clues_first, usual_leads(every), are_close, notes, asked_for)
    pairs = [x for x in every if usage.is_asked_for(x) or _is_an_entry(x, usage.leads)]
    pairs = list(dropwhile(usage.is_above_the_list, pairs))
    while pairs and usage.is_below_the_list(pairs[-1]):
        pairs.pop()
    weight = sum(map(usage.worth, pairs))
    weight += 4 * _WORTH * are_close + _by_leads(every, are_clues_first)
    return Order(are_clues_first, pairs, weight)


def _is_a_title_and_its_note(pair: Pair, notes: set[Turn], is_its_clue_first: bool) -> bool:
    """Two such lines make a pair too. It takes both their place and their looks to show it."""
    answer, clue = pair
    if pair.oddity < 0.5:
        return False
    if is_its_clue_first:
        is_a_plain_word = answer.text.isalpha() and answer.text.islower() and answer.oddity < 1
        are_both_odd = clue.oddity > 1 and answer.oddity > 0.5
        return (clue in notes or are_both_odd) and not is_a_plain_word
    return answer in notes and (clue in notes or is_a_label(answer.text))


def _is_answered(pair: Pair, is_its_clue_first: bool) -> bool:
    """A question like the others has its answer below it, however that is typed."""
    is_a_question = pair.clue.looks.ending == "?" and pair.clue.oddity < 1
    return is_its_clue_first and is_a_question and pair.is_close


def _is_an_entry(pair: Pair, usual: tuple[str, str]) -> bool:
    """A heading above a note makes a pair too."""
    clue = pair.clue.text
    if clue.isdigit() or OBJECTIVE.match(clue) or _FOR_A_NAME.match(clue):
        return False
    if any(usual) and pair.leads == usual:
        return True
    has_a_heading = any("#" in lead and lead not in usual for lead in pair.leads)
    return not has_a_heading and pair.oddity < _WORTH


def _by_leads(pairs: Sequence[Pair], are_clues_first: bool) -> float:
    """A number starts an entry, and a margin or an arrow goes on with one."""
    of_answers, of_clues = usual_leads(pairs)
    first, second = (of_clues, of_answers) if are_clues_first else (of_answers, of_clues)
    if second.startswith(" ") != first.startswith(" "):
        return 2 * _WORTH if second.startswith(" ") else 0
    weight = 2.0 * _WORTH if is_an_opening(first) else 0
    if second in GOING_ON:
        weight += _WORTH / 2
    upper = [clue if are_clues_first else answer for answer, clue in pairs]
    if fmean(turn.looks.ending in (":", "?") for turn in upper) > 0.7:
        weight += _WORTH / 2
    return weight
