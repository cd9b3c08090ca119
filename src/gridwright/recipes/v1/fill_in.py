"""A crossword with no clues: which letters to give so that the words fit in only one way."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from gridwright.geometry import Cells, Square

Words: TypeAlias = int  # a set of answers, one bit each

_PATIENCE = 300  # guesses, after which we give a letter sooner than go on proving
_MOST_WORK = 3_000_000  # checks of one slot against another: a second or two


class Slot(NamedTuple):
    cells: Cells
    squares: tuple[Square, ...]


def letters_to_give(entries: Sequence[Slot], given: set[Square]) -> set[Square]:
    """Squares to fill, besides those given, so that there is one solution.

    None is spare, unless the list is so long and alike that proving it would take too long.
    """
    solver = _Solver(entries)
    added: list[Square] = []
    while (square := solver.doubtful_square(given.union(added))) is not None:
        added.append(square)
        if solver.is_tired:
            return {*added, *solver.settling_squares(given.union(added))}
    for square in added[:-1]:  # a later letter may have made an earlier one needless
        if not solver.is_tired and solver.doubtful_square(given.union(added) - {square}) is None:
            added.remove(square)
    return set(added)


class _Solver:
    """Slot n is where answer n belongs. Each slot has a set of answers that might go there."""

    def __init__(self, entries: Sequence[Slot]) -> None:
        self.entries = entries
        self.work = 0
        self.slots_at: dict[Square, list[tuple[int, int]]] = {}
        self.having: dict[tuple[int, int], dict[str, Words]] = {}  # by length and index
        self.of_length: dict[int, list[int]] = {}
        for slot, entry in enumerate(entries):
            self.of_length.setdefault(len(entry.cells), []).append(slot)
            for index, (square, cell) in enumerate(zip(entry.squares, entry.cells, strict=True)):
                self.slots_at.setdefault(square, []).append((slot, index))
                having = self.having.setdefault((len(entry.cells), index), {})
                having[cell] = having.get(cell, 0) | 1 << slot
        self.crossings: list[list[tuple[int, int, int]]] = [[] for _ in entries]
        for (one, i), (other, j) in (pair for pair in self.slots_at.values() if len(pair) == 2):
            self.crossings[one].append((i, other, j))
            self.crossings[other].append((j, one, i))

    @property
    def is_tired(self) -> bool:
        return self.work > _MOST_WORK

    def doubtful_square(self, given: set[Square]) -> Square | None:
        """A square at which another solution differs from ours, if there is another."""
        return self._difference(self._other_solution(self._options(given)) or [])

    def settling_squares(self, given: set[Square]) -> Iterator[Square]:
        """Squares that leave each slot one answer by plain elimination, with no guessing."""
        options = self._options(given)
        while (square := self._difference(options)) is not None:
            self._narrow(options, self._give(options, square))
            yield square

    def _options(self, given: set[Square]) -> list[Words]:
        of_length = {length: sum(1 << n for n in slots) for length, slots in self.of_length.items()}
        options = [of_length[len(entry.cells)] for entry in self.entries]
        for square in given:
            self._give(options, square)
        self._narrow(options, list(range(len(options))))
        return options

    def _give(self, options: list[Words], square: Square) -> list[int]:
        for slot, index in self.slots_at[square]:
            options[slot] &= self._having(slot, index)[self.entries[slot].cells[index]]
        return [slot for slot, _ in self.slots_at[square]]

    def _difference(self, options: list[Words]) -> Square | None:
        for slot, words in enumerate(options):
            if wrong := words & ~(1 << slot):
                ours, theirs = self.entries[slot], self.entries[wrong.bit_length() - 1]
                pairs = zip(ours.squares, ours.cells, theirs.cells, strict=True)
                return next(square for square, a, b in pairs if a != b)
        return None

    def _other_solution(self, start: list[Words]) -> list[Words] | None:
        """Another solution or, if the search runs out of patience, what might hold one."""
        stack = [iter([start])]
        for _ in range(_PATIENCE):
            while stack and (options := next(stack[-1], None)) is None:
                stack.pop()
            if not stack or options is None:
                return None
            if self.is_tired:
                break
            undecided = [slot for slot, words in enumerate(options) if words & words - 1]
            if undecided:
                stack.append(
                    self._guesses(options, min(undecided, key=lambda s: options[s].bit_count()))
                )
            elif any(words != 1 << slot for slot, words in enumerate(options)):
                return options
        return start

    def _guesses(self, options: list[Words], slot: int) -> Iterator[list[Words]]:
        others = options[slot] & ~(1 << slot)
        for word in [*(n for n in range(len(options)) if others >> n & 1), slot]:
            guess = list(options)
            guess[slot] &= 1 << word
            if guess[slot] and self._narrow(guess, [slot]):
                yield guess

    def _having(self, slot: int, index: int) -> dict[str, Words]:
        return self.having[len(self.entries[slot].cells), index]

    def _narrow(self, options: list[Words], changed: list[int]) -> bool:
        """Strike out what crossings and used-up answers forbid. False if a slot is left empty."""
        while changed:
            slot = changed.pop()
            words = options[slot]
            limits = []
            for index, other, other_index in self.crossings[slot]:
                theirs = self._having(other, other_index)
                letters = (a for a, having in self._having(slot, index).items() if having & words)
                limits.append((other, sum(theirs.get(letter, 0) for letter in letters)))
            if not words & words - 1:
                rivals = self.of_length[len(self.entries[slot].cells)]
                limits += [(other, ~words) for other in rivals if other != slot]
            self.work += 20 + len(limits)
            for other, allowed in limits:
                if options[other] & ~allowed:
                    options[other] &= allowed
                    if not options[other]:
                        return False
                    changed.append(other)
        return True
