"""The third line of each entry, such as an example or a slide's number. All start alike."""

import re
from collections import Counter
from collections.abc import Sequence

from gridwright.intake.headings import label_in_full, role_of
from gridwright.intake.text.lines import TextLine, unmarked

_OPENING = re.compile(
    r"[*_]{0,2}([^\W\d]+(?: [a-z]+)?)\.?[*_]{0,2} ?:"  # a label
    r"|(e\.g\.|[(\"“«]|_(?=\w+\W))"
    r"|([^\W\d]{4,}) #?\d\d?$|\d+ ([^\W\d]+)$"  # one of a series
)


def parted(lines: Sequence[TextLine]) -> tuple[list[TextLine], list[TextLine]]:
    """The other lines, with no new gaps between them, and the remarks."""
    openings = list(map(_opening_of, lines))
    counts = Counter(filter(None, openings))
    usual = {opening for opening, count in counts.items() if 3 <= count <= 0.42 * len(lines)}
    kept: list[TextLine] = []
    remarks: list[TextLine] = []
    for line, opening in zip(lines, openings, strict=True):
        if opening not in usual:
            kept.append(line)
            continue
        remarks.append(line)
        if kept and line.follows(kept[-1]):
            kept[-1] = kept[-1].grown()
    return kept, remarks


def _opening_of(line: TextLine) -> str:
    found = _OPENING.match(unmarked(line).value)
    if not found or (found[1] and role_of(label_in_full(found[1])) in ("answer", "clue")):
        return ""
    return found[found.lastindex or 0].lower()
