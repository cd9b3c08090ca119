"""Two chosen answers, crossed in the middle of the grid."""

from collections.abc import Sequence

from gridwright.geometry import Place
from gridwright.recipes.v2.crossword.board import Board, within
from gridwright.recipes.v2.crossword.group import Plan, joined

_TRIES = 4  # layouts to choose from
_OFF_CENTRE = 6  # percent of tightness that is worth giving up to be half a square nearer


def round_pair(plan: Plan, pair: Sequence[int]) -> Board:
    """The grid grown round the pair. If they cannot cross, it is grown as any other."""
    everyone = range(len(plan.answers))
    starts = _crossings(plan, *pair) if len(pair) == 2 else []
    if not starts:
        return joined(plan, everyone)
    boards = [
        joined(plan._replace(seed=plan.seed * _TRIES + n, centred=True), everyone, start)
        for n, start in enumerate((starts * _TRIES)[:_TRIES])
    ]

    def merit(board: Board) -> tuple[int, int, int]:
        top, bottom, left, right = board.box
        width, height = board.size
        off = abs(top + bottom - 1), abs(left + right - 1)  # in half squares: the pair meets at 0
        tightness = 1000 * board.crossings * len(board.letters) // (width * height)
        return len(board.places), -max(2, *off), tightness * (100 - _OFF_CENTRE * sum(off))

    return max(boards, key=merit)


def _crossings(plan: Plan, one: int, other: int) -> list[dict[int, Place]]:
    """Each way to cross the two at (0, 0), those nearest to both their middles first."""
    across, down = plan.answers[one], plan.answers[other]
    ways = [(i, j) for i, a in enumerate(across) for j, b in enumerate(down) if a == b]
    ways.sort(key=lambda at: abs(2 * at[0] + 1 - len(across)) + abs(2 * at[1] + 1 - len(down)))
    starts = [{one: Place(0, -i, "across"), other: Place(-j, 0, "down")} for i, j in ways]
    turned = [{one: Place(-i, 0, "down"), other: Place(0, -j, "across")} for i, j in ways]
    return starts if within((len(across), len(down)), plan.limit) else turned
