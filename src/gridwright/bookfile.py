"""A book's plan: gathered from lists, and kept in a `book.toml`. See `docs/books.md`."""

import os
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w

from gridwright import limits, wordlist
from gridwright.errors import GridwrightError, OptionError
from gridwright.files import read_file
from gridwright.make import books
from gridwright.make.request import kind_of, settle
from gridwright.make.sets import Job
from gridwright.options import OPTIONS, Binding, Looks, Making, Reading
from gridwright.wordlist.words import part_of

VERSION = 1

_LIST_FILES = ".txt .csv .tsv .md .xlsx .xlsm .xls .ods .docx .ewl .ipuz .puz".split()
_PREAMBLE = """\
# Make the book with: gridwright book THIS-FILE -o book.pdf
# Reorder or delete any [[puzzle]]. If you change one's answers, or want another layout of it,
# delete its code. Lists are found from this file's folder.

"""


class Source(NamedTuple):
    path: Path
    reading: Reading
    is_pool: bool  # whether the puzzle has only some of the list's answers


@dataclass
class Plan:
    binding: Binding
    jobs: list[Job] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)
    # Lists that were cut up: what is wrong with their lines belongs to no one puzzle.
    pools: dict[str, wordlist.WordList] = field(default_factory=dict)


def from_lists(
    paths: Sequence[Path],
    reading: Reading,
    kinds: Sequence[Making],
    looks: Looks,
    binding: Binding,
    puzzles: int | None,
) -> Plan:
    plan, faults = Plan(binding), []
    lists: list[tuple[str, wordlist.WordList]] = []
    for path in (file for given in paths for file in _files_of(given)):
        try:
            tabs = books.lists_of(read_file(path, limits.FILE_BYTES), path, reading)
        except GridwrightError as error:
            faults.append(str(error))
            continue
        lists += tabs.values()
        readings = (Reading.among(reading.given() | {"tab": tab}) for tab in tabs)
        plan.sources += [Source(path, each, is_pool=bool(puzzles)) for each in readings]
    if lists:
        plan.jobs = books.jobs_for(lists, kinds, looks, puzzles)
    if puzzles:
        plan.sources *= puzzles
        plan.pools = dict(lists)
    books.check_jobs(plan.jobs, faults)
    return plan


def _files_of(path: Path) -> list[Path]:
    """A folder's lists, in the order that people number them: 2 before 10."""
    if not path.is_dir():
        return [path]
    files = [
        file
        for file in path.iterdir()
        if file.suffix.lower() in _LIST_FILES and not file.name.startswith((".", "~$"))
    ]
    if not files:
        raise GridwrightError(f"{path} holds no lists. Put one file in it for each puzzle.")
    return sorted(files, key=lambda f: re.sub(r"\d+", lambda n: n[0].zfill(9), f.name.casefold()))


def from_toml(path: Path, binding: Binding, looks: Looks) -> Plan:
    """`binding` and `looks` are laid over what the file says."""
    try:
        fields = tomllib.loads(read_file(path, limits.FILE_BYTES).decode("utf-8-sig"))
        if fields.get("version", VERSION) != VERSION:
            raise GridwrightError(f"{path} is from a newer gridwright. Update gridwright.")
        if unknown := set(fields) - {"version", "book", "looks", "puzzle"}:
            raise OptionError(f'"{min(unknown)}" belongs under [book], [looks] or [[puzzle]].')
        plan = Plan(Binding.of(**{**fields.get("book", {}), **binding.given()}))
        shared = Looks.of(**fields.get("looks", {})).given()
        tables = [{**shared, **table, **looks.given()} for table in fields.get("puzzle", [])]
    except (ValueError, TypeError, RecursionError) as error:
        raise GridwrightError(f"{path} is not a book file that can be read: {error}") from None
    if not tables:
        raise GridwrightError(f"{path} has no [[puzzle]]. Add one for each list.")
    books.check_count(len(tables))

    @cache
    def read(path: Path, reading: Reading) -> wordlist.WordList:
        return wordlist.from_bytes(read_file(path, limits.FILE_BYTES), str(path), reading)

    faults = []
    for number, table in enumerate(tables, 1):
        name = f"Puzzle {number} ({table.get('list', 'no list')})"
        try:
            source, options = _page(table, path.parent)
            words = books.titled(read(*source[:2]), source.reading.tab or source.path.stem)
            if source.is_pool:
                plan.pools[str(source.path)] = words
                words = _some_of(words, table["answers"])
            plan.jobs.append(Job(words, options, Looks.among(table), name))
            plan.sources.append(source)
        except GridwrightError as error:
            faults.append(f"{name}: {error}")
    books.check_jobs(plan.jobs, faults)
    return plan


def _page(table: Mapping[str, Any], folder: Path) -> tuple[Source, Making]:
    model = next((m for kind, m in OPTIONS.items() if kind == table.get("kind", "crossword")), None)
    if model is None or not isinstance(table.get("list"), str):
        raise GridwrightError('It needs list = "a file", and kind = "crossword" or "wordsearch".')
    others = {"list", "kind", "answers", *Reading.model_fields, *Looks.model_fields}
    options = model.of(**{name: value for name, value in table.items() if name not in others})
    return Source(folder / table["list"], Reading.among(table), "answers" in table), options


def _some_of(pool: wordlist.WordList, answers: object) -> wordlist.WordList:
    words = {word.answer: word for word in pool.entries}
    wanted = [str(answer) for answer in answers] if isinstance(answers, list) else [str(answers)]
    if lost := [answer for answer in wanted if answer not in words]:
        raise GridwrightError(f'"{lost[0]}" is not in the list. Add it there, or delete it here.')
    return part_of(pool, [words[answer] for answer in wanted], "")


def to_toml(plan: Plan, folder: Path) -> bytes:
    shared = (plan.jobs[0].looks or Looks()).given()
    shared = {
        name: value
        for name, value in shared.items()
        if name != "title" and all(j.looks and getattr(j.looks, name) == value for j in plan.jobs)
    }
    head = tomli_w.dumps({"version": VERSION, "book": plan.binding.model_dump(), "looks": shared})
    # Table by table, as short ones would otherwise be folded into lines that are hard to edit.
    pages = (f"\n[[puzzle]]\n{tomli_w.dumps(table)}" for table in _tables(plan, folder, shared))
    return "".join([_PREAMBLE, head, *pages]).encode()


def _tables(plan: Plan, folder: Path, shared: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    for job, source in zip(plan.jobs, plan.sources, strict=True):
        try:
            where = Path(os.path.relpath(source.path, folder))
        except ValueError:  # on another drive
            where = source.path.resolve()
        looks = job.looks.given() if job.looks else {}
        table = {"list": where.as_posix(), "kind": kind_of(job.options)}
        table |= {"title": job.words.title or ""} | source.reading.given() | job.options.given()
        table |= {name: value for name, value in looks.items() if name not in shared}
        table["code"] = settle(job.words, job.options).code
        answers = {"answers": [word.answer for word in job.words.entries]} if source.is_pool else {}
        yield {**table, **answers}
