"""How each line differs from the body of its list, and where it stands, as numbers to weigh."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import accumulate, pairwise
from math import log1p
from statistics import fmean, median

from gridwright.intake.model import Sketch
from gridwright.intake.roles.traits import ENOUGH, traits_of
from gridwright.intake.scoring import wordiness
from gridwright.letters.accents import unaccented

Evidence = dict[str, float]

_NOBODY = -1  # in place of a neighbour's figure, at either end of the list
_FAR = 8  # lines. Any further is as good as no further
# The traits that the lines of one role have in common.
_LOOKS = frozenset(
    [
        *("marked", "marked by a number", "marked by a letter", "indented", "a true heading"),
        *("parted", "parted otherwise", "in three parts", "3 words", "another script"),
        *("stressed", "a capital first", "in capitals", "a sign first", "a digit"),
        *("a colon last", "a stop last"),
    ]
)
_OF_THE_BODY = ("parted", "marked", "2 words", "5 words", "a capital first", "in capitals")
_OF_A_NEIGHBOUR = (
    *("parted", "marked", "a colon last", "a stop last", "a courtesy"),
    *("2 words", "a word about lists", "a digit anywhere"),
)
_SIZES: dict[str, Callable[[Sketch], float]] = {
    "letters": lambda line: len(line.plain),
    "letters in the head": lambda line: len(line.cells[0]),
    "words in the head": lambda line: wordiness(line.cells[0][:ENOUGH]),
    "words in the clue": lambda line: wordiness(line.clue[:ENOUGH]),
    "cells": lambda line: len(line.cells),
}


class Survey:
    """A whole list, measured once. The body is not known yet, so each line counts as a part of it
    by its `usualness`: the more, the more of its traits the other lines have."""

    def __init__(self, lines: Sequence[Sketch]) -> None:
        self.lines = lines
        self.traits = list(map(traits_of, lines))
        self.looks = [own & _LOOKS for own in self.traits]
        self.blocks = [block for block in _blocks(lines) for _ in block]
        self.usualness = [0.01 if line.level else 1.0 for line in lines]
        for _ in range(2):
            self._count_the_body()
            self.oddness = list(map(self._oddness, range(len(lines))))
            usual = median(self.oddness)
            self.usualness = [1 / (1 + max(0, each - usual)) ** 2 for each in self.oddness]
        self._count_the_body()
        self.above = [0, *accumulate(self.usualness)]
        self.alike = _groups(self.looks)
        self.alike_at_first = _groups([re.sub(r"\d+", "0", x.plain.split(" ")[0]) for x in lines])
        self.initials = [unaccented(line.plain[:1]).lower() for line in lines]
        self.sizes = {name: [log1p(size(x)) for x in lines] for name, size in _SIZES.items()}
        self.spreads = {name: _spread(sizes) for name, sizes in self.sizes.items()}
        self.of_the_whole = dict(self._whole())

    def evidence(self, n: int) -> Evidence:
        parts = self._differences, self._place, self._neighbours, self._kin
        return self.of_the_whole | {name: value for part in parts for name, value in part(n)}

    def _count_the_body(self) -> None:
        self.body = sum(self.usualness)
        self.having = defaultdict[str, float](float)
        for own, usualness in zip(self.traits, self.usualness, strict=True):
            for trait in own:
                self.having[trait] += usualness
        self.common = frozenset(x for x, count in self.having.items() if count > self.body / 2)

    def _contrast(self, n: int, trait: str) -> float:
        """From -1, if only this line lacks the trait, to 1, if only this line has it."""
        has, own = trait in self.traits[n], self.usualness[n]
        share = (self.having[trait] - has * own) / max(0.5, self.body - own)
        return 1.01 - share if has else -share

    def _oddness(self, n: int) -> float:
        return sum(self._contrast(n, trait) ** 4 for trait in sorted(self.traits[n] ^ self.common))

    def _whole(self) -> Iterator[tuple[str, float]]:
        count, looks, letters = len(self.lines), self.looks, self.sizes["letters"]
        for trait in _OF_THE_BODY:
            yield f"body: {trait}", self.having.get(trait, 0) / self.body
        yield "body: oddness", median(self.oddness)
        yield "body: blocks", len(set(self.blocks)) / count
        yield "body: in order", fmean(a <= b for a, b in pairwise(self.initials))
        # As when each clue has a line of its own.
        yield (
            "body: looks in turn",
            fmean(looks[n - 2] == looks[n] != looks[n - 1] for n in range(count)),
        )
        turns = ((-1) ** n * (1 if a > b else -1) for n, (a, b) in enumerate(pairwise(letters)))
        yield "body: lengths in turn", abs(sum(turns)) / count

    def _differences(self, n: int) -> Iterator[tuple[str, float]]:
        for trait in self.having:
            yield trait, self._contrast(n, trait)
        yield "oddness", self.oddness[n]
        yield "usualness", self.usualness[n]
        yield "looks it lacks", len(self.common & _LOOKS - self.looks[n])
        for name, sizes in self.sizes.items():
            middle, width = self.spreads[name]
            yield name, sizes[n]
            yield f"more {name}", sizes[n] - middle
            yield f"far more {name}", (sizes[n] - middle) / width

    def _place(self, n: int) -> Iterator[tuple[str, float]]:
        block, count = self.blocks[n], len(self.lines)
        yield "lines above", min(n, _FAR)
        yield "lines below", min(count - n - 1, _FAR)
        yield "body above", min(self.above[n], _FAR)
        yield "body below", min(self.body - self.above[n + 1], _FAR)
        yield "block: lines above", min(n - block.start, _FAR)
        yield "block: lines below", min(block.stop - n - 1, _FAR)
        yield "block: lines", min(len(block), _FAR)
        in_the_block = self.above[block.stop] - self.above[block.start]
        yield "block: share of the body", in_the_block / self.body
        others = (in_the_block - self.usualness[n]) / (len(block) - 1) if block[1:] else _NOBODY
        yield "block: usualness", others
        yield "block: lines in the next", min(len(self.blocks[block.stop % count]), _FAR)

    def _neighbours(self, n: int) -> Iterator[tuple[str, float]]:
        line, letters = self.lines[n], self.sizes["letters"]
        for name, m in (
            ("two above", n - 2),
            ("above", n - 1),
            ("below", n + 1),
            ("two below", n + 2),
        ):
            if not 0 <= m < len(self.lines):
                yield f"{name}: usualness", _NOBODY
                continue
            yield f"{name}: usualness", self.usualness[m]
            yield f"{name}: other looks", len(self.looks[n] ^ self.looks[m])
            yield f"{name}: shorter", letters[n] - letters[m]
            yield f"{name}: in its block", m in self.blocks[n]
            if abs(m - n) == 2:
                continue
            yield f"{name}: further in", self.lines[m].margin - line.margin
            yield f"{name}: out of order", (self.initials[m] > self.initials[n]) == (m < n)
            yield f"{name}: the next number", _number(self.lines[m]) - _number(line) == m - n
            for trait in _OF_A_NEIGHBOUR:
                yield f"{name}: {trait}", trait in self.traits[m]

    def _kin(self, n: int) -> Iterator[tuple[str, float]]:
        """Headings are like one another, are few, and never stand side by side."""
        count = len(self.lines)
        for name, kin in ("alike", self.alike[n]), ("alike at first", self.alike_at_first[n]):
            near = kin[:40]
            yield f"{name}: lines", min(len(kin), _FAR)
            yield f"{name}: share", (len(kin) - 1) / count
            yield f"{name}: nearest two", min([_FAR, *(b - a for a, b in pairwise(near))])
            yield f"{name}: the first", min(kin[0], _FAR)
            yield f"{name}: opening blocks", fmean(self.blocks[m].start == m for m in near)
        if self.blocks[n].start == n:
            openers = [block.start for block in dict.fromkeys(self.blocks[:ENOUGH]) if block[2:]]
            others = [m for m in openers if m != n] or [n]
            yield "openers: lines", min(len(openers), _FAR)
            yield "openers: usualness", fmean(self.usualness[m] for m in others)


def _blocks(lines: Sequence[Sketch]) -> list[range]:
    """In a list with a blank line after every row, only a wider gap parts two blocks."""
    steps = [max(0, low.number - high.number - high.height) for high, low in pairwise(lines)]
    usual = sorted(steps)[len(steps) // 4]
    starts = [n for n, step in enumerate(steps, 1) if step > usual]
    return [range(start, end) for start, end in pairwise([0, *starts, len(lines)])]


def _groups(keys: Sequence[Hashable]) -> list[list[int]]:
    """For each key, the positions of all that are equal to it."""
    positions = defaultdict[Hashable, list[int]](list)
    for n, key in enumerate(keys):
        positions[key].append(n)
    return [positions[key] for key in keys]


def _spread(sizes: Sequence[float]) -> tuple[float, float]:
    middle = median(sizes)
    return middle, 0.15 + median(abs(size - middle) for size in sizes)


def _number(line: Sketch) -> int:
    digits = line.marker.strip("(.)")
    return int(digits) if digits.isdecimal() else -_FAR
