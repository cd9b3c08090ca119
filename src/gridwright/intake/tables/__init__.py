"""From a table of fields to proposals: its title, its header, and the two columns that matter."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridwright import limits
from gridwright.intake.headings import header_index, role_of
from gridwright.intake.model import Fields, Findings, Proposal, Table
from gridwright.intake.roles.aside import as_an_answer_line
from gridwright.intake.scoring import SAMPLE
from gridwright.intake.tables import columns, word_columns
from gridwright.intake.tables.quizzes import as_questions
from gridwright.intake.text.lines import FORMULA_STARTS, run_from_one
from gridwright.messages import say
from gridwright.options import Reading
from gridwright.puzzle import Row


def proposals(table: Table, reading: Reading, as_it_is: bool = False) -> Iterator[Proposal]:
    """A proposal for each column that could hold the answers.

    A table that is taken `as_it_is`, for an old code, has no header and no lists side by side.
    """
    found, records = table.found.copy(), [record for record in table.records if record.filled]
    if not reading.columns and (questions := as_questions(records, found, as_it_is)):
        table, records = (
            Table(questions, found, 1.5 * table.odds, table.fix, settled=True),
            questions,
        )
    if table.settled:
        rows = [Row(record.line, record.at(0), record.at(1)) for record in records]
        yield Proposal(rows, found, table.odds, table.fix)
        return
    records = _take_size(records, found)
    header = None
    if not as_it_is and not any(record.line in reading.answer_line for record in records[:1]):
        header, records = _take_header(records, found, table.headed)
    if not records:
        yield Proposal([], found, 2 if header else 0, table.fix)
        return
    is_free = not (reading.columns or reading.words_only or reading.separator or as_it_is)
    if is_free and (as_words := word_columns.in_a_table(header, records, found, reading)):
        yield from proposals(replace(as_words, odds=as_words.odds * table.odds), reading)
    elif is_free and header is None:
        has_commas = table.fix == ("separator", "comma")
        word_columns.tell_of_two_columns(records, has_commas, found, reading)
    if not as_it_is:
        header, records = columns.folded(header, records)
    is_parted = header is not None and len(header.filled) > 1
    is_headed = header is not None or bool(found.column_names)
    for choice in columns.choices(header, records, reading, is_headed):
        own = found.copy()
        columns.explain(choice, header, records, reading, own)
        if reading.words_only:
            rows = [Row(r.line, r.at(c), "") for r in records for c in choice.used if r.at(c)]
        else:
            rows = list(_rows(header, records, choice, own))
        named = ",".join(str(column + 1) for column in choice.used[:2])
        fix = table.fix if choice.odds == 1 and table.fix else ("columns", named)
        yield Proposal(rows, own, table.odds * choice.odds * (1.25 if is_parted else 1), fix)


def _rows(
    header: Fields | None, records: Sequence[Fields], choice: "columns.Choice", found: Findings
) -> Iterator[Row]:
    answer, clue, *_ = (*choice.used, None)
    for record in records:
        text, hint = (_unguarded(record.at(c)) if c is not None else "" for c in (answer, clue))
        if choice.picture is not None and (name := record.at(choice.picture)):
            hint = f"{hint} ![]({name})".strip()
        if header and record.texts == header.texts:
            found.pass_over(record.line, ", ".join(record.filled), say("intake.why-header-again"))
        elif text or hint:
            yield Row(record.line, text, hint)
        elif not "".join(record.filled).isdigit():  # a template numbers its empty rows
            found.pass_over(record.line, ", ".join(record.filled), say("intake.why-no-answer"))


def _unguarded(text: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    return (
        text[1:] if text.startswith("'") and text.lstrip("'").startswith(FORMULA_STARTS) else text
    )


def _take_size(records: list[Fields], found: Findings) -> list[Fields]:
    """A lone number above a list of words is a word search's size."""
    if (
        len(records) < 2
        or len(records[0].filled) > 1
        or not re.fullmatch(r"\d{1,3}", records[0].texts[0])
    ):
        return records
    size = int(records[0].texts[0])
    if not 2 <= size <= limits.WORDSEARCH_SIDE or records[1].filled[0].isdigit():
        return records
    found.size = size
    found.how["grid size"] = say("intake.how-size", line=records[0].line, size=size)
    return records[1:]


def _take_header(
    records: list[Fields], found: Findings, headed: bool
) -> tuple[Fields | None, list[Fields]]:
    wide = [index for index, row in enumerate(records) if len(row.filled) > 1]
    # Further down a plain list, "word" is one of the words. A column of numbers may have no name.
    if not wide or (wide[0] == 1 and not records[0].at(0) and role_of(records[0].at(1))):
        index = 0 if records[1:] and role_of(records[0].filled[0]) == "answer" else None
    else:
        index = wide[0] if headed else header_index([row.filled for row in records])
    if index is None and wide and _names_a_column_of_numbers(records):
        index = 0
    if index is None:
        return None, records
    for above in records[:index]:
        found.take_title(above.line, " ".join(above.filled))
    row = records[index]
    text = ", ".join(row.filled)
    if row.line:  # else it was made of the rows' labels
        found.how["header"] = say("intake.how-header", line=row.line)
    if not headed and not {"answer", "clue"} <= set(map(role_of, row.filled)):
        found.aside.append(Row(row.line, " – ".join(row.filled), role="note"))
        mend = as_an_answer_line(row.line)
        found.tell("ambiguous", "note", say("intake.taken-as-header", text=text), mend, at=row)
    below = records[index + 1 :]
    if _names_lost_numbers(row, below):
        row = Fields(row.line, row.texts[1:])
    if _passes_over_numbers(row, below):
        row = Fields(row.line, ("", *row.texts))
    return row, below


def _names_a_column_of_numbers(records: Sequence[Fields]) -> bool:
    top, *below = records[:SAMPLE]
    if len(below) < 5 or len(top.filled) < 2:
        return False
    if top.texts[2:] and run_from_one([row.at(0) for row in below]):
        return not top.at(0).isdigit()
    are_numbers = all(row.at(len(top.texts) - 1).isdigit() for row in below)
    return are_numbers and not any(map(str.isdigit, top.texts[-1]))


def _passes_over_numbers(header: Fields, below: Sequence[Fields]) -> bool:
    """Its first cell was merged with one above the rows' numbers, so it is one short."""
    rows = below[:SAMPLE]
    are_wider = all(len(row.filled) == len(header.texts) + 1 for row in rows)
    return are_wider and run_from_one([row.at(0).rstrip(".") for row in rows]) and len(rows) > 2


def _names_lost_numbers(header: Fields, below: Sequence[Fields]) -> bool:
    """Its first column is of numbers, which were taken off the rows as markers."""
    if role_of(header.at(0)) != "number":
        return False
    last = len(header.texts) - 1
    return not any(row.at(last) or row.at(0)[:1].isdigit() for row in below)
