"""What a sheet shows, worked out once for every format."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from gridwright.geometry import STEPS, Square
from gridwright.languages import runs_right_to_left
from gridwright.options import Looks
from gridwright.puzzle import Entry, Puzzle
from gridwright.wordlist.cells import small, spell
from gridwright.worksheet.hints import given_squares, is_fill_in, solution_squares
from gridwright.worksheet.labels import all_labels, sheet_language


class Box(NamedTuple):
    """One square of the grid."""

    letter: str  # in the case that the sheet uses
    number: int | None
    given: bool
    mark: int | None  # its position in the solution word, from 1
    in_answer: bool  # false for a word search's filler


class Item(NamedTuple):
    """One line of a list under the grid."""

    number: int | None = None
    answer: str = ""  # only in a key
    text: str = ""
    lengths: str = ""  # "(5,3)"
    entry: Entry | None = None

    @property
    def line(self) -> str:
        """Everything but the number, as plain text."""
        return " ".join(
            filter(None, [": ".join(filter(None, [self.answer, self.text])), self.lengths])
        )


class Section(NamedTuple):
    heading: str
    items: Sequence[Item]
    terse: bool = False  # single words, which suit narrow columns


class Blanks(NamedTuple):
    """A solution word or a hidden message, for the solver to write out."""

    label: str
    words: Sequence[Sequence[str]]
    text: str


class Output(NamedTuple):
    """What a writer made of a sheet."""

    data: bytes
    warnings: Sequence[str] = ()


@dataclass(frozen=True)
class Worksheet:
    puzzle: Puzzle
    title: str
    language: str  # of the labels
    labels: Mapping[str, str]
    right_to_left: bool  # of the grid
    boxes: Mapping[Square, Box]  # in reading order
    sections: Sequence[Section]
    bank: Sequence[str]
    blanks: Blanks | None
    key: Sequence[Section]
    place: str = ""  # in a class set, "7/30", by which to find its key

    @property
    def looks(self) -> Looks:
        return self.puzzle.looks

    @property
    def is_crossword(self) -> bool:
        return self.puzzle.kind == "crossword"

    @property
    def page_right_to_left(self) -> bool:
        asked = self.looks.sheet_language is not None
        return runs_right_to_left(self.labels["name"]) or (self.right_to_left and not asked)

    @property
    def sides(self) -> tuple[bool, ...]:
        """For each side that one file holds, whether it is the solved one."""
        return {"page": (False, True), "only": (True,)}.get(self.looks.key, (False,))

    @property
    def key_title(self) -> str:
        return f"{self.title}: {self.labels['key']}"

    @property
    def footer(self) -> str:
        return " · ".join(filter(None, [self.place, f"{self.labels['code']} {self.puzzle.code}"]))

    @property
    def description(self) -> str:
        """A text alternative for the grid."""
        return f"{self.labels[self.puzzle.kind]}, {self.puzzle.width} × {self.puzzle.height}"

    def lists(self, solved: bool) -> Sequence[Section]:
        return self.key if solved else self.sections

    def notes(self, solved: bool, blanks: bool = True) -> list[str]:
        """The word bank and the solution word or message as plain text, a paragraph each."""
        notes = []
        if self.bank and not solved:
            notes.append(f"{self.labels['word_bank']}: {', '.join(self.bank)}")
        if self.blanks and blanks:
            empty = "   ".join(" ".join("_" * len(word)) for word in self.blanks.words)
            notes.append(f"{self.blanks.label}: {self.blanks.text if solved else empty}")
        return notes

    def corner(self, square: Square) -> str:
        """A square's clue number and its place in the solution word, as one text."""
        box = self.boxes[square]
        return str(box.number or "") + (f" ({box.mark})" if box.mark else "")

    def shown(self, square: Square, solved: bool) -> str:
        """The letter that is printed in a square."""
        box = self.boxes[square]
        return box.letter if solved or box.given or not self.is_crossword else ""


def worksheet(puzzle: Puzzle) -> Worksheet:
    looks = puzzle.looks
    language = sheet_language(looks.sheet_language, puzzle.language)
    labels = all_labels()[language]
    letters = puzzle.letters
    right_to_left = runs_right_to_left("".join(letters.values()))
    given = given_squares(puzzle)
    marks = {square: n for n, square in enumerate(solution_squares(puzzle, given), 1)}
    numbers = {(entry.row, entry.col): entry.number for entry in puzzle.entries}
    answered = {square for entry in puzzle.entries for square in entry.squares}
    crossword = puzzle.kind == "crossword"
    listed = alphabetical(entry for entry in puzzle.entries if not entry.bonus)
    lists_words = is_fill_in(puzzle) if crossword else looks.show == "words"
    return Worksheet(
        puzzle=puzzle,
        title=puzzle.title.strip() or labels[puzzle.kind],
        language=language,
        labels=labels,
        right_to_left=right_to_left,
        boxes={
            square: Box(
                _cased(cell, puzzle),
                numbers.get(square),
                square in given,
                marks.get(square),
                square in answered,
            )
            for square, cell in letters.items()
        },
        sections=_clues(puzzle, labels) if crossword else _to_find(puzzle, listed, labels),
        bank=[entry.answer for entry in listed] if looks.word_bank and not lists_words else [],
        blanks=_blanks(puzzle, labels),
        key=_by_direction(puzzle, labels, solved=True)
        if crossword
        else _found_at(puzzle, labels, right_to_left),
    )


def worksheets(puzzles: Sequence[Puzzle]) -> list[Worksheet]:
    """The sheets of a set. Each different grid has a number."""
    numbers = {code: n for n, code in enumerate(dict.fromkeys(p.code for p in puzzles), 1)}
    sheets = [worksheet(puzzle) for puzzle in puzzles]
    if len(numbers) == 1:
        return sheets
    return [replace(s, place=f"{numbers[s.puzzle.code]}/{len(numbers)}") for s in sheets]


def enumeration(entry: Entry) -> str:
    return f"({entry.lengths})"


def alphabetical(entries: Iterable[Entry]) -> list[Entry]:
    def order(entry: Entry) -> tuple[str, str]:
        letters = unicodedata.normalize("NFD", "".join(entry.cells))
        return "".join(a for a in letters if not "\u0300" <= a <= "\u036f"), letters

    return sorted(entries, key=order)


def _cased(cell: str, puzzle: Puzzle) -> str:
    return small(cell, puzzle.language) if puzzle.looks.lowercase else cell


def _by_direction(puzzle: Puzzle, labels: Mapping[str, str], solved: bool) -> list[Section]:
    def item(entry: Entry) -> Item:
        if solved:
            return Item(entry.number, entry.answer, entry.clue, entry=entry)
        return Item(
            entry.number, "", entry.clue or f"[{labels['given']}]", enumeration(entry), entry
        )

    entries = sorted(puzzle.entries, key=lambda entry: entry.number or 0)
    sections = (
        Section(labels[way], [item(entry) for entry in entries if entry.direction == way])
        for way in ("across", "down")
    )
    return [section for section in sections if section.items]


def _clues(puzzle: Puzzle, labels: Mapping[str, str]) -> list[Section]:
    if not is_fill_in(puzzle):
        return _by_direction(puzzle, labels, solved=False)
    by_length: dict[int, list[Item]] = {}
    for entry in alphabetical(puzzle.entries):
        by_length.setdefault(len(entry.cells), []).append(Item(text=entry.answer, entry=entry))
    return [
        Section(labels["letters"].format(length), items, terse=True)
        for length, items in sorted(by_length.items())
    ]


def _to_find(puzzle: Puzzle, listed: Sequence[Entry], labels: Mapping[str, str]) -> list[Section]:
    if puzzle.looks.show == "count":
        sections = [Section(labels["find_count"].format(len(listed)), [])]
    elif puzzle.looks.show == "clues":
        # In the list's own order: the alphabet would hint at the answers.
        entries = enumerate((entry for entry in puzzle.entries if not entry.bonus), 1)
        items = [Item(n, "", e.clue or e.answer, enumeration(e), e) for n, e in entries]
        sections = [Section(labels["find"], items)]
    else:
        items = [Item(text=entry.answer, entry=entry) for entry in listed]
        sections = [Section(labels["find"], items, terse=True)]
    return sections


def _found_at(puzzle: Puzzle, labels: Mapping[str, str], right_to_left: bool) -> list[Section]:
    def item(entry: Entry) -> Item:
        down, across = STEPS[entry.direction]
        upright = {-1: "up", 1: "downwards"}.get(down)
        sideways = {-1: "left", 1: "right"}.get(-across if right_to_left else across)  # as seen
        way = "-".join(labels[name] for name in (upright, sideways) if name)
        where = f"{labels['row']} {entry.row + 1}, {labels['column']} {entry.col + 1}, {way}"
        clue = f"{entry.clue} – " if entry.clue and puzzle.looks.show == "clues" else ""
        return Item(None, entry.answer, clue + where, entry=entry)

    entries = alphabetical(puzzle.entries)
    sections = (
        Section(labels[heading], [item(entry) for entry in entries if entry.bonus == bonus])
        for heading, bonus in (("solutions", False), ("bonus", True))
    )
    return [section for section in sections if section.items]


def _blanks(puzzle: Puzzle, labels: Mapping[str, str]) -> Blanks | None:
    crossword = puzzle.kind == "crossword"
    text = puzzle.looks.solution_word if crossword else puzzle.message
    words = (spell(word, puzzle.spelling).cells for word in text.split())
    cells = [[_cased(cell, puzzle) for cell in word] for word in words if word]
    return Blanks(labels["solution" if crossword else "message"], cells, text) if cells else None
