"""A book's plan, from lists on the disk or from a `book.toml`. See `docs/books.md`."""

import os
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import tomli_w

from gridwright import limits, topics
from gridwright.disk import storage
from gridwright.disk.darkroom import Darkroom, with_files
from gridwright.disk.files import read_file
from gridwright.intake import WordList
from gridwright.intake.words import part_of
from gridwright.make import books, themes
from gridwright.make.books import Item, Origin, Plan
from gridwright.make.sets import Job
from gridwright.messages import GridwrightError, Message, OptionError, say
from gridwright.options import OPTIONS, Binding, Looks, Making, Reading
from gridwright.options.themes import as_released, theme_of
from gridwright.puzzle import Puzzle, restyled

VERSION = 1

_LIST_FILES = ".txt .csv .tsv .md .xlsx .xlsm .xls .ods .docx .odt .ewl .ipuz .puz .json".split()
_PREAMBLE = """\
# Make the book with: gridwright book THIS-FILE -o book.pdf
# Reorder or delete any [[puzzle]]. If you change one's answers, or want another layout of it,
# delete its code. Lists are found from this file's folder.

"""


def _items(path: Path, reading: Reading, is_whole: bool = True) -> list[Item]:
    if (name := storage.topic_name(path)) is not None:
        return [themes.item_of(topics.named(name, topics.language_for(reading)), reading, is_whole)]
    return books.items_in(storage.list_bytes(path), str(path), reading, Darkroom(path.parent))


def from_lists(
    paths: Sequence[Path],
    reading: Reading,
    kinds: Sequence[Making],
    looks: Looks,
    binding: Binding,
    puzzles: int | None,
) -> Plan:
    items, faults = list[Item](), []
    name = storage.topic_name(paths[0]) if len(paths) == 1 else None
    if name and puzzles and (group := themes.of_group(name, puzzles, reading, kinds[0])):
        return books.planned(group, kinds, looks, binding)
    for given in paths:
        if not (files := storage.files_in(given, _LIST_FILES) if given.is_dir() else [given]):
            raise GridwrightError(say("books.folder-without-lists", path=str(given)))
        for path in files:
            try:
                items += _items(path, reading, is_whole=bool(puzzles or kinds[0].pick))
            except GridwrightError as error:
                faults.append(error)
    items, notes = themes.with_topics(items, reading, kinds[0], is_cut=bool(puzzles))
    plan = books.planned(items, kinds, looks, binding, puzzles, faults)
    plan.notes += notes
    return plan


def from_toml(path: Path, binding: Binding, looks: Looks) -> Plan:
    """`binding` and `looks` are laid over what the file says."""
    try:
        fields = tomllib.loads(read_file(path, limits.FILE_BYTES * 5).decode("utf-8-sig"))
        if fields.get("version", VERSION) != VERSION:
            raise GridwrightError(say("books.file-is-newer", path=str(path)))
        if unknown := set(fields) - {"version", "book", "looks", "puzzle"}:
            raise OptionError(say("books.stray-setting", name=min(unknown)))
        plan = Plan(
            Binding.of(**{**with_files(fields.get("book", {}), path.parent), **binding.given()})
        )
        shared = Looks.of(**with_files(fields.get("looks", {}), path.parent)).given()
        tables = [
            as_released({**shared, **with_files(t, path.parent)}) | looks.given()
            for t in fields.get("puzzle", [])
        ]
    except OptionError as error:
        message = say("books.file-unreadable", path=str(path), reason=error.wording)
        raise GridwrightError(message, *error.fixes) from None
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        message = say("books.file-unreadable", path=str(path), reason=str(error))
        raise GridwrightError(message) from None
    if not tables:
        raise GridwrightError(say("books.file-without-puzzles", path=str(path)))
    books.check_count(len(tables))
    read, faults = cache(_items), []
    for number, table in enumerate(tables, 1):
        name = _name(table, number)
        try:
            options, reading = _options(table), Reading.among(table)
            file = path.parent / table["list"]
            content, origin = _content(table, file, reading, books.with_words(read(file, reading)))
            if isinstance(content, Puzzle):
                plan.steps.append((restyled(content, Looks.among(table)), origin))
                continue
            if "answers" in table:
                plan.notes += [
                    note
                    for p in content.problems
                    if p.kind != "topic" and (note := (str(file), p)) not in plan.notes
                ]
                content, origin = _some_of(content, table["answers"]), origin._replace(is_pool=True)
            plan.steps.append((Job(content, options, Looks.among(table), name), origin))
        except GridwrightError as error:
            faults.append(error.about(name))
    return books.checked(plan, faults)


def _name(table: Mapping[str, Any], number: int) -> Message:
    if "list" in table:
        return say("books.puzzle-of-file", number=number, list=str(table["list"]))
    return say("books.puzzle-without-list", number=number)


def _options(table: Mapping[str, Any]) -> Making:
    model = next((m for kind, m in OPTIONS.items() if kind == table.get("kind", "crossword")), None)
    if model is None or not isinstance(table.get("list"), str):
        raise GridwrightError(say("books.needs-list-and-kind"))
    others = {"list", "kind", "answers", "part", *Reading.model_fields, *Looks.model_fields}
    return model.of(**{name: value for name, value in table.items() if name not in others})


def _content(
    table: Mapping[str, Any], file: Path, reading: Reading, items: Sequence[Item]
) -> tuple[WordList | Puzzle, Origin]:
    """With no `part`, a file is one list, however divided. So is a saved puzzle with a code."""
    if "part" in table:
        if not (found := [item for item in items if item.origin.part == table["part"]]):
            raise GridwrightError(
                say("books.no-such-part", path=str(file), part=str(table["part"]))
            )
        return found[0].content, found[0].origin
    if len(items) == 1 and (isinstance(items[0].content, WordList) or "code" not in table):
        return items[0].content, items[0].origin
    return storage.read_list(file, reading), Origin(str(file), reading)


def _some_of(pool: WordList, answers: object) -> WordList:
    words = {word.answer: word for word in pool.entries}
    wanted = [str(answer) for answer in answers] if isinstance(answers, list) else [str(answers)]
    if lost := [answer for answer in wanted if answer not in words]:
        raise GridwrightError(say("books.answer-not-listed", answer=lost[0]))
    return part_of(pool, [words[answer] for answer in wanted], "")


def to_toml(plan: Plan, puzzles: Sequence[Puzzle], folder: Path) -> bytes:
    """The codes are those of the puzzles as they were made."""
    every = [step.looks or Looks() for step, _ in plan.steps]
    given = [
        {**theme_of(looks).looks, **looks.given()} if isinstance(step, Job) else looks.changed()
        for looks, (step, _) in zip(every, plan.steps, strict=True)
    ]
    shared = {
        k: v
        for k, v in given[0].items()
        if k != "title" and all(each.get(k) == v for each in given)
    }
    book = plan.binding.but(rising=False).model_dump(exclude_none=True)
    head = tomli_w.dumps({"version": VERSION, "book": book, "looks": shared})
    tables = (
        table | {name: value for name, value in looks.items() if name not in shared}
        for table, looks in zip(_tables(plan, puzzles, folder), given, strict=True)
    )
    # Table by table, as short ones would otherwise be folded into lines that are hard to edit.
    return "".join(
        [_PREAMBLE, head, *(f"\n[[puzzle]]\n{tomli_w.dumps(t)}" for t in tables)]
    ).encode()


def _tables(plan: Plan, puzzles: Sequence[Puzzle], folder: Path) -> Iterator[dict[str, Any]]:
    for (job, origin), puzzle in zip(plan.steps, puzzles, strict=True):
        try:
            where = Path(os.path.relpath(origin.file, folder))
        except ValueError:  # on another drive
            where = Path(origin.file).resolve()
        table: dict[str, Any] = {
            "list": origin.file if origin.file.startswith(topics.PREFIX) else where.as_posix(),
            "kind": puzzle.kind,
            "title": puzzle.title,
        }
        table |= {"part": origin.part} if origin.part else {}
        if isinstance(job, Job):
            table |= origin.reading.given()
            table |= job.options.given() | {"code": puzzle.code}
            table |= (
                {"answers": [word.answer for word in job.words.entries]} if origin.is_pool else {}
            )
        yield table
