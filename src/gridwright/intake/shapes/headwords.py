"""Which lines of a glossary are its terms, where they are neither headings nor in bold."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gridwright.intake.headings import WORD_CLASS, is_a_label
from gridwright.intake.text.lines import TextLine, marker_of, unmarked
from gridwright.intake.tidying.examples import uses

HEADWORD = re.compile(r"[^\W\d][\w'’-]{2,}(?: [\w'’-]+)?(?: \([^()]{1,15}\))?:?")
_LONGER_HEADWORD = re.compile(r"[A-ZÀ-Þ][\w'’-]*(?:,? [\w'’-]+){0,3}(?: \([^()]{1,30}\))?:?")
_CLASS = re.compile(rf"(?i)\(?{WORD_CLASS}\.?\)?")
_PRONUNCIATION = re.compile(r"/[^\s/].{0,200}/")
ROW = re.compile(r"(?:\S+ ){0,3}\S*(?::\** | [-–—=] |\t)")


def is_about_the_word(line: TextLine) -> bool:
    return bool(_PRONUNCIATION.fullmatch(line.value) or _CLASS.fullmatch(line.value))


def headwords(lines: Sequence[TextLine]) -> set[int]:
    """Below each is a colon, as in Markdown, or its class or sound, or a sentence that uses it."""
    marked = {n for n, line in enumerate(lines) if line.text.startswith((": ", ":\t"))}
    marked |= {n for n, line in enumerate(lines) if is_about_the_word(line)}
    above = {n - 1 for n in marked if n} - marked
    if len(above) >= max(4, len(lines) / 6):
        return above
    if outer := _above_indented_prose(lines):
        return outer
    texts = [unmarked(line).value for line in lines]
    starts = [
        n
        for n, (text, below) in enumerate(pairwise(texts))
        if HEADWORD.fullmatch(text) and not HEADWORD.fullmatch(below)
    ]
    used = sum(
        any(uses(line, texts[start].partition(" (")[0]) for line in lines[start + 1 : end])
        for start, end in pairwise([*starts, len(lines)])
    )
    are_entries = used >= max(4, 0.7 * len(starts)) and len(lines) >= 2.5 * len(starts)
    if not are_entries:
        return set()
    longer = {  # as "Pas de chat" is
        n
        for n, (text, below) in enumerate(pairwise(texts))
        if _LONGER_HEADWORD.fullmatch(text) and below.count(" ") >= 7
        if not is_a_label(text)
        or (n > starts[0] and uses(lines[n + 1], text.split()[-1].rstrip(":")))
    }
    return set(starts) | longer


def _above_indented_prose(lines: Sequence[TextLine]) -> set[int]:
    outer = {n for n, line in enumerate(lines) if not line.text.startswith(("  ", "\t"))}
    inner = [line for n, line in enumerate(lines) if n not in outer]
    terms = {n for n in outer if HEADWORD.fullmatch(lines[n].value)}
    above = {n for n in outer if n + 1 < len(lines) and n + 1 not in outer}
    terms |= {n for n in above if lines[n].value.count(" ") <= 3 and not marker_of(lines[n])}
    explained = terms & above
    sentences = sum(line.value.endswith(".") and not marker_of(line) for line in inner)
    are_entries = len(explained) >= max(6, 0.7 * len(outer)) and sentences >= len(explained)
    return terms if are_entries and len(inner) > 1.2 * len(explained) else set()
