"""A worksheet's sentences, each with a gap. It may have a word bank, but no key."""

import re
from collections.abc import Sequence

from gridwright.intake.model import Fields, Findings, Source, Table
from gridwright.intake.roles.aside import with_those_asked_for
from gridwright.intake.roles.one_line import are_unlinked
from gridwright.intake.scoring import SAMPLE
from gridwright.intake.shapes.runs import run_of
from gridwright.intake.text.lines import TextLine, unmarked
from gridwright.messages import say

_FEWEST = 3  # sentences
_SENTENCE = re.compile(r"(?=.*___)(?=(?:\S+ +){3})[^a-zß-ÿ][\w ,'’¿¡\"“”-]*(?:_|[.?!])")
# As in "Cat, It ____" and "CAT it ____", or "Cat - it ____".
_WITH_ITS_ANSWER = re.compile(r"\S+(?: \S+)?, *[A-Z_]|[A-Z]{2}|\w+ (?:The|An?|It) |.* - ")


def with_gaps(lines: Sequence[TextLine], found: Findings, source: Source) -> Table | None:
    """Nothing says which word fills which gap, so the bank's words get no clues.

    With no bank, each sentence is a clue that waits for its answer.
    """
    sentences = [line for line in lines[:SAMPLE] if _has_a_gap(unmarked(line).value)]
    if len(sentences) < max(_FEWEST, 0.55 * len(lines)):
        return None
    runs = {line: words for line in lines if line not in sentences and (words := _bank_on(line))}
    bank = [Fields(line.number, (word,)) for line, words in runs.items() for word in words]
    found = found.copy()
    found.is_surely_a_list = True
    if len(bank) >= len(sentences):
        found.how["sentences"] = say("intake.how-word-bank")
        records, others = bank, [line for line in lines if line not in runs]
    else:
        found.how["sentences"] = say("intake.how-no-answers")
        records = [Fields(line.number, ("", unmarked(line).value)) for line in sentences]
        others = [line for line in lines if line not in sentences]
    return Table(with_those_asked_for(records, others, found, source.reading), found, settled=True)


def _bank_on(line: TextLine) -> list[str]:
    if run := run_of(line):
        return run.words
    words = line.value.split()
    is_a_bank = len(words) > _FEWEST and all(map(str.isalpha, words)) and are_unlinked(words)
    return words if is_a_bank else []


def _has_a_gap(text: str) -> bool:
    return bool(_SENTENCE.fullmatch(text[:500])) and not _WITH_ITS_ANSWER.match(text[:500])
