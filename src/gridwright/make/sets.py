"""Many puzzles at once: class sets, a list split over sheets, and one grid at three levels."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from gridwright import limits
from gridwright.errors import Fix, GridwrightError, OptionError
from gridwright.hints import with_hints
from gridwright.kinds import KINDS
from gridwright.make import make
from gridwright.make.request import drawn, settle
from gridwright.options import Looks, Making
from gridwright.puzzle import Puzzle, problem, restyled
from gridwright.recipes.recipe import Grid
from gridwright.wordlist.model import WordList
from gridwright.wordlist.words import part_of
from gridwright.worksheet.page import Page


class Job(NamedTuple):
    words: WordList
    options: Making
    looks: Looks | None
    name: str = ""  # for messages, where there are many lists
    page: Page | None = None  # of a book


# Makes each job's puzzle, in order: here, or in other processes.
Runner: TypeAlias = Callable[[Sequence[Job]], Iterable[Puzzle]]

_ROUNDS = 8  # of fresh seeds, to replace layouts that came out the same as an earlier one
_DEALS = 6  # of a list into parts, in search of one that leaves no word out


def run(job: Job) -> Puzzle:
    try:
        return _in_a_book(job) if job.page else make(job.words, job.options, job.looks)
    except GridwrightError as error:
        raise error.about(job.name) from None


def _in_a_book(job: Job) -> Puzzle:
    """Nobody looks at each of a hundred grids, so a word that falls off gets other chances."""
    looks, options = job.looks or Looks(), job.options
    puzzle = make(job.words, options, looks.but(solution_word=""), page=job.page)
    can_part = "islands" in type(options).model_fields and "newspaper" not in options.changed()
    if puzzle.unplaced and can_part and not options.code:
        puzzle = make(
            job.words, options.but(islands=True), looks.but(solution_word=""), page=job.page
        )
    try:
        return with_hints(restyled(puzzle, Looks(solution_word=looks.solution_word)))
    except OptionError as error:
        warning = problem("no-solution-word", "warning", f"It has no solution word. {error.plain}")
        return puzzle.model_copy(update={"problems": (*puzzle.problems, warning)})


def run_here(jobs: Sequence[Job]) -> Iterable[Puzzle]:
    return map(run, jobs)


def class_set(job: Job, count: int, runner: Runner = run_here) -> Iterator[Puzzle]:
    """Different layouts of the same words, each with its own code. A code given is the first's."""
    if not 1 <= count <= limits.PUZZLES:
        raise OptionError(f"must be from 1 to {limits.PUZZLES:,}.", option="class_set")
    first = run(job)
    yield first
    if count == 1:
        return
    request = settle(job.words, job.options)
    options, seed = request.options.but(code=None), request.options.seed + 1
    # With --pick, each sheet has words of its own. Otherwise none has a word that the first lacks.
    words = request.words
    if first.unplaced and not options.pick:
        placed = {(entry.line, entry.answer) for entry in first.entries}
        words = part_of(
            words, [w for w in words.entries if (w.line, w.answer) in placed], words.title
        )
    made = {_unturned(first.grid): first}
    mirrored = {first.grid: first}
    for attempt in range(_ROUNDS):
        if attempt == 3 and "effort" in type(options).model_fields:
            options = options.but(effort="quick")  # a lighter search finds more kinds of layout
        seeds = [
            (seed + i) % (limits.LAST_SEED + 1)
            for i in range((count - len(made)) * max(1, attempt))
        ]
        seed += len(seeds)
        for puzzle in runner(
            [job._replace(words=words, options=options.but(seed=s)) for s in seeds]
        ):
            if puzzle.unplaced and (not options.pick or attempt < 2):
                continue
            if not options.pick:
                update = {
                    "unplaced": first.unplaced,
                    "problems": first.problems,
                    "other_rows": first.other_rows,
                }
                puzzle = puzzle.model_copy(update=update | ({"code": ""} if first.unplaced else {}))
            mirrored.setdefault(puzzle.grid, puzzle)
            if made.setdefault(_unturned(puzzle.grid), puzzle) is puzzle:
                yield puzzle
                if len(made) == count:
                    return
    spare = [puzzle for puzzle in mirrored.values() if made[_unturned(puzzle.grid)] is not puzzle]
    yield from spare[: count - len(made)]
    message = (
        f"Only {len(mirrored)} different layouts of this list were found, so some sheets are the "
        "same. Add a few words to get more."
    )
    warning = problem("repeated-layout", "warning", message)
    for index in range(count - len(mirrored)):
        puzzle = list(mirrored.values())[index % len(mirrored)]
        yield puzzle.model_copy(update={"problems": (*puzzle.problems, warning)})


def _unturned(grid: Grid) -> str:
    """The same for a crossword and its mirror image."""
    return min(str(grid), str(tuple(zip(*grid, strict=True))))


def split(job: Job, count: int, runner: Runner = run_here) -> list[Puzzle]:
    """So many puzzles that between them use every word once."""
    words, options = job.words, job.options
    if options.code or options.pick:
        name = "code" if options.code else "pick"
        raise OptionError(
            "uses every word, in new layouts.", Fix("split it", name, False), option="split"
        )
    most = min(limits.PUZZLES, len(words.entries) // 2)
    if not 1 <= count <= most:
        raise OptionError(f"must be from 1 to {max(1, most)} for this list.", option="split")
    title = (job.looks and job.looks.title) or words.title
    tries = []
    for deal in range(_DEALS):
        # Dealt like cards, longest first, so that each sheet gets some long words to build on.
        dealt = sorted(drawn(words, options.seed + deal), key=lambda word: -len(word.cells) // 3)
        parts = (sorted(dealt[n::count], key=lambda word: word.line or 0) for n in range(count))
        tries.append(
            list(runner([job._replace(words=part_of(words, part, title)) for part in parts]))
        )
        if not any(puzzle.unplaced for puzzle in tries[-1]):
            break
    best = min(tries, key=lambda puzzles: sum(len(puzzle.unplaced) for puzzle in puzzles))
    about_lines = [p for p in words.problems if p.line is not None and p not in best[0].problems]
    whole = [p for p in words.problems if p.line is None]
    kinds = {problem.kind for problem in whole}
    return [
        puzzle.model_copy(
            update={
                "problems": (
                    *(about_lines + whole) * (not n),
                    *(p for p in puzzle.problems if p.kind not in kinds),
                )
            }
        )
        for n, puzzle in enumerate(best)
    ]


def differentiated(puzzle: Puzzle) -> list[Puzzle]:
    """One grid three ways: plain, with first letters, and with the words given."""
    return [restyled(puzzle, looks) for looks in KINDS[puzzle.kind].levels(puzzle)]
