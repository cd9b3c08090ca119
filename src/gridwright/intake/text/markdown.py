"""What Markdown adds to a list: headings, links, code and emphasis."""

import re
from collections.abc import Sequence

from gridwright.intake.model import Findings
from gridwright.intake.text.lines import TextLine, marker_of
from gridwright.messages import say

_HEADING = re.compile(r"\s*(#{1,6}) +([^\t]*?)[ #]*")
LINK = re.compile(r"(?<!!)\[([^][]{1,200})\]\([^()\s]*\)")
_ONLY_LINKS = re.compile(r"[\s|·•*←«-]*(?:!?\[[^][]*\]\([^()]*\)[\s|·•→»]*)+")
_IN_THE_CONTENTS = re.compile(r"\s*(?:\d+\.|[-*]) +\[[^][]+\]\(#[^()]*\)\.?\s*")
# A link's address, or a picture that is on another site.
_ONLY_AN_ADDRESS = re.compile(r"\[[^][]+\]: *<?https?:.*|\s*!\[[^][]*\]\(https?:[^()]*\)\s*")
_ONLY_A_PICTURE = re.compile(r"\s*!\[[^][]*\]\([^()]*\)\s*")
_FRONT_MATTER = re.compile(
    r"\W?(---|\+\+\+)\s*\n(?=(?:.+\n){0,20}?(?:title|layout|tags|date|description|ages) ?[:=])"
    r"(?:.+\n){1,40}?\s*\1"
)
_TITLE_SETTING = re.compile(r"title(?::| =) +\S")
# A chat puts a list in a fence too, but names no programming language there.
_CODE = re.compile(
    r"(?m)^ *```(?!te?xt|[ct]sv|plain|markdown|md|json|ya?ml)\w.*\n(?:.*\n){0,80}? *```"
    r"|^<(style|script)\b.*\n(?:.*\n){0,80}? *</\1>"
    r"|^<!--(?!.*-->).*\n(?:.*\n){0,20}?.*-->"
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
    found = _HEADING.fullmatch(line.text[:500].rstrip(",;\t\n "))
    if not found or not found[2] or found[2][0] in ",;|":
        return None
    return len(found[1]), unadorned(found[2])


def text_of(line: TextLine) -> str:
    """Without the signs of a heading, or bold that is round all of it."""
    heading = heading_of(line)
    return heading[1] if heading else unadorned(line.value)


def without_links(lines: Sequence[TextLine], found: Findings, as_released: bool) -> list[TextLine]:
    """A line of links leads to other pages, unless the whole list is of such lines."""
    links = {x for x in lines if _ONLY_LINKS.fullmatch(x.text[:500]) and "!" not in x.text}
    items = {line for line in links if line.text.count("](") == 1 and marker_of(line)}
    if len(items) > 0.6 * len(lines) and not as_released:
        links -= items
    if not as_released:
        links |= {line for line in lines if _ONLY_AN_ADDRESS.fullmatch(line.text)}
        contents = {line for line in lines if _IN_THE_CONTENTS.fullmatch(line.text[:500])}
        if len(contents) < len(lines) / 3:
            links |= contents
        pictures = {line for line in lines if _ONLY_A_PICTURE.fullmatch(line.text[:500])}
        if len(pictures) < len(lines) / 3:  # else each is the clue of the word above it
            links |= pictures
    for line in sorted(links):
        found.pass_over(line.number, line.value, say("intake.why-link"))
    return [line for line in lines if line not in links]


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
    may_have_the_title = blocks[0] and not any(line.text.startswith("# ") for line in kept)
    for line in lines:
        if line.number not in within:
            continue
        if may_have_the_title and not found.title and _TITLE_SETTING.match(line.text):
            found.take_title(line.number, line.value)
            found.is_title_marked = True
        else:
            found.pass_over(line.number, line.value, say("intake.why-note"))
    return kept
