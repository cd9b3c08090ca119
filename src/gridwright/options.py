"""Every option, declared once. The command's flags and the page's controls are built from these."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args, get_origin

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, field_validator
from pydantic.fields import FieldInfo

from gridwright import limits
from gridwright.errors import OptionError

Kind: TypeAlias = Literal["crossword", "wordsearch"]
# Layout codes hold each choice below by its position: add new ones at the end.
Accents: TypeAlias = Literal["keep", "drop"]
Effort: TypeAlias = Literal["quick", "normal", "best"]
Aspect: TypeAlias = Literal["square", "wide", "tall"]
Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
Filler: TypeAlias = Literal["random", "list", "decoys"]
Shape: TypeAlias = Literal[
    "square", "circle", "heart", "star", "diamond", "triangle", "hexagon", "cross", "tree", "house"
]
Compass: TypeAlias = Literal["E", "SE", "S", "SW", "W", "NW", "N", "NE"]
Trim: TypeAlias = Literal["6x9", "8x10", "8.5x11"]
AdviceKind: TypeAlias = Literal[
    "answer-in-clue",
    "vague-clue",
    "part-of-speech",
    "long-clue",
    "missing-clue",
    "other-answer-in-clue",
    "near-duplicate",
    "no-shared-letters",
    "few-shared-letters",
    "list-size",
    "same-lengths",
    "grid-shape",
    "spelling",
    "accents-dropped",
    "inside-another",
    "ambiguous",
]
PictureRow: TypeAlias = Annotated[str, Field(pattern=r"^[#.]{1,100}$")]
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a3": (297.0, 420.0)}  # millimetres
FONTS = {"standard": "Noto Sans", "early-reader": "Andika", "low-vision": "Atkinson Hyperlegible"}
LETTER_REGIONS = "US CA MX PH CL CO CR GT NI PA PR SV VE BZ".split()  # the rest use A4
# What XML, and so Word and Excel, cannot hold.
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _printable(text: str) -> str:
    if found := CONTROL_CHARACTER.search(text):
        raise ValueError(f"it holds the control character U+{ord(found[0]):04X}")
    return text


Text: TypeAlias = Annotated[str, AfterValidator(_printable)]
ShortText: TypeAlias = Annotated[Text, Field(max_length=200)]


def option(default: Any, title: str, description: str, **rules: Any) -> Any:
    """A field whose title labels a control and whose description is the flag's help."""
    return Field(default=default, title=title, description=description, **rules)


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _kinds(annotation: Any) -> list[Any]:
    """An annotation and everything nested in it."""
    return [annotation, *(kind for part in get_args(annotation) for kind in _kinds(part))]


def choices(field: FieldInfo) -> tuple[str, ...]:
    """The values that a field is limited to, if it is."""
    literals = (kind for kind in _kinds(field.annotation) if get_origin(kind) is Literal)
    return get_args(next(literals, None))


def is_number(field: FieldInfo) -> bool:
    return int in _kinds(field.annotation)


def is_several(field: FieldInfo) -> bool:
    return get_origin(field.annotation) is tuple


def sides(size: str) -> tuple[int, int]:
    """Width and height of a size in its tidy form, "15x12"."""
    width, height = size.split("x")
    return int(width), int(height)


def _tidy_size(value: object, largest: int) -> str:
    text = "x".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
    match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[x×X*]\s*(\d{1,9})\s*)?", text)
    if not match:
        raise ValueError("give one number, such as 15, or width and height, such as 15x12")
    width, height = int(match[1]), int(match[2] or match[1])
    if min(width, height) < 2 or max(width, height) > largest:
        raise ValueError(f"each side must be from 2 to {largest} squares")
    return f"{width}x{height}"


def _items(value: Any) -> Any:
    """Let several values be typed as one text with commas."""
    parts = [value] if isinstance(value, str) else value
    if not isinstance(parts, list | tuple) or not all(isinstance(part, str) for part in parts):
        return value
    return [item.strip() for part in parts for item in re.split(r"[,\n]", part) if item.strip()]


def _tidy_tag(tag: str | None) -> str | None:
    if tag is None:
        return None
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}", tag):
        raise ValueError("give a language tag, such as en, fr or pt-BR")
    language, *rest = re.split("[-_]", tag)
    return "-".join([language.lower(), *rest])


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def of(cls, /, **values: Any) -> Self:
        """Build from what a user gave, where None means "not given"."""
        try:
            return cls(**{name: value for name, value in values.items() if value is not None})
        except ValidationError as error:
            fault = error.errors()[0]
            raise OptionError(describe(str(fault["loc"][0]), fault)) from None

    @classmethod
    def among(cls, values: Mapping[str, Any]) -> Self:
        """Build from those of the values that are this model's."""
        return cls.of(**{name: value for name, value in values.items() if name in cls.model_fields})

    def given(self) -> dict[str, Any]:
        """The options that were set, as against left at their defaults."""
        return {name: value for name, value in self if name in self.model_fields_set}


def describe(name: str, fault: Any) -> str:
    """One of pydantic's faults as a sentence about an option."""
    if fault["type"] == "extra_forbidden":
        return f'There is no option "{name}" here.'
    reason = fault["msg"].removeprefix("Value error, ").replace("Input should", "it must")
    given = CONTROL_CHARACTER.sub("?", str(fault["input"])[:40])
    return f'{flag(name)} cannot be "{given}": {reason[0].lower()}{reason[1:]}.'


class Spelling(Options):
    """How an answer becomes cells."""

    language: str | None = option(
        None, "Language", "The list's language. It sets accents and headings."
    )
    accents: Accents | None = option(
        None, "Accents", "Keep or drop accents in the grid, whatever the language's habit."
    )
    keep_punctuation: bool = option(
        False, "Punctuation gets a square", "Give apostrophes, hyphens and full stops a square."
    )

    _language = field_validator("language")(_tidy_tag)


class Reading(Spelling):
    """How a file becomes a list. Each of these is worked out when it is not given."""

    encoding: ShortText | None = option(None, "Encoding", "A text file's encoding, such as cp1251.")
    separator: str | None = option(
        None,
        "Separator",
        'What parts answer from clue: any text, or "tab", "space" or "newline".',
        min_length=1,
        max_length=20,
    )
    columns: ShortText | None = option(
        None, "Columns", "The answer's and the clue's column, by number, letter or heading: 2,1."
    )
    tab: ShortText | None = option(None, "Workbook tab", "The tab of a workbook to read.")
    words_only: bool = option(False, "Words only", "Every item is a word; there are no clues.")

    def spelling(self) -> Spelling:
        return Spelling.among(self.given())


class Checking(Options):
    ignore: tuple[AdviceKind, ...] = option(
        (), "Advice to ignore", "A kind of advice to silence, such as answer-in-clue. Repeatable."
    )

    _ignore = field_validator("ignore", mode="before")(_items)


class Making(Checking):
    """What both kinds of puzzle take."""

    seed: int = option(1, "Seed", "Another seed gives another layout.", ge=0, le=limits.LAST_SEED)
    code: ShortText | None = option(
        None, "Layout code", "Rebuild the grid of a printed sheet from the code in its footer."
    )
    pick: int | None = option(
        None, "Words to pick", "Draw this many answers from the list.", ge=1, le=limits.ANSWERS
    )
    fill_clues: bool = option(
        False, "Fill in missing clues", "Take a dictionary definition for each missing clue."
    )


class CrosswordOptions(Making):
    effort: Effort = option("normal", "Effort", "How long to search for a tight grid.")
    max_size: str | None = option(None, "Largest grid", "The largest grid allowed, as WxH.")
    aspect: Aspect = option("square", "Proportions", "The proportions to aim for.")

    @field_validator("max_size", mode="before")
    @classmethod
    def _size(cls, value: object) -> str | None:
        return None if value is None else _tidy_size(value, limits.CROSSWORD_SIDE)


class WordsearchOptions(Making):
    difficulty: Difficulty = option(
        "medium", "Difficulty", "easy: right and down; medium: also diagonal; hard: all eight ways."
    )
    size: str | None = option(None, "Grid size", "The grid's size: 15, 15x12 or smallest.")
    min_size: int | None = option(
        None, "Smallest side", "The least side of the grid.", ge=2, le=limits.WORDSEARCH_SIDE
    )
    directions: tuple[Compass, ...] = option(
        (), "Directions", "The ways that words may run, such as E,SE,S."
    )
    filler: Filler = option(
        "random", "Filler", "random: the list's alphabet; list: its letters; decoys: near misses."
    )
    shape: Shape = option("square", "Shape", "The outline of the grid.")
    shape_image: tuple[PictureRow, ...] = option(
        (), "Shape from a picture", "A picture whose dark part is the shape.", max_length=100
    )
    message: Text = option(
        "", "Hidden message", "A message for the leftover letters to spell.", max_length=1000
    )
    bonus: tuple[ShortText, ...] = option(
        (), "Bonus words", "Words to hide but not list, with commas between.", max_length=100
    )
    ban: tuple[ShortText, ...] = option(
        (), "Banned words", "More words that the filler must never spell.", max_length=2000
    )

    _words = field_validator("bonus", "ban", mode="before")(_items)

    @field_validator("size", mode="before")
    @classmethod
    def _size(cls, value: object) -> str | None:
        if str(value).strip().lower() == "smallest":
            return "smallest"
        return None if value is None else _tidy_size(value, limits.WORDSEARCH_SIDE)

    @field_validator("directions", mode="before")
    @classmethod
    def _compass_order(cls, value: Any) -> Any:
        items = _items(value)
        if not isinstance(items, list):
            return value
        named = {str(item).upper() for item in items}
        if not named <= set(get_args(Compass)):
            raise ValueError(f"choose from {', '.join(get_args(Compass))}")
        return [point for point in get_args(Compass) if point in named]

    @field_validator("shape_image")
    @classmethod
    def _rectangular(cls, rows: tuple[str, ...]) -> tuple[str, ...]:
        if rows and (len(set(map(len, rows))) > 1 or "#" not in "".join(rows)):
            raise ValueError("its rows must be of one length, and hold a #")
        return rows


KIND_NAMES: Mapping[Kind, str] = {"crossword": "crossword", "wordsearch": "word search"}
OPTIONS: dict[Kind, type[CrosswordOptions | WordsearchOptions]] = {
    "crossword": CrosswordOptions,
    "wordsearch": WordsearchOptions,
}


class Looks(Options):
    """How a puzzle is shown. Nothing here changes the grid."""

    title: ShortText | None = option(None, "Title", "The heading of the sheet.")
    instructions: Text | None = option(
        None, "Instructions", "A line or two under the title.", max_length=500
    )
    paper: Literal["a4", "letter", "a3"] = option("a4", "Paper", "The paper size.")
    landscape: bool = option(False, "Landscape", "Turn the page on its side.")
    key: Literal["page", "file", "none", "only"] = option(
        "page", "Answer key", "The key on its own page, in its own file, absent, or alone."
    )
    word_bank: bool = option(False, "Word bank", "List a crossword's answers in a box.")
    first_letters: bool = option(False, "First letters", "Give the first letter of each answer.")
    reveal: int = option(
        0, "Letters given (%)", "Give this share of a crossword's letters: 20%.", ge=0, le=100
    )
    solution_word: ShortText = option(
        "", "Solution word", "A final answer, spelt by marked squares of a crossword."
    )
    show: Literal["words", "clues", "count"] = option(
        "words", "Under the grid", "Under a word search: the words, their clues or their count."
    )
    lowercase: bool = option(False, "Small letters", "Use small letters in the grid.")
    large_print: bool = option(False, "Large print", "Nothing under 18 pt, and heavier lines.")
    font: ShortText | None = option(
        None, "Font", "standard, early-reader, low-vision, or the name of an installed font."
    )
    blocks: Literal["white", "black"] = option(
        "white", "Blocked squares", "Leave a crossword's blocked squares white, or fill them."
    )
    name_line: bool = option(True, "Name and date lines", "Print lines for a name and a date.")
    per_page: int = option(1, "Puzzles a page", "2 puts two small puzzles on a page.", ge=1, le=2)
    grid_only: bool = option(False, "Pictures of the grid alone", "PNG and SVG show just the grid.")
    sheet_language: str | None = option(
        None, "Language of the sheet", "The language of Across, Down and Name, if not the list's."
    )

    _language = field_validator("sheet_language")(_tidy_tag)

    @field_validator("reveal", mode="before")
    @classmethod
    def _percent(cls, value: object) -> object:
        return value.strip().removesuffix("%") if isinstance(value, str) else value


# Looks that only the other kind of puzzle has a use for.
NOT_FOR: Mapping[Kind, tuple[str, ...]] = {
    "crossword": ("show",),
    "wordsearch": ("reveal", "solution_word", "blocks"),
}
NOT_FOR_BOOKS = ("paper", "landscape", "name_line", "per_page", "grid_only")


class Binding(Options):
    """What a book has besides its puzzles."""

    title: ShortText = option("Puzzles", "Book title", "The title of the book.")
    author: ShortText = option("", "Author", "The name on the title page.")
    copyright: Text = option("", "Copyright", "The text of the copyright page.", max_length=2000)
    introduction: Text = option(
        "", "Introduction", "The text of the introduction.", max_length=20_000
    )
    trim: Trim = option("8.5x11", "Trim size", "The size of the page, in inches.")
    for_printer: bool = option(
        False, "For a printer", "Leave out tags, bookmarks and attachments, as KDP asks."
    )
