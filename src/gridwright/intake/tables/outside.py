"""A few more answers, typed with their clues below a table."""

import re
from collections.abc import Sequence

from gridwright.intake.headings import is_a_label, is_above_notes
from gridwright.intake.model import Proposal
from gridwright.intake.text.markdown import unadorned
from gridwright.puzzle import Row

_PAIR = re.compile(r"(?:[-*•] |\d+[.)] )?(\S+(?: \S+){0,2}) [-–—=] (\S.*)")


def with_rows_from_below(proposal: Proposal) -> Proposal:
    """One such line alone is as likely a note, and so are those below a heading such as "Tips"."""
    rows, found = proposal.rows, proposal.found
    if not rows or sum(bool(row.clue) for row in rows) < len(rows) / 2:
        return proposal
    more: list[Row] = []
    for section in _sections(found.aside, rows[0].line or 0):
        pairs = [row for note in section if note.line in found.outside and (row := _as_a_row(note))]
        if len(pairs) >= max(2, 0.6 * len(section)):
            more += pairs
    if not more:
        return proposal
    lines = {row.line for row in more}
    found = found.copy()
    found.aside = [row for row in found.aside if row.line not in lines]
    found.problems = [each for each in found.problems if each.line not in lines]
    return proposal._replace(rows=sorted([*rows, *more], key=_line_of), found=found)


def _line_of(row: Row) -> int:
    return row.line or 0


def _sections(aside: Sequence[Row], first_line: int) -> list[list[Row]]:
    """The notes below each heading that could be one of a list."""
    sections: list[list[Row]] = [[]]
    are_notes = False
    for row in sorted(aside, key=_line_of):
        if row.role != "note" or row.answer.endswith(":"):
            sections.append([])
            are_notes = is_above_notes(row.answer)
        elif _line_of(row) > first_line and not are_notes:
            sections[-1].append(row)
    return sections


def _as_a_row(note: Row) -> Row | None:
    pair = _PAIR.fullmatch(note.answer)
    if not pair or is_a_label(pair[1]):
        return None
    answer = unadorned(pair[1])
    return Row(note.line, answer, pair[2]) if re.fullmatch(r"[^\W\d][\w '’-]*", answer) else None
