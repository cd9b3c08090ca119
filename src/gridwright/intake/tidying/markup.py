"""The signs that a web page's source has round its words."""

import re
from collections import Counter
from collections.abc import Sequence

from gridwright.intake.headings import is_a_label
from gridwright.intake.text.lines import TextLine, marker_of

_ANCHOR = re.compile(r"<a (?:name|id)=[^<>]*?(?:/>|>([^<>]*)</a>)|\{#[\w-]+\} *$")
_BREAK_OR_WIKI_LINK = re.compile(r" *(?:<br ?/?>|\\) *$|\[\[(?=[^][|]+\]\])|(?<=[^][])\]\]")
_SIGN_IN_THE_BOLD = re.compile(r"\*\*[^*]{0,100}?[^\s*]( +[-–—=:] *|[:–—] +| +)\*\* *(?=\S)")
_BOLD_ENTRY = re.compile(r"\*\*([^*]{1,60}?):?\*\*( *[-–—:=] +| +)(?=(?:\w\S* +){2}\S)")


def plain(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    lines = [_with_only_its_term_in_bold(_without_its_anchor(line)) for line in lines]
    lines = _with_bold_entries_alike(lines)
    if sum(bool(_BREAK_OR_WIKI_LINK.search(line.text[:500])) for line in lines) > len(lines) / 2:
        return [_without_breaks_and_brackets(line) for line in lines]
    return lines


def _without_its_anchor(line: TextLine) -> TextLine:
    anchor = _ANCHOR.search(line.text[:200])
    if not anchor:
        return line
    term = line.cut(*anchor.span(1)) if anchor[1] else line.cut(0, 0)
    return line.cut(0, anchor.start()).joined("", term).joined("", line.cut(anchor.end()))


def _with_only_its_term_in_bold(line: TextLine) -> TextLine:
    """As "**delta - **Land at a river's mouth" is meant."""
    bold = _SIGN_IN_THE_BOLD.match(line.text, len(marker_of(line)))
    if not bold:
        return line
    return line.cut(0, bold.start(1)).joined(f"**{bold[1].rstrip()} ", line.cut(bold.end()))


def _with_bold_entries_alike(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """The bold says where each answer ends, so the later ones may have another sign, or none."""
    entries = [_BOLD_ENTRY.match(line.text, len(marker_of(line))) for line in lines]
    signs = Counter(entry[2] for entry in entries if entry and entry[2].strip())
    usual, count = signs.most_common(1)[0] if signs else ("", 0)
    if count < max(4, len(lines) / 3):
        return lines
    first = next(n for n, entry in enumerate(entries) if entry and entry[2] == usual)
    alike = list(lines)
    for n, (line, entry) in enumerate(zip(lines, entries, strict=True)):
        is_marked_alike = bool(marker_of(line)) == bool(marker_of(lines[first]))
        if n > first and entry and is_marked_alike and not is_a_label(entry[1]):
            if entry[2].strip() or usual not in line.text:
                alike[n] = line.cut(0, entry.end(1)).joined(f"**{usual}", line.cut(entry.end()))
    return alike


def _without_breaks_and_brackets(line: TextLine) -> TextLine:
    for sign in reversed(list(_BREAK_OR_WIKI_LINK.finditer(line.text[:500]))):
        line = line.without(*sign.span())
    return line
