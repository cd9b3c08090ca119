"""From rows of fields to items: finding the title, the header and the two columns that matter."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import mean

from gridwright import limits
from gridwright.errors import OptionError
from gridwright.options import Reading
from gridwright.wordlist.headings import PREAMBLE, header_index, role_of
from gridwright.wordlist.lines import FORMULA_STARTS
from gridwright.wordlist.model import Findings, Item, Row, quoted

_TITLE_WORDS = re.compile(
    r"^#+ |:$|\b(words|vocabulary|vocab|spellings?|crossword|word ?search|puzzle|list|quiz)\b"
    r"|\b(week|unit|year|grade|chapter|lesson|term) \d",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\d{1,9}[.)]?")


def wordiness(text: str) -> float:
    """Roughly how many words a text has, also in scripts that put no spaces between them."""
    if text.isascii():
        return len(text.split())
    return max(len(text.split()), sum(character >= "\u0e00" for character in text[:200]) / 3)


def is_wordlike(text: str) -> bool:
    return wordiness(text) <= 2


def reads_as_clues(these: Sequence[str], those: Sequence[str]) -> bool:
    """Whether the first texts are so much longer than the second that they must be the clues."""
    if not any(these) or not any(those):
        return False
    longer, shorter = (mean(wordiness(t) for t in texts if t) for texts in (these, those))
    return longer >= 2.5 and longer >= 1.8 * shorter


def has_title_words(text: str) -> bool:
    return len(text.split()) > 1 and bool(_TITLE_WORDS.search(text[:300]))


def stands_apart(lines: Sequence[int]) -> bool:
    """Whether a gap follows the first line, in a list that otherwise has hardly any."""
    gaps = [later - earlier > 1 for earlier, later in pairwise(lines)]
    return len(gaps) > 1 and gaps[0] and sum(gaps[1:]) <= len(gaps) // 8


def read_table(rows: Sequence[Row], reading: Reading, found: Findings, headed: bool) -> list[Item]:
    """`headed` says that the first row of several fields is known to be a header."""
    rows = [row for row in rows if row.filled]
    rows = _take_size(rows, found)
    header, rows = _take_header(rows, found, headed)
    if header is None:
        rows = _take_title(rows, found)
    if not rows:
        return []
    width = max(len(row.fields) for row in [*rows, header or rows[0]])
    headings = [_field(header, column) if header else "" for column in range(width)]
    used = sorted({column for row in rows for column, text in enumerate(row.fields) if text})
    if len(used) > 1:
        used = [c for c in used if not _counts_rows(headings[c], _column(rows, c))] or used[-1:]
    if reading.columns:
        used = _named_columns(reading.columns, headings)
    if reading.words_only:
        found.how["columns"] = "every item is a word"
        return [Item(r.line, _field(r, c), "") for r in rows for c in used if _field(r, c)]
    answer, *clue = used if reading.columns else _choose_columns(rows, used, headings, found)
    spare = [c for c in used if c != answer and c not in clue]
    found.how["columns"] = _describe(answer, clue, spare)
    if spare and header is None and not reading.columns:
        _warn_of_spare_columns(spare, found)
    items = []
    for row in rows:
        texts = _field(row, answer), _field(row, clue[0]) if clue else ""
        item = Item(row.line, *map(_unguarded, texts))
        if header and row.fields == header.fields:
            found.pass_over(row.line, ", ".join(row.filled), "It repeats the header")
        elif item.answer or item.clue:
            items.append(item)
        else:
            found.pass_over(row.line, ", ".join(row.filled), "Its answer column is empty")
    return items


def _unguarded(text: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    return (
        text[1:] if text.startswith("'") and text.lstrip("'").startswith(FORMULA_STARTS) else text
    )


def _field(row: Row, column: int) -> str:
    return row.fields[column] if column < len(row.fields) else ""


def _column(rows: Sequence[Row], column: int) -> list[str]:
    return [text for row in rows if (text := _field(row, column))]


def _take_size(rows: list[Row], found: Findings) -> list[Row]:
    """A lone number above a list of words is a word search's size."""
    if len(rows) < 2 or len(rows[0].filled) > 1 or not re.fullmatch(r"\d{1,3}", rows[0].fields[0]):
        return rows
    size = int(rows[0].fields[0])
    if not 2 <= size <= limits.WORDSEARCH_SIDE or rows[1].filled[0].isdigit():
        return rows
    found.size = size
    found.how["grid size"] = f"{size}, from line {rows[0].line}"
    return rows[1:]


def _take_header(rows: list[Row], found: Findings, headed: bool) -> tuple[Row | None, list[Row]]:
    wide = [index for index, row in enumerate(rows) if len(row.filled) > 1]
    if headed and wide:
        index: int | None = wide[0]
    else:
        index = header_index([row.filled for row in rows]) if wide else _lone_heading(rows)
    if index is None:
        found.how["header"] = "none"
        return None, rows
    for above in rows[:index]:
        found.take_title(above.line, " ".join(above.filled))
    row = rows[index]
    text = ", ".join(row.filled)
    found.how["header"] = f"line {row.line}: {text}"
    if not headed and not {"answer", "clue"} <= set(map(role_of, row.filled)):
        message = f"{quoted(text)} is taken as the header. If it is an answer, move it to the end."
        found.tell(row.line, text, "ambiguous", "note", message)
    return row, rows[index + 1 :]


def _lone_heading(rows: Sequence[Row]) -> int | None:
    """The "Word" above one column. Further down a plain list, it is one of the words."""
    for index, row in enumerate(rows[: min(PREAMBLE, len(rows) - 1)]):
        if role_of(row.filled[0]) == "answer" and (
            index == 0 or row.line - rows[index - 1].line > 1 or has_title_words(rows[0].filled[0])
        ):
            return index
    return None


def _take_title(rows: list[Row], found: Findings) -> list[Row]:
    if len(rows) < 3 or len(rows[0].filled) > 1 or found.title:
        return rows
    first, rest = rows[0], rows[1:]
    text = first.filled[0]
    clued = sum(len(row.filled) > 1 for row in rest) >= 0.8 * len(rest)
    longest = max(min(map(wordiness, row.filled)) for row in rest)
    apart = stands_apart([row.line for row in rows])
    too_long = wordiness(text) > max(2, longest if clued else 2 * longest)
    if not (apart or too_long or has_title_words(text) or text.endswith(":")):
        return rows
    found.take_title(first.line, text)
    if not (apart and (clued or too_long)) and not has_title_words(text):
        message = f"{quoted(text)} is taken as the title. If it is an answer, move it to the end."
        found.tell(first.line, text, "ambiguous", "note", message)
    return rest


def _counts_rows(heading: str, texts: Sequence[str]) -> bool:
    """Whether a column only numbers the rows. Years and sums are answers, and do not."""
    if not all(_NUMBER.fullmatch(text) for text in texts):
        return False
    if role := role_of(heading):
        return role == "number"
    numbers = [int(text.rstrip(".)")) for text in texts]
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    return numbers[0] <= 1 or (bool(steps) and steps.count(1) >= 0.7 * len(steps))


def _named_columns(names: str, headings: Sequence[str]) -> list[int]:
    folded = [heading.casefold() for heading in headings]
    columns = []
    for name in (part.strip().casefold() for part in names.split(",")):
        if name and name in folded:
            columns.append(folded.index(name))
        elif re.fullmatch(r"[0-9]+", name):
            columns.append(int(name) - 1)
        else:
            columns.append(ord(name) - ord("a") if re.fullmatch("[a-z]", name) else -1)
    if len(columns) > 2 or not all(0 <= column < len(headings) for column in columns):
        known = f" ({', '.join(filter(None, headings))})" if any(headings) else ""
        raise OptionError(
            f'--columns cannot be "{names}": the list has {len(headings)} column(s){known}. '
            "Give the answer's column and then the clue's, such as 2,1."
        )
    return columns


def _choose_columns(
    rows: Sequence[Row], used: Sequence[int], headings: Sequence[str], found: Findings
) -> list[int]:
    """The answer's column and, if there is one, the clue's."""
    texts = {column: _column(rows, column) for column in used}
    roles = {column: role_of(headings[column]) for column in used}
    answer = next((c for c in used if roles[c] == "answer"), None)
    clue = next((c for c in used if roles[c] == "clue"), None)
    # A column that says the same on most rows is a category or a date.
    varied = [c for c in used if len(set(texts[c])) > len(texts[c]) / 2] or list(used)
    if answer is None:
        candidates = [c for c in varied if c != clue] or varied
        fullest = max(len(texts[c]) for c in candidates)
        first, *others = [c for c in candidates if len(texts[c]) > fullest / 2]
        swapped = (c for c in others if clue is None and reads_as_clues(texts[first], texts[c]))
        answer = next(swapped, first)
    if clue is None or clue == answer:
        others = [c for c in used if c != answer and not (roles[c] and roles[answer] == "answer")]
        clue = max(others, key=lambda c: sum(map(wordiness, set(texts[c]))), default=None)
    if clue is None:
        return [answer]
    phrases = len(rows) > 1 and reads_as_clues(texts[answer], ["word"])
    if phrases and not any(headings) and not reads_as_clues(texts[clue], texts[answer]):
        message = (
            f"Both columns hold phrases, and column {answer + 1} is taken as the answers. "
            f"If it holds the clues, use --columns {clue + 1},{answer + 1}."
        )
        found.tell(None, "", "ambiguous", "note", message)
    return [answer, clue]


def _describe(answer: int, clue: Sequence[int], spare: Sequence[int]) -> str:
    parts = [f"answers in {answer + 1}", f"clues in {clue[0] + 1}" if clue else "no clues"]
    if spare:
        parts.append(f"not used: {_numbers(spare)}")
    return ", ".join(parts)


def _numbers(columns: Sequence[int]) -> str:
    return ", ".join(str(column + 1) for column in columns[:10]) + ("..." if columns[10:] else "")


def _warn_of_spare_columns(spare: Sequence[int], found: Findings) -> None:
    message = (
        f"The list has no header, and what is in column {_numbers(spare)} is not used. "
        "Choose the columns with --columns, or use --words-only if every item is a word."
    )
    found.tell(None, "", "ambiguous", "warning", message)
