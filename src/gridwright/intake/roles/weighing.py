"""Which lines of a list are no answers: by their weight, and then by what is plain to see."""

from collections.abc import Hashable, Sequence
from math import log

from gridwright.intake.model import Sketch
from gridwright.intake.roles import bold, certain, kept, one_line, sections, slips, trees
from gridwright.intake.roles.evidence import Survey

_USUAL = 16  # lines, in the lists that the trees are fitted on
_LONG = 300  # lines. Past it, those that look the same are weighed once


def no_answers(lines: Sequence[Sketch]) -> set[int]:
    """By their positions."""
    if others := one_line.no_answers(lines):
        return others
    odd = _odd_lines(lines) if len(lines) > 2 else set()
    if len(odd) > len(lines) - 2:  # there is no body to go by
        odd = set()
    odd -= kept.answers(lines, odd) | slips.answers(lines, odd)
    if in_bold := bold.answers(lines):
        odd = (odd | bold.no_answers(lines, in_bold)) - in_bold
    odd |= certain.no_answers(lines, odd)
    odd |= sections.no_answers(lines, odd)
    return odd - kept.beside_a_heading(lines)


def _odd_lines(lines: Sequence[Sketch]) -> set[int]:
    survey = Survey(lines)
    most_for_an_answer = _benefit_of_the_doubt(survey)
    weights: dict[Hashable, float] = {}
    odd = set()
    for n in range(len(lines)):
        is_deep_inside = _LONG / 2 < n < len(lines) - _LONG / 2
        kind = (survey.traits[n], survey.blocks[n].start == n) if is_deep_inside else n
        if kind not in weights:
            weights[kind] = trees.weight("no-answer", survey.evidence(n))
        if weights[kind] > most_for_an_answer:
            odd.add(n)
    return odd


def _benefit_of_the_doubt(survey: Survey) -> float:
    """A missing answer is harder to notice than a stray one. A list of phrases, or a long one,
    has more answers that are unusual by chance."""
    are_phrases = "2 words" in survey.common and "parted" not in survey.common
    for_its_length = min(2, 0.4 + log(max(1, len(survey.lines) / _USUAL)))
    return max(for_its_length, 1.5 if are_phrases else 0)
