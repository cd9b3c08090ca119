"""Lists, puzzles and pictures to and from files."""

import io
import logging
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from gridwright import limits
from gridwright.errors import GridwrightError
from gridwright.files import read_file, write_files
from gridwright.puzzle import Book, Puzzle, attachment_name, from_json

_MOST_PIXELS = 40_000_000
_PICTURE_SIDE = 100


class Saved(NamedTuple):
    paths: list[Path]
    warnings: list[str]


def save(
    work: Sequence[Puzzle] | Book,
    targets: Iterable[Path],
    inputs: Iterable[Path] = (),
    besides: Iterable[tuple[Path, bytes]] = (),
) -> Saved:
    """Write every target or, if any of them cannot be made, none."""
    from gridwright import export

    outputs = {
        target.with_stem(target.stem + ending): output
        for target in targets
        for ending, output in export.files(work, target.suffix).items()
    }
    contents = {path: output.data for path, output in outputs.items()} | dict(besides)
    write_files(contents, inputs)
    warnings = (warning for output in outputs.values() for warning in output.warnings)
    return Saved(list(contents), list(dict.fromkeys(warnings)))


def puzzles_in(data: bytes) -> list[Puzzle]:
    """A saved puzzle, or those that a PDF carries."""
    if not data.startswith(b"%PDF-"):
        return [from_json(data)]
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # the message below says enough
    saved: list[bytes] = []
    try:
        carried = {file.name: file for file in pypdf.PdfReader(io.BytesIO(data)).attachment_list}
        while file := carried.get(attachment_name(len(saved) + 1)):
            saved.append(file.content)
            if sum(map(len, saved)) > limits.SAVED_BYTES:
                raise ValueError("it unpacks to more than the limit")
    except Exception:  # a damaged PDF can fail in any way
        raise GridwrightError("This PDF is damaged or locked, and cannot be opened.") from None
    if not saved:
        raise GridwrightError(
            "This PDF carries no saved puzzle: only one that includes the answer key does. "
            "Make the puzzle again from its list, with the --code in its footer."
        )
    return [from_json(content) for content in saved]


def shape_of(path: Path) -> tuple[str, ...]:
    return shape_in(read_file(path, limits.FILE_BYTES), str(path))


def shape_in(data: bytes, name: str) -> tuple[str, ...]:
    """The dark part of a picture, as rows of "#" and ".", centred in a square."""
    from PIL import Image, ImageOps

    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP")) as opened:
            if opened.width * opened.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise GridwrightError(f"{name} has more than 40 million pixels. Shrink it.") from None
    except (OSError, ValueError, SyntaxError):
        raise GridwrightError(f"{name} is not a picture. Use a PNG, JPEG, GIF or BMP.") from None
    on_white = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    dark = on_white.convert("L").point(lambda level: 255 * (level < 128))
    dark = dark.crop(dark.getbbox())
    # Nearest-neighbour, because a layout code depends on every square.
    side = max(dark.size)
    size = [max(1, length * _PICTURE_SIDE // side) for length in dark.size]
    square = Image.new("L", (_PICTURE_SIDE, _PICTURE_SIDE))
    corner = (_PICTURE_SIDE - size[0]) // 2, (_PICTURE_SIDE - size[1]) // 2
    square.paste(dark.resize((size[0], size[1]), Image.Resampling.NEAREST), corner)
    text = "".join("#" if level else "." for level in square.tobytes())
    if "#" not in text:
        raise GridwrightError(f"{name} has no dark part. Use a solid black shape on white.")
    return tuple(text[start:][:_PICTURE_SIDE] for start in range(0, len(text), _PICTURE_SIDE))
