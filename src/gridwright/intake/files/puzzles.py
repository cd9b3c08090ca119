"""A finished puzzle read back as a list: ipuz or Across Lite."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from gridwright.geometry import Square, runs
from gridwright.intake.model import Findings
from gridwright.intake.styled import from_html
from gridwright.messages import GridwrightError, say
from gridwright.puzzle import Row

PUZ_MARK = b"ACROSS&DOWN\0"
IPUZ_WORDS = "gridwright:words"  # answers as typed, and clues, which a word search has no field for


def puz_rows(data: bytes, found: Findings) -> list[Row]:
    import puz

    puzzle = puz.load(data)
    if puzzle.is_solution_locked():
        raise ValueError("the solution is scrambled")

    def text(read: str) -> str:
        """Version 1 is Windows-1252 in practice, and the library reads it as Latin-1."""
        return (
            read
            if puzzle.encoding == "UTF-8"
            else read.encode("latin-1").decode("cp1252", "replace")
        )

    found.title = text(puzzle.title)[:200] or None
    letters = {
        divmod(index, puzzle.width): letter
        for index, letter in enumerate(text(puzzle.solution))
        if letter not in ".:"
    }
    # The format orders clues by number, across before down, which is how paths sort.
    paths = sorted(runs(letters))
    return [
        _row(line, "".join(letters[square] for square in path), text(clue))
        for line, (path, clue) in enumerate(zip(paths, puzzle.clues, strict=True), 1)
    ]


def ipuz_rows(data: bytes, name: str, found: Findings) -> list[Row]:
    puzzle = json.loads(re.sub(rb"^\s*ipuz\((.*)\)\s*$", rb"\1", data, flags=re.DOTALL))
    found.title = from_html(puzzle.get("title", "")).text[:200] or None
    if any("wordsearch" in kind for kind in puzzle["kind"]):
        solution = puzzle["solution"]
        words = [solution] if isinstance(solution, str) else solution
        typed = (puzzle.get(IPUZ_WORDS, {}).get(word, (word, "")) for word in words)
        return [Row(line, str(answer), str(clue)) for line, (answer, clue) in enumerate(typed, 1)]
    if not any("crossword" in kind for kind in puzzle["kind"]) or "solution" not in puzzle:
        raise GridwrightError(say("files.not-a-solved-puzzle", name=name))
    blocked = (None, puzzle.get("block", "#"), puzzle.get("empty", 0))
    letters: dict[Square, str] = {
        (row, col): str(letter)
        for row, cells in enumerate(puzzle["solution"])
        for col, cell in enumerate(cells)
        if (letter := _unwrapped(cell, "value")) not in blocked
    }
    entries: dict[tuple[Square, ...], dict[str, Any]] = {}
    for path, clue in _ipuz_clues(puzzle, letters):
        if not path:
            raise GridwrightError(
                say("files.variety-puzzle", name=name, clue=str(clue.get("clue")))
            )
        entries[path] = clue
    is_barred = '"barred"' in json.dumps(puzzle)
    covered = {pair for path in entries for pair in pairwise(path)}
    for path in () if is_barred else runs(letters):
        if covered.isdisjoint(pairwise(path)):
            entries[path] = {}
    rows = []
    for line, (path, clue) in enumerate(sorted(entries.items()), 1):
        answer = parted([letters[square] for square in path], str(clue.get("enumeration", "")))
        rows.append(Row(line, answer, *from_html(str(clue.get("clue", "")))))
    return rows


def _ipuz_clues(
    puzzle: Any, letters: Mapping[Square, str]
) -> Iterator[tuple[tuple[Square, ...], dict[str, Any]]]:
    """Each clue with its squares: those that it names, or those that run on from its number."""
    grid = {(r, c): cell for r, row in enumerate(puzzle["puzzle"]) for c, cell in enumerate(row)}
    starts = {str(_unwrapped(cell, "cell")): square for square, cell in grid.items()}
    listed = [
        (
            heading.split(":")[0],
            clue
            if isinstance(clue, dict)
            else {"number": clue[0], "clue": clue[1]}
            if isinstance(clue, list)
            else {"clue": clue},
        )
        for heading, clues in puzzle.get("clues", {}).items()
        for clue in clues
    ]
    named = [[(row, col) for col, row in clue.get("cells", ())] for _, clue in listed]
    # Some programs count from 0 and some from 1.
    origin = int(all((r - 1, c - 1) in letters for path in named for r, c in path))

    def is_barred(square: Square, edges: str) -> bool:
        style = grid[square].get("style") if isinstance(grid.get(square), dict) else None
        style = puzzle.get("styles", {}).get(style) if isinstance(style, str) else style
        return any(edge in (style or {}).get("barred", "") for edge in edges)

    for (heading, clue), cells in zip(listed, named, strict=True):
        path = [(row - origin, col - origin) for row, col in cells]
        label = str(clue.get("number", clue.get("label", [*clue.get("numbers", ()), ""][0])))
        start = starts.get(label) or starts.get(re.sub(r"(?<=\d)\D.*", "", label))
        if not path and start and heading in ("Across", "Down"):
            (down, across), edges = ((0, 1), "RL") if heading == "Across" else ((1, 0), "BT")
            path = [start]
            while (later := (path[-1][0] + down, path[-1][1] + across)) in letters:
                if is_barred(path[-1], edges[0]) or is_barred(later, edges[1]):
                    break
                path.append(later)
        yield tuple(path) if len(path) > 1 and all(s in letters for s in path) else (), clue


def _unwrapped(cell: Any, field: str) -> Any:
    return cell.get(field) if isinstance(cell, dict) else cell


def _row(line: int, answer: str, clue: str) -> Row:
    """Move lengths such as "(5,3)" from the end of a clue back into the answer."""
    found = re.fullmatch(r"(.*?) ?\((\d{1,2}(?:[,-]\d{1,2})*)\)", clue, re.DOTALL)
    if found and sum(map(int, re.findall(r"\d+", found[2]))) == len(answer):
        return Row(line, parted(list(answer), found[2]), found[1])
    return Row(line, answer, clue)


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
