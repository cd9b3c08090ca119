"""Recipe 1's search, with answers that stay put, a bound on work, and its runners-up kept."""

from collections.abc import Sequence
from functools import cache
from math import isqrt

from gridwright.recipes.recipe import Progress
from gridwright.recipes.v1.crossword import search
from gridwright.recipes.v1.crossword.beam import CROSSING, FORBIDDEN, Costs, Layout
from gridwright.recipes.v1.crossword.lines import Placement
from gridwright.recipes.v1.crossword.ruin import ruined
from gridwright.recipes.v1.crossword.search import EFFORTS, HEAT, work_for

_USUAL_LENGTH = 12  # letters. Work on longer answers counts for more
_WHIM = 300  # how much a seed may care which answers go in first
_LAST_WIDTH = 12  # of the beam's last step, when runners-up are wanted


class Search(search.Search):
    def __init__(
        self, words: Sequence[str], seed: int, oblong: bool, limit: tuple[int, int]
    ) -> None:
        super().__init__(words, seed, oblong, limit)
        self.taste = [0] * self.count  # of no use: it only told a layout from its mirror image
        if seed != 1:  # or the first, wide beam would lead most seeds to one layout
            self.credits = [credit + self.chance.below(_WHIM) for credit in self.credits]
        self.middle: tuple[int, int] | None = None  # a square to keep in the middle of the grid
        self._exact = self.costs(0, 100)

    def best(
        self,
        effort: str,
        progress: Progress | None,
        fixed: Sequence[Placement] = (),
        seen: list[Layout] | None = None,
    ) -> tuple[Placement, ...]:
        """`fixed` answers stay where they are, and the rest are laid round them.

        Every finished layout that the search meets is added to `seen`.
        """
        percent, narrow = EFFORTS[effort]
        letters = sum(map(len, self.stock.words))
        budget = work_for(self.count) * percent // 100
        budget = budget * _USUAL_LENGTH**2 // max(_USUAL_LENGTH, letters // self.count) ** 2
        wide = max(1, budget // (self.count * (75 + isqrt(self.area))))
        loose = bool(fixed)

        def grown(layouts: list[Layout], width: int, costs: Costs) -> Layout:
            while layouts[0].waiting:
                is_last = len(layouts[0].placements) == self.count - 1
                breadth = max(width, _LAST_WIDTH) if is_last and seen is not None else width
                if not (
                    larger := self.beam.step(layouts, breadth, self._exact if is_last else costs)
                ):
                    break
                layouts = larger
                if progress:
                    progress(min(self.beam.work, budget), budget)
            if seen is not None:
                seen.extend(layouts)
            return max(layouts, key=lambda layout: self._merit(layout, loose))

        starts = [fixed] if fixed else [[first] for first in self._firsts(1 + wide // 3)]
        self.credit(self.credits)
        start = [self._framed(self.beam.layout(placements)) for placements in starts]
        best = current = grown(start, wide, self.costs(self.price(self.area), 0))
        regrowing = cache(lambda allowance: self.costs(allowance, 35))
        # While answers are left out, the search goes on for longer: they matter most.
        while self.beam.work < (4 * budget if best.waiting and effort == "quick" else budget):
            self.credit(
                [
                    credit + self.chance.below(150) + (CROSSING if hooks & current.waiting else 0)
                    for credit, hooks in zip(self.credits, self.stock.hooks_of, strict=True)
                ]
            )
            self.beam.work += 2 * self.count
            kept = ruined(current, self.stock, self.chance)
            rest = self.beam.layout(self._with_fixed(kept, fixed) if fixed else kept)
            trial = grown([self._framed(rest)], narrow, regrowing(self._cost(current) * 98 // 100))
            heat = HEAT * max(0, budget - self.beam.work) // budget
            merit = self._merit(trial, loose)
            if merit >= self._merit(current, loose) - self.chance.below(heat + 1):
                current = trial
                best = trial if merit > self._merit(best, loose) else best
        return best.placements

    def _firsts(self, most: int) -> list[Placement]:
        words, middle = self.stock.words, self.side // 2
        return [
            Placement(word, self.chance.below(2), middle, middle - len(words[word]) // 2)
            for word in self.chance.shuffled(range(max(1, self.count // 2)))[:most]
        ]

    def _framed(self, layout: Layout) -> Layout:
        """With its box widened to reach as far on each side of the middle, if there is one."""
        if self.middle is None:
            return layout
        (row, col), (top, bottom, left, right) = self.middle, layout.box
        up, back = max(row - top, bottom - row - 1), max(col - left, right - col - 1)
        up, back = (min(n, at - 1, self.side - at - 2) for n, at in ((up, row), (back, col)))
        rows = min(top, row - up), max(bottom, row + up + 1)
        return layout._replace(box=(*rows, min(left, col - back), max(right, col + back + 1)))

    def _cost(self, layout: Layout) -> int:
        top, bottom, left, right = self._framed(layout).box
        return self._exact(bottom - top)[right - left]

    def _merit(self, layout: Layout, loose: bool) -> int:
        """`loose` says that fixed answers may not all have been joined up."""
        joined = len(layout.placements) - (self._groups(layout) / 2 if loose else 0)
        return int(joined * FORBIDDEN) + layout.crossings * CROSSING - self._cost(layout)

    def _groups(self, layout: Layout) -> int:
        groups: list[set[tuple[int, int]]] = []
        for placement in layout.placements:
            own = set(self.squares(placement))
            joined = [group for group in groups if not own.isdisjoint(group)]
            groups = [group for group in groups if own.isdisjoint(group)] + [own.union(*joined)]
        return len(groups)

    def squares(self, placement: Placement) -> list[tuple[int, int]]:
        word, down, line, start = placement
        along = range(start, start + len(self.stock.words[word]))
        return [(at, line) if down else (line, at) for at in along]

    def _with_fixed(self, kept: Sequence[Placement], fixed: Sequence[Placement]) -> list[Placement]:
        """The fixed answers, and those kept unless they would now lie against one or be adrift."""
        free = [placement for placement in kept if placement not in fixed]
        owners: dict[tuple[int, int], set[int]] = {}
        for placement in (*fixed, *free):
            for square in self.squares(placement):
                owners.setdefault(square, set()).add(placement.word)
        touches = any(
            own.isdisjoint(owners.get(near, own))
            for (row, col), own in owners.items()
            for near in ((row + 1, col), (row, col + 1))
        )
        is_adrift = len(free) == len(kept)
        return list(fixed) if touches or is_adrift else [*fixed, *free]
