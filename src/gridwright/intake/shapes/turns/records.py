"""From pairs of lines to rows. Each line that is in no pair is an answer, or is set aside."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import mode

from gridwright.intake import roles
from gridwright.intake.headings import is_a_label, role_of
from gridwright.intake.model import Fields, Findings, Source
from gridwright.intake.roles.aside import set_aside
from gridwright.intake.scoring import wordiness
from gridwright.intake.shapes.turns.looks import Turn
from gridwright.intake.shapes.turns.pairing import Order, Pair, usual_leads
from gridwright.intake.text.markdown import unadorned

_SIGN_IN_A_ROW = re.compile(r" [-–—=] |: |\t")
_USUAL_FOR_AN_ANSWER = 2  # oddity, at the most


def records_of(
    turns: Sequence[Turn], order: Order, found: Findings, source: Source
) -> list[Fields]:
    """A row for each pair, and for each other line that holds an answer."""
    records = _of_pairs(order.pairs)
    paired = {turn.line for pair in order.pairs for turn in pair}
    others = [turn for turn in turns if turn.line not in paired]
    starts = {record.line for record in records}
    above_pairs = {high: low for high, low in pairwise(turns) if low.line.number in starts}
    headings = _like_headings(above_pairs, len(records))
    rows = _bare_answers(others, headings, records, source) | _on_one_line(others, order)
    for turn in others:
        if turn.line.number in rows:
            continue
        is_top = turn.line.number < records[0].line and not turn.text.isdigit()
        is_heading = not is_top and not turn.is_a_clue and turn in above_pairs
        set_aside(turn.line, found, is_top, is_heading)
    return sorted([*records, *rows.values()], key=lambda record: record.line)


def _of_pairs(pairs: Sequence[Pair]) -> list[Fields]:
    """An answer loses its closing dash only where most have one, as "anti-" needs it."""
    have_signs = mode(pair.answer.looks.ending for pair in pairs) == ":"
    signs = ":-–— " if have_signs else ": "
    return [Fields(pair.line, (pair.answer.text.rstrip(signs), pair.clue.text)) for pair in pairs]


def _like_headings(above_pairs: Mapping[Turn, Turn], pairs: int) -> set[Turn]:
    """Those straight above a pair, where most pairs have a gap there."""
    close_above = {high for high, low in above_pairs.items() if low.line.follows(high.line)}
    return close_above if len(close_above) < pairs / 2 else set()


def _on_one_line(others: Sequence[Turn], order: Order) -> dict[int, Fields]:
    """Among the pairs, an answer and its clue may share a line. "Synonyms:" would come again."""
    lead = usual_leads(order.pairs)[order.are_clues_first]
    rows = {}
    for turn in others:
        is_among_them = order.pairs[0].line < turn.line.number < order.pairs[-1].line
        parts = _SIGN_IN_A_ROW.split(turn.text, maxsplit=1)
        starts_an_entry = turn.looks.lead == lead or turn.looks.opens
        if not is_among_them or not starts_an_entry or len(parts) < 2:
            continue
        answer, clue = reversed(parts) if order.are_clues_first else parts
        is_a_heading = is_a_label(parts[0]) or role_of(parts[0]) or parts[0][-1:].isdigit()
        if wordiness(answer) <= 3 and not is_a_heading:
            rows[turn.line.number] = Fields(turn.line.number, (unadorned(answer), clue))
    counts = Counter(row.at(0) for row in rows.values())
    return {number: row for number, row in rows.items() if counts[row.at(0)] == 1}


def _bare_answers(
    others: Sequence[Turn], headings: set[Turn], records: Sequence[Fields], source: Source
) -> dict[int, Fields]:
    """By their lines. Unless they have an entry's number, they are weighed as in any list."""
    asked_for = source.reading.answer_line
    likely = [
        Fields(turn.line.number, (turn.text.rstrip(": ") or turn.text,))
        for turn in others
        if turn.line.number in asked_for
        or (turn not in headings and _may_be_an_answer(turn, records[0].line))
    ]
    rows = sorted([*records, *likely], key=lambda record: record.line)
    kept = roles.rows_of_body(rows, source, Findings())
    numbered = {turn.line.number for turn in others if "0" in turn.looks.lead}
    return {each.line: each for each in likely if each in kept or each.line in numbered}


def _may_be_an_answer(turn: Turn, first_line: int) -> bool:
    is_usual = not turn.is_a_clue and turn.oddity < _USUAL_FOR_AN_ANSWER
    has_its_place = turn.line.number > first_line or bool(turn.looks.lead)
    return is_usual and has_its_place and not is_a_label(turn.text)
