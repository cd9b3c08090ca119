"""Grids in which no square is shared, and a packer for those that recipe 1's gives up on."""

from dataclasses import dataclass

from gridwright.recipes.v1.wordsearch import sizing
from gridwright.recipes.v1.wordsearch.board import Bits, Board, Text
from gridwright.recipes.v1.wordsearch.placement import Outcome
from gridwright.recipes.v1.wordsearch.shapes import outline
from gridwright.recipes.v2.wordsearch.squeeze import squeezed


class Unshared(Board):
    """A board on which a word may use only free squares."""

    def starts(self, word: Text, direction: str) -> list[Bits]:
        step, fits = abs(self.strides[direction]), -1
        for index in range(len(word)):
            fits &= self.free >> index * step
        return [fits] if fits else []


@dataclass(frozen=True)
class Sizer(sizing.Sizer):
    apart: bool = False

    def board(self, width: int, height: int) -> Board:
        return (Unshared if self.apart else Board)(outline(self.shape, self.picture, width, height))

    def exactly(self, width: int, height: int) -> Outcome:
        outcome = super().exactly(width, height)
        if outcome.missing and not self.apart:
            return squeezed(outcome.board, self.brief) or outcome
        return outcome
