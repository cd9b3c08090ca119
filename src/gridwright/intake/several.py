"""Many lists in one file: a tab, a heading, a column or a row for each, or a column of themes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from statistics import mean, median

from gridwright import intake
from gridwright.intake.files import workbooks
from gridwright.intake.headings import role_of
from gridwright.intake.model import Fields, Findings, Source, WordList
from gridwright.intake.scoring import wordiness
from gridwright.intake.text.lines import to_lines
from gridwright.intake.text.separators import SEPARATORS, fields_of
from gridwright.messages import GridwrightError
from gridwright.options import Reading
from gridwright.pictures import Darkroom
from gridwright.puzzle import Row

_THEME = re.compile(
    r"(?i)\s*(theme|topic|category|title|puzzle|list|subject|group|tema|thème|thema)s?"
    r"( ?(name|title))?\s*"
)
_NUMBERED = re.compile(r"(?i)\D{0,12}\d+")
_HEADING = re.compile(r"#{1,6} *(\S.*)")
_FEWEST_WORDS = 4  # in a column or a row that is a list of its own


def lists_in(
    data: bytes, name: str, reading: Reading, darkroom: Darkroom | None, read: intake.Reader
) -> Iterator[tuple[str | None, WordList]]:
    """Each list, with its tab if it is in one of several."""
    sources: list[tuple[str | None, Source]] = []
    if intake.is_workbook(data) and reading.tab is None:
        tabs = workbooks.tabs_of(data, name)
        kept = {
            tab: cells for tab, cells in tabs.items() if not workbooks.is_cover(tab, cells)
        } or tabs
        sources = [
            (tab, intake.source_of_tab(cells, reading, Findings())) for tab, cells in kept.items()
        ]
    elif not name.lower().endswith((".puz", ".ipuz")):
        sources = [(reading.tab, intake.source_of(data, name, reading))]
    if not sources:
        yield None, intake.from_bytes(data, name, reading, darkroom)
    for tab, source in sources:
        yield from ((tab, words) for words in parts_of(source, name, darkroom, read))


def parts_of(
    source: Source, name: str, darkroom: Darkroom | None, read: intake.Reader
) -> list[WordList]:
    """A heading that has no words gives a list with only its title."""
    parts = _under_headings(source) if isinstance(source.content, str) else []
    if len(parts) < 2 and not source.reading.columns:
        records = _records(source)
        parts = _by_theme(records, source)
        themed = [] if parts else _in_columns_or_rows(records)
        if sum(bool(rows) for _, rows in themed) > 1:
            return [
                intake.from_rows(rows, source.reading, title, darkroom, dress=bool(rows))
                for title, rows in themed
            ]
    lists = []
    for part in parts if len(parts) > 1 else [source]:
        if len(parts) > 1 and not part.content:
            lists.append(intake.from_rows([], source.reading, part.found.title, dress=False))
            continue
        try:
            lists.append(read(part, name, darkroom))
        except GridwrightError as error:
            raise error.about(part.found.title or "") from None
    return lists


def _under_headings(source: Source) -> list[Source]:
    """One for each heading that has words, or that has neither words nor headings under it."""
    lines = str(source.content).lstrip("\ufeff").splitlines()
    heads = [
        n
        for n, line in enumerate(lines)
        if _HEADING.fullmatch(line) and not re.match(r"#\w+( column)?:", line)
    ]
    parts = []
    for head, end in zip([-1, *heads], [*heads, len(lines)], strict=True):
        body = lines[head + 1 : end]
        title = lines[head].strip("# \t,;")[:200] if head >= 0 else None
        if not any(map(str.strip, body)):
            has_subheadings = end < len(lines) and _level(lines[end]) > _level(lines[head])
            if title and not has_subheadings:
                parts.append(Source("", source.reading, Findings(title=title)))
        elif head >= 0 or sum(map(bool, body)) > 2 or not heads:  # not just the file's own title
            # Blank lines stand in for the others, so that each line keeps its number.
            content = "\n" * (head + 1) + "\n".join(body)
            found = replace(source.found.copy(), title=title)
            parts.append(replace(source, content=content, found=found))
    return parts


def _level(heading: str) -> int:
    return len(heading) - len(heading.lstrip("#"))


def _records(source: Source) -> Sequence[Fields]:
    if not isinstance(source.content, str):
        return source.content
    lines = to_lines(source.content, source.csv)
    marks = [SEPARATORS[name] for name in ("tab", "semicolon", "comma")]
    mark = max(marks, key=lambda mark: sum(bool(mark.search(line.masked)) for line in lines))
    records = [fields_of(line.split(mark)) for line in lines]
    if lines and all(
        re.match(r"[^,;\t:]{1,60}: ", line.masked) for line in lines
    ):  # "Pets: cat, dog"
        return [Fields(r.line, (*r.at(0).split(": ", 1), *r.texts[1:])) for r in records]
    return [record for record in records if record.filled]


def _by_theme(records: Sequence[Fields], source: Source) -> list[Source]:
    """A column that names each row's theme, or names it on the first of its rows alone."""
    width = max((len(record.texts) for record in records), default=0)
    named = [c for c in range(width) if _THEME.fullmatch(records[0].at(c))]
    has_header = bool(named) or any(map(role_of, records[0].filled if records else ()))
    header, body = records[:has_header], records[has_header:]
    for column in (named or range(width)) if 1 < width <= 6 else ():
        themes, last = [], ""
        for record in body:
            themes.append(last := record.at(column) or last)
        runs = [len(list(run)) for _, run in groupby(themes)]
        distinct = list(dict.fromkeys(themes))
        is_grouped = len(runs) == len(distinct) and min(runs, default=0) >= 3 and column == 0
        if 1 < len(distinct) <= len(body) / 2 and all(distinct) and (named or is_grouped):
            others = [
                Fields(r.line, r.texts[:column] + r.texts[column + 1 :]) for r in [*header, *body]
            ]
            rows = list(zip(others[len(header) :], themes, strict=True))
            return [
                replace(
                    source,
                    content=[
                        *others[: len(header)],
                        *(record for record, its in rows if its == theme),
                    ],
                    found=Findings(title=theme[:200]),
                )
                for theme in distinct
            ]
    return []


def _in_columns_or_rows(records: Sequence[Fields]) -> list[tuple[str, list[Row]]]:
    cells = [text for record in records[1:] for text in record.filled[1:]]
    width = max((len(record.texts) for record in records), default=0)
    if not cells or mean(map(wordiness, cells)) > 1.7:
        return []
    top = records[0].filled
    numbered = (
        sum(bool(_NUMBERED.fullmatch(text)) for text in top[1:]) > len(top) / 2
        or len(top) < width / 2
    )
    if _THEME.fullmatch(records[0].at(0)) and (numbered or role_of(records[0].at(1))):
        records, by_rows = records[1:], True
    elif sum(bool(role_of(text)) for text in top) > len(top) / 3 and not numbered:
        return []  # columns of answers, clues and the like
    else:
        by_rows = _leads([record.filled for record in records]) > _leads(_columns(records, width))
    if by_rows and median(len(record.filled) for record in records) > _FEWEST_WORDS:
        return [(r.filled[0][:200], [Row(r.line, text) for text in r.filled[1:]]) for r in records]
    is_led = _leads(_columns(records, width)) > 0.7
    if len(records) <= _FEWEST_WORDS or (len(top) < 3 and not is_led):
        return []
    lists = [
        (records[0].at(c)[:200], [Row(r.line, r.at(c)) for r in records[1:] if r.at(c)])
        for c in range(width)
    ]
    return [(title, rows) for title, rows in lists if title or rows]


def _columns(records: Sequence[Fields], width: int) -> list[list[str]]:
    return [[record.at(column) for record in records] for column in range(width)]


def _leads(lists: Sequence[Sequence[str]]) -> float:
    """How much these look like lists that each have a title: set apart, ragged, of usual size."""
    filled = [[text for text in texts if text] for texts in lists]
    apart = [texts[0].istitle() != texts[-1].istitle() for texts in filled if len(texts) > 1]
    usual = 8 <= median(map(len, filled)) <= 41
    gaps = any("" in "|".join(texts).rstrip("|").split("|") for texts in lists)
    return mean(apart or [0]) + 0.3 * usual - 0.5 * gaps
