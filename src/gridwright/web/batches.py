"""Class sets and books for the page, which report their progress from a worker process."""

import base64
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath

from gridwright import export, limits, wordlist
from gridwright.errors import GridwrightError
from gridwright.make import books, sets
from gridwright.options import Looks, Reading
from gridwright.puzzle import Book, Puzzle, restyled
from gridwright.web import messages
from gridwright.web.tasks import file_stem, read


def class_set(request: messages.SetRequest) -> Iterator[messages.Step]:
    job = sets.Job(read(request), request.options, request.looks)
    made: list[Puzzle] = []
    yield from _counted(sets.class_set(job, request.count), request.count, made)
    if request.looks.key == "file":  # the reply is one file
        made = [restyled(each, Looks(key="page")) for each in made]
    yield _finished(made, file_stem(made[0].title, "class-set"), _losses(made, "Sheet"))


def book(request: messages.BookRequest) -> Iterator[messages.Step]:
    kinds = [request.crossword, request.wordsearch] if request.mixed else [request.options]
    reading = Reading.among(request.reading.spelling().given())
    lists: list[tuple[str, wordlist.WordList]] = []
    faults = []
    for file in request.files:
        try:
            lists += books.lists_of(file.data, PurePath(file.name), reading).values()
        except GridwrightError as error:
            faults.append(str(error))
    if request.files:
        jobs = books.jobs_for(lists, kinds, request.looks)
    else:
        jobs = books.jobs_for([("The list", read(request))], kinds, request.looks, request.puzzles)
    books.check_jobs(jobs, faults)
    if len(jobs) > limits.PUZZLES_ON_THE_PAGE:
        raise GridwrightError(
            f"The page makes books of up to {limits.PUZZLES_ON_THE_PAGE} puzzles."
        )
    made: list[Puzzle] = []
    yield from _counted(sets.run_here(jobs), len(jobs), made)
    bound = Book(binding=request.binding, puzzles=tuple(made))
    yield _finished(bound, file_stem(request.binding.title, "book"), _losses(made, "Puzzle"))


def _counted(puzzles: Iterable[Puzzle], total: int, made: list[Puzzle]) -> Iterator[messages.Step]:
    for each in puzzles:
        made.append(each)
        yield messages.Step(done=len(made), total=total)


def _losses(puzzles: Sequence[Puzzle], noun: str) -> list[str]:
    """Each thing that was left out, told once, by the first puzzle that it happened in."""
    told: dict[str, str] = {}
    for number, each in enumerate(puzzles, 1):
        faults = [p for p in each.problems if p.severity == "error" or p.kind == "repeated-layout"]
        for message in [word.message for word in each.unplaced] + [p.message for p in faults]:
            told.setdefault(message, f"{noun} {number}: {message}")
    return list(told.values())


def _finished(work: Sequence[Puzzle] | Book, stem: str, losses: list[str]) -> messages.Step:
    data, warnings = export.files(work, "pdf")[""]
    pdf = base64.b64encode(data).decode()
    return messages.Step(name=f"{stem}.pdf", pdf=pdf, warnings=[*losses, *warnings])
