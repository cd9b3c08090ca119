"""Tearing part of a layout out, so that it can be grown again."""

from collections.abc import Sequence
from itertools import pairwise

from gridwright.recipes.v1.chance import Chance
from gridwright.recipes.v1.crossword.beam import Layout
from gridwright.recipes.v1.crossword.lines import Placement, Stock

_MOST_TORN = 11
_MOST_LEAVES = (
    7  # answers with one crossing, torn from anywhere, to give the gap more to choose from
)


def ruined(layout: Layout, stock: Stock, chance: Chance) -> list[Placement]:
    """What is left: still one group, with no two answers touching."""
    placements = layout.placements
    crossings = _crossings(placements, stock)
    order = _nearest_first(layout, stock, chance)
    count = 2 + chance.below(min(_MOST_TORN, len(placements) * 2 // 3))
    torn, kept = order[:count], set(order[count:])
    for index in torn:  # which grows as we go
        # Two answers that crossed a torn one in neighbouring squares would now touch.
        for (here, one), (there, other) in pairwise(crossings[index]):
            if there - here == 1 and one in kept and other in kept:
                weaker = min(one, other, key=lambda word: len(crossings[word]))
                kept.remove(weaker)
                torn.append(weaker)
    leaves = [i for i in order if i in kept and sum(j in kept for _, j in crossings[i]) == 1]
    kept.difference_update(chance.shuffled(leaves)[: chance.below(_MOST_LEAVES + 1)])
    largest = order[-1:]
    for index in order:
        if index in kept:
            kept.remove(index)
            group = [index]
            for member in group:
                joined = [other for _, other in crossings[member] if other in kept]
                kept.difference_update(joined)
                group += joined
            largest = max(largest, group, key=len)
    return [placements[index] for index in largest]


def _crossings(placements: Sequence[Placement], stock: Stock) -> list[list[tuple[int, int]]]:
    """For each placement, in order along it: where it is crossed, and by which."""
    crossings: list[list[tuple[int, int]]] = [[] for _ in placements]
    holder: dict[tuple[int, int], int] = {}
    for index, (word, down, line, start) in enumerate(placements):
        for square in range(start, start + len(stock.words[word])):
            other = holder.setdefault((square, line) if down else (line, square), index)
            if other != index:
                crossings[index].append((square, other))
                crossings[other].append((line, index))
    return [sorted(found) for found in crossings]


def _nearest_first(layout: Layout, stock: Stock, chance: Chance) -> list[int]:
    """The placements by distance from an edge, which may shrink the grid, or from a square."""
    spans = [(line, line + 1, s, s + len(stock.words[w])) for w, _, line, s in layout.placements]
    boxes = [s[2:] + s[:2] if p.down else s for s, p in zip(spans, layout.placements, strict=True)]
    if chance.below(2):
        edge = chance.below(4)
        distances = [4 * abs(box[edge] - layout.box[edge]) + chance.below(4) for box in boxes]
    else:
        top, bottom, left, right = layout.box
        row, col = top + chance.below(bottom - top), left + chance.below(right - left)
        distances = [
            4 * (max(top - row, row + 1 - bottom, 0) + max(left - col, col + 1 - right, 0))
            + chance.below(12)
            for top, bottom, left, right in boxes
        ]
    return sorted(range(len(boxes)), key=distances.__getitem__)
