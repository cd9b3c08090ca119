"""Turning an answer into cells: one cell is one letter, as that language's readers count it."""

import unicodedata
from functools import partial
from typing import NamedTuple

import regex

from gridwright.geometry import Cells
from gridwright.languages import HABITS, Habits, habits_key
from gridwright.options import Spelling

_PUNCTUATION = str.maketrans(
    dict.fromkeys("’‘ʼ`´′׳״", "'")
    | dict.fromkeys("‐‑‒–—־", "-")
    | {"·": ".", "・": " ", "ـ": ""}  # the last only stretches an Arabic letter
)
# Variant shapes of ordinary letters: ligatures, wide and narrow forms, raised and lowered digits.
_VARIANTS = regex.compile("[ĳĲ²³¹\u2070-\u2089\ufb00-\ufdef\ufe70-\ufefc\uff01-\uffdc]+")
_INVISIBLE = regex.compile(r"[\p{Cf}\ufe00-\ufe0f]")
# \X parts some Burmese vowel signs from their consonant, and only its newest versions know that
# a virama joins two consonants.
_LETTER = r"\X(?:\p{M}|(?<=[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2])\p{L})*"
_ACCENTED = regex.compile(r"[\p{Latin}\p{Greek}\p{Hebrew}]\p{M}*")
_STRESS_AND_VOWEL_POINTS = regex.compile(r"(?<=\p{Cyrillic})[\u0300\u0301]|[\u064b-\u0652\u0670]")
_PLAIN = {"Ø": "O", "Ł": "L", "Đ": "D", "Ħ": "H", "Æ": "AE", "Œ": "OE"}  # no mark to take off


class Spelt(NamedTuple):
    cells: Cells
    enumeration: str
    strays: str  # characters that can have no cell
    lost_accents: bool


def spell(answer: str, spelling: Spelling) -> Spelt:
    habits = HABITS[habits_key(spelling.language)]
    text = _capitals(answer, habits)
    drops = spelling.accents == "drop" if spelling.accents else habits.drops_accents
    plain = _without_accents(text, habits) if drops else text
    letter = f"{habits.digraph}|{_LETTER}" if habits.digraph else _LETTER
    cells: list[str] = []
    lengths, strays = [], ""
    for part in plain.split():
        pieces = []
        for piece in [part] if spelling.keep_punctuation else part.split("-"):
            before = len(cells)
            for cell in piece if piece.isascii() and not habits.digraph else _all(letter, piece):
                if cell[0].isalnum() or (spelling.keep_punctuation and cell in "'-."):
                    cells.append(cell)
                elif cell not in "'.":
                    strays += cell
            pieces.append(len(cells) - before)
        if any(pieces):
            lengths.append("-".join(str(count) for count in pieces if count))
    return Spelt(tuple(cells), ",".join(lengths), strays, plain != text)


def small(cell: str, language: str) -> str:
    """A cell in lower case."""
    dotless = HABITS[habits_key(language)].always.get("i") == "İ"
    return (cell.replace("I", "ı") if dotless else cell).replace("İ", "i").lower()


def _all(pattern: str, text: str) -> list[str]:
    return list(regex.findall(pattern, text))


def _capitals(answer: str, habits: Habits) -> str:
    if not answer.isascii():
        answer = _VARIANTS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), answer)
        answer = unicodedata.normalize("NFC", _INVISIBLE.sub("", answer))
    text = answer.translate(_PUNCTUATION).translate(str.maketrans(dict(habits.always)))
    return unicodedata.normalize("NFC", text.upper())


def _without_accents(text: str, habits: Habits) -> str:
    text = _STRESS_AND_VOWEL_POINTS.sub("", text).replace("Ё", "Е")
    return _ACCENTED.sub(partial(_plain_letter, habits), text)


def _plain_letter(habits: Habits, found: regex.Match[str]) -> str:
    letter = found[0]
    if letter in habits.keeps:
        return letter
    base = unicodedata.normalize("NFD", letter)[0]
    return habits.spells_out.get(letter) or _PLAIN.get(base, base)
