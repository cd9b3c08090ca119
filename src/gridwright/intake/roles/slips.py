"""A row with a slip in it is still a row: no clue yet, another sign, or a far longer clue."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from gridwright.intake.model import Sketch
from gridwright.intake.roles.traits import FEW_WORDS, could_be_a_note
from gridwright.intake.scoring import SAMPLE, wordiness


def answers(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """By their positions. The odd ones are those that would be set aside."""
    body = [n for n in range(len(lines)) if n not in odd]
    rows = [lines[n] for n in body[:SAMPLE] if lines[n].is_a_row]
    if len(rows) < max(4, 0.8 * len(body[:SAMPLE])):
        return set()
    are_close = fmean(below.follows(above) for above, below in pairwise(rows)) > 0.5
    are_marked = fmean(bool(row.marker) for row in rows) > 0.5
    are_small = fmean(row.cells[0][:1].islower() for row in rows) > 0.7
    have_colons = fmean(":" in row.text for row in rows) > 0.8
    has_headings = sum(line.text.endswith(":") for line in lines[body[0] :]) > 1

    def is_beside_a_row(n: int) -> bool:
        neighbours = [m for m in (n - 1, n + 1) if 0 <= m < len(lines) and m not in odd]
        return any(lines[max(m, n)].follows(lines[min(m, n)]) or not are_close for m in neighbours)

    def is_a_row(n: int) -> bool:
        line, is_first = lines[n], n < body[0]
        head = line.cells[0].rstrip(" -–—=:")
        if line.level or bool(line.marker) != are_marked or not _could_be_an_answer(head):
            return False
        is_like_them = are_small and head.islower() and " " not in head
        has_another_sign = line.is_parted_otherwise and ":" not in line.text
        if has_another_sign and are_small and head.islower() and not could_be_a_note(line.clue):
            return True
        if line.clue:  # with a capital, "Tutors: use this next week" is likelier to be a note
            return (is_like_them and wordiness(line.clue) >= 3) or _has_a_long_clue(line)
        if line.text.endswith(":"):
            is_no_heading = n > body[-1] or not (is_first or has_headings or odd & {body[0] - 1})
            return have_colons and " " not in head and (is_like_them or is_no_heading)
        return line.text.endswith((" -", " –", " —", "="))

    return {n for n in odd if is_beside_a_row(n) and is_a_row(n)}


def _could_be_an_answer(head: str) -> bool:
    return bool(FEW_WORDS.fullmatch(head)) and not head.isupper() and not could_be_a_note(head)


def _has_a_long_clue(line: Sketch) -> bool:
    return line.is_a_row and wordiness(line.clue) >= 12
