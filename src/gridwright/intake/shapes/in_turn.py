"""Short answers and long clues that take turns, line by line, but for a few slips.

Taken two by two, one missing clue or one heading would give every later answer the wrong clue.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, median, mode

from gridwright.intake import roles
from gridwright.intake.headings import is_a_label, role_of
from gridwright.intake.model import Fields, Findings, Source, Table
from gridwright.intake.roles.aside import set_aside
from gridwright.intake.scoring import wordiness
from gridwright.intake.shapes.alternating import IN_PAIRS
from gridwright.intake.shapes.headwords import is_about_the_word
from gridwright.intake.shapes.pairing import Order, Pair, neighbours, orders_of, usual_leads
from gridwright.intake.shapes.turns import STOPS, Turn, turns_of
from gridwright.intake.text.lines import TextLine
from gridwright.intake.text.markdown import unadorned
from gridwright.intake.text.separators import parted_otherwise
from gridwright.messages import fix, say

_EXAMPLE = re.compile(r"\W*(?:E[jx]\w*|Beispiel)\W*: ")
_SIGN_IN_A_ROW = re.compile(r" [-–—=] |: |\t")
_A_ROW = re.compile(r".{1,200}\S(?: [-–—=/] |\t)")
_FEWEST_PAIRS = 3
_ENOUGH_PAIRS = 5  # for their lengths to tell, unless these differ greatly
# These three are in the units of a turn's oddity.
_SURE = 1.2  # by how much one order must be ahead
_USUAL_FOR_A_PAIR = 2.5  # at the most
_USUAL_FOR_AN_ANSWER = 2


def in_turn(lines: Sequence[TextLine], found: Findings, source: Source) -> Table | None:
    """None unless the lengths of the lines show which are the answers."""
    if len(lines) < 2 * _FEWEST_PAIRS:
        return None
    turns = turns_of(lines, source)
    if fmean(bool(_A_ROW.match(turn.text)) for turn in turns) > 0.55:
        return None
    if not any(_are_the_list(neighbours(turns, first), turns) for first in (False, True)):
        return None
    best, other = orders_of(turns, source)
    if not _are_the_list(best.pairs, turns) or _is_a_glossary(best, lines):
        return None
    if not best.are_clues_first and fmean(x.answer.text.endswith(".") for x in best.pairs) > 0.5:
        return None  # they are the ends of wrapped lines
    found = found.copy()
    found.how["separator"] = say("intake.how-alternate-lines")
    if best.weight - other.weight < _SURE:
        _offer(other, best, found)
    records = _records(turns, best, found, source)
    odds = 2.2 if _are_dressed(best.pairs) else 1.4
    notes = sum(row.role == "note" for row in found.aside)
    odds *= 1 + notes / len(records) / 2  # which makes up for what they cost its score
    return Table(records, found, odds, IN_PAIRS, settled=True)


def _are_dressed(pairs: Sequence[Pair]) -> bool:
    """So that more than its length tells an answer from a clue."""
    return fmean(answer.looks.dress != clue.looks.dress for answer, clue in pairs) > 0.7


def _are_the_list(pairs: Sequence[Pair], turns: Sequence[Turn]) -> bool:
    if len(pairs) < _FEWEST_PAIRS or median(pair.oddity for pair in pairs) > _USUAL_FOR_A_PAIR:
        return False
    others = set(turns).difference(*pairs)
    sentences = sum(turn.is_a_clue and turn.text.endswith(STOPS) for turn in others)
    if 2 * len(pairs) + min(sentences, 3 * len(pairs)) < 0.7 * len(turns):
        return False
    of_answers, of_clues = usual_leads(pairs)
    are_labelled = of_answers.endswith(":") and of_clues.endswith(":")
    if of_answers == of_clues != "" or are_labelled or _are_rows_or_labels(pairs):
        return False
    if not _are_dressed(pairs) and fmean(_is_a_title(clue.text) for _, clue in pairs) > 0.8:
        return False
    longest, least_extra = (3, 1.5) if _are_dressed(pairs) else (2, 2.5)
    if len(pairs) < _ENOUGH_PAIRS:
        least_extra += 1
    extra_words = [wordiness(clue.text) - wordiness(answer.text) for answer, clue in pairs]
    are_short = median(wordiness(answer.text.partition(" (")[0]) for answer, _ in pairs) <= longest
    return are_short and median(extra_words) >= least_extra


def _are_rows_or_labels(pairs: Sequence[Pair]) -> bool:
    """A label, such as "A." or "Definition", starts line after line. So may an article."""
    answers, clues = zip(*pairs, strict=True)
    starts = Counter(answer.text.partition(" ")[0] for answer in answers)
    [(start, count)] = starts.most_common(1)
    if count > max(2, 0.4 * len(pairs)) and (len(start) > 3 or not start.isalpha()):
        return True
    return any(fmean(map(_is_a_row, side)) > 0.6 for side in (answers, clues))


def _is_a_title(text: str) -> bool:
    """Of a book or a film. Unlike a clue, it has a capital on each long word."""
    words = text.split()
    return text[-1:].isalpha() and all(word[0].isupper() for word in words if len(word) > 4)


def _is_a_row(turn: Turn) -> bool:
    return bool(parted_otherwise(TextLine(0, turn.text, turn.text)))


def _is_a_glossary(order: Order, lines: Sequence[TextLine]) -> bool:
    """Its reader knows more of headings, bold terms, outlines, examples and pronunciations."""
    if order.are_clues_first:
        return False
    if sum(map(is_about_the_word, lines)) > len(order.pairs) / 4:
        return True
    if ":" in usual_leads(order.pairs)[0]:
        return False
    if sum(bool(_EXAMPLE.match(line.value)) for line in lines) > len(order.pairs) / 2:
        return True
    of_answers, of_clues = usual_leads(order.pairs)
    are_bold = mode("**" in x.answer.line.text for x in order.pairs) and of_answers.isascii()
    is_an_outline = of_answers in ("-", "*", "•") and of_clues in (" -", " *", " •")
    return "#" in of_answers or are_bold or is_an_outline or of_clues == ":"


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


def _records(turns: Sequence[Turn], order: Order, found: Findings, source: Source) -> list[Fields]:
    """A row for each pair, and for each other line that is an answer with no clue."""
    pairs = order.pairs
    have_signs = mode(pair.answer.looks.ending for pair in pairs) == ":"
    signs = ":-–— " if have_signs else ": "
    records = [Fields(x.line, (x.answer.text.rstrip(signs), x.clue.text)) for x in pairs]
    paired = {turn.line for pair in pairs for turn in pair}
    others = [turn for turn in turns if turn.line not in paired]
    rows = _on_one_line(others, order)
    others = [turn for turn in others if turn.line.number not in rows]
    starts = {pair.line for pair in pairs}
    above = {high: low for high, low in pairwise(turns) if low.line.number in starts}
    close_above = {high for high, low in above.items() if low.line.follows(high.line)}
    if len(close_above) >= len(pairs) / 2:
        close_above.clear()  # with no gaps between the pairs, that does not show a heading
    bare = _bare_answers(others, close_above, records, source)
    for turn in others:
        if turn.line.number not in bare:
            is_top = turn.line.number < records[0].line and not turn.text.isdigit()
            set_aside(turn.line, found, is_top, not is_top and not turn.is_a_clue and turn in above)
    return sorted([*records, *rows.values(), *bare.values()], key=lambda record: record.line)


def _on_one_line(others: Sequence[Turn], order: Order) -> dict[int, Fields]:
    """Among the pairs, an answer and its clue may share a line. "Synonyms:" would come again."""
    lead = usual_leads(order.pairs)[order.are_clues_first]
    rows = {}
    for turn in others:
        is_among_them = order.pairs[0].line < turn.line.number < order.pairs[-1].line
        parts = _SIGN_IN_A_ROW.split(turn.text, maxsplit=1)
        if not is_among_them or turn.looks.lead != lead or len(parts) < 2:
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
    """By their lines. Among the rows, they are weighed as in any list."""
    asked_for = source.reading.answer_line
    likely = [
        Fields(turn.line.number, (turn.text.rstrip(": ") or turn.text,))
        for turn in others
        if turn.line.number in asked_for
        or (turn not in headings and _may_be_an_answer(turn, records[0].line))
    ]
    rows = sorted([*records, *likely], key=lambda record: record.line)
    kept = roles.rows_of_body(rows, source, Findings())
    return {record.line: record for record in likely if record in kept}


def _may_be_an_answer(turn: Turn, first_line: int) -> bool:
    is_usual = not turn.is_a_clue and turn.oddity < _USUAL_FOR_AN_ANSWER
    has_its_place = turn.line.number > first_line or bool(turn.looks.lead)
    return is_usual and has_its_place and not is_a_label(turn.text)
