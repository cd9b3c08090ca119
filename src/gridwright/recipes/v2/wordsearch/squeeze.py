"""Getting the last few words into a grid that is nearly full.

A waiting word is forced in where it turns out the fewest others, and those are put back where they
share most. The step is kept if the words then take no more squares, counting any that still wait.
"""

from gridwright.recipes.v1.chance import Chance
from gridwright.recipes.v1.wordsearch.board import Bits, Board, Spot, Text, nth_square
from gridwright.recipes.v1.wordsearch.placement import Brief, Outcome, with_message

_STEPS = 300  # for each word
_MOST_STEPS = 30_000
_HOPELESS = 9  # percent of the letters. With more than this missing, no search would do
_HEAT = 3  # squares by which a step may, at first, make the packing worse
_FORCED = 30  # percent of steps that force a waiting word in. The rest move one that is in


def squeezed(start: Board, brief: Brief) -> Outcome | None:
    """A grid with every word and no fault, if one can be found from this start."""
    board, chance = start, Chance(brief.seed)
    waiting = [word for word in brief.words if word not in board.spots]
    if 100 * sum(map(len, waiting)) > _HOPELESS * sum(map(len, brief.words)) + 500:
        return None
    steps = min(_MOST_STEPS, _STEPS * len(brief.words))
    at_first = _weight(waiting)
    for step in range(steps):
        if step == steps // 3 and _weight(waiting) > max(30, at_first // 2):
            break  # it will not get there
        trial, out = board.copy(), list(waiting)
        if waiting and chance.below(100) < _FORCED:
            word = out.pop(chance.below(len(out)))
        else:
            word = chance.choice(_to_move(board, brief, bool(waiting)))
            trial.lift([word])
        if (spot := _least_blocked(trial, word, brief, chance)) is None:
            return None
        ousted = _in_the_way(trial, word, spot)
        trial.lift(ousted)
        trial.put(word, spot)
        tried = sorted(ousted + chance.shuffled(out)[:3], key=lambda w: -len(w) - chance.below(3))
        for other in tried:
            _put_where_it_shares_most(trial, other, brief, chance)
        left = [other for other in out + ousted if other not in trial.spots]
        loss = _weight(left) - _weight(waiting) + board.free.bit_count() - trial.free.bit_count()
        if not waiting or loss <= chance.below(
            chance.below(_HEAT * (steps - step) // steps + 2) + 1
        ):
            board, waiting = trial, left
            if not waiting and board.free.bit_count() >= len(brief.message):
                if not brief.lookout.sightings(board, *with_message(board, brief.message)):
                    return Outcome(board, 0, [])
    return None


def _weight(words: list[Text]) -> int:
    """A long word counts for more than its letters, so that it is the short ones that wait."""
    return sum([len(word) + len(word) ** 2 // 16 for word in words])


def _to_move(board: Board, brief: Brief, any_will_do: bool) -> list[Text]:
    """Once all are in, the words that spell something unwanted."""
    if not any_will_do:
        for sighting in brief.lookout.sightings(board, *with_message(board, brief.message)):
            squares = sum(1 << index for index in sighting.indices)
            if involved := [word for word, spot in board.spots.items() if spot.squares & squares]:
                return involved
    return list(board.spots)


def _put_where_it_shares_most(board: Board, word: Text, brief: Brief, chance: Chance) -> None:
    options = [(way, levels) for way in brief.directions if (levels := board.starts(word, way))]
    if options:
        most = max(len(levels) for _, levels in options)
        way, levels = chance.choice([option for option in options if len(option[1]) == most])
        board.put(word, board.spot(word, way, _any_of(levels[-1], chance)))


def _any_of(squares: Bits, chance: Chance) -> int:
    return nth_square(squares, chance.below(squares.bit_count()))


def _least_blocked(board: Board, word: Text, brief: Brief, chance: Chance) -> Spot | None:
    """A place with the fewest letters in the way, but at least one if may be."""
    options = []
    for way in chance.shuffled(brief.directions)[:4] + list(brief.directions):
        step = abs(board.strides[way])
        crossable = ~board.along[step]
        at_most, inside, shares, twice = [-1] * 4, -1, 0, 0
        for index, letter in enumerate(word if board.strides[way] > 0 else word[::-1]):
            same = (board.letters.get(letter, 0) & crossable) >> index * step
            good = board.free >> index * step | same
            inside &= board.inside >> index * step
            twice |= shares & same
            shares |= same
            at_most = [at_most[0] & good, *(at_most[n] & good | at_most[n - 1] for n in (1, 2, 3))]
        tiers = (
            at_most[1] & twice,
            at_most[2] & twice | at_most[1] & shares,
            at_most[2],
            at_most[3],
            -1,
        )
        options += [
            (rank, way, starts & inside) for rank, starts in enumerate(tiers) if starts & inside
        ][:1]
        if len(options) >= 2:
            break
    if not options:
        return None
    _, way, starts = min(options, key=lambda option: option[0])
    return board.spot(word, way, _any_of(starts, chance))


def _in_the_way(board: Board, word: Text, spot: Spot) -> list[Text]:
    pairs = zip(word, board.indices(word, spot), strict=True)
    clashes = sum([1 << at for letter, at in pairs if not board.letters.get(letter, 0) >> at & 1])
    step = abs(board.strides[spot.direction])
    return [
        other
        for other, theirs in board.spots.items()
        if theirs.squares & spot.squares
        and (theirs.squares & clashes or abs(board.strides[theirs.direction]) == step)
    ]
