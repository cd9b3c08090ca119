"""A document's entries, in which only the bold shows where each answer ends."""

import re
from collections.abc import Mapping, Sequence

from gridwright.intake.model import Fields, Styled

_FEWEST_ENTRIES = 4
_TYPED_MARKER = re.compile(r"(?:\d+[.)]|[^\w\s])?\s*")
_SIGN = re.compile(r"[-–—:=,\t]")


def marked(paragraphs: list[Fields], styled: Mapping[int, Sequence[Styled]]) -> list[Fields]:
    """With Markdown's stars round each bold answer, if most have no sign before their clues."""
    entries = {line: parts for line, [whole, *_] in styled.items() if (parts := _parts_of(whole))}
    written = [each for each in paragraphs if each.at(0)]
    own = [entries[each.line] for each in written if each.line in entries]
    unsigned = [term for _, term, rest in own if not _SIGN.search(term[-1] + rest[:2])]
    if len(own) < max(_FEWEST_ENTRIES, len(written) / 3) or len(unsigned) < len(own) / 2:
        return paragraphs
    return [
        Fields(each.line, ("{}**{}**{}".format(*entries[each.line]),))
        if each.line in entries and not each.at(0).startswith("#")
        else each
        for each in paragraphs
    ]


def _parts_of(whole: Styled) -> tuple[str, str, str] | None:
    """Its typed number or bullet, the few bold words at its start, and the rest."""
    bold = next((span for span in whole.spans if span.style == "bold"), None)
    if not bold or not _TYPED_MARKER.fullmatch(whole.text[: bold.start]):
        return None
    term, rest = whole.text[bold.start : bold.end], whole.text[bold.end :]
    is_an_entry = term.count(" ") <= 4 and not rest[:1].isalnum() and any(map(str.isalpha, rest))
    return (whole.text[: bold.start], term, rest) if is_an_entry else None
