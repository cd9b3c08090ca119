"""The work behind the routes for one list or puzzle. All of it runs in a worker process."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gridwright import export, layout_code, limits, make, printing, storage, wordlist
from gridwright.advice import suggest
from gridwright.errors import GridwrightError
from gridwright.export.archive import zipped
from gridwright.make import sets
from gridwright.make.linking import linking_words
from gridwright.options import Reading, Spelling
from gridwright.printing.sides import point
from gridwright.puzzle import FORMAT, Entry, Puzzle
from gridwright.web import messages
from gridwright.wordlist import retyping
from gridwright.worksheet import Item, worksheet


class Download(NamedTuple):
    name: str
    media_type: str
    data: bytes
    warnings: Sequence[str]


def read(request: messages.ListRequest) -> wordlist.WordList:
    return wordlist.from_text(request.text, request.reading)


def check(request: messages.CheckRequest) -> make.Checked:
    words = read(request)
    return make.checked(words, make.check(words, request.ignore))


def suggestions(order: messages.Order) -> messages.Suggestions:
    words = read(order)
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
    made = make.make(read(request), options, request.looks, previous=request.previous)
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
        for heading, items, _ in sheet.lists(solved)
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
    key, stem = export.extension(request.format), file_stem(made.title, made.kind)
    outputs = export.files(sets.differentiated(made) if request.differentiated else [made], key)
    warnings = list(dict.fromkeys(w for output in outputs.values() for w in output.warnings))
    if len(outputs) == 1:
        return Download(f"{stem}.{key}", export.FORMATS[key].media_type, outputs[""].data, warnings)
    members = {f"{stem}{ending}.{key}": output.data for ending, output in outputs.items()}
    return Download(f"{stem}.zip", "application/zip", zipped(members), warnings)


def file_stem(title: str, what: str) -> str:
    """A file name that is safe on any system and in a header."""
    return "-".join([*re.findall(r"\w+", title[:50].lower()), what])
