"""A crossword as squares and letters: plain and slow, for finishing."""

from collections.abc import Iterator, Mapping

from gridwright.geometry import STEPS, Cells, Place, Square, letters_of


class Board:
    def __init__(self, places: Mapping[Cells, Place]) -> None:
        self.places = places
        self.letters = letters_of(places)
        self.squares_of: dict[str, list[Square]] = {}
        for square, cell in sorted(self.letters.items()):
            self.squares_of.setdefault(cell, []).append(square)
        self._taken = {
            (square, place.direction)
            for cells, place in places.items()
            for square in place.squares(len(cells))
        }
        rows, cols = zip(*self.letters, strict=True) if places else ((0,), (0,))
        self.top, self.bottom, self.left, self.right = min(rows), max(rows), min(cols), max(cols)

    def fits(self, cells: Cells, limit: tuple[int, int] | None = None) -> Iterator[Place]:
        """Each legal place at which the answer crosses the grid, within a width and height."""
        for index, cell in enumerate(cells):
            for row, col in self.squares_of.get(cell, ()):
                for place in Place(row, col - index, "across"), Place(row - index, col, "down"):
                    if ((row, col), place.direction) not in self._taken and self._allows(
                        cells, place
                    ):
                        width, height = self.size_with(cells, place)
                        if limit is None or (width <= limit[0] and height <= limit[1]):
                            yield place

    def size_with(self, cells: Cells, place: Place) -> tuple[int, int]:
        last_row, last_col = place.squares(len(cells))[-1]
        width = max(self.right, last_col) - min(self.left, place.col) + 1
        return width, max(self.bottom, last_row) - min(self.top, place.row) + 1

    def cropped(self) -> dict[Cells, Place]:
        return {
            cells: Place(place.row - self.top, place.col - self.left, place.direction)
            for cells, place in self.places.items()
        }

    def _allows(self, cells: Cells, place: Place) -> bool:
        down, across = STEPS[place.direction]
        before = place.row - down, place.col - across
        after = place.row + down * len(cells), place.col + across * len(cells)
        if before in self.letters or after in self.letters:
            return False
        for (row, col), cell in zip(place.squares(len(cells)), cells, strict=True):
            if (row, col) in self.letters:
                if self.letters[row, col] != cell or ((row, col), place.direction) in self._taken:
                    return False
            elif {(row + across, col + down), (row - across, col - down)} & self.letters.keys():
                return False
        return True
