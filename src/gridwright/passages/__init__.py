"""From a text to a list: its key terms, each clued by its own sentence."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from gridwright import limits
from gridwright.intake import choosing
from gridwright.intake.headings import has_a_columns_word
from gridwright.intake.model import Findings, Proposal, Source
from gridwright.intake.scoring import of_rows, score, wordiness
from gridwright.messages import Fix, GridwrightError, Message, fix, say
from gridwright.passages import gaps, prose, terms
from gridwright.puzzle import Row

_FEWEST, _MOST = 12, 20  # terms
_WORDS_TO_A_TERM = 22
_CROWDING = 0.9  # what a term loses for each chosen one that it would show, or be shown by
_TRIED_AS_A_LIST = 5000  # characters
_MARKED = re.compile(r"\*\*?([^*\n]{3,30})\*")


class Recognised(NamedTuple):
    """A source that is a text, and no list."""

    source: Source
    as_a_list: Fix | None  # reads it as one after all. None if a text was asked for


def recognised(source: Source) -> Recognised | None:
    reading = source.reading
    if reading.passage:
        return Recognised(source, None)
    is_a_list = reading.separator or reading.columns or reading.words_only or source.csv
    if is_a_list or not isinstance(source.content, str) or not prose.is_prose(source.content):
        return None
    # A glossary is full of sentences too, but then nearly every line reads well as a row.
    start = replace(source, content=source.content[:_TRIED_AS_A_LIST])
    listed = next(iter(choosing.readings(start)), None)
    if listed and _reads_well(listed):
        return None
    option, value = (listed and listed.fix) or ("separator", "tab")
    return Recognised(source, fix(say("topics.fix-as-list"), option, value))


def _reads_well(listed: Proposal) -> bool:
    """Or is a run of words that a letter announces as such."""
    is_a_run = listed.fix == ("words_only", True)
    if is_a_run and any(has_a_columns_word(row.answer) for row in listed.found.aside):
        return True
    if listed.found.is_surely_a_list:
        return True
    # A few rows will do, unless they are a text's subheadings with their paragraphs.
    are_brief = all(0 < wordiness(row.clue) <= 20 for row in listed.rows)
    if are_brief and len(listed.rows) >= 5 and score(listed) >= 0.7:
        return True
    return len(listed.rows) >= 8 and of_rows(listed.rows) >= 0.7 and score(listed) >= 0.55


def read(given: Recognised, name: Message | str) -> tuple[list[Row], Findings]:
    source, as_a_list = given
    content = source.content
    text = content if isinstance(content, str) else "\n".join(" ".join(r.filled) for r in content)
    if len(text) > limits.PASSAGE_CHARACTERS:
        most = limits.PASSAGE_CHARACTERS
        raise GridwrightError(say("topics.passage-too-long", name=name, most=most))
    passage, language = prose.passage_of(text), terms.language_of(text, source.reading.language)
    scores = terms.ranked_terms(passage, _stressed(text, source), language)
    count = min(_MOST, max(_FEWEST, len(text.split()) // _WORDS_TO_A_TERM))
    rows = _rows(_chosen(scores, passage.sentences, count, language), passage, language)
    if len(rows) < 2:
        raise GridwrightError(say("topics.no-terms", name=name))
    found = source.found.copy()
    found.title = passage.title or found.title
    found.passage = "\n".join(passage.paragraphs).replace("**", "")
    found.how["separator"] = say("topics.how-passage")
    fixes = [fix(say("topics.fix-print-passage"), "print_passage", True)]
    if as_a_list:
        fixes.append(as_a_list)
    found.tell("passage", "note", say("topics.passage", terms=len(rows)), *fixes)
    return rows, found


def row_for(word: str, text: str, others: Collection[str], tag: str | None) -> Row:
    """For a word that the user has chosen."""
    sentences = prose.Passage(None, text.split("\n")).sentences
    clue = gaps.clue_for(word, sentences, others, terms.language_of(text, tag))
    return Row(None, word, clue)


def _stressed(text: str, source: Source) -> set[str]:
    """What is in bold or italics."""
    cells = (cell for line in source.styled.values() for cell in line)
    styled = [cell.text[start:end] for cell in cells for start, end, _ in cell.spans]
    return {each.lower().strip(" .,:") for each in [*styled, *_MARKED.findall(text)]}


def _chosen(
    scores: dict[str, float], sentences: Sequence[str], count: int, language: str
) -> list[str]:
    """One by one, so that they spread through the text and seldom show one another."""
    clues = {
        term: gaps.clue_for(term, sentences, (), language) for term in list(scores)[: 3 * count]
    }
    left = {term: scores[term] for term, clue in clues.items() if clue}
    chosen: list[str] = []
    while left and len(chosen) < count:
        chosen.append(taken := max(left, key=left.__getitem__))
        del left[taken]
        for term in left:
            shown = (term.lower() in clues[taken].lower()) + (taken.lower() in clues[term].lower())
            left[term] -= _CROWDING * shown
    return chosen


def _rows(chosen: Sequence[str], passage: prose.Passage, language: str) -> list[Row]:
    """In the order of the text."""
    text, sentences = " ".join(passage.paragraphs).lower(), passage.sentences
    ordered = sorted(chosen, key=lambda term: text.find(term.lower()))
    return [
        Row(number, term, gaps.clue_for(term, sentences, set(chosen) - {term}, language))
        for number, term in enumerate(ordered, 1)
    ]
