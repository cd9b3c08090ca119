"""The labels of a card's lines, typed so that they are known as labels."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from gridwright.intake.headings import role_of
from gridwright.intake.text.lines import TextLine, marker_of
from gridwright.letters.accents import unaccented

_FIRST_WORD = re.compile(r" *([^\W\d]+)( ?:)? +(?=\S)")
_BEFORE_A_DASH = re.compile(r"[*_]{0,2}([^\W\d]+)[*_]{0,2}( [-–—=]) ")


def plain(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    return _with_known_labels(_spelt_alike(_with_colons(lines)))


def _spelt_alike(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """A label that is on line after line may once be mistyped, or lack its colon."""
    starts = [_FIRST_WORD.match(line.text, len(marker_of(line))) for line in lines]
    labels = [start[1] if start and start[2] else "" for start in starts]
    counts = Counter(filter(None, labels))
    usual = [label for label, count in counts.items() if count >= max(3, len(lines) / 8)]
    mended = list(lines)
    for label in usual:
        for n in _places_for(label, usual, labels):
            line, start = lines[n], starts[n]
            if start and _stands_for(start, label):
                mended[n] = line.cut(0, start.start(1)).joined(f"{label}: ", line.cut(start.end()))
    return mended


def _places_for(label: str, usual: Sequence[str], labels: Sequence[str]) -> list[int]:
    """Only where a card lacks it, as a title may be "Word search" and a note "Answer in ink"."""
    rank = usual.index(label)
    if rank:
        return [n for n in range(1, len(labels)) if labels[n - 1] == usual[rank - 1]]
    if usual[1:]:
        return [n for n in range(len(labels) - 1) if labels[n + 1] == usual[1]]
    return [n for n in range(labels.index(label) + 1, len(labels)) if labels[n - 1] != label]


def _stands_for(start: re.Match[str], label: str) -> bool:
    typed, meant = unaccented(start[1]).lower(), unaccented(label).lower()
    if typed == meant:
        return role_of(label) == "answer"
    return bool(start[2]) and len(meant) > 2 and _differ_by_a_slip(typed, meant)


def _differ_by_a_slip(typed: str, meant: str) -> bool:
    """Letters are out of order, or a long word has one too few or too many."""
    if typed[0] != meant[0]:
        return False
    differences = (Counter(typed) - Counter(meant)) + (Counter(meant) - Counter(typed))
    return differences.total() <= (1 if len(meant) > 5 else 0)


def _with_colons(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Where "Meaning - " starts line after line, it is no answer, and nor is "Example - "."""
    labels = {x: label for x in lines if (label := _BEFORE_A_DASH.match(x.text, len(marker_of(x))))}
    counts = Counter(label[1] for label in labels.values())
    often = {name for name, count in counts.items() if 3 <= count <= len(lines) / 2}
    if "clue" not in map(role_of, often):
        return lines
    return [
        line.cut(0, labels[line].start(2)).joined(":", line.cut(labels[line].end(2)))
        if line in labels and labels[line][1] in often
        else line
        for line in lines
    ]


def _with_known_labels(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """A label that is below each question means "Answer:", in whatever language it is."""
    labels = {
        line: label
        for above, line in pairwise(lines)
        if above.value.endswith("?") and (label := re.match(r" *([^\W\d]+) ?: ", line.text))
    }
    names = {label[1] for label in labels.values()}
    if len(labels) < max(3, 0.4 * len(lines)) or len(names) > 1 or role_of(min(names)):
        return lines
    return [
        line.cut(0, 0).joined("Answer: ", line.cut(labels[line].end())) if line in labels else line
        for line in lines
    ]
