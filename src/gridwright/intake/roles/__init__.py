"""Giving a role to each line that is no answer: title, heading or note."""

import re
from collections.abc import Sequence

from gridwright.intake.headings import BLANK, could_be_a_title, is_header, role_of
from gridwright.intake.model import Fields, Findings, Sketch, Source
from gridwright.intake.roles.aside import as_an_answer_line, take_as_title
from gridwright.intake.roles.weighing import Verdict, verdict_on
from gridwright.intake.text.forms import Cut, commonest_form
from gridwright.intake.text.lines import TextLine, marker_of, with_commas_hidden
from gridwright.intake.text.markdown import heading_of, is_bold, unadorned
from gridwright.intake.text.separators import (
    are_phrases,
    commonest,
    fields_of,
    parted_otherwise,
    pattern_of,
)
from gridwright.messages import say


def sketches_of(lines: Sequence[TextLine], name: str | None, source: Source) -> list[Sketch]:
    likeliest = name or commonest(lines, source.csv)
    if not name and "__" in likeliest and not source.as_released and commonest_form(lines):
        likeliest = "tab"  # the blank is each sentence's gap, and parts nothing
    separator = pattern_of(likeliest)
    are_few_parted = sum(bool(separator.search(line.masked)) for line in lines) < len(lines) / 3
    if not name and are_phrases(lines) and (likeliest == "comma" or are_few_parted):
        lines = list(map(with_commas_hidden, lines))
    sketches = [_sketch_of(line, separator, source) for line in lines]
    if not name and are_few_parted and (cut := commonest_form(lines)):
        return [_parted_by_form(sketch, cut) for sketch in sketches]
    return sketches


def _parted_by_form(line: Sketch, cut: Cut) -> Sketch:
    cells = None if line.level else cut(line.plain)
    if cells and all(cells):
        return line._replace(cells=cells, is_parted_otherwise=False)
    return line._replace(is_parted_otherwise=bool(line.cells[1:]))


def _sketch_of(line: TextLine, separator: re.Pattern[str], source: Source) -> Sketch:
    if heading := heading_of(line):
        level, text = heading
        return Sketch(line.number, text, [text], is_stressed=True, level=level)
    height = 1 + line.text.count("\n")
    # A spreadsheet pads a short row with separators.
    line = line.cut(0, len(line.masked.rstrip(",;\t ")))
    marker = marker_of(line)
    rest = line.cut(len(marker))
    if is_bold(rest.value):
        rest = TextLine(line.number, unadorned(rest.value), unadorned(rest.value))
    fields = fields_of(rest.split(separator))
    cells = fields.filled or [line.value]
    most_words = 3 if re.search(r" [:=–-] ", rest.masked) else 2
    otherwise = None if cells[1:] or source.csv else parted_otherwise(rest, most_words)
    return Sketch(
        line.number,
        unadorned(line.value),
        [unadorned(cell) for cell in (otherwise.filled if otherwise else cells)],
        marker="•" if line.number in source.listed else marker.strip(),
        is_stressed=line.number in source.stressed or is_bold(line.value),
        is_parted_otherwise=bool(otherwise),
        is_indented=not fields.at(0) and not marker,
        margin=len(line.text) - len(line.text.lstrip(" ")),
        height=height,
    )


def rows_of_body(records: Sequence[Fields], source: Source, found: Findings) -> list[Fields]:
    sketches = [_sketch_of_row(record, source) for record in records]
    return [records[n] for n in body_of(sketches, source, found)]


def _sketch_of_row(record: Fields, source: Source) -> Sketch:
    text = "\t".join(record.filled)
    # "# of legs" has more columns beside it, and so is none.
    heading = None if source.as_released else heading_of(TextLine(record.line, text, text))
    level, text = heading or (0, text)
    return Sketch(
        record.line,
        text,
        [text] if heading else record.filled,
        is_stressed=record.line in source.stressed,
        is_indented=not record.at(0),
        level=level,
    )


def body_of(lines: Sequence[Sketch], source: Source, found: Findings) -> list[int]:
    """The positions of the answers, and of any header. The other lines go into the findings."""
    verdict = Verdict(source.judge(lines), set()) if source.judge else verdict_on(lines)
    in_doubt = frozenset(lines[n].number for n in verdict.in_doubt)
    found.in_doubt = in_doubt.difference(source.reading.answer_line)
    odd = verdict.odd | {n for n, line in enumerate(lines) if line.level}
    odd -= {n for n in odd if lines[n].number in source.reading.answer_line}
    first = next((n for n in range(len(lines)) if n not in odd), len(lines))
    headers = [n for n in range(first) if _is_for_the_table(lines, n, first, source)]
    odd -= {*headers}
    if headers:  # what is parted below a header is a row, however odd
        odd -= {n for n in range(headers[0], first) if lines[n].is_a_row}
    if first - 1 in odd and lines[first - 1].is_a_row:
        found.column_names = lines[first - 1].cells
    later = [lines[n] for n in sorted(odd) if n > first and _heads_a_section(lines, n, odd)]
    for n in sorted(odd):
        line, text = lines[n], lines[n].text.replace("\t", " ")
        is_heading = _heads_a_section(lines, n, odd) and (n > first or bool(later))
        is_like_the_later = is_heading and (n > first or _looks(line) == _looks(later[0]))
        if n < first and lines[n + 1 :] and not lines[n + 1].follows(line):
            is_like_the_later = is_like_the_later and any(_looks(line))
        mend = as_an_answer_line(line.number)
        if n == first - 1 and _is_in_columns(line, source):
            found.pass_over(line.number, text, say("intake.why-header"), mend)
        elif n < first and not is_like_the_later and _could_be_a_title(line) and not found.title:
            if line.is_stressed or not lines[n + 1].follows(line):
                found.take_title(line.number, text)
            else:
                take_as_title(line.number, text, found)
        elif is_heading or line.level:
            found.pass_over(line.number, text, say("intake.why-heading"), mend, role="heading")
        else:
            found.pass_over(line.number, text, say("intake.why-note"), mend)
    return [n for n in range(len(lines)) if n not in odd]


def _is_for_the_table(lines: Sequence[Sketch], n: int, first: int, source: Source) -> bool:
    """A header, or the size of a word search, which are read with the columns."""
    line = lines[n]
    if line.level or BLANK.search(line.text):  # "Name: ____  Date: ____"
        return False
    if len(line.cells) > 1:  # "Spellings - Week 6" is a title
        is_numbered = len(line.cells) < 4 and any(map(str.isdigit, line.text))
        is_plain = not is_numbered and (line.cells[2:] or all(map(role_of, line.cells)))
        return is_header(list(line.cells)) and bool(is_plain or _is_in_columns(line, source))
    if n == 0 and line.text.isdigit():
        return len(line.text) <= 3
    is_one_column = all(len(below.cells) == 1 for below in lines[first:])
    return n == first - 1 and is_one_column and role_of(line.text) == "answer"


def _is_in_columns(line: Sketch, source: Source) -> bool:
    is_tight = line.text.count(",") == len(line.cells) - 1 > 1 and ", " not in line.text
    return len(line.cells) > 1 and (source.csv or "\t" in line.text or is_tight)


def _could_be_a_title(line: Sketch) -> bool:
    return bool(line.level) or could_be_a_title(line.text)


def _heads_a_section(lines: Sequence[Sketch], n: int, odd: set[int]) -> bool:
    has_answers = n + 1 < len(lines) and n + 1 not in odd
    is_otherwise = lines[n].text.endswith((".", "!")) or is_header(list(lines[n].cells))
    return has_answers and _could_be_a_title(lines[n]) and not is_otherwise


def _looks(line: Sketch) -> tuple[object, ...]:
    """What the headings of one list have in common, and a title above them has not."""
    if line.level:
        return (line.level,)
    opening = re.sub(r"\d+", "0", line.text.split()[0])
    is_in_series = bool(re.fullmatch(r"\S+ ?\d+\b.*", line.text))
    return line.text.isupper(), line.text.endswith(":"), line.is_stressed, is_in_series and opening
