"""What can be seen of a line without knowing its language: its place, its shape and its looks."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gridwright.intake.headings import BLANK, has_a_columns_word, is_about_a_list, role_of
from gridwright.intake.model import Sketch
from gridwright.intake.scoring import wordiness

Traits = frozenset[str]

_SHORT_BLOCK = 4  # lines, as a title with its date and its name line may have
# Of the text that would be the answer.
_FORMS = {
    "a digit": r"\d",
    "a word and a number": r"[^\W\d]\.? \d|\d\S* [^\W\d]",
    "no letter": r"^[\W\d]*$",
    "a sign first": r"^[^\w¿¡\"'“«„]",
    "a separator": r"[:;=|–—\t]| - ",
    "a comma": r",",
    "a bracket": r"\(",
    "a remark in brackets": r"^\(.*\)$|\([^)]* [^)]*\)|\(.*\d",
    "a lone capital": r"\w [A-Z]\b(?!['’])",
    "an abbreviation": r"\w\.[ ,ºª\w]|\w\.$",
}
# Of the whole line.
_LINE_FORMS = {
    "a colon last": r"[:：]$",
    "a stop last": r"[.。]$",
    "a cry last": r"[!?]$",
    "dots last": r"(?:\.\.\.|…)$",
    "a blank": BLANK.pattern,
    "a digit anywhere": r"\d",
}
_PATTERNS = {name: re.compile(pattern) for name, pattern in (_FORMS | _LINE_FORMS).items()}


def traits_of(lines: Sequence[Sketch]) -> list[Traits]:
    return [
        frozenset([*place, *_shape(line)])
        for line, place in zip(lines, _places(lines), strict=True)
    ]


def _places(lines: Sequence[Sketch]) -> Iterator[list[str]]:
    # In a list with a blank line after every row, only a wider gap means anything.
    steps = [max(0, low.number - high.number - high.height) for high, low in pairwise(lines)]
    usual = sorted(steps)[len(steps) // 4]
    gaps = [n for n, step in enumerate(steps, 1) if step > usual]
    for start, end in pairwise([0, *gaps, len(lines)]):
        is_short = bool(gaps) and end - start <= _SHORT_BLOCK
        for n in range(start, end):
            below = lines[n + 1].marker if n + 1 < len(lines) else ""
            beside = [len(line.text) for line in (*lines[n - 1 : n], *lines[n + 1 : n + 2])]
            seen = {
                "longer than its neighbours": len(lines[n].text) > 1.3 * max(beside),
                "first": n == 0,
                "last": n == len(lines) - 1,
                "a gap above": 0 < n == start,
                "a gap below": n + 1 == end < len(lines),
                "alone": end - start == 1,
                "in a short first block": is_short and start == 0,
                "in a short last block": is_short and end == len(lines) and end - start <= 2,
                "above a number one": below.strip("(.)") == "1",
            }
            yield [trait for trait, holds in seen.items() if holds]


def _shape(line: Sketch) -> list[str]:
    has_number_column = len(line.cells) > 2 and line.cells[0].rstrip(".").isdigit()
    cells = line.cells[1:] if has_number_column else line.cells
    head, rest = cells[0][:200], " ".join(cells[1:])[:200]
    count = wordiness(head)
    is_in_capitals = head.isupper() and len(head) > 1
    with_columns_words = sum(map(has_a_columns_word, cells[:4]))
    seen = {
        "marked": bool(line.marker) or has_number_column,
        "marked by a letter": line.marker[:1].isalpha(),
        "marked by a number": line.marker.lstrip("(")[:1].isdigit(),
        "marked by a star": line.marker == "*",
        "stressed": line.is_stressed,
        "parted": bool(rest),
        "parted otherwise": line.is_parted_otherwise,
        "a column's name": any(map(role_of, cells[:4])),
        "a column's word": bool(rest) and with_columns_words > 0,
        "columns' words": with_columns_words > 1,
        # The one trait that knows any words, for a line that little else marks off.
        "a word about lists": is_about_a_list(head),
        "four words in all": wordiness(line.text[:200]) >= 4,
        "in three parts": len(line.cells) > 2,
        "a capital first": head[:1].isupper(),
        "in capitals": is_in_capitals,
        "in capitals, and long": is_in_capitals and len(head) > 5,
        "in capitals, and very long": is_in_capitals and len(head) > 7,
        "a capital later": not is_in_capitals and any(w[0].isupper() for w in head.split()[1:]),
        "a capital after the parting": rest[:1].isupper(),
        "three words after the parting": wordiness(rest) >= 3,
        **{f"{least} words": count >= least for least in (2, 3, 5, 8)},
        **{f"{least} letters": count > 1 and len(head) >= least for least in (10, 16, 28)},
        **{name: _PATTERNS[name].search(head) for name in _FORMS},
        **{name: _PATTERNS[name].search(line.text[-200:]) for name in _LINE_FORMS},
    }
    if rest and count == 1 and not seen["a digit anywhere"]:  # "Date, A sticky fruit"
        seen["a word about lists"] = seen["a column's name"] = False
    return [trait for trait, holds in seen.items() if holds]
