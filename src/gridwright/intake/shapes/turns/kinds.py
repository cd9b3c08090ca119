"""Which lines look like answers and which like clues, where each has a line to itself.

Length gives a first guess. How most of each kind are typed then settles the rest.
"""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile
from statistics import median
from typing import NamedTuple

from gridwright.intake.model import Source
from gridwright.intake.scoring import wordiness
from gridwright.intake.shapes.turns.looks import STOPS, Looks, Turn, as_typed, with_their_styles
from gridwright.intake.text.lines import TextLine
from gridwright.intake.text.markdown import text_of
from gridwright.intake.tidying import wrapping

_SLIP = 2  # what it costs when a line is of the same kind as the one above
_MOST_FOR_A_TRAIT = 3.5
_MOST_FOR_ITS_LENGTH = 3


class _Habits(NamedTuple):
    """Of the answers, or of the clues."""

    traits: Sequence[Counter[str | bool]]  # for each trait of looks, how many have each value
    for_length: float  # what most of them cost


def turns_of(lines: Sequence[TextLine], source: Source) -> list[Turn]:
    turns = as_typed(lines)
    if sum(bool(turn.looks.lead) for turn in turns) < len(turns) / 4:
        # With leads, that would take an answer in the margin for the rest of its clue.
        turns = as_typed(wrapping.joined(lines))
    turns = with_their_styles(turns, source)
    guessed = _in_turn(turns, list(map(_costs_by_length, turns)))
    guessed = _with_rare_leads_kept(_unwrapped(guessed))
    habits = {kind: _habits_of(guessed, kind) for kind in (False, True)}
    costs = [{kind: _oddity(turn, kind, habits[kind]) for kind in habits} for turn in guessed]
    return _in_turn(guessed, costs)


def _costs_by_length(turn: Turn) -> dict[bool, float]:
    """By whether it is taken for a clue."""
    words = wordiness(turn.text.partition(" (")[0].replace(" / ", "/"))
    as_an_answer = 0.8 * max(0, words - 2)
    # Between a word and its translation, only their leads can tell.
    if turn.looks.goes_on:
        as_an_answer += 0.3
    elif not turn.looks.opens:
        as_an_answer += 0.15
    if turn.text.endswith(STOPS):
        return {False: min(5, as_an_answer + 2), True: 0}
    return {False: min(5, as_an_answer), True: 0.9 * max(0, 3 - words)}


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
    """Where clues have no capitals, a line that has one above the first answer is a title."""
    clues = [turn for turn in turns if turn.is_a_clue]
    are_small = sum(turn.looks.case == "none" for turn in clues) > 0.7 * len(clues)
    top = takewhile(lambda turn: turn.is_a_clue, turns)
    titles = {turn for turn in top if are_small and turn.looks.case != "none"}
    whole = list(turns[:1])
    for above, turn in pairwise(turns):
        are_clues = above.is_a_clue and turn.is_a_clue and above not in titles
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

    def keeps_it(turn: Turn) -> bool:
        is_an_answers_arrow = not turn.is_a_clue and ">" in turn.looks.lead
        return counts[turn.looks.lead] < 3 and not is_an_answers_arrow

    return [turn._replace(text=text_of(turn.line)) if keeps_it(turn) else turn for turn in turns]


def _habits_of(turns: Sequence[Turn], are_clues: bool) -> _Habits:
    own = [turn for turn in turns if turn.is_a_clue == are_clues]
    traits = [Counter(turn.looks[n] for turn in own) for n in range(len(Looks._fields))]
    return _Habits(traits, median([turn.oddity for turn in own] or [0]))


def _oddity(turn: Turn, is_a_clue: bool, habits: _Habits) -> float:
    """A trait counts for more, the rarer it is among the others.

    Length now counts for less, so that a riddle may have a sentence for its answer.
    """
    total = max(0, _costs_by_length(turn)[is_a_clue] - habits.for_length)
    total = min(_MOST_FOR_ITS_LENGTH, total)
    values: Sequence[str | bool] = turn.looks
    for value, counts in zip(values, habits.traits, strict=True):
        commonest = max(counts.values(), default=1)
        total += min(_MOST_FOR_A_TRAIT, math.log(commonest / max(counts[value], 0.1)))
    return total
