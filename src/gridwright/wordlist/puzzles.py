"""A finished puzzle read back as a list: our own, ipuz or Across Lite."""

import json
import re
from collections.abc import Sequence
from typing import Any

from gridwright.geometry import Square, runs
from gridwright.puzzle import Puzzle
from gridwright.wordlist.lines import without_html
from gridwright.wordlist.model import Findings, Item

PUZ_MARK = b"ACROSS&DOWN\0"
IPUZ_WORDS = "gridwright:words"  # answers as typed, and clues, which a word search has no field for


def saved_items(puzzle: Puzzle, found: Findings) -> list[Item]:
    found.title = puzzle.title or None
    return [Item(line, word.answer, word.clue) for line, word in enumerate(puzzle.listed, 1)]


def puz_items(data: bytes, found: Findings) -> list[Item]:
    import puz

    puzzle = puz.load(data)
    if puzzle.is_solution_locked():
        raise ValueError("the solution is scrambled")
    found.title = puzzle.title[:200] or None
    letters = {
        divmod(index, puzzle.width): letter
        for index, letter in enumerate(puzzle.solution)
        if letter not in ".:"
    }
    # The format orders clues by number, across before down, which is how paths sort.
    paths = sorted(runs(letters))
    return [
        _item(line, "".join(letters[square] for square in path), clue)
        for line, (path, clue) in enumerate(zip(paths, puzzle.clues, strict=True), 1)
    ]


def ipuz_items(data: bytes, found: Findings) -> list[Item]:
    puzzle = json.loads(re.sub(rb"^\s*ipuz\((.*)\)\s*$", rb"\1", data, flags=re.DOTALL))
    found.title = without_html(puzzle.get("title", ""))[:200] or None
    solution = puzzle["solution"]
    if any("wordsearch" in kind for kind in puzzle["kind"]):
        words = [solution] if isinstance(solution, str) else solution
        typed = (puzzle.get(IPUZ_WORDS, {}).get(word, (word, "")) for word in words)
        return [Item(line, str(answer), str(clue)) for line, (answer, clue) in enumerate(typed, 1)]
    blocked = (None, puzzle.get("block", "#"))
    letters: dict[Square, str] = {
        (row, col): str(letter)
        for row, cells in enumerate(solution)
        for col, cell in enumerate(cells)
        if (letter := _unwrapped(cell, "value")) not in blocked
    }
    clues = {
        (heading.split(":")[0], str(clue["number"] if isinstance(clue, dict) else clue[0])): clue
        for heading, listed in puzzle.get("clues", {}).items()
        for clue in listed
    }
    items = []
    for line, path in enumerate(sorted(runs(letters)), 1):
        (row, col), second = path[:2]
        number = str(_unwrapped(puzzle["puzzle"][row][col], "cell"))
        clue = clues.get(("Across" if second[0] == row else "Down", number), ["", ""])
        text, lengths = (
            (clue.get("clue", ""), str(clue.get("enumeration", "")))
            if isinstance(clue, dict)
            else (clue[1], "")
        )
        cells = [letters[square] for square in path]
        items.append(Item(line, parted(cells, lengths), without_html(text)))
    return items


def _unwrapped(cell: Any, field: str) -> Any:
    return cell.get(field) if isinstance(cell, dict) else cell


def _item(line: int, answer: str, clue: str) -> Item:
    """Move lengths such as "(5,3)" from the end of a clue back into the answer."""
    found = re.fullmatch(r"(.*?) ?\((\d{1,2}(?:[,-]\d{1,2})*)\)", clue, re.DOTALL)
    if found and sum(map(int, re.findall(r"\d+", found[2]))) == len(answer):
        return Item(line, parted(list(answer), found[2]), found[1])
    return Item(line, answer, clue)


def parted(cells: Sequence[str], enumeration: str) -> str:
    """The cells as text, with a space or a hyphen where the lengths say that words part."""
    parts = [(int(count), mark) for count, mark in re.findall(r"(\d+)(\D?)", enumeration)]
    if sum(count for count, _ in parts) != len(cells):
        return "".join(cells)
    answer = ""
    for count, mark in parts:
        answer += "".join(cells[:count]) + ("-" if mark == "-" else " ")
        cells = cells[count:]
    return answer.strip()
