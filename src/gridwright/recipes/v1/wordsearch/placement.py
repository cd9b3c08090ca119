"""Placing the words: scattered where there is room, packed where there is not.

Either way, words that are left over or that spell something unwanted are mended by tearing a few
out and putting them back.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from gridwright.recipes.v1.chance import Chance
from gridwright.recipes.v1.wordsearch.board import Bits, Board, Spot, Text, nth_square
from gridwright.recipes.v1.wordsearch.lookout import Lookout, Sighting

Barred: TypeAlias = dict[tuple[Text, str], Bits]  # starts at which a word has caused a sighting

_TRIES_FOR_SPACE = 3  # starts compared for elbow room; more would drive words to the rim
_SCATTER_STEPS = 40
_PACK_STEPS = 5000
_MOST_TORN = 5
_SLACK = 6  # letters by which a step may, now and then, make a packing worse


@dataclass(frozen=True)
class Brief:
    """What is to be hidden, and how."""

    words: Sequence[Text]  # longest first
    message: Text
    directions: Sequence[str]
    crossing_percent: int  # how often a scattered word crosses another when it can
    lookout: Lookout
    seed: int


class Outcome(NamedTuple):
    board: Board
    missing: int  # letters, of words and of the message, that found no square
    sightings: list[Sighting]

    @property
    def faults(self) -> tuple[int, int]:
        return self.missing, len(self.sightings)


def with_message(board: Board, message: Text) -> tuple[list[str], list[int]]:
    """The board's text with the message in its first leftover squares, and those squares."""
    grid = board.text()
    squares = board.leftovers()[: len(message)] if message else []
    for index, letter in zip(squares, message, strict=False):
        grid[index] = letter
    return grid, squares


def scatter(board: Board, brief: Brief) -> Outcome:
    """Spread the words over the grid, each direction taking its turn."""
    chance = Chance(brief.seed)

    def choose(board: Board, word: Text, barred: Barred) -> Spot | None:
        used = Counter([spot.direction for spot in board.spots.values()])
        for direction in sorted(chance.shuffled(brief.directions), key=used.__getitem__):
            if levels := _open_starts(board, word, direction, barred):
                crosses = len(levels) > 1 and chance.below(100) < brief.crossing_percent
                starts = levels[1] if crosses else levels[0]
                filled = board.inside ^ board.free
                spots = [
                    board.spot(word, direction, _any_of(starts, chance))
                    for _ in range(_TRIES_FOR_SPACE)
                ]
                return min(spots, key=lambda s: (board.around(s.squares) & filled).bit_count())
        return None

    return _settle(board, brief, choose, chance, _SCATTER_STEPS)


def pack(board: Board, brief: Brief) -> Outcome:
    """Fit the words into as few squares as may be, by crossing as many letters as possible."""
    chance = Chance(brief.seed)

    def choose(board: Board, word: Text, barred: Barred) -> Spot | None:
        options = [(d, _open_starts(board, word, d, barred)) for d in brief.directions]
        most = max(len(levels) for _, levels in options)
        if not most:
            return None
        best = [(direction, levels[-1]) for direction, levels in options if len(levels) == most]
        spots = []
        for _ in range(_TRIES_FOR_SPACE):
            direction, starts = chance.choice(best)
            spots.append(board.spot(word, direction, _any_of(starts, chance)))
        return min(spots, key=lambda s: (board.around(s.squares) & board.free).bit_count())

    return _settle(board, brief, choose, chance, _PACK_STEPS)


def _any_of(squares: Bits, chance: Chance) -> int:
    return nth_square(squares, chance.below(squares.bit_count()))


def _open_starts(board: Board, word: Text, direction: str, barred: Barred) -> list[Bits]:
    levels = board.starts(word, direction)
    if bar := barred.get((word, direction)):
        return [starts & ~bar for starts in levels if starts & ~bar]
    return levels


def _settle(
    board: Board,
    brief: Brief,
    choose: Callable[[Board, Text, Barred], Spot | None],
    chance: Chance,
    steps: int,
) -> Outcome:
    barred: Barred = {}
    words = [word for word in brief.words if any(board.starts(word, d) for d in brief.directions)]
    beyond = sum(map(len, brief.words)) - sum(map(len, words))  # too long for this grid

    def refill(board: Board, waiting: Sequence[Text]) -> int:
        for word in waiting:
            if spot := choose(board, word, barred):
                board.put(word, spot)
        unplaced = sum(len(word) for word in words if word not in board.spots)
        return unplaced + max(0, len(brief.message) - board.free.bit_count())

    def judged(board: Board, missing: int) -> Outcome:
        sightings = brief.lookout.sightings(board, *with_message(board, brief.message))
        return Outcome(board, missing + beyond, sightings)

    board = board.copy()
    missing = refill(board, words)
    fullest, least = board, missing
    best = None
    # A grid that is far too small is not worth the whole search.
    for _ in range(steps if 8 * missing <= sum(map(len, words)) + 200 else steps // 25):
        if not board.spots:
            break
        if missing:
            torn = _neighbours(board, chance)
        else:
            outcome = judged(board, 0)
            best = min(best or outcome, outcome, key=lambda found: found.faults)
            if not outcome.sightings:
                break
            torn = _culprits(outcome, barred, chance)
        trial = board.copy()
        trial.lift(torn)
        left = chance.shuffled(word for word in words if word not in board.spots)[:_MOST_TORN]
        now = refill(trial, sorted(left + torn, key=lambda word: -len(word) - chance.below(4)))
        # Squares set free count too: they are where the next word will go.
        loss = now - missing - (trial.free.bit_count() - board.free.bit_count())
        if not missing or loss <= (chance.below(_SLACK) if chance.below(8) == 0 else 0):
            board, missing = trial, now
            if missing < least:
                fullest, least = board, missing
    return best or _cleared(judged(fullest, least), brief, chance)


def _neighbours(board: Board, chance: Chance) -> list[Text]:
    """A few words that lie near one square."""
    area = board.around(1 << _any_of(board.free or board.inside, chance))
    if chance.below(2):
        area = board.around(area)
    near = [word for word, spot in board.spots.items() if spot.squares & area]
    return chance.shuffled(near or board.spots)[: 2 + chance.below(_MOST_TORN - 1)]


def _culprits(outcome: Outcome, barred: Barred, chance: Chance) -> list[Text]:
    """One word from each sighting, which is barred from going back to where it was."""
    spots, torn = outcome.board.spots, []
    for sighting in outcome.sightings:
        squares = sum(1 << index for index in sighting.indices)
        involved = [word for word, spot in spots.items() if spot.squares & squares]
        if not any(word in torn for word in involved):
            word = chance.choice(involved or list(spots))
            key = word, spots[word].direction
            barred[key] = barred.get(key, 0) | 1 << spots[word].low
            torn.append(word)
    return list(dict.fromkeys(torn))


def _cleared(outcome: Outcome, brief: Brief, chance: Chance) -> Outcome:
    """A grid that cannot hold every word anyway gives up those that spell something unwanted."""
    board = outcome.board.copy()
    while outcome.missing and outcome.sightings and not brief.message:
        torn = _culprits(outcome, {}, chance)
        board.lift(torn)
        sightings = brief.lookout.sightings(board, board.text(), ())
        outcome = Outcome(board, outcome.missing + sum(map(len, torn)), sightings)
    return outcome
