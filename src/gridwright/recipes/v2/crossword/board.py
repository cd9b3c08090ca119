"""A crossword as squares and letters, on which an answer can be put down or lifted."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

from gridwright.geometry import STEPS, Cells, Place, Square

Limit: TypeAlias = tuple[int, int]  # a width and a height
Box: TypeAlias = tuple[int, int, int, int]  # top, bottom, left, right; the far edges excluded


class Board:
    """Answers go by their numbers, which are their positions in `answers`."""

    def __init__(self, answers: Sequence[Cells], places: Mapping[int, Place] | None = None) -> None:
        self.answers = answers
        self.places: dict[int, Place] = {}
        self.letters: dict[Square, str] = {}
        self.holders: dict[Square, tuple[int, ...]] = {}
        self._squares_of: dict[str, dict[Square, None]] = {}
        self._box: Box | None = None
        for number, place in (places or {}).items():
            self.put(number, place)

    def squares(self, number: int) -> tuple[Square, ...]:
        return self.places[number].squares(len(self.answers[number]))

    def put(self, number: int, place: Place) -> None:
        self.places[number] = place
        self._box = self._box and self.box_with(number, place)
        for square, cell in zip(self.squares(number), self.answers[number], strict=True):
            self.letters[square] = cell
            self.holders[square] = (*self.holders.get(square, ()), number)
            self._squares_of.setdefault(cell, {})[square] = None

    def lift(self, number: int) -> Place:
        for square in self.squares(number):
            self.holders[square] = tuple(n for n in self.holders[square] if n != number)
            if not self.holders[square]:
                del self.holders[square], self._squares_of[self.letters.pop(square)][square]
        self._box = None
        return self.places.pop(number)

    def squares_with(self, cell: str) -> Iterable[Square]:
        return self._squares_of.get(cell, ())

    @property
    def box(self) -> Box:
        if self._box is None:
            rows, cols = zip(*self.letters or [(0, 0)], strict=True)
            self._box = min(rows), max(rows) + 1, min(cols), max(cols) + 1
        return self._box

    @property
    def size(self) -> Limit:
        return size_of(self.box)

    @property
    def crossings(self) -> int:
        return sum(len(self.answers[number]) for number in self.places) - len(self.letters)

    def box_with(self, number: int, place: Place) -> Box:
        (row, col, direction), length = place, len(self.answers[number])
        height, width = (length, 1) if direction == "down" else (1, length)
        top, bottom, left, right = self.box
        return min(top, row), max(bottom, row + height), min(left, col), max(right, col + width)

    def crossed_at(self, cells: Cells, place: Place) -> list[Square] | None:
        """The squares at which these cells would cross the grid; None if they may not lie there."""
        row, col, direction = place
        (down, across), letters = STEPS[direction], self.letters
        if (row - down, col - across) in letters:
            return None
        crossed = []
        for cell in cells:
            if (letter := letters.get((row, col))) is None:
                if (row + across, col + down) in letters or (row - across, col - down) in letters:
                    return None
            elif letter != cell or any(
                self.places[other].direction == direction for other in self.holders[row, col]
            ):
                return None
            else:
                crossed.append((row, col))
            row, col = row + down, col + across
        return None if (row, col) in letters else crossed

    def fits(self, number: int, limit: Limit | None = None) -> Iterator[tuple[Place, list[Square]]]:
        """Each legal place at which the answer crosses the grid, with the squares crossed."""
        cells = self.answers[number]
        for index, cell in enumerate(cells):
            for row, col in list(self.squares_with(cell)):
                holder, *others = self.holders[row, col]
                if others:
                    continue
                is_down = self.places[holder].direction == "down"
                place = (
                    Place(row, col - index, "across")
                    if is_down
                    else Place(row - index, col, "down")
                )
                crossed = self.crossed_at(cells, place)
                if crossed and crossed[0] == (row, col):
                    if limit is None or within(size_of(self.box_with(number, place)), limit):
                        yield place, crossed

    def tightest(self, number: int, limit: Limit | None = None) -> Place | None:
        """Of the answer's places, the one that joins most and leaves the smallest grid."""

        def cost(fit: tuple[Place, list[Square]]) -> tuple[int, Place]:
            width, height = size_of(self.box_with(number, fit[0]))
            return width * height + (width - height) ** 2 - len(fit[1]) * (width + height), fit[0]

        return min(self.fits(number, limit), key=cost, default=[None])[0]

    def partners(self, number: int) -> list[int]:
        """The answers that cross this one."""
        return [n for square in self.squares(number) for n in self.holders[square] if n != number]

    def groups(self) -> list[list[int]]:
        """The answers that are joined to each other, the largest group first."""
        unseen, groups = dict.fromkeys(sorted(self.places)), []
        while unseen:
            group = [unseen.popitem()[0]]
            for member in group:
                for partner in self.partners(member):
                    if partner in unseen:
                        del unseen[partner]
                        group.append(partner)
            groups.append(group)
        return sorted(groups, key=len, reverse=True)

    def touching(self, squares: Iterable[Square] | None = None) -> list[tuple[int, int]]:
        """Pairs of answers with neighbouring letters that no answer runs through."""
        holders, pairs = self.holders, []
        for row, col in holders if squares is None else squares:
            for near in (row, col + 1), (row + 1, col):
                if near in holders and (own := holders.get((row, col))):
                    if not any(number in own for number in holders[near]):
                        pairs.append((own[0], holders[near][0]))
        return pairs

    def cropped(self) -> dict[int, Place]:
        top, _, left, _ = self.box
        return {number: shifted(place, -top, -left) for number, place in self.places.items()}


def shifted(place: Place, down: int, across: int) -> Place:
    return Place(place.row + down, place.col + across, place.direction)


def size_of(box: Box) -> Limit:
    return box[3] - box[2], box[1] - box[0]


def within(size: Limit, limit: Limit) -> bool:
    return size[0] <= limit[0] and size[1] <= limit[1]
