"""The work behind each route. All of it runs in a worker process."""

import base64
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from gridwright import export, layout_code, limits, make, printing, storage, wordlist
from gridwright.advice import suggest
from gridwright.errors import GridwrightError
from gridwright.export.archive import zipped
from gridwright.make import books, sets
from gridwright.make.linking import linking_words
from gridwright.options import Looks, Reading, Spelling
from gridwright.printing.sides import point
from gridwright.puzzle import FORMAT, Book, Entry, Puzzle, restyled
from gridwright.web import messages
from gridwright.wordlist import retyping
from gridwright.worksheet import Item, worksheet


class Download(NamedTuple):
    name: str
    media_type: str
    data: bytes
    warnings: Sequence[str]


def _read(request: messages.ListRequest) -> wordlist.WordList:
    return wordlist.from_text(request.text, request.reading)


def check(request: messages.CheckRequest) -> make.Checked:
    words = _read(request)
    return make.checked(words, make.check(words, request.ignore))


def suggestions(order: messages.Order) -> messages.Suggestions:
    words = _read(order)
    suggest.require_english(words.entries, words.spelling.language)
    offers = suggest.definitions(words.entries[: limits.ANSWERS], words.title or "")
    crossed = order.kind == "crossword" and len(words.entries) <= limits.ANSWERS
    return messages.Suggestions(
        clues={word.answer: clues for word, clues in offers.items()},
        links=linking_words(make.make(words, order.crossword)) if crossed else {},
    )


def with_clue(request: messages.ClueRequest) -> messages.Imported:
    text = retyping.with_clue(request.text, request.reading, request.answer, request.clue)
    return messages.Imported(text=text)


def imported(data: bytes, name: str, reading: Reading) -> messages.Imported:
    if len(data) > limits.FILE_BYTES:
        raise GridwrightError(
            f"{name} is larger than the limit of {limits.FILE_BYTES // 2**20} MB."
        )
    if data.startswith(b"%PDF-") or FORMAT.encode() in data[:100] or name.lower().endswith(".json"):
        saved = storage.puzzles_in(data)[0]
        text = retyping.typed(None, [(word.answer, word.clue) for word in saved.listed])
        return messages.Imported(text=text, settings=_settings(saved))
    text, tabs, problems = retyping.as_text(data, name, reading)
    return messages.Imported(text=text, tabs=tabs, problems=problems)


def puzzle(request: messages.PuzzleRequest) -> messages.Made:
    if request.code:
        request = request.model_copy(update={"kind": layout_code.decode(request.code).kind})
    options = request.options
    options = options.among(options.given() | {"code": request.code or options.code})
    made = make.make(_read(request), options, request.looks, previous=request.previous)
    return messages.Made(
        puzzle=made, settings=_settings(made), preview=preview(made, request.solved)
    )


def _settings(puzzle: Puzzle) -> messages.Settings:
    code = layout_code.decode(puzzle.code)
    options = {name: v for name, v in code.choices.items() if name not in Spelling.model_fields}
    extras = {
        "message": puzzle.message,
        "ban": puzzle.ban,
        "shape_image": puzzle.shape_image,
        "bonus": [word.answer for word in puzzle.entries + puzzle.unplaced if word.bonus],
    }
    return messages.Settings(
        kind=puzzle.kind,
        code=puzzle.code,
        reading=puzzle.spelling.model_dump(exclude_defaults=True),
        options={"seed": code.seed, **options, **{k: v for k, v in extras.items() if v}},
        looks=puzzle.looks.model_dump(exclude_defaults=True) | {"title": puzzle.title},
    )


def preview(puzzle: Puzzle, solved: bool) -> messages.Preview:
    sheet = worksheet(puzzle)

    def line(item: Item, entry: Entry) -> messages.Line:
        squares = [point(sheet, square, 0) for square in entry.squares]
        return messages.Line(
            number=item.number, answer=entry.answer, text=item.line, squares=squares
        )

    lists = [
        messages.Listing(heading=heading, lines=[line(i, i.entry) for i in items if i.entry])
        for heading, items, _ in (sheet.key if solved else sheet.sections)
    ]
    shown = messages.Preview(solved=solved, description=sheet.description, lists=lists, warnings=[])
    try:
        pictures, shown.origin, shown.cell, warnings = printing.pages(sheet, solved)
        shown.pages, shown.warnings = [picture.decode() for picture in pictures], list(warnings)
    except GridwrightError as error:  # the puzzle is still good for other formats
        shown.warnings = [str(error)]
    return shown


def download(request: messages.DownloadRequest) -> Download:
    made = request.puzzle
    key, stem = export.extension(request.format), _stem(made.title, made.kind)
    outputs = export.files(sets.differentiated(made) if request.differentiated else [made], key)
    warnings = list(dict.fromkeys(w for output in outputs.values() for w in output.warnings))
    if len(outputs) == 1:
        return Download(f"{stem}.{key}", export.FORMATS[key].media_type, outputs[""].data, warnings)
    members = {f"{stem}{ending}.{key}": output.data for ending, output in outputs.items()}
    return Download(f"{stem}.zip", "application/zip", zipped(members), warnings)


def _stem(title: str, what: str) -> str:
    """A file name that is safe on any system and in a header."""
    return "-".join([*re.findall(r"\w+", title[:50].lower()), what])


def class_set(request: messages.SetRequest) -> Iterator[messages.Step]:
    job = sets.Job(_read(request), request.options, request.looks)
    made: list[Puzzle] = []
    yield from _counted(sets.class_set(job, request.count), request.count, made)
    if request.looks.key == "file":  # the reply is one file
        made = [restyled(each, Looks(key="page")) for each in made]
    yield _finished(made, _stem(made[0].title, "class-set"), _losses(made, "Sheet"))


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
        jobs = books.jobs_for([("The list", _read(request))], kinds, request.looks, request.puzzles)
    books.check_jobs(jobs, faults)
    if len(jobs) > limits.PUZZLES_ON_THE_PAGE:
        raise GridwrightError(
            f"The page makes books of up to {limits.PUZZLES_ON_THE_PAGE} puzzles."
        )
    made: list[Puzzle] = []
    yield from _counted(sets.run_here(jobs), len(jobs), made)
    bound = Book(binding=request.binding, puzzles=tuple(made))
    yield _finished(bound, _stem(request.binding.title, "book"), _losses(made, "Puzzle"))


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
