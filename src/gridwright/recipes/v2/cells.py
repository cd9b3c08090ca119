"""Turning an answer, as a teacher types it, into cells."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace

from gridwright.recipes.recipe import Choices, Spelt
from gridwright.recipes.v1 import habits
from gridwright.recipes.v1.cells import spell_by
from gridwright.recipes.v1.habits import Habits, primary
from gridwright.recipes.v2.surroundings import bare, without_article

_CROATIAN = Habits(digraphs=("DŽ", "LJ", "NJ"))
HABITS: Mapping[str, Habits] = {
    **habits.HABITS,
    "cs": Habits(digraphs=("CH",)),
    "hu": Habits(digraphs=("DZS", "CS", "DZ", "GY", "LY", "NY", "SZ", "TY", "ZS")),
    "cy": Habits(True, digraphs=("CH", "DD", "FF", "NG", "LL", "PH", "RH", "TH")),
    "hr": _CROATIAN,
    "bs": _CROATIAN,
    "sk": Habits(digraphs=("CH",)),
}
# A letter with its vowel points would cross no other, so these scripts need no language.
_BY_SCRIPT = {"he": re.compile("[\u05d0-\u05ea]"), "ar": re.compile("[\u0620-\u064a]")}
_LIGATURES = re.compile("[\u01c4-\u01cc]")


def language_row(tag: str | None) -> str:
    return primary(tag) if tag and primary(tag) in HABITS else "en"


def spell(answer: str, choices: Choices) -> Spelt:
    language = row = choices.get("language", "en")
    text, left_off = bare(answer)
    article = ""
    if choices.get("articles") == "drop":
        article, text = without_article(text, language)
    if not text.isascii():
        text = _LIGATURES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        row = next((tag for tag, letter in _BY_SCRIPT.items() if letter.search(text)), row)
    own = HABITS[row]
    if choices.get("accents") == "keep":
        own = replace(own, always={**own.always, "ß": "ẞ", "ẞ": "ẞ"})
    return spell_by(own, text, choices)._replace(left_off=left_off, article=article)
