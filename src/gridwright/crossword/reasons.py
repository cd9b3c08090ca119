"""Why an answer is not in the finished grid, and what would let it in."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gridwright.crossword.board import Board
from gridwright.geometry import Cells, Place
from gridwright.puzzle import Reason

_BRIDGE_ROOM = 6  # free squares that a new word needs on one side of the letter it crosses


class Diagnosis(NamedTuple):
    reason: Reason
    shared: Sequence[str]  # letters that are both in the answer and in the grid
    group: Sequence[Cells]  # other left-out answers that it shares letters with
    remove: Cells | None  # an answer that it can take the place of
    size: tuple[int, int] | None  # a width and height that would hold it too
    anchors: Sequence[str]  # letters of the grid that a new word has room to cross


class Examiner:
    def __init__(
        self, places: Mapping[Cells, Place], left_out: Sequence[Cells], limit: tuple[int, int]
    ) -> None:
        self.board = Board(places)
        self.left_out = left_out
        self.limit = limit
        self._anchors = self._open_letters() if left_out else []
        self._lesser: dict[Cells, Board | None] = {}

    def diagnose(self, cells: Cells) -> Diagnosis:
        board = self.board
        shared = sorted(set(cells) & board.squares_of.keys())
        group = [c for c in self.left_out if c != cells and not set(c).isdisjoint(cells)]
        sizes = sorted((board.size_with(cells, place) for place in board.fits(cells)), key=sum)
        reason: Reason
        if len(cells) > max(self.limit):
            reason = "too-long"
        elif not shared:
            reason = "no-shared-letters"
        elif sizes:
            reason = "no-room"
        elif all(board.is_crossed(s) for cell in shared for s in board.squares_of[cell]):
            reason = "crossings-taken"
        else:
            reason = "would-touch"
        stuck = reason in ("crossings-taken", "would-touch")
        remove = next(self._replaceable(cells), None) if stuck else None
        return Diagnosis(reason, shared, group, remove, next(iter(sizes), None), self._anchors)

    def _replaceable(self, cells: Cells) -> Iterator[Cells]:
        for other in sorted(self.board.places, key=lambda word: (len(word), word)):
            if other not in self._lesser:
                rest = Board({c: place for c, place in self.board.places.items() if c != other})
                self._lesser[other] = rest if rest.is_sound() else None
            board = self._lesser[other]
            if board and any(board.fits(cells, self.limit)):
                yield other

    def _open_letters(self) -> list[str]:
        room = ("",) * _BRIDGE_ROOM
        letters = sorted(self.board.squares_of)
        both = [a for a in letters if any(self.board.fits((*room, a, *room)))]
        return both or [
            a
            for a in letters
            if any(self.board.fits((a, *room))) or any(self.board.fits((*room, a)))
        ]
