"""The black squares of a British lattice, chosen to have a slot for each of the user's answers.

Entries lie along the even rows and columns, here called lines. A line's layout is a number with a
bit set for each black square. Half of the lines are the others turned round.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from gridwright.geometry import Place
from gridwright.recipes.v1.chance import Chance

SHORTEST = 3

_MOST_BLACK = 35  # percent of the squares, not to be reached
_STEPS = 260
# In tenths of a bit of freedom for the fill, as are the values that a drafter is given.
_CROSSING = 38  # two words agree on a letter about one time in fourteen
_MISSING = 400  # an answer with no slot of its length
_CHOICE = 30  # a spare slot of an answer's length, which gives it somewhere else to go
_HEAT = 120
_SHORT_SLOTS = 4  # of three letters, beyond those that the user's answers need


class Slot(NamedTuple):
    place: Place
    length: int


def _evens(side: int) -> int:
    """The squares of a line at which another can cross it."""
    return int("01" * side, 2)


@cache
def _runs(line: int, side: int) -> tuple[tuple[int, int], ...]:
    """The start and length of each run of white squares."""
    runs, start = [], 0
    for run in f"{line:0{side}b}"[::-1].split("1"):
        runs += [(start, len(run))] * bool(run)
        start += len(run) + 1
    return tuple(runs)


@cache
def _tally(line: int, side: int) -> int:
    """Counts that add up as one number, a byte each.

    They are of black squares, of those at a crossing, and from the fourth of slots by length.
    """
    blocked = line & _evens(side)
    slots = sum(1 << 8 * length for _, length in _runs(line, side))
    return line.bit_count() + (blocked.bit_count() << 8) + slots


@cache
def _turned(line: int, side: int) -> int:
    return int(f"{line:0{side}b}"[::-1], 2)


@cache
def _layouts(side: int, is_middle: bool) -> dict[int, list[int]]:
    """The sound layouts of a line, by which of its crossing squares they make black."""
    evens, layouts = _evens(side), dict[int, list[int]]()
    for line in range(1 << side):
        if line.bit_count() <= 3 and all(length >= SHORTEST for _, length in _runs(line, side)):
            if not is_middle or line == _turned(line, side):
                layouts.setdefault(line & evens, []).append(line)
    return layouts


class Pattern(NamedTuple):
    lines: Sequence[int]  # the rows and then the columns, by their number of squares from the edge
    slots: Sequence[Slot]


class Drafter:
    """`worth` says how much choice a slot of each length gives the fill."""

    def __init__(
        self, side: int, lengths: Sequence[int], worth: Mapping[int, int], chance: Chance
    ) -> None:
        self.side, self.half, self.worth, self.chance = side, side // 2, worth, chance
        self.wanted, self.work = Counter(lengths), 0
        self._evens = _evens(side)
        self._spare = (side * side * _MOST_BLACK - 1) // 100 - self.half**2

    def fresh(self) -> Pattern:
        while True:
            lines = [0] * (2 * self.side)
            for way, at in product((0, 1), range(0, self.half + 1, 2)):
                self._relaid(lines, way, at, 0)
            if pattern := self.varied(lines, _STEPS, 3 * _HEAT):
                return pattern

    def varied(self, lines: Sequence[int], steps: int, heat: int = 0) -> Pattern | None:
        """After so many tries at laying a line anew, or at blocking or opening a crossing."""
        side, half, chance, score = self.side, self.half, self.chance, self._merit(lines)
        self.work += steps
        for step in range(steps):
            trial, way = list(lines), chance.below(2)
            row, col = 2 * chance.below(half + 1), 2 * chance.below(half + 1)
            if chance.below(2):
                is_sound = self._relaid(trial, way, row, lines[way * side + row])
            else:
                across = 1 << col | (1 << side - 1 - col) * (row == half)
                down = 1 << row | (1 << side - 1 - row) * (col == half)
                is_sound = self._relaid(trial, 0, row, lines[row] ^ across)
                is_sound = is_sound and self._relaid(trial, 1, col, lines[side + col] ^ down)
            allowance = chance.below(heat * (steps - step) // steps + _HEAT)
            if is_sound and (now := self._merit(trial)) >= score - allowance:
                lines, score = trial, now
        slots = [
            Slot(Place(start, at, "down") if way else Place(at, start, "across"), length)
            for way, at in product((0, 1), range(0, side, 2))
            for start, length in _runs(lines[way * side + at], side)
        ]
        return Pattern(lines, slots) if _is_sound(slots, side) else None

    def _relaid(self, lines: list[int], way: int, at: int, blocks: int) -> bool:
        if options := _layouts(self.side, at == self.half).get(blocks & self._evens):
            line = lines[way * self.side + at] = self.chance.choice(options)
            lines[way * self.side + self.side - 1 - at] = _turned(line, self.side)
        return bool(options)

    def _merit(self, lines: Sequence[int]) -> int:
        side = self.side
        tally = sum([_tally(line, side) for line in (*lines[:side:2], *lines[side::2])])
        black, blocked, *_ = slots = tally.to_bytes(16, "little")
        total = _CROSSING * blocked // 2 - 2 * _MISSING * max(0, black - blocked // 2 - self._spare)
        for length in range(SHORTEST, side + 1):
            free = slots[length] - self.wanted.get(length, 0)
            total += free * (self.worth.get(length, -_MISSING) if free > 0 else _MISSING)
            total += _CHOICE * min(max(0, free), 2 * self.wanted.get(length, 0))
        return total - 90 * max(0, slots[SHORTEST] - self.wanted[SHORTEST] - _SHORT_SLOTS)


def _is_sound(slots: Sequence[Slot], side: int) -> bool:
    """Joined up, light enough, and with every entry crossed at least twice."""
    uses = Counter(square for place, length in slots for square in place.squares(length))
    if 100 * (side * side - len(uses)) >= _MOST_BLACK * side * side:
        return False
    if any(sum(uses[at] > 1 for at in place.squares(n)) < max(2, n // 2) for place, n in slots):
        return False
    unseen = dict.fromkeys(uses)
    queue = [unseen.popitem()[0]]
    for row, col in queue:
        for near in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if near in unseen:
                del unseen[near]
                queue.append(near)
    return not unseen
