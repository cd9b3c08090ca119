"""A list on its way to an engine: lines give fields, fields give rows, rows give words."""

import re
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from gridwright.geometry import Cells
from gridwright.messages import Fix, Message, say
from gridwright.options import Reading, Spelling
from gridwright.puzzle import Picture, Problem, Role, Row, Severity, Span, problem
from gridwright.recipes import LATEST

LABEL_OF_A_TITLE = re.compile(
    r"(?i)^(?:(?:title|titre|título|titel|topic|theme|thème|tema|thema"
    r"|subject|objet|asunto|betreff|assunto|re|fwd?|aw|tr) ?: |(?:title|topic|theme) [-–=] )+"
)
_BETWEEN_RULES = re.compile(r"^([-–=~_]{1,3}) *([^\W_].{0,200}?) *\1$")


class Fields(NamedTuple):
    """A line of text or a row of a sheet, divided into its fields."""

    line: int  # from 1, as an editor or a spreadsheet shows it
    texts: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [text for text in self.texts if text]

    def at(self, column: int) -> str:
        return self.texts[column] if column < len(self.texts) else ""


class Sketch(NamedTuple):
    """A line of text or a row of a sheet, as it is seen when its role is chosen."""

    number: int
    text: str
    cells: Sequence[str]  # those that hold anything
    marker: str = ""  # its bullet or its number
    is_stressed: bool = False
    level: int = 0  # of a heading that the file itself calls one
    is_parted_otherwise: bool = False
    is_indented: bool = False  # by an empty cell
    margin: int = 0  # the spaces before it
    height: int = 1  # in lines of the file

    def follows(self, above: "Sketch") -> bool:
        """With no gap between them."""
        return self.number <= above.number + above.height

    @property
    def plain(self) -> str:
        return self.text.removeprefix(self.marker).strip()

    @property
    def clue(self) -> str:
        """All that follows its first cell."""
        return " ".join(self.cells[1:])

    @property
    def is_a_row(self) -> bool:
        """Parted by the list's own separator."""
        return bool(self.cells[1:]) and not self.is_parted_otherwise


class Styled(NamedTuple):
    text: str
    spans: tuple[Span, ...] = ()


@dataclass
class Findings:
    """What has been learnt about a list so far, apart from its rows."""

    title: str | None = None
    is_title_marked: bool = False  # as a heading, by the file itself
    is_surely_a_list: bool = False  # and no text to read, though it is full of sentences
    size: int | None = None
    how: dict[str, Message] = field(default_factory=dict)  # sentences for a teacher, by subject
    problems: list[Problem] = field(default_factory=list)
    topic: str = ""  # the file of the supplied topic that it is from
    passage: str = ""  # the text that it is from, with a paragraph to each line
    encoding: str = "utf-8"  # of its file
    aside: list[Row] = field(default_factory=list)  # the title, the headings and the notes
    outside: set[int] = field(default_factory=set)  # the lines set aside as no table has them
    in_doubt: frozenset[int] = frozenset()  # the lines that are answers, but only just
    column_names: Sequence[str] = ()  # the cells of a line that was set aside, just above the list

    def copy(self) -> Self:
        return replace(
            self,
            how=dict(self.how),
            problems=self.problems[:],
            aside=self.aside[:],
            outside=set(self.outside),
        )

    def tell(
        self,
        kind: str,
        severity: Severity,
        plain: Message,
        *fixes: Fix,
        at: Fields | None = None,
    ) -> None:
        line, text = (at.line, ", ".join(at.filled)) if at else (None, "")
        self.problems.append(problem(kind, severity, plain, *fixes, line=line, text=text))

    def tell_of_an_odd_row(self, line: Fields, answer: str) -> None:
        self.tell("ambiguous", "note", say("intake.unlike-the-rest", answer=answer), at=line)

    def take_title(self, line: int, text: str) -> None:
        """The first line above a list is its title. Any more are notes."""
        text = _BETWEEN_RULES.sub(r"\2", text).lstrip("# ").removesuffix(":-").rstrip(": ")
        if label := LABEL_OF_A_TITLE.match(text):
            text = re.sub(r"""^(["'])([^"]+)\1$""", r"\2", text[label.end() :])
        if self.title is None and len(text) <= 200:
            self.title = text
            self.how["title"] = say("intake.how-title", line=line)
            self.aside.append(Row(line, text, role="title"))
        else:
            self.pass_over(line, text, say("intake.why-above-the-list"))

    def forget(self, row: Row) -> None:
        """That it was set aside."""
        self.aside.remove(row)
        self.problems = [x for x in self.problems if (x.line, x.kind) != (row.line, "not-used")]

    def leave_outside(self, line: int, text: str, role: Role = "note") -> None:
        self.outside.add(line)
        self.pass_over(line, text, say("intake.why-outside-table"), role=role)

    def pass_over(
        self, line: int, text: str, why: Message, *fixes: Fix, role: Role = "note"
    ) -> None:
        self.aside.append(Row(line, text, role=role))
        message = say("intake.not-used", text=text, why=why)
        self.tell("not-used", "note", message, *fixes, at=Fields(line, (text,)))


@dataclass
class Table:
    """One reader's idea of how a list divides into fields."""

    records: Sequence[Fields]
    found: Findings
    odds: float = 1  # how likely such a list is, before its words are looked at
    fix: tuple[str, str | bool] | None = None  # the option that asks for this reading
    headed: bool = False  # whether its first row of several fields is known to be a header
    settled: bool = False  # whether each record is known to be an answer and then its clue


class Proposal(NamedTuple):
    """One way to read a whole list."""

    rows: Sequence[Row]
    found: Findings
    odds: float
    fix: tuple[str, str | bool] | None


@dataclass(frozen=True)
class Source:
    """A list before it is read: its text or its sheet's rows, and what its cells held besides."""

    content: str | Sequence[Fields]
    reading: Reading
    found: Findings = field(default_factory=Findings)
    csv: bool = False
    styled: Mapping[int, Sequence[Styled]] = field(default_factory=dict)  # by line
    pictures: Mapping[int, Sequence[bytes]] = field(default_factory=dict)  # by line
    stressed: Container[int] = ()  # the lines that are in bold, or in merged cells
    listed: Container[int] = ()  # those that Word gives a bullet or a number
    judge: Callable[[Sequence[Sketch]], set[int]] | None = None  # an earlier release's, of roles
    earlier: Callable[[], "Source"] | None = None  # its file, as an earlier release opened it

    @property
    def as_released(self) -> bool:
        """Whether it is to be read as an earlier release did, for a code that it printed."""
        return self.judge is not None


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
    added: bool = False
    article: str = ""
    spans: tuple[Span, ...] = ()
    picture: Picture | None = None
    id: str = ""  # of its row

    @property
    def row(self) -> Row:
        content = self.line, self.answer, self.clue, self.spans, self.picture
        return Row(*content, id=self.id, added=self.added, clue_supplied=self.suggested)

    def problem(self, kind: str, severity: Severity, plain: Message, *fixes: Fix) -> Problem:
        return problem(kind, severity, plain, *fixes, line=self.line, text=self.answer, id=self.id)


@dataclass(frozen=True)
class WordList:
    """A list that has been read: its usable words, and a problem for each line that is not."""

    entries: tuple[Word, ...]
    problems: tuple[Problem, ...]
    title: str | None
    size: int | None  # of a word search, where a sheet gives one in A1
    how: Mapping[str, str]  # how it was read, in sentences
    spelling: Spelling
    # Kept so that a layout code can read and spell the list again by its own rules.
    _rows: tuple[Row, ...] = field(repr=False)
    _findings: Findings = field(repr=False, compare=False)
    _recipe: int = field(default=LATEST, repr=False)
    _source: Source | None = field(default=None, repr=False, compare=False)

    @property
    def _needless_advice(self) -> tuple[str, ...]:
        """The clues of one topic or text cannot help naming one another's answers."""
        return ("other-answer-in-clue",) if self._findings.topic or self._findings.passage else ()

    @property
    def _aside(self) -> list[Row]:
        """Its title, headings and notes. A heading may have the line of its first answer."""
        rows = sorted(self._findings.aside, key=lambda row: row.line or 0)
        return [replace(row, id=row.id or f"aside-{n}") for n, row in enumerate(rows)]
