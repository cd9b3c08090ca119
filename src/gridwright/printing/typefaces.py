"""Finding a font for every character, so that no page ever shows an empty box."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import regex
import typst

from gridwright.errors import GridwrightError, OptionError
from gridwright.languages import primary, script
from gridwright.options import FONTS, Looks

_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH")
_PROBE = b"""
#let (families, letters) = json(bytes(sys.inputs.job))
#set document(title: "Probe")
#set text(font: families)
#letters.join(" ")
"""


class Typefaces(NamedTuple):
    fonts: typst.Fonts
    families: tuple[str, ...]  # in order of preference


@cache
def _fonts(system: bool) -> typst.Fonts:
    return typst.Fonts(system, system, [Path(__file__).parent / "fonts"])


def typefaces(looks: Looks, language: str, text: str) -> Typefaces:
    """The bundled fonts if they will do, as scanning the system's takes time."""
    name = looks.font or ("low-vision" if looks.large_print else "standard")
    family = FONTS.get(name.lower(), name)
    installed = family not in FONTS.values()
    if installed and family.lower() not in map(str.lower, _fonts(True).families()):
        raise OptionError(
            f'--font cannot be "{name}": no such font is installed. '
            f"Choose {', '.join(FONTS)}, or the family name of an installed font."
        )
    families = tuple(dict.fromkeys([family, FONTS["standard"], FONTS["early-reader"]]))
    letters = tuple(sorted(set(regex.findall(r"(?=[^\s -~¡-ÿ]|.\p{M})\X", text))))
    if not installed and _missing(False, families, letters) is None:
        return Typefaces(_fonts(False), families)
    families += tuple(dict.fromkeys(_noto(letter, language) for letter in letters))
    if letter := _missing(True, families, letters):
        raise GridwrightError(
            f'No font on this computer can print "{letter}" (U+{ord(letter[0]):04X}). '
            f"Install {_noto(letter, language)}, which is free, or remove that character."
        )
    return Typefaces(_fonts(True), families)


def _noto(letter: str, language: str) -> str:
    """The Noto family that is likeliest to hold a letter."""
    if script(letter).startswith(_EAST_ASIAN):
        return "Noto Sans CJK " + {"ja": "JP", "ko": "KR"}.get(primary(language), "SC")
    if regex.match(r"\p{Emoji_Presentation}", letter):
        return "Noto Color Emoji"
    if not letter[0].isalpha():
        return "Noto Sans Symbols"
    return f"Noto Sans {script(letter).title()}"


@lru_cache(maxsize=64)
def _missing(system: bool, families: tuple[str, ...], letters: tuple[str, ...]) -> str | None:
    """A letter that these fonts lack. Typst draws a box in silence, except in a PDF/UA."""
    if not letters:
        return None
    job = {"job": json.dumps([families, letters])}
    try:
        typst.Compiler(_PROBE, font_paths=_fonts(system), sys_inputs=job).compile(
            format="pdf", pdf_standards=["ua-1"]
        )
    except typst.TypstError:
        half = len(letters) // 2
        if not half:
            return letters[0]
        return _missing(system, families, letters[:half]) or _missing(
            system, families, letters[half:]
        )
    return None
