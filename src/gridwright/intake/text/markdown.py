"""What Markdown adds to a list: tables, headings, links and emphasis."""

import re
from collections.abc import Sequence

from gridwright.intake.headings import could_be_a_title, role_of
from gridwright.intake.model import Fields, Findings, Table
from gridwright.intake.text.lines import TextLine
from gridwright.messages import say
from gridwright.puzzle import Role

_RULE = re.compile(r"(?=.*\|)(?=.*-)[-:| \t]+")
_HEADING = re.compile(r"\s*(#{1,6}) +([^\t]*?)[ #]*")
LINK = re.compile(r"(?<!!)\[([^][]{1,200})\]\([^()\s]*\)")
_ONLY_LINKS = re.compile(r"[\s|·•*-]*(?:!?\[[^][]*\]\([^()]*\)[\s|·•]*)+")
_FRONT_MATTER = re.compile(
    r"\W?(---|\+\+\+)\s*\n(?=(?:.+\n){0,20}?(?:title|layout|tags|date|description|ages) ?[:=])"
    r"(?:.+\n){1,40}?\1"
)
# A chat puts a list in a fence too, but names no programming language there.
_CODE = re.compile(
    r"(?m)^ *```(?!te?xt|[ct]sv|plain|markdown|md|json|ya?ml)\w.*\n(?:.*\n){0,80}? *```"
)
_LONGEST_PAGE = 100_000  # characters
_WRAPPED = re.compile(r"(\*\*\*|\*\*|__|`|\*)((?:(?!\1).)+?):?\1")


def unadorned(text: str) -> str:
    """A field without the bold or the link that is round all of it."""
    if text[:1] not in "*_`[":
        return text
    whole = LINK.fullmatch(text)
    wrapped = _WRAPPED.fullmatch(whole[1] if whole else text)
    if wrapped and any(map(str.isalnum, wrapped[2])):
        return unadorned(wrapped[2].strip())
    return whole[1] if whole else text


def is_bold(text: str) -> bool:
    return text.startswith(("**", "__")) and unadorned(text) != text


def heading_of(line: TextLine) -> tuple[int, str] | None:
    """The level and the text of a heading. In "# , Word", the sign heads a column of numbers."""
    found = _HEADING.fullmatch(line.text[:500].rstrip(",;\t "))
    if not found or not found[2] or found[2][0] in ",;|":
        return None
    return len(found[1]), unadorned(found[2])


def text_of(line: TextLine) -> str:
    """Without the signs of a heading, or bold that is round all of it."""
    heading = heading_of(line)
    return heading[1] if heading else unadorned(line.value)


def without_links(lines: Sequence[TextLine], found: Findings) -> list[TextLine]:
    kept: list[TextLine] = []
    for line in lines:
        if _ONLY_LINKS.fullmatch(line.text[:500]) and "!" not in line.text:
            found.pass_over(line.number, line.value, say("intake.why-link"))
        else:
            kept.append(line)
    return kept


def without_code(lines: Sequence[TextLine], text: str, found: Findings) -> Sequence[TextLine]:
    """Less the settings that a website keeps at the top of a page, and examples of a program."""
    blocks = [_FRONT_MATTER.match(text[:5000]), *_CODE.finditer(text[:_LONGEST_PAGE])]
    within: set[int] = set()
    for block in filter(None, blocks):
        first = 1 + text.count("\n", 0, block.start())
        within.update(range(first, first + block[0].count("\n") + 1))
    kept = [line for line in lines if line.number not in within]
    if len(kept) < 2:
        return lines  # the list itself is in there
    for line in lines:
        if line.number in within:
            found.pass_over(line.number, line.value, say("intake.why-note"))
    return kept


def markdown_table(lines: Sequence[TextLine], found: Findings, as_released: bool) -> Table | None:
    rules = [n for n, line in enumerate(lines) if _RULE.fullmatch(line.text[:500])]
    if not rules or sum("|" in line.text for line in lines) < len(lines) / 3:
        return None
    found, records = found.copy(), list[Fields]()
    found.how["separator"] = say("intake.how-markdown-table")
    skipped = {*rules, *(n - 1 for n in rules[1:])}  # later tables have headers of their own
    stressed = set() if as_released else _rows_in_bold(lines)
    for line in (line for n, line in enumerate(lines) if n not in skipped):
        heading, text = heading_of(line), text_of(line)
        if "|" in line.text and line.number >= lines[max(0, rules[0] - 1)].number:
            cells = _cells_of(line)
            record = Fields(line.number, tuple(map(unadorned, cells)))
            if line.number in stressed and records:
                text = " ".join(record.filled)
                found.pass_over(line.number, text, say("intake.why-heading"), role="heading")
            else:
                records.append(record)
        elif records or not (heading or could_be_a_title(text)):
            role: Role = "heading" if heading else "note"
            found.pass_over(line.number, text, say("intake.why-outside-table"), role=role)
        else:
            found.take_title(line.number, text)
    # A table needs a header row. One that has no header leaves it empty, or puts a word there.
    top = [text for each in records if each.line < lines[rules[0]].number for text in each.filled]
    has_header = any(role_of(text) or not (text[0].islower() or text.isdigit()) for text in top)
    return Table(records, found, headed=has_header)


def _cells_of(line: TextLine) -> list[str]:
    texts = re.split(r"(?<!\\)\|", line.text.strip().removeprefix("|").removesuffix("|"))
    return [text.strip().replace("\\|", "|") for text in texts]


def _rows_in_bold(lines: Sequence[TextLine]) -> set[int]:
    """Such a row heads a section, unless the answers are in bold anyway."""
    rows = {line.number: list(filter(None, _cells_of(line))) for line in lines if "|" in line.text}
    led = {line: cells for line, cells in rows.items() if cells and is_bold(cells[0])}
    if len(led) > len(rows) / 3:
        return set()
    return {line for line, cells in led.items() if all(map(is_bold, cells))}


def without_tables(lines: Sequence[TextLine], found: Findings) -> list[TextLine]:
    """For a list that has a small table among its notes."""
    for line in lines:
        if "|" in line.text and not _RULE.fullmatch(line.text[:500]):
            found.pass_over(line.number, line.value, say("intake.why-note"))
    return [line for line in lines if "|" not in line.text]
