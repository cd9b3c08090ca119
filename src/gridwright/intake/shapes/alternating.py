"""A list with each answer on one line and its clue on the next, taken two by two.

This suits words and their translations. Where the clues are longer, `turns/` does better.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from gridwright.intake.headings import leads_the_pairs
from gridwright.intake.model import Fields, Findings, Table
from gridwright.intake.roles.aside import set_aside
from gridwright.intake.scoring import SAMPLE, scripts_of, wordiness
from gridwright.intake.text.lines import TextLine, unmarked
from gridwright.intake.text.markdown import text_of
from gridwright.intake.tidying.examples import uses
from gridwright.intake.tidying.wrapping import is_the_rest_of
from gridwright.messages import say
from gridwright.words import tongues

IN_PAIRS = ("separator", "newline")  # the option that asks for this reading
_ENOUGH_PAIRS = 5  # for their layout to tell


def in_pairs(lines: Sequence[TextLine], found: Findings) -> Iterator[Table]:
    untitled = _alternating(lines, found)
    if lines[0].value.isdigit() and not any(line.value.isdigit() for line in lines[1:]):
        counted = found.copy()  # it says how many there are
        counted.pass_over(lines[0].number, lines[0].value, say("intake.why-note"))
        yield _alternating(lines[1:] or lines, counted)
    is_led = leads_the_pairs([line.value for line in lines])
    if untitled.records[-1].at(1) or not is_led:
        yield untitled
        return
    found = found.copy()
    found.take_title(lines[0].number, lines[0].value)
    titled = _alternating(lines[1:], found)
    yield titled
    yield replace(untitled, odds=titled.odds / 2)  # as earlier releases read it


def _alternating(lines: Sequence[TextLine], found: Findings) -> Table:
    """An answer on one line and its clue on the next, or on all the rest of a paragraph."""
    found = found.copy()
    found.how["separator"] = say("intake.how-alternate-lines")
    blocks: list[list[TextLine]] = []
    for line in lines:
        if blocks and line.follows(blocks[-1][-1]):
            blocks[-1].append(line)
        else:
            blocks.append([line])
    in_paragraphs = len(blocks) >= 3 and median(map(len, blocks)) in (2, 3)
    in_paragraphs = in_paragraphs and sum(len(block) > 1 for block in blocks) > 0.8 * len(blocks)
    if not in_paragraphs:
        blocks = [list(lines[start : start + 2]) for start in range(0, len(lines), 2)]
    blocks = [_without_examples(block, found) for block in blocks]
    records = [
        Fields(
            first.number,
            (first.value.rstrip(":"), " ".join(x.value.removeprefix(": ").lstrip() for x in rest)),
        )
        for first, *rest in blocks
    ]
    sizes = [wordiness(b[1].value) - wordiness(b[0].value) if b[1:] else 0 for b in blocks[:SAMPLE]]
    steady = abs(sum((size > 0) - (size < 0) for size in sizes)) / len(sizes)
    odds = 0.5 + 0.35 * steady * min(1, abs(sum(sizes)) / len(sizes) / 2, len(sizes) / 3)
    are_pairs = sum(len(block) == 2 for block in blocks) >= 0.9 * len(blocks)
    are_set_apart = in_paragraphs and are_pairs and len(blocks) >= _ENOUGH_PAIRS
    if in_paragraphs:
        odds += 0.35 if are_pairs else 0.1 * steady
    if any("\t" in record.at(1) for record in records):
        odds /= 2
    elif len(blocks) >= _ENOUGH_PAIRS and all(map(_is_stepped, blocks)):
        odds = max(odds, 1.2)  # their margins show it, whatever their lengths
        found.is_surely_a_list = True
    elif records[2:] and _are_translations(records[:SAMPLE]):
        odds = max(odds, 0.75)  # just ahead of a word to each line, so that both are offered
    elif not are_set_apart and _may_be_phrases(records[:SAMPLE], in_paragraphs):
        odds /= 3
    return Table(records, found, odds, IN_PAIRS)


def _without_examples(block: list[TextLine], found: Findings) -> list[TextLine]:
    """Joined to the clue, a sentence that uses the answer would give it away."""
    answer = text_of(unmarked(block[0])).partition(" (")[0]
    examples = [
        line
        for above, line in pairwise(block[1:])
        if wordiness(answer) <= 3 and uses(line, answer) and not is_the_rest_of(above, line)
    ]
    for line in examples:
        set_aside(line, found, is_top=False)
    return [line for line in block if line not in examples]


def _is_stepped(block: Sequence[TextLine]) -> bool:
    return [line.text[:1].isspace() for line in block] == [False, True]


def _may_be_phrases(records: Sequence[Fields], in_paragraphs: bool) -> bool:
    return _are_of_like_length(records) or (not in_paragraphs and _are_titles(records))


def _are_titles(records: Sequence[Fields]) -> bool:
    """Unlike clues, the longer of each two has a capital on its last word too."""
    longer = [max(record.texts, key=wordiness).split() for record in records[:SAMPLE]]
    return sum(len(words) > 1 and words[-1].istitle() for words in longer) > 0.8 * len(longer)


def _are_of_like_length(records: Sequence[Fields]) -> bool:
    """Of titles or sayings, every other one may be the longer by chance, but not by much."""
    shorter = median(min(map(wordiness, record.texts)) for record in records)
    longer = median(max(map(wordiness, record.texts)) for record in records)
    return shorter >= 3 or (shorter >= 2 and 3 <= longer <= 2.5 * shorter)


def _are_translations(records: Sequence[Fields]) -> bool:
    firsts, seconds = zip(*(record.texts for record in records), strict=True)
    if all(map(_changes_script, firsts, seconds)):
        return True
    return all(seconds) and tongues.differ(firsts, seconds)


def _changes_script(first: str, second: str) -> bool:
    return bool(second) and scripts_of(first[:50]).isdisjoint(scripts_of(second[:50]))
