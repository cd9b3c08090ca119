"""Words that would link a left-out answer into a crossword."""

from itertools import islice

from gridwright.advice.suggest import related_words
from gridwright.crossword.board import Board
from gridwright.geometry import Cells, Place
from gridwright.puzzle import Puzzle
from gridwright.wordlist.cells import spell
from gridwright.wordsearch.vocabulary import rude_words

_CANDIDATES = 1500


def linking_words(puzzle: Puzzle, most: int = 5) -> dict[str, list[str]]:
    """For each left-out answer, English words that cross the grid and that it can cross in turn."""
    if not puzzle.unplaced:
        return {}
    board = Board({e.cells: Place(e.row, e.col, e.direction) for e in puzzle.entries})
    answers = [e.answer for e in puzzle.entries] + [u.answer for u in puzzle.unplaced]
    rude = set(rude_words("en", puzzle.spelling))
    spelt = ((word, spell(word, puzzle.spelling).cells) for word in related_words(answers))
    candidates = [(word, cells) for word, cells in islice(spelt, _CANDIDATES) if cells not in rude]

    def links(bridge: Cells, stranded: Cells) -> bool:
        return not set(bridge).isdisjoint(stranded) and any(
            any(Board({**board.places, bridge: place}).fits(stranded))
            for place in islice(board.fits(bridge), 8)
        )

    offers = {}
    for word in puzzle.unplaced:
        stranded = spell(word.answer, puzzle.spelling).cells
        found = (name for name, cells in candidates if links(cells, stranded))
        offers[word.answer] = list(islice(found, most))
    return offers
