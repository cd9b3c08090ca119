"""The top and the foot of a list, where what lies between can overrule a line's own weight."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from gridwright.intake.headings import (
    OF_AN_EMAIL,
    PREAMBLE,
    any_of,
    is_about_a_list,
    is_above_notes,
    is_header,
    known_words,
    role_of,
)
from gridwright.intake.model import Sketch
from gridwright.intake.scoring import wordiness
from gridwright.letters.accents import unaccented
from gridwright.words.phrases import FOREIGN_LINKS, LITTLE_WORDS

_COURTESY = re.compile(rf"(?i){any_of('courtesies')}\b")
_FOOT = 4  # lines
_LABELLED_SENTENCE = re.compile(r"\W{0,4}(\w[\w.'’ ]{1,20}?)\** ?:\**(?: \S+){4}")
_POSTSCRIPTS = ("NB", "N.B.", "PS", "P.S.", "PD", "P.D.")
_LINKS = LITTLE_WORDS | FOREIGN_LINKS
_TOTALS = known_words("totals")
_TO_FILL_IN = re.compile(r": *_[_/]{5,}(?:$|\t| +\w+ ?:)")  # unlike "Coney: ___ Island"


def answers(lines: Sequence[Sketch]) -> set[int]:
    """By their positions."""
    return _without_its_bullet(lines) | _name_with_a_clue(lines) | _lone_clue(lines)


def no_answers(lines: Sequence[Sketch]) -> set[int]:
    titles = _title(lines) | _out_of_order(lines)
    above = _head_of_an_email(lines) | _head_of_a_sheet(lines)
    below = _total(lines) | _closing_remarks(lines) | _sign_off(lines) | _page_numbers(lines)
    return titles | above | below | _courtesies(lines)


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


def _total(lines: Sequence[Sketch]) -> set[int]:
    """The sums or the score at the foot of a table."""
    if len(lines) < 5 or not lines[-1].cells[1:]:
        return set()
    above, last = lines[-2:]
    label = last.cells[0].lower().rstrip(": ")
    is_a_sum = label in _TOTALS and not any(map(str.isalpha, last.clue))
    is_a_row = above.clue.isdigit() and last.clue.isdigit()  # "dozen, 12" and "score, 20"
    return {len(lines) - 1} if is_a_sum and not is_a_row else set()


def _closing_remarks(lines: Sequence[Sketch]) -> set[int]:
    """Below a gap, "Tip: Add a word bank" is parted as an answer and its clue would be."""
    foot = range(max(4, len(lines) - _FOOT), len(lines))
    body = lines[: foot.start]
    remarks: set[int] = set()
    if _is_double_spaced(body) and not any(line.marker for line in body):
        return remarks
    for n in foot:
        remark = _LABELLED_SENTENCE.match(lines[n].text[:300])
        if not remark or (lines[n].follows(lines[n - 1]) and n - 1 not in remarks):
            continue
        label = remark[1]
        is_known = is_about_a_list(label) or is_above_notes(label) or label in _POSTSCRIPTS
        if is_known and not lines[n].marker:
            remarks.add(n)
    return remarks


def round_one_line(lines: Sequence[Sketch]) -> set[int]:
    """A whole list may be on one line, and a few others are then too few to be weighed."""
    lists = [n for n, line in enumerate(lines[:6]) if _is_a_whole_list(line.text[:500])]
    if len(lines) > 5 or len(lists) != 1:
        return set()
    [n] = lists
    others = [line for line in lines if line is not lines[n]]
    is_in_a_block = any(line.follows(above) for above, line in pairwise(lines[max(0, n - 1) :][:3]))
    is_among_rows = is_in_a_block and lines[n].cells[1:] and any(x.is_a_row for x in others)
    are_words = sum(wordiness(line.text) == 1 for line in others) > 1
    return set() if is_among_rows or are_words else set(range(len(lines))) - {n}


def _is_a_whole_list(text: str) -> bool:
    if len(re.findall(r"[,;] [^,;:=]{2,30}(?::| =| -) ", text)) >= 3:  # answers with their clues
        return True
    words = text.split()
    is_a_sentence = text[0].isupper() and not _LINKS.isdisjoint(words)
    return len(set(words)) == len(words) >= 8 and all(map(str.isalpha, words)) and not is_a_sentence


def _courtesies(lines: Sequence[Sketch]) -> set[int]:
    """A letter's greeting, above a list of words."""
    polite = [n for n in range(len(lines)) if _is_polite(lines, n)]
    greetings = [n for n in polite if n <= 5]
    if len(lines) < 6 or len(greetings) != 1 or any(5 < n < len(lines) - 3 for n in polite):
        return set()
    line = lines[greetings[0]]
    is_a_row = line.cells[1:] and sum(bool(line.cells[1:]) for line in lines) > len(lines) / 3
    are_titles = median(wordiness(line.cells[0]) for line in lines) > 1  # perhaps of songs
    return set() if is_a_row or are_titles or line.text[0].islower() else set(greetings)


def _sign_off(lines: Sequence[Sketch]) -> set[int]:
    """A letter's close, and its sender below."""
    foot = range(max(6, len(lines) - 3), len(lines))
    close = next((n for n in foot if _is_polite(lines, n)), None)
    if close is None:
        return set()
    body = lines[:close]
    are_greetings = sum(bool(_COURTESY.match(line.text)) for line in body) > 1
    is_a_row = lines[close].is_a_row and ", " not in lines[close].text
    if are_greetings or is_a_row or _is_double_spaced(body):
        return set()
    return set(range(close, len(lines)))


def _is_polite(lines: Sequence[Sketch], n: int) -> bool:
    is_apart = n == 0 or not lines[n].follows(lines[n - 1])
    return is_apart and " " in lines[n].text and bool(_COURTESY.match(lines[n].text))


def _is_double_spaced(lines: Sequence[Sketch]) -> bool:
    return not any(line.follows(above) for above, line in pairwise(lines))


def _page_numbers(lines: Sequence[Sketch]) -> set[int]:
    """A number that has no clue, below words that have, or the only one and on the last line."""
    numbers = {n for n, line in enumerate(lines) if n and re.fullmatch(r"\d{1,3}", line.text)}
    if not numbers:
        return set()
    is_the_only = not any(re.search(r"\d", line.text) for line in lines[:-1])
    if len(lines) > 5 and is_the_only and len(lines[-1].text) <= 2:
        return numbers
    clued = (line for line in lines if line.cells[1:] or wordiness(line.text) > 4)
    words = sum(line.cells[0][:1].isalpha() for line in clued)
    return numbers if words >= max(4, 0.7 * len(lines)) else set()
