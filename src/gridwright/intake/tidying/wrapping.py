"""Joining the lines of an item that runs over several."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from gridwright.intake.headings import label_in_full, role_of
from gridwright.intake.text.lines import TextLine, marker_of, number_of, unmarked
from gridwright.intake.text.markdown import heading_of
from gridwright.intake.text.separators import with_the_usual_sign
from gridwright.words.phrases import LINKS, word_set

WRAPS_AT = 50  # characters, at the least

_ROW = re.compile(
    r"\s*(?:[^\s:=?]{1,40} +){0,9}?[^\s:=?]{1,40}(?: *[:=]\**| +[-–—→]) "
    r"|\s*(?:\S+ +){0,3}?\S*\w(?: +[-–—]|[-–—] | *[:=\t])"  # a tab, or a space is missing
)
_ROW_WITH_A_COMMA = re.compile(r"[\w'’-]+(?: [\w'’-]+)?(?:, |; ?)(?!.{0,40}(?: [-–—=]|:) )")
_NEVER_LAST = word_set("a an the and or whose le la les un une du et el los las y der und")
_BEFORE_A_HALF = re.compile(r" *(?:=>?|--?>|[👉➡➜➔]\ufe0f?) +(?=\S)")
_SIGNS_OF_COLUMNS = re.compile(r"[\t|]|  |[,;]\S")
_EXAMPLE = re.compile(r"\s*(?:e\.g\.?|eg|ex\.?|ej\.?|z\. ?B\.):? +[*_\"“]?[A-ZÀ-Þ].* ")
_REST_OF_A_SENTENCE = re.compile(r"[^\W\d][\w '’]*\.")


def joined(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    lines = _with_dictations_whole(_with_texts_beside_their_labels(lines))
    return _unwrapped(_with_halves_from_below(lines))


def is_the_rest_of(clue: TextLine, line: TextLine) -> bool:
    """Of a line that is known to be a clue, and was broken off in mid-sentence."""
    is_broken_off = clue.value.count(" ") >= 4 and not clue.value.endswith((".", "?", "!"))
    starts_afresh = not line.value[:1].islower() or marker_of(line) or _EXAMPLE.match(line.text)
    return is_broken_off and line.follows(clue) and not starts_afresh


def _with_texts_beside_their_labels(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """On a flashcard page, "Q" or "Definition:" has a line of its own above each text."""
    counts = Counter(line.value for line in lines)
    often = (text for text, count in counts.items() if count >= max(3, len(lines) / 8))
    labels = {x for x in often if role_of(label_in_full(x)) in ("answer", "clue")}
    whole: list[TextLine] = []
    for line in lines:
        if whole and whole[-1].value in labels and line.value not in labels:
            label = whole[-1].value.strip("*_: ") + ":"
            whole[-1] = _on_one_line(TextLine(whole[-1].number, label, label), [line])
        else:
            whole.append(line)
    return whole


def _with_dictations_whole(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """A spelling test's script says the word, then a sentence, and then the word again."""
    whole: list[TextLine] = []
    for line in lines:
        is_a_repeat = line.text.startswith("The word is ") and len(whole) > 1
        if is_a_repeat and whole[-2].value.endswith(line.value):
            whole[-2:] = [_on_one_line(whole[-2], [whole[-1], line])]
        else:
            whole.append(line)
    return whole


def _with_halves_from_below(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Where every other line starts with "=" or an arrow, it is the rest of the row above."""
    signs = {line: sign for line in lines if (sign := _BEFORE_A_HALF.match(line.text))}
    halves = {low for high, low in pairwise(lines) if low in signs and high not in signs}
    halves -= {low for high, low in pairwise(lines) if high.value.endswith(":") or heading_of(high)}
    if len(halves) < max(3, 0.4 * len(lines)):
        return lines
    last = max(halves)
    below = next((line for line in lines if line.number > last.number), None)
    if below and below.follows(last):
        return lines  # they are rather terms, each above its meaning
    whole: list[TextLine] = []
    for line in lines:
        if line in halves:
            whole[-1] = whole[-1].grown().joined("= ", line.cut(signs[line].end()))
        else:
            whole.append(line)
    return whole


def _unwrapped(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """A long item goes on in the lines below it, if they start no item or many items do so."""
    items = _items(lines)
    wrapped = [item for item in items if item[1:]]
    # Single words in small letters may just lack their clues.
    is_a_habit = len(wrapped) >= 3 and any(
        not last.value.isalpha() or first.value[0].isupper() for first, *_, last in wrapped
    )
    whole = []
    for first, *rest in items:
        is_indented = marker_of(first) and all(line.text.startswith(" ") for line in rest)
        if rest and (is_a_habit or is_indented or _starts_no_item(rest[0], first)):
            whole.append(_on_one_line(first, rest))
        else:
            whole += [first, *rest]
    return whole


def _starts_no_item(line: TextLine, row: TextLine) -> bool:
    """Unlike the row above it. One word in small letters may be an answer with no clue."""
    if _cannot_end(row) or _hangs_from(row, line):
        return True
    is_in_mid_sentence = line.value[0].islower() and not _SIGNS_OF_COLUMNS.search(line.value)
    has_a_capital = row.value[0].isupper() and _ROW.match(row.masked)
    is_broken_off = row.value.split()[-1] in LINKS and not re.search(r"\d", row.value)
    is_no_answer = " " in line.value or is_broken_off
    return is_in_mid_sentence and bool(marker_of(row) or (has_a_capital and is_no_answer))


def _items(lines: Sequence[TextLine]) -> list[list[TextLine]]:
    """Each line, with those below it that may be the rest of it."""
    widest = max((len(line.text) for line in lines), default=0)
    have_stops = sum(line.value.endswith(".") for line in lines) > len(lines) / 3
    rows, terms = _rows(lines), _terms(lines)
    starts = rows | {below for term, below in pairwise(lines) if term in terms}
    starts |= {line for line in lines if line.text.startswith(": ")}  # a definition, in Markdown
    starts |= set(filter(number_of, lines))
    items: list[list[TextLine]] = []
    for line in lines:
        is_indented = line.text.startswith(" ") and bool(items and marker_of(items[-1][0]))
        may_go_on = items and (is_indented or (line not in rows and line not in terms))
        if items and have_stops and _ends_the_sentence(items[-1][-1], line):
            items[-1][-1] = _on_one_line(items[-1][-1], [line])
        elif may_go_on and items[-1][0] in starts and _goes_on(items[-1], line, widest):
            items[-1].append(line)
        else:
            items.append([line])
    return items


def _rows(lines: Sequence[TextLine]) -> set[TextLine]:
    """Those with an answer and its clue. A comma shows one only if many have it."""
    with_signs = {line for line in lines if _ROW.match(unmarked(line).masked)}
    with_signs |= with_the_usual_sign(lines)
    with_commas = {line for line in lines if _ROW_WITH_A_COMMA.match(unmarked(line).masked)}
    if len(with_commas) <= max(len(with_signs), len(lines) / 3):
        return with_signs
    return with_signs | {line for line in lines if re.match(r".{0,40}[,;]|.*[,;]\S", line.masked)}


def _terms(lines: Sequence[TextLine]) -> set[TextLine]:
    """Answers that each stand above a long clue, if the list has many."""
    terms = {
        line
        for line, below in pairwise(lines)
        if line.value.count(" ") <= 3 <= below.value.count(" ") and not line.value.endswith(".")
        if below.text[0].isupper() and not _ROW.match(below.masked)
    }
    return terms if len(terms) >= max(4, len(lines) / 5) else set()


def _on_one_line(first: TextLine, rest: Sequence[TextLine]) -> TextLine:
    for line in rest:
        indent = len(line.text) - len(line.text.lstrip())
        first = first.grown().joined("", line.cut(indent))
    return first


def _ends_the_sentence(above: TextLine, line: TextLine) -> bool:
    has_only_the_end = _REST_OF_A_SENTENCE.fullmatch(line.value) and line.value.islower()
    is_open = above.value.removesuffix("-")[-1:].isalpha()
    return bool(has_only_the_end) and is_open and is_the_rest_of(above, line)


def _cannot_end(line: TextLine) -> bool:
    """In a short line such as "und - and", the little word may be all the clue."""
    words = line.value.split()
    if len(words) == 5 and words[-1] in ("and", "or", "et", "und"):
        return not words[-2].endswith(",")
    return len(words) > 5 and words[-1] in _NEVER_LAST


def _hangs_from(row: TextLine, line: TextLine) -> bool:
    """It is further in than a clue that has no stop, and starts as no sentence does."""
    is_further_in = line.text.startswith("  ") and not row.text.startswith(" ")
    is_open = _ROW.match(row.masked) and row.value.count(" ") >= 4 and row.value[-1].isalpha()
    return bool(is_further_in and is_open and re.fullmatch(r"[a-zß-ÿ][\w ,'’]+\.?", line.value))


def _goes_on(item: Sequence[TextLine], line: TextLine, widest: int) -> bool:
    first, last = item[0], item[-1]
    if not line.follows(last) or marker_of(line) or line.text.lstrip().startswith(("#", "> ")):
        return False
    if _EXAMPLE.match(line.text):
        return False
    if _cannot_end(last) and not _SIGNS_OF_COLUMNS.search(line.masked.strip()):
        return True
    if _hangs_from(last, line):
        return True
    if last.text.count("(") > last.text.count(")") and re.fullmatch(r"[^(]*\)\W?", line.value):
        return True
    # Among bullets, a line with none and no capital needs less to show that it is no item.
    is_unmarked_rest = marker_of(first) and line.value[0].islower() and last.value[-1].isalpha()
    if len(last.text) < (0.8 * WRAPS_AT if is_unmarked_rest else WRAPS_AT):
        return False
    if marker_of(first) and line.text.startswith(" ") and not first.text.startswith(" "):
        return not re.match(r"[ *_]*\w+ ?:", line.text)  # as "Answer:" below its clue
    text = line.text.strip()
    if text[0].islower() and last.value.endswith((".", "!", "?")):
        return False
    is_prose = text[0].islower() or text.endswith(".") or len(text.split()) >= 8
    had_no_room = len(last.text) + len(text) >= widest
    is_unlike_the_first = first.value[0].isupper() or marker_of(first)
    is_no_answer = " " in text or (text.islower() and bool(is_unlike_the_first or had_no_room))
    return is_prose and is_no_answer and "\t" not in text
