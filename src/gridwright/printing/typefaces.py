"""Finding a font for every character, so that no page ever shows an empty box."""

import base64
import json
import re
import tempfile
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import typst
from wcwidth import iter_graphemes

from gridwright.letters.languages import EMOJI_FAMILY, noto_family
from gridwright.messages import GridwrightError, OptionError, fix, say
from gridwright.options.looks import FONTS
from gridwright.printing.assets import folder_of

FOLDER = Path(__file__).parent / "fonts"
# A browser has no fonts of its own to lend. Its door is told each family that is lacking,
# with any letter that asks for it.
ON_LACKING: list[Callable[[str, str], None]] = []

_EMOJI_IN_COLOUR = ("Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji")  # ours are outlines
_PROBE = b"""
#let (families, letters, fallback) = json(bytes(sys.inputs.job))
#set document(title: "Probe")
#set text(font: families, fallback: fallback)
#letters.join(" ")
"""


class Typefaces(NamedTuple):
    fonts: typst.Fonts
    families: Mapping[str, tuple[str, ...]]  # for each font that was asked for, best first


@lru_cache(maxsize=8)
def _fonts(system: bool, own: tuple[str, ...] = ()) -> typst.Fonts:
    return typst.Fonts(system, False, [FOLDER, *(Path(_unpacked(uri)[0].name) for uri in own)])


def forget() -> None:
    """After a font has been added to the folder."""
    _fonts.cache_clear()
    _bundled.cache_clear()
    _missing.cache_clear()


@lru_cache(maxsize=16)
def _unpacked(uri: str) -> tuple["tempfile.TemporaryDirectory[str]", str]:
    """Typst takes fonts only from a folder. This one lasts while the font is in use."""
    try:
        folder = folder_of({"own.ttf": base64.b64decode(uri.partition(",")[2])})
        return folder, typst.Fonts(False, False, [Path(folder.name)]).families()[0]
    except (ValueError, IndexError):
        raise OptionError(say("printing.not-a-font"), option="font") from None


@cache
def _bundled() -> set[str]:
    return {family.lower() for family in _fonts(False).families()}


def typefaces(names: Iterable[str], language: str, text: str, title: str) -> Typefaces:
    """The bundled fonts if they will do, as scanning the system's takes time."""
    names = sorted(set(names))
    own = tuple(name for name in names if name.startswith("data:"))
    first = {
        name: _unpacked(name)[1] if name in own else FONTS.get(name.lower(), name) for name in names
    }
    for tell, family in product(ON_LACKING, first.values()):
        if family.lower() not in _bundled():
            tell(family, "")
    installed = [
        name for name in names if name not in own and first[name].lower() not in _bundled()
    ]
    for name in installed:
        if name.lower() not in map(str.lower, _fonts(True).families()):
            message = say("printing.font-not-installed", name=name, fonts=FONTS)
            raise OptionError(message, option="font")
    spare: tuple[str, ...] = FONTS["standard"], FONTS["early-reader"]
    unusual = (iter_graphemes(run) for run in set(re.findall(r".?[^\s -~¡-ÿ]+", text)))
    letters = tuple(
        sorted({a for run in unusual for a in run if not re.fullmatch(r"[\s -~¡-ÿ]", a)})
    )
    # Not by fallback, or Hebrew would be set in whichever title font happens to hold it.
    lacking = _missing(False, own, spare, letters, fallback=False)
    notos = dict.fromkeys(noto_family(letter, language) for letter in letters if letter > "\u052f")
    if EMOJI_FAMILY in notos:
        spare += _EMOJI_IN_COLOUR
    spare += tuple(
        name for noto in notos for name in dict.fromkeys([noto, noto.replace(" CJK", "")])
    )
    if lacking:
        for tell in ON_LACKING:
            if FONTS["early-reader"].lower() not in _bundled():
                tell(FONTS["early-reader"], lacking)
        for tell, noto in product(ON_LACKING, notos):
            its_own = tuple(a for a in letters if noto_family(a, language) == noto)
            if letter := _missing(False, own, spare, its_own, fallback=False):
                tell(noto, letter)
        if letter := _missing(True, own, spare, letters, fallback=True):
            signs = (each for each in letters if each in title and not each[0].isalpha())
            unprintable = {sign for sign in signs if _missing(True, own, spare, (sign,), True)}
            raise _no_font_for(letter, language, title, unprintable)
    families = {name: (family, *spare) for name, family in first.items()}
    return Typefaces(_fonts(bool(installed or lacking), own), families)


def _no_font_for(letter: str, language: str, title: str, unprintable: set[str]) -> GridwrightError:
    """A title often has an emoji that it can do without."""
    font = noto_family(letter, language)
    message = say("printing.no-font-for-letter", letter=letter, code=ord(letter[0]), font=font)
    if font == EMOJI_FAMILY:  # it is mostly typed on a phone, where no font can be installed
        message = say("printing.no-font-for-emoji", letter=letter)
    kept = (each for each in iter_graphemes(title) if each not in unprintable)
    plain = " ".join("".join(kept).split())
    if plain and letter in unprintable:
        return GridwrightError(message, fix(say("printing.fix-plain-title"), "title", plain))
    return GridwrightError(message)


@lru_cache(maxsize=64)
def _missing(
    system: bool,
    own: tuple[str, ...],
    families: tuple[str, ...],
    letters: tuple[str, ...],
    fallback: bool,
) -> str | None:
    """A letter that these fonts lack. Typst draws a box in silence, except in a PDF/UA."""
    if not letters:
        return None
    job = {"job": json.dumps([families, letters, fallback])}
    try:
        compiler = typst.Compiler(_PROBE, font_paths=_fonts(system, own), sys_inputs=job)
        compiler.compile(format="pdf", pdf_standards=["ua-1"])
    except typst.TypstError:
        half = len(letters) // 2
        if not half:
            return letters[0]
        return _missing(system, own, families, letters[:half], fallback) or _missing(
            system, own, families, letters[half:], fallback
        )
    return None


def empty_cache() -> None:
    """Typst keeps what it laid out until ten more documents have had no use for it."""
    for _ in range(11):
        typst.Compiler(b"", font_paths=_fonts(False)).compile(format="svg")
