"""Reading a word list, in whatever shape it was kept."""

import re
from collections.abc import Iterable
from pathlib import PurePath

from gridwright import limits
from gridwright.errors import GridwrightError, OptionError
from gridwright.options import Reading
from gridwright.puzzle import FORMAT, from_json
from gridwright.wordlist import office, puzzles
from gridwright.wordlist.lines import too_many_lines
from gridwright.wordlist.model import Findings, Item, Row, Word, WordList
from gridwright.wordlist.table import read_table
from gridwright.wordlist.text import read_text
from gridwright.wordlist.words import to_wordlist

__all__ = ["Word", "WordList", "from_bytes", "from_text", "lists_in"]

_OTHER_FILES = {
    "a picture": re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp", re.DOTALL),
    "a PDF": re.compile(rb"%PDF-"),
    "rich text": re.compile(rb"\{\\rtf"),
    "a web page": re.compile(rb"\s*<(!doctype|html|svg|\?xml)", re.IGNORECASE),
}
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f\ud800-\udfff]")
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


def from_text(text: str, reading: Reading) -> WordList:
    if len(text) > limits.FILE_BYTES:
        raise GridwrightError(
            f"The list is larger than the limit of {limits.FILE_BYTES // 2**20} MB. Shorten it."
        )
    found = Findings()
    return _finished(_text_items(text, "The list", reading, found), found, reading, "The list")


def from_bytes(data: bytes, name: str, reading: Reading) -> WordList:
    """Read a file's content. What it is counts for more than what it is called."""
    found = Findings()
    suffix = PurePath(name).suffix.lower()
    if office.is_document(data, name):
        items = _document_items(data, name, reading, found)
    elif data.startswith((office.ZIP, office.OLD_OFFICE)):
        items = _workbook_items(data, name, reading, found)
    elif data[2:14] == puzzles.PUZ_MARK or suffix == ".puz":
        with office.opening(name):
            items = puzzles.puz_items(data, found)
    elif suffix == ".json" or f'"{FORMAT}"'.encode() in data[:100]:
        items = puzzles.saved_items(from_json(data), found)
    elif suffix == ".ipuz":
        with office.opening(name):
            items = puzzles.ipuz_items(data, found)
    elif data and suffix in (".xlsx", ".ods", ".docx"):
        raise GridwrightError(
            f"{name} is damaged, or is not really a {suffix} file. Save it again."
        )
    else:
        text = _decoded(data, name, reading.encoding, found)
        items = _text_items(text, name, reading, found, csv=suffix in (".csv", ".tsv"))
    return _finished(items, found, reading, name)


def lists_in(data: bytes, name: str, reading: Reading) -> dict[str | None, WordList]:
    """Every list in a file, by its tab where the file is a workbook with several."""
    if reading.tab is None and PurePath(name).suffix.lower() in _WORKBOOKS:
        tabs = office.workbook_tabs(data, name)
        if len(tabs) > 1:
            return {tab: _tab(rows, reading) for tab, rows in tabs.items()}
    return {reading.tab: from_bytes(data, name, reading)}


def _tab(rows: list[Row], reading: Reading) -> WordList:
    found = Findings()
    return to_wordlist(_sheet_items(rows, reading, found), found, reading.spelling())


def _finished(items: list[Item], found: Findings, reading: Reading, name: str) -> WordList:
    if len(items) > limits.LINES:
        raise too_many_lines()
    if not items:
        raise GridwrightError(
            f'{name} is empty. Type one word on each line, as in "comet, Icy visitor".'
        )
    return to_wordlist(items, found, reading.spelling())


def _decoded(data: bytes, name: str, encoding: str | None, found: Findings) -> str:
    for what, signature in _OTHER_FILES.items():
        if signature.match(data[:100]):
            raise GridwrightError(
                f"{name} is {what}, not a word list. Use plain text, a workbook or a Word document."
            )
    if encoding:
        found.how["encoding"] = encoding
        try:
            return data.decode(encoding)
        except LookupError:
            raise OptionError(f'--encoding cannot be "{encoding}": try utf-8 or cp1252.') from None
        except ValueError:
            raise GridwrightError(f"{name} is not in {encoding}. Try another --encoding.") from None
    from charset_normalizer import from_bytes as detect

    # Left free to choose among all encodings, a detector misreads short lists.
    best = detect(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if best is None:
        raise _not_text(name)
    found.how["encoding"] = best.encoding.replace("_", "-").replace("cp", "windows-")
    return str(best)


def _not_text(name: str) -> GridwrightError:
    return GridwrightError(
        f"{name} does not read as text. Save it as UTF-8, or name its encoding with --encoding."
    )


def _text_items(
    text: str, name: str, reading: Reading, found: Findings, csv: bool = False
) -> list[Item]:
    if stray := _NOT_TEXT.search(text):
        line = text.count("\n", 0, stray.start()) + 1
        raise _not_text(f"{name}, which has a control character on line {line},")
    return read_text(text, reading, found, csv)


def _workbook_items(data: bytes, name: str, reading: Reading, found: Findings) -> list[Item]:
    tabs = office.workbook_tabs(data, name)
    tab = office.choose_tab(tabs, reading.tab, name)
    found.how["tab"] = tab
    if len(tabs) > 1 and reading.tab is None:
        others = ", ".join(other for other in tabs if other != tab)
        message = f'Only the tab "{tab}" is read. Choose another with --tab: {others}.'
        found.tell(None, "", "ambiguous", "warning", message)
    return _sheet_items(tabs[tab], reading, found)


def _sheet_items(rows: list[Row], reading: Reading, found: Findings) -> list[Item]:
    # Lines of text pasted into one column are still lines of text.
    if all(len(row.filled) <= 1 for row in rows) and not reading.columns:
        return read_text(_as_text(rows), reading, found)
    return read_table(rows, reading, found, headed=False)


def _document_items(data: bytes, name: str, reading: Reading, found: Findings) -> list[Item]:
    paragraphs, rows = office.document_rows(data, name)
    if not any(row.filled for row in rows):
        return read_text(_as_text(paragraphs), reading, found)
    for paragraph in paragraphs:
        if (text := paragraph.fields[0].strip()) and paragraph.line < rows[0].line:
            found.take_title(paragraph.line, text)
        elif text:
            found.pass_over(paragraph.line, text, "It is outside the table")
    return _sheet_items(rows, reading, found)


def _as_text(rows: Iterable[Row]) -> str:
    """One-field rows as text, each on the line of its own number."""
    texts = {row.line: "".join(row.fields) for row in rows}
    return "\n".join(texts.get(line, "") for line in range(1, max(texts, default=0) + 1))
