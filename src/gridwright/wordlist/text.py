"""From text to rows, by the shape of the list: a table, pairs of lines, a run of words."""

import re
from collections.abc import Sequence
from statistics import median

from gridwright.options import Reading
from gridwright.wordlist.headings import PREAMBLE, is_header
from gridwright.wordlist.lines import (
    Directives,
    Line,
    take_directives,
    to_lines,
    without_html,
    without_markers,
)
from gridwright.wordlist.model import Findings, Item, Row
from gridwright.wordlist.separators import (
    SEPARATORS,
    SPACE,
    likeliest_separator,
    named,
    pattern_of,
    row_of,
    split_rows,
)
from gridwright.wordlist.table import (
    has_title_words,
    is_wordlike,
    read_table,
    reads_as_clues,
    wordiness,
)

_BETWEEN_WORDS = re.compile(r"[\t|;；,，、،]| {2,}")
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[-:| ]+")
_LABEL = re.compile(r"(?i)\s*(q|a|question|answer|word|clue) ?:")
_NAME_LINE = re.compile(r"(?i)\s*(name|date) ?:? ?_{5,}")
_BOLD = re.compile(r"^\*\*([^*]+)\*\*$")
_BOLD_WITH_COLON = re.compile(r"^([-\d.)* ]{0,8}\*\*[^*:\n]{1,100}):\*\*", re.MULTILINE)
_SAMPLE = 400  # lines enough to judge a list by


def read_text(text: str, reading: Reading, found: Findings, csv: bool = False) -> list[Item]:
    text = _BOLD_WITH_COLON.sub(r"\1**:", text)
    directives, lines = take_directives(to_lines(text, csv))
    given = reading.separator or directives.separator or ("tab" if directives.anki else None)
    name = given and named(given)
    if any(_MARKDOWN_RULE.fullmatch(line.text[:500]) for line in lines[: PREAMBLE + 1]):
        found.how["separator"] = "Markdown table"
        return read_table(_markdown_rows(lines, found), reading, found, headed=True)
    if lines[1:] and re.match(r"#+ [^\t|,;]*$", lines[0].text):
        found.take_title(lines[0].number, lines[0].text)
        lines = lines[1:]
    lines = without_markers(_without_headings(lines, found))
    if _are_labelled(lines):
        if lines[0].value[0] in "QqCc":
            reading = reading.model_copy(update={"columns": reading.columns or "2,1"})
        lines, name = [line.cut(line.text.index(":") + 1) for line in lines], name or "newline"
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
        name = name or likeliest_separator(lines[:_SAMPLE], found)
        rows = split_rows(lines, name, csv or directives.anki, reading, found)
    return read_table([_cleaned(row, directives) for row in rows], reading, found, headed=False)


def _without_headings(lines: Sequence[Line], found: Findings) -> list[Line]:
    """Less what was copied from an old worksheet: its name line, and Across and Down."""
    ways = [line for line in lines if line.value.rstrip(":").lower() in ("across", "down")]
    has_clues = len(ways) == 2 and sum(" " in line.value for line in lines) == len(lines) - 2 > 2
    kept = []
    for line in lines:
        if _NAME_LINE.match(line.text) or (has_clues and line in ways):
            found.pass_over(line.number, line.value, "It looks like a heading")
        else:
            kept.append(line)
    return kept


def _are_labelled(lines: Sequence[Line]) -> bool:
    """Whether lines take turns to start with labels such as "Q:" and "A:"."""
    labels = [(label := _LABEL.match(line.text)) and label[1].lower() for line in lines]
    return len(set(labels)) == 2 and all(labels) and labels == labels[:2] * max(2, len(labels) // 2)


def _cleaned(row: Row, directives: Directives) -> Row:
    kept = (text for i, text in enumerate(row.fields) if i not in directives.spare_columns)
    fields = (_BOLD.sub(r"\1", text) for text in kept)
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
    between = pattern_of(name) if name else _BETWEEN_WORDS
    if not name and len(lines) == 1 and not between.search(lines[0].masked):
        between = SPACE
    return [row_of(line.split(between)) for line in lines]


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
    return [row_of(lines[start : start + 2]) for start in range(0, len(lines), 2)]


def _run_of_words(lines: Sequence[Line], found: Findings) -> list[Item]:
    """The words of a list such as "cat, dog, fish", or none if it is not one."""
    titled = len(lines) > 1 and _is_heading(lines) and not _BETWEEN_WORDS.search(lines[0].masked)
    body = lines[titled:]
    if len(body) > 1 and not all(re.search(r"[,;] |[，、،]", line.masked) for line in body[:-1]):
        return []
    rows = [row_of(line.split(_BETWEEN_WORDS)) for line in body]
    if len(rows) == 1 and len(rows[0].filled) == 1:
        words = body[0].value.split()
        if len(words) < 4 or not all(word.replace("-", "").isalnum() for word in words):
            return []
        rows = [row_of(body[0].split(SPACE))]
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
