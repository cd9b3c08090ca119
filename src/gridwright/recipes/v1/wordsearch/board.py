"""A word search under construction, as bitboards: whole numbers with one bit for each square."""

from collections.abc import Sequence
from typing import NamedTuple, Self, TypeAlias

from gridwright.geometry import STEPS, Place

Text: TypeAlias = str  # an answer with one character standing for each cell
Bits: TypeAlias = int  # a set of squares; each row is followed by a bit that is never set

EMPTY = " "


class Spot(NamedTuple):
    direction: str
    low: int  # the index of its first square in reading order, whichever end that is
    squares: Bits


class Board:
    def __init__(self, inside: Sequence[Sequence[bool]]) -> None:
        self.height, self.width = len(inside), len(inside[0])
        self.stride = self.width + 1
        bits = "0".join("".join(["01"[square] for square in row]) for row in inside)
        self.inside: Bits = int(bits[::-1], 2)
        self.free: Bits = self.inside
        self.spots: dict[Text, Spot] = {}
        self.strides = {name: row * self.stride + col for name, (row, col) in STEPS.items()}
        self.letters: dict[str, Bits] = {}
        # Squares taken along each axis. Words may cross but never share a line, so each has a
        # place of its own, even one that is part of another.
        self.along: dict[int, Bits] = dict.fromkeys(map(abs, self.strides.values()), 0)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__ | {
            name: dict(self.__dict__[name]) for name in ("spots", "letters", "along")
        }
        return twin

    def starts(self, word: Text, direction: str) -> list[Bits]:
        """Where the word fits: anywhere, then crossing at least one, two and three letters."""
        step = self.strides[direction]
        if step < 0:
            word, step = word[::-1], -step
        crossable, free, letters = ~self.along[step], self.free, self.letters
        fits, one, two, three, shift = -1, 0, 0, 0, 0
        for letter in word:
            same = (letters.get(letter, 0) & crossable) >> shift
            fits &= free >> shift | same
            if not fits:
                return []
            three |= two & same
            two |= one & same
            one |= same
            shift += step
        return [starts for starts in (fits, fits & one, fits & two, fits & three) if starts]

    def spot(self, word: Text, direction: str, low: int) -> Spot:
        step = abs(self.strides[direction])
        return Spot(direction, low, ((1 << step * len(word)) - 1) // ((1 << step) - 1) << low)

    def indices(self, word: Text, spot: Spot) -> range:
        """The word's squares, from its first letter to its last."""
        step = self.strides[spot.direction]
        squares = range(spot.low, spot.low + abs(step) * len(word), abs(step))
        return squares if step > 0 else squares[::-1]

    def put(self, word: Text, spot: Spot) -> None:
        self.spots[word] = spot
        self.free &= ~spot.squares
        self.along[abs(self.strides[spot.direction])] |= spot.squares
        for letter, index in zip(word, self.indices(word, spot), strict=True):
            self.letters[letter] = self.letters.get(letter, 0) | 1 << index

    def lift(self, words: Sequence[Text]) -> None:
        for word in words:
            spot = self.spots.pop(word)
            self.along[abs(self.strides[spot.direction])] ^= spot.squares
        filled = 0
        for squares in self.along.values():
            filled |= squares
        self.free = self.inside & ~filled
        for letter in "".join(words):
            self.letters[letter] &= filled

    def around(self, squares: Bits) -> Bits:
        """The squares and their neighbours."""
        squares |= squares << 1 | squares >> 1
        return squares | squares << self.stride | squares >> self.stride

    def text(self) -> list[str]:
        """One character for each bit: a word's letter, or EMPTY."""
        text = [EMPTY] * (self.stride * self.height)
        for word, spot in self.spots.items():
            for letter, index in zip(word, self.indices(word, spot), strict=True):
                text[index] = letter
        return text

    def leftovers(self) -> list[int]:
        return [index for index, bit in enumerate(reversed(f"{self.free:b}")) if bit == "1"]

    def place(self, word: Text) -> Place:
        spot = self.spots[word]
        return Place(*divmod(self.indices(word, spot)[0], self.stride), spot.direction)


def nth_square(squares: Bits, n: int) -> int:
    """The index of the square that has n of the others after it."""
    low, high = 0, squares.bit_length()
    while high - low > 1:
        middle = (low + high) // 2
        if (squares >> middle).bit_count() > n:
            low = middle
        else:
            high = middle
    return low
