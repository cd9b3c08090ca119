"""Small readers of text. Each proposes a table, and none decides whether it is the right one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from gridwright.intake import roles, tidying
from gridwright.intake.headings import heads_columns
from gridwright.intake.model import Fields, Findings, Source, Table
from gridwright.intake.scoring import SAMPLE, is_wordlike, wordiness
from gridwright.intake.shapes import alternating, runs
from gridwright.intake.shapes.gaps import with_gaps
from gridwright.intake.shapes.glossaries import glossary
from gridwright.intake.shapes.keyed import with_a_key
from gridwright.intake.shapes.labelled import labelled
from gridwright.intake.shapes.markdown_tables import markdown_table, without_tables
from gridwright.intake.shapes.matching import matching
from gridwright.intake.shapes.multiple_choice import multiple_choice
from gridwright.intake.shapes.riddles import riddles
from gridwright.intake.shapes.turns import in_turn
from gridwright.intake.tables import word_columns
from gridwright.intake.text import forms, separators, spaces
from gridwright.intake.text.lines import (
    Directives,
    TextLine,
    have_equal_tabs,
    number_of,
    without_closing_commas,
    without_markers,
)
from gridwright.intake.text.markdown import unadorned
from gridwright.intake.text.separators import SEPARATORS, SPACE, fields_of, named, pattern_of
from gridwright.messages import fix, say
from gridwright.options import Reading

_BETWEEN_WORDS = re.compile(r"[\t|;；,，、،]| {2,}")
_IN_A_RUN = re.compile(r"[,;] |[，、،]|\S {2,}\S+ {2,}\S")
_CLOZE = re.compile(r"\{\{c\d+::(.*?)(?:::(.*?))?\}\}")
_CLOZE_TERM = re.compile(r"\{\{c\d+::([^:{}]+)\}\}(?: \([^()]*\))?(?::| [-–—=]) ")


def tables(lines: Sequence[TextLine], directives: Directives, source: Source) -> Iterator[Table]:
    """Every table that these lines could be, or just those that the user has asked for."""
    reading, found = source.reading, source.found.copy()
    given = reading.separator or directives.separator or ("tab" if directives.anki else None)
    name = given and named(given, lines)
    if certain := _cloze(lines, found, source.as_released):
        yield certain
        return
    if table := markdown_table(lines, found, source.as_released):
        yield table
        if len(table.records) > sum(row.role == "note" for row in table.found.aside):
            return
        lines = without_tables(lines, found)
    saved_with = None
    if not source.as_released:
        if not name and not reading.words_only and (exercise := _exercise(lines, found, source)):
            yield exercise
            return
        lines = tidying.plain(lines, found)
        saved_with = separators.of_a_saved_table(lines, source.csv)
    if saved_with:
        lines = [separators.with_wide_signs_hidden(line, saved_with) for line in lines]
    elif not source.as_released:
        may_take_turns = name in (None, "newline") and not (source.csv or reading.columns)
        if may_take_turns and not reading.words_only and (turns := in_turn(lines, found, source)):
            yield turns
        lines = tidying.in_rows(lines, found, reading)
    if cards := labelled(lines, found):
        yield cards
    may_be_a_glossary = not (name or saved_with) and not reading.words_only
    if may_be_a_glossary and (headed := glossary(lines, found, source.as_released)):
        yield headed
    is_free = not (name or source.csv or reading.columns)
    if is_free and not reading.words_only:
        if keyed := with_a_key(lines, found, source):
            yield keyed
        elif not source.as_released and (gapped := with_gaps(lines, found, source)):
            yield gapped
            return
    if is_free and (run := runs.in_runs(lines, found, reading)):
        yield run
    if is_free and not source.as_released:
        lines = runs.one_to_a_line(lines)
    if not name and not source.as_released:
        name = separators.of_the_header(lines)
    sketches = roles.sketches_of(lines, name or saved_with, source)
    lines = [lines[n] for n in roles.body_of(sketches, source, found)]
    if not lines:
        return
    is_each_an_item = all(map(number_of, lines)) and not source.as_released
    if source.as_released and len(lines) >= 4:  # a title could leave too few numbers to take off
        yield from alternating.in_pairs(lines, found)
    lines = without_closing_commas(without_markers(lines, may_skip=not source.as_released))
    if reading.words_only and not reading.columns:
        yield _only_words(lines, name, found)
    elif name == "newline":
        yield from alternating.in_pairs(lines, found)
    else:
        csv = source.csv or directives.anki
        for table in _by_line(lines, name, csv, reading, found, saved_with):
            if is_each_an_item and table.fix == alternating.IN_PAIRS:
                continue
            records = [_cleaned(record, directives) for record in table.records]
            yield replace(table, records=records)
        if source.as_released:
            yield forms.at_any_bracket(lines, found)


def _exercise(lines: Sequence[TextLine], found: Findings, source: Source) -> Table | None:
    """These are read before any tidying, which would join their lines or take off their letters."""
    for reader in matching, multiple_choice, riddles:
        if table := reader(lines, found, source):
            table.found.is_surely_a_list = True
            return table
    return None


def _by_line(
    lines: Sequence[TextLine],
    name: str | None,
    csv: bool,
    reading: Reading,
    found: Findings,
    saved_with: str | None,
) -> Iterator[Table]:
    if name == "space":
        yield spaces.spaced(lines, found, is_asked=True)
        return
    if saved_with and name in (None, saved_with):
        yield from separators.parted(lines, saved_with, 1.2, True, reading, found)
        if not name and not reading.columns:
            yield from filter(None, [_run_of_words(lines, found)])
        return
    for mark, odds in ({name: 1.0} if name else separators.likely_separators(lines)).items():
        yield from separators.parted(lines, mark, odds, csv, reading, found)
        is_a_table = mark == "tab" and len(lines) > 4 and have_equal_tabs(lines)
        for cards in _cards(lines, mark):
            own_odds = odds * (0.5 if is_a_table else 1.3)
            yield from separators.parted(cards, mark, own_odds, csv, reading, found)
    if name:
        return
    yield from forms.by_form(lines, found)
    whole = found.copy()
    whole.how["separator"] = say("intake.how-one-a-line")
    yield Table([fields_of([line]) for line in lines], whole, fix=("separator", "tab"))
    yield spaces.spaced(lines, found)
    yield from spaces.at_a_change_of_language(lines, found)
    if not csv and len(lines) >= 4:
        yield from alternating.in_pairs(lines, found)
    if not reading.columns:
        yield from filter(None, [_run_of_words(lines, found), _in_columns(lines, reading, found)])


def _in_columns(lines: Sequence[TextLine], reading: Reading, found: Findings) -> Table | None:
    """Words in columns that no separator's reader sees: of unequal length, or between spaces."""
    marks = list(separators.likely_separators(lines))
    if not marks:
        return word_columns.between_spaces([fields_of(line.split(SPACE)) for line in lines], found)
    if marks[1:]:  # as in "big: large, huge"
        return None
    records = [fields_of(line.split(pattern_of(marks[0]))) for line in lines]
    return word_columns.in_a_table(None, records, found, reading)


def _cleaned(record: Fields, directives: Directives) -> Fields:
    kept = (text for n, text in enumerate(record.texts) if n not in directives.spare_columns)
    return Fields(record.line, tuple(map(unadorned, kept)))


def _cloze(lines: Sequence[TextLine], found: Findings, as_released: bool) -> Table | None:
    """Anki's notes with gaps. Each is an answer to its sentence, unless the first is a term."""
    if sum(bool(_CLOZE.search(line.text)) for line in lines) < max(1, len(lines) / 2):
        return None
    found, records = found.copy(), []
    for line in lines:
        fields = fields_of(line.split(SEPARATORS["tab"])).filled
        text = next(filter(_CLOZE.search, fields), "")
        if not text:
            records.append(Fields(line.number, tuple(fields[:2])))
        if not as_released and (term := _CLOZE_TERM.match(text)):
            records.append(Fields(line.number, (term[1], _CLOZE.sub(r"\1", text[term.end() :]))))
            continue
        for gap in _CLOZE.finditer(text):
            before, after = (
                _CLOZE.sub(r"\1", part) for part in (text[: gap.start()], text[gap.end() :])
            )
            hint = f" ({gap[2]})" if gap[2] else ""
            records.append(Fields(line.number, (gap[1], f"{before}___{hint}{after}")))
    found.how["separator"] = say("intake.how-gaps")
    return Table(records, found, settled=True)


def _only_words(lines: Sequence[TextLine], name: str | None, found: Findings) -> Table:
    between = pattern_of(name) if name else _BETWEEN_WORDS
    if not name and len(lines) == 1 and not between.search(lines[0].masked):
        between = SPACE
    return Table([fields_of(line.split(between)) for line in lines], found)


def _is_ragged(lines: Sequence[TextLine]) -> bool:
    """Unlike a table's rows, they hold different numbers of words, as when text is wrapped."""
    counts = [len(line.masked.strip(" ,").split(",")) for line in lines]
    widths = [len(line.text) for line in lines[:-1] or lines]
    is_wrapped = min(widths) > 0.6 * max(widths) and len(set(counts)) >= 4
    return min(counts[:-1] or counts) >= 5 and (is_wrapped or len(set(counts)) > len(counts) / 2)


def _run_of_words(lines: Sequence[TextLine], found: Findings) -> Table | None:
    """A list such as "cat, dog, fish", on one line or on several."""
    found = found.copy()
    if not _is_ragged(lines[:SAMPLE]) and not all(
        _IN_A_RUN.search(line.masked) for line in lines[:-1]
    ):
        return None
    records = [fields_of(line.split(_BETWEEN_WORDS)) for line in lines]
    if len(records) == 1 and len(records[0].filled) == 1:
        words = lines[0].value.split()
        if len(words) < 4 or not all(word.replace("-", "").isalnum() for word in words):
            return None
        records = [fields_of(lines[0].split(SPACE))]
    words = [text for record in records for text in record.filled]
    if (
        median(len(record.filled) for record in records[:-1] or records) < 3
        or sum(map(is_wordlike, words)) < 0.8 * len(words)
        or max(map(wordiness, words)) > (3 if len(words) < 8 else runs.LONGEST_ITEM)
        or sum(wordiness(word) > 4 or " - " in word for word in words) > 1
        or heads_columns(records[0].filled, has_rows_below=len(records) > 1)
        or (len(records) > 1 and all(record.filled[0].isdigit() for record in records))
    ):
        return None
    found.how["separator"] = say("intake.how-several-a-line")
    if len(records) > 1:
        found.tell(
            "ambiguous",
            "warning",
            say("intake.several-items"),
            fix(say("intake.fix-confirm-words"), "words_only", True),
            fix(say("intake.fix-line-as-pair"), "separator", "comma"),
        )
    each = [Fields(record.line, (word,)) for record in records for word in record.filled]
    has_endings = sum(word[0] in "-¨" for word in words) > len(records) / 2  # "der Tisch, -e"
    has_categories = len(set(words)) < 0.75 * len(words)
    if median(len(record.filled) for record in records) == 3:
        has_categories = has_categories or separators.starts_with_categories(records)
    odds = 0.5 if has_endings or has_categories else 1.6
    return Table(each, found, odds, ("words_only", True), settled=True)


def _cards(lines: Sequence[TextLine], inner: str) -> Iterator[list[TextLine]]:
    """Several pairs on a line, as when Quizlet puts a semicolon between its cards."""
    pattern = pattern_of(inner)
    outers = ("semicolon", "bar") if inner in ("comma", "spaces") else ("semicolon", "bar", "comma")
    for outer in (SEPARATORS[name] for name in outers if name != inner):
        least = 2.5 if inner == "comma" or len(lines) == 1 else 1.8
        sample = [part for line in lines[:SAMPLE] for part in line.split(outer) if part.value]
        pairs = sum(bool(pattern.search(part.masked.strip())) for part in sample)
        if pairs < max(least * len(lines[:SAMPLE]), 0.7 * len(sample)):
            continue
        cards: list[TextLine] = []
        for line in lines:
            # A part with no separator of its own is the rest of the clue before it.
            marks = list(outer.finditer(line.masked))
            ends = [*(mark.start() for mark in marks[1:]), len(line.text)]
            cuts = [
                m
                for m, end in zip(marks, ends, strict=False)
                if pattern.search(line.masked[m.end() : end].strip())
                or not line.text[m.end() : end].strip()
            ]
            starts = [0, *(mark.end() for mark in cuts)]
            stops = [*(mark.start() for mark in cuts), len(line.text)]
            cards += (line.cut(start, stop) for start, stop in zip(starts, stops, strict=True))
        yield [card for card in cards if card.value]
