"""Many puzzles at once: class sets, and one grid at three levels of help."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from gridwright import limits
from gridwright.errors import GridwrightError, OptionError
from gridwright.make import make
from gridwright.make.request import settle
from gridwright.options import CrosswordOptions, Looks, Making
from gridwright.puzzle import Problem, Puzzle, restyled
from gridwright.wordlist.model import WordList


class Job(NamedTuple):
    words: WordList
    options: Making
    looks: Looks | None
    name: str = ""  # for messages, where there are many lists


# Makes each job's puzzle, in order: here, or in other processes.
Runner: TypeAlias = Callable[[Sequence[Job]], Iterable[Puzzle]]

_ROUNDS = 8  # of fresh seeds, to replace layouts that came out the same as an earlier one


def run(job: Job) -> Puzzle:
    try:
        return make(job.words, job.options, job.looks)
    except GridwrightError as error:
        raise type(error)(f"{job.name}: {error}" if job.name else str(error)) from None


def run_here(jobs: Sequence[Job]) -> Iterable[Puzzle]:
    return map(run, jobs)


def class_set(job: Job, count: int, runner: Runner = run_here) -> Iterator[Puzzle]:
    """Different layouts of one list, each with its own code. A code given is the first one's."""
    if not 1 <= count <= limits.PUZZLES:
        raise OptionError(f"--class-set must be from 1 to {limits.PUZZLES:,}.")
    request = settle(job.words, job.options)
    options = request.options.model_copy(update={"code": None})
    seed = options.seed
    made: dict[object, Puzzle] = {}
    for attempt in range(_ROUNDS):
        if attempt == 2 and isinstance(options, CrosswordOptions):
            # A short list has few very tight layouts, and a lighter search finds more kinds.
            options = options.model_copy(update={"effort": "quick"})
        wanted = count - len(made)
        seeds = [(seed + i) % (limits.LAST_SEED + 1) for i in range(wanted * max(1, attempt))]
        seed += len(seeds)
        jobs = [
            Job(request.words, options.model_copy(update={"seed": s}), job.looks) for s in seeds
        ]
        for puzzle in runner(jobs):
            if puzzle.grid not in made:
                made[puzzle.grid] = puzzle
                yield puzzle
                if len(made) == count:
                    return
    message = (
        f"Only {len(made)} different layouts of this list were found, so some sheets are the same. "
        "Add a few words to get more."
    )
    warning = Problem(kind="repeated-layout", severity="warning", message=message)
    for index in range(count - len(made)):
        puzzle = list(made.values())[index % len(made)]
        yield puzzle.model_copy(update={"problems": (*puzzle.problems, warning)})


def differentiated(puzzle: Puzzle) -> tuple[Puzzle, ...]:
    """One grid three ways: plain, with first letters, and with the words given."""
    plain: dict[str, object] = {"first_letters": False, "word_bank": False}
    if puzzle.kind == "wordsearch":
        # Its words are normally listed, so the harder sheets show clues or only a count.
        clued = all(entry.clue for entry in puzzle.entries if not entry.bonus)
        plain["show"] = "clues" if clued else "count"
    levels = plain, plain | {"first_letters": True}, plain | {"word_bank": True, "show": "words"}
    return tuple(restyled(puzzle, Looks.of(**level)) for level in levels)
