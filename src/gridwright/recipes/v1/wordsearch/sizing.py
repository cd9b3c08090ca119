"""Choosing the size of a word search."""

from dataclasses import dataclass
from math import isqrt

from gridwright.recipes.v1.wordsearch.board import Board, Text
from gridwright.recipes.v1.wordsearch.placement import Brief, Outcome, pack, scatter
from gridwright.recipes.v1.wordsearch.shapes import Picture, outline

LARGEST = 100  # squares a side
_LEAST_ROOMY_SIDE = 8


@dataclass(frozen=True)
class Sizer:
    brief: Brief
    shape: str
    picture: Picture

    def board(self, width: int, height: int) -> Board:
        return Board(outline(self.shape, self.picture, width, height))

    def exactly(self, width: int, height: int) -> Outcome:
        """The same outcome wherever it is asked for, so a size that we advise is sure to work."""
        board = self.board(width, height)
        scattered = scatter(board, self.brief)
        if not any(scattered.faults):
            return scattered
        return min(scattered, pack(board, self.brief), key=lambda outcome: outcome.faults)

    def roomy(self, least: int) -> Outcome:
        """A square with room to hide every word, and with the longest at most 80% of its side."""
        # Words take half of a small grid, and up to 70% of a big one, which must still fit a page.
        percent = min(70, 48 + self._letters // 30)
        longest = -(-len(self.brief.words[0]) * 5 // 4)
        side = self._side_holding(
            self._letters * 100 // percent, max(least, longest, _LEAST_ROOMY_SIDE)
        )
        retries = 3  # a bigger grid cures most sightings, but not an answer inside the message
        while side < LARGEST:
            outcome = scatter(self.board(side, side), self.brief)
            retries -= not outcome.missing
            if not outcome.missing and (not outcome.sightings or not retries):
                return outcome
            side += 1
        return self.exactly(LARGEST, LARGEST)

    def smallest(self, least: int) -> Outcome:
        """The smallest square that we can get every word into."""
        least = max(least, len(self.brief.words[0]))
        side = self._side_holding(self._letters, least)
        outcome = self.exactly(side, side)
        if any(outcome.faults):
            roomy = self.roomy(least)
            for larger in range(side + 1, roomy.board.width + 1):
                outcome = self.exactly(larger, larger)
                if outcome.faults <= (0, len(roomy.sightings)):
                    return outcome
            return roomy
        while side > least and not any((tighter := self.exactly(side - 1, side - 1)).faults):
            side, outcome = side - 1, tighter
        return outcome

    def side_for(self, word: Text) -> int | None:
        """The side of the least square of this shape that has a line as long as the word."""
        for side in range(len(word), LARGEST + 1):
            board = self.board(side, side)
            if any(board.starts(word, direction) for direction in self.brief.directions):
                return side
        return None

    @property
    def _letters(self) -> int:
        return sum(map(len, self.brief.words)) + len(self.brief.message)

    def _side_holding(self, squares: int, least: int) -> int:
        side = max(least, isqrt(squares - 1) + 1)
        while side < LARGEST and self.board(side, side).inside.bit_count() < squares:
            side += 1
        return min(side, LARGEST)
