"""Gathering every reader's proposals, taking the best, and asking where two are nearly as good."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridwright.intake import roles, shapes, styled
from gridwright.intake.model import Proposal, Source, Table
from gridwright.intake.roles import titles
from gridwright.intake.scoring import score
from gridwright.intake.shapes import across
from gridwright.intake.shapes.html_tables import html_table
from gridwright.intake.shapes.matching import matching_in_a_table
from gridwright.intake.shapes.structured import json_table
from gridwright.intake.tables import proposals
from gridwright.intake.tables.outside import with_rows_from_below
from gridwright.intake.text import separators
from gridwright.intake.text.lines import take_directives, to_lines, unquoted_rows
from gridwright.intake.text.markdown import without_code, without_links
from gridwright.intake.tidying import answers
from gridwright.messages import Fix, Message, OptionError, fix, say
from gridwright.puzzle import Row

_NEAR = 0.93  # a score, as a share of the best, at which we cannot tell
_SOUND_OR_PICTURE = re.compile(r"\[sound:[^][]*\]|<img\b[^<>]*?src=\"?([^\"<>]+?)\"?(?: [^<>]*)?>")


def readings(source: Source, every: bool = False) -> list[Proposal]:
    """The likeliest first. `every` adds those that only an earlier release would have taken."""
    found, refusal = [], None
    for table, is_html in _tables(source):
        try:
            for as_it_is in (False, True) if every else (False,):
                for each in proposals(table, source.reading, as_it_is):
                    rows = [_from_html(row) for row in each.rows] if is_html else each.rows
                    rows = rows if source.as_released else answers.plain(rows, each.found)
                    found.append(each._replace(rows=rows, odds=each.odds / (1 + as_it_is)))
        except OptionError as error:  # this table lacks the columns that were asked for
            refusal = refusal or error
    if refusal and not found:
        raise refusal
    return sorted(found, key=score, reverse=True)


def chosen(source: Source) -> Proposal:
    best, *others = readings(source) or [Proposal([], source.found, 1, None)]
    best = with_rows_from_below(best)
    titles.settle(best.found, best.rows, source)
    is_told = any(p.kind == "ambiguous" and p.fixes and not p.line for p in best.found.problems)
    for rival in () if is_told else others:
        if score(rival) < _NEAR * score(best):
            break
        if rival.fix and rival.fix != best.fix and (pair := _difference(best.rows, rival.rows)):
            ours, theirs = pair
            fixes = [_read_as(theirs, *rival.fix)]
            if best.fix:
                fixes.append(_confirm(ours, *best.fix))
            best.found.tell("ambiguous", "warning", _two_ways(ours), *fixes)
            break
    return best


def _tables(source: Source) -> Iterator[tuple[Table, bool]]:
    """Each with whether its fields are HTML."""
    content, found = source.content, source.found.copy()
    if not isinstance(content, str):
        records = [each for each in content if each.filled]
        if not source.as_released and (table := matching_in_a_table(records, found, source)):
            yield table, False
            return
        if table := across.table_of(records, found, source.reading):
            yield table, False
        records = roles.rows_of_body(records, source, found)
        yield Table(records, found), False
        if pairs := separators.pair_in_each_cell(records):
            yield Table(pairs, found, 1.2), False
    elif not source.csv and (table := json_table(content, found, source.as_released)):
        yield table, False
    else:
        if table := html_table(content, found):
            yield table, False
        directives, lines = take_directives(to_lines(content, source.csv, source.as_released))
        if not source.as_released:
            lines = without_code(unquoted_rows(lines, source.csv), content, found)
        lines = without_links(lines, found, source.as_released)
        for table in shapes.tables(lines, directives, replace(source, found=found)):
            yield table, directives.html


def _from_html(row: Row) -> Row:
    def named(media: re.Match[str]) -> str:
        return f" ![]({media[1]})" if media[1] else ""

    answer = styled.from_html(_SOUND_OR_PICTURE.sub("", row.answer)).text
    clue, spans = styled.from_html(_SOUND_OR_PICTURE.sub(named, row.clue).replace("&nbsp;", " "))
    return replace(row, answer=" ".join(answer.split()), clue=clue, spans=spans)


def _difference(ours: Sequence[Row], theirs: Sequence[Row]) -> tuple[Row, Row] | None:
    """The first line that the two read differently, if they differ on many."""
    fewer, more = sorted([len(ours), len(theirs)])
    if 0 < 2 * fewer <= more + 1:  # one takes every other line for a clue
        return ours[0], theirs[0]
    others = {row.line: row for row in reversed(theirs)}
    pairs = [(row, others[row.line]) for row in ours if row.line in others]
    differing = [(one, other) for one, other in pairs if one.answer != other.answer]
    return differing[0] if len(differing) > len(pairs) / 3 else None


def _two_ways(row: Row) -> Message:
    line = row.line or 0
    if row.clue:
        return say("intake.two-ways", line=line, answer=row.answer, clue=row.clue)
    return say("intake.two-ways-no-clue", line=line, answer=row.answer)


def _read_as(row: Row, option: str, value: str | bool) -> Fix:
    if row.clue:
        return fix(say("intake.fix-read-as", answer=row.answer, clue=row.clue), option, value)
    return fix(say("intake.fix-read-as-no-clue", answer=row.answer), option, value)


def _confirm(row: Row, option: str, value: str | bool) -> Fix:
    if row.clue:
        return fix(say("intake.fix-confirm", answer=row.answer, clue=row.clue), option, value)
    return fix(say("intake.fix-confirm-no-clue", answer=row.answer), option, value)
