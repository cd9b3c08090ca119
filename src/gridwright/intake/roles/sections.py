"""Headings that show as such only beside one another, and sections that are no part of the list."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise
from statistics import mean

from gridwright.intake.headings import any_of, is_about_a_list, is_above_notes, stand_out
from gridwright.intake.model import Sketch
from gridwright.intake.scoring import wordiness

_BESIDE_VOCABULARY = re.compile(rf"(?i){any_of('beside_vocabulary')}")
_ENTRY = re.compile(r"[^\d\s]+(?: \S+)?(?: [-–—=] |: |\t|, [A-Z])")


def no_answers(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """By their positions. The odd ones are those that have been set aside so far."""
    headings = _initials(lines) | _in_a_series(lines) | _kinds_of_word(lines)
    headings |= _with_colons(lines) | _above_inner_rows(lines)
    headings |= _above_blocks(lines, odd | headings)
    odd = odd | headings
    notes = _sections_of_prose(lines, odd) | _sections_of_notes(lines, odd)
    return headings | notes | _sections_of_facts(lines, odd)


def _initials(lines: Sequence[Sketch]) -> set[int]:
    """The letters that head the parts of a list in alphabetical order."""
    initials = {
        n
        for n, (line, below) in enumerate(pairwise(lines))
        if re.fullmatch(r"[^\W\d]:?", line.text) and below.cells[0][1:]
        if below.cells[0].upper().startswith(line.text[0])
    }
    return initials if len(initials) >= 3 else set()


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


def _with_colons(lines: Sequence[Sketch]) -> set[int]:
    """Among bare words, a few lines that end in one, each with some words below it."""
    if sum(bool(line.clue) for line in lines) > len(lines) / 10:
        return set()
    with_colons = {n for n, line in enumerate(lines) if line.text.endswith(":")}
    headings = {n for n in with_colons if n < len(lines) - 2 and not with_colons & {n + 1, n + 2}}
    return headings if len(headings) >= 2 else set()


def _above_inner_rows(lines: Sequence[Sketch]) -> set[int]:
    """Among rows with clues, one with none that has some further in below it."""
    if sum(line.is_a_row for line in lines) < 0.7 * len(lines):
        return set()
    return {
        n
        for n, line in enumerate(lines[:-2])
        if not line.clue
        and all(x.is_a_row and x.margin > line.margin + 1 for x in lines[n + 1 : n + 3])
    }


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
    if len(openers) > 1 and all(lines[n].is_a_row for block in of_words for n in block[1:]):
        return openers
    if len(openers) < 3 and any(lines[n].text.islower() for n in openers):
        return set()  # two may be plurals by chance
    words = [lines[n].plain for block in of_words for n in block[1:]]
    return openers if are_alone or stand_out([lines[n].text for n in openers], words) else set()


def _sections_of_prose(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """Steps or tips, under headings of their own, after a list of single words."""
    sizes: list[float] = []  # of the answers so far, in words
    prose: set[int] = set()
    for section in _runs_of(set(range(len(lines))) - odd, len(lines)):
        texts = [lines[n].plain for n in section]
        own = list(map(wordiness, texts))
        are_names = sum(map(_is_a_name, texts)) > len(texts) / 2
        is_wordy = mean(own) >= 2 if prose else mean(own) >= 3.5 and not are_names
        if is_wordy and len(sizes) >= 8 and mean(sizes) < 1.3 and not _are_entries(section, lines):
            prose.update(section)
        else:
            sizes += own
    return prose if len(prose) < 1.5 * len(sizes) else set()


def _are_entries(section: Sequence[int], lines: Sequence[Sketch]) -> bool:
    """Each has a word or two and then its clue, and they are not headed as tips."""
    if is_above_notes(lines[section[0] - 1].text):
        return False
    return all(_ENTRY.match(lines[n].plain) for n in section)


def _sections_of_notes(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """Under a heading such as "References", wordy lines that are unlike the answers."""
    body = [n for n in range(len(lines)) if n not in odd]
    is_parted = sum(bool(lines[n].cells[1:]) for n in body) > len(body) / 2
    is_marked = sum(bool(lines[n].marker) for n in body) > len(body) / 2
    labels = {n for n in odd if lines[n].text.endswith(":") and is_above_notes(lines[n].text)}
    starts = [n for n, line in enumerate(lines) if line.level or n in labels]
    notes: set[int] = set()
    for start, end in pairwise([*starts, len(lines)]):
        section = lines[start + 1 : end]
        if not section or not is_above_notes(lines[start].text):
            continue
        rows = sum(line.is_a_row and bool(line.marker) == is_marked for line in section)
        is_like_the_body = is_parted and rows > len(section) / 2
        if not is_like_the_body and mean(wordiness(line.plain) for line in section) >= 3.5:
            notes.update(range(start + 1, end))
    return notes if len(notes - odd) < len(body) / 3 else set()


def _sections_of_facts(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """A topic's page may have a timeline as well as its vocabulary."""
    if not any("vocab" in lines[n].text.lower() for n in odd):
        return set()
    sections = _runs_of(set(range(len(lines))) - odd, len(lines))
    facts = [run for run in sections if run[0] and _BESIDE_VOCABULARY.match(lines[run[0] - 1].text)]
    return {n for run in facts for n in run} if len(facts) < len(sections) else set()


def _runs_of(positions: set[int], count: int) -> list[list[int]]:
    return [list(run) for is_in, run in groupby(range(count), positions.__contains__) if is_in]


def _is_a_name(text: str) -> bool:
    return not any(len(word) > 3 and word.islower() for word in text.split())
