"""Language tags, and which way a text runs."""

import unicodedata
from collections import Counter

from gridwright.recipes.lending import likely_language, primary, script

__all__ = ["likely_language", "noto_family", "primary", "runs_right_to_left", "script", "small"]

EMOJI_FAMILY = "Noto Emoji"


def runs_right_to_left(text: str) -> bool:
    """Whether most of the letters are of a script such as Hebrew or Arabic."""
    classes = Counter(map(unicodedata.bidirectional, text))
    return classes["R"] + classes["AL"] > classes["L"]


def small(cell: str, language: str, ends_a_word: bool = False) -> str:
    """A cell in lower case."""
    if cell == "Σ" and ends_a_word:
        return "ς"
    dotless = primary(language) in ("tr", "az")
    return (cell.replace("I", "ı") if dotless else cell).replace("İ", "i").lower()


def _is_an_emoji(letter: str) -> bool:
    """The older ones lie among other signs, but are wide, or are followed by a selector."""
    if letter[0].isalpha():
        return False
    is_wide = "\u2300" <= letter < "\u2c00" and unicodedata.east_asian_width(letter[0]) == "W"
    return is_wide or "\ufe0f" in letter or "\U0001f1e6" <= letter < "\U0001fb00"


def noto_family(letter: str, language: str) -> str:
    """The Noto family that is likeliest to hold a letter."""
    if script(letter).startswith(
        ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH")
    ):
        return "Noto Sans CJK " + {"ja": "JP", "ko": "KR"}.get(primary(language), "SC")
    if _is_an_emoji(letter):
        return EMOJI_FAMILY
    if unicodedata.category(letter[0])[0] not in "LM":
        return "Noto Sans Symbols"
    return f"Noto Sans {script(letter).title()}"
