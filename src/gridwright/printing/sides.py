"""A worksheet as the data that the templates draw: one side for the puzzle, one for its key."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

from gridwright.geometry import Square
from gridwright.languages import runs_right_to_left
from gridwright.worksheet import Item, Section, Worksheet

Data: TypeAlias = dict[str, Any]
Point: TypeAlias = tuple[int, int]  # x and y in cells, as seen: from the top left of the drawing

_BANK_BOX = 30  # more words than this are listed in columns instead


class CellSizes(NamedTuple):
    """In millimetres."""

    least: float  # below this, the lists leave the grid's page
    comfortable: float  # below this, the text shrinks
    most: float


def cell_sizes(sheet: Worksheet, solved: bool) -> CellSizes:
    if sheet.looks.large_print:
        # An 18 pt number needs a corner of its own above an 18 pt letter.
        if sheet.is_crossword:
            return CellSizes(12, 12.5, 16)
        return CellSizes(8 if solved else 8.5, 10, 14)  # a key has a row and a column more
    if solved:
        return CellSizes(4, 6, 9)
    least = 5 if sheet.looks.per_page == 2 else 6 if sheet.is_crossword else 5.5
    return CellSizes(least, 8.2, 11.5)


def side(sheet: Worksheet, solved: bool) -> Data:
    looks, labels = sheet.looks, sheet.labels
    title = sheet.key_title if solved else sheet.title
    instructions = "" if solved else looks.instructions or ""
    sections = list(sheet.lists(solved))
    bank = [] if solved else sheet.bank
    if len(bank) > _BANK_BOX:
        sections.append(Section(labels["word_bank"], [Item(text=w) for w in bank], terse=True))
        bank = []
    return {
        "solved": solved,
        "rtl": sheet.page_right_to_left,
        "title": title,
        "title_rtl": runs_right_to_left(title),
        "instructions": instructions,
        "instructions_rtl": runs_right_to_left(instructions),
        "fields": [labels["name"], labels["date"]] if looks.name_line and not solved else [],
        "footer": sheet.footer,
        "cell": cell_sizes(sheet, solved)._asdict(),
        "grid": grid(sheet, solved),
        "blanks": _blanks(sheet, solved),
        "characters": sum(len(item.line) for section in sections for item in section.items),
        "bank": {"label": labels["word_bank"], "words": bank} if bank else None,
        "sections": [_section(section, sheet.page_right_to_left) for section in sections],
    }


def solution(sheet: Worksheet) -> Data:
    """All that the back of a book shows of a key."""
    return {
        "solved": True,
        "rtl": sheet.page_right_to_left,
        "title": sheet.title,
        "grid": grid(sheet, True, bare=True),
        "blanks": _blanks(sheet, True),
    }


def _blanks(sheet: Worksheet, solved: bool) -> Data | None:
    if sheet.blanks is None:
        return None
    return {
        "label": sheet.blanks.label,
        "lengths": [len(word) for word in sheet.blanks.words if not solved],
        "numbered": sheet.is_crossword,
        "text": sheet.blanks.text if solved else "",
    }


def _section(section: Section, right_to_left: bool) -> Data:
    def item(item: Item) -> Data:
        return {
            "number": item.number,
            "answer": item.answer,
            "answer_rtl": runs_right_to_left(item.answer),
            "text": item.text,
            "rtl": runs_right_to_left(item.text),
            # Without a mark, "5,3" is one number, and the first word's length would come last.
            "lengths": item.lengths.replace(",", ",\u200f") if right_to_left else item.lengths,
        }

    return {
        "heading": section.heading,
        "terse": section.terse,
        "digits": max((len(str(item.number or "")) for item in section.items), default=0),
        "items": [item(each) for each in section.items],
    }


def margin(sheet: Worksheet, solved: bool) -> int:
    """Rows and columns of numbers, by which a word search's key says where each word starts."""
    return int(solved and not sheet.is_crossword and not sheet.looks.grid_only)


def point(sheet: Worksheet, square: Square, margin: int) -> Point:
    row, col = square
    return sheet.puzzle.width - 1 - col if sheet.right_to_left else col + margin, row + margin


def grid(sheet: Worksheet, solved: bool, bare: bool = False) -> Data:
    """`bare` leaves out every number, for the small solutions at the back of a book."""
    puzzle, crossword = sheet.puzzle, sheet.is_crossword
    edge = 0 if bare else margin(sheet, solved)
    boxes = {point(sheet, square, edge): box for square, box in sheet.boxes.items()}
    every = [(row, col) for row in range(puzzle.height) for col in range(puzzle.width)]
    blocked = {point(sheet, square, edge) for square in every if square not in sheet.boxes}
    shown = ((square, sheet.shown(square, solved)) for square in sheet.boxes)
    axes = [((-1, col), col + 1) for col in range(puzzle.width)]
    axes += [((row, -1), row + 1) for row in range(puzzle.height)]
    ends = [(entry.squares[0], entry.squares[-1]) for entry in puzzle.entries]
    return {
        "columns": puzzle.width + edge,
        "rows": puzzle.height + edge,
        "rtl": sheet.right_to_left,
        "description": sheet.description,
        "letters": [(*point(sheet, square, edge), letter) for square, letter in shown if letter],
        "numbers": [(*at, str(box.number)) for at, box in boxes.items() if box.number and not bare],
        "steps": [(*at, str(box.mark)) for at, box in boxes.items() if box.mark and not solved],
        "axes": [(*point(sheet, square, edge), str(n)) for square, n in axes if edge],
        "rings": [
            at for at, box in boxes.items() if (box.mark if crossword else box.given and not solved)
        ],
        "loops": [
            (*point(sheet, first, edge), *point(sheet, last, edge))
            for first, last in ends
            if solved and not crossword
        ],
        "blocks": list(_spans(blocked)) if crossword and sheet.looks.blocks == "black" else [],
        # A shaped word search is outlined by its letters alone.
        "lines": list(_lines(boxes, inner=crossword)) if crossword or not blocked else [],
    }


def _spans(points: Collection[Point]) -> Iterator[tuple[int, int, int]]:
    """Each level run of neighbouring points: its first x, its y and its length."""
    ordered: Sequence[Point] = sorted(points, key=lambda at: at[::-1])
    for _, run in groupby(enumerate(ordered), lambda pair: (pair[1][0] - pair[0], pair[1][1])):
        (_, (x, y)), *others = run
        yield x, y, 1 + len(others)


def _lines(cells: Collection[Point], inner: bool) -> Iterator[tuple[int, int, int, int]]:
    """The cells' edges as few long strokes, which print more cleanly than many squares."""

    def level_edges(tops: set[Point]) -> set[Point]:
        bottoms = {(x, y + 1) for x, y in tops}
        return tops | bottoms if inner else tops ^ bottoms

    for x, y, length in _spans(level_edges(set(cells))):
        yield x, y, x + length, y
    for y, x, length in _spans(level_edges({(y, x) for x, y in cells})):
        yield x, y, x, y + length
