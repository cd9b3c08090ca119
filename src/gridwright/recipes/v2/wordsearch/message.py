"""A word search whose leftover letters are its message, and nothing else."""

from collections.abc import Iterator
from dataclasses import replace

from gridwright.recipes.recipe import Hidden
from gridwright.recipes.v1.chance import Chance
from gridwright.recipes.v1.wordsearch import Hider
from gridwright.recipes.v1.wordsearch.board import Board
from gridwright.recipes.v1.wordsearch.placement import Outcome, pack, scatter
from gridwright.recipes.v1.wordsearch.sizing import LARGEST
from gridwright.recipes.v2.wordsearch.sizing import Sizer

LONGEST_RUN = 4  # letters of the message that may adjoin in a row
_SIZES = 14  # tried before the message is hidden among filler after all
_DEALS = 30  # ways to deal the message to the leftover squares of one grid


def with_only_the_message(hider: Hider, sizer: Sizer, least: int) -> Hidden | None:
    """The first grid, from the smallest up, in which the message can be scattered cleanly."""
    brief, chance = hider.brief, Chance(hider.brief.seed)
    # Words that shun each other leave least room over, and leave it in scraps.
    wordless = replace(brief, message="", crossing_percent=0)
    for _, (width, height) in zip(range(_SIZES), _sizes(sizer, least), strict=False):
        empty = sizer.board(width, height)
        attempts = [(scatter, n) for n in range(6)] + [(pack, 0)] * (len(brief.words) > 3)
        for place, number in attempts:
            board = (outcome := place(empty, replace(wordless, seed=brief.seed + number))).board
            for _ in range(0 if any(outcome.faults) else _DEALS):
                if (squares := dealt(board, len(brief.message), chance)) is None:
                    break
                flat = board.text()
                for index, letter in zip(squares, brief.message, strict=True):
                    flat[index] = letter
                if not brief.lookout.sightings(board, flat, squares):
                    spare = [divmod(i, board.stride) for i in board.leftovers() if i not in squares]
                    hidden = hider.finished(sizer, Outcome(board, 0, []), flat, [])
                    return replace(hidden, ornaments=spare)
    return None


def dealt(board: Board, count: int, chance: Chance) -> list[int] | None:
    """So many leftover squares, all over the grid and in short runs, if there are enough."""
    runs: list[list[int]] = []
    for index in board.leftovers():
        if runs and runs[-1][-1] == index - 1:
            runs[-1].append(index)
        else:
            runs.append([index])
    usable = []
    for run in runs:
        first = chance.below(len(run) % (LONGEST_RUN + 1) + 1)
        gaps = range(LONGEST_RUN - len(run) % (LONGEST_RUN + 1) + first, len(run), LONGEST_RUN + 1)
        usable += [i for n, i in enumerate(run) if len(run) <= LONGEST_RUN or n not in gaps]
    return sorted(chance.shuffled(usable)[:count]) if len(usable) >= count else None


def _sizes(sizer: Sizer, least: int) -> Iterator[tuple[int, int]]:
    """Those that could hold every letter, by area. A plain grid need not be square."""
    words = sizer.brief.words
    letters = sum(map(len, words)) * (100 if sizer.apart else 94) // 100 + len(sizer.brief.message)
    is_plain = sizer.shape == "square" and not sizer.picture
    longest = sizer.side_for(words[0]) or LARGEST + 1
    for width in range(max(least, longest), LARGEST + 1):
        lowest = max(least, (width + 1) // 2) if width == longest else max(least, width - 1)
        for height in range(lowest if is_plain else width, width + 1):
            if sizer.board(width, height).inside.bit_count() >= letters:
                yield width, height
