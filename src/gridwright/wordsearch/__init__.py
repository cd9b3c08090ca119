"""The word search engine, version 1. Layout codes depend on every choice that it makes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gridwright.geometry import Cells, Place, Square
from gridwright.options import WordsearchOptions, sides
from gridwright.wordsearch.board import EMPTY, Text
from gridwright.wordsearch.filler import fill
from gridwright.wordsearch.lookout import Lookout
from gridwright.wordsearch.placement import Brief, Outcome
from gridwright.wordsearch.sizing import Sizer

# Each difficulty's directions, and how often in a hundred a word seeks to cross another.
DIFFICULTIES = {
    "easy": (("E", "S"), 5),
    "medium": (("E", "SE", "S", "NE"), 40),
    "hard": (("E", "SE", "S", "SW", "W", "NW", "N", "NE"), 85),
}
_PRIVATE_USE = 0xF0000  # characters that stand in for cells of several code points


class Stray(NamedTuple):
    """An answer or a rude word that shows where it should not, and could not be kept out."""

    cells: Cells
    start: Square


@dataclass(frozen=True)
class Hidden:
    grid: tuple[tuple[str | None, ...], ...]
    places: Mapping[Cells, Place]
    too_long: Mapping[Cells, int | None]  # with the side that each needs, if any will do
    message_fits: bool
    side_for_all: int | None  # where something did not fit: a side at which everything does
    strays: Sequence[Stray]


def hide(
    answers: Sequence[Cells],
    message: Cells,
    banned: Sequence[Cells],
    alphabet: Cells,
    options: WordsearchOptions,
) -> Hidden:
    """Hide the answers among filler drawn from their own letters and from the alphabet."""
    alphabet = () if options.filler == "list" else alphabet
    cells = sorted({cell for word in (*answers, message, alphabet) for cell in word})
    signs = {
        cell: cell if len(cell) == 1 else chr(_PRIVATE_USE + i) for i, cell in enumerate(cells)
    }
    cell_of = {sign: cell for cell, sign in signs.items()}

    def text(word: Cells) -> Text:
        return "".join([signs[cell] for cell in word])

    words = {text(word): word for word in sorted(answers, key=lambda word: (-len(word), word))}
    usable = set(cells)
    sought = {text(word): word for word in banned if usable.issuperset(word)} | words
    directions, crossing_percent = DIFFICULTIES[options.difficulty]
    brief = Brief(
        words=list(words),
        message=text(message),
        directions=options.directions or directions,
        crossing_percent=crossing_percent,
        lookout=Lookout(sought),
        seed=options.seed,
    )
    sizer = Sizer(brief, options.shape, options.shape_image)
    outcome = _sized(sizer, options)
    board = outcome.board
    flat, sightings = fill(board, brief, text(alphabet), decoys=options.filler == "decoys")
    rows = (flat[row * board.stride :][: board.width] for row in range(board.height))
    left_out = [word for word in words if word not in board.spots]
    empty = sizer.board(board.width, board.height) if left_out else board
    return Hidden(
        grid=tuple(tuple([None if sign == EMPTY else cell_of[sign] for sign in r]) for r in rows),
        places={words[word]: board.place(word) for word in board.spots},
        too_long={
            words[word]: sizer.side_for(word)
            for word in left_out
            if not any(empty.starts(word, direction) for direction in brief.directions)
        },
        message_fits=board.free.bit_count() >= len(message),
        side_for_all=_side_for_all(sizer, outcome, options),
        strays=[Stray(sought[s.word], divmod(s.indices[0], board.stride)) for s in sightings],
    )


def _sized(sizer: Sizer, options: WordsearchOptions) -> Outcome:
    if options.size is None:
        return sizer.roomy(options.min_size or 2)
    if options.size == "smallest":
        return sizer.smallest(options.min_size or 2)
    return sizer.exactly(*sides(options.size))


def _side_for_all(sizer: Sizer, outcome: Outcome, options: WordsearchOptions) -> int | None:
    if not outcome.missing or options.size in (None, "smallest"):
        return None
    larger = sizer.smallest(min(outcome.board.width, outcome.board.height) + 1)
    return None if larger.missing else larger.board.width
