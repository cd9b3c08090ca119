"""`gridwright crossword`, `wordsearch` and `export`."""

import locale
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from gridwright import export, limits, storage
from gridwright.cli import console
from gridwright.errors import GridwrightError
from gridwright.files import check_targets
from gridwright.make import make, sets
from gridwright.options import KIND_NAMES, LETTER_REGIONS, OPTIONS, Kind, Looks
from gridwright.puzzle import Book, Puzzle, restyled
from gridwright.worksheet import worksheet


def make_puzzles(
    kind: Kind,
    source: str,
    given: Sequence[Path] | None,
    count: int | None,
    differentiated: bool,
    strict: bool,
    values: Mapping[str, Any],
) -> None:
    options = OPTIONS[kind].among(with_picture(values))
    looks = Looks.among({**values, "paper": values["paper"] or _local_paper()})
    inputs = [Path(name) for name in (source, values.get("shape_image")) if name and name != "-"]
    targets = given or [_beside(source, kind)]
    for target in targets:
        export.extension(target.suffix, kind)
    words = console.read_list(source, values)
    check_targets(targets, inputs)
    if count is None:
        is_long = getattr(options, "effort", None) == "best"
        with console.progress("Searching") if is_long else nullcontext() as progress:
            puzzles = [make(words, options, looks, progress)]
    else:
        from gridwright.make import cores

        with cores.runner(None if kind == "crossword" else 1) as runner:
            made = sets.class_set(sets.Job(words, options, looks), count, runner)
            puzzles = console.tracked(made, count, "Making the set")
    refuse_if(console.report(puzzles) and strict)
    first = puzzles[0]
    console.say(_summary(first) if count is None else f"Sheet 1 of {count}: {_summary(first)}")
    save(_levels(puzzles, differentiated), targets, inputs)
    if not given:
        from gridwright.export import text

        sheet = worksheet(first)
        print(text.side(sheet, solved=sheet.is_crossword, title=sheet.title), end="")


def export_puzzles(
    source: str, targets: Sequence[Path], differentiated: bool, values: Mapping[str, Any]
) -> None:
    looks = Looks.among(values)
    saved = storage.puzzles_in(console.read_source(source, limits.SAVED_BYTES))
    puzzles = [restyled(puzzle, looks) for puzzle in saved]
    save(_levels(puzzles, differentiated), targets, [Path(source)])


def with_picture(values: Mapping[str, Any]) -> Mapping[str, Any]:
    picture = values.get("shape_image")
    return {**values, "shape_image": picture and storage.shape_of(Path(picture))}


def refuse_if(too_strict: bool) -> None:
    if too_strict:
        raise GridwrightError("Something was left out, and --strict is set. Nothing was written.")


def save(
    work: Sequence[Puzzle] | Book,
    targets: Sequence[Path],
    inputs: Sequence[Path],
    besides: Sequence[tuple[Path, bytes]] = (),
) -> None:
    paths, warnings = storage.save(work, targets, inputs, besides)
    for warning in warnings:
        console.say(f"Warning: {warning}")
    names = [*map(str, paths[:3]), f"{len(paths) - 3} more"] if paths[6:] else map(str, paths)
    console.say(f"Wrote {', '.join(names)}.")


def _summary(puzzle: Puzzle) -> str:
    placed = len(puzzle.entries)
    faulty = sum(problem.severity == "error" for problem in puzzle.problems)
    parts = [
        f"A {KIND_NAMES[puzzle.kind]} of {puzzle.width} by {puzzle.height}",
        f"{placed} of {console.counted(placed + len(puzzle.unplaced), 'word')} placed",
        f"{console.counted(faulty, 'faulty line')} left out" if faulty else "",
        f"layout code {puzzle.code}.",
    ]
    return ", ".join(filter(None, parts))


def _levels(puzzles: Sequence[Puzzle], differentiated: bool) -> Sequence[Puzzle]:
    return (
        [level for p in puzzles for level in sets.differentiated(p)] if differentiated else puzzles
    )


def _beside(source: str, kind: Kind) -> Path:
    path = Path(source)
    return Path(f"{kind}.pdf") if source == "-" else path.parent / f"{path.stem}-{kind}.pdf"


def _local_paper() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    region = re.sub(r"^[^_]*_|[.@].*", "", name)  # of "en_US.UTF-8" or "English_United States.1252"
    return "letter" if region in (*LETTER_REGIONS, "United States", "Canada", "Mexico") else "a4"
