"""Lists from files, and puzzles to them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from gridwright import intake, limits, topics
from gridwright.disk.darkroom import PICTURE_FILES, Darkroom
from gridwright.disk.files import read_file, write_files
from gridwright.make import starting
from gridwright.messages import GridwrightError, say
from gridwright.options import Reading
from gridwright.puzzle import Book, Problem, Puzzle, Row
from gridwright.sheets import Output, Worksheet


class Saved(NamedTuple):
    paths: list[Path]
    warnings: list[Problem]


def files_in(folder: Path, suffixes: Sequence[str]) -> list[Path]:
    """In the order that people number them: 2 before 10."""
    files = (
        f
        for f in folder.iterdir()
        if f.suffix.lower() in suffixes and not f.name.startswith((".", "~$"))
    )
    return sorted(files, key=lambda f: re.sub(r"\d+", lambda n: n[0].zfill(9), f.name.casefold()))


def list_bytes(path: Path) -> bytes:
    """Only a file that can hold pictures may be larger than a text."""
    roomy = path.suffix.lower() in (".docx", ".odt", ".xlsx", ".xlsm", ".json", ".pdf")
    return read_file(path, limits.SAVED_BYTES if roomy else limits.FILE_BYTES)


def topic_name(path: Path) -> str | None:
    """What follows "topic:", unless a file has that name."""
    is_topic = path.name.lower().startswith(topics.PREFIX) and not path.exists()
    return path.name[len(topics.PREFIX) :] if is_topic else None


def read_list(path: Path, reading: Reading, to_draw_from: bool = False) -> intake.WordList:
    """From a file, a topic, or a folder of pictures that are named after their answers."""
    if (name := topic_name(path)) is not None:
        return topics.words_of(
            topics.named(name, topics.language_for(reading)), reading, to_draw_from
        )
    if not path.is_dir():
        return starting.from_bytes(list_bytes(path), str(path), reading, Darkroom(path.parent))
    if not (files := files_in(path, PICTURE_FILES)):
        raise GridwrightError(say("disk.folder-without-pictures", path=str(path)))
    rows = [Row(n, file.stem.replace("_", " "), file.name) for n, file in enumerate(files, 1)]
    return intake.from_rows(rows, reading, None, Darkroom(path))


def save(
    work: Sequence[Puzzle] | Book,
    targets: Iterable[Path],
    inputs: Iterable[Path] = (),
    besides: Iterable[tuple[Path, bytes]] = (),
    cover: Path | None = None,
) -> Saved:
    """Write every target or, if any of them cannot be made, none."""
    from gridwright import export

    outputs = {
        cover
        if cover and ending == export.COVER
        else target.with_stem(target.stem + ending): output
        for target in targets
        for ending, output in export.files(work, target.suffix, cover=bool(cover)).items()
    }
    return _written(outputs, inputs, besides)


def save_pack(
    sheets: Sequence[Worksheet], targets: Iterable[Path], inputs: Iterable[Path] = ()
) -> Saved:
    from gridwright import export

    outputs = {
        target.with_stem(target.stem + ending): output
        for target in targets
        for ending, output in export.pack_files(sheets, target.suffix).items()
    }
    return _written(outputs, inputs, ())


def _written(
    outputs: Mapping[Path, Output], inputs: Iterable[Path], besides: Iterable[tuple[Path, bytes]]
) -> Saved:
    contents = {path: output.data for path, output in outputs.items()} | dict(besides)
    write_files(contents, inputs)
    warnings = (warning for output in outputs.values() for warning in output.warnings)
    return Saved(list(contents), list(dict.fromkeys(warnings)))
