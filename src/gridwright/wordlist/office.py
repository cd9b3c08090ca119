"""Rows from workbooks and Word documents, which are measured before they are opened."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree import ElementTree

from gridwright import limits
from gridwright.errors import GridwrightError, OptionError
from gridwright.wordlist.lines import tidy
from gridwright.wordlist.model import Row

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also the wrapper of a password-protected new file
_XLSX_VALUE = re.compile(rb'<(?:\w+:)?c\s[^>]{0,200}?\br="([A-Z]+)(\d+)"[^>]{0,200}(?<!/)>\s*<[^/]')
_COVER_ROWS = 2
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00..\x00\x00(..[\x00\x01]\x00)..(..)\x00\x00", re.S)
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


@contextmanager
def opening(name: str) -> Iterator[None]:
    """Turn whatever a reader raises at a broken file into one plain message."""
    try:
        yield
    except (GridwrightError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in a reader written in Rust is no Exception
        raise GridwrightError(
            f"{name} cannot be opened: it is damaged, protected by a password, or not a word list. "
            "Open it in the program that made it, and save a copy as .xlsx, .docx or text."
        ) from error


def is_document(data: bytes, name: str) -> bool:
    if not data.startswith(ZIP):
        return False
    with opening(name), zipfile.ZipFile(io.BytesIO(data)) as archive:
        return "word/document.xml" in archive.namelist()


def workbook_tabs(data: bytes, name: str) -> dict[str, list[Row]]:
    """The visible tabs that hold anything, in order."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    tabs = {}
    with opening(name):
        _measure(data, name)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            table = enumerate(sheet.to_python(skip_empty_area=False), 1)
            rows = [Row(line, tuple(map(_text, row))) for line, row in table if set(row) != {""}]
            if any(row.filled for row in rows):
                tabs[about.name] = rows
    return tabs


def choose_tab(tabs: dict[str, list[Row]], wanted: str | None, name: str) -> str:
    if not tabs:
        raise GridwrightError(f"{name} is empty. Type one answer in each row.")
    if wanted is None:  # the first that is more than a cover note
        return max(tabs, key=lambda tab: min(len(tabs[tab]), _COVER_ROWS + 1))
    for tab in tabs:
        if tab.strip().casefold() == wanted.strip().casefold():
            return tab
    raise OptionError(f'{name} has no tab "{wanted}" with words. Its tabs are: {", ".join(tabs)}.')


def document_rows(data: bytes, name: str) -> tuple[list[Row], list[Row]]:
    """A Word document's paragraphs and its table rows, numbered together from the top."""
    import docx
    from docx.table import Table

    paragraphs: list[Row] = []
    rows: list[Row] = []
    with opening(name):
        _measure(data, name)
        for block in docx.Document(io.BytesIO(data)).iter_inner_content():
            line = len(paragraphs) + len(rows) + 1
            if isinstance(block, Table):
                _check_extent(line + len(block.rows) - 1, len(block.columns), name)
                for offset, row in enumerate(block.rows):
                    # A merged cell is given once for each column that it spans.
                    cells = {id(cell._tc): cell for cell in row.cells}.values()
                    rows.append(Row(line + offset, tuple(tidy(cell.text) for cell in cells)))
            else:
                _check_extent(line, 1, name)
                style = (block._p.style or "") if block.text.strip() else ""
                mark = "# " if line == 1 and style.startswith(("Title", "Heading")) else ""
                paragraphs.append(Row(line, (mark + block.text,)))
    return paragraphs, rows


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"  # as a spreadsheet shows it: 1984, not 1984.0
    if isinstance(value, datetime.date):
        return str(value).removesuffix(" 00:00:00")
    return tidy(str(value))


def _measure(data: bytes, name: str) -> None:
    """Refuse a file that would fill the memory: readers allot room for every cell of a sheet."""
    if not data.startswith(ZIP):
        for rows, columns in _XLS_DIMENSIONS.findall(data):
            _check_extent(int.from_bytes(rows, "little"), int.from_bytes(columns, "little"), name)
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
            raise GridwrightError(
                f"{name} unpacks to more than the limit of {limits.UNPACKED_BYTES // 2**20} MB. "
                "Copy just the words and clues into a new file."
            )
        for member in archive.infolist():
            with archive.open(member) as stream:
                content = stream.read(member.file_size + 1)  # fails if the stated size is false
            if member.filename == "content.xml":
                _measure_ods(content, name)
            elif member.filename.endswith(".bin") and "worksheets/sheet" in member.filename:
                raise GridwrightError(f"{name} is a binary workbook. Save it as .xlsx.")
            else:
                for found in _XLSX_VALUE.finditer(content):
                    column = sum((c - 64) * 26**i for i, c in enumerate(reversed(found[1])))
                    _check_extent(int(found[2]), column, name)


def _measure_ods(content: bytes, name: str) -> None:
    row = 0
    for _, element in ElementTree.iterparse(io.BytesIO(content)):
        if element.tag == f"{_ODS}table":
            row = 0
        elif element.tag == f"{_ODS}table-row":
            row += int(element.get(f"{_ODS}number-rows-repeated", 1))
            column = 0
            for cell in element:
                column += int(cell.get(f"{_ODS}number-columns-repeated", 1))
                if len(cell) or any(key.endswith("value-type") for key in cell.attrib):
                    _check_extent(row, column, name)
            element.clear()


def _check_extent(row: int, column: int, name: str) -> None:
    if row > limits.LINES or column > limits.COLUMNS:
        raise GridwrightError(
            f"{name} has something in row {row:,}, column {column:,}, and the limit is "
            f"{limits.LINES:,} rows and {limits.COLUMNS} columns. Delete what lies beyond the list."
        )
