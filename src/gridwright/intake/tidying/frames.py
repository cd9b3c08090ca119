"""Signs or a label round nearly every answer, or clue, are the list's fashion and no part of it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from gridwright.intake.headings import ANSWER, any_of
from gridwright.intake.scoring import SAMPLE
from gridwright.puzzle import Row

_WORDS = r"\w(?:[\w '’/-]{0,60}[^\W_])?"
_LABEL = rf"(?i:{ANSWER}|ans)"
_ROUND_AN_ANSWER = [
    re.compile(pattern)
    for pattern in (
        rf"""["'“‘„«] ?({_WORDS}) ?["'”’“»]""",
        rf"[(\[<]({_WORDS})[)\]>]",
        rf"_({_WORDS})_",
        rf"{_LABEL}(?: ?[:=–-])? +({_WORDS})",
        rf"[AR]\d\d?[.):] +({_WORDS})",
        r"#([^\W\d]\w+)",
        rf"({_WORDS})(?: ?\.{{4,}}| \[ ?\]| \( ?\))",  # room to tick it or to copy it
    )
]
_ROUND_A_CLUE = [
    re.compile(pattern)
    for pattern in (
        r"\((?!\d)([^()]+)\)",
        r"\[([^][]+)\]",
        rf"[*_]{{0,2}}(?i:{any_of('clue')})[*_]{{0,2}} ?[:–-][*_]{{0,2}} +(\S.*)",
        r"a[.)] +(\S.*)",  # the only item below its answer
        r"(.*[.?!]) +R",  # of "R/ pera"
        rf"(.*\S) +(?:[-–—=]|\(?{_LABEL})",
    )
]
_AS_A_SENTENCE = re.compile(r"((?:[\w'’-]+ ){0,2}[\w'’-]{3,})\.")
_LONGEST_ABBREVIATION = 6  # characters, with its stop


def taken_off(rows: Sequence[Row]) -> Sequence[Row]:
    answers, clues = [row.answer for row in rows], [row.clue for row in rows]
    are_long = median(map(len, answers or [""])) > _LONGEST_ABBREVIATION
    if are_long or any("?" in clue for clue in clues):
        answers = _inside([_AS_A_SENTENCE], answers)
    answers = _inside(_ROUND_AN_ANSWER, answers)
    if not any(row.spans for row in rows):  # they count from the start of the clue
        clues = _inside(_ROUND_A_CLUE, clues)
    return [
        row if (row.answer, row.clue) == (answer, clue) else replace(row, answer=answer, clue=clue)
        for row, answer, clue in zip(rows, answers, clues, strict=True)
    ]


def _inside(frames: Sequence[re.Pattern[str]], texts: list[str]) -> list[str]:
    """Without the first of these that nearly all have."""
    sample = texts[:SAMPLE]
    for frame in frames:
        if sum(bool(frame.fullmatch(text)) for text in sample) >= max(3, 0.8 * len(sample)):
            return [parts[1] if (parts := frame.fullmatch(text)) else text for text in texts]
    return texts
