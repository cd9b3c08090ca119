"""Planning a book: which list becomes which puzzle."""

from collections.abc import Mapping, Sequence

from gridwright import limits
from gridwright.errors import GridwrightError, OptionError
from gridwright.make.request import drawn, settle
from gridwright.make.sets import Job
from gridwright.options import Looks, Making
from gridwright.wordlist.model import WordList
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


def check_count(puzzles: int) -> None:
    if not 1 <= puzzles <= limits.PUZZLES:
        raise OptionError(f"A book holds from 1 to {limits.PUZZLES:,} puzzles, not {puzzles:,}.")


def jobs_for(lists: Mapping[str, WordList], kinds: Sequence[Making], looks: Looks) -> list[Job]:
    """A job for each named list. The options in `kinds` take turns."""
    return [
        Job(words, kinds[index % len(kinds)], looks, name)
        for index, (name, words) in enumerate(lists.items())
    ]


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
