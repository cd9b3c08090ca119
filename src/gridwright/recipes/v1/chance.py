"""The engines' own random numbers."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")

_MASK = (1 << 64) - 1


class Chance:
    """A 64-bit linear congruential generator with Knuth's MMIX constants."""

    def __init__(self, seed: int) -> None:
        # Mixed first, or neighbouring seeds would begin with related draws.
        state = (seed + 1) * 0x9E3779B97F4A7C15 & _MASK
        state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        self._state = state ^ state >> 27

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, the limit."""
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) & _MASK
        return (self._state >> 32) * limit >> 32

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
