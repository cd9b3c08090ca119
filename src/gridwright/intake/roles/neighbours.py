"""Lines that the weights would set aside, but that those round them show to be answers."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from gridwright.intake.headings import is_about_a_list, is_header
from gridwright.intake.model import Sketch
from gridwright.intake.scoring import wordiness

_LIKE_A_NOTE = re.compile(r"^\S+ ?\d|:|___|^[^a-z]*$|[.!]$")
_WORD = re.compile(r"[^\W\d]+(?:[ '’-][^\W\d]+){0,2}")
_BULLETS = ("-", "*", "•")
_PARAGRAPH = 15  # words


def answers(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """By their positions, among the odd ones."""
    alike = _under_true_headings(lines, odd) | _like_their_neighbours(lines, odd)
    alike |= _with_a_remark(lines, odd)
    still_odd = {n for n in odd - alike if not lines[n].level}
    return alike | _in_their_turn(lines, still_odd)


def runs_of(positions: set[int], count: int) -> list[list[int]]:
    return [list(run) for is_in, run in groupby(range(count), positions.__contains__) if is_in]


def joins_of(lines: Sequence[Sketch]) -> list[bool]:
    """For each line but the first, whether it follows the one above with no gap."""
    return [line.follows(above) for above, line in pairwise(lines)]


def _under_true_headings(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """Where a file marks its own headings, a name or a bulleted word below them is an answer."""
    headings = [n for n, line in enumerate(lines) if line.level]
    if not any(headings):  # one on the first line is only a title
        return set()
    have_bullets = sum(line.marker in _BULLETS for line in lines) > 0.7 * len(lines)
    answers: set[int] = set()
    for run in runs_of({n for n in odd if n > headings[0] and n not in headings}, len(lines)):
        plain = [n for n in run if not re.search(r"[\d_]|: ", lines[n].plain)]
        are_names = plain == run and all(is_a_name(lines[n].plain) for n in run)
        if are_names and len(run) >= 3 and run[0] > 1 and run[0] - 1 in headings:
            answers.update(run)
        elif have_bullets:
            answers.update(n for n in plain if _is_a_bulleted_word(lines[n]))
    return answers


def _is_a_bulleted_word(line: Sketch) -> bool:
    is_a_word = wordiness(line.cells[0]) <= 3 and not is_about_a_list(line.text)
    return line.marker in _BULLETS and is_a_word and not line.is_stressed and line.text[-1] != "."


def _like_their_neighbours(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """Beside answers with their clues, another is no note for its words, its capitals or a gap."""

    def is_an_entry(line: Sketch) -> bool:
        has_a_clue = "\t" in line.text or wordiness(line.clue) >= 4
        return line.is_a_row and has_a_clue and not line.is_stressed

    def is_among_them(n: int) -> bool:
        line = lines[n]
        beside = [m for m in (n - 1, n + 1) if 0 <= m < len(lines) and m not in odd]
        beside = [m for m in beside if is_an_entry(lines[m])]
        if "\t" in line.text and n - 1 in beside and line.follows(lines[n - 1]):
            return not _LIKE_A_NOTE.search(line.cells[0]) and not is_header(list(line.cells))
        is_a_word = _WORD.fullmatch(line.cells[0]) and not is_about_a_list(line.cells[0])
        is_a_paragraph = wordiness(line.clue) >= _PARAGRAPH
        return bool(is_a_word) and len(beside) >= (1 if is_a_paragraph else 2)

    return {n for n in odd if is_an_entry(lines[n]) and is_among_them(n)}


def _with_a_remark(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """Among bare words, another is no note for its bracket, or for a clue of its own."""
    body = [line for n, line in enumerate(lines) if n not in odd]
    are_some_clued = any(line.is_a_row for line in body)

    def is_an_answer(n: int) -> bool:
        line, above = lines[n], lines[n - 1]
        word, _, remark = line.cells[0].partition(" (")
        if not word.isalpha() or word.isupper() or line.is_stressed or is_about_a_list(word):
            return False
        is_below_a_word = n - 1 not in odd and line.follows(above) and not above.cells[1:]
        if is_below_a_word and line.is_a_row and are_some_clued:
            return True
        is_remarked = remark.endswith(")") and not re.search(r"\d", remark)  # not "Pets (12 words)"
        is_above_a_word = n + 1 < len(lines) and n + 1 not in odd and lines[n + 1].follows(line)
        return is_remarked and is_above_a_word and (is_below_a_word or word.islower())

    return {n for n in odd if n and is_an_answer(n)}


def _in_their_turn(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """However it is typed, number 6 is an answer if 5 and 7 are. So is number 1, if 2 and 3 are."""
    numbers = [int(x) if (x := line.marker.strip("(.)")).isdecimal() else -1 for line in lines]

    def is_in_turn(n: int) -> bool:
        three = range(n, n + 3) if numbers[n] == 1 else range(n - 1, n + 2)
        wanted = [numbers[n] + other - n for other in three]
        return numbers[three.start : three.stop] == wanted and odd.intersection(three) == {n}

    return {n for n in odd if numbers[n] > 0 and is_in_turn(n)}


def beside_a_heading(lines: Sequence[Sketch]) -> set[int]:
    """Words after their label, or after a name in a first column that is empty below."""
    labels = {line.number for line in lines if line.level}
    labelled = {n for n, line in enumerate(lines) if line.number in labels and not line.level}
    if sum(line.is_indented for line in lines) < max(3, len(lines) / 3):
        return labelled
    return labelled | {
        n
        for n, (line, below) in enumerate(pairwise(lines))
        if below.is_indented and not line.is_indented and below.follows(line)
        if len(line.cells) == len(below.cells) + 1 and not is_header(list(line.cells))
    }


def is_a_name(text: str) -> bool:
    return not any(len(word) > 3 and word.islower() for word in text.split())
