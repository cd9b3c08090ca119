"""Which answers fit along one row or column.

The answers are laid end to end and each letter gets one bit, so a whole number is a set of
*hooks*: letters by which an answer could hang on a square. A few ANDs then test every answer
against a line at once. A line is a string, so what fits it is worked out once and looked up after.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

Hooks: TypeAlias = int
Slot: TypeAlias = tuple[int, Hooks, int]  # first square crossed, hooks for it, crossings made

FREE = " "
SHUT = "#"  # no answer along this line may use the square; any other sign is a letter to cross
_CROSSABLE = re.compile(f"[^{FREE}{SHUT}](?:(?={FREE})|(?<={FREE}.))")
_MEMORY = 400_000_000  # bits of hooks, roughly, that the remembered lines may hold


class Placement(NamedTuple):
    word: int
    down: int  # 0 or 1
    line: int  # the row of an across answer, the column of a down one
    start: int


class Strip:
    __slots__ = ("closers", "loops", "reach", "spurs", "text")

    def __init__(self, text: str, spurs: list[Slot], loops: list[Slot]) -> None:
        self.text = text
        self.spurs = spurs  # slots that cross one answer
        self.loops = loops  # slots that cross several, and so close a loop
        self.closers = 0
        for _, hooks, _ in loops:
            self.closers |= hooks
        self.reach: dict[int, Hooks] = {}


class Stock:
    """The answers, indexed for fitting into lines of a square canvas."""

    def __init__(self, words: Sequence[str], side: int) -> None:
        self.words = words
        self.side = side
        self.longest = max(map(len, words))
        self.blank = SHUT + FREE * (side - 2) + SHUT
        self.owner = [number for number, word in enumerate(words) for _ in word]
        self.offset = [index for word in words for index in range(len(word))]
        self.hooks_of: list[Hooks] = [0] * len(words)
        self._with_letter: dict[str, Hooks] = {}
        # Hooks with at most so many letters before them, and after them.
        self._before, self._after = [0] * side, [0] * side
        for bit, (number, index) in enumerate(zip(self.owner, self.offset, strict=True)):
            hook, word = 1 << bit, words[number]
            self.hooks_of[number] |= hook
            self._with_letter[word[index]] = self._with_letter.get(word[index], 0) | hook
            self._before[index] |= hook
            self._after[len(word) - 1 - index] |= hook
        for count in range(1, side):
            self._before[count] |= self._before[count - 1]
            self._after[count] |= self._after[count - 1]
        self.everything = self._after[-1]
        self.last_letters = self._after[0]
        self.matches = [[self._with_letter[letter] for letter in word] for word in words]
        self.known: dict[str, Strip] = {}
        self._most_known = _MEMORY // (4 * len(self.owner) + 4000)

    def line(self, text: str) -> Strip:
        """Work out, and remember, what fits along a line."""
        with_letter, before, after = self._with_letter, self._before, self._after
        spurs: list[Slot] = []
        loops: list[Slot] = []
        letters = [found.start() for found in _CROSSABLE.finditer(text)]
        previous = -2
        for index, first in enumerate(letters):
            low, high = max(text.rfind(SHUT, 0, first) + 1, previous + 2), text.find(SHUT, first)
            previous = first
            hooks = with_letter[text[first]] & before[first - low]
            crossings, slots = 1, spurs
            for later in letters[index + 1 :]:
                if later > high or not hooks:
                    break
                gap = later - first
                if stopping_short := hooks & after[gap - 2]:
                    slots.append((first, stopping_short, crossings))
                hooks &= with_letter[text[later]] >> gap & ~after[gap - 1]
                crossings, slots = crossings + 1, loops
            if hooks := hooks & after[high - first - 1]:
                slots.append((first, hooks, crossings))
        if len(self.known) > self._most_known:
            self.known.clear()
        line = self.known[text] = Strip(text, spurs, loops)
        return line

    def reach(self, line: Strip, square: int) -> Hooks:
        """Hooks that would close a loop along the line, if this square held their letter."""
        hooks = 0
        if line.text[square] == FREE:
            for first, slot, _ in line.spurs + line.loops:
                gap = square - first
                if 1 < gap < self.longest:
                    hooks |= (slot & ~self._after[gap - 1]) << gap
                elif 1 < -gap < self.longest:
                    hooks |= (slot & ~self._before[-gap - 1]) >> -gap
        line.reach[square] = hooks
        return hooks

    def write(self, lines: list[str], placement: Placement) -> None:
        """Enter an answer in the canvas's lines: all its rows, then all its columns."""
        number, down, at, start = placement
        word = self.words[number]
        end = start + len(word)
        own, across = down * self.side + at, (1 - down) * self.side
        old = lines[own]
        lines[own] = old[: start - 1] + SHUT * (len(word) + 2) + old[end + 1 :]
        for beside in own - 1, own + 1:
            text = lines[beside]
            lines[beside] = text[:start] + text[start:end].replace(FREE, SHUT) + text[end:]
        for cap in across + start - 1, across + end:
            lines[cap] = lines[cap][:at] + SHUT + lines[cap][at + 1 :]
        for square, letter in enumerate(word, start):
            if old[square] == FREE:
                text = lines[across + square]
                lines[across + square] = text[:at] + letter + text[at + 1 :]
