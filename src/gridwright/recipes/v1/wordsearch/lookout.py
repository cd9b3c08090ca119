"""Finding what must not be in a grid: an answer a second time, or a rude word."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gridwright.recipes.v1.wordsearch.board import EMPTY, Board, Text


class Sighting(NamedTuple):
    word: Text
    indices: range


class Lookout:
    def __init__(self, words: Iterable[Text]) -> None:
        # Each is sought forwards and backwards along four axes, which makes all eight directions.
        self._sought = {text: word for word in words for text in (word, word[::-1])}
        self._longest = max(map(len, self._sought), default=1)
        self._short = [text for text in self._sought if len(text) < 3]
        self._by_opening: dict[tuple[str, ...], list[Text]] = {}
        for text in self._sought:
            self._by_opening.setdefault(tuple(text[:3]), []).append(text)

    def sightings(
        self, board: Board, grid: Sequence[str], message: Sequence[int]
    ) -> list[Sighting]:
        """Each sought word that shows anywhere but inside one of the user's own words."""
        flat = "".join(grid)
        found = []
        for step in _axes(board):
            # The empty square after each row ends a line that would wrap round.
            strands = [flat[start::step] for start in range(step)]
            joined = EMPTY.join(strands)
            for text in self._suspects(joined):
                at = joined.find(text)
                while at >= 0:
                    start, offset = _strand_of(at, len(flat), step)
                    low = start + offset * step
                    indices = range(low, low + step * len(text), step)
                    if not _is_own(board, self._sought[text], indices, message):
                        found.append(Sighting(self._sought[text], indices))
                    at = joined.find(text, at + 1)
        return found

    def count_near(self, board: Board, grid: Sequence[str], index: int) -> int:
        """How many sought words show on the lines through a square."""
        lines = []
        for step in _axes(board):
            back = min(self._longest - 1, index // step)
            lines.append("".join(grid[index - back * step : index + self._longest * step : step]))
        joined = EMPTY.join(lines)
        return sum(joined.count(text) for text in self._suspects(joined))

    def _suspects(self, joined: str) -> list[Text]:
        openings = self._by_opening.keys() & zip(joined, joined[1:], joined[2:], strict=False)
        return self._short + [text for key in sorted(openings) for text in self._by_opening[key]]


def _axes(board: Board) -> tuple[int, ...]:
    return 1, board.stride - 1, board.stride, board.stride + 1


def _strand_of(at: int, squares: int, step: int) -> tuple[int, int]:
    """Which strand a position of the joined text lies in, and how far along it."""
    length, longer = divmod(squares, step)  # the first few strands have one square more
    if at < longer * (length + 2):
        return divmod(at, length + 2)
    start, offset = divmod(at - longer * (length + 2), length + 1)
    return longer + start, offset


def _is_own(board: Board, word: Text, indices: range, message: Sequence[int]) -> bool:
    squares = sum(1 << index for index in indices)
    if word in board.spots:
        if board.spots[word].squares == squares:
            return True
    elif indices.step == 1 and all(index in message for index in indices):
        return True  # the user's message is never censored, though it must not repeat an answer
    return any(spot.squares & squares == squares for spot in board.spots.values())
