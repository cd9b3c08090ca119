"""A Word document: the grid as a real table and the clues as real numbered lists."""

import io
import zipfile
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import docx
from docx.enum.section import WD_ORIENT, WD_SECTION
from docx.enum.table import WD_ROW_HEIGHT_RULE, WD_TABLE_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from gridwright.errors import GridwrightError
from gridwright.export.archive import zipped
from gridwright.geometry import Square
from gridwright.languages import runs_right_to_left
from gridwright.options import PAPERS
from gridwright.worksheet import Output, Section, Worksheet

_MOST_COLUMNS = 63  # in a Word table
_MARGIN = 15  # millimetres
_HEADING = 42  # millimetres above the grid
_POINTS = 72 / 25.4  # in a millimetre


def write(sheet: Worksheet) -> Output:
    if sheet.puzzle.width > _MOST_COLUMNS:
        raise GridwrightError(
            f"A table in Word has at most {_MOST_COLUMNS} columns, and this grid has "
            f"{sheet.puzzle.width}. Use a PDF, or a narrower grid."
        )
    writer = _Writer(sheet)
    for solved in sheet.sides:
        writer.add_side(solved)
    data = io.BytesIO()
    writer.document.save(data)
    with zipfile.ZipFile(data) as archive:
        return Output(zipped({name: archive.read(name) for name in archive.namelist()}))


def _element(tag: str, *children: Any, **attributes: object) -> Any:
    element = OxmlElement(f"w:{tag}", {qn(f"w:{k}"): str(v) for k, v in attributes.items()})
    element.extend(children)
    return element


class _Writer:
    def __init__(self, sheet: Worksheet) -> None:
        self.sheet = sheet
        self.document: Any = docx.Document()
        looks, puzzle = sheet.looks, sheet.puzzle
        self.size = 18 if looks.large_print else 11
        about = self.document.core_properties
        about.title, about.author, about.comments = sheet.title, "", ""
        about.language, about.created = puzzle.language, datetime(2000, 1, 1)
        short, long = PAPERS[looks.paper]
        turned = looks.landscape or (
            puzzle.width > 1.4 * puzzle.height and puzzle.width * 7 > short
        )
        width, height = (long, short) if turned else (short, long)
        page = self.document.sections[0]
        page.orientation = WD_ORIENT.LANDSCAPE if turned else WD_ORIENT.PORTRAIT
        page.page_width, page.page_height = Mm(width), Mm(height)
        page.left_margin = page.right_margin = page.top_margin = Mm(_MARGIN)
        page.bottom_margin, page.footer_distance = Mm(_MARGIN + 5), Mm(10)
        page.footer.paragraphs[0].text = sheet.footer
        page.footer.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.CENTER
        room = (
            (width - 2 * _MARGIN) / puzzle.width,
            (height - 2 * _MARGIN - _HEADING) / puzzle.height,
        )
        self.cell = min(14 if looks.large_print else 9, *room)
        self._set_styles()

    def _set_styles(self) -> None:
        sizes = {"Normal": 1, "Heading 1": 1.7, "Heading 2": 1.1, "List Number": 1, "Footer": 0.8}
        for name, scale in sizes.items():
            style = self.document.styles[name]
            style.element.get_or_add_rPr()._remove_rFonts()  # or the theme's font would win
            style.font.name, style.font.color.rgb = "Arial", RGBColor(0, 0, 0)
            style.font.size = Pt(max(self.size * scale, 18 * self.sheet.looks.large_print))
            style.paragraph_format.line_spacing = 1
            style.paragraph_format.space_before = Pt(0)
            style.paragraph_format.space_after = Pt(3)

    def add_side(self, solved: bool) -> None:
        sheet, labels = self.sheet, self.sheet.labels
        if self.document.paragraphs:
            self._start_section(WD_SECTION.NEW_PAGE, 1)
        self._paragraph(sheet.key_title if solved else sheet.title, "Heading 1")
        if not solved and sheet.looks.name_line:
            blank = "_" * (180 // self.size)
            self._paragraph(f"{labels['name']} {blank * 2}   {labels['date']} {blank}")
        if not solved and sheet.looks.instructions:
            self._paragraph(sheet.looks.instructions)
        self.document.paragraphs[-1].paragraph_format.space_after = Pt(10)
        self._grid(solved)
        for note in sheet.notes(solved):
            self._paragraph(note).paragraph_format.space_before = Pt(10)
        sections = sheet.lists(solved)
        columns = 3 if all(section.terse for section in sections) else 2
        self._start_section(WD_SECTION.CONTINUOUS, columns - sheet.looks.large_print)
        for section in sections:
            self._list(section)
        self._start_section(WD_SECTION.CONTINUOUS, 1)  # which makes Word balance the columns

    def _start_section(self, start: WD_SECTION, columns: int) -> None:
        self.document.add_section(start)._sectPr.find(qn("w:cols")).set(qn("w:num"), str(columns))

    def _paragraph(self, text: str, style: str | None = None) -> Any:
        paragraph = self.document.add_paragraph(style=style)
        paragraph.add_run(text).font.rtl = runs_right_to_left(text) or None
        if self.sheet.page_right_to_left:
            paragraph._p.get_or_add_pPr().append(_element("bidi"))
        return paragraph

    def _list(self, section: Section) -> None:
        self._paragraph(section.heading, "Heading 2").paragraph_format.space_before = Pt(4)
        for item in section.items:
            paragraph = self._paragraph(item.line, "List Number" if item.number else None)
            if item.number:
                numbering = paragraph._p.get_or_add_pPr().get_or_add_numPr()
                numbering.get_or_add_ilvl().val = 0
                numbering.get_or_add_numId().val = self._numbering_from(item.number)

    def _numbering_from(self, number: int) -> int:
        """Clue numbers skip, so each clue is a list that starts at its own."""
        lists = self.document.part.numbering_part.element
        identity = 100 + len(lists)
        indent = 40 * self.size
        level = _element(
            "lvl",
            _element("start", val=number),
            _element("numFmt", val="decimal"),
            _element("lvlText", val="%1."),
            _element("pPr", _element("ind", left=indent, hanging=indent)),
            _element("rPr", _element("b")),
            ilvl=0,
        )
        lists.insert(0, _element("abstractNum", level, abstractNumId=identity))
        return int(lists.add_num(identity).numId)

    def _grid(self, solved: bool) -> None:
        puzzle = self.sheet.puzzle
        table = self.document.add_table(puzzle.height, puzzle.width)
        table.alignment, table.autofit = WD_TABLE_ALIGNMENT.CENTER, False
        edges = (_element(edge, w=0, type="dxa") for edge in ("left", "right"))
        table._tbl.tblPr.find(qn("w:tblLook")).addprevious(_element("tblCellMar", *edges))
        if self.sheet.right_to_left:
            table._tbl.tblPr.get_or_add_bidiVisual()
        for column in table.columns:
            column.width = Mm(self.cell)
        for r, row in enumerate(table.rows):
            row.height, row.height_rule = Mm(self.cell), WD_ROW_HEIGHT_RULE.EXACTLY
            for c, cell in enumerate(row.cells):
                cell.width = Mm(self.cell)
                self._square(cell, (r, c), solved)

    def _square(self, cell: Any, square: Square, solved: bool) -> None:
        sheet, box = self.sheet, self.sheet.boxes.get(square)
        points = self.cell * _POINTS
        fill = "000000" if sheet.is_crossword and sheet.looks.blocks == "black" else None
        lines: Sequence[tuple[str, float, float]] = [("", 1, 1)]  # text, size and line height
        if box and sheet.is_crossword:
            borders = (_element(e, val="single", sz=6) for e in ("top", "left", "bottom", "right"))
            cell._tc.get_or_add_tcPr().append(_element("tcBorders", *borders))
            corner = sheet.corner(square)
            letter = sheet.shown(square, solved)
            lines = [
                (f" {corner}", 0.26 * points, 0.3 * points),
                (letter, points / 2, 0.62 * points),
            ]
            fill = "E3E3E3" if box.mark else None
        elif box:
            lines = [(box.letter, 0.56 * points, 0.85 * points)]
            fill = "D9D9D9" if (box.in_answer if solved else box.given) else None
        if fill:
            cell._tc.get_or_add_tcPr().append(_element("shd", val="clear", fill=fill))
        for index, (text, size, height) in enumerate(lines):
            paragraph = cell.add_paragraph() if index else cell.paragraphs[0]
            paragraph.add_run(text).font.size = Pt(size)
            style = paragraph.paragraph_format
            style.space_after, style.line_spacing, style.keep_with_next = Pt(0), Pt(height), True
            if index == len(lines) - 1:
                style.alignment = WD_ALIGN_PARAGRAPH.CENTER
