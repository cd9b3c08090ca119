"""Each language's crossword habits.

Layout codes hold a language by its place in `HABITS`: add new ones at the end, and change an old
one only under a new data version (see `layout_code.py`).
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Habits:
    drops_accents: bool = False
    keeps: str = ""  # letters in their own right, though they look accented
    spells_out: Mapping[str, str] = field(default_factory=dict)  # how an accent is dropped
    always: Mapping[str, str] = field(default_factory=dict)  # applied before capitals
    digraph: str = ""  # two letters that share a cell


HABITS: Mapping[str, Habits] = {
    "en": Habits(),  # also stands for any language that is not listed
    "fr": Habits(True, always={"œ": "oe", "Œ": "OE", "æ": "ae", "Æ": "AE"}),
    "es": Habits(True, keeps="Ñ"),
    "de": Habits(True, spells_out={"Ä": "AE", "Ö": "OE", "Ü": "UE"}, always={"ẞ": "SS"}),
    "nl": Habits(True, digraph="IJ"),
    "tr": Habits(always={"i": "İ"}),
    "da": Habits(),
    "sv": Habits(),
    "no": Habits(),
    "fi": Habits(),
    "el": Habits(True),
    "he": Habits(True, always={"ך": "כ", "ם": "מ", "ן": "נ", "ף": "פ", "ץ": "צ"}),
    "ar": Habits(True),
    "fa": Habits(True),
    "it": Habits(True),
    "pt": Habits(True),
    "ca": Habits(True, keeps="Ç"),
    "ru": Habits(True),
    "az": Habits(always={"i": "İ"}),
    # These spell as typed. They are listed because each has its own rude words.
    **{tag: Habits() for tag in ("pl", "cs", "hu", "eo", "fil", "hi", "th", "ja", "ko", "zh")},
}

_ALIASES = {"nb": "no", "nn": "no", "iw": "he", "tl": "fil"}
_SCRIPT_LANGUAGES = {
    "GREEK": "el",
    "HEBREW": "he",
    "ARABIC": "ar",
    "DEVANAGARI": "hi",
    "THAI": "th",
    "HANGUL": "ko",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "CJK": "zh",
    "CYRILLIC": "ru",
}


def primary(tag: str) -> str:
    """The language of a tag without its region: "pt" for "pt-BR"."""
    language = tag.split("-")[0].lower()
    return _ALIASES.get(language, language)


def habits_key(tag: str | None) -> str:
    """The row of `HABITS` that serves a tag."""
    return primary(tag) if tag and primary(tag) in HABITS else "en"


def script(cell: str) -> str:
    """The script of a letter as Unicode's names give it: "LATIN", "HEBREW", "CJK", "DIGIT"."""
    return unicodedata.name(cell[0], "UNKNOWN").split()[0]


def likely_language(cells: Iterable[str]) -> str:
    """The commonest language of the script that most cells are in; English for Latin letters."""
    scripts = Counter(map(script, cells))
    if not scripts:
        return "en"
    language = _SCRIPT_LANGUAGES.get(max(sorted(scripts), key=scripts.__getitem__), "en")
    return "ja" if language == "zh" and scripts["HIRAGANA"] + scripts["KATAKANA"] else language


def runs_right_to_left(text: str) -> bool:
    """Whether most of the letters are of a script such as Hebrew or Arabic."""
    classes = Counter(map(unicodedata.bidirectional, text))
    return classes["R"] + classes["AL"] > classes["L"]
