"""Every format, by its extension. A writer is imported only when it is asked for."""

from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple

from gridwright.errors import GridwrightError, OptionError
from gridwright.options import Looks
from gridwright.puzzle import Book, Puzzle, restyled
from gridwright.worksheet import Output, worksheet, worksheets


class Format(NamedTuple):
    name: str
    media_type: str
    writer: str  # "module.function" in this package, from a Worksheet to an Output
    has_key: bool = False  # whether a key can be a file of its own
    crossword_only: bool = False


_OFFICE = "application/vnd.openxmlformats-officedocument"
FORMATS = {
    "pdf": Format("PDF", "application/pdf", "pages.pdf", has_key=True),
    "png": Format("Picture (PNG)", "image/png", "pages.png", has_key=True),
    "svg": Format("Drawing (SVG)", "image/svg+xml", "pages.svg", has_key=True),
    "docx": Format("Word", f"{_OFFICE}.wordprocessingml.document", "word.write", has_key=True),
    "xlsx": Format("Excel", f"{_OFFICE}.spreadsheetml.sheet", "excel.write", has_key=True),
    "html": Format("Playable page", "text/html", "playable.write"),
    "ipuz": Format("ipuz", "application/x-ipuz", "ipuz.write"),
    "puz": Format("Across Lite", "application/x-crossword", "puz.write", crossword_only=True),
    "xml": Format("Moodle XML", "application/xml", "moodle.write", crossword_only=True),
    "h5p": Format("H5P", "application/zip", "h5p.write", crossword_only=True),
    "txt": Format("Plain text", "text/plain", "text.write", has_key=True),
    "csv": Format("The list (CSV)", "text/csv", "listing.write"),
    "json": Format("Saved puzzle", "application/json", "saved.write"),
}


def extension(name: str, kind: str | None = None, book: bool = False) -> str:
    """The key in FORMATS for ".PDF" and the like, if that format can hold what is to be made."""
    key = name.lower().removeprefix(".")
    if key not in FORMATS:
        raise OptionError(
            f'There is no format "{name}". End the name with one of: .{", .".join(FORMATS)}.'
        )
    if book and key != "pdf":
        raise OptionError("A book is a PDF. End its name with .pdf.")
    if kind == "wordsearch" and FORMATS[key].crossword_only:
        raise GridwrightError(
            f"{FORMATS[key].name} holds only crosswords. For a word search, use .html or .ipuz."
        )
    return key


def files(work: Sequence[Puzzle] | Book, name: str) -> dict[str, Output]:
    """Each file that the work makes in a format, by what to add to its name: "", "-key", "-07"."""
    if isinstance(work, Book):
        from gridwright.printing.book import book_pdf

        extension(name, book=True)
        return {"": book_pdf(work.binding, [worksheet(puzzle) for puzzle in work.puzzles])}
    if not work:
        raise OptionError("There are no puzzles to write.")
    [key] = {extension(name, puzzle.kind) for puzzle in work}
    made = _files(work, key)
    if FORMATS[key].has_key and work[0].looks.key == "file":
        keys = _files([restyled(puzzle, Looks(key="only")) for puzzle in work], key)
        made |= {f"{ending}-key": output for ending, output in keys.items()}
    return made


def _files(puzzles: Sequence[Puzzle], key: str) -> dict[str, Output]:
    module, function = FORMATS[key].writer.split(".")
    write = getattr(import_module(f"{__name__}.{module}"), function)
    sheets = worksheets(puzzles)
    if key == "pdf" or len(sheets) == 1:
        return {"": write(*sheets)}
    digits = len(str(len(sheets)))
    return {f"-{n:0{digits}}": write(sheet) for n, sheet in enumerate(sheets, 1)}
