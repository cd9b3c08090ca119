"""Which lines of a list are no answers: by their weight, and then by what is plain to see."""

from collections.abc import Hashable, Sequence

from gridwright.intake.model import Sketch
from gridwright.intake.roles import bold, certain, kept, one_line, sections, trees
from gridwright.intake.roles.evidence import Survey

_BENEFIT_OF_THE_DOUBT = 0.4  # a missing answer is harder to notice than a stray one
_AMONG_PHRASES = 1.5  # titles and sayings differ more from one another than words do
_LONG = 300  # lines. Past it, those that look the same are weighed once


def no_answers(lines: Sequence[Sketch]) -> set[int]:
    """By their positions."""
    if others := one_line.no_answers(lines):
        return others
    odd = _odd_lines(lines) if len(lines) > 2 else set()
    if len(odd) > len(lines) - 2:  # there is no body to go by
        odd = set()
    odd -= kept.answers(lines, odd)
    if in_bold := bold.answers(lines):
        odd = (odd | bold.no_answers(lines, in_bold)) - in_bold
    odd |= certain.no_answers(lines, odd)
    odd |= sections.no_answers(lines, odd)
    return odd - kept.beside_a_heading(lines)


def _odd_lines(lines: Sequence[Sketch]) -> set[int]:
    survey = Survey(lines)
    are_phrases = "2 words" in survey.common and "parted" not in survey.common
    most_for_an_answer = _AMONG_PHRASES if are_phrases else _BENEFIT_OF_THE_DOUBT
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
