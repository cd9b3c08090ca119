"""From text to rows: deciding, once for the whole list, what parts an answer from its clue."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import mean, median

from gridwright.options import Reading
from gridwright.wordlist.headings import PREAMBLE, header_index, is_header
from gridwright.wordlist.lines import (
    Directives,
    Line,
    take_directives,
    to_lines,
    without_html,
    without_markers,
)
from gridwright.wordlist.model import Findings, Item, Row, quoted
from gridwright.wordlist.table import (
    has_title_words,
    is_wordlike,
    read_table,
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
_SPACE = re.compile(r"(?<=\S) +")
_BETWEEN_WORDS = re.compile(r"[\t|;；,，、،]| {2,}")
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[-:| ]+")
_SAMPLE = 400  # lines enough to judge a list by


def read_text(text: str, reading: Reading, found: Findings, csv: bool = False) -> list[Item]:
    directives, lines = take_directives(to_lines(text, csv))
    named = reading.separator or directives.separator or ("tab" if directives.anki else None)
    name = named and _NAMES.get(named, _NAMES.get(named.lower(), named))
    if any(_MARKDOWN_RULE.fullmatch(line.text[:500]) for line in lines[: PREAMBLE + 1]):
        found.how["separator"] = "Markdown table"
        return read_table(_markdown_rows(lines, found), reading, found, headed=True)
    if lines[1:] and re.match(r"#+ [^\t|,;]*$", lines[0].text):
        found.take_title(lines[0].number, lines[0].text)
        lines = lines[1:]
    lines = without_markers(lines)
    if not lines:
        return []
    if reading.words_only and not reading.columns:
        rows = _word_rows(lines, name, found)
    elif name == "newline" or (not name and not csv and _alternates(lines)):
        rows = _paired_rows(lines, found)
    elif not name and not reading.columns and (words := _run_of_words(lines, found)):
        return words
    else:
        lines = _cards(lines)
        name = name or _likeliest_separator(lines[:_SAMPLE], found)
        rows = _split_rows(lines, name, csv or directives.anki, reading, found)
    return read_table([_cleaned(row, directives) for row in rows], reading, found, headed=False)


def _pattern(name: str) -> re.Pattern[str]:
    return _SPACE if name == "space" else SEPARATORS.get(name) or re.compile(re.escape(name))


def _row(parts: Sequence[Line]) -> Row:
    return Row(parts[0].number, tuple(part.value for part in parts))


def _cleaned(row: Row, directives: Directives) -> Row:
    fields = (text for i, text in enumerate(row.fields) if i not in directives.spare_columns)
    return Row(row.line, tuple(map(without_html, fields) if directives.html else fields))


def _markdown_rows(lines: Sequence[Line], found: Findings) -> list[Row]:
    rows: list[Row] = []
    for line in lines:
        if _MARKDOWN_RULE.fullmatch(line.text[:500]):
            continue
        if "|" not in line.text and rows and len(rows[-1].fields) > 1:
            found.pass_over(line.number, line.text, "It is outside the table")
            continue
        fields = re.split(r"(?<!\\)\|", line.text.strip().removeprefix("|"))
        plain = (re.sub(r"^(\*\*?|`)(.+)\1$", r"\2", text.strip()) for text in fields)
        rows.append(Row(line.number, tuple(text.replace("\\|", "|") for text in plain)))
    return rows


def _word_rows(lines: Sequence[Line], name: str | None, found: Findings) -> list[Row]:
    found.how["separator"] = name or "any"
    between = _pattern(name) if name else _BETWEEN_WORDS
    if not name and len(lines) == 1 and not between.search(lines[0].masked):
        between = _SPACE
    return [_row(line.split(between)) for line in lines]


def _alternates(lines: Sequence[Line]) -> bool:
    """Whether short lines and long ones take turns, perhaps under a title."""
    if len(lines) % 2 and _is_heading(lines):
        lines = lines[1:]
    texts = [line.value for line in lines[:_SAMPLE]]
    answers, clues = texts[::2], texts[1::2]
    if len(clues) < 2:
        return False
    if reads_as_clues(answers, clues):
        answers, clues = clues, answers
    if sum(bool(re.search(r"[\t,;:=|]| [-–—] ", text)) for text in answers) > len(answers) / 4:
        return False
    longer = sum(wordiness(c) > wordiness(a) for a, c in zip(answers, clues, strict=False))
    by_length = reads_as_clues(clues, answers) and longer >= 0.6 * len(clues)
    numbers = [line.number for line in lines]
    in_pairs = len(lines) >= 6 and all(
        (numbers[i + 1] - numbers[i] > 1) == (i % 2 == 1) for i in range(len(numbers) - 1)
    )
    return (by_length and "\t" not in "".join(clues)) or in_pairs


def _is_heading(lines: Sequence[Line]) -> bool:
    return lines[1:] != [] and (
        lines[1].number - lines[0].number > 1 or has_title_words(lines[0].value)
    )


def _paired_rows(lines: Sequence[Line], found: Findings) -> list[Row]:
    found.how["separator"] = "answers and clues on alternate lines"
    if len(lines) % 2 and _is_heading(lines):
        found.take_title(lines[0].number, lines[0].value)
        lines = lines[1:]
    return [_row(lines[start : start + 2]) for start in range(0, len(lines), 2)]


def _run_of_words(lines: Sequence[Line], found: Findings) -> list[Item]:
    """The words of a list such as "cat, dog, fish", or none if it is not one."""
    titled = len(lines) > 1 and _is_heading(lines) and not _BETWEEN_WORDS.search(lines[0].masked)
    body = lines[titled:]
    if len(body) > 1 and not all(re.search(r"[,;] |[，、،]", line.masked) for line in body[:-1]):
        return []
    rows = [_row(line.split(_BETWEEN_WORDS)) for line in body]
    if len(rows) == 1 and len(rows[0].filled) == 1:
        words = body[0].value.split()
        if len(words) < 4 or not all(word.replace("-", "").isalnum() for word in words):
            return []
        rows = [_row(body[0].split(_SPACE))]
    words = [text for row in rows for text in row.filled]
    if (
        median(len(row.filled) for row in rows[:-1] or rows) < 3
        or max(map(wordiness, words)) > (3 if len(words) < 8 else 4)
        or sum(map(is_wordlike, words)) < 0.8 * len(words)
        or is_header(rows[0].filled)
        or any(re.search(r"[:=]| [-–—] ", word) for word in words[1:])
        or (len(rows) > 1 and all(row.filled[0].isdigit() for row in rows))
    ):
        return []
    if titled:
        found.take_title(lines[0].number, lines[0].value)
    found.how |= {"separator": "several words to a line", "columns": "every item is a word"}
    if len(rows) > 1:
        message = (
            "Each line holds several short items, and every one is taken as a word. Use "
            "--words-only to confirm it, or --separator comma if a line is an answer and a clue."
        )
        found.tell(None, "", "ambiguous", "warning", message)
    return [Item(row.line, word, "") for row in rows for word in row.filled]


def _cards(lines: list[Line]) -> list[Line]:
    """Quizlet can put every card on one line, with semicolons between them."""
    if len(lines) == 1:
        cards = [card for card in lines[0].split(SEPARATORS["semicolon"]) if card.value]
        for name in "tab", "comma", "dash":
            if len(cards) > 2 and all(SEPARATORS[name].search(card.masked) for card in cards):
                return cards
    return lines


def _likeliest_separator(lines: Sequence[Line], found: Findings) -> str | None:
    for name, pattern in SEPARATORS.items():
        top = [_row(line.cut(0, 500).split(pattern)).filled for line in lines[: 2 * PREAMBLE]]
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


def _split_rows(
    lines: Sequence[Line], name: str | None, csv: bool, reading: Reading, found: Findings
) -> list[Row]:
    found.how["separator"] = name or "none: one answer a line"
    if name is None:
        return [_row([line]) for line in lines]
    if name == "space":
        return _spaced_rows(lines, found)
    pattern = _pattern(name)
    if _has_parted_title(lines, pattern):
        found.take_title(lines[0].number, lines[0].value)
        lines = lines[1:]
    parts = [line.split(pattern) for line in lines]
    rows = [_row(fields) for fields in parts]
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
    if len(lines) < 3 or len(fields := _row(lines[0].split(pattern)).filled) < 2:
        return False
    if is_header(fields):
        return False
    below = _row(lines[1].split(pattern)).filled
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
    return _row([line.cut(start, end) for start, end in zip(starts, ends, strict=True)])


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
