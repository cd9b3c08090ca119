"""A whole list on one line, with too few others round it to be weighed."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gridwright.intake.model import Sketch
from gridwright.intake.scoring import wordiness
from gridwright.words.phrases import LITTLE_IN_ANY_LANGUAGE


def no_answers(lines: Sequence[Sketch]) -> set[int]:
    """By their positions. None, unless the list is on one line."""
    if len(lines) > 5:
        return set()
    lists = [n for n, line in enumerate(lines) if _is_a_whole_list(line.text[:500])]
    if len(lists) != 1:
        return set()
    [n] = lists
    others = [line for line in lines if line is not lines[n]]
    is_in_a_block = any(low.follows(high) for high, low in pairwise(lines[max(0, n - 1) :][:3]))
    is_among_rows = is_in_a_block and lines[n].cells[1:] and any(x.is_a_row for x in others)
    are_words = sum(wordiness(line.text) == 1 for line in others) > 1
    if is_among_rows or are_words or any(_is_more_of(lines[n], line) for line in others):
        return set()
    return set(range(len(lines))) - {n}


def _is_more_of(whole: Sketch, line: Sketch) -> bool:
    """As the next line is, when the words run over several."""
    words = line.text.split()
    is_next = line.follows(whole) or whole.follows(line)
    both = f"{whole.text} {line.text}"
    is_alike = both.islower() or both.isupper()
    are_words = (
        all(map(str.isalpha, words)) and sum(word in LITTLE_IN_ANY_LANGUAGE for word in words) <= 1
    )
    return is_next and is_alike and are_words and len(words) >= 4


def _is_a_whole_list(text: str) -> bool:
    if len(re.findall(r"[,;] [^,;:=]{2,30}(?::| =| -) ", text)) >= 3:  # answers with their clues
        return True
    words = text.split()
    if len(set(words)) < 0.9 * len(words) or not all(map(str.isalpha, words)):
        return False
    if are_unlinked(words):
        return len(words) >= 6
    is_a_sentence = text[:1].isupper() and not LITTLE_IN_ANY_LANGUAGE.isdisjoint(words)
    return len(words) >= 8 and not is_a_sentence


def are_unlinked(words: Sequence[str]) -> bool:
    """In one case, and with few of the little words that a saying or a sentence would have."""
    is_in_one_case = all(map(str.islower, words)) or all(map(str.isupper, words))
    return (
        is_in_one_case
        and sum(word.lower() in LITTLE_IN_ANY_LANGUAGE for word in words) <= len(words) / 10
    )
