"""The word search engine."""

from collections.abc import Mapping, Sequence

from gridwright.geometry import Cells, sides
from gridwright.recipes.recipe import Choices, Hidden, Order, Stray
from gridwright.recipes.v1.scripts import likely_language
from gridwright.recipes.v1.wordsearch import vocabulary
from gridwright.recipes.v1.wordsearch.board import EMPTY, Board, Text
from gridwright.recipes.v1.wordsearch.filler import fill
from gridwright.recipes.v1.wordsearch.lookout import Lookout, Sighting
from gridwright.recipes.v1.wordsearch.placement import Brief, Outcome
from gridwright.recipes.v1.wordsearch.sizing import Sizer

# Each difficulty's directions, and how often in a hundred a word seeks to cross another.
DIFFICULTIES = {
    "easy": (("E", "S"), 5),
    "medium": (("E", "SE", "S", "NE"), 40),
    "hard": (("E", "SE", "S", "SW", "W", "NW", "N", "NE"), 85),
}
_PRIVATE_USE = 0xF0000  # characters that stand in for cells of several code points


def hide(order: Order) -> Hidden:
    """Hide the answers among filler drawn from their own letters and from the alphabet."""
    language = filler_language(order)
    rude = vocabulary.rude_words(language, order.choices)
    hider = Hider(order, language, rude)
    sizer = Sizer(hider.brief, order.choices.get("shape", "square"), order.picture)
    outcome = sized(sizer, order.choices)
    return hider.finished(sizer, outcome, *hider.filled(outcome.board))


def filler_language(order: Order) -> str:
    cells = (cell for answer in order.answers for cell in answer)
    return str(order.choices.get("language") or likely_language(cells))


def sized(sizer: Sizer, choices: Choices) -> Outcome:
    if "size" not in choices:
        return sizer.roomy(choices.get("min_size", 2))
    if choices["size"] == "smallest":
        return sizer.smallest(choices.get("min_size", 2))
    return sizer.exactly(*sides(choices["size"]))


class Hider:
    """An order put into the engine's terms, one character to a cell, and its result put back."""

    def __init__(self, order: Order, language: str, rude: Sequence[Cells]) -> None:
        self.choices, answers = order.choices, order.answers
        own = self.choices.get("filler") == "list"
        self.alphabet = () if own else vocabulary.alphabet(sorted(answers), language)
        cells = sorted({cell for word in (*answers, order.message, self.alphabet) for cell in word})
        self.signs = {c: c if len(c) == 1 else chr(_PRIVATE_USE + i) for i, c in enumerate(cells)}
        self.words = {self.text(w): w for w in sorted(answers, key=lambda w: (-len(w), w))}
        usable = set(cells)
        banned = {self.text(word): word for word in (*rude, *order.ban) if usable.issuperset(word)}
        self.sought: Mapping[Text, Cells] = banned | self.words
        directions, crossing_percent = DIFFICULTIES[self.choices.get("difficulty", "medium")]
        self.brief = Brief(
            words=list(self.words),
            message=self.text(order.message),
            directions=self.choices.get("directions", directions),
            crossing_percent=crossing_percent,
            lookout=Lookout(self.sought),
            seed=order.seed,
        )

    def text(self, word: Cells) -> Text:
        return "".join([self.signs[cell] for cell in word])

    def filled(self, board: Board) -> tuple[list[str], list[Sighting]]:
        decoys = self.choices.get("filler") == "decoys"
        return fill(board, self.brief, self.text(self.alphabet), decoys)

    def finished(
        self, sizer: Sizer, outcome: Outcome, flat: Sequence[str], sightings: Sequence[Sighting]
    ) -> Hidden:
        board, words = outcome.board, self.words
        cell_of = {sign: cell for cell, sign in self.signs.items()}
        rows = (flat[row * board.stride :][: board.width] for row in range(board.height))
        left_out = [word for word in words if word not in board.spots]
        empty = sizer.board(board.width, board.height) if left_out else board
        return Hidden(
            grid=tuple(tuple([None if s == EMPTY else cell_of[s] for s in row]) for row in rows),
            places={words[word]: board.place(word) for word in board.spots},
            too_long={
                words[word]: sizer.side_for(word)
                for word in left_out
                if not any(empty.starts(word, direction) for direction in self.brief.directions)
            },
            message_fits=board.free.bit_count() >= len(self.brief.message),
            side_for_all=self._side_for_all(sizer, outcome),
            strays=[
                Stray(self.sought[s.word], divmod(s.indices[0], board.stride)) for s in sightings
            ],
        )

    def _side_for_all(self, sizer: Sizer, outcome: Outcome) -> int | None:
        if not outcome.missing or self.choices.get("size", "smallest") == "smallest":
            return None
        larger = sizer.smallest(min(outcome.board.width, outcome.board.height) + 1)
        return None if larger.missing else larger.board.width
