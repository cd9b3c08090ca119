"""A picture as the outline of a word search."""

from itertools import accumulate, repeat

_SIDE = 100
_DARK = bytes(b"#."[level >= 128] for level in range(256))


def silhouette(greys: bytes, width: int) -> tuple[str, ...]:
    """The dark part, as rows of "#" and "." centred in a square; no rows if nothing is dark.

    `greys` has a byte for each pixel of the picture laid on white, row after row.
    """
    dark = greys.translate(_DARK)
    if b"#" not in dark:
        return ()
    top, bottom = dark.index(b"#") // width, dark.rindex(b"#") // width + 1
    rows = [dark[row * width : (row + 1) * width] for row in range(top, bottom)]
    left = min(row.index(b"#") for row in rows if b"#" in row)
    right = max(row.rfind(b"#") for row in rows) + 1
    longest = max(right - left, len(rows))
    across, down = (_samples(length, longest) for length in (right - left, len(rows)))
    small = [bytes(rows[y][left + x] for x in across).decode() for y in down]
    if not any("#" in row for row in small):
        return ()
    small = [""] * ((_SIDE - len(down)) // 2) + small + [""] * _SIDE
    return tuple(
        ("." * ((_SIDE - len(across)) // 2) + row).ljust(_SIDE, ".") for row in small[:_SIDE]
    )


def _samples(length: int, longest: int) -> list[int]:
    """The nearest pixel to the middle of each square. Added up step by step, as rounding counts."""
    count = max(1, length * _SIDE // longest)
    step = length / count
    return [int(at) for at in accumulate(repeat(step, count - 1), initial=step / 2)]
