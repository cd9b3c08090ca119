"""The outline of a word search: which squares of its rectangle hold a letter.

All arithmetic is in whole numbers, so that it comes out alike on every machine.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

Picture: TypeAlias = Sequence[str]  # rows of "#" inside the shape and "." outside
Test: TypeAlias = Callable[[int, int], bool]  # of a point: x and y from -100 to 100, y downwards


def _mirrored_polygon(corners: Sequence[tuple[int, int]], x: int, y: int) -> bool:
    """Whether a point is inside a symmetrical shape, given the corners of its right half."""
    inside = False
    for (x1, y1), (x2, y2) in zip(corners, [*corners[1:], corners[0]], strict=True):
        if (y1 > y) != (y2 > y):
            side = (abs(x) - x1) * (y2 - y1) - (x2 - x1) * (y - y1)
            inside ^= side < 0 if y2 > y1 else side > 0
    return inside


def _heart(x: int, y: int) -> bool:
    lobe = (abs(x) - 48) ** 2 + (y + 46) ** 2 <= 55**2
    return lobe or _mirrored_polygon([(0, -46), (92, -12), (0, 106)], x, y)


def _polygon(*corners: tuple[int, int]) -> Test:
    return partial(_mirrored_polygon, corners)


SHAPES: dict[str, Test] = {
    "circle": lambda x, y: x * x + y * y <= 102**2,
    "heart": _heart,
    "star": _polygon((0, -112), (32, -42), (112, -32), (53, 24), (70, 106), (0, 62)),
    "diamond": lambda x, y: abs(x) + abs(y) <= 104,
    "triangle": _polygon((0, -110), (106, 101), (0, 101)),
    "hexagon": _polygon((0, -101), (52, -101), (104, 0), (52, 101), (0, 101)),
    "cross": lambda x, y: min(abs(x), abs(y)) <= 42,
    "tree": _polygon(
        (0, -110),
        (58, -42),
        (36, -42),
        (84, 14),
        (58, 14),
        (108, 72),
        (22, 72),
        (22, 101),
        (0, 101),
    ),
    "house": _polygon((0, -108), (110, -10), (78, -10), (78, 101), (0, 101)),
}


def outline(shape: str, picture: Picture, width: int, height: int) -> list[list[bool]]:
    """For each row and column, whether the middle of that square is inside the shape."""
    if picture:
        rows = [picture[(2 * row + 1) * len(picture) // (2 * height)] for row in range(height)]
        return [
            [row[(2 * col + 1) * len(row) // (2 * width)] == "#" for col in range(width)]
            for row in rows
        ]
    if shape == "square":
        return [[True] * width] * height
    inside = SHAPES[shape]
    across = [abs(2 * col + 1 - width) * 100 // width for col in range(width)]
    down = [(2 * row + 1 - height) * 100 // height for row in range(height)]
    return [[inside(x, y) for x in across] for y in down]
