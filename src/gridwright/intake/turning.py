"""A table that runs from left to right, turned so that each answer has a row."""

from collections.abc import Sequence
from itertools import pairwise

from gridwright.intake.headings import role_of
from gridwright.intake.model import Fields, Findings, Table
from gridwright.messages import say

_FEWEST_ACROSS = 5  # answers


def turned(records: Sequence[Fields], found: Findings) -> Table | None:
    """None unless a row starts with "Word", and the next with "Meaning" or the like."""
    for n, (top, below) in enumerate(pairwise(records[:5])):
        if role_of(top.at(0)) != "answer" or role_of(below.at(0)) != "clue":
            continue
        if len(top.filled) <= _FEWEST_ACROSS:
            continue
        found = found.copy()
        for above in records[:n]:
            found.take_title(above.line, " ".join(above.filled))
        for other in records[n + 2 :]:
            found.pass_over(other.line, " ".join(other.filled), say("intake.why-note"))
        columns = range(1, max(len(top.texts), len(below.texts)))
        pairs = [Fields(top.line, (top.at(column), below.at(column))) for column in columns]
        return Table(pairs, found, 2, settled=True)
    return None
