"""Text as lines that can be split, with CSV quoting, list markers and export directives seen to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from gridwright import limits
from gridwright.messages import GridwrightError, say

# A spreadsheet runs a field that starts with one of these, unless an apostrophe comes first.
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")

# The last four are Word's, as they are pasted. A dash, a star or a dot may be more than a bullet.
BULLETS = "•◦▪●○■□☐☑‣⁃⦁∙➢➣➤►▸▶◆◇❖✓✔★☆✦♥\uf0b7\uf0a7\uf0d8\uf0fc"
EMOJI = r"[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff][\ufe0f\u200d]*"

_HIDDEN = "\0"  # stands in for each quoted character, so that no separator is found there
_QUOTED = r'"(?:[^"]++|"")*+"(?= *(?:[,;\t|]|$))'
# In typed text, quotation marks after ", " belong to the clue, unless the answer has them too.
_QUOTED_IN_TEXT = re.compile(rf'(?:^|(?<=[,;\t|])|(?<="[,;] )){_QUOTED}', re.MULTILINE)
_QUOTED_IN_CSV = re.compile(rf"(?:^|(?<=[,;\t|])) {{0,20}}{_QUOTED}", re.MULTILINE)
# Unlike "1,000" or "Paris, Texas".
_TIGHT_ROW = re.compile(r".*?(?:[^\d\s][,;]\S|\S[,;][^\d\s]|\t)")
_ROW_IN_A_CELL = re.compile(rf"{_TIGHT_ROW.pattern}|\S+(?: \S+)?[,;] \S+ \S")
_MARKER = re.compile(
    r"\s*(?:\(?\d{1,5}(?:\)|\.(?![\dºª°]))(?![,;|])|[•◦▪●○■□☐·‣⁃\uf0b7]|[-*+–—](?: \[[ x]\])?(?=\s)"
    r"|-(?=[A-Z][A-Za-z])"
    r"|[a-z][.)](?=\s))\s*"
)
_BARE_NUMBER = re.compile(r"\s*(\d{1,5}) +(?![-–—=|:;,+×÷*/]|x \d)")
# Code fences, as round a list that was copied from a chat, rules, and items left empty.
_DECORATION = re.compile(
    r"\s*(?:```\w*|[-=*_~#%+/─═•.$@]+|\?|(?:[-*] ){2,}[-*]|<!--.*-->|<br ?/?>"
    r"|[-*] \[ \]|\d\d?[.)] *_*|[-=_]{3}[-=_,;\t]*)\s*"
)
_DECORATION_AS_RELEASED = re.compile(r"\s*(?:```\w*|[-=*_~]{3,}|<!--.*-->|<br ?/?>)\s*")
_BRACKETS = re.compile(r"\([^()\n\t]{1,60}\)|\[[^][\n\t]{1,60}\]")
_ANKI = re.compile(r"#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)")
# A no-break space is a plain space, except where French typography puts one on purpose.
_STRAY_NO_BREAK = re.compile(r"(?<!«)[\xa0\u202f\u2007](?![;:!?»])")
_EDGES = " \t\n\xa0\u202f\u2007\u3000\u200b\u200e\u200f\ufeff"


class TextLine(NamedTuple):
    number: int
    text: str
    masked: str  # the same length as the text, with quoted fields hidden

    def cut(self, start: int, end: int | None = None) -> "TextLine":
        return TextLine(self.number, self.text[start:end], self.masked[start:end])

    def joined(self, between: str, other: "TextLine") -> "TextLine":
        texts = self.text + between + other.text, self.masked + between + other.masked
        return TextLine(self.number, *texts)

    def without(self, start: int, end: int) -> "TextLine":
        return self.cut(0, start).joined("", self.cut(end))

    def follows(self, above: "TextLine") -> bool:
        """With no gap between them."""
        return self.number == above.number + above.text.count("\n") + 1

    def grown(self) -> "TextLine":
        """By one line of the file, so that the next is not taken to follow a gap."""
        return TextLine(self.number, f"{self.text}\n", f"{self.masked} ")

    def split(self, separator: re.Pattern[str]) -> list["TextLine"]:
        parts, start = [], 0
        for found in separator.finditer(self.masked):
            parts.append(self.cut(start, found.start()))
            start = found.end()
            if len(parts) > limits.LINES:
                raise too_many_lines()
        return [*parts, self.cut(start)]

    @property
    def is_quoted(self) -> bool:
        return set(self.masked.strip()) == {_HIDDEN}

    @property
    def value(self) -> str:
        """The text of one field, without CSV's quoting."""
        text = tidy(self.text)
        if self.is_quoted:
            return tidy(text[1:-1].replace('""', '"'))
        return text


@dataclass
class Directives:
    """What Excel's or Anki's opening lines say about the rest of a file."""

    separator: str | None = None
    html: bool = False
    spare_columns: set[int] = field(default_factory=set)
    anki: bool = False


def too_many_lines() -> GridwrightError:
    return GridwrightError(say("files.too-many-lines", most=limits.LINES))


def tidy(text: str) -> str:
    """A field without padding, and on one line: a break typed in a cell only wraps it."""
    text = text.strip(_EDGES).strip()
    if "\n" in text or "\r" in text:
        text = " ".join(filter(None, map(str.strip, text.splitlines())))
    return text if text.isascii() else _STRAY_NO_BREAK.sub(" ", text)


def to_lines(text: str, csv: bool, as_released: bool = False) -> list[TextLine]:
    """The lines that hold something. A quoted field may carry one over several."""
    text = re.sub(r"\r{1,3}\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text.lstrip("\ufeff"))
    text = text.rstrip("\n\x1a")
    if text.count("\n") > 5 * limits.LINES:
        raise too_many_lines()
    if as_released:  # they took the "2." of "2.º" for a marker
        text = re.sub(r"(?m)^( *\d+\.)(?=[ºª°])", r"\1 ", text)
    spaced = re.sub("[\xa0\u202f\u2007\u3000]", " ", text)
    masked = (_QUOTED_IN_CSV if csv else _QUOTED_IN_TEXT).sub(partial(_hidden, csv), spaced)
    if not csv:  # a comma in "(m, pl)" parts nothing
        signs = "[,;:=–—-]" if as_released else "[,;:=–—→>-]"
        masked = _BRACKETS.sub(lambda m: re.sub(signs, "\x01", m[0]), masked)
    decoration = _DECORATION_AS_RELEASED if as_released else _DECORATION
    lines, number, start = [], 1, 0
    for part in masked.split("\n"):
        line = TextLine(number, text[start : start + len(part)], part)
        number += 1 + line.text.count("\n")
        start += len(part) + 1
        if line.text.strip(_EDGES + ',;|"').strip() and not decoration.fullmatch(part):
            lines.append(line)
    if len(lines) > limits.LINES:
        raise too_many_lines()
    return lines


def _hidden(csv: bool, field: re.Match[str]) -> str:
    """Between tabs, a program quotes only what it must. Other quotation marks are the user's."""
    text, start = field.string, field.start()
    is_own = (
        not csv
        and text[start - 1 : start] in ("\t", "|")
        and text[start - 2 : start - 1] != '"'
        and not re.search(r'[\t\n"]', field[0][1:-1])
    )
    return field[0] if is_own else _HIDDEN * len(field[0])


def unquoted_rows(lines: Sequence[TextLine], csv: bool) -> Sequence[TextLine]:
    """Rows that were pasted into one column of a sheet, which then saved each as one field."""
    row = _ROW_IN_A_CELL if csv else _TIGHT_ROW
    rows = sum(line.is_quoted and bool(row.match(line.value[:500])) for line in lines)
    if rows < max(2, 0.7 * len(lines)):
        return lines
    return [
        next(iter(to_lines(line.value, csv)), line)._replace(number=line.number) for line in lines
    ]


def with_commas_hidden(line: TextLine) -> TextLine:
    return line._replace(masked=line.masked.replace(", ", "\x01 "))


def take_directives(lines: Sequence[TextLine]) -> tuple[Directives, Sequence[TextLine]]:
    directives = Directives()
    for index, line in enumerate(lines):
        if excel := re.fullmatch(r'"?sep=(.)"?[,;\s]*', line.text, re.IGNORECASE):
            directives.separator = excel[1]
        elif anki := _ANKI.fullmatch(line.text):
            name, value = anki[1], anki[2].strip().lower()
            directives.anki = True
            if name == "separator":
                directives.separator = value
            elif name == "html":
                directives.html = value == "true"
            elif name.endswith(" column") and re.fullmatch("[0-9]{1,4}", value):
                directives.spare_columns.add(int(value) - 1)
        elif not line.text.startswith("; EclipseCrossword"):
            return directives, lines[index:]
    return directives, []


def marker_of(line: TextLine) -> str:
    """What may be the line's bullet or number, with the spaces round it."""
    found = _MARKER.match(line.masked) or _BARE_NUMBER.match(line.masked)
    return found[0] if found else ""


def unmarked(line: TextLine) -> TextLine:
    return line.cut(len(marker_of(line)))


def number_of(line: TextLine) -> str:
    """Empty if it has a bullet or nothing."""
    number = marker_of(line).strip("(.) \t")
    return number if number.isdigit() else ""


def run_from_one(numbers: Sequence[str]) -> bool:
    """In any order, with none missing."""
    return set(numbers) == {str(n) for n in range(1, len(numbers) + 1)}


def count_up(numbers: Sequence[int]) -> bool:
    """But for a few slips."""
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    return steps.count(1) >= 0.7 * len(steps)


def have_equal_tabs(lines: Sequence[TextLine]) -> bool:
    return len({line.masked.count("\t") for line in lines}) == 1


def without_markers(lines: Sequence[TextLine], may_skip: bool = True) -> list[TextLine]:
    """Take off bullets and numbers, if the list as a whole has them."""
    markers = [_MARKER.match(line.masked) for line in lines]
    before_tabs = [bool(marker and "\t" in marker[0]) for marker in markers[:3]]
    if may_skip and before_tabs == [False, True, True] and have_equal_tabs(lines[:3]):
        return list(lines)  # they are a column, below a header
    if sum(map(bool, markers)) < max(1, (len(lines) - 1) / 3):
        markers = [_BARE_NUMBER.match(line.masked) for line in lines]
        numbers = [int(marker[1]) for marker in markers if marker]
        is_counted = count_up(numbers)
        if not may_skip:
            is_counted = numbers == list(range(1, len(numbers) + 1))
        if len(numbers) < max(3, len(lines) - 2) or numbers[0] > 1 or not is_counted:
            return _without_few_markers(lines) if may_skip else list(lines)
    return [
        line.cut(marker.end()) if marker and line.text[marker.end() :].strip() else line
        for line, marker in zip(lines, markers, strict=True)
    ]


def _without_few_markers(lines: Sequence[TextLine]) -> list[TextLine]:
    """Numbers that count up from line to line are markers, however few the lines are."""
    plain = list(map(_without_a_bullet, lines))
    numbers = [re.match(r"\s*(\d{1,3})[.)] +(?=[^\W\d])", line.masked) for line in lines]
    for n, (one, below) in enumerate(pairwise(numbers)):
        if one and below and int(below[1]) == int(one[1]) + 1:
            plain[n : n + 2] = lines[n].cut(one.end()), lines[n + 1].cut(below.end())
    return plain


def _without_a_bullet(line: TextLine) -> TextLine:
    """Unlike a number, it is no part of an answer even where few lines have one."""
    bullet = re.match(rf"\s*(?:[*{BULLETS}] +(?=\S)|- (?=\w.* - ))", line.masked)
    return line.cut(bullet.end()) if bullet else line


def without_closing_commas(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Where each line ends in one, as in a program's list. The last may have a stop."""
    if len(lines) < 3 or not all(line.masked.rstrip().endswith((",", ";")) for line in lines[:-1]):
        return lines
    return [
        line.cut(0, len(re.sub(r"(?:[,;]|(?<=\w{3})\.)\s*$", "", line.masked))) for line in lines
    ]
