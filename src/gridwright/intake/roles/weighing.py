"""Which lines of a list are no answers: by their weight, and then by what is plain to see."""

import re
from collections.abc import Hashable, Sequence
from math import log
from typing import NamedTuple

from gridwright.intake.model import Sketch
from gridwright.intake.roles import bold, certain, kept, one_line, sections, slips, trees
from gridwright.intake.roles.evidence import Survey

_USUAL = 16  # lines, in the lists that the trees are fitted on
_LONG = 300  # lines. Past it, those that look the same are weighed once
_NEARLY = 1  # in log odds. Of the lines that are kept by less, about half are no answers
_MOST_BENEFIT = 2  # of the doubt, in log odds
_MOST_IN_DOUBT = 3  # lines. More than that are rather a kind of answer
_PLURAL = re.compile(r"(?i)[^\W\d]{2,}[^\Wsui]s")


class Verdict(NamedTuple):
    """Lines, by their positions."""

    odd: set[int]  # no answers
    in_doubt: set[int]  # answers, but only just


def verdict_on(lines: Sequence[Sketch]) -> Verdict:
    """A grid of letters may be most of the lines, so the others are weighed without it."""
    grid = certain.letter_grid(lines)
    places = [n for n in range(len(lines)) if n not in grid]
    odd, in_doubt = _verdict_on([lines[n] for n in places])
    return Verdict(grid | {places[n] for n in odd}, {places[n] for n in in_doubt})


def _verdict_on(lines: Sequence[Sketch]) -> Verdict:
    if others := one_line.no_answers(lines):
        return Verdict(others, set())
    excesses = _excesses(lines) if len(lines) > 2 else []
    odd = {n for n, excess in enumerate(excesses) if excess > 0}
    in_doubt = {n for n, excess in enumerate(excesses) if -_NEARLY < excess <= 0}
    if _opens_with_the_only_plural(lines):
        in_doubt.add(0)
    if len(odd) > len(lines) - 2:  # there is no body to go by
        odd, in_doubt = set(), set()
    odd -= kept.answers(lines, odd) | slips.answers(lines, odd)
    if in_bold := bold.answers(lines):
        odd = (odd | bold.no_answers(lines, in_bold)) - in_bold
    odd |= certain.no_answers(lines, odd)
    odd |= sections.no_answers(lines, odd)
    beside_a_heading = kept.beside_a_heading(lines)
    in_doubt -= odd | in_bold | beside_a_heading
    return Verdict(odd - beside_a_heading, in_doubt if len(in_doubt) <= _MOST_IN_DOUBT else set())


def _opens_with_the_only_plural(lines: Sequence[Sketch]) -> bool:
    """As "Hats" is above "Bowler". It is too often an answer to be set aside for that."""
    if len(lines) < 6 or lines[0].marker or lines[0].clue or not _PLURAL.fullmatch(lines[0].text):
        return False
    return sum(line.cells[0].lower().endswith("s") for line in lines[1:]) < len(lines) / 7


def _excesses(lines: Sequence[Sketch]) -> list[float]:
    """How much more each line weighs than an answer may."""
    survey = Survey(lines)
    most_for_an_answer = _benefit_of_the_doubt(survey)
    weights: dict[Hashable, float] = {}
    excesses = []
    for n in range(len(lines)):
        is_deep_inside = _LONG / 2 < n < len(lines) - _LONG / 2
        kind = (survey.traits[n], survey.blocks[n].start == n) if is_deep_inside else n
        if kind not in weights:
            weights[kind] = trees.weight("no-answer", survey.evidence(n))
        excesses.append(weights[kind] - most_for_an_answer)
    return excesses


def _benefit_of_the_doubt(survey: Survey) -> float:
    """A missing answer is harder to notice than a stray one. A list of phrases, or a long one,
    has more answers that are unusual by chance."""
    are_phrases = "2 words" in survey.common and "parted" not in survey.common
    if are_phrases:
        return _MOST_BENEFIT
    return min(_MOST_BENEFIT, 0.4 + log(max(1, len(survey.lines) / _USUAL)))
