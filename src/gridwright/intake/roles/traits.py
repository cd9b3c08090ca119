"""What can be seen of one line by itself: its shape, its looks, and a few telling words."""

import re

from gridwright.intake.headings import (
    BLANK,
    PAGE,
    any_of,
    has_a_columns_word,
    is_a_label,
    is_about_a_list,
    is_above_notes,
    is_header,
    role_of,
)
from gridwright.intake.model import Sketch
from gridwright.intake.scoring import scripts_of, wordiness
from gridwright.words.phrases import LITTLE_IN_ANY_LANGUAGE

Traits = frozenset[str]

ENOUGH = 200  # characters, to judge a line by
FEW_WORDS = re.compile(r"[^\W\d]+(?:[ '’/-]+[^\W\d]+){0,2}")

# Of the text that would be the answer.
_OF_THE_HEAD = {
    "a digit": r"\d",
    "a word and a number": r"[^\W\d]\.? \d|\d\S* [^\W\d]",
    "no letter": r"^[\W\d]*$",
    "a sign first": r"^[^\w¿¡\"'“«„]",
    "a separator": r"[:;=|–—\t]| - ",
    "a comma": r",",
    "a bracket": r"\(",
    "a remark in brackets": r"^\(.*\)$|\([^)]* [^)]*\)|\(.*\d",
    "an abbreviation": r"\w\.[ ,ºª\w]|\w\.$",
    "a kind of thing": rf"(?i)\b{any_of('kinds')}\b",
    "a hyphen": r"\w-|-\w",
    "a spoken word": rf"(?i)\b{any_of('spoken')}\b",
}
# Of the whole line.
_OF_THE_LINE = {
    "a colon last": r"[:：]$",
    "a stop last": r"[.。]$",
    "a cry last": r"[!?]$",
    "a comma last": r",$",
    "a bracket last": r"\)$",
    "a digit last": r"\d$",
    "a sign last": r"[^\w.,:!?)\"'”»]$",
    "a digit first": r"^\d",
    "bold first": r"^(?:\*\*|__)",
    "a blank": BLANK.pattern,
    "a digit anywhere": r"\d",
    "a colon anywhere": r": ",
    "a comma anywhere": r",",
    "a dash anywhere": r" [-–—] ",
    "a tab anywhere": r"\t",
    "a question": r"\?",
    "two sentences": r"\w\w[.!] \w",
    "a date or a time": r"\d[./:-]\d",
    "an address": r"https?:|www\.|@\w|\.(?:com|org)\b|©",
    "a page": rf"\b{PAGE}",
    "a courtesy": rf"(?i)^\W*{any_of('courtesies')}\b",
    "a note's first word": rf"(?i)^\W*{any_of('opens_a_note')}\b",
    "a place": rf"(?i)\b{any_of('places')}\b",
    "a teacher": rf"(?i)\b{any_of('teachers')}\.? \w",
    "a class": rf"(?i)\b(?:{any_of('before_a_class')}|{any_of('in_a_series')}) ?\d",
    "a day": rf"(?i)\b{any_of('days')}\b",
    "a month": rf"(?i)\b{any_of('months')}",
}
_PATTERNS = {name: re.compile(each) for name, each in (_OF_THE_HEAD | _OF_THE_LINE).items()}
_OF_A_NOTE = frozenset(
    ["a courtesy", "a note's first word", "a spoken word", "a column's name", "a day", "a teacher"]
)


def could_be_a_note(text: str) -> bool:
    """By its words alone, as "Thanks", "Due Friday" and "for the red group" could."""
    return is_a_label(text) or not _OF_A_NOTE.isdisjoint(traits_of(Sketch(0, text, [text])))


def traits_of(line: Sketch) -> Traits:
    has_number_column = len(line.cells) > 2 and line.cells[0].rstrip(".").isdigit()
    cells = line.cells[1:] if has_number_column else line.cells
    head, rest = cells[0][:ENOUGH], " ".join(cells[1:])[:ENOUGH]
    text = line.plain if len(line.plain) < ENOUGH else f"{line.plain[:ENOUGH]} {line.plain[-9:]}"
    is_in_capitals = head.isupper() and len(head) > 1
    words = head.lower().split()
    with_columns_words = sum(map(has_a_columns_word, cells[:4]))
    seen = {
        "a true heading": line.level,
        "marked": line.marker or has_number_column,
        "marked by a letter": line.marker[:1].isalpha(),
        "marked by a number": line.marker.lstrip("(")[:1].isdigit(),
        "marked by a star": line.marker == "*",
        "stressed": line.is_stressed,
        "indented": line.is_indented or line.margin,
        "parted": rest,
        "parted otherwise": line.is_parted_otherwise,
        "in three parts": len(line.cells) > 2,
        "a header": is_header(list(cells[:20])),
        "a column's name": any(map(role_of, cells[:4])),
        "a column's word": rest and with_columns_words > 0,
        "columns' words": with_columns_words > 1,
        "a word about lists": is_about_a_list(head),
        "a word about lists later": is_about_a_list(rest),
        "a word about notes": is_above_notes(head),
        "another script": not head.isascii() and scripts_of(head) - {"LATIN"},
        "a capital first": head[:1].isupper(),
        "a small letter first": head[:1].islower(),
        "in capitals": is_in_capitals,
        "a capital later": not is_in_capitals and any(w[0].isupper() for w in head.split()[1:]),
        "a small word last": " " in head and head.split()[-1].islower(),
        "a little word first": words[1:] and words[0] in LITTLE_IN_ANY_LANGUAGE,
        "a little word later": not LITTLE_IN_ANY_LANGUAGE.isdisjoint(words[1:]),
        "a capital after the parting": rest[:1].isupper(),
        "three words after the parting": wordiness(rest) >= 3,
        "four words in all": wordiness(text) >= 4,
        **{f"{least} words": wordiness(head) >= least for least in (2, 3, 5, 8)},
        **{name: _PATTERNS[name].search(head) for name in _OF_THE_HEAD},
        **{name: _PATTERNS[name].search(text) for name in _OF_THE_LINE},
    }
    return frozenset(trait for trait, holds in seen.items() if holds)
