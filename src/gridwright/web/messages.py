"""What the API takes and gives. `/openapi.json` is made from these."""

from typing import Annotated, Any

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field

from gridwright import limits
from gridwright.options import (
    AdviceKind,
    Binding,
    CrosswordOptions,
    Kind,
    Looks,
    Reading,
    ShortText,
    Text,
    WordsearchOptions,
)
from gridwright.puzzle import Problem, Puzzle


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid")


class ListRequest(Message):
    text: str
    reading: Reading = Reading()


class CheckRequest(ListRequest):
    ignore: tuple[AdviceKind, ...] = ()


class ClueRequest(ListRequest):
    answer: Text
    clue: Text


class Order(ListRequest):
    """A list, and what to make of it. Only the options of the chosen kind are used."""

    kind: Kind = "crossword"
    crossword: CrosswordOptions = CrosswordOptions()
    wordsearch: WordsearchOptions = WordsearchOptions()
    looks: Looks = Looks()

    @property
    def options(self) -> CrosswordOptions | WordsearchOptions:
        return self.crossword if self.kind == "crossword" else self.wordsearch

    @property
    def is_heavy(self) -> bool:
        slow = self.crossword.effort == "best" or self.wordsearch.size == "smallest"
        return slow or is_long(self.text)


def is_long(text: str) -> bool:
    return len(text) > 8000 or text.count("\n") > 70 or text.count(",") > 150


class PuzzleRequest(Order):
    code: ShortText | None = Field(None, description="Rebuild this layout, whichever kind it is.")
    previous: Puzzle | None = Field(
        None, description="Its grid is kept if the code stays the same."
    )
    solved: bool = Field(False, description="Whether the preview shows the key.")


class SetRequest(Order):
    count: Annotated[int, Field(ge=1, le=limits.PUZZLES_ON_THE_PAGE)]


class Upload(Message):
    name: ShortText
    data: Base64Bytes


class BookRequest(Order):
    """A puzzle for each list in `files` or, with no files, so many `puzzles` cut from the text."""

    files: list[Upload] = Field([], max_length=limits.PUZZLES_ON_THE_PAGE)
    puzzles: Annotated[int, Field(ge=1, le=limits.PUZZLES_ON_THE_PAGE)] = 1
    mixed: bool = Field(False, description="Crosswords and word searches take turns.")
    binding: Binding = Binding()


class PreviewRequest(Message):
    puzzle: Puzzle
    solved: bool = False


class DownloadRequest(Message):
    puzzle: Puzzle
    format: ShortText
    differentiated: bool = False


class Line(Message):
    number: int | None
    answer: str
    text: str
    squares: list[tuple[int, int]] = Field(description="Column and row, as seen.")


class Listing(Message):
    heading: str
    lines: list[Line]


class Preview(Message):
    solved: bool
    pages: list[str] = Field([], description="Each printed page, as SVG.")
    origin: tuple[float, float] = Field((0, 0), description="The grid's top left corner, in mm.")
    cell: float = Field(0, description="The side of a square, in mm.")
    description: str
    lists: list[Listing]
    warnings: list[str] = Field(description="With no pages, why none can be printed.")


class Settings(Message):
    """Options, by their names, that are not at their defaults."""

    kind: Kind
    code: str
    reading: dict[str, Any]
    options: dict[str, Any]
    looks: dict[str, Any]


class Made(Message):
    puzzle: Puzzle
    settings: Settings
    preview: Preview


class Imported(Message):
    text: str
    tabs: list[str] = []
    problems: list[Problem] = Field([], description="What the text no longer shows.")
    settings: Settings | None = Field(None, description="Of a saved puzzle.")


class Suggestions(Message):
    clues: dict[str, list[str]] = Field(description="For each answer that has no clue.")
    links: dict[str, list[str]] = Field(description="For each answer that does not fit.")


class Step(Message):
    """A line of a long job's reply. The last holds the PDF, or else a `detail`."""

    done: int = 0
    total: int = 0
    name: str = ""
    pdf: str = Field("", description="In base 64.")
    warnings: list[str] = []
    detail: str = ""


class Refusal(Message):
    detail: str
