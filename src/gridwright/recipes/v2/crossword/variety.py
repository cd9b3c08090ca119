"""Making each seed give a layout of its own.

A short list has few tight layouts, and every seed would find the same one. So a run of seeds shares
one long search, and each takes the next best layout that is unlike those before it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from gridwright.recipes.v1.crossword.beam import Layout
from gridwright.recipes.v1.crossword.lines import Placement
from gridwright.recipes.v2.crossword.search import Search

Crossings: TypeAlias = frozenset[tuple[tuple[int, int], ...]]  # the same for a mirror image

SHORT = 30  # answers. Seeds of a longer list differ without any help
_RUN = 100  # seeds that share a search
_SEARCHED = 100  # answers, over all the ordinary searches that make up a shared one
_MOST_SEARCHES = 8
_UNLIKE = 3, 1  # crossings by which a layout should differ from each before it; failing that


def runner_up(
    words: Sequence[str], seed: int, effort: str, oblong: bool, limit: tuple[int, int]
) -> tuple[Placement, ...]:
    run, rank = divmod(seed - 1, _RUN)
    ranked = _ranked(tuple(words), run, "quick" if effort == "quick" else "normal", oblong, limit)
    return ranked[rank % len(ranked)]


@lru_cache(maxsize=8)  # so that a class set, or one layout after another, costs one search
def _ranked(
    words: tuple[str, ...], run: int, effort: str, oblong: bool, limit: tuple[int, int]
) -> list[tuple[Placement, ...]]:
    first = Search(words, 1, oblong, limit)
    seen = [first.beam.layout(first.best(effort, None))]  # seed 1's
    chosen = {_crossings(first, seen[0]): seen[0].placements}
    for number in range(min(_MOST_SEARCHES, _SEARCHED // len(words))):
        Search(words, 2 + (run + 1) * _MOST_SEARCHES + number, oblong, limit).best(
            effort, None, seen=seen
        )
    most = max(len(layout.placements) for layout in seen)  # no variety is worth a word
    letters = sum(map(len, words))

    def tightness(layout: Layout) -> int:
        top, bottom, left, right = layout.box
        short, long = sorted((bottom - top, right - left))
        skew = abs(long - short * 3 // 2) if oblong else max(0, long - short - 3)
        return 10**6 * layout.crossings * (letters - layout.crossings) // (short * long + skew**2)

    whole = sorted((x for x in seen if len(x.placements) == most), key=tightness, reverse=True)
    candidates = {_crossings(first, layout): layout.placements for layout in whole[: 15 * _RUN]}
    for unlike in _UNLIKE:
        for crossings, placements in candidates.items():
            if len(chosen) < _RUN and all(len(crossings ^ x) >= 2 * unlike - 1 for x in chosen):
                chosen[crossings] = placements
    return [placements for placements in chosen.values() if len(placements) == most]


def _crossings(search: Search, layout: Layout) -> Crossings:
    letters: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for placement in sorted(layout.placements):
        for index, square in enumerate(search.squares(placement)):
            letters.setdefault(square, []).append((placement.word, index))
    return frozenset(tuple(pair) for pair in letters.values() if len(pair) > 1)
