"""A finished puzzle. These models are also the saved format, `docs/saved-format.md`."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from gridwright import limits
from gridwright.errors import GridwrightError
from gridwright.geometry import STEPS, Square, numbering, path, runs
from gridwright.options import Binding, Compass, Kind, Looks, PictureRow, ShortText, Spelling, Text

Cell: TypeAlias = Annotated[Text, Field(min_length=1, max_length=32)]  # "A", "É", "IJ", "कि"
Clue: TypeAlias = Annotated[Text, Field(max_length=limits.CLUE_CHARACTERS)]
Direction: TypeAlias = Literal["across", "down"] | Compass
Reason: TypeAlias = Literal[
    "no-shared-letters", "crossings-taken", "would-touch", "too-long", "no-room"
]
Severity: TypeAlias = Literal["error", "warning", "note"]

FORMAT = "gridwright-puzzle"
VERSION = 1


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Problem(Record):
    """Something to tell the user about a line or, with no line, about the list as a whole."""

    line: int | None = None
    text: str = ""
    kind: str
    severity: Severity
    message: str


class Entry(Record):
    """An answer in its place. `row` and `col` count from 0, in reading order."""

    answer: Annotated[Text, Field(max_length=1000)]
    clue: Clue
    cells: Annotated[tuple[Cell, ...], Field(min_length=2, max_length=limits.ANSWER_CELLS)]
    row: int
    col: int
    direction: Direction
    number: int | None = None
    enumeration: Annotated[str, Field(pattern=r"^([0-9]{1,2}[,-]?){0,50}$")] = (
        ""  # "5,3" for Milky Way
    )
    line: int | None = None
    bonus: bool = False  # hidden in a word search, but not listed
    suggested: bool = False  # the clue came from the dictionary, not from the user

    @property
    def squares(self) -> tuple[Square, ...]:
        return path((self.row, self.col), STEPS[self.direction], len(self.cells))

    @property
    def lengths(self) -> str:
        return self.enumeration or str(len(self.cells))


class Unplaced(Record):
    """An answer that is not in the grid, why not, and what to do about it."""

    answer: str
    clue: str
    reason: Reason
    message: str
    advice: str
    line: int | None = None
    bonus: bool = False


class Puzzle(Record):
    """A crossword or a word search, with all that it takes to print it again."""

    format: Literal["gridwright-puzzle"] = "gridwright-puzzle"
    version: Literal[1] = 1
    kind: Kind
    title: ShortText = ""
    code: ShortText
    language: Annotated[str, Field(pattern=r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$")] = "en"
    width: Annotated[int, Field(ge=1)]
    height: Annotated[int, Field(ge=1)]
    grid: tuple[tuple[Cell | None, ...], ...]
    entries: Annotated[tuple[Entry, ...], Field(min_length=1, max_length=limits.ANSWERS)]
    unplaced: tuple[Unplaced, ...] = ()
    problems: tuple[Problem, ...] = ()
    spelling: Spelling = Field(default_factory=Spelling)
    looks: Looks = Field(default_factory=Looks)
    message: Annotated[Text, Field(max_length=1000)] = ""
    ban: tuple[str, ...] = ()
    shape_image: tuple[PictureRow, ...] = ()

    @property
    def letters(self) -> Mapping[Square, str]:
        """The squares that hold a letter, in reading order."""
        return {
            (row, col): cell
            for row, cells in enumerate(self.grid)
            for col, cell in enumerate(cells)
            if cell is not None
        }

    @property
    def listed(self) -> list[Entry | Unplaced]:
        """The list that it was made from, in the order of its lines."""
        words: list[Entry | Unplaced] = [*self.entries, *self.unplaced]
        return sorted((word for word in words if not word.bonus), key=lambda word: word.line or 0)

    @model_validator(mode="after")
    def _agrees_with_itself(self) -> Self:
        if fault := next(_faults(self), None):
            raise ValueError(fault)
        return self


class Book(Record):
    """Puzzles in order, with their front matter and page size."""

    binding: Binding
    puzzles: tuple[Puzzle, ...]


def _faults(puzzle: Puzzle) -> Iterator[str]:
    if len(puzzle.grid) != puzzle.height or {len(row) for row in puzzle.grid} != {puzzle.width}:
        yield "its grid does not have the stated width and height"
    crossword = puzzle.kind == "crossword"
    side = limits.CROSSWORD_SIDE if crossword else limits.WORDSEARCH_SIDE
    if max(puzzle.width, puzzle.height) > side:
        yield f"its grid is more than {side} squares a side"
    letters = puzzle.letters
    for entry in puzzle.entries:
        if tuple(map(letters.get, entry.squares)) != entry.cells:
            yield f'its grid and its entries disagree about "{entry.answer}"'
        if crossword != (entry.direction in ("across", "down")):
            yield f'"{entry.answer}" runs in a direction that a {puzzle.kind} does not have'
    if crossword:
        paths = [entry.squares for entry in puzzle.entries]
        if Counter(runs(letters)) != Counter(paths) or set().union(*paths) != set(letters):
            yield "its grid holds letters that are not among its entries"
        numbers = numbering(squares[0] for squares in paths)
        if any(entry.number != numbers[entry.row, entry.col] for entry in puzzle.entries):
            yield "its entries are not numbered in reading order"


def restyled(puzzle: Puzzle, looks: Looks | None) -> Puzzle:
    """The puzzle with those looks that were given laid over its own."""
    if looks is None:
        return puzzle
    changes = looks.given()
    title = changes.pop("title", None)
    return puzzle.model_copy(
        update={
            "title": puzzle.title if title is None else title,
            "looks": puzzle.looks.model_copy(update=changes),
        }
    )


def attachment_name(number: int) -> str:
    """Of a saved puzzle inside a PDF. Names sort in the order of the pages."""
    return f"puzzle-{number:04}.json"


def to_json(puzzle: Puzzle) -> bytes:
    """The saved form, with a line for each row and entry so that people can read it too."""

    def compact(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def shown(value: object) -> str:
        if isinstance(value, list) and value:
            return "[\n    " + ",\n    ".join(map(compact, value)) + "\n  ]"
        return compact(value)

    fields = puzzle.model_dump(mode="json", exclude={"looks": {"title"}})
    lines = (f"  {compact(name)}: {shown(value)}" for name, value in fields.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def from_json(data: bytes) -> Puzzle:
    """Open a saved puzzle, or say what is wrong with it."""
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        raise GridwrightError(
            "This is not a saved puzzle, or it is damaged: it is not valid JSON. "
            "Save one with -o puzzle.json."
        ) from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise GridwrightError("This is not a puzzle that gridwright saved.")
    if isinstance(fields.get("version"), int) and fields["version"] > VERSION:
        raise GridwrightError(
            f"This puzzle was saved by a newer gridwright (format version {fields['version']}). "
            "Update gridwright to open it."
        )
    try:
        return Puzzle.model_validate_json(json.dumps(fields))  # which is stricter about text
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        reason = f"{where}: {fault['msg']}" if where else fault["msg"].removeprefix("Value error, ")
        raise GridwrightError(
            f"This saved puzzle is damaged: {reason}. Make it again from its list and layout code."
        ) from None
