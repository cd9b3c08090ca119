"""The layout code: everything but the answers that it takes to rebuild a grid.

A code is written in Crockford's base 32, which has no I, L, O or U:

    1 digit    the engine: kind of puzzle and version
    1 digit    the version of the data that shapes grids
    4 digits   the seed
    4 digits   the fingerprint
    ...        for each option that is not at its default, a tag and a value
    1 digit    the check
"""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, get_args

from gridwright import limits, options
from gridwright.errors import GridwrightError, OptionError
from gridwright.geometry import Cells
from gridwright.languages import HABITS
from gridwright.options import Kind

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
ENGINES: Mapping[int, Kind] = {12: "crossword", 28: "wordsearch"}  # "C" and "W"
DATA_VERSION = 1
_HEAD = 10  # digits before the options
_COMPASS: tuple[str, ...] = get_args(options.Compass)


class LayoutCode(NamedTuple):
    kind: Kind
    seed: int
    fingerprint: int
    choices: Mapping[str, Any]  # the options that are not at their defaults


class _Field(NamedTuple):
    name: str
    digits: int
    pack: Callable[[Any], int]
    unpack: Callable[[int], Any]


def _one_of(name: str, values: Sequence[Any], digits: int = 1) -> _Field:
    return _Field(name, digits, values.index, values.__getitem__)


def _size(name: str, digits: int, base: int) -> _Field:
    def pack(size: str) -> int:
        width, height = (0, 0) if size == "smallest" else options.sides(size)
        return width * base + height

    return _Field(name, digits, pack, lambda n: f"{n // base}x{n % base}" if n else "smallest")


# A field's position is its tag: add new ones at the end.
_FIELDS = (
    _one_of("language", list(HABITS), 2),
    _one_of("accents", get_args(options.Accents)),
    _Field("keep_punctuation", 0, lambda _: 0, lambda _: True),
    _Field("pick", 2, int, int),
    _one_of("effort", get_args(options.Effort)),
    _size("max_size", 4, 1024),
    _one_of("aspect", get_args(options.Aspect)),
    _one_of("difficulty", get_args(options.Difficulty)),
    _size("size", 3, 128),
    _Field("min_size", 2, int, int),
    _Field(
        "directions",
        2,
        lambda points: sum(1 << _COMPASS.index(point) for point in points),
        lambda bits: tuple(point for i, point in enumerate(_COMPASS) if bits >> i & 1),
    ),
    _one_of("filler", get_args(options.Filler)),
    _one_of("shape", get_args(options.Shape)),
)
CHOICES = tuple(field.name for field in _FIELDS)


def fingerprint(answers: Iterable[Cells], extras: Mapping[str, Any]) -> int:
    """Twenty bits of the answers' cells, in any order, and of what is too big for a code."""
    given = {name: value for name, value in extras.items() if value}
    text = json.dumps([sorted(answers), given], sort_keys=True)
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:3]) >> 4


def encode(code: LayoutCode) -> str:
    engine = max(number for number, kind in ENGINES.items() if kind == code.kind)
    digits = [engine, DATA_VERSION, *_split(code.seed, 4), *_split(code.fingerprint, 4)]
    for tag, field in enumerate(_FIELDS):
        if field.name in code.choices:
            digits += [tag, *_split(field.pack(code.choices[field.name]), field.digits)]
    text = "".join(DIGITS[digit] for digit in [*digits, _check(digits)])
    return "-".join(text[start : start + 6] for start in range(0, len(text), 6))


def decode(typed: str) -> LayoutCode:
    text = re.sub(r"[\s\-–]", "", typed.upper()).translate(str.maketrans("OIL", "011"))
    *digits, check = [DIGITS.find(character) for character in text] or [-1]
    if len(digits) < _HEAD or -1 in digits or check != _check(digits):
        raise OptionError(
            f'"{typed}" is not a layout code: a character is wrong or missing. '
            "Compare it with the foot of the sheet."
        )
    try:
        choices, rest = {}, digits[_HEAD:]
        while rest:
            field = _FIELDS[rest[0]]
            choices[field.name] = field.unpack(_join(rest[1 : 1 + field.digits]))
            rest = rest[1 + field.digits :]
        code = LayoutCode(ENGINES[digits[0]], _join(digits[2:6]), _join(digits[6:10]), choices)
    except LookupError:
        code = None
    if code is None or digits[1] != DATA_VERSION or code.seed > limits.LAST_SEED:
        raise GridwrightError(
            f'The layout code "{typed}" comes from a newer gridwright, or is mistyped. '
            "Check it, then update gridwright."
        )
    return code


def _split(number: int, count: int) -> list[int]:
    return [number >> 5 * place & 31 for place in reversed(range(count))]


def _join(digits: Sequence[int]) -> int:
    return sum(digit << 5 * place for place, digit in enumerate(reversed(digits)))


def _check(digits: Sequence[int]) -> int:
    """A sum in GF(32), which changes with any one wrong digit and any swap of neighbours."""
    total = 1
    for digit in digits:
        total = (total ^ digit) << 1
        if total & 32:
            total ^= 0b100101
    return total
