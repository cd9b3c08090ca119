"""Running the word search engine, and putting its result into the user's words."""

from collections.abc import Iterator, Mapping, Sequence

from gridwright.advice import language_of
from gridwright.errors import GridwrightError, OptionError
from gridwright.geometry import Cells
from gridwright.languages import habits_key
from gridwright.limits import WORDSEARCH_SIDE
from gridwright.make.request import Arrangement, Request, entry, unplaced
from gridwright.options import WordsearchOptions, sides
from gridwright.puzzle import Problem, Unplaced
from gridwright.wordlist.model import Word, quoted
from gridwright.wordlist.table import is_wordlike
from gridwright.wordsearch import Hidden, hide, vocabulary


def arrange(request: Request[WordsearchOptions]) -> Arrangement:
    options = request.options
    if options.size not in (None, "smallest") and min(sides(options.size)) < (
        options.min_size or 0
    ):
        raise OptionError("--size is smaller than --min-size. Leave out one or the other.")
    words = {word.cells: word for word in request.chosen}
    # Only what the layout code holds may shape the grid: a row of habits, never the whole tag.
    key = habits_key(request.words.spelling.language)
    language = language_of(request.chosen, None if key == "en" else key)
    rude = vocabulary.rude_words(language, request.words.spelling)
    alphabet = vocabulary.alphabet(sorted(words), language)
    hidden = hide(list(words), request.message, [*rude, *request.banned], alphabet, options)
    left_out = [_explained(word, hidden) for c, word in words.items() if c not in hidden.places]
    if not hidden.places:
        raise GridwrightError(f"No word fits the grid. {left_out[0].message} {left_out[0].advice}")
    if not hidden.message_fits:
        raise GridwrightError(
            f"The message needs {len(request.message)} leftover squares, and the grid has fewer. "
            + _larger_size(hidden, "Shorten it, or use fewer words.")
        )
    return Arrangement(
        grid=hidden.grid,
        entries=[entry(word, *hidden.places[c]) for c, word in words.items() if c in hidden.places],
        unplaced=left_out,
        problems=list(_strays(hidden, words)),
    )


def remarks(request: Request[WordsearchOptions], shows_clues: bool) -> Iterator[Problem]:
    """What a user should know about a list when it becomes a word search."""
    yield from _nested(request.chosen)
    clues = [word.clue for word in request.chosen if word.clue]
    short = [clue for clue in clues if all(map(is_wordlike, clue.split(",")))]
    if not shows_clues and len(short) > len(clues) / 2:
        message = (
            f"Items such as {quoted(short[0])} are taken as clues, and are not hidden in the grid. "
            "If they are words to find, use --words-only."
        )
        yield Problem(kind="ambiguous", severity="warning", message=message)
    language = language_of(request.chosen, request.words.spelling.language)
    if not vocabulary.has_rude_list(language):
        message = (
            f'There is no list of rude words for "{language}", so the filler avoids only English '
            "ones. Name any others with --ban."
        )
        yield Problem(kind="no-rude-list", severity="note", message=message)


def _larger_size(hidden: Hidden, otherwise: str) -> str:
    side = hidden.side_for_all
    return f"With --size {side} everything fits." if side else otherwise


def _explained(word: Word, hidden: Hidden) -> Unplaced:
    name, size = quoted(word.answer), f"{len(hidden.grid[0])} by {len(hidden.grid)}"
    if word.cells not in hidden.too_long:
        fewer = f"Use fewer words: a grid is at most {WORDSEARCH_SIDE} squares a side."
        message = f"There is no room left for {name} in a grid of {size}."
        return unplaced(word, "no-room", message, _larger_size(hidden, fewer))
    message = (
        f"{name} needs {len(word.cells)} squares in a line, and this {size} grid has none so long."
    )
    needed = hidden.too_long[word.cells]
    advice = f"It needs a size of {needed} or more. " if needed else ""
    return unplaced(word, "too-long", message, advice + _larger_size(hidden, "Use a shorter word."))


def _strays(hidden: Hidden, words: Mapping[Cells, Word]) -> Iterator[Problem]:
    for cells, (row, col) in {stray.cells: stray.start for stray in hidden.strays}.items():
        where = f"near row {row + 1}, column {col + 1}"
        fix = "Try another --seed, --filler or --size"
        if word := words.get(cells):
            message = (
                f"{quoted(word.answer)} could not be kept to one place: it shows again {where}. "
                f"{fix}, and leave it out of any hidden message."
            )
            yield word.problem("appears-twice", "warning", message)
        else:
            message = f"A rude or banned word could not be kept out of the grid, {where}. {fix}."
            yield Problem(kind="rude-word", severity="warning", message=message)


def _nested(words: Sequence[Word]) -> Iterator[Problem]:
    texts = {f"|{'|'.join(word.cells)}|": word for word in words}
    for text, word in texts.items():
        backwards = f"|{'|'.join(reversed(word.cells))}|"
        hosts = (t for t in texts if t != text and (text in t or backwards in t))
        if host := next(hosts, None):
            how = "inside" if text in host else "backwards in"
            message = (
                f"{quoted(word.answer)} can also be read {how} {quoted(texts[host].answer)}. "
                "It has a place of its own too, which the key shows."
            )
            yield word.problem("inside-another", "note", message)
