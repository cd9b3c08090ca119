"""The labels of a card's lines, typed so that they are known as labels."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from gridwright.intake.headings import role_of
from gridwright.intake.text.lines import TextLine, marker_of

_BEFORE_A_DASH = re.compile(r"[*_]{0,2}([^\W\d]+)[*_]{0,2}( [-–—=]) ")


def plain(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    return _with_known_labels(_with_colons(lines))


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
