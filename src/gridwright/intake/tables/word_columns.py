"""A table that only sets its words in columns, so that every cell is an answer."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, pairwise
from statistics import fmean

from gridwright.intake.headings import ONE_OF_A_SERIES, any_of, role_of, stand_out
from gridwright.intake.model import Fields, Findings, Table
from gridwright.intake.roles.one_line import are_unlinked
from gridwright.intake.scoring import SAMPLE, is_wordlike, scripts_of, wordiness
from gridwright.intake.text.lines import BULLETS
from gridwright.letters.accents import unaccented
from gridwright.messages import Fix, fix, say
from gridwright.options import Reading
from gridwright.words import tongues

Columns = Sequence[Sequence[str]]  # without their empty cells

_ODDS = 2  # enough to beat two of its columns, as answers with clues under a header
_FEWEST_WORDS, _FEWEST_ROWS = 9, 3
_MOST_COLUMNS = 12  # that are looked at
_FEWEST_IN_ORDER = 6  # words. Fewer may be so by chance
_BARE = re.compile(r"[^\W\d][\w'’.-]*")
_ABOUT_SPELLING = re.compile(rf"(?i)\b{any_of('about_spelling')}")


def in_a_table(
    header: Fields | None, records: Sequence[Fields], found: Findings, reading: Reading
) -> Table | None:
    """None unless something shows that the cells of a row do not belong together."""
    found = found.copy()
    mend = fix(say("intake.fix-every-item"), "words_only", True)
    if records[2:] and len(records[0].filled) == 1 and len(records[1].filled) > 2:
        lone, *records = records
        found.pass_over(lone.line, lone.filled[0], say("intake.why-heading"), mend, role="heading")
    if header and (numbered := _of_numbered_words(header)):
        for each in records:
            if others := [x for n, x in enumerate(each.texts) if x and n not in numbered]:
                found.pass_over(each.line, ", ".join(others), say("intake.why-note"))
        listed = [Fields(each.line, tuple(map(each.at, numbered))) for each in records]
        return _as_words(listed, found, fix(say("intake.fix-choose-columns"), "columns"))
    if len(records) > 2 and [each.at(0) for each in records[:3]] == ["1", "2", "3"]:
        records = [Fields(each.line, each.texts[1:]) for each in records]
    names = header.filled if header else found.column_names
    if not names and _heads_them(records[0].filled, records[1:]):
        top, *records = records
        names = top.filled
        found.pass_over(top.line, ", ".join(names), say("intake.why-header"), mend)
    body = records[:SAMPLE]
    is_for_spelling = any(_ABOUT_SPELLING.search(row.answer) for row in found.aside)
    if not _are_lists(names, body, reading.spelling().own_language, is_for_spelling):
        return None
    return _as_words(records, found, fix(say("intake.fix-line-as-pair"), "columns", "1,2"))


def _of_numbered_words(header: Fields) -> list[int]:
    """The columns that are headed "Word 1", "Word 2" and so on, if none is of clues."""
    roles = list(map(role_of, header.texts))
    columns = [n for n, role in enumerate(roles) if role == "answer" and header.at(n)[-1].isdigit()]
    return [] if len(columns) < 4 or "clue" in roles else columns


def between_spaces(records: Sequence[Fields], found: Findings) -> Table | None:
    """As a table is when it is copied from a PDF. Phrases have spaces too, so more is asked."""
    body = records[:SAMPLE]
    words = _across(body)
    if len(set(words)) < 0.9 * len(words) or not all(map(_BARE.fullmatch, words)):
        return None
    is_wrapped = len(words) >= 3 * len(body) > 3 and _is_sorted(words, by_initial=False)
    is_a_table = _are_words(body) and (_are_in_order(body) or _is_too_even_for_phrases(body))
    are_runs = len(body) > 1 and len(words) >= 5 * len(body) and are_unlinked(words)
    if not (is_wrapped or is_a_table or are_runs):
        return None
    whole_lines = fix(say("intake.fix-whole-lines"), "separator", "tab")
    return _as_words(records, found.copy(), whole_lines)


def _is_too_even_for_phrases(body: Sequence[Fields]) -> bool:
    width, words = len(_columns_of(body)), _across(body)
    if len(body) < (3 if width > 3 else 6):  # few phrases all have four words
        return False
    are_full = all(len(record.filled) == width for record in body[:-1])
    are_in_one_case = all(map(str.islower, words)) or all(map(str.isupper, words))
    return are_full and are_in_one_case and _are_unrelated(body, least=3)


def tell_of_two_columns(
    records: Sequence[Fields], has_commas: bool, found: Findings, reading: Reading
) -> None:
    """Opposites look just like a list in two columns, so only the user can say which it is."""
    body = records[:SAMPLE]
    if len(_columns_of(body)) != 2 or len(body[0].filled) != 2:
        return
    items = (item for text in _across(body) for item in text.split(", "))
    has_a_few_to_a_line = has_commas and len(body) > 2 and all(map(_BARE.fullmatch, items))
    if not (has_a_few_to_a_line or _are_words(body)) or not _are_unrelated(body, least=2):
        return
    if has_a_few_to_a_line:
        body = [Fields(each.line, (each.at(0), each.at(1).split(", ")[0])) for each in body]
    if _are_of_one_language(body, reading.spelling().own_language):
        answer, clue = records[0].filled
        said = say("intake.taken-as-pair", answer=answer, clue=clue)
        found.tell("ambiguous", "note", said, fix(say("intake.fix-every-item"), "words_only", True))


def _as_words(records: Sequence[Fields], found: Findings, otherwise: Fix) -> Table:
    found.how.pop("separator", None)  # which would speak of clues
    found.how["columns"] = say("intake.how-all-words")
    found.tell("ambiguous", "note", say("intake.several-items"), otherwise)
    each = [Fields(record.line, (text,)) for record in records for text in record.filled]
    return Table(each, found, _ODDS, settled=True)


def _are_lists(
    names: Sequence[str], body: Sequence[Fields], own_language: str, is_for_spelling: bool
) -> bool:
    cells = _across(body)
    if len(cells) > len(body) > 2 and all(text[0] in BULLETS for text in cells):
        return True
    if _have_a_letter_each(body):
        return True
    if not _are_words(body):
        return False
    if _are_a_series(names):
        return True
    roles = [role_of(name) for name in names or body[0].filled[:1]]
    if "answer" in roles or sum(map(bool, roles)) > max(1, len(roles) / 3):
        return False
    if _are_in_order(body):
        return True
    if not names and (_is_wrapped(body) or _are_too_few_for_a_puzzle(body)):
        first, *others = _columns_of(body)
        return not any(tongues.differ(first, other) for other in others)
    if len(body) < _FEWEST_ROWS or not _are_unrelated(body, least=2 if is_for_spelling else 3):
        return False
    if names:
        languages = {tongues.guess(column, own_language) for column in _columns_of(body)}
        return _heads_them(names, body) and len(languages - {None}) <= 1
    return _are_of_one_language(body, own_language)


def _have_a_letter_each(body: Sequence[Fields]) -> bool:
    """Each row has as many words as were thought of for its letter of the alphabet."""
    if len(body) < 10 or len({len(record.filled) for record in body}) < 3:
        return False
    if any(len({_plain(text)[:1] for text in record.filled}) != 1 for record in body):
        return False
    are_in_order = _is_sorted([record.filled[0] for record in body], by_initial=True)
    return are_in_order and _rows_that_start_alike(body, 3) <= 1 / 3


def _is_wrapped(body: Sequence[Fields]) -> bool:
    """Its rows are full, but for the last, where the words ran out."""
    *widths, last = (len(record.filled) for record in body)
    are_full = len(widths) >= 2 and len(set(widths)) == 1 and last < widths[0]
    return are_full and widths[0] >= 4 and _rows_that_start_alike(body, 3) <= 0.15


def _are_too_few_for_a_puzzle(body: Sequence[Fields]) -> bool:
    """Were each row one answer."""
    are_wide = len(body) <= _FEWEST_ROWS < len(body[0].filled)
    return are_wide and _rows_that_start_alike(body, 3) == 0


def _are_of_one_language(body: Sequence[Fields], own_language: str) -> bool:
    """And no column has many more phrases than another, as one of meanings would."""
    phrases = [fmean(" " in text for text in column) for column in _columns_of(body)]
    if max(phrases) - min(phrases) > 0.5:
        return False
    guesses = [tongues.guess(column, own_language) for column in _columns_of(body)]
    sure = list(filter(None, guesses))  # a short column of names may tell nothing
    is_the_first_known = bool(guesses[0]) or len(guesses) >= 5  # else it may be the one to learn
    return len(set(sure)) == 1 and len(sure) > len(guesses) / 2 and is_the_first_known


def _columns_of(body: Sequence[Fields]) -> Columns:
    width = max((len(record.texts) for record in body), default=0)
    columns = ([text for record in body if (text := record.at(c))] for c in range(width)[:50])
    return list(filter(None, columns))[:_MOST_COLUMNS]


def _across(body: Sequence[Fields]) -> list[str]:
    return [text for record in body for text in record.filled]


def _are_words(body: Sequence[Fields]) -> bool:
    """No column is of clues, numbers or categories."""
    columns = _columns_of(body)
    fewest = _FEWEST_WORDS - 1 if len(columns) > 3 else _FEWEST_WORDS  # two rows of four
    if len(_across(body)) < fewest or len(columns) < 2:
        return False
    if len(columns[1]) < min(len(body) / 3, 2 * _FEWEST_WORDS):
        return False
    widths = [len(record.filled) for record in body]
    if sum(above < below for above, below in pairwise(widths)) > len(body) / 5:
        return False  # a short column ends, and does not go on further down
    cells = [text for texts in columns for text in texts]
    if not all(text[0].isalnum() and any(map(str.isalpha, text)) for text in cells):
        return False
    odd = [text for text in cells if not (is_wordlike(text) and text[0].isalpha())]
    are_few = len(odd) <= len(cells) / 12 and all(wordiness(text) <= 6 for text in odd)
    if not are_few and not _are_even(columns):
        return False
    for texts in columns:
        if fmean(map(len, texts)) < 2.5 or max(Counter(texts).values()) > 1 + len(texts) / 10:
            return False
    return len(scripts_of("".join(body[0].texts))) == 1


def _are_even(columns: Columns) -> bool:
    """Many columns of short phrases, as on a bingo card, with none that has the longer ones."""
    sizes = [fmean(map(wordiness, texts)) for texts in columns]
    have_capitals = [fmean(text[0].isupper() for text in texts) > 0.5 for texts in columns]
    are_alike = max(sizes) <= min(3.2, 1.7 * min(sizes)) and len(set(have_capitals)) == 1
    return len(columns) >= 4 and are_alike


def _rows_that_start_alike(body: Sequence[Fields], letters: int) -> float:
    """Their share, for the two columns that have most. Translations and a verb's forms do so."""
    width = min(_MOST_COLUMNS, max(len(record.texts) for record in body))
    starts = [[_plain(record.at(c))[:letters] for record in body] for c in range(width)]
    return max(fmean(map(_start_alike, one, other)) for one, other in combinations(starts, 2))


def _start_alike(one: str, other: str) -> bool:
    return bool(one and other) and (one.startswith(other) or other.startswith(one))


def _are_unrelated(body: Sequence[Fields], least: int) -> bool:
    """In at least so many columns."""
    if sum(len(column) >= len(body) / 4 for column in _columns_of(body)) < least:
        return False
    return _rows_that_start_alike(body, 3) <= 0.15 and _rows_that_start_alike(body, 1) <= 0.5


def _are_in_order(body: Sequence[Fields]) -> bool:
    """Of the alphabet: down the columns, along the rows, or in each of many columns by itself."""
    columns = _columns_of(body)
    if _rows_that_start_alike(body, 3) > 1 / 3:
        return False
    down = [text for column in columns for text in column]
    if _is_sorted(down, by_initial=False) or _is_sorted(_across(body), by_initial=False):
        return True
    return len(columns) >= 3 and all(_is_sorted(column, by_initial=True) for column in columns)


def _is_sorted(texts: Sequence[str], by_initial: bool) -> bool:
    keys = [_plain(text)[: 1 if by_initial else None] for text in texts]
    if len(set(keys)) < _FEWEST_IN_ORDER:
        return False
    slips = sum(earlier > later for earlier, later in pairwise(keys))
    return slips <= len(keys) // 15 and keys[len(keys) // 4] < keys[-len(keys) // 4]


def _plain(text: str) -> str:
    return unaccented(text).casefold()


def _are_a_series(names: Sequence[str]) -> bool:
    """As "Week 1" and "Week 2" are, or the letters above a bingo card."""
    if "".join(names).upper() == "BINGO" and len(names) == 5:
        return True
    if names[2:] and list(names) == [str(n) for n in range(1, len(names) + 1)]:
        return True
    return len(names) > 1 and all(map(ONE_OF_A_SERIES.fullmatch, names))


def _heads_them(top: Sequence[str], body: Sequence[Fields]) -> bool:
    words = _across(body[:SAMPLE])
    return bool(words) and (_are_a_series(top) or stand_out(top, words))
