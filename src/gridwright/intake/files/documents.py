"""A Word document's paragraphs and table rows, numbered together from the top."""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from statistics import fmean
from typing import Any

from gridwright.intake.files import bold_terms
from gridwright.intake.files.office import check_extent, is_open_document, measure, opening
from gridwright.intake.files.workbooks import Tab
from gridwright.intake.headings import role_of
from gridwright.intake.model import Fields
from gridwright.intake.scoring import is_wordlike
from gridwright.intake.styled import Run, of_runs
from gridwright.intake.text.lines import tidy
from gridwright.puzzle import Style

_SHIFTS: dict[str, Style] = {"superscript": "raised", "subscript": "lowered"}
_FEWEST_IN_A_CELL = 3  # lines, for them to be a list
_FEW_ROWS = 4  # so few that each cell may hold a whole column


def contents(data: bytes, name: str, as_released: bool) -> tuple[list[Fields], Tab]:
    """The paragraphs outside any table, and the tables as one tab."""
    import mammoth

    from gridwright.intake.files import open_documents

    reader = _Reader(name, as_released)

    def read(document: Any) -> Any:
        reader.add_blocks(document.children)
        return document.copy(children=[])

    with opening(name):
        measure(data, name)
        if is_open_document(data):
            reader.add_blocks(open_documents.blocks_of(data))
        else:
            mammoth.convert_to_html(io.BytesIO(data), transform_document=read)
    if as_released:
        return reader.paragraphs, reader.tab
    others = _lines_of_other_tables(reader.tables, reader.tab)
    rows = [each for each in reader.tab.records if each.line not in others]
    notes = [Fields(x.line, (", ".join(x.filled),)) for x in reader.tab.records if x.line in others]
    paragraphs = bold_terms.marked(sorted(reader.paragraphs + notes), reader.tab.styled)
    return paragraphs, replace(reader.tab, records=rows)


def _lines_of_other_tables(tables: Sequence[range], tab: Tab) -> set[int]:
    """Beside a table of words and their meanings, one of dates or lessons is no part of it."""
    cells = {each.line: each.filled for each in tab.records}
    roles = {lines: set(map(role_of, cells.get(lines.start, ()))) for lines in tables}
    if not any({"answer", "clue"} <= own for own in roles.values()):
        return set()
    others: set[int] = set()
    for lines, own in roles.items():
        is_headed = lines.start in tab.stressed and len(cells.get(lines.start, ())) > 1
        if is_headed and "aside" in own and own.isdisjoint(["answer", "language"]):
            others.update(lines)
    return others


def _is_a(element: Any, *kinds: str) -> bool:
    """By the name of mammoth's class, as it is loaded only when a document is read."""
    return type(element).__name__ in kinds


@dataclass
class _Line:
    """Of a paragraph, or of a cell."""

    runs: list[Run] = field(default_factory=list)
    pictures: list[bytes] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.runs).strip()


@dataclass
class _Reader:
    name: str
    as_released: bool  # when each cell was one text, in the next free column
    paragraphs: list[Fields] = field(default_factory=list)
    tab: Tab = field(default_factory=Tab)
    line: int = 1
    tables: list[range] = field(default_factory=list)  # the lines of each

    def add_blocks(self, blocks: Sequence[Any]) -> None:
        for block in blocks:
            if _is_a(block, "Table"):
                start = self.line
                self._add_table(block)
                self.tables.append(range(start, self.line))
            elif _is_a(block, "Paragraph"):
                self._add_paragraph(block)

    def _add_paragraph(self, paragraph: Any) -> None:
        style = (paragraph.style_name or "").lower()
        is_heading = style.startswith(("title", "heading"))
        depth = re.fullmatch(r"heading ([1-5])", style)
        signs = "#" * (1 + int(depth[1])) if depth and not self.as_released else "#"
        if paragraph.numbering or style.startswith(("list bullet", "list number")):
            self.tab.listed.add(self.line)
        for line in _lines_of(paragraph):  # a line break starts a line of the list too
            check_extent(self.line, 1, self.name)
            said = self._read(line)
            if _is_bold(line.runs):
                self.tab.stressed.add(self.line)
            text = f"{signs} {said}" if is_heading and said else said
            self.paragraphs.append(Fields(self.line, (text,)))
            self.line += 1

    def _add_table(self, table: Any) -> None:
        rows = [list(getattr(row, "children", ())) for row in table.children]
        for cells in rows if self.as_released else _in_their_columns(rows):
            check_extent(self.line, len(cells), self.name)
            blocks = [block for cell in cells for block in getattr(cell, "children", ())]
            if len(cells) == 1 and getattr(cells[0], "colspan", 1) > 1:
                self.tab.stressed.add(self.line)
            if not self.as_released and any(_is_a(block, "Table") for block in blocks):
                self.add_blocks(blocks)  # the row only lays out the page
            else:
                self._add_cells(cells, len(rows) <= _FEW_ROWS and not self.as_released)

    def _add_cells(self, cells: Sequence[Any], may_hold_columns: bool) -> None:
        columns = [_lines_of(cell) for cell in cells]
        written = [[line for line in column if line.text] for column in columns]
        if not may_hold_columns or not _are_lists(written):
            self._add_row([_joined(column) for column in columns])
            return
        for row in zip_longest(*map(_as_a_list, columns), fillvalue=_Line()):
            self._add_row(row)

    def _add_row(self, cells: Sequence[_Line]) -> None:
        check_extent(self.line, len(cells), self.name)
        if _is_bold([run for cell in cells for run in cell.runs]):
            self.tab.stressed.add(self.line)
        texts = tuple(tidy(self._read(cell)) for cell in cells)
        self.tab.records.append(Fields(self.line, texts))
        self.line += 1

    def _read(self, line: _Line) -> str:
        """Its text. Its styles and pictures are kept in the tab."""
        if line.pictures:
            self.tab.pictures.setdefault(self.line, []).extend(line.pictures)
        if (whole := of_runs(line.runs)).spans:
            self.tab.styled.setdefault(self.line, []).append(whole)
        return whole.text


def _lines_of(element: Any) -> list[_Line]:
    lines: list[_Line] = []
    for part in _parts_of(element, []):
        is_a_break = not isinstance(part, bytes) and part[0] == "\n"
        if is_a_break or not lines:
            lines.append(_Line())
        if isinstance(part, bytes):
            lines[-1].pictures.append(part)
        else:
            lines[-1].runs.append(part)
    return lines


def _parts_of(element: Any, styles: list[Style]) -> Iterator[Run | bytes]:
    if _is_a(element, "Text"):
        yield element.value, styles
    elif _is_a(element, "Tab"):
        yield "\t", []
    elif _is_a(element, "Break", "Paragraph"):
        yield "\n", []
    elif _is_a(element, "Image"):
        with element.open() as image:
            yield image.read()
    elif _is_a(element, "Run"):
        styles = [_SHIFTS[shift]] if (shift := element.vertical_alignment) in _SHIFTS else []
        styles += ["bold"] if element.is_bold else []
        styles += ["italic"] if element.is_italic else []
    for child in getattr(element, "children", ()):
        yield from _parts_of(child, styles)


def _joined(lines: Sequence[_Line]) -> _Line:
    runs = [run for line in lines if line.text for run in line.runs]
    return _Line(runs, [picture for line in lines for picture in line.pictures])


def _as_a_list(column: Sequence[_Line]) -> list[_Line]:
    """A picture on a line of its own between words is no word's, so it goes below them all."""
    written = [line for line in column if line.text]
    return written + [line for line in column if line.pictures and not line.text]


def _is_bold(runs: Sequence[Run]) -> bool:
    return all("bold" in styles for words, styles in runs if words.strip())


def _are_lists(columns: Sequence[Sequence[_Line]]) -> bool:
    """Each of words, or one of words and the others of as many clues."""
    texts = [[line.text for line in column] for column in columns if column]
    if min(map(len, texts), default=0) < _FEWEST_IN_A_CELL:
        return False
    unnumbered = [[re.sub(r"^\d+[.)]\s+", "", text) for text in column] for column in texts]
    of_words = [fmean(map(is_wordlike, column)) for column in unnumbered]
    return min(of_words) == 1 or (of_words[0] > 0.8 and len(set(map(len, texts))) == 1)


def _in_their_columns(rows: Sequence[Sequence[Any]]) -> Iterator[list[Any]]:
    """With None where a cell is merged with the one above it."""
    ends: dict[int, tuple[int, int]] = {}  # by column: the row below such a cell, and its width
    for number, cells in enumerate(rows):
        placed: list[Any] = []
        column = 0
        for cell in cells:
            while column in ends and number < ends[column][0]:
                placed.append(None)
                column += ends[column][1]
            width = max(1, getattr(cell, "colspan", 1))
            ends[column] = number + getattr(cell, "rowspan", 1), width
            placed.append(cell)
            column += width
        yield placed
