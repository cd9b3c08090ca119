"""The API's operations on a list."""

from collections.abc import Sequence

from gridwright import intake, limits
from gridwright.advice import suggest
from gridwright.intake import Word, retyping
from gridwright.intake.files import workbooks
from gridwright.make import checking, make, starting
from gridwright.make.linking import linking_words
from gridwright.messages import GridwrightError, say
from gridwright.operations import page, wire
from gridwright.options import Spelling
from gridwright.pictures import Darkroom, drawings, supplied
from gridwright.puzzle import Picture, Puzzle, saved


def words_of(request: wire.ListRequest, darkroom: Darkroom) -> intake.WordList:
    if request.rows is None:
        return starting.from_text(request.text, request.reading, darkroom)
    return intake.from_rows(request.rows, request.reading, request.title, darkroom)


def settings_of(puzzle: Puzzle) -> wire.Settings:
    return wire.Settings(
        kind=puzzle.kind,
        code=puzzle.code,
        reading=puzzle.spelling.changed(),
        options={"seed": puzzle.making.seed, **puzzle.making.changed()},
        looks=puzzle.looks.changed() | {"title": puzzle.title},
    )


def check(request: wire.CheckRequest, darkroom: Darkroom) -> checking.Checked:
    words = words_of(request, darkroom)
    return checking.checked(words, checking.check(words, request.ignore))


def suggestions(order: wire.Order, darkroom: Darkroom) -> wire.Suggestions:
    words = words_of(order, darkroom)
    entries = words.entries[: limits.ANSWERS]
    pictured = {word.answer: found for word, found in pictures_for(entries, words.spelling).items()}
    try:
        offers = suggest.offers(entries, words.title or "", words.spelling, order.options)
    except GridwrightError:
        if not pictured or order.rows is None:
            raise
        return wire.Suggestions(clues={}, links={}, pictures=pictured)
    crossed = order.kind == "crossword" and len(words.entries) <= limits.ANSWERS
    return wire.Suggestions(
        clues={word.answer: clues for word, clues in offers.items()},
        links=linking_words(make(words, order.crossword, advised=False)) if crossed else {},
        pictures=pictured,
    )


def pictures_for(words: Sequence[Word], spelling: Spelling) -> dict[Word, list[Picture]]:
    """Those that are supplied for each word that has no clue."""
    language = supplied.language_for([word.answer for word in words], spelling)
    bare = [word for word in words if not word.clue and not word.picture]
    names = {word: supplied.choices(word.answer, language) for word in bare}
    return {word: [*map(drawings.named, found)] for word, found in names.items() if found}


def pictures(request: page.PictureSearch, darkroom: Darkroom) -> list[Picture]:
    return [drawings.named(name) for name in supplied.search(request.typed, request.languages)]


def with_clue(request: wire.ClueRequest, darkroom: Darkroom) -> wire.Imported:
    text = retyping.with_clue(request.text, request.reading, request.answer, request.clue)
    return wire.Imported(text=text)


def _upload(request: wire.FileRequest) -> wire.Upload:
    if request.file is None:
        raise GridwrightError(say("page.no-file"))
    return request.file


def imported(request: wire.FileRequest, darkroom: Darkroom) -> wire.Imported:
    file = _upload(request)
    if saved.is_saved(file.data[:300]):
        puzzle = saved.puzzles_in(file.data)[0]
        text = retyping.typed(None, [(word.answer, word.clue) for word in puzzle.listed])
        return wire.Imported(text=text, settings=settings_of(puzzle))
    text, problems = retyping.as_text(
        intake.from_bytes(file.data, file.name, request.reading, darkroom)
    )
    tabs = list(workbooks.tabs_of(file.data, file.name)) if intake.is_workbook(file.data) else []
    return wire.Imported(text=text, tabs=tabs, problems=problems)


def shape(request: wire.FileRequest, darkroom: Darkroom) -> list[str]:
    return list(darkroom.shape(_upload(request).data, say("page.the-file")))
