"""A book and its cover as PDFs, to the rules that Amazon KDP has for a paperback."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from math import ceil

from gridwright.errors import Fix
from gridwright.options import Binding
from gridwright.options.looks import trim_size
from gridwright.printing import fit, parts
from gridwright.printing.assets import Assets
from gridwright.printing.document import Document
from gridwright.printing.drawing import Data, grid
from gridwright.printing.preflight import measured
from gridwright.printing.sides import side, solution
from gridwright.printing.typefaces import empty_cache
from gridwright.puzzle import Problem, problem
from gridwright.worksheet import Output, Worksheet
from gridwright.worksheet.page import Page

_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75}  # inches, up to so many pages
_WIDEST_GUTTER = 0.875
_ELBOW_ROOM = 0.2  # inches besides, to write near the spine
_FEWEST_PAGES = 24
_MOST_PAGES = {"8.5x11": 590, "a4": 780}  # and 828 at other sizes
_PAGE_THICKNESS = 0.002252  # inches, of white paper
_PAGES_FOR_SPINE_TEXT = 80
_LAYOUTS = {
    1: (1, 1),
    2: (1, 2),
    3: (1, 3),
    4: (2, 2),
    6: (2, 3),
    9: (3, 3),
    12: (3, 4),
}  # across, down
_ARROWS = {"E": "→", "SE": "↘", "S": "↓", "SW": "↙", "W": "←", "NW": "↖", "N": "↑", "NE": "↗"}


def gutter(pages: int) -> float:
    return next((inches for most, inches in _GUTTERS.items() if pages <= most), _WIDEST_GUTTER)


class Setter:
    def __init__(self, binding: Binding, puzzles: Sequence[Worksheet]) -> None:
        self.binding, self.title = binding, binding.title.strip() or Binding().title
        self.sheets = [
            replace(
                sheet, title=f"{n}. {sheet.title}", code="" if binding.for_printer else sheet.code
            )
            for n, sheet in enumerate(puzzles, 1)
        ]
        self.first = self.sheets[0]
        self.pages = [
            Page(sheet.looks, *trim_size(binding.trim), bound=True) for sheet in self.sheets
        ]
        self.solved = self.sheets if self.first.looks.key != "none" else []
        self.layout = self._layout()

    def _layout(self) -> tuple[int, int]:
        """As many solutions to a page as keep their letters legible."""
        if wanted := self.binding.solutions_per_page:
            return _LAYOUTS.get(wanted) or (2, ceil(wanted / 2))
        width, height = self.pages[0].room
        for count, least in (6, 5.4 if self.first.looks.large_print else 4), (4, 3), (2, 3):
            across, down = _LAYOUTS[count]
            room = (width + 5) / across - 5, (height - 18) / down - 10
            if all(min(room[0] / s.width, room[1] / s.height) >= least for s in self.sheets):
                return across, down
        return 1, 1

    def interior(self) -> tuple[Output, int]:
        """And its number of pages."""
        # The gutter follows the page count, which follows the gutter. Start low, and widen.
        inside, count = (
            0.0,
            4 + len(self.sheets) + len(self.solved) // (self.layout[0] * self.layout[1]),
        )
        while gutter(count) > inside:
            inside, count, pieces, fits = gutter(count), 0, list[bytes](), list[Data]()
            for puzzles, solutions in self._parts():
                document = self._document(puzzles, solutions, inside, count)
                fits += document.notes("fit")["fit"]
                pieces += document.compiled("pdf")
                count += parts.page_count(pieces[-1])
                empty_cache()
        printer = self.binding.for_printer
        is_finished = len(pieces) == 1 and not printer
        data = (
            pieces[0]
            if is_finished
            else parts.joined(
                pieces, None if printer else self.title, () if printer else self.solved
            )
        )
        return Output(
            data,
            [
                *fit.warnings(self.sheets, self.pages, fits),
                *(self._checked(data) if printer else ()),
            ],
        ), count

    def pictures(self) -> list[bytes]:
        """Its pages, as SVG."""
        return self._document(*next(self._parts()), gutter(0), 0).compiled("svg")

    def _parts(self) -> Iterator[tuple[range, range]]:
        puzzles, solutions = range(len(self.sheets)), range(len(self.solved))
        if len(puzzles) <= parts.WHOLE:
            yield puzzles, solutions
            return
        yield from (
            (puzzles[start : start + parts.PART], range(0)) for start in puzzles[:: parts.PART]
        )
        step = 12 * self.layout[0] * self.layout[1]
        yield from ((range(0), solutions[start : start + step]) for start in solutions[::step])

    def _document(
        self, puzzles: range, solutions: range, inside: float, pages_before: int
    ) -> Document:
        binding, first, assets = self.binding, self.first, Assets()
        sides = [side(self.sheets[n], False, self.pages[n], assets) for n in puzzles]
        sides += [solution(self.sheets[n], self.pages[0]) for n in solutions]
        tagged = not binding.for_printer and len(self.sheets) <= parts.WHOLE
        book = {
            "author": binding.author,
            "copyright": binding.copyright or (binding.author and f"© {binding.author}"),
            "introduction": binding.introduction,
            "labels": {
                name: first.labels[name]
                for name in ("contents", "introduction", "solutions", "how_to_play")
            },
            "front": not pages_before,
            "contents": not binding.no_contents and len(self.sheets) <= parts.WHOLE,
            "how": [] if pages_before else list(self._how_to_play()),
            "first_solutions": 0 in solutions,
            "pages_before": pages_before,
            "inside": inside + _ELBOW_ROOM,
            "rtl": first.page_right_to_left,
            "across": self.layout[0],
            "down": self.layout[1],
        }
        return Document(
            "book.typ",
            first,
            sides,
            assets,
            page=self.pages[0],
            title=self.title,
            carried=self.solved if tagged else (),
            tagged=tagged,
            for_printer=binding.for_printer,
            own={"book": book},
        )

    def _how_to_play(self) -> Iterator[Data]:
        """For each kind, with the first of its puzzles begun."""
        for kind in dict.fromkeys(sheet.kind for sheet in self.sheets):
            sheets = [sheet for sheet in self.sheets if sheet.kind == kind]
            first, ways = (
                sheets[0],
                {entry.direction for sheet in sheets for entry in sheet.entries},
            )
            begun = list({entry.direction: entry for entry in first.entries}.values())[:3]
            squares = {square for entry in begun for square in entry.squares}
            boxes = {
                at: box._replace(given=first.is_crossword and at in squares, mark=None)
                for at, box in first.boxes.items()
            }
            arrows = " ".join(
                arrow for way, arrow in _ARROWS.items() if way in ways and not first.right_to_left
            )
            yield {
                "heading": first.labels[kind],
                "text": f"{first.instructions} {arrows}",
                "example": grid(
                    replace(first, entries=begun, boxes=boxes), not first.is_crossword, bare=True
                ),
            }

    def _checked(self, pdf: bytes) -> Iterator[Problem]:
        found = measured(pdf, self.first.page_right_to_left)
        most, inside = _MOST_PAGES.get(self.binding.trim, 828), gutter(found.pages)
        yield problem(
            "for-printer",
            "note",
            f"Measured for the printer: {found.pages} pages; lines "
            f"of {found.line:.2f} pt or more; type of "
            f"{found.type:.1f} pt or more; margins of {found.inside / 72:.2f} in at the spine and "
            f"{found.outside / 72:.2f} in elsewhere; "
            f"{'every' if found.embedded else 'not every'} font embedded.",
        )
        faults = {
            f"prints from {_FEWEST_PAGES} to {most} pages at this size. "
            + ("Add puzzles" if found.pages < most else "Divide it into volumes"): not _FEWEST_PAGES
            <= found.pages
            <= most,
            "asks for lines of 0.75 pt. Look for a drawing with finer ones": found.line < 0.745,
            f"asks for margins of {inside} in at the spine and 0.25 in elsewhere": found.inside
            < 72 * inside
            or found.outside < 18,
            "asks for every font to be embedded": not found.embedded,
        }
        yield from (
            problem("for-printer", "warning", f"KDP {rule}.")
            for rule, broken in faults.items()
            if broken
        )
        if found.type < 6.95:
            fixes = Fix("get more room", "trim"), Fix("enlarge the solutions", "solutions_per_page")
            yield problem("for-printer", "warning", "KDP asks for type of 7 pt or more.", *fixes)

    def cover(self, pages: int) -> Output:
        binding, first, assets = self.binding, self.first, Assets()
        kinds = Counter(sheet.labels[sheet.kind] for sheet in self.sheets)
        badge = [f"{count} × {kind}" for kind, count in kinds.items()]
        badge += ["Large print"] * (first.looks.large_print and first.language == "en")
        blurb = binding.introduction.split("\n\n")[0]
        leaves = pages + pages % 2
        cover = {
            "author": binding.author,
            "badge": "  ·  ".join(badge),
            "blurb": blurb if 0 < len(blurb) <= 500 else first.instructions,
            "picture": assets.picture(binding.cover_picture) if binding.cover_picture else None,
            "spine": leaves * _PAGE_THICKNESS,
            "spine_text": leaves >= _PAGES_FOR_SPINE_TEXT,
            "rtl": first.page_right_to_left,
            "letters": list(islice(cycle(first.letters.values()), 400)),
            "solved": grid(first, True, bare=True),
            "unsolved": grid(self.sheets[-1], False, bare=True),
        }
        document = Document(
            "cover.typ",
            first,
            [],
            assets,
            page=self.pages[0],
            title=self.title,
            tagged=False,
            for_printer=True,
            own={"cover": cover},
        )
        return Output(document.compiled("pdf")[0])
