"""Telling a text from a list, and parting it into paragraphs and sentences."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff]|-(?=[^\W\d_]))*")

_FEWEST_WORDS = 40
_STOP = r"[.!?…।؟][\"”’»)]?"
_ABBREVIATIONS = "Mr Mrs Ms Dr St Mt Sr Sra Mme No Nr vs e.g i.e z.B".split()
_SENTENCE_END = re.compile(
    "".join(rf"(?<!\b{re.escape(short)})" for short in _ABBREVIATIONS)
    + rf"(?<!\b[A-Z])({_STOP}) +(?![a-zà-ÿ»])"
)
# A number or a bullet, or a few words and then what might part an answer from its clue.
_AS_A_ROW = re.compile(r"\d+[.)]|[-*•#] |(?:[^\s,;:=|]+ ?){1,4}?([,;:=|\t]| [-–—] )|(\S+) [A-Z]")
_TERM = re.compile(r"#+ \S+(?: \S+)?")  # as a glossary has for a heading
# What no prose has many of.
_ROWS = re.compile(
    r"\*\*.+"  # a term in bold
    r"|(?:\S+ ){0,2}\S*\w {2,}\S.*|.+\.{4}.+"  # a column of clues, or of answers
    r"|(?:\S+ ){1,3}\(?(?:n|v|adj|adv)\.\)? .+"  # a word and its class
    r"|[^.?]+\?\W+\w+:?(?: \S+){0,3}"  # a question and its answer
    r"|.+\([^().]{1,40}\)|.+\(\d\d?\) \w+"  # an answer in brackets, or after its length
)


class Passage(NamedTuple):
    title: str | None
    paragraphs: list[str]

    @property
    def sentences(self) -> list[str]:
        """A subheading is none."""
        parted = (
            _SENTENCE_END.sub("\\1\n", each) for each in self.paragraphs if not _is_heading(each)
        )
        return [sentence for each in parted for sentence in each.split("\n")]


def is_prose(text: str) -> bool:
    lines = [line.strip() for line in text[:20_000].splitlines() if line.strip()]
    words = sum(len(line.split()) for line in lines)
    if words < _FEWEST_WORDS or lines[0].startswith(("{", "[")):
        return False
    stops = sum(len(re.findall(rf"{_STOP}(?: |$)", line)) for line in lines)
    if stops < 3 or not 5 <= words / stops <= 50:
        return False
    if _are_phrases(lines):
        return False
    long_lines = [line for line in lines if len(line.split()) > 4]
    if len(long_lines) < 4:
        return words / len(lines) > 15 and "\t" not in text
    if len(long_lines) < 0.6 * len(lines) and mean(len(line.split()) for line in long_lines) < 40:
        return False  # each answer may stand above its clue
    if sum("\t" in line or "|" in line for line in lines) > len(lines) / 4:
        return False
    if sum(bool(re.search(" [-–—=] ", line)) for line in lines) > max(5, 0.8 * len(lines)):
        return False
    if sum(bool(_TERM.fullmatch(line)) for line in lines) >= max(6, words / 100):
        return False
    if sum(bool(_ROWS.fullmatch(line[:400])) for line in long_lines) > 0.6 * len(long_lines):
        return False
    shapes = Counter[str]()  # by words, as a text may hold a few short numbered steps
    for line in long_lines:
        if found := _AS_A_ROW.match(line[:80]):
            shapes[found[1] or ("a capital" if found[2] else "a marker")] += len(line.split())
    # Many a sentence has an early comma or a name, but few have a colon or a dash there.
    long_words = sum(len(line.split()) for line in long_lines)
    for shape, count in shapes.items():
        if count >= (0.7 if shape in (",", "a capital") else 0.45) * long_words:
            return False
    # With a sentence to each line, it is a list if no two of them start alike.
    is_line_by_line = stops <= 1.1 * len(lines) and all(
        re.search(f"{_STOP}$", x) for x in long_lines
    )
    return not is_line_by_line or len({x.split()[0] for x in long_lines}) < 0.8 * len(long_lines)


def _are_phrases(lines: Sequence[str]) -> bool:
    """Each is short and starts afresh. A line of a poem or a primer ends in a comma or a stop."""
    whole = [x for x in lines if len(x.split()) <= 9 and not x[0].islower() and x[-1] not in ",;."]
    return len(whole) >= 0.85 * len(lines)


def passage_of(text: str) -> Passage:
    lines = [" ".join(line.strip("\ufeff").split()) for line in text.splitlines()]
    paragraphs = [re.sub(r"^#+ ", "", each) for each in _unwrapped(lines)]
    if len(paragraphs) > 1 and _is_heading(paragraphs[0]):
        return Passage(paragraphs[0].strip("*: ")[:200], paragraphs[1:])
    return Passage(None, paragraphs)


def _is_heading(paragraph: str) -> bool:
    return len(paragraph.split()) <= 12 and not re.search(r"[.,;][\"”’»)]?$|[.!?] ", paragraph)


def _unwrapped(lines: Sequence[str]) -> list[str]:
    """A line goes on in the next if it is nearly as long as any, as in a PDF or an email."""
    widest = max(map(len, lines), default=0)
    paragraphs, goes_on = list[str](), False
    for line in lines:
        is_marked = line.startswith("#")  # as a heading
        if line and not is_marked and (goes_on or (paragraphs and line[0].islower())):
            is_broken = re.search(r"[^\W\d]-$", paragraphs[-1]) and line[0].islower()
            paragraphs[-1] = paragraphs[-1][:-1] + line if is_broken else f"{paragraphs[-1]} {line}"
        elif line:
            paragraphs.append(line)
        has_stop = re.search(f"{_STOP}$", line)
        is_full = len(line) > (0.9 if has_stop else 0.7) * widest
        goes_on = widest <= 130 and is_full and not is_marked
    return paragraphs
