"""How much a reading looks like a word list. One measure judges every reader's proposal."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from gridwright.intake.model import Proposal
from gridwright.letters.languages import script
from gridwright.puzzle import Row
from gridwright.recipes.lending import bare

SAMPLE = 200  # rows enough to judge a list by

_BY_WORDS = (0.1, 1, 0.9, 0.75, 0.55, 0.4, 0.28, 0.2, 0.15)  # how like an answer so many words are
_FOR_A_CLUE = 0.3  # of a row's score
_SIGN_OR_GAP = re.compile(
    r"[\t=|;:`<>_{}\\]|→(?!\w+\))|\*\*|(?<!,) [-–—]|[–—]|\w- |\S {2,}\S|([^\w\s.])\1"
)
# What an answer seldom holds, and what is left of its score if it does.
_UNLIKELY = (
    (_SIGN_OR_GAP, 0.3),
    (re.compile(r"[,，、،](?! ?[-¨]|[^()]{0,15}\))"), 0.55),
    (re.compile(r"[(\[/]"), 0.8),
    (re.compile(r"\d ?[-+x×*/÷] ?\d|\d%|^\W*$"), 0.2),
    (re.compile(r" .*\w\.$"), 0.7),
    (re.compile(r" (?:and|or|the|et|und)$"), 0.4),
    (re.compile(r"^.$|\.(png|jpe?g|svg|webp|mp3)\b|https?:"), 0.3),
)
_BROKEN_CLUE = re.compile(r"^(?:[,;:|=)>]|[-–—]+ )|\t")
_EAST_ASIAN = {"CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC"}


def wordiness(text: str) -> float:
    """Roughly how many words a text has, also in scripts that put no spaces between them."""
    if text.isascii():
        return len(text.split())
    unspaced = sum("\u0e00" <= a <= "\u0eff" or "\u2e80" <= a <= "\u9fff" for a in text[:200])
    return max(len(text.split()), unspaced / 3)


def is_wordlike(text: str) -> bool:
    return wordiness(text) <= 2


def has_the_stem(text: str, answer: str) -> bool:
    """As "carried" has that of "to carry". The caller puts both in one case."""
    word = max(answer.split() or [""], key=len)
    return len(word) > 2 and word[: max(3, len(word) - 2)] in text


def scripts_of(text: str) -> set[str]:
    found = {script(character) for character in text if character.isalpha()} - {"MODIFIER"}
    return {"CJK" if name in _EAST_ASIAN else name for name in found}


@lru_cache(maxsize=8192)
def _core_of(answer: str) -> str:
    return bare(answer[:300])


@lru_cache(maxsize=8192)
def as_an_answer(text: str) -> float:
    core = _core_of(text)
    # Alternatives are left off, but a long tail of them is rather a clue that was not parted.
    words = max(wordiness(core), wordiness(re.sub(r"\(.{0,12}?\)", "", text)) / 2)
    score = _BY_WORDS[min(round(words), len(_BY_WORDS) - 1)] * (0.5 if len(core) > 60 else 1)
    for pattern, left in _UNLIKELY:
        score *= left if pattern.search(text[:300]) else 1
    return score * (0.4 if not core.isascii() and len(scripts_of(core)) > 1 else 1)


def of_rows(rows: Sequence[Row]) -> float:
    """From 0 to 1: short, clean, different answers, each with a clue of its own."""
    rows = rows[:SAMPLE]
    cores = [_core_of(row.answer).casefold() for row in rows]
    answers = Counter(cores)
    clues = Counter(row.clue for row in rows)
    total = 0.0
    for row, core in zip(rows, cores, strict=True):
        clued = bool(row.clue) and not _BROKEN_CLUE.search(row.clue)
        share = 1 - _FOR_A_CLUE + _FOR_A_CLUE * clued / clues[row.clue]
        total += as_an_answer(row.answer) * share / answers[core] ** 0.5
    return total / max(1, len(rows))


def score(proposal: Proposal) -> float:
    if not proposal.rows:  # a header with nothing under it
        return proposal.odds
    unused = sum(row.role == "note" for row in proposal.found.aside)
    used = len(proposal.rows) / max(1, len(proposal.rows) + unused / 2)
    return proposal.odds * used * of_rows(proposal.rows)
