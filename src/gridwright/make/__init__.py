"""From a list to a puzzle: runs an engine, then attaches the clues and the advice."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from gridwright.advice import advise, gathered, language_of, suggest
from gridwright.advice.clues import style_mix
from gridwright.crossword import Progress
from gridwright.make import crosswords, wordsearches
from gridwright.make.request import Arrangement, Request, entry, kind_of, settle
from gridwright.options import Looks, Making, WordsearchOptions
from gridwright.puzzle import Problem, Puzzle, Record, restyled
from gridwright.wordlist.model import Word, WordList, quoted

_ABOUT_THE_GRID = ("grid-shape", "appears-twice", "rude-word")


class CheckedWord(Record):
    line: int | None
    answer: str
    clue: str
    cells: tuple[str, ...]


class Checked(Record):
    """How a list was read, and what is wrong with it: what `check --json` prints."""

    title: str | None
    size: int | None
    entries: tuple[CheckedWord, ...]
    problems: tuple[Problem, ...]
    read_as: dict[str, str]  # for people: what was taken for the separator, the header and so on
    styles: dict[str, int]  # how many clues are in each


def check(words: WordList, ignore: Sequence[str] = ()) -> tuple[Problem, ...]:
    """Every problem and piece of advice that can be told without making a grid."""
    advice = advise(words.entries, words.spelling.language, "crossword", clues=True)
    return gathered([*words.problems, *(advice if words.entries else ())], ignore)


def checked(words: WordList, problems: Sequence[Problem]) -> Checked:
    return Checked(
        title=words.title,
        size=words.size,
        entries=tuple(CheckedWord.model_validate(vars(word)) for word in words.entries),
        problems=tuple(problems),
        read_as=dict(words.how),
        styles=style_mix(words.entries),
    )


def make(
    words: WordList,
    options: Making,
    looks: Looks | None = None,
    progress: Progress | None = None,
    previous: Puzzle | None = None,
) -> Puzzle:
    """Make a puzzle. Where only clues or looks differ from `previous`, no search is run."""
    request: Request[Any] = settle(words, options)
    words, kind = request.words, kind_of(options)
    language = language_of(request.chosen, words.spelling.language)
    if options.fill_clues:
        suggest.require_english(request.chosen, language)
        request = replace(request, chosen=suggest.with_clues(request.chosen, words.title or ""))
    arrangement = _reused(previous, request) or (
        crosswords.arrange(request, progress)
        if kind == "crossword"
        else wordsearches.arrange(request)
    )
    shows_clues = kind == "crossword" or (looks is not None and looks.show == "clues")
    listed = [word for word in request.chosen if not word.bonus]
    advice = list(advise(listed, words.spelling.language, kind, shows_clues))
    extras = {}
    if isinstance(options, WordsearchOptions):
        advice += wordsearches.remarks(request, shows_clues)
        extras = {name: getattr(options, name) for name in ("message", "ban", "shape_image")}
    # The finished grid says more about shared letters than any forecast.
    problems = [problem for problem in advice if not problem.kind.endswith("shared-letters")]
    puzzle = Puzzle(
        kind=kind,
        title=words.title or "",
        code=request.code,
        language=language,
        width=len(arrangement.grid[0]),
        height=len(arrangement.grid),
        grid=arrangement.grid,
        entries=tuple(arrangement.entries),
        unplaced=tuple(arrangement.unplaced),
        problems=gathered(
            [*words.problems, *problems, *_suggestions(listed), *arrangement.problems],
            options.ignore,
        ),
        spelling=words.spelling,
        **extras,
    )
    return restyled(puzzle, looks)


def _suggestions(words: Iterable[Word]) -> Iterable[Problem]:
    for word in words:
        if word.suggested:
            message = (
                f'The clue for {quoted(word.answer)} is from the dictionary: "{word.clue}". '
                "Check that it has the sense you mean."
            )
            yield word.problem("suggested-clue", "note", message)


def _reused(previous: Puzzle | None, request: Request[Any]) -> Arrangement | None:
    """The last grid with the new clues, if the same search would only find it again."""
    if previous is None or previous.code != request.code:
        return None
    words = {word.answer: word for word in request.chosen}
    before = {e.answer for e in previous.entries} | {u.answer for u in previous.unplaced}
    if before != set(words) or any(words[e.answer].cells != e.cells for e in previous.entries):
        return None
    return Arrangement(
        grid=previous.grid,
        entries=[
            entry(words[e.answer], e.row, e.col, e.direction, e.number) for e in previous.entries
        ],
        unplaced=[
            u.model_copy(update={"clue": words[u.answer].clue, "line": words[u.answer].line})
            for u in previous.unplaced
        ],
        problems=[
            p.model_copy(update={"line": words[p.text].line if p.text in words else None})
            for p in previous.problems
            if p.kind in _ABOUT_THE_GRID
        ],
    )
