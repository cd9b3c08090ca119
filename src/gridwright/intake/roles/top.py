"""The top of a list, where what lies below can overrule a line's own weight."""

import re
from collections.abc import Sequence
from statistics import median

from gridwright.intake.headings import (
    OF_AN_EMAIL,
    PREAMBLE,
    is_about_a_list,
    is_header,
    role_of,
)
from gridwright.intake.model import Sketch
from gridwright.intake.scoring import wordiness
from gridwright.letters.accents import unaccented

_TO_FILL_IN = re.compile(r": *_[_/]{5,}(?:$|\t| +\w+ ?:)")  # unlike "Coney: ___ Island"


def answers(lines: Sequence[Sketch]) -> set[int]:
    """By their positions."""
    return _without_its_bullet(lines) | _name_with_a_clue(lines) | _lone_clue(lines)


def no_answers(lines: Sequence[Sketch]) -> set[int]:
    titles = _title(lines) | _out_of_order(lines)
    return titles | _head_of_an_email(lines) | _head_of_a_sheet(lines)


def _without_its_bullet(lines: Sequence[Sketch]) -> set[int]:
    """Copying from a page often leaves the first one behind."""
    if len(lines) < 4 or lines[0].marker or lines[0].is_stressed:
        return set()
    first, second = lines[:2]
    has_a_bullet = second.marker and not second.marker[0].isalnum()
    is_next = second.follows(first)
    has_a_long_clue = wordiness(first.clue) >= 5
    are_alike = has_a_long_clue and all(line.is_a_row for line in lines[:4])
    is_a_word = wordiness(first.cells[0]) <= 2 and not is_about_a_list(first.text)
    return {0} if has_a_bullet and is_next and are_alike and is_a_word else set()


def _name_with_a_clue(lines: Sequence[Sketch]) -> set[int]:
    """Its capital alone does not make a title of "Apollo: It flew to the Moon"."""
    top = next((n for n, line in enumerate(lines[:3]) if line.is_a_row), len(lines))
    rows = lines[top : top + 3]
    if len(rows) < 3 or not all(row.is_a_row and row.marker == rows[0].marker for row in rows):
        return set()
    name, clue = rows[0].cells[0], rows[0].clue
    if rows[0].is_stressed or not rows[1].follows(rows[0]):
        return set()
    is_a_name = name.isalpha() and name.istitle() and not is_about_a_list(rows[0].text)
    is_a_clue = wordiness(clue) >= 4 and not clue.istitle() and not re.search(r"\d|:", clue)
    is_alike = clue[0].isupper() == rows[1].cells[1][0].isupper()
    return {top} if is_a_name and is_a_clue and is_alike else set()


def _lone_clue(lines: Sequence[Sketch]) -> set[int]:
    """The first of some words in small letters is no title for having a clue, as they have not."""
    if len(lines) < 4 or not lines[1].follows(lines[0]):
        return set()
    first = lines[0]
    are_alike = all(line.cells[0].isalpha() and line.cells[0].islower() for line in lines[:4])
    is_a_clue = wordiness(first.clue) >= 3 and not is_about_a_list(first.text)
    return {0} if are_alike and is_a_clue and first.marker[:1] == lines[1].marker[:1] else set()


def _title(lines: Sequence[Sketch]) -> set[int]:
    """As "Rivers!" is above words, or "Rivers - key terms" above definitions."""
    if len(lines) < 4:
        return set()
    not_asking = [n for n, line in enumerate(lines) if "?" not in line.text]
    if not_asking == [0] and not lines[1].follows(lines[0]):
        return {0}
    cries = [n for n, line in enumerate(lines) if line.text.endswith("!")]
    if cries == [0]:
        are_single = median(wordiness(line.text) for line in lines) == 1
        if are_single or is_about_a_list(lines[0].text):
            return {0}
    first = 0 if lines[0].cells[1:] else 1
    own, *others = (line.clue for line in lines[first:20])
    names_the_list = wordiness(own) <= 3 and is_about_a_list(own.rpartition(" ")[2])
    return {first} if names_the_list and median(map(wordiness, others)) >= 5 else set()


def _out_of_order(lines: Sequence[Sketch]) -> set[int]:
    """A title, above a long list of words in the order of the alphabet."""
    if len(lines) < 10 or lines[0].marker or any(line.cells[1:] for line in lines):
        return set()
    first, *others = (unaccented(line.plain[:1]).lower() for line in lines)
    is_sorted = others == sorted(others) and len(set(others)) >= 6
    # A program puts the capitals first.
    have_capitals = all(line.plain[:1].isupper() for line in lines)
    return {0} if is_sorted and have_capitals and first > others[0] else set()


def _head_of_an_email(lines: Sequence[Sketch]) -> set[int]:
    found = {n for n, line in enumerate(lines[:6]) if OF_AN_EMAIL.match(line.text)}
    return found if len(found) >= 3 else set()


def _head_of_a_sheet(lines: Sequence[Sketch]) -> set[int]:
    """All that stands above a header in bold, or down to the blanks for a name and a date."""
    top = range(min(PREAMBLE, len(lines) // 2))
    for n in top:
        cells = list(lines[n].cells)
        if lines[n].is_stressed and role_of(cells[0]) == "answer" and is_header(cells):
            return set(range(n))
    of_a_form = [n for n, line in enumerate(lines) if _is_of_a_form(line)]
    return set(range(of_a_form[-1] + 1)) if of_a_form and of_a_form[-1] in top else set()


def _is_of_a_form(line: Sketch) -> bool:
    are_labelled = "\t" in line.text and line.cells[1:] and all(": " in x for x in line.cells)
    return bool(are_labelled or _TO_FILL_IN.search(line.text[:300]))
