"""Turning an answer into cells: one cell is one letter, as that language's readers count it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate

from gridwright.recipes.recipe import Choices, Spelt
from gridwright.recipes.v1.habits import HABITS, Habits, primary
from gridwright.recipes.v1.scripts import CYRILLIC, GREEK, HEBREW, LATIN

_PUNCTUATION = str.maketrans(
    dict.fromkeys("’‘ʼ`´′׳״", "'")
    | dict.fromkeys("‐‑‒–—־", "-")
    | {"·": ".", "・": " ", "ـ": ""}  # the last only stretches an Arabic letter
)
# Variant shapes of ordinary letters: ligatures, wide and narrow forms, raised and lowered digits.
_VARIANTS = re.compile("[ĳĲ²³¹\u2070-\u2089\ufb00-\ufdef\ufe70-\ufefc\uff01-\uffdc]+")
_VIRAMAS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2"
_TAKES_ACCENTS = re.compile(f"[{LATIN}{GREEK}{HEBREW}]")
_STRESS_AND_VOWEL_POINTS = re.compile(f"(?<=[{CYRILLIC}])[\u0300\u0301]|[\u064b-\u0652\u0670]")
_PLAIN = {"Ø": "O", "Ł": "L", "Đ": "D", "Ħ": "H", "Æ": "AE", "Œ": "OE"}  # no mark to take off


def language_row(tag: str | None) -> str:
    return primary(tag) if tag and primary(tag) in HABITS else "en"


def spell(answer: str, choices: Choices) -> Spelt:
    return spell_by(HABITS[choices.get("language", "en")], answer, choices)


def spell_by(habits: Habits, answer: str, choices: Choices) -> Spelt:
    text = _capitals(answer, habits)
    drops = choices["accents"] == "drop" if "accents" in choices else habits.drops_accents
    punctuated = choices.get("keep_punctuation", False)
    plain = _without_accents(text, habits) if drops and not text.isascii() else text
    cells: list[str] = []
    lengths, strays = [], ""
    for part in plain.split():
        pieces = []
        for piece in [part] if punctuated else part.split("-"):
            before = len(cells)
            for cell in letters(piece, habits.digraphs):
                if cell[0].isalnum() or (punctuated and cell in "'-."):
                    cells.append(cell)
                elif cell not in "'.":
                    strays += cell
            pieces.append(len(cells) - before)
        if any(pieces):
            lengths.append("-".join(str(count) for count in pieces if count))
    return Spelt(tuple(cells), ",".join(lengths), strays, plain != text)


def letters(text: str, digraphs: Sequence[str] = ()) -> Iterator[str]:
    """Graphemes, but with every mark kept on its letter, and consonants joined by a virama."""
    if text.isascii() and not digraphs:
        yield from text
        return
    from wcwidth import iter_graphemes

    ends = list(accumulate(map(len, iter_graphemes(text))))
    start = 0
    while start < len(text):
        if digraph := next((d for d in digraphs if text.startswith(d, start)), None):
            end = start + len(digraph)
        else:
            end = next(end for end in ends if end > start)
            while end < len(text) and (
                is_mark(text[end]) or (text[end - 1] in _VIRAMAS and text[end].isalpha())
            ):
                end += 1
        yield text[start:end]
        start = end


def is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def _capitals(answer: str, habits: Habits) -> str:
    if not answer.isascii():
        answer = _VARIANTS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), answer)
        seen = (
            c for c in answer if unicodedata.category(c) != "Cf" and not "\ufe00" <= c <= "\ufe0f"
        )
        answer = unicodedata.normalize("NFC", "".join(seen))
    text = answer.translate(_PUNCTUATION).translate(str.maketrans(dict(habits.always)))
    return unicodedata.normalize("NFC", text.upper())


def _without_accents(text: str, habits: Habits) -> str:
    letters: list[str] = []
    for character in _STRESS_AND_VOWEL_POINTS.sub("", text).replace("Ё", "Е"):
        if letters and is_mark(character) and _TAKES_ACCENTS.match(letters[-1]):
            letters[-1] += character
        else:
            letters.append(character)
    return "".join(_plain(a, habits) if _TAKES_ACCENTS.match(a) else a for a in letters)


def _plain(letter: str, habits: Habits) -> str:
    if letter in habits.keeps:
        return letter
    base = unicodedata.normalize("NFD", letter)[0]
    return habits.spells_out.get(letter) or _PLAIN.get(base, base)
