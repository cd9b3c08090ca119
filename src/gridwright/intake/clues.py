"""Giving each clue what goes with its words: formatting, and a picture."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from gridwright.intake import styled
from gridwright.intake.model import Findings, Source, Styled
from gridwright.messages import GridwrightError, fix, say
from gridwright.options import Reading
from gridwright.pictures import Darkroom, supplied
from gridwright.puzzle import Row, problem

_KINDS = r"\.(?:png|jpe?g|webp|svg|gif)"
# Set off by brackets, or at either end of the clue.
_FILE = re.compile(
    rf"(?i)!?\[[^][]*\]\((?P<a>[^()]+{_KINDS})\)|[(\[](?P<b>[^][()]+{_KINDS})[)\]]"
    rf"|(?<![^\s,;:|])(?P<c>[^\s,;|]+{_KINDS})(?![^\s,;:|])"
)


def dressed(rows: Sequence[Row], source: Source, found: Findings, darkroom: Darkroom) -> list[Row]:
    rows = _with_formatting(rows, source, found)
    embedded = _embedded(rows, source, found)
    rows = list(_illustrated(rows, embedded, found, darkroom))
    return (
        supplied.for_rows(rows, source.reading, found.problems) if source.reading.pictures else rows
    )


def as_shown(rows: Sequence[Row], reading: Reading, found: Findings) -> list[Row]:
    """Rows of a document, which keep what was typed: any markup, or an emoji for a picture."""
    return [_with_emoji(row) for row in _with_formatting(rows, Source("", reading), found)]


def _with_formatting(rows: Sequence[Row], source: Source, found: Findings) -> list[Row]:
    rows = [_formatted(row, source) for row in rows]
    marked = next((r for r in rows if not r.spans and styled.looks_like_markup(r.clue)), None)
    if marked and not source.reading.markup:
        message = say("intake.looks-formatted", clue=marked.clue)
        print_it = fix(say("intake.fix-print-formatting"), "markup", True)
        about = {"line": marked.line, "text": marked.answer, "id": marked.id}
        found.problems.append(problem("markup", "note", message, print_it).model_copy(update=about))
    return rows


def _with_emoji(row: Row) -> Row:
    if not row.picture and not row.clue.isascii() and (picture := supplied.of_emoji(row.clue)):
        return replace(row, clue="", spans=(), picture=picture)
    return row


def _formatted(row: Row, source: Source) -> Row:
    whole = Styled(row.clue, row.spans)
    for cell in source.styled.get(row.line or 0, ()):
        whole = whole if whole.spans else styled.part_of(cell, row.clue)
    if source.reading.markup and not whole.spans:
        row, whole = (
            replace(row, answer=styled.from_markup(row.answer).text),
            styled.from_markup(row.clue),
        )
    return (
        row if whole == (row.clue, row.spans) else replace(row, clue=whole.text, spans=whole.spans)
    )


def _embedded(rows: Sequence[Row], source: Source, found: Findings) -> dict[int, bytes]:
    """The file's own pictures, by the positions of their rows. A line may have several of each."""
    if not source.pictures:
        return {}
    on_line = defaultdict(list)
    for n, row in enumerate(rows):
        on_line[row.line].append(n)
    embedded: dict[int, bytes] = {}
    for line, pictures in sorted(source.pictures.items()):
        answers = on_line[line]
        if len(answers) in (1, len(pictures)):
            embedded.update(zip(answers, pictures, strict=False))
        if len(answers) == len(pictures):
            continue
        if not answers:
            message = say("intake.picture-not-used")
        elif len(answers) == 1:
            message = say("intake.first-picture-used")
        else:
            message = say("intake.pictures-unmatched")
        found.problems.append(problem("not-used", "note", message, line=line))
    return embedded


def _illustrated(
    rows: Sequence[Row], embedded: Mapping[int, bytes], found: Findings, darkroom: Darkroom
) -> Iterator[Row]:
    for n, row in enumerate(rows):
        name = ""
        try:
            if row.picture:
                yield row
            elif n in embedded:
                picture = darkroom.developed(embedded[n], say("intake.the-picture"))
                yield replace(row, picture=picture)
            elif "." in row.clue and (file := _FILE.search(row.clue)):
                row, name = _without_file(row, file, darkroom)
                yield replace(row, picture=darkroom.developed(darkroom.file(name), name))
            else:
                yield _with_emoji(row)
        except GridwrightError as error:
            if name:
                message = say("intake.no-picture-file", answer=row.answer, fault=error.wording)
            else:
                message = say("intake.no-picture", answer=row.answer, fault=error.wording)
            found.problems.append(
                problem("bad-picture", "warning", message, line=row.line, text=row.answer)
            )
            yield row


def _without_file(row: Row, file: re.Match[str], darkroom: Darkroom) -> tuple[Row, str]:
    """The row with the rest of its clue, and the file's name."""
    name = file["a"] or file["b"] or file["c"]
    rest = f"{row.clue[: file.start()]}{row.clue[file.end() :].lstrip()}".strip(" ,;:|-")
    if file["c"] and file.end() == len(row.clue) and darkroom.has(row.clue):
        name, rest = row.clue, ""  # a name with spaces in it
    clue, spans = styled.part_of(Styled(row.clue, row.spans), rest)
    return replace(row, clue=clue, spans=spans), name
