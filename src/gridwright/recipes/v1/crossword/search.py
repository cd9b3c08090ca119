"""The search for a tight layout: one wide beam, then tearing parts out and regrowing them.

It runs for a fixed amount of work and in whole numbers, so that it ends alike on every machine.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import isqrt

from gridwright.recipes.recipe import Progress
from gridwright.recipes.v1.chance import Chance
from gridwright.recipes.v1.crossword.beam import CROSSING, FORBIDDEN, Beam, Costs, Layout
from gridwright.recipes.v1.crossword.lines import Placement, Stock
from gridwright.recipes.v1.crossword.ruin import ruined

# Work as a percentage of normal's, and the width of the beam that regrows a torn-out part.
EFFORTS = {"quick": (21, 2), "normal": (100, 4), "best": (1500, 16)}
_AREA_WEIGHT = 75  # what 1% more area costs, as a percentage of what 1% more crossings gains
_SKEW_WEIGHT = 8  # percent of a square, for the cubed difference from the wanted proportions
HEAT = 300  # how much worse a regrown layout may be, at first, and still be carried on with
_TASTE = 72_000  # how much a seed cares which way each answer runs; it fades as lists grow
_LENGTH_CREDIT = 110  # for each letter, so that long answers go in while there is room
_CRAMPED_LENGTH_CREDIT = -150  # where not all can go in, short ones let more in
_COMMON_LETTERS_DEBIT = 7000  # times how common its letters are: an easy answer can wait


def work_for(count: int) -> int:
    """At normal effort. Long lists pack well on less work a word, so nobody waits long."""
    rising = max(30_000 + 5500 * count, 13_000 * count - 120_000)
    return min(11_000 * count, rising, 450_000 + 1200 * count)


class Search:
    def __init__(
        self, words: Sequence[str], seed: int, oblong: bool, limit: tuple[int, int]
    ) -> None:
        """`words` come longest first. The layout may be turned afterwards to suit the limit."""
        self.count, letters = len(words), sum(map(len, words))
        self.oblong, self.limit = oblong, sorted(limit)
        # The area to aim for: 1.3 crossings a word, and letters in about half the squares.
        natural = (letters - self.count * 13 // 10) * 100 // (44 + min(self.count, 50) // 5)
        natural = max(natural, len(words[0]) ** 2 * 9 // 10)
        self.area = min(natural, limit[0] * limit[1])
        self.side = 3 * isqrt(natural) + 2 * len(words[0]) + 4
        self.chance = Chance(seed)
        self.stock = Stock(words, self.side)
        for_length = _CRAMPED_LENGTH_CREDIT if natural * 9 > self.area * 10 else _LENGTH_CREDIT
        held = Counter("".join(words))
        self.credits = [
            for_length * len(word)
            - _COMMON_LETTERS_DEBIT
            * sum(held[letter] - word.count(letter) for letter in word)
            // letters
            // len(word)
            for word in words
        ]
        # Left alone, every seed would find the one best layout of a short list. So each but the
        # first has its own slight taste for which answers should run down.
        strength = 0 if seed == 1 else _TASTE // max(10, self.count) ** 2
        self.taste = [strength if n % 2 else -strength for n in range(self.count)]
        if strength:
            self.taste = self.chance.shuffled(self.taste)
        self.beam = Beam(self.stock, self.chance)

    def run(self, effort: str, progress: Progress | None) -> tuple[Placement, ...]:
        percent, narrow = EFFORTS[effort]
        budget = work_for(self.count) * percent // 100
        report = progress or (lambda done, total: None)
        # A step of one layout costs about this much work, so the first beam takes half or more.
        wide = max(1, budget // (self.count * (75 + isqrt(self.area))))
        firsts = self.chance.shuffled(range(max(1, self.count // 2)))[: 1 + wide // 3]
        middle = self.side // 2
        seeds = [
            Placement(word, self.chance.below(2), middle, middle - len(self.stock.words[word]) // 2)
            for word in firsts
        ]
        exact = self.costs(0, 100)

        def merit(layout: Layout) -> int:
            liking = sum([self.taste[word] for word, down, _, _ in layout.placements if down])
            worth = layout.crossings * CROSSING + liking - cost(layout)
            return len(layout.placements) * FORBIDDEN + worth

        def cost(layout: Layout) -> int:
            top, bottom, left, right = layout.box
            return exact(bottom - top)[right - left]

        def grown(layouts: list[Layout], width: int, costs: Costs) -> Layout:
            while layouts[0].waiting:
                is_last = len(layouts[0].placements) == self.count - 1
                if not (larger := self.beam.step(layouts, width, exact if is_last else costs)):
                    break
                layouts = larger
                report(min(self.beam.work, budget), budget)
            return max(layouts, key=merit)

        self.credit(self.credits)
        start = [self.beam.layout([placement]) for placement in seeds]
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
            rest = self.beam.layout(ruined(current, self.stock, self.chance))
            trial = grown([rest], narrow, regrowing(cost(current) * 98 // 100))
            heat = HEAT * max(0, budget - self.beam.work) // budget
            if merit(trial) >= merit(current) - self.chance.below(heat + 1):
                current = trial
                best = max(best, trial, key=merit)
        return best.placements

    def credit(self, credits: list[int]) -> None:
        self.beam.credits = credits, [sum(pair) for pair in zip(credits, self.taste, strict=True)]

    def price(self, area: int) -> int:
        return area * CROSSING * 13 * self.count * _AREA_WEIGHT // (1000 * self.area)

    def costs(self, allowance: int, percent: int) -> Costs:
        """What a box costs, when only a percentage is charged of the cost up to an allowance."""

        def of_box(one: int, other: int) -> int:
            short, long = min(one, other), max(one, other)
            if short > self.limit[0] or long > self.limit[1]:
                return FORBIDDEN
            skew = long - short * 3 // 2 if self.oblong else max(0, long - short - 1)
            full = self.price(short * long + abs(skew) ** 3 * _SKEW_WEIGHT // 100)
            return (max(full, allowance) * (100 - percent) + full * percent) // 100

        return cache(lambda one: [of_box(one, other) for other in range(self.side)])
