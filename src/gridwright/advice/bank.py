"""Short clues for everyday English words, in `data/clues/`. They are model-written."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from importlib.resources import files
from string import ascii_lowercase
from typing import NamedTuple


class Banked(NamedTuple):
    word: str
    grade: int  # 1: among the first words that children learn; 2: known by nine; 3: harder
    part: str  # of speech, for the first clue: n, v, a, or x for any other or for an inflection
    clues: tuple[str, ...]  # the usual sense first


@cache
def _page(letter: str) -> dict[str, Banked]:
    text = (files(__package__) / "data" / "clues" / f"{letter}.tsv").read_text("utf-8")
    rows = (line.split("\t") for line in text.splitlines())
    return {
        word: Banked(word, int(grade), part, tuple(clues)) for word, grade, part, *clues in rows
    }


def look_up(word: str) -> Banked | None:
    return _page(word[0]).get(word) if word and word[0] in ascii_lowercase else None


def everything() -> Iterator[Banked]:
    for letter in ascii_lowercase:
        yield from _page(letter).values()


def best_clue(word: str, answers: Collection[str]) -> str:
    """The first that prints none of a puzzle's other answers, if one does not."""
    clues = _page(word[0])[word].clues
    return min(
        clues, key=lambda clue: any(w in answers for w in re.findall("[a-z]{4,}", clue.lower()))
    )
