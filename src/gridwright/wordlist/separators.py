"""What parts an answer from its clue, decided once for the whole list."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import mean

from gridwright.options import Reading
from gridwright.wordlist.headings import PREAMBLE, header_index, is_header
from gridwright.wordlist.lines import (
    Line,
)
from gridwright.wordlist.model import Findings, Row, quoted
from gridwright.wordlist.table import (
    has_title_words,
    is_wordlike,
    reads_as_clues,
    stands_apart,
    wordiness,
)

# In order of preference, for when two fit a list equally well.
SEPARATORS = {
    name: re.compile(pattern)
    for name, pattern in {
        "tab": r"\t",
        "---": r"(?<!-)-{3,}",
        "bar": r"\|",
        "semicolon": r"[;；؛]",
        "equals": r"=>?",
        "dash": r" (?:--?>?|[–—→])(?: |$)|—|(?<=\w)[-–] ",
        "colon": r"[:：]",
        "comma": r"[,，、،]",
        "spaces": r"(?<=\S) {2,}+(?=[^-–—=|:;,])",
    }.items()
}
_NAMES = {
    **{"\t": "tab", "\\t": "tab", ",": "comma", ";": "semicolon", ":": "colon", "|": "bar"},
    **{"pipe": "bar", "=": "equals", "-": "dash", " - ": "dash", " ": "space", "\\n": "newline"},
}
SPACE = re.compile(r"(?<=\S) +")


def named(separator: str) -> str:
    """A separator as a user gives it, by its name here if it has one."""
    return _NAMES.get(separator, _NAMES.get(separator.lower(), separator))


def pattern_of(name: str) -> re.Pattern[str]:
    return SPACE if name == "space" else SEPARATORS.get(name) or re.compile(re.escape(name))


def row_of(parts: Sequence[Line]) -> Row:
    return Row(parts[0].number, tuple(part.value for part in parts))


def likeliest_separator(lines: Sequence[Line], found: Findings) -> str | None:
    for name, pattern in SEPARATORS.items():
        top = [row_of(line.cut(0, 500).split(pattern)).filled for line in lines[: 2 * PREAMBLE]]
        index = header_index(top)
        if index is not None and sum(len(row) > 1 for row in top[index + 1 :]) > len(top) / 3:
            return name
    present: Counter[str] = Counter()
    first: Counter[str] = Counter()
    for line in lines:
        text = line.masked.strip(" ")
        starts = {n: m.start() for n, p in SEPARATORS.items() if (m := p.search(text))}
        if "\t" not in text.strip() and not line.masked.endswith("\t"):
            starts.pop("tab", None)  # an indent
        present.update(starts.keys())
        first.update([min(starts, key=starts.__getitem__)] if starts else [])
    if present["tab"] >= len(lines) / 2:
        return "tab"
    best = max(SEPARATORS, key=lambda name: present[name] + first[name])
    unparted = [line.value for line in lines if not SEPARATORS[best].search(line.masked)]
    if present[best] > 0.7 * len(lines) or not _are_sentences(unparted):
        return best if present[best] else None
    if present[best] >= len(lines) / 2 and len(unparted) <= 2 < len(lines):
        return best
    message = (
        "Only spaces part these lines, so the first word of each is taken as its answer. Put a "
        "comma after each answer if some have two words, or use --words-only if there are no clues."
    )
    found.tell(None, "", "ambiguous", "warning", message)
    return "space"


def _are_sentences(texts: Sequence[str]) -> bool:
    """Whether lines read as an answer and then a clue, and not as names or short phrases."""
    if len(texts) < 2:
        return False
    words = [text.split() for text in texts if text]
    shouted = sum(len(w) > 1 and w[0].isupper() and not w[-1].isupper() for w in words)
    later = [word for line in words for word in line[1:]]
    in_capitals = sum(word[0].isupper() for word in later) > 0.7 * len(later)
    length = mean(map(len, words or [[]]))
    return shouted >= 0.8 * len(texts) or length >= (6 if in_capitals else 3.5)


def split_rows(
    lines: Sequence[Line], name: str | None, csv: bool, reading: Reading, found: Findings
) -> list[Row]:
    found.how["separator"] = name or "none: one answer a line"
    if name is None:
        return [row_of([line]) for line in lines]
    if name == "space":
        return _spaced_rows(lines, found)
    pattern = pattern_of(name)
    if _has_parted_title(lines, pattern):
        found.take_title(lines[0].number, lines[0].value)
        lines = lines[1:]
    parts = [line.split(pattern) for line in lines]
    rows = [row_of(fields) for fields in parts]
    if name == "tab":
        return _tabbed_rows(rows, found)
    width = _column_count(rows, lines, name, csv, reading)
    starts = [row.fields[0] for row in rows if len(row.filled) > 1]
    ends = [row.filled[-1] for row in rows if len(row.filled) > 1]
    from_right = width == 2 and len(ends) > 1 and all(wordiness(end) <= 3 for end in ends)
    from_right = from_right and (reads_as_clues(starts, ends) or reading.columns == "2,1")
    return [
        row if len(row.fields) <= width else _joined(line, pattern, width, from_right, csv)
        for line, row in zip(lines, rows, strict=True)
    ]


def _has_parted_title(lines: Sequence[Line], pattern: re.Pattern[str]) -> bool:
    """Whether the first line is a title though the separator is in it: "Year 5: Space"."""
    if len(lines) < 3 or len(fields := row_of(lines[0].split(pattern)).filled) < 2:
        return False
    if is_header(fields):
        return False
    below = row_of(lines[1].split(pattern)).filled
    apart = stands_apart([line.number for line in lines])
    return (is_header(below) and len(below) > len(fields)) or (apart and has_title_words(fields[0]))


def _column_count(
    rows: Sequence[Row], lines: Sequence[Line], name: str, csv: bool, reading: Reading
) -> int:
    """How many fields a line has. Beyond that, a separator is part of the clue."""
    header = header_index([row.filled for row in rows[: 2 * PREAMBLE]])
    if header is not None:
        return len(rows[header].fields)
    width, count = Counter(len(row.fields) for row in rows).most_common(1)[0]
    typed = sum(bool(re.search(r"[,;:] ", line.masked)) for line in lines) > len(lines) / 2
    regular = count >= max(2, 0.8 * len(rows)) and (csv or name == "bar" or not typed)
    named = max(map(int, re.findall(r"\b[0-9]{1,3}\b", reading.columns or "")), default=0)
    if regular and (named > 2 or name in ("comma", "semicolon", "bar")):
        return max(width, 2)
    numbered = len(rows) > 2 and all(
        row.fields[0].rstrip(".)") == str(number) for number, row in enumerate(rows, 1)
    )
    return max(named, 3 if numbered else 2)


def _joined(line: Line, pattern: re.Pattern[str], width: int, from_right: bool, csv: bool) -> Row:
    """Split a line into just so many fields, leaving the clue exactly as typed."""
    if csv:  # spreadsheets pad short rows with separators
        line = line.cut(0, len(line.masked.rstrip(",; ")))
    marks = list(pattern.finditer(line.masked))
    marks = marks[-1:] if from_right else marks[: width - 1]
    starts = [0, *(mark.end() for mark in marks)]
    ends = [*(mark.start() for mark in marks), len(line.text)]
    return row_of([line.cut(start, end) for start, end in zip(starts, ends, strict=True)])


def _tabbed_rows(rows: Sequence[Row], found: Findings) -> list[Row]:
    """Mend what tabs are prone to: several typed to line clues up, and Quizlet's broken clues."""
    if all(len(row.filled) <= 2 for row in rows) and all(row.fields[0] for row in rows):
        rows = [Row(row.line, tuple(row.filled)) if row.filled[1:] else row for row in rows]
    mended: list[Row] = []
    for row in rows:
        above = mended[-1] if mended else None
        if above and len(above.filled) == 2 and len(row.fields) == 1 and _continues(row.fields[0]):
            answer, clue = above.filled
            mended[-1] = Row(above.line, (answer, f"{clue} {row.fields[0]}"))
            message = (
                f"{quoted(row.fields[0])} has no tab, and is taken as the rest of the clue above. "
                "If it is an answer, put a tab after it."
            )
            found.tell(row.line, row.fields[0], "ambiguous", "warning", message)
        else:
            mended.append(row)
    return mended


def _continues(text: str) -> bool:
    return not is_wordlike(text) or text.startswith("(") or text.endswith((".", "?", "!"))


def _spaced_rows(lines: Sequence[Line], found: Findings) -> list[Row]:
    """The answer is the first word or, where answers are typed in capitals, the first few."""
    if stands_apart([line.number for line in lines]):
        found.take_title(lines[0].number, lines[0].value)
        lines = lines[1:]
    rows = []
    for line in lines:
        words = line.value.split(" ")
        count = 1
        while count < len(words) - 1 and len(words[count]) > 1 and line.value != line.value.upper():
            if not (words[0].isupper() and words[count].isupper()):
                break
            count += 1
        rows.append(Row(line.number, (" ".join(words[:count]), " ".join(words[count:]).strip())))
    return rows
