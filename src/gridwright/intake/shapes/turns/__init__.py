"""Short answers and long clues that take turns, line by line, but for a few slips.

Taken two by two, one missing clue or one heading would give every later answer the wrong clue.
"""

from collections.abc import Sequence

from gridwright.intake.model import Findings, Source, Table
from gridwright.intake.roles.aside import with_those_asked_for
from gridwright.intake.shapes.alternating import IN_PAIRS
from gridwright.intake.shapes.turns import fitting
from gridwright.intake.shapes.turns.kinds import turns_of
from gridwright.intake.shapes.turns.pairing import Order, orders_of
from gridwright.intake.shapes.turns.records import records_of
from gridwright.intake.shapes.turns.remarks import parted
from gridwright.intake.text.lines import TextLine
from gridwright.messages import fix, say

_SURE = 1.2  # by how much one order's weight must be ahead


def in_turn(lines: Sequence[TextLine], found: Findings, source: Source) -> Table | None:
    """None unless the lengths of the lines show which are the answers."""
    others, remarks = parted(lines)
    table = _table(others, remarks, found, source) if remarks else None
    return table or _table(lines, [], found, source)


def _table(
    lines: Sequence[TextLine], remarks: Sequence[TextLine], found: Findings, source: Source
) -> Table | None:
    if not fitting.may_take_turns(lines):
        return None
    turns = turns_of(lines, source)
    if not fitting.may_be_paired(turns):
        return None
    best, other = orders_of(turns, source)
    if not fitting.is_the_list(best, turns) or 0 < len(remarks) < len(best.pairs) / 2:
        return None
    found = found.copy()
    found.how["separator"] = say("intake.how-alternate-lines")
    if best.weight - other.weight < _SURE:
        _offer(other, best, found)
    records = records_of(turns, best, found, source)
    records = with_those_asked_for(records, remarks, found, source.reading)
    odds = 2.2 if fitting.are_dressed(best.pairs) else 1.4
    notes = sum(row.role == "note" for row in found.aside)
    odds *= 1 + notes / len(records) / 2  # which makes up for what they cost its score
    return Table(records, found, odds, IN_PAIRS, settled=True)


def _offer(other: Order, best: Order, found: Findings) -> None:
    """To ask for a line that only the other order uses is to ask for that order."""
    used = {turn.line for pair in best.pairs for turn in pair}
    spare = [turn.line for pair in other.pairs for turn in pair if turn.line not in used]
    theirs = dict(other.pairs)
    shared = [pair for pair in best.pairs if pair.answer in theirs]
    if not spare or not shared:
        return
    answer, clue = shared[0]
    aim = say("intake.fix-read-as", answer=answer.text, clue=theirs[answer].text)
    message = say("intake.two-ways", line=answer.line.number, answer=answer.text, clue=clue.text)
    found.tell("ambiguous", "warning", message, fix(aim, "answer_line", spare[0].number))
