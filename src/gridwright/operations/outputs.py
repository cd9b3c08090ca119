"""The operations that show a puzzle, or write it out."""

import base64
import unicodedata
from itertools import groupby

from gridwright import export
from gridwright.errors import GridwrightError
from gridwright.export.archive import zipped
from gridwright.make import sets
from gridwright.operations import messages
from gridwright.operations.lists import settings_of
from gridwright.operations.puzzles import made
from gridwright.pictures import Darkroom
from gridwright.puzzle import problem
from gridwright.sheets import worksheet
from gridwright.worksheet.play import play_link


def puzzle(request: messages.PuzzleRequest, darkroom: Darkroom) -> messages.Made:
    each = made(request, darkroom)
    shown = preview(messages.PreviewRequest(puzzle=each, solved=request.solved), darkroom)
    return messages.Made(puzzle=each, settings=settings_of(each), preview=shown)


def preview(request: messages.PreviewRequest, darkroom: Darkroom) -> messages.Preview:
    from gridwright import printing
    from gridwright.printing.drawing import point

    sheet, solved = worksheet(request.puzzle), request.solved
    lists = [
        messages.Listing(
            heading=heading,
            lines=[
                messages.Line(
                    number=item.number,
                    answer=entry.answer,
                    text=item.line,
                    squares=[point(sheet, at) for at in entry.squares],
                )
                for item in items
                if (entry := item.entry)
            ],
        )
        for heading, items, _ in sheet.lists(solved)
    ]
    shown = messages.Preview(solved=solved, description=sheet.description, lists=lists, warnings=[])
    try:
        pictures, shown.origin, shown.cell, problems = printing.pages(sheet, solved)
        shown.pages, shown.problems = [picture.decode() for picture in pictures], list(problems)
    except GridwrightError as error:  # the puzzle is still good for other formats
        plain = f"{error.option.replace('_', ' ').capitalize()} {error.plain}".strip()
        shown.problems = [problem("no-pages", "error", plain, *error.fixes)]
    shown.warnings = [each.message for each in shown.problems]
    return shown


def download(request: messages.DownloadRequest, darkroom: Darkroom) -> messages.File:
    each = request.puzzle
    key, stem = export.extension(request.format), file_stem(each.title, each.kind)
    outputs = export.files(sets.differentiated(each) if request.differentiated else [each], key)
    warnings = list(
        dict.fromkeys(w.message for output in outputs.values() for w in output.warnings)
    )
    name, media_type, data = (
        f"{stem}.{key}",
        export.FORMATS[key].media_type,
        next(iter(outputs.values())).data,
    )
    if len(outputs) > 1:
        members = {f"{stem}{ending}.{key}": output.data for ending, output in outputs.items()}
        name, media_type, data = f"{stem}.zip", "application/zip", zipped(members)
    return messages.File(
        name=name, media_type=media_type, data=base64.b64encode(data).decode(), warnings=warnings
    )


def share(request: messages.ShareRequest, darkroom: Darkroom) -> str:
    return play_link(worksheet(request.puzzle), request.player)


def file_stem(title: str, what: str) -> str:
    """A file name that is safe on any system and in a header. Vowel signs are part of a word."""
    runs = groupby(
        title[:50].lower(), lambda character: unicodedata.category(character)[0] in "LNM"
    )
    return "-".join([*("".join(run) for is_word, run in runs if is_word), what])
