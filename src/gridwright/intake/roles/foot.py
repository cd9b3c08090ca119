"""What closes a list and is no answer, and the greeting that goes with a letter's close."""

import re
from collections.abc import Sequence
from statistics import median

from gridwright.intake.headings import (
    any_of,
    is_about_a_list,
    is_above_notes,
    known_words,
)
from gridwright.intake.model import Sketch
from gridwright.intake.roles.neighbours import joins_of
from gridwright.intake.scoring import wordiness

_COURTESY = re.compile(rf"(?i){any_of('courtesies')}\b")
_FOOT, _SIGNATURE = 4, 7  # lines
_LABELLED_SENTENCE = re.compile(r"\W{0,4}(\w[\w.'’ ]{1,20}?)\** ?:\**(?: \S+){4}")
_POSTSCRIPTS = ("NB", "N.B.", "PS", "P.S.", "PD", "P.D.")
_SIGNED = re.compile(r"\w+, [A-Z][a-z]+(?: x+)?")  # "ta, Kylie"
_TOTALS = known_words("totals")


def no_answers(lines: Sequence[Sketch]) -> set[int]:
    """By their positions."""
    of_a_letter = _greeting(lines) | _sign_off(lines)
    return of_a_letter | _total(lines) | _closing_remarks(lines) | _page_numbers(lines)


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


def _greeting(lines: Sequence[Sketch]) -> set[int]:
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
    foot = range(max(6, len(lines) - _SIGNATURE), len(lines))
    close = next((n for n in foot if _is_polite(lines, n) and _has_a_gap_soon(lines[n:])), None)
    if close is None:
        is_signed = len(lines) > 6 and _SIGNED.fullmatch(lines[-1].text)
        are_bare = not any(", " in line.text for line in lines[-6:-1])
        is_apart = not all(joins_of(lines[-3:]))
        return {len(lines) - 1} if is_signed and are_bare and is_apart else set()
    body = lines[:close]
    are_greetings = sum(bool(_COURTESY.match(line.text)) for line in body) > 1
    is_a_row = lines[close].is_a_row and ", " not in lines[close].text
    if are_greetings or is_a_row or _is_double_spaced(body):
        return set()
    return set(range(close, len(lines)))


def _has_a_gap_soon(lines: Sequence[Sketch]) -> bool:
    return len(lines) <= 3 or not all(joins_of(lines[:4]))


def _is_polite(lines: Sequence[Sketch], n: int) -> bool:
    is_apart = n == 0 or not lines[n].follows(lines[n - 1]) or lines[n - 1].text[-1:] in ".!"
    return is_apart and " " in lines[n].text and bool(_COURTESY.match(lines[n].text))


def _is_double_spaced(lines: Sequence[Sketch]) -> bool:
    return not any(joins_of(lines))
