"""A list on its way from a file to an engine: rows, then items, then words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from gridwright.geometry import Cells
from gridwright.options import CONTROL_CHARACTER, Spelling
from gridwright.puzzle import Problem, Severity


class Row(NamedTuple):
    """A line of text or a row of a sheet, divided into its fields."""

    line: int  # from 1, as an editor or a spreadsheet shows it
    fields: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [text for text in self.fields if text]


class Item(NamedTuple):
    """An answer and its clue, as typed."""

    line: int
    answer: str
    clue: str


@dataclass
class Findings:
    """What the reader has learnt about a list so far, apart from its items."""

    title: str | None = None
    size: int | None = None
    how: dict[str, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def tell(
        self, line: int | None, text: str, kind: str, severity: Severity, message: str
    ) -> None:
        self.problems.append(
            Problem(line=line, text=text, kind=kind, severity=severity, message=message)
        )

    def take_title(self, line: int, text: str) -> None:
        """The first line above a list is its title. Any more are reported."""
        text = text.lstrip("# ").rstrip(": ")
        if self.title is None and len(text) <= 200:
            self.title = text
            self.how["title"] = f"line {line}"
        else:
            self.pass_over(line, text, "It stands above the list")

    def pass_over(self, line: int, text: str, why: str) -> None:
        message = f"{quoted(text)} is not used. {why}; move it into the list if it is an answer."
        self.tell(line, text, "not-used", "note", message)


@dataclass(frozen=True)
class Word:
    """An answer that can go into a grid."""

    line: int | None
    answer: str
    clue: str
    cells: Cells
    enumeration: str  # "5,3" for Milky Way
    bonus: bool = False
    suggested: bool = False

    def problem(self, kind: str, severity: Severity, message: str) -> Problem:
        return Problem(
            line=self.line, text=self.answer, kind=kind, severity=severity, message=message
        )


@dataclass(frozen=True)
class WordList:
    """A list that has been read: its usable words, and a problem for each line that is not."""

    entries: tuple[Word, ...]
    problems: tuple[Problem, ...]
    title: str | None
    size: int | None  # of a word search, where a sheet gives one in A1
    how: Mapping[str, str]  # what was taken for the separator, header, columns and so on
    spelling: Spelling
    # Kept so that a layout code can spell the list again by its own rules.
    _items: tuple[Item, ...] = field(repr=False)
    _findings: Findings = field(repr=False, compare=False)


def quoted(text: str) -> str:
    """Text for a message, cut short if it would swamp it."""
    text = " ".join(CONTROL_CHARACTER.sub(" ", text[:200]).split())
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'
