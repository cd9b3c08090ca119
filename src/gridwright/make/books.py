"""Planning a book: which list becomes which puzzle."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from gridwright import limits
from gridwright.errors import GridwrightError, OptionError
from gridwright.make.request import drawn, settle
from gridwright.make.sets import Job
from gridwright.options import CONTROL_CHARACTER, OPTIONS, Looks, Making, Reading, flag
from gridwright.wordlist import WordList, lists_in
from gridwright.wordlist.words import part_of

USUAL_WORDS = 14  # in each puzzle that is cut from a pool


def cut(pool: WordList, puzzles: int, each: int | None, seed: int) -> list[WordList]:
    """Divide one long list into puzzles, with no word repeated."""
    check_count(puzzles)
    have = len(pool.entries)
    each = each or max(2, min(USUAL_WORDS, have // puzzles))
    if puzzles * each > have:
        raise GridwrightError(
            f"{puzzles} puzzles of {each} words need {puzzles * each:,} different words, and the "
            f"list has {have:,}. Ask for fewer with --puzzles or --pick, or add words."
        )
    words = drawn(pool.entries, seed)
    parts = (words[start : start + each] for start in range(0, puzzles * each, each))
    return [part_of(pool, sorted(part, key=lambda word: word.line or 0), "") for part in parts]


def kinds_in_turn(kind: str, values: Mapping[str, Any]) -> list[Making]:
    """The options of each kind of puzzle in a book: "crossword", "wordsearch" or "mixed"."""
    models = [model for name, model in OPTIONS.items() if kind in (name, "mixed")]
    for model in OPTIONS.values():
        for name in model.model_fields:
            if values.get(name) is not None and not any(name in m.model_fields for m in models):
                raise OptionError(f"{flag(name)} is not for a {kind}. Use --kind, or leave it out.")
    return [model.among(values) for model in models]


def check_count(puzzles: int) -> None:
    if not 1 <= puzzles <= limits.PUZZLES:
        raise OptionError(f"A book holds from 1 to {limits.PUZZLES:,} puzzles, not {puzzles:,}.")


def jobs_for(
    lists: Sequence[tuple[str, WordList]],
    kinds: Sequence[Making],
    looks: Looks | None,
    puzzles: int | None = None,
) -> list[Job]:
    """A job for each named list, or for so many `puzzles` cut from one. The kinds take turns."""
    if puzzles is not None:
        if len(lists) != 1:
            raise OptionError(f"--puzzles cuts up one list, but there are {len(lists)}.")
        [(name, pool)] = lists
        parts = cut(pool, puzzles, kinds[0].pick, kinds[0].seed)
        lists = [(f"{name}, puzzle {n}", part) for n, part in enumerate(parts, 1)]
        kinds = [kind.among(kind.given() | {"pick": None}) for kind in kinds]
    return [
        Job(words, kinds[index % len(kinds)], looks, name)
        for index, (name, words) in enumerate(lists)
    ]


def lists_of(
    data: bytes, path: PurePath, reading: Reading
) -> dict[str | None, tuple[str, WordList]]:
    """Each list in a file, by its tab, with a name for messages. An error names the file too."""
    try:
        tabs = lists_in(data, str(path), reading)
    except GridwrightError as error:
        raise type(error)(str(error) if str(path) in str(error) else f"{path}: {error}") from None
    return {
        tab: (f"{path} [{tab}]" if tab else str(path), titled(words, tab or path.stem))
        for tab, words in tabs.items()
    }


def titled(words: WordList, otherwise: str) -> WordList:
    """In a book, a list with no title goes by the name of its tab or file."""
    name = " ".join(CONTROL_CHARACTER.sub(" ", otherwise).replace("_", " ").split())[:200]
    return replace(words, title=words.title or name[:1].upper() + name[1:])


def check_jobs(jobs: Sequence[Job], faults: Sequence[str] = ()) -> None:
    """Report every list that cannot make a puzzle, before the long work starts."""
    found = list(faults)
    for job in jobs:
        try:
            settle(job.words, job.options)
        except GridwrightError as error:
            found.append(f"{job.name}: {error}")
    if found:
        raise GridwrightError("\n".join(["The book was not made. Mend these first:", *found]))
    check_count(len(jobs))
