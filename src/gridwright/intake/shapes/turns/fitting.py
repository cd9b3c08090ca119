"""Whether a list's lines take turns at all. Any lines can be put in pairs."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, median, mode

from gridwright.intake.headings import label_in_full, role_of
from gridwright.intake.scoring import SAMPLE, wordiness
from gridwright.intake.shapes.headwords import is_about_the_word
from gridwright.intake.shapes.turns.looks import STOPS, Turn
from gridwright.intake.shapes.turns.pairing import Order, Pair, neighbours, usual_leads
from gridwright.intake.text.lines import TextLine, unmarked
from gridwright.intake.text.separators import parted_otherwise, with_the_usual_sign

_WITH_A_SIGN = re.compile(r".{1,200}\S(?: [-–—=/] |\t)")
_FEWEST_PAIRS = 3
_ENOUGH_PAIRS = 5  # for their lengths to tell, unless these differ greatly
_USUAL_ODDITY = 2.5  # of a pair, at the most


def may_take_turns(lines: Sequence[TextLine]) -> bool:
    """Most lists are of words alone or of rows, and their first lines show it."""
    texts = [unmarked(line).value for line in lines[:SAMPLE]]
    long = sum(wordiness(text) > 2 for text in texts)
    with_leads = sum(not line.text[0].isalpha() for line in lines[:SAMPLE])
    if len(lines) < 2 * _FEWEST_PAIRS or max(long, with_leads) < len(texts) / 5:
        return False
    are_rows = fmean(bool(_WITH_A_SIGN.match(text)) for text in texts) > 0.55
    return not are_rows and not with_the_usual_sign(lines[:SAMPLE])


def may_be_paired(turns: Sequence[Turn]) -> bool:
    """In either order, before any title or note is looked for."""
    return any(_fit(neighbours(turns, first), turns) for first in (False, True))


def is_the_list(order: Order, turns: Sequence[Turn]) -> bool:
    if not _fit(order.pairs, turns) or _may_be_by_chance(order.pairs, turns):
        return False
    if role_of(label_in_full(usual_leads(order.pairs)[1].strip(" *"))) == "answer":
        return False  # its label counts for more than its length
    if order.are_clues_first:
        return "#" not in usual_leads(order.pairs)[0]  # a heading is above what it names
    are_ends_of_lines = fmean(answer.text.endswith(".") for answer, _ in order.pairs) > 0.5
    return not are_ends_of_lines and not _are_a_glossary(order.pairs, turns)


def are_dressed(pairs: Sequence[Pair]) -> bool:
    """So that more than its length tells an answer from a clue."""
    return fmean(answer.looks.dress != clue.looks.dress for answer, clue in pairs) > 0.7


def _fit(pairs: Sequence[Pair], turns: Sequence[Turn]) -> bool:
    if len(pairs) < _FEWEST_PAIRS or median(pair.oddity for pair in pairs) > _USUAL_ODDITY:
        return False
    if not _are_most(pairs, turns) or not _differ_in_length(pairs):
        return False
    return not _are_all_items(pairs) and not _are_labelled(pairs, turns)


def _may_be_by_chance(pairs: Sequence[Pair], turns: Sequence[Turn]) -> bool:
    """Long and short phrases take turns now and then. Where only length tells, few may slip."""
    if are_dressed(pairs) or fmean(clue.text.endswith(STOPS) for _, clue in pairs) > 0.5:
        return False
    paired = {turn for pair in pairs for turn in pair}
    among = [turn for turn in turns if pairs[0].line < turn.line.number < pairs[-1].line]
    slips = [
        turn
        for above, turn in pairwise(among)
        if turn not in paired and turn.line.follows(above.line)
        if not turn.text.rstrip('"”').endswith(".")
    ]
    return len(slips) > max(1, len(pairs) / 4)


def _are_most(pairs: Sequence[Pair], turns: Sequence[Turn]) -> bool:
    """A clue may have a few more sentences below it."""
    others = set(turns).difference(*pairs)
    sentences = sum(turn.is_a_clue and turn.text.endswith(STOPS) for turn in others)
    return 2 * len(pairs) + min(sentences, 3 * len(pairs)) >= 0.7 * len(turns)


def _differ_in_length(pairs: Sequence[Pair]) -> bool:
    """Enough, for how much else shows which is the clue."""
    if usual_leads(pairs)[1].endswith(":"):  # "Meaning:"
        return True
    if len(pairs) >= _ENOUGH_PAIRS and fmean(map(_is_set_as_a_translation, pairs)) > 0.8:
        return True
    are_questions = all(clue.looks.ending == "?" for _, clue in pairs)
    longest, least_extra = (3, 1.5) if are_questions or are_dressed(pairs) else (2, 2.5)
    if len(pairs) < _ENOUGH_PAIRS:
        least_extra += 1
    words = [wordiness(answer.text.partition(" (")[0]) for answer, _ in pairs]
    extra_words = [wordiness(clue.text) - wordiness(answer.text) for answer, clue in pairs]
    return median(words) <= longest and median(extra_words) >= least_extra


def _is_set_as_a_translation(pair: Pair) -> bool:
    answer, clue = pair
    is_set_off = clue.looks.goes_on or (answer.looks.opens and not clue.looks.opens)
    is_below = answer.line.number < clue.line.number
    return is_set_off and is_below and not answer.looks.goes_on and wordiness(answer.text) <= 3


def _are_all_items(pairs: Sequence[Pair]) -> bool:
    """Of one list: each with the same bullet, or each a row, or each a film's title."""
    of_answers, of_clues = usual_leads(pairs)
    if of_answers and of_answers == of_clues:
        return True
    answers, clues = zip(*pairs, strict=True)
    if any(fmean(map(_is_a_row, side)) > 0.6 for side in (answers, clues)):
        return True
    return not are_dressed(pairs) and fmean(map(_is_in_title_case, clues)) > 0.8


def _is_a_row(turn: Turn) -> bool:
    return bool(parted_otherwise(TextLine(0, turn.text, turn.text)))


def _is_in_title_case(turn: Turn) -> bool:
    long_words = [word for word in turn.text.split() if len(word) > 4]
    return turn.text[-1:].isalpha() and all(word[0].isupper() for word in long_words)


def _are_labelled(pairs: Sequence[Pair], turns: Sequence[Turn]) -> bool:
    """A label, such as "A." or "Definition", starts line after line. So may an article."""
    usual = usual_leads(pairs)
    others = sum(turn.looks.lead.endswith(":") and turn.looks.lead not in usual for turn in turns)
    if all(lead.endswith(":") for lead in usual) or others > len(pairs) / 2:
        return True
    [(start, count)] = Counter(answer.text.partition(" ")[0] for answer, _ in pairs).most_common(1)
    return count > max(2, 0.4 * len(pairs)) and (len(start) > 3 or not start.isalpha())


def _are_a_glossary(pairs: Sequence[Pair], turns: Sequence[Turn]) -> bool:
    """Its reader knows more of pronunciations, headings, bold terms and outlines."""
    of_answers, of_clues = usual_leads(pairs)
    below_terms = [low.line for high, low in pairwise(turns) if not high.is_a_clue]
    if sum(map(is_about_the_word, below_terms)) > len(pairs) / 4:
        return True
    are_bold = mode("**" in answer.line.text for answer, _ in pairs) and of_answers.isascii()
    is_an_outline = of_answers in ("-", "*", "•") and of_clues in (" -", " *", " •")
    return "#" in of_answers or are_bold or is_an_outline or of_clues == ":"
