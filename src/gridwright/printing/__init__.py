"""Sheets as PDF, PNG and SVG, all from one Typst template."""

import io
from collections.abc import Sequence
from typing import Literal, NamedTuple

from gridwright.errors import GridwrightError
from gridwright.options import PAPERS
from gridwright.printing import fit
from gridwright.printing.document import DOTS_PER_INCH, Document
from gridwright.printing.sides import Data, margin, side
from gridwright.worksheet import Output, Worksheet

_TALLEST_PNG = 1500  # millimetres


class Pages(NamedTuple):
    """One side of a sheet as it will print, for a preview."""

    pictures: list[bytes]  # SVG
    origin: tuple[float, float]  # the top left of the grid's squares on the first page, in mm
    cell: float
    warnings: Sequence[str]


def pdf(sheets: Sequence[Worksheet]) -> Output:
    """Every puzzle, then every key."""
    # Easier versions of one puzzle share a key. A code alone does not cover title or clues.
    grids = list({(s.puzzle.code, s.title, s.puzzle.entries): s for s in sheets}.values())
    sides = [
        (sheet, solved)
        for solved in sheets[0].sides
        for sheet in (grids if solved else _copies(sheets))
    ]
    document, _, warnings = _set(sides, carried=sheets)
    return Output(document.compiled("pdf")[0], warnings)


def picture(sheet: Worksheet, format: Literal["png", "svg"]) -> Output:
    """The first side alone. A page that cannot hold all of its clues grows longer."""
    sides = [(copy, sheet.sides[0]) for copy in _copies([sheet])]
    document, notes, warnings = _set(sides, picture=True, grid_only=sheet.looks.grid_only)
    if format == "png" and any(end > _TALLEST_PNG for end in notes["end"]):
        raise GridwrightError("The clues are too long for one picture. Use a PDF, or --grid-only.")
    data = document.compiled(format)[0]
    return Output(_with_resolution(data) if format == "png" else data, warnings)


def pages(sheet: Worksheet, solved: bool) -> Pages:
    document, notes, warnings = _set([(copy, solved) for copy in _copies([sheet])])
    grid = notes["grid"][0]
    inset = margin(sheet, solved) * grid["cell"]
    origin = grid["x"] + (0 if sheet.right_to_left else inset), grid["y"] + inset
    return Pages(document.compiled("svg"), origin, grid["cell"], warnings)


def _copies(sheets: Sequence[Worksheet]) -> Sequence[Worksheet]:
    """One puzzle, two to a page, is printed twice."""
    return list(sheets) * sheets[0].looks.per_page if len(sheets) == 1 else sheets


def _set(
    sides: Sequence[tuple[Worksheet, bool]],
    carried: Sequence[Worksheet] = (),
    picture: bool = False,
    grid_only: bool = False,
) -> tuple[Document, Data, list[str]]:
    sheets = [sheet for sheet, _ in sides]
    looks = sheets[0].looks
    paper = PAPERS[looks.paper]
    document = Document(
        "sheets.typ",
        carried or sheets,
        attach=bool(carried),
        sides=[side(*each) for each in sides[: 1 if grid_only else None]],
        paper=paper,
        landscape=looks.landscape,
        halves=looks.per_page == 2,
        picture=picture,
        grid_only=grid_only,
    )
    notes = document.notes("fit", "grid", "end")
    if grid_only:
        return document, notes, []
    if looks.per_page == 2 and not all(note["shares"] for note in notes["fit"]):
        raise GridwrightError(
            "This puzzle and its clues do not fit on half a page. "
            "Leave out --per-page 2, or use fewer words or larger paper."
        )
    # Nobody writes in a key, and a large-print key is no smaller than its puzzle needs.
    judged = [n for n, (_, solved) in enumerate(sides) if solved == sides[0][1]]
    warnings = fit.warnings(
        [sheets[n] for n in judged], [notes["fit"][n] for n in judged], paper, False
    )
    return document, notes, [] if sides[0][1] else warnings


def _with_resolution(png: bytes) -> bytes:
    """Typst leaves it out, and a word processor would then place the picture four times too big."""
    from PIL import PngImagePlugin

    chunk = io.BytesIO()
    per_metre = round(DOTS_PER_INCH / 0.0254).to_bytes(4)
    PngImagePlugin.putchunk(chunk, b"pHYs", per_metre, per_metre, b"\x01")
    header = 33  # the signature and the IHDR chunk
    return png[:header] + chunk.getvalue() + png[header:]
