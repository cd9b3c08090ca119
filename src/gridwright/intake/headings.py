"""The words that people put at the head of a column."""

import re
import tomllib
from collections.abc import Sequence
from importlib.resources import files
from itertools import pairwise
from statistics import fmean
from typing import Literal, TypeAlias

from gridwright.intake.scoring import wordiness

Role: TypeAlias = Literal["answer", "clue", "number", "language", "aside"]

PREAMBLE = 8  # how many rows down a header may stand

OF_AN_EMAIL = re.compile(r"(?:From|Sent|To|Cc|Subject|De|Para|Asunto|À|Objet|Von|An|Betreff) ?: ")
OBJECTIVE = re.compile(r"(?:L\.?[OI]\.?|WALT|Learning (?i:objective|intention)) ?[:–-] +\w+ \w+ ")

PAGE = r"(?i:pp?|pg|page|pág|página|s|seite|blz)\.? ?\d[\d, –-]*"
AND = "(?:and|&|et|y|und|e)"  # before the last word of a run
ANSWER = "answer|réponse|respuesta|resposta|antwort|lösung"  # as a quiz labels one
BLANK = re.compile(r"_{3,}|\.{5,}|…{2,}")  # for a pupil to fill

_SHORT_FOR_ANSWER = ("a", "ans", "r", "resp", "rpta", "rép", "antw", "odp")
_SHORT_LABELS = {"q": "question"} | dict.fromkeys(_SHORT_FOR_ANSWER, "answer")
_LONGEST_TITLE = 12  # words
_NEVER_A_TITLE = re.compile(
    rf"(?i){BLANK.pattern}|^(across|down):?$|^[\d\W]{{6,}}$"  # or a direction, or a date
    r"|^abcdefgh"
    r"|^\S+[!,] .*[.:!]$|^(\S+ ){5,}\S+[.:]$"  # "Sure! Here is a list:"
    r"|^\w+ ?:\s+(?!re:|fwd?:)\w+ ?:\s"  # "Name: Date: Class:"
    r"|^\S+ (\S+ )?(primary|junior|infant|elementary|middle|high) (school|academy)$"
)
_VOCABULARY = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text("utf-8"))


def known_words(group: str) -> set[str]:
    return {word.strip() for word in _VOCABULARY[group].split(",")}


def any_of(group: str) -> str:
    """Its words as one pattern."""
    return f"(?:{'|'.join(sorted(known_words(group)))})"


_CODES, _BESIDE, _EVERYDAY = map(known_words, ("codes", "beside", "everyday"))
_STRONGEST_FIRST: tuple[Role, ...] = ("aside", "number", "clue", "answer", "language")
_ROLES = {word: role for role in _STRONGEST_FIRST for word in known_words(role)}
_ABOUT_A_LIST = re.compile(rf"(?i)\b{any_of('about_a_list')}")
_ABOVE_NOTES = re.compile(rf"(?i)(?<![^\W_]){any_of('above_notes')}")
_CORRECT = re.compile(rf"(?i)(?<![^\W_]){any_of('correct')}(?![^\W_])")
SHORT_CLASS = rf"{any_of('short_classes')}(?:\.? ?{any_of('short_classes')})?"  # as "m.pl" is
WORD_CLASS = f"(?:{SHORT_CLASS}|{any_of('classes')})"
ONE_OF_A_SERIES = re.compile(rf"(?i){any_of('in_a_series')} ?(?:\d+|[a-z])\b.*")


def is_about_a_list(text: str) -> bool:
    """Whether it has a word such as "spellings" or "week"."""
    return bool(_ABOUT_A_LIST.search(text))


def is_above_notes(text: str) -> bool:
    """Whether it has a word such as "tip" or "references"."""
    return bool(_ABOVE_NOTES.search(text))


def says_correct(text: str) -> bool:
    """In any language, as "Respuesta correcta" does."""
    return bool(_CORRECT.search(text))


def is_a_label(text: str) -> bool:
    return is_about_a_list(text) or is_above_notes(text)


def stand_out(names: Sequence[str], words: Sequence[str]) -> bool:
    """Whether these could head the words: by their capitals, as phrases, or as plurals."""

    def is_capitalised(text: str) -> bool:
        return text[:1].isupper() and not text.isupper()

    def has_a_capital(text: str) -> bool:
        return text[:1].isupper()

    def is_a_phrase(text: str) -> bool:
        return wordiness(text) > 2

    def is_plural(text: str) -> bool:
        return text.lower().endswith("s")

    if len(names) < 2 or not words:
        return False
    signs = is_capitalised, has_a_capital, is_a_phrase, is_plural, is_about_a_list
    return any(fmean(map(sign, names)) > 0.7 and fmean(map(sign, words)) < 0.3 for sign in signs)


def role_of(heading: str) -> Role | None:
    """What a column with this heading holds, or None if the text is no heading that we know."""
    is_a_clue = heading.startswith(("A ", "a ", "the "))  # as "A unit" and "the front" are
    if len(heading) > 60 or is_a_clue:
        return None
    said = re.fullmatch(r"\w+ \((\w+)\)", heading)
    if said and role_of(heading.split()[0]) == "language" and role_of(said[1]) == "answer":
        return "answer"  # "French (answer)"
    name = re.sub(r"\(.*\)", "", re.sub("(?<=[a-z])(?=[A-Z])", " ", heading))
    name = name.replace("_", " ").replace("İ", "i").lower().strip(' *:."`?')
    if name in _ROLES:
        return _ROLES[name]
    words = [word for word in re.split(r"[\s/-]+", name) if word not in _BESIDE]
    roles = {"language" if w in _CODES else _ROLES.get(w) for w in words if not w.isdigit()}
    if None in roles or name in _CODES:
        return None
    return next((role for role in _STRONGEST_FIRST if role in roles), None)


def label_in_full(label: str) -> str:
    """In small letters. A quiz has "Q" before each question, and "A" or "R" before its answer."""
    label = label.lower().rstrip(":")
    return _SHORT_LABELS.get(label.rstrip("."), label)


def has_a_columns_word(text: str) -> bool:
    """As "Term to find" has, though it is no heading that we know."""
    words = re.findall(r"(?<!the )\b\w{3,}", text[:60].lower())  # "to the front" is a clue
    roles = map(_ROLES.get, words)
    return not {"answer", "clue", "language"}.isdisjoint(roles)


def is_header(fields: list[str]) -> bool:
    """Whether a row of several fields names columns, and is not an answer with its clue."""
    if len(fields) < 2 or any(len(re.sub(r"\(.*\)", "", text).split()) > 5 for text in fields):
        return False
    if 1 < sum(text.endswith(":") for text in fields) <= len(fields) / 2:
        return False  # labels, each with what was filled in
    if [text.lower() for text in fields] == ["key", "value"]:
        return True
    roles = [role_of(text) for text in fields]
    if all(text.endswith(":") for text in fields) and "clue" not in roles:
        return False  # a form
    codes = {text.lower() for text in fields if text.lower() in _CODES}
    if sum(map(bool, roles)) + len(codes) >= max(2, len(fields) / 6):
        return True
    if fields[3:] and "clue" in roles and _has_a_series(fields):
        return True
    if fields[2:] and roles[0] == "answer" and not any(text[0].islower() for text in fields):
        return True
    named = [
        text
        for column, (text, role) in enumerate(zip(fields, roles, strict=True))
        if (role == "answer" or (role == "clue" and column > 0)) and not text[-1].isdigit()
        if column > 0 or text.lower() not in _EVERYDAY
    ]
    is_short = len(" ".join(fields).split()) <= 4
    return is_short and any(
        text not in _EVERYDAY and not fields[0].startswith(_ARTICLES) for text in named
    )


def _has_a_series(fields: Sequence[str]) -> bool:
    """As a quiz's choices are: "A" and "B", or "Wrong 1" and "Wrong 2"."""
    pairs = pairwise(text.lower() for text in fields)
    return any(a[:-1] == b[:-1] and a[-1:] + b[-1:] in ("12", "ab") for a, b in pairs)


def heads_columns(fields: list[str], has_rows_below: bool) -> bool:
    """With none below, it may be a run of words such as "page" and "term", so more is asked."""
    if not is_header(fields):
        return False
    return has_rows_below or sum(bool(role_of(text)) for text in fields) >= len(fields) / 2


_ARTICLES = ("el ", "la ", "le ", "l'", "il ", "der ", "die ", "das ", "o ", "a ", "de ", "het ")


def header_index(rows: Sequence[list[str]]) -> int | None:
    """Which of a list's rows of fields is its header, if one is."""
    for index, fields in enumerate(rows[:PREAMBLE]):
        # With nothing below it, or below rows of several fields, only a plain header is believed.
        is_plain = {"answer", "clue"} <= set(map(role_of, fields))
        if any(len(above) > 1 for above in rows[:index]):
            if is_plain and index < len(rows) / 2:
                return index
        elif index == len(rows) - 1:
            is_wide = len(fields) > 2 and heads_columns(fields, has_rows_below=False)
            is_below_a_list = index > 3  # as "Row, Row, Row Your Boat" may be
            return index if is_plain or (is_wide and not is_below_a_list) else None
        elif is_header(fields) and fields[:2] != rows[index + 1][:2]:  # as two languages may
            return index
    return None


def could_be_a_title(text: str) -> bool:
    return wordiness(text) <= _LONGEST_TITLE and not _NEVER_A_TITLE.search(text)


def leads_the_pairs(texts: Sequence[str]) -> bool:
    """Whether, of lines that go in pairs with one left over, that one is a title above them."""
    if len(texts) < 5 or len(texts) % 2 == 0:
        return False
    first, *in_its_place = texts[:7:2]
    has_the_only_capital = first[:1].isupper() and not any(x[:1].isupper() for x in in_its_place)
    return has_the_only_capital or is_about_a_list(first)
