"""The signs that a web page's source has round its words."""

import html
import re
from collections.abc import Sequence

from gridwright.intake.headings import WORD_CLASS
from gridwright.intake.text.lines import TextLine, marker_of
from gridwright.intake.tidying import bold_entries

_BREAK_OR_WIKI_LINK = re.compile(r" *(?:<br ?/?>|\\) *$|\[\[(?=[^][|]+\]\])|(?<=[^][])\]\]")
_ONLY_TAGS = re.compile(r"\s*(?:</?(?:ul|ol|p|div|details|html|body)\b[^<>]*>\s*)+")
_ENTITY_IN_A_WORD = re.compile(r"(?<=\w)&#?\w{2,8};|&#?\w{2,8};(?=\w|&)")
_LONGEST = 2000  # characters, in a line that is looked at

# Each is sought at the start of a line, after its bullet, and is written again as plain Markdown.
_REWRITTEN = [
    (re.compile(pattern), plainly)
    for pattern, plainly in (
        # A link's anchor.
        (r"(.{0,100}?)<a (?:name|id)=[^<>]*?(?:/>|>([^<>]*)</a>)", r"\1\2"),
        (r"(#.{0,100}?)\{#[\w-]+\} *$", r"\1"),
        # A link round an answer, whose address would be parted at its colon.
        (r"\s*\[([^][]{1,60})\]\(https?:[^()\s]*\)(?= *$|.*(?::| [-–—=]) )", r"\1"),
        # HTML. A tag that is never closed may itself be an answer.
        (r"\s*<h1\b[^<>]*>(.+)</h1>", r"# \1"),
        (r"\s*<h[2-6]\b[^<>]*>(.+)</h\d>", r"## \1"),
        (r"(#+ )<(b|strong|u)>([^<>]+)</\2>", r"\1\3"),
        (r"\s*<p>(.+)</p>", r"\1"),
        (r"([^&]{1,100})&[mn]dash;", r"\1–"),
        (r"([^\\]{1,100} )\\([-=]) ", r"\1\2 "),  # as a word processor exports a dash
        (r"\s*<li>(.+)</li>", r"- \1"),
        (r"\s*(?:<details>)?<summary>(?:<b>)?([^<>]+)(?:</b>)?</summary>", r"**\1**"),
        (r"<(b|strong|u|mark)>([^<>]+)</\1>", r"**\2**"),
        (r"==(\w[^=]{0,60})==", r"**\1**"),
        (r"(.{1,300}?)(?:>!([^!<]{1,60})!<|\|\|([^|]{1,60})\|\|) *$", r"\1(\2\3)"),  # a spoiler
        (r"(.{1,999}?\.)(?:\[(?:\d{1,3}|citation needed)\])+ *$", r"\1"),  # a footnote's mark
        (r"\*\[([^][]{1,60})\]:", r"\1:"),  # an abbreviation
        # An editor may end the bold after each word of an answer, and start it again.
        (r"(\*\*[^*]*\w)\*\*(\s?)\*\*(?=\w[^*]{0,30}\*\* ?[-–—:=])", r"\1\2"),
        # "**delta - **Land at a river's mouth"
        (r"(\*\*[^*]{0,100}?[^\s*])(?:( +[-–—=:]) *|([:–—]) +| +)\*\* *(?=\S)", r"\1**\2\3 "),
        # A word's class in a bracket belongs with the word, and not with its clue.
        (r"([\w*][^:<(]{0,60} )(?:[*_]|<i>)(\([^()]{1,40}\))(?:[*_]|</i>)(?= ?[-–—:=] )", r"\1\2"),
        (r"(#+ [^*_(]{1,60}?) +[*_](\([^()]{1,80}\))[*_] *$", r"\1 \2"),
        (r"(\*\*[^*]{1,60})\*\* (\([^()]{1,20}\))(?= ?[-–—:=] )", r"\1 \2**"),
        (rf"(?i)(\*\*[^*]{{1,60}})\*\* [*_]?(\({WORD_CLASS}\.?\))[*_]? *$", r"\1 \2**"),
    )
]


def plain(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    if sum("</" in line.text for line in lines) > 2:
        lines = [line for line in lines if not _ONLY_TAGS.fullmatch(line.text[:_LONGEST])]
    lines = bold_entries.made_alike(list(map(_rewritten, lines)))
    if sum(bool(_BREAK_OR_WIKI_LINK.search(line.text[:500])) for line in lines) > len(lines) / 2:
        return [_without_breaks_and_brackets(line) for line in lines]
    return lines


def _rewritten(line: TextLine) -> TextLine:
    if len(line.text) > _LONGEST or set(line.text).isdisjoint("<{[=*_&|\\"):
        return line
    line = _with_its_letters(line)
    for pattern, plainly in _REWRITTEN:
        if found := pattern.match(line.text, len(marker_of(line))):
            before, after = line.cut(0, found.start()), line.cut(found.end())
            line = before.joined(found.expand(plainly), after)
    return line


def _with_its_letters(line: TextLine) -> TextLine:
    """Or "caf&eacute;" would be parted at its semicolon. Alone, an entity may be meant."""
    for entity in reversed(list(_ENTITY_IN_A_WORD.finditer(line.masked))):
        letter = html.unescape(entity[0])
        if letter.isalpha() or letter in ("'", "’"):
            line = line.cut(0, entity.start()).joined(letter, line.cut(entity.end()))
    return line


def _without_breaks_and_brackets(line: TextLine) -> TextLine:
    for sign in reversed(list(_BREAK_OR_WIKI_LINK.finditer(line.text[:500]))):
        line = line.without(*sign.span())
    return line
