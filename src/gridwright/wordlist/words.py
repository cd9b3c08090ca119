"""From items as typed to words that a grid can hold, with a problem for each that it cannot."""

from collections.abc import Sequence
from dataclasses import replace

from gridwright import limits
from gridwright.geometry import Cells
from gridwright.options import CONTROL_CHARACTER, Spelling
from gridwright.puzzle import Problem
from gridwright.wordlist.cells import Spelt, spell
from gridwright.wordlist.model import Findings, Item, Word, WordList, quoted


def to_wordlist(items: Sequence[Item], findings: Findings, spelling: Spelling) -> WordList:
    words: dict[Cells, Word] = {}
    problems = list(findings.problems)
    unaccented = []
    for item in items:
        # Cut short first: an answer this long is refused whatever it holds.
        spelt = spell(item.answer[:1000], spelling)
        word = Word(item.line, item.answer, item.clue, spelt.cells, spelt.enumeration)
        if fault := fault_of(word, spelt) or _repeat(word, words.get(word.cells), spelling):
            problems.append(fault)
            continue
        words[word.cells] = word
        if spelt.lost_accents:
            unaccented.append(word)
    if unaccented and spelling.accents is None:
        problems.append(_accents_note(unaccented))
    return WordList(
        entries=tuple(words.values()),
        problems=tuple(problems),
        title=findings.title and CONTROL_CHARACTER.sub(" ", findings.title),
        size=findings.size,
        how=findings.how,
        spelling=spelling,
        _items=tuple(items),
        _findings=findings,
    )


def respelt(words: WordList, spelling: Spelling) -> WordList:
    if spelling == words.spelling:
        return words
    return replace(to_wordlist(words._items, words._findings, spelling), title=words.title)


def part_of(words: WordList, chosen: Sequence[Word], title: str) -> WordList:
    """A list of some words from a pool, without the pool's problems."""
    items = [Item(word.line or 0, word.answer, word.clue) for word in chosen]
    return to_wordlist(items, Findings(title=title, size=words.size), words.spelling)


def fault_of(word: Word, spelt: Spelt) -> Problem | None:
    """Why no grid can hold this word, if none can."""
    name = quoted(word.answer)
    if not word.answer:
        message = f"The clue {quoted(word.clue)} has no answer. Add one, or delete the line."
        return word.problem("missing-answer", "error", message).model_copy(
            update={"text": word.clue}
        )
    if spelt.strays:
        strays = " ".join(
            stray if stray.isprintable() else f"U+{ord(stray):04X}"
            for stray in list(dict.fromkeys(spelt.strays))[:5]
        )
        message = f"{name} holds {strays}, which no square can hold. Spell it out or remove it."
        return word.problem("bad-character", "error", message)
    if found := CONTROL_CHARACTER.search(word.answer + word.clue):
        message = f"The line of {name} holds an unseen character, U+{ord(found[0]):04X}. Retype it."
        return word.problem("bad-character", "error", message)
    if len(word.cells) < 2:
        message = f"{name} is too short: an answer needs two squares or more. Use a longer word."
        return word.problem("too-short", "error", message)
    if (
        len(word.cells) > limits.ANSWER_CELLS
        or len(word.answer) > 1000
        or max(map(len, word.cells)) > 32
    ):
        message = f"{name} is longer than the limit of {limits.ANSWER_CELLS} squares. Shorten it."
        return word.problem("too-long", "error", message)
    if len(word.clue) > limits.CLUE_CHARACTERS:
        message = (
            f"The clue for {name} has {len(word.clue):,} characters, "
            f"and the limit is {limits.CLUE_CHARACTERS:,}. Shorten it."
        )
        return word.problem("too-long", "error", message)
    return None


def _repeat(word: Word, first: Word | None, spelling: Spelling) -> Problem | None:
    if first is None:
        return None

    def differ(**change: object) -> bool:
        other = spelling.model_copy(update=change)
        return spell(word.answer, other).cells != spell(first.answer, other).cells

    if differ(keep_punctuation=True):
        fix = "To keep both, use --keep-punctuation, which gives punctuation a square."
    elif differ(accents="keep"):
        fix = "To keep both, use --accents keep."
    else:
        fix = "Delete one of them."
    message = (
        f"{quoted(word.answer)} fills the same squares as {quoted(first.answer)} "
        f"on line {first.line}, so it is left out. {fix}"
    )
    return word.problem("duplicate", "error", message)


def _accents_note(words: Sequence[Word]) -> Problem:
    example = f"{quoted(words[0].answer)} is {''.join(words[0].cells)}"
    return Problem(
        kind="accents-dropped",
        severity="note",
        message=f"The grid drops accents, as this language's crosswords do: {example}. "
        "Use --accents keep to keep them.",
    )
