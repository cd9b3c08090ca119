"""`gridwright book`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from gridwright import bookfile, export
from gridwright.cli import console
from gridwright.cli.making import refuse_if, save, with_picture
from gridwright.errors import OptionError
from gridwright.files import check_targets
from gridwright.make import books, cores
from gridwright.options import Binding, Looks, Reading, flag
from gridwright.puzzle import Book


def make_book(
    sources: Sequence[Path],
    targets: Sequence[Path],
    kind: str | None,
    puzzles: int | None,
    strict: bool,
    values: Mapping[str, Any],
) -> None:
    plans = [target for target in targets if _is_plan(target)]
    pdfs = [target for target in targets if target not in plans]
    for target in pdfs:
        export.extension(target.suffix, book=True)
    plan = _plan(sources, kind, puzzles, values)
    inputs = [*sources, *{source.path for source in plan.sources}]
    check_targets(targets, inputs)
    lists = plan.pools | {job.name: job.words for job in plan.jobs}
    errors = [
        line
        for name, words in lists.items()
        for line in console.problem_lines(
            (p for p in words.problems if p.severity == "error"), name
        )
    ]
    for line in errors:
        console.say(line)
    refuse_if(bool(errors) and strict)
    with cores.runner() as runner:
        made = console.tracked(runner(plan.jobs), len(plan.jobs), "Making puzzles") if pdfs else []
    left_out = [
        console.report([puzzle], job.name, severities=("warning",))
        for job, puzzle in zip(plan.jobs, made, strict=False)
    ]
    refuse_if(any(left_out) and strict)
    if pdfs:
        console.say(f"Setting the pages of {console.counted(len(made), 'puzzle')}.")
    written = [(target, bookfile.to_toml(plan, target.parent)) for target in plans]
    save(Book(binding=plan.binding, puzzles=tuple(made)), pdfs, inputs, written)


def _is_plan(path: Path) -> bool:
    return path.suffix.lower() == ".toml"


def _plan(
    sources: Sequence[Path], kind: str | None, puzzles: int | None, values: Mapping[str, Any]
) -> bookfile.Plan:
    binding, looks = Binding.among(values), Looks.among({**values, "title": None})
    if not any(map(_is_plan, sources)):
        kinds = books.kinds_in_turn(kind or "crossword", with_picture(values))
        return bookfile.from_lists(sources, Reading.among(values), kinds, looks, binding, puzzles)
    if len(sources) > 1:
        raise OptionError("Give one book file, or lists, but not both.")
    for name, value in {**values, "kind": kind, "puzzles": puzzles}.items():
        if value is not None and name not in Binding.model_fields | Looks.model_fields:
            raise OptionError(f"With a book file, set {flag(name)} in it, for each puzzle.")
    return bookfile.from_toml(sources[0], binding, looks)
