"""What shows only in a run of lines, and so is put right after each has been weighed alone."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import mean

from gridwright.intake.headings import (
    PAGE,
    PREAMBLE,
    any_of,
    is_about_a_list,
    is_above_notes,
    stand_out,
)
from gridwright.intake.model import Sketch
from gridwright.intake.roles import foot, neighbours, one_line, top
from gridwright.intake.roles.neighbours import is_a_name, joins_of, runs_of
from gridwright.intake.roles.weighing import odd_lines
from gridwright.intake.scoring import is_wordlike, wordiness

_NEVER_AN_ANSWER = re.compile(
    r"\[(?:\^\w+|comment|//)\]:"  # a footnote or a comment, in Markdown
    r"|<?https?://\S+$|© |Back to top$|Skip to (?:main )?content$"  # of a web page
    r"|\d{1,4}[./-]\d\d?[./-]\d{2,4}$"  # a date, with no clue
    r"|\((?:[^\s()]+ ){4,}[^\s()]+\)$"  # an aside
    r"|\d{4}[/–-]\d\d$"  # a school year
    rf"|{PAGE}$"
    r"|([-–—=~]+) \w[^-=~]* \1$"  # a heading between two rules
    r"|\w+ [\w ]{2,25}: *_{5,}$"  # a blank for the pupil
    r"|(?:Title|Category): [A-Z][^,.]*$"
)
_ROW_OF_LETTERS = re.compile(r"(?:[^\W\d]\s+){7,}[^\W\d]|[A-Z]{15,}")
_BESIDE_VOCABULARY = re.compile(rf"(?i){any_of('beside_vocabulary')}")


def no_answers(lines: Sequence[Sketch]) -> set[int]:
    """By their positions."""
    if others := one_line.no_answers(lines):
        return others
    headings = {n for n, line in enumerate(lines) if line.level}
    bold = _in_bold(lines)
    odd = odd_lines(lines, headings | _not_in_bold(lines, bold) | _letter_grid(lines))
    odd -= bold | neighbours.answers(lines, odd)
    odd |= _initials(lines) | _kinds_of_word(lines) | _in_a_series(lines)
    odd |= top.no_answers(lines) | foot.no_answers(lines)
    odd |= _above_blocks(lines, odd) | _outer_items(lines) | _among_titles(lines, odd)
    odd |= _never_answers(lines) | _last_remark(lines, odd) | _sentences_among_rows(lines)
    odd |= _sections_of_prose(lines, odd) | _sections_of_notes(lines, odd)
    odd |= _sections_of_facts(lines, odd) | _repeated(lines, odd)
    return odd - top.answers(lines) - neighbours.beside_a_heading(lines)


def _in_bold(lines: Sequence[Sketch]) -> set[int]:
    """The answers, if the list has them in bold before their clues."""
    plain = [n for n, line in enumerate(lines) if not line.level]
    bold = {n for n in plain if lines[n].cells[1:] and lines[n].plain.startswith(("**", "__"))}
    if len(bold) < max(4, 0.4 * len(plain)):
        return set()
    is_marked = sum(bool(lines[n].marker) for n in bold) > len(bold) / 2
    alike = {n for n in bold if bool(lines[n].marker) == is_marked and not lines[n].is_stressed}
    return {n for n in alike if not is_about_a_list(lines[n].cells[0])}


def _not_in_bold(lines: Sequence[Sketch], bold: set[int]) -> set[int]:
    """Where the answers are in bold, a line that is unlike theirs is a note."""
    if not bold:
        return set()
    is_marked = bool(lines[min(bold)].marker)
    plain = {n for n, line in enumerate(lines) if not line.plain.startswith(("**", "__"))}
    return {n for n in plain if not lines[n].is_a_row or bool(lines[n].marker) != is_marked}


def _letter_grid(lines: Sequence[Sketch]) -> set[int]:
    """The rows of an old word search, copied with its words."""
    rows = {n for n, line in enumerate(lines) if _ROW_OF_LETTERS.fullmatch(line.text[:200])}
    for run in runs_of(rows, len(lines)):
        if 6 <= len(run) <= len(lines) - 4 and len({len(lines[n].text) for n in run}) == 1:
            return set(run)
    return set()


def _in_a_series(lines: Sequence[Sketch]) -> set[int]:
    """As "Round 1" and "Round 2" are, or "Topic: ..." is above bare words."""
    series = defaultdict[str, set[int]](set)
    for n, (line, below) in enumerate(pairwise(lines)):
        opening = re.match(r"([^\W\d]+)(?: (\d+)|: )", line.text)
        if not opening:
            continue
        members = series[opening[1]]
        is_the_next = opening[2] == str(len(members) + 1) and not below.text.startswith(opening[1])
        if is_the_next or bool(line.cells[1:]) != bool(below.cells[1:]):
            members.add(n)
    counts = range(2, len(lines) // 3 + 1)
    return {n for members in series.values() if len(members) in counts for n in members}


def _kinds_of_word(lines: Sequence[Sketch]) -> set[int]:
    """As "Nouns" and "Bonus words" are, among bare words that have no capitals."""
    small = [line for line in lines if line.plain[:1].islower() and not line.cells[1:]]
    if len(small) < len(lines) / 2:
        return set()
    capitals = {n for n, line in enumerate(lines) if line.text[0].isupper()}
    labels = {n for n in capitals if is_about_a_list(lines[n].text) and not lines[n].marker}
    return labels if len(labels) >= max(2, 0.7 * len(capitals)) else set()


def _above_blocks(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """A line by itself above each block of words, or else each one's first if they stand out."""
    starts = [n for n, line in enumerate(lines) if n == 0 or not line.follows(lines[n - 1])]
    blocks = [range(start, end) for start, end in pairwise([*starts, len(lines)])]
    of_words = {block for block in blocks if len(set(block[1:]) - odd) >= 2}
    alone = {above[0] for above, block in pairwise(blocks) if len(above) == 1 and block in of_words}
    are_alone = len(alone) == len(of_words) >= 2
    openers = alone if are_alone else {block[0] for block in of_words}
    if any(lines[n].cells[1:] or lines[n].marker for n in openers):
        return set()
    if len(openers) < 3 and any(lines[n].text.islower() for n in openers):
        return set()  # two may be plurals by chance
    words = [lines[n].plain for block in of_words for n in block[1:]]
    return openers if are_alone or stand_out([lines[n].text for n in openers], words) else set()


def _outer_items(lines: Sequence[Sketch]) -> set[int]:
    """In an outline, each numbered line heads some lettered words."""
    numbered = [n for n, line in enumerate(lines) if line.marker[:1].isdigit()]
    lettered = {n for n, line in enumerate(lines) if line.marker[:1].isalpha()}
    have_words = all({n + 1, n + 2} <= lettered and lines[n].text[-1].isalpha() for n in numbered)
    are_short = all(wordiness(lines[n].plain) <= 3 for n in (*numbered, *lettered))
    return set(numbered) if have_words and are_short else set()


def _among_titles(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """Below the title, "History: Ancient Rome" is no row if it is cut off from the others."""
    first = next((n for n in range(len(lines)) if n not in odd), 0)
    if not 0 < first < 4 or len(lines) - len(odd) < 6 or lines[first].marker:
        return set()
    joins = joins_of(lines[: first + 5])
    is_enclosed = first + 1 in odd and all(joins[:first])
    is_a_phrase = wordiness(lines[first].text) > 2 and not lines[first].cells[1:]
    is_above_a_block = is_a_phrase and not joins[first] and all(joins[first + 1 :])
    if is_enclosed or is_above_a_block:
        return {first}
    are_two_apart = joins[first - 1 :] == [False, True, False, True, True]
    stops = [n for n, line in enumerate(lines) if n not in odd and line.text.endswith(".")]
    return {first, first + 1} if are_two_apart and stops == [first + 1] else set()


def _sentences_among_rows(lines: Sequence[Sketch]) -> set[int]:
    """One that has a row of a wide table to itself, or stands among words with their clues."""
    if sum(len(line.cells) > 3 for line in lines) >= 0.7 * len(lines):
        fewest = 5
    elif sum(line.is_a_row and is_wordlike(line.cells[0]) for line in lines) >= 0.8 * len(lines):
        fewest = 7
    else:
        return set()
    alone = (n for n, line in enumerate(lines) if not line.cells[1:] and not line.marker)
    return {n for n in alone if wordiness(lines[n].text) >= fewest}


def _repeated(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """As a header is, above each of several tables."""
    rows = {lines[n].text for n in odd if n < PREAMBLE and lines[n].is_a_row}
    return {n for n, line in enumerate(lines) if line.text in rows}


def _never_answers(lines: Sequence[Sketch]) -> set[int]:
    found = {n for n, line in enumerate(lines) if _NEVER_AN_ANSWER.match(line.text)}
    return found if len(found) <= len(lines) / 2 else set()


def _last_remark(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """A footnote, or what follows the notes at the foot."""
    last = len(lines) - 1
    if len(lines) - len(odd) <= 5 or lines[last].cells[1:] or wordiness(lines[last].text) <= 1:
        return set()
    is_starred = [n for n, line in enumerate(lines) if line.marker == "*"] == [last]
    is_below_a_note = last - 1 in odd and not lines[last - 1].level
    return {last} if is_starred or is_below_a_note else set()


def _initials(lines: Sequence[Sketch]) -> set[int]:
    """The letters that head the parts of a list in alphabetical order."""
    initials = {
        n
        for n, (line, below) in enumerate(pairwise(lines))
        if re.fullmatch(r"[^\W\d]:?", line.text) and below.cells[0][1:]
        if below.cells[0].upper().startswith(line.text[0])
    }
    return initials if len(initials) >= 3 else set()


def _sections_of_prose(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """Steps or tips, under headings of their own, after a list of single words."""
    sizes: list[float] = []  # of the answers so far, in words
    prose: set[int] = set()
    for section in runs_of(set(range(len(lines))) - odd, len(lines)):
        texts = [lines[n].plain for n in section]
        own = list(map(wordiness, texts))
        are_names = sum(map(is_a_name, texts)) > len(texts) / 2
        is_wordy = mean(own) >= 2 if prose else mean(own) >= 3.5 and not are_names
        if is_wordy and len(sizes) >= 8 and mean(sizes) < 1.3:
            prose.update(section)
        else:
            sizes += own
    return prose if len(prose) < 1.5 * len(sizes) else set()


def _sections_of_notes(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """Under a heading such as "References", wordy lines that are unlike the answers."""
    body = [n for n in range(len(lines)) if n not in odd]
    is_parted = sum(bool(lines[n].cells[1:]) for n in body) > len(body) / 2
    starts = [n for n, line in enumerate(lines) if line.level]
    notes: set[int] = set()
    for start, end in pairwise([*starts, len(lines)]):
        section = lines[start + 1 : end]
        if not section or not is_above_notes(lines[start].text):
            continue
        rows = sum(line.is_a_row for line in section)
        is_like_the_body = is_parted and rows > len(section) / 2
        if not is_like_the_body and mean(wordiness(line.plain) for line in section) >= 3.5:
            notes.update(range(start + 1, end))
    return notes if len(notes - odd) < len(body) / 3 else set()


def _sections_of_facts(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """A topic's page may have a timeline as well as its vocabulary."""
    if not any("vocab" in lines[n].text.lower() for n in odd):
        return set()
    sections = runs_of(set(range(len(lines))) - odd, len(lines))
    facts = [run for run in sections if run[0] and _BESIDE_VOCABULARY.match(lines[run[0] - 1].text)]
    return {n for run in facts for n in run} if len(facts) < len(sections) else set()
