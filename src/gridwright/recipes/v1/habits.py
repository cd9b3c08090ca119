"""Each language's crossword habits. A code holds a language by its place in `HABITS`."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Habits:
    drops_accents: bool = False
    keeps: str = ""  # letters in their own right, though they look accented
    spells_out: Mapping[str, str] = field(default_factory=dict)  # how an accent is dropped
    always: Mapping[str, str] = field(default_factory=dict)  # applied before capitals
    digraphs: tuple[str, ...] = ()  # letters that share a cell, the longest first


HABITS: Mapping[str, Habits] = {
    "en": Habits(),  # also stands for any language that is not listed
    "fr": Habits(True, always={"œ": "oe", "Œ": "OE", "æ": "ae", "Æ": "AE"}),
    "es": Habits(True, keeps="Ñ"),
    "de": Habits(True, spells_out={"Ä": "AE", "Ö": "OE", "Ü": "UE"}, always={"ẞ": "SS"}),
    "nl": Habits(True, digraphs=("IJ",)),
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


def primary(tag: str) -> str:
    """The language of a tag without its region: "pt" for "pt-BR"."""
    language = tag.split("-")[0].lower()
    return _ALIASES.get(language, language)
