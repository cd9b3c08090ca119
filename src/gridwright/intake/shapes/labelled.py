"""A list of cards, each on several lines with labels, such as "Word:" and "Meaning:"."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from gridwright.intake.headings import label_in_full, role_of
from gridwright.intake.model import Fields, Findings, Table
from gridwright.intake.text.lines import TextLine, marker_of, number_of, unmarked
from gridwright.intake.text.markdown import heading_of, unadorned
from gridwright.messages import say

_LABELLED = re.compile(
    r"[*_]{0,2}(?:\d+\. )?([^\W\d][^:\d*\t]{0,24}?) ?\d*[*_]{0,2} ?:[*_]{0,2}\s*(\S.*)"
)
_LATER_LABEL = re.compile(r"(?: ?[-–—|,;/])?\s+(?=[*_]{0,2}(\w+)[*_]{0,2} ?:)")
_QUESTION_OR_ANSWER = re.compile(r"([QA]|Ans|R(?= ?[=/])) ?\d*(?:[.)] | ?[-–] |[=/]+\.?) *(\S.*)")


@dataclass
class _Card:
    above: list[TextLine]  # the lines with no label between it and the last card
    line: int
    texts: dict[str, str] = field(default_factory=dict)  # by label


def labelled(lines: Sequence[TextLine], found: Findings) -> Table | None:
    """Each label heads a column. So may the line above each card, such as a heading."""
    lines = [part for line in lines for part in _one_to_a_label(line)]
    cards, below = _cards(lines)
    counts = Counter(label for card in cards for label in card.texts)
    labels = [label for label, count in counts.items() if count > len(cards) / 2]
    roles = {role_of(label) for label in labels}
    lacks_a_side = not {"answer", "clue"} <= roles or _have_clues_above(cards)
    is_led = lacks_a_side and all(card.above for card in cards)
    if len(cards) < 2 or len(labels) + is_led < 2 or roles.isdisjoint(["answer", "clue"]):
        return None
    if 6 * counts.total() < len(lines):  # a few notes, in a list of another kind
        return None
    found = found.copy()
    found.how["separator"] = say("intake.how-labelled")
    lead_label = "clue" if "answer" in roles else "answer"
    records = [Fields(0, (lead_label, *counts) if is_led else tuple(counts))]
    is_a_lead = _test_of_a_lead(cards)
    for card in cards:
        texts = [unadorned(card.texts.get(label, "")) for label in counts]
        if is_led:
            lead = _lead_of(card.above, is_a_lead)
            card.above.remove(lead)
            card.line, texts = lead.number, [_plain(lead), *texts]
        if card is cards[0] and card.above:
            title = card.above.pop(0)
            found.take_title(title.number, _plain(title))
        _set_aside(card.above, found)
        records.append(Fields(card.line, tuple(texts)))
    _set_aside(below, found)
    return Table(records, found, 1.8, headed=True)


def _have_clues_above(cards: Sequence[_Card]) -> bool:
    """Then a line such as "Hint:" is only a further help."""
    leads = [card.above[-1] for card in cards if card.above and "hint" in card.texts]
    return sum(_plain(lead).count(" ") >= 3 for lead in leads) > 0.7 * len(cards)


def _one_to_a_label(line: TextLine) -> list[TextLine]:
    """As "Word: cat - Clue: It purrs" has two."""
    label, _ = _label_and_text(line)
    if role_of(label) in ("answer", "clue"):
        for later in _LATER_LABEL.finditer(line.masked[:500], max(0, line.text.find(":"))):
            other = label_in_full(later[1])
            if {role_of(label), role_of(other)} == {"answer", "clue"}:
                return [line.cut(0, later.start()), line.cut(later.end())]
    return [line]


def _cards(lines: Sequence[TextLine]) -> tuple[list[_Card], list[TextLine]]:
    """And the lines after the last. A card starts at each return of the first label."""
    parts = [_label_and_text(line) for line in lines]
    counts = Counter(label for label, _ in parts if label)
    least = max(2, max(counts.values(), default=0) / 3)
    opening = next((label for label, count in counts.items() if count >= least), None)
    cards: list[_Card] = []
    loose: list[TextLine] = []
    for line, (label, text) in zip(lines, parts, strict=True):
        if label == opening:
            cards.append(_Card(loose, line.number))
            loose = []
        elif _lacks_its_label(loose, label, cards):
            lead = loose.pop()
            cards.append(_Card(loose, lead.number, {opening or "": _plain(lead)}))
            loose = []
        if cards and counts[label] >= least:
            texts = cards[-1].texts
            between = " / " if role_of(label) == "answer" else " "  # a second is an alternative
            texts[label] = f"{texts[label]}{between}{text}" if label in texts else text
        else:
            loose.append(line)
    return cards, loose


def _lacks_its_label(loose: Sequence[TextLine], label: str, cards: Sequence[_Card]) -> bool:
    """Whether the last loose line starts a card, as the card above has this label already."""
    if not loose or not cards or role_of(label) not in ("answer", "clue"):
        return False
    return label in cards[-1].texts


def _label_and_text(line: TextLine) -> tuple[str, str]:
    text = unmarked(line).value
    parts = _QUESTION_OR_ANSWER.fullmatch(text) or _LABELLED.fullmatch(text)
    if not parts:
        return "", ""
    return label_in_full(parts[1]), parts[2]


def _test_of_a_lead(cards: Sequence[_Card]) -> Callable[[TextLine], object]:
    """A question may have choices below it, and a heading a pronunciation."""
    for test in _is_a_question, heading_of:
        if sum(any(map(test, card.above)) for card in cards) > len(cards) / 2:
            return test
    return bool


def _is_a_question(line: TextLine) -> bool:
    return _plain(line).endswith("?") and (bool(number_of(line)) or not marker_of(line))


def _lead_of(above: Sequence[TextLine], is_a_lead: Callable[[TextLine], object]) -> TextLine:
    if number_of(above[-1]) and not any(map(number_of, above[:-1])):
        return above[-1]  # any question above it is a title
    return next(filter(is_a_lead, reversed(above)), above[-1])


def _plain(line: TextLine) -> str:
    heading = heading_of(line)
    text = heading[1] if heading else unadorned(unmarked(line).value)
    return re.sub(r"^\d+[.)] +|^\[(.*)\]$", r"\1", text)


def _set_aside(lines: Sequence[TextLine], found: Findings) -> None:
    for line in lines:
        if heading_of(line):
            found.pass_over(line.number, _plain(line), say("intake.why-heading"), role="heading")
        else:
            found.pass_over(line.number, line.value, say("intake.why-note"))
