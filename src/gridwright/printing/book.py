"""A book as a PDF, with the margins that Amazon KDP asks of a paperback."""

from collections.abc import Sequence
from dataclasses import replace

from gridwright.options import Binding
from gridwright.printing import fit
from gridwright.printing.document import Document
from gridwright.printing.sides import Data, side, solution
from gridwright.worksheet import Output, Worksheet

_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75}  # inches, up to so many pages
_WIDEST_GUTTER = 0.875
_ELBOW_ROOM = 0.25  # inches besides, to write near the spine
_FEWEST_PAGES = 24
_MOST_PAGES = {"6x9": 828, "8x10": 828, "8.5x11": 590}


def gutter(pages: int) -> float:
    return next((inches for most, inches in _GUTTERS.items() if pages <= most), _WIDEST_GUTTER)


def book_pdf(binding: Binding, puzzles: Sequence[Worksheet]) -> Output:
    sheets = [replace(sheet, title=f"{n}. {sheet.title}") for n, sheet in enumerate(puzzles, 1)]
    first = sheets[0]
    width, height = (float(inches) * 25.4 for inches in binding.trim.split("x"))
    sides: list[Data] = [side(sheet, False) | {"fields": []} for sheet in sheets]
    sides += [solution(sheet) for sheet in sheets if first.looks.key != "none"]
    labels = {name: first.labels[name] for name in ("contents", "introduction", "solutions")}
    notice = binding.copyright or (binding.author and f"© {binding.author}")
    front = binding.model_dump() | {"copyright": notice, "labels": labels}
    # The gutter follows the page count, which follows the gutter. Start low, and only ever widen.
    inside, pages = 0.0, 3 + len(sheets) * 7 // 6
    while gutter(pages) > inside:
        inside = gutter(pages)
        document = Document(
            "book.typ",
            sheets,
            title=binding.title.strip() or Binding().title,
            tagged=not binding.for_printer,
            sides=sides,
            paper=(width, height),
            book=front | {"inside": inside + _ELBOW_ROOM, "rtl": first.page_right_to_left},
        )
        notes: Data = document.notes("fit", "pages")
        [pages] = notes["pages"]
    warnings = fit.warnings(sheets, notes["fit"], (width, height), bound=True)
    if binding.for_printer and not _FEWEST_PAGES <= pages <= _MOST_PAGES[binding.trim]:
        fix = "Add puzzles" if pages < _FEWEST_PAGES else "Divide it into volumes"
        warnings.append(
            f"The book has {pages} pages, and KDP prints from {_FEWEST_PAGES} to "
            f"{_MOST_PAGES[binding.trim]} at this size. {fix}."
        )
    return Output(document.compiled("pdf")[0], warnings)
