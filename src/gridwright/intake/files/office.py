"""Opening workbooks and Word documents safely: each is measured before it is read."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree import ElementTree

from gridwright import limits
from gridwright.messages import GridwrightError, say

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also the wrapper of a password-protected new file
_XLSX_VALUE = re.compile(rb'<(?:\w+:)?c\s[^>]{0,200}?\br="([A-Z]+)(\d+)"[^>]{0,200}(?<!/)>\s*<[^/]')
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00..\x00\x00(..[\x00\x01]\x00)..(..)\x00\x00", re.S)
ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


@contextmanager
def opening(name: str) -> Iterator[None]:
    """Turn whatever a reader raises at a broken file into one plain message."""
    try:
        yield
    except (GridwrightError, KeyboardInterrupt, SystemExit, ImportError):
        raise
    except BaseException as error:  # a panic in a reader written in Rust is no Exception
        raise GridwrightError(say("files.cannot-open", name=name)) from error


def is_document(data: bytes, name: str) -> bool:
    if not data.startswith(ZIP):
        return False
    with opening(name), zipfile.ZipFile(io.BytesIO(data)) as archive:
        return "word/document.xml" in archive.namelist() or is_open_document(data)


def is_open_document(data: bytes) -> bool:
    """Whether it is a text from LibreOffice, which names its kind at the very start."""
    return data.startswith(ZIP) and b"vnd.oasis.opendocument.text" in data[:200]


def measure(data: bytes, name: str) -> None:
    """Refuse a file that would fill the memory: readers allot room for every cell of a sheet."""
    if not data.startswith(ZIP):
        for rows, columns in _XLS_DIMENSIONS.findall(data):
            check_extent(int.from_bytes(rows, "little"), int.from_bytes(columns, "little"), name)
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
            megabytes = limits.UNPACKED_BYTES // 2**20
            raise GridwrightError(say("files.unpacks-too-large", name=name, megabytes=megabytes))
        for member in archive.infolist():
            with archive.open(member) as stream:
                content = stream.read(member.file_size + 1)  # fails if the stated size is false
            if member.filename == "content.xml":
                _measure_ods(content, name)
            elif member.filename.endswith(".bin") and "worksheets/sheet" in member.filename:
                raise GridwrightError(say("files.binary-workbook", name=name))
            else:
                for found in _XLSX_VALUE.finditer(content):
                    column = sum((c - 64) * 26**i for i, c in enumerate(reversed(found[1])))
                    check_extent(int(found[2]), column, name)


def _measure_ods(content: bytes, name: str) -> None:
    row = 0
    for _, element in ElementTree.iterparse(io.BytesIO(content)):
        if element.tag == f"{ODS}table":
            row = 0
        elif element.tag == f"{ODS}table-row":
            row += int(element.get(f"{ODS}number-rows-repeated", 1))
            column = 0
            for cell in element:
                column += int(cell.get(f"{ODS}number-columns-repeated", 1))
                if len(cell) or any(key.endswith("value-type") for key in cell.attrib):
                    check_extent(row, column, name)
            element.clear()


def check_extent(row: int, column: int, name: str) -> None:
    if row > limits.LINES or column > limits.COLUMNS:
        raise GridwrightError(
            say(
                "files.beyond-the-limit",
                name=name,
                row=row,
                column=column,
                rows=limits.LINES,
                columns=limits.COLUMNS,
            )
        )
