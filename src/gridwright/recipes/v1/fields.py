"""The options that a code holds."""

from collections.abc import Sequence
from typing import Any

from gridwright.geometry import sides
from gridwright.recipes.recipe import Field
from gridwright.recipes.v1.habits import HABITS

_COMPASS = ("E", "SE", "S", "SW", "W", "NW", "N", "NE")
_SHAPES = "square circle heart star diamond triangle hexagon cross tree house".split()


def one_of(name: str, values: Sequence[Any], digits: int = 1) -> Field:
    return Field(name, digits, values.index, values.__getitem__)


def switch(name: str, value: object = True) -> Field:
    return Field(name, 0, lambda _: 0, lambda _: value)


def _size(name: str, digits: int, base: int) -> Field:
    def pack(size: str) -> int:
        width, height = (0, 0) if size == "smallest" else sides(size)
        return width * base + height

    return Field(name, digits, pack, lambda n: f"{n // base}x{n % base}" if n else "smallest")


FIELDS = (
    one_of("language", list(HABITS), 2),
    one_of("accents", ("keep", "drop")),
    switch("keep_punctuation"),
    Field("pick", 2, int, int),
    one_of("effort", ("quick", "normal", "best")),
    _size("max_size", 4, 1024),
    one_of("aspect", ("square", "wide", "tall")),
    one_of("difficulty", ("easy", "medium", "hard")),
    _size("size", 3, 128),
    Field("min_size", 2, int, int),
    Field(
        "directions",
        2,
        lambda points: sum(1 << _COMPASS.index(point) for point in points),
        lambda bits: tuple(point for i, point in enumerate(_COMPASS) if bits >> i & 1),
    ),
    one_of("filler", ("random", "list", "decoys")),
    one_of("shape", _SHAPES),
)
