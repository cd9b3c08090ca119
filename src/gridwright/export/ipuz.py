"""ipuz, version 2, for both kinds of puzzle. Its titles and clues are HTML."""

import json
from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from gridwright.export.apps import clue_html, direction_warnings, introduction
from gridwright.geometry import Square
from gridwright.intake.files.puzzles import IPUZ_WORDS
from gridwright.sheets import Output, Worksheet

_html = partial(escape, quote=False)


def write(sheet: Worksheet) -> Output:
    fields = {
        "version": "http://ipuz.org/v2",
        "kind": [f"http://ipuz.org/{sheet.kind}#1"],
        "title": _html(sheet.title),
        "origin": f"gridwright {sheet.code}".strip(),
        "dimensions": {"width": sheet.width, "height": sheet.height},
    }
    for name, text in ("author", sheet.looks.author), ("copyright", sheet.looks.copyright):
        if text:
            fields[name] = _html(text)
    if paragraphs := introduction(sheet):
        fields["intro"] = "<br/>".join(map(_html, paragraphs))
    fields |= _crossword(sheet) if sheet.is_crossword else _wordsearch(sheet)
    data = json.dumps(fields, ensure_ascii=False).encode()
    return Output(data, direction_warnings(sheet, "ipuz"))


def _rows(sheet: Worksheet, cell: Callable[[Square], object], outside: object) -> list[Any]:
    return [
        [cell((r, c)) if (r, c) in sheet.boxes else outside for c in range(sheet.width)]
        for r in range(sheet.height)
    ]


def _crossword(sheet: Worksheet) -> dict[str, Any]:
    letters = sheet.letters
    numbers = {(entry.row, entry.col): entry.number for entry in sheet.entries}  # a fill-in's too

    def labelled(square: Square) -> object:
        box, number = sheet.boxes[square], numbers.get(square, 0)
        extras: dict[str, object] = {"value": letters[square]} if box.given else {}
        if box.mark:
            extras["style"] = {"shapebg": "circle", "mark": {"BR": str(box.mark)}}
        return {"cell": number, **extras} if extras else number

    clues: dict[str, list[object]] = {}
    for entry in sheet.entries:
        clues.setdefault(entry.direction.title(), []).append(
            {"number": entry.number, "clue": clue_html(entry), "enumeration": entry.lengths}
        )
    return {
        "puzzle": _rows(sheet, labelled, "#"),
        "solution": _rows(sheet, letters.__getitem__, "#"),
        "clues": clues,
        "showenumerations": not sheet.looks.no_lengths,
    }


def _wordsearch(sheet: Worksheet) -> dict[str, Any]:
    entries = {"".join(e.cells): e for e in sheet.entries if not e.bonus}
    return {
        "puzzle": _rows(sheet, sheet.letters.__getitem__, None),
        # Column then row, from 1.
        "solution": {
            word: {"cells": [[col + 1, row + 1] for row, col in entry.squares]}
            for word, entry in entries.items()
        },
        "showanswers": "during" if sheet.looks.show != "count" else "after",
        IPUZ_WORDS: {word: [entry.answer, entry.clue] for word, entry in entries.items()},
    }
