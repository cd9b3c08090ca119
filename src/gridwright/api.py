"""The calls that `gridwright` exports. `docs/python.md` is their manual."""

import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeAlias

from gridwright import bookfile, export, limits, make, storage, wordlist
from gridwright.advice.suggest import definitions
from gridwright.errors import GridwrightError, OptionError
from gridwright.files import PathLike, read_file
from gridwright.make import books, cores, sets
from gridwright.options import (
    Accents,
    Aspect,
    Binding,
    Checking,
    CrosswordOptions,
    Difficulty,
    Effort,
    Filler,
    Looks,
    Reading,
    Shape,
    WordsearchOptions,
)
from gridwright.puzzle import Book, Problem, Puzzle, restyled
from gridwright.wordlist import WordList

Size: TypeAlias = int | tuple[int, int] | str  # 15, (15, 12) or "15x12"
Work: TypeAlias = Puzzle | Sequence[Puzzle] | Book
KindOptions: TypeAlias = CrosswordOptions | WordsearchOptions


def read(
    path: PathLike,
    *,
    language: str | None = None,
    accents: Accents | None = None,
    keep_punctuation: bool | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    columns: str | None = None,
    tab: str | None = None,
    words_only: bool | None = None,
) -> WordList:
    """Read a list from text, CSV, a workbook, a Word document or a puzzle file.

    Whatever is left as None is worked out from the file. A faulty line is in `.problems`; only a
    file that cannot be read at all raises GridwrightError.
    """
    reading = Reading.among(locals())
    return wordlist.from_bytes(read_file(Path(path), limits.FILE_BYTES), str(path), reading)


def parse(
    text: str,
    *,
    language: str | None = None,
    accents: Accents | None = None,
    keep_punctuation: bool | None = None,
    separator: str | None = None,
    columns: str | None = None,
    words_only: bool | None = None,
) -> WordList:
    """Read a list from text, as `read` does from a file."""
    return wordlist.from_text(text, Reading.among(locals()))


def check(words: WordList, *, ignore: Sequence[str] = ()) -> tuple[Problem, ...]:
    """The list's faulty lines, and advice on its words and clues, less the kinds to `ignore`."""
    return make.check(words, Checking.of(ignore=ignore).ignore)


def suggest(words: WordList) -> dict[str, list[str]]:
    """For each English answer that has no clue, up to three fair ones, the likeliest first."""
    offers = definitions(words.entries, words.title or "")
    return {word.answer: clues for word, clues in offers.items()}


def make_crossword(
    words: WordList,
    *,
    seed: int | None = None,
    code: str | None = None,
    pick: int | None = None,
    effort: Effort | None = None,
    max_size: Size | None = None,
    aspect: Aspect | None = None,
    fill_clues: bool | None = None,
    ignore: Sequence[str] | None = None,
    looks: Looks | None = None,
) -> Puzzle:
    """Lay out a crossword: by default with seed 1 and normal effort, as square as may be.

    A word that does not fit is in `.unplaced`, with its reason. Raises OptionError for a value
    that an option cannot take, and GridwrightError when no puzzle can be made.
    """
    return make.make(words, CrosswordOptions.among(locals()), looks)


def make_wordsearch(
    words: WordList,
    *,
    seed: int | None = None,
    code: str | None = None,
    pick: int | None = None,
    size: Size | None = None,
    min_size: int | None = None,
    difficulty: Difficulty | None = None,
    directions: Sequence[str] | None = None,
    filler: Filler | None = None,
    shape: Shape | None = None,
    shape_image: PathLike | None = None,
    message: str | None = None,
    bonus: Sequence[str] | None = None,
    ban: Sequence[str] | None = None,
    fill_clues: bool | None = None,
    ignore: Sequence[str] | None = None,
    looks: Looks | None = None,
) -> Puzzle:
    """Hide the words: by default with seed 1, at medium difficulty, in a grid sized to suit.

    `size` may also be "smallest". Results and errors are as for `make_crossword`.
    """
    values = locals() | {"shape_image": shape_image and storage.shape_of(Path(shape_image))}
    return make.make(words, WordsearchOptions.among(values), looks)


def make_class_set(
    words: WordList,
    count: int,
    options: KindOptions | None = None,
    *,
    looks: Looks | None = None,
    workers: int = 1,
) -> list[Puzzle]:
    """Different layouts of one list: crosswords, unless `options` are a word search's.

    With more than one worker, call it under `if __name__ == "__main__":`.
    """
    with cores.runner(workers) as runner:
        return list(
            sets.class_set(sets.Job(words, options or CrosswordOptions(), looks), count, runner)
        )


def differentiate(puzzle: Puzzle) -> list[Puzzle]:
    """One grid three ways: plain, with first letters, and with a word bank."""
    return list(sets.differentiated(puzzle))


def make_book(
    lists: Iterable[WordList] | PathLike,
    options: KindOptions | Sequence[KindOptions] | None = None,
    *,
    puzzles: int | None = None,
    binding: Binding | None = None,
    looks: Looks | None = None,
    workers: int = 1,
) -> Book:
    """A puzzle for each list, or so many `puzzles` cut from one, or what a book.toml describes.

    Several `options` take turns. `workers` is as for `make_class_set`.
    """
    binding = binding or Binding()
    if isinstance(lists, Iterable) and not isinstance(lists, str):
        kinds = options if isinstance(options, Sequence) else [options]
        named = [(f"List {number}", words) for number, words in enumerate(lists, 1)]
        turns = [kind for kind in kinds if kind is not None] or [CrosswordOptions()]
        jobs = books.jobs_for(named, turns, looks, puzzles)
        books.check_jobs(jobs)
    elif options or puzzles:
        raise OptionError("A book file holds each puzzle's options. Change them there.")
    else:
        plan = bookfile.from_toml(Path(lists), binding, looks or Looks())
        binding, jobs = plan.binding, plan.jobs
    with cores.runner(workers) as runner:
        return Book(binding=binding, puzzles=tuple(runner(jobs)))


def render(work: Work, format: str, looks: Looks | None = None) -> bytes:
    """A puzzle, a set or a book in a format such as "pdf", with `looks` laid over its own.

    Where the key is to be a file of its own, this is the puzzle; ask again with `key="only"`.
    """
    made = export.files(_restyled(work, looks), format)
    if "" not in made:
        raise OptionError("Only a PDF holds several puzzles. Render them one at a time.")
    _warn(made[""].warnings)
    return made[""].data


def save(work: Work, path: PathLike, looks: Looks | None = None) -> list[Path]:
    """Write in the format of the path's extension, whole or not at all. Returns the files written.

    What a user should know, such as that the squares print small, is a UserWarning.
    """
    saved = storage.save(_restyled(work, looks), [Path(path)])
    _warn(saved.warnings)
    return saved.paths


def load(path: PathLike) -> Puzzle:
    """Open a saved puzzle: its JSON, or a PDF that includes the key."""
    puzzle, *others = load_all(path)
    if others:
        raise GridwrightError(f"{path} holds {len(others) + 1} puzzles. Open it with load_all.")
    return puzzle


def load_all(path: PathLike) -> list[Puzzle]:
    """Open every puzzle in the PDF of a class set or a book."""
    return storage.puzzles_in(read_file(Path(path), limits.SAVED_BYTES))


def _restyled(work: Work, looks: Looks | None) -> Sequence[Puzzle] | Book:
    if isinstance(work, Book):
        return Book(binding=work.binding, puzzles=tuple(restyled(p, looks) for p in work.puzzles))
    return [restyled(puzzle, looks) for puzzle in ([work] if isinstance(work, Puzzle) else work)]


def _warn(messages: Iterable[str]) -> None:
    for message in messages:
        warnings.warn(message, stacklevel=3)
