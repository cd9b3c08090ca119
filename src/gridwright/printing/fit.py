"""Whether the grids came out large enough, and what to change if they did not."""

from collections.abc import Sequence

from gridwright.errors import GridwrightError
from gridwright.options import PAPERS
from gridwright.printing.sides import Data, cell_sizes
from gridwright.worksheet import Worksheet

_WRITABLE = 5.0  # millimetres
_AROUND_LARGE_GRID = (26, 66)  # millimetres of margins, and of margins, heading and footer


def warnings(
    sheets: Sequence[Worksheet], fits: Sequence[Data], paper: tuple[float, float], bound: bool
) -> list[str]:
    """Raises for a grid that large print cannot hold."""
    cell, sheet = min(zip((fit["cell"] for fit in fits), sheets, strict=True), key=lambda p: p[0])
    name = f'The grid of "{sheet.title}"' if bound else "The grid"
    size = f"{sheet.puzzle.width} by {sheet.puzzle.height}"
    if cell <= 0:
        raise GridwrightError(
            "The title and instructions leave no room for the grid. Shorten them."
        )
    if sheet.looks.large_print:
        for fit, each in zip(fits, sheets, strict=True):
            if fit["cell"] < fit["least"] - 0.01:
                raise GridwrightError(_too_big_for_large_print(each, paper, bound))
    if cell >= _WRITABLE:
        return []
    larger = "a larger --trim" if bound else "--paper a3"
    fix = "Use fewer words" if paper == PAPERS["a3"] else f"Use {larger}, or fewer words"
    return [f"{name} is {size}, so its squares print only {cell:.1f} mm wide. {fix} (--pick)."]


def _too_big_for_large_print(sheet: Worksheet, paper: tuple[float, float], bound: bool) -> str:
    puzzle, least = sheet.puzzle, cell_sizes(sheet, False).least

    def squares(paper: tuple[float, float]) -> list[int]:
        return [int((a - b) // least) for a, b in zip(paper, _AROUND_LARGE_GRID, strict=True)]

    across, down = squares(paper)
    across -= bound  # for the gutter
    # A grid's area follows its number of words, and grids come out near square.
    scale = min(0.9, across / max(puzzle.width, puzzle.height))
    words = max(2, int(len(puzzle.entries) * scale**2))
    longest = max(len(entry.cells) for entry in puzzle.entries)
    fix = f"about {words} words (--pick {words})"
    fix += f" of up to {across} letters" if longest > across else ""
    flag = (
        f"--max-size {across}x{down}"
        if sheet.is_crossword
        else f"--size {across}x{min(across, down)}"
    )
    on_a3 = any(
        puzzle.width <= width and puzzle.height <= height
        for width, height in (squares(PAPERS["a3"]), squares(PAPERS["a3"][::-1]))
    )
    a3 = "--paper a3, or " if on_a3 and not bound and paper != PAPERS["a3"] else ""
    return (
        f'The grid of "{sheet.title}" is {puzzle.width} by {puzzle.height}, too big for large '
        f"print on this paper. Use {a3}{fix}, or try {flag}."
    )
