"""Filling the leftover squares so that the filler spells nothing, and gives nothing away."""

from collections import Counter
from collections.abc import Sequence

from gridwright.recipes.v1.chance import Chance
from gridwright.recipes.v1.wordsearch.board import EMPTY, Board, Text, nth_square
from gridwright.recipes.v1.wordsearch.lookout import Sighting
from gridwright.recipes.v1.wordsearch.placement import Brief, with_message

_ROUNDS = 60


def fill(
    board: Board, brief: Brief, alphabet: Text, decoys: bool
) -> tuple[list[str], list[Sighting]]:
    """The finished grid, and whatever no choice of filler could keep out of it.

    `alphabet` holds letters to use besides those of the list, each as often as it should come up.
    """
    chance = Chance(brief.seed)
    grid, message = with_message(board, brief.message)
    squares = board.leftovers()[len(message) :]
    if decoys:
        _plant_decoys(board, brief, grid, message, chance)
    own, bag = "".join(brief.words) + brief.message, bag_of(brief, alphabet)
    empty = chance.shuffled(index for index in squares if grid[index] == EMPTY)
    # Each letter of the list is dealt twice, rarest first: a lone Ñ would mark its word.
    counts = Counter(own)
    dealt = (sorted(counts, key=lambda letter: (counts[letter], letter)) * 2)[: len(empty) * 2 // 3]
    for position, index in enumerate(empty):
        grid[index] = dealt[position] if position < len(dealt) else chance.choice(bag)
    return grid, mend(board, brief, grid, message, set(squares), bag, chance)


def bag_of(brief: Brief, alphabet: Text) -> Text:
    """About three letters in four are drawn from the list, so the words look like the filler."""
    own = "".join(brief.words) + brief.message
    return own * (1 + 3 * len(alphabet) // len(own)) + alphabet * (1 + len(own) // (3 * 100))


def _plant_decoys(
    board: Board, brief: Brief, grid: list[str], message: Sequence[int], chance: Chance
) -> None:
    """Lay answers that lack their first or last letter. Mending breaks any that get completed."""
    spare = board.copy()
    spare.free &= ~sum(1 << index for index in message)
    for cut in range(4):
        for word in chance.shuffled(word for word in brief.words if len(word) > 2):
            decoy = (word[:-1], word[1:], word[:-2], word[2:])[cut]
            for direction in chance.shuffled(brief.directions):
                levels = spare.starts(decoy, direction) if len(decoy) > 1 else []
                if levels and decoy not in spare.spots:
                    low = nth_square(levels[0], chance.below(levels[0].bit_count()))
                    spare.put(decoy, spare.spot(decoy, direction, low))
    for index, letter in enumerate(spare.text()):
        if letter != EMPTY:
            grid[index] = letter


def mend(
    board: Board,
    brief: Brief,
    grid: list[str],
    message: Sequence[int],
    filler: set[int],
    bag: Text,
    chance: Chance,
) -> list[Sighting]:
    counts = Counter(bag)
    letters = sorted(counts)
    effort = 40 * len(grid) + 20_000  # bounds the work where no clean filler exists
    for attempt in range(_ROUNDS):
        sightings = brief.lookout.sightings(board, grid, message)
        choices = [[index for index in s.indices if index in filler] for s in sightings]
        if not any(choices) or effort <= 0:
            return sightings
        changed: set[int] = set()
        for indices in filter(None, choices):
            if changed.intersection(indices):
                continue
            # At first the commonest letter gives way, so that the rare ones stay in the filler.
            commonest = max(indices, key=lambda index: counts[grid[index]])
            index = chance.choice(indices) if attempt > 2 else commonest
            changed.add(index)
            grid[index] = EMPTY
            clean = brief.lookout.count_near(board, grid, index)
            tried: list[tuple[int, int, str]] = []
            for letter in [chance.choice(bag), *chance.shuffled(letters)[:40]]:
                grid[index] = letter
                tried.append((brief.lookout.count_near(board, grid, index), len(tried), letter))
                if tried[-1][0] == clean:
                    break
            effort -= len(tried)
            grid[index] = min(tried)[2]
    return brief.lookout.sightings(board, grid, message)
