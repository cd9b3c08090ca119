"""A page to solve in a browser: one file, with its script and style inside."""

import base64
import hashlib
import json
from functools import cache
from importlib.resources import files
from typing import Any

import jinja2

from gridwright.languages import script
from gridwright.wordlist.cells import spell
from gridwright.worksheet import Output, Worksheet

_KEYBOARD_SCRIPTS = {"LATIN", "GREEK", "CYRILLIC", "HEBREW", "ARABIC", "DIGIT"}
# Letters that some language's crosswords write in another way.
_RESPELT = [*"iıёךםןףץάέήίόύώϊϋ", *map(chr, range(0xDF, 0x180))]


@cache
def _asset(name: str) -> str:
    return (files(__package__) / name).read_text("utf-8")


def _script(kind: str) -> str:
    return _asset("common.js") + _asset(f"{kind}.js")


def policy_hashes() -> tuple[list[str], list[str]]:
    """Of the scripts and of the style, for a site that shows the page under a strict policy."""

    def digest(text: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"

    return [digest(_script(k)) for k in ("crossword", "wordsearch")], [digest(_asset("page.css"))]


def write(sheet: Worksheet) -> Output:
    secret = json.dumps(_secret(sheet)).encode()
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    page = environment.from_string(
        _asset("page.html")
    ).render(
        sheet=sheet,
        puzzle=sheet.puzzle,
        labels=sheet.labels,
        index_of={entry: index for index, entry in enumerate(sheet.puzzle.entries)},
        secret=base64.b64encode(secret).decode(),  # against a glance, not against a cheat
        identity=hashlib.sha256(secret).hexdigest()[:16],
        style=_asset("page.css"),
        script=_script(sheet.puzzle.kind),
    )
    return Output(page.encode())


def _secret(sheet: Worksheet) -> dict[str, Any]:
    puzzle = sheet.puzzle
    spelt = {letter: spell(letter, puzzle.spelling).cells for letter in _RESPELT}
    return {
        "width": puzzle.width,
        "rtl": sheet.right_to_left,
        "solved": sheet.sides[0],
        "labels": sheet.labels,
        "letters": {r * puzzle.width + c: letter for (r, c), letter in puzzle.letters.items()},
        "given": [r * puzzle.width + c for (r, c), box in sheet.boxes.items() if box.given],
        "entries": [
            {
                "squares": [row * puzzle.width + col for row, col in entry.squares],
                "direction": entry.direction,
                "number": entry.number,
                "answer": entry.answer,
                "clue": f"{entry.clue} ({entry.lengths})".strip(),
                "bonus": entry.bonus,
            }
            for entry in puzzle.entries
        ],
        "ending": " ".join(sheet.notes(solved=True)),
        "respelt": {a: cells for a, cells in spelt.items() if cells and cells != (a.upper(),)},
        # An input method shows Latin letters on its way to the one that is wanted.
        "composed": not _KEYBOARD_SCRIPTS.issuperset(map(script, puzzle.letters.values())),
    }
