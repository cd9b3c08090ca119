"""Settling what exactly is to be made: from the options given, or from a layout code."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

from gridwright import layout_code, limits
from gridwright.chance import Chance
from gridwright.errors import GridwrightError, OptionError
from gridwright.geometry import Cells
from gridwright.languages import habits_key
from gridwright.layout_code import LayoutCode
from gridwright.options import KIND_NAMES, Kind, Making, Spelling, WordsearchOptions, flag
from gridwright.puzzle import Entry, Problem, Unplaced
from gridwright.wordlist.cells import spell
from gridwright.wordlist.model import Word, WordList, quoted
from gridwright.wordlist.words import fault_of, respelt

Chosen = TypeVar("Chosen", bound=Making)


@dataclass(frozen=True)
class Request(Generic[Chosen]):
    words: WordList
    chosen: Sequence[Word]  # those that go to the engine: picked, and with any bonus words
    options: Chosen
    code: str
    message: Cells
    banned: Sequence[Cells]


class Arrangement(NamedTuple):
    """What an engine made of a request."""

    grid: tuple[tuple[str | None, ...], ...]
    entries: Sequence[Entry]
    unplaced: Sequence[Unplaced]
    problems: Sequence[Problem]


def kind_of(options: Making) -> Kind:
    return "wordsearch" if isinstance(options, WordsearchOptions) else "crossword"


def settle(words: WordList, options: Chosen) -> Request[Chosen]:
    kind = kind_of(options)
    code = layout_code.decode(options.code) if options.code else None
    if code:
        words, options = _following(code, words, options)
    elif kind == "wordsearch" and words.size and not {"size", "min_size"} & set(options.given()):
        options = options.of(**options.given(), size=words.size)
    chosen = _picked(words, options)
    message: Cells = ()
    banned: list[Cells] = []
    extras: dict[str, Any] = {}
    if isinstance(options, WordsearchOptions):
        chosen += _bonus_words(options.bonus, chosen, words.spelling)
        message = spell(options.message, words.spelling).cells
        if options.message and not message:
            raise OptionError("--message needs some letters or digits.")
        banned = sorted({spell(word, words.spelling).cells for word in options.ban} - {()})
        extras = {"message": message, "ban": banned, "picture": options.shape_image}
    if len(chosen) > limits.ANSWERS:
        raise GridwrightError(
            f"The list has {len(chosen):,} answers, and a puzzle holds at most {limits.ANSWERS}. "
            "Draw some of them with --pick, or make a book."
        )
    fingerprint = layout_code.fingerprint((word.cells for word in chosen), extras)
    if code and code.fingerprint != fingerprint:
        also = ", message, bonus words, banned words and picture" if kind == "wordsearch" else ""
        raise GridwrightError(
            f"The layout code {options.code} was made for other answers than these. "
            f"Give exactly the same answers{also}, or leave the code out to get a new layout."
        )
    made = LayoutCode(kind, options.seed, fingerprint, _choices(words.spelling, options))
    return Request(words, chosen, options, layout_code.encode(made), message, banned)


def _choices(spelling: Spelling, options: Making) -> dict[str, Any]:
    """The options that change the grid and are not at their defaults."""
    chosen = spelling.model_dump(exclude_defaults=True) | options.model_dump(exclude_defaults=True)
    if (language := habits_key(chosen.pop("language", None))) != "en":
        chosen["language"] = language
    return {name: value for name, value in chosen.items() if name in layout_code.CHOICES}


def _following(code: LayoutCode, words: WordList, options: Chosen) -> tuple[WordList, Chosen]:
    """The list and the options as the code has them. A flag that says otherwise is refused."""
    if code.kind != kind_of(options):
        raise OptionError(
            f"{options.code} is the layout code of a {KIND_NAMES[code.kind]}. Make that kind."
        )
    ours = _choices(words.spelling, options) | {"seed": options.seed}
    theirs = {**code.choices, "seed": code.seed}
    spelling = words.spelling.model_dump(exclude_defaults=True)
    for name in [*options.given(), *spelling]:
        if ours.get(name) != theirs.get(name):
            was = f"with {flag(name)} {theirs[name]}" if name in theirs else "without it"
            raise OptionError(
                f"{flag(name)} contradicts the layout code, which was made {was}. "
                "Leave out one or the other."
            )
    spelling = {k: v for k, v in theirs.items() if k in Spelling.model_fields} | spelling
    making = {k: v for k, v in theirs.items() if k not in Spelling.model_fields}
    return respelt(words, Spelling.of(**spelling)), options.of(**(options.given() | making))


def drawn(words: Sequence[Word], seed: int) -> list[Word]:
    """The words in an order that depends on the seed, and not on the order of the lines."""
    return Chance(seed).shuffled(sorted(words, key=lambda word: word.cells))


def _picked(words: WordList, options: Making) -> list[Word]:
    if not words.entries:
        faults = [f"Line {p.line}: {p.message}" for p in words.problems if p.severity == "error"]
        raise GridwrightError(
            "\n".join(["No line of the list holds a usable answer.", *faults[:10]])
        )
    if options.pick is None:
        return list(words.entries)
    if options.pick > len(words.entries):
        raise GridwrightError(
            f"--pick asks for {options.pick} answers, but the list has {len(words.entries)}. "
            "Pick fewer, or add some."
        )
    picked = set(drawn(words.entries, options.seed)[: options.pick])
    return [word for word in words.entries if word in picked]


def _bonus_words(answers: Sequence[str], listed: Sequence[Word], spelling: Spelling) -> list[Word]:
    taken = {word.cells for word in listed}
    words = []
    for answer in answers:
        spelt = spell(answer, spelling)
        word = Word(None, answer, "", spelt.cells, spelt.enumeration)
        if fault := fault_of(word, spelt):
            raise OptionError(f"--bonus: {fault.message}")
        if word.cells in taken:
            raise OptionError(f"--bonus: {quoted(answer)} is in the puzzle already. Remove one.")
        taken.add(word.cells)
        words.append(replace(word, bonus=True))
    return words


def entry(word: Word, row: int, col: int, direction: str, number: int | None = None) -> Entry:
    place = {"row": row, "col": col, "direction": direction, "number": number}
    return Entry.model_validate(vars(word) | place)


def unplaced(word: Word, reason: str, message: str, advice: str) -> Unplaced:
    return Unplaced.model_validate(
        vars(word) | {"reason": reason, "message": message, "advice": advice}
    )
