"""A worksheet's numbered clues, with their answers in a key below them."""

import re
from collections.abc import Sequence
from statistics import median

from gridwright.intake.headings import known_words, role_of
from gridwright.intake.model import Fields, Findings, Source, Table
from gridwright.intake.roles.aside import with_those_asked_for
from gridwright.intake.scoring import wordiness
from gridwright.intake.text.lines import TextLine, number_of, unmarked
from gridwright.intake.text.markdown import text_of, unadorned
from gridwright.intake.tidying.markers import BEFORE_A_NUMBER, with_number
from gridwright.messages import say

_FEWEST_CLUES, _FEWEST_TO_A_LINE = 4, 3
_BEFORE_A_BARE_NUMBER = re.compile(r"(?:[,; ] +|\t)(?=\d{1,3} [^\W\d])")
_DASH_AFTER_A_NUMBER = re.compile(r"\b(\d{1,3}) ?[-–=] ?(?=[^\W\d])")
_AFTER_A_LABEL = re.compile(r":\** +(?=\S)")
_COMMA = re.compile("[,;] ")
_KEYS = known_words("key")
_CLUES = {"clues", "hints", "pistas", "dicas", "indices", "hinweise"}


def with_a_key(lines: Sequence[TextLine], found: Findings, source: Source) -> Table | None:
    """None unless the second half has the numbers of the first, and short answers to them."""
    lines = [part for line in lines for part in _one_to_a_line(line)]
    as_typed = _with_unseen_numbers(lines, source)
    lines = _with_the_key_numbered(as_typed)
    numbered = [line for line in lines if number_of(line) or line.number in source.listed]
    clues, key = numbered[: len(numbered) // 2], numbered[len(numbered) // 2 :]
    if _are_meanings_to_match(clues, key) or _are_headed_as_clues(key, lines):
        clues, key = key, clues
    if len(clues) < _FEWEST_CLUES or not (answers := _answers_to(clues, key)):
        return None
    start = lines.index(key[0])
    above_the_key = lines[start - 1]
    if above_the_key is clues[-1] and not number_of(above_the_key):  # Word's numbers are unseen
        return None
    is_announced = any(_heads_a_key(text_of(line)) for line in lines[max(0, start - 2) : start])
    least = 1 + median(map(_size_of, answers)) if is_announced else 4
    if median(map(_size_of, clues)) < least or max(map(_size_of, answers)) > 3:
        return None
    found = found.copy()
    found.how["separator"] = say("intake.how-key")
    if lines is not as_typed:  # it may be a word bank, in no order
        found.tell("ambiguous", "note", say("intake.key-in-order", answer=_item_of(answers[0])))
    records = [
        Fields(clue.number, (_item_of(answer), _item_of(clue)))
        for clue, answer in zip(clues, answers, strict=True)
    ]
    records = with_those_asked_for(records, sorted({*lines} - {*numbered}), found, source.reading)
    return Table(records, found, 2, settled=True)


def _are_meanings_to_match(above: Sequence[TextLine], below: Sequence[TextLine]) -> bool:
    """Those below are the longer, and have the numbers of their words in another order."""
    if not above or list(map(number_of, above)) == list(map(number_of, below)):
        return False
    return median(map(_size_of, below)) >= 2 + median(map(_size_of, above))


def _are_headed_as_clues(below: Sequence[TextLine], lines: Sequence[TextLine]) -> bool:
    """Under "Meanings" they might be shuffled, to be matched. Under "Clues" they are in order."""
    heading = text_of(lines[lines.index(below[0]) - 1]) if below else ""
    return heading.lower().strip(" :*#") in _CLUES


def _answers_to(clues: Sequence[TextLine], key: Sequence[TextLine]) -> Sequence[TextLine]:
    """In the order of the clues, which may go across and then down. Empty if the numbers differ."""
    of_clues, of_key = list(map(number_of, clues)), list(map(number_of, key))
    if of_clues == of_key:
        return key
    if sorted(of_clues) != sorted(of_key) or len(set(of_key)) < len(key):
        return []
    by_number = dict(zip(of_key, key, strict=True))
    return [by_number[number] for number in of_clues]


def _one_to_a_line(line: TextLine) -> list[TextLine]:
    """A key may be on one line, as in "Answers: 1. ark 2. dove" or "Down: 1 Ark, 4 Dove"."""
    label, colon, _ = line.masked.partition(":")
    key = _with_plain_numbers(line.cut(len(label) + 1) if colon else line)
    items = max(key.split(BEFORE_A_NUMBER), key.split(_BEFORE_A_BARE_NUMBER), key=len)
    is_a_key = len(items) >= (2 if colon else _FEWEST_TO_A_LINE) or (colon and _heads_a_key(label))
    if not is_a_key or not number_of(key) or (colon and wordiness(label) > 3):
        return [line]
    if not any(item.value.endswith(".") for item in items[:-1]):
        items[-1] = items[-1].cut(0, len(items[-1].text.rstrip(". ")))
    return [line.cut(0, len(label)), *items] if colon else items


def _with_plain_numbers(key: TextLine) -> TextLine:
    """As "1-ark, 2-dove" has not."""
    if len(_DASH_AFTER_A_NUMBER.findall(key.masked)) < _FEWEST_TO_A_LINE:
        return key
    return TextLine(key.number, *(_DASH_AFTER_A_NUMBER.sub(r"\1. ", text) for text in key[1:]))


def _with_unseen_numbers(lines: Sequence[TextLine], source: Source) -> Sequence[TextLine]:
    """Word's own are not in the text. That matters where the clues have them, but not the key."""
    listed = [line for line in lines if line.number in source.listed]
    start = _start_of_the_key(lines) if listed else None
    if start is None or listed[-1].number > lines[start].number:
        return lines
    numbered = {line: with_number(line, n) for n, line in enumerate(listed, 1)}
    return [numbered.get(line, line) for line in lines]


def _with_the_key_numbered(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """It may have no numbers, but just one answer for each clue, in their order."""
    numbered = [n for n, line in enumerate(lines) if number_of(line)]
    start = _start_of_the_key(lines) if numbered else None
    if start is None or start < numbered[-1]:
        return lines
    label, *run = lines[start].split(_AFTER_A_LABEL)[:2]
    below = [*run, *lines[start + 1 :]]
    answers, others = below[: len(numbered)], below[len(numbered) :]
    if below and len(in_a_run := below[0].split(_COMMA)) > 1:
        answers, others = in_a_run, below[1:]
    texts = [_item_of(answer).rstrip(".").lower() for answer in answers]
    if len(answers) != len(numbered) or texts == sorted(texts):  # as a word bank may be
        return lines
    key = []
    for n, answer in zip(numbered, answers, strict=True):
        text = f"{number_of(lines[n])}. {_item_of(answer).rstrip('.')}"
        key.append(TextLine(answer.number, text, text))
    return [*lines[:start], label, *key, *others]


def _start_of_the_key(lines: Sequence[TextLine]) -> int | None:
    """The position of the last line that opens with a key's label."""
    labels = [n for n, line in enumerate(lines) if _is_a_keys_label(line.text.partition(":")[0])]
    return max(labels, default=None)


def _is_a_keys_label(text: str) -> bool:
    return text.lower().strip(" :*#") in _KEYS


def _heads_a_key(text: str) -> bool:
    return role_of(text) == "answer" or _is_a_keys_label(text)


def _item_of(line: TextLine) -> str:
    return unadorned(unmarked(line).value)


def _size_of(line: TextLine) -> float:
    return wordiness(_item_of(line))
