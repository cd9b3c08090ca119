"""Rows that were typed a little otherwise than the rest, made like them."""

import re
from collections import Counter
from collections.abc import Sequence

from gridwright.intake.headings import is_a_label, is_about_a_list
from gridwright.intake.model import Findings
from gridwright.intake.text.lines import TextLine, have_equal_tabs, marker_of, unmarked
from gridwright.intake.tidying import signs
from gridwright.options import Reading

_WIDE_GAP = re.compile(r"\S  +(?=\S)")
_MOST_ROUND_A_RUN = 3  # lines, with its own
_ITEM = r"[^\W\d_]{2,30}(?: [^\W\d_]{2,30})?"
_RUN = re.compile(rf"(?<!\w){_ITEM}( ?[-–;/|.+&*•~_\\>] ?)(?:{_ITEM}\1){{4,}}{_ITEM}$")
_SOUND_THEN_SIGN = re.compile(r"[^/]{1,60} /([^\s/][^/]{0,60})/(?= ?[-–—:=] )")
_TABS = re.compile(r"\t+")
_TWO_CELLS = re.compile(r"[^\t]+\t[^\t]+")
_WORD_AND_SIGN = re.compile(r"\w+(?: \([^()]*\))?( [-–—=] |: )\S+ \S")
_WITH_A_BRACKET = re.compile(r"[^\W\d][\w'’-]* \(([a-zß-ÿ]+(?: [\w'’-]+)+)\) *")


def evened(lines: Sequence[TextLine], found: Findings, reading: Reading) -> Sequence[TextLine]:
    for mend in _with_a_plain_colon, _with_a_space_after_its_bracket, _with_its_sound_in_a_bracket:
        lines = list(map(mend, lines))
    for step in _with_commas_in_a_run, _with_single_tabs, _without_stray_tabs:
        lines = step(lines)
    lines = signs.made_alike(lines, found, reading)
    return _with_brackets_as_clues(_in_columns(lines))


def _with_commas_in_a_run(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """A list on one line may have any sign between its words, if it is the same all along."""
    if len(lines) > _MOST_ROUND_A_RUN:
        return lines
    runs = {line: run for line in lines if (run := _RUN.search(line.masked[:2000].rstrip(". ")))}
    if len(runs) != 1:
        return lines
    [(line, run)] = runs.items()
    if any(run[1] in other.text for other in lines if other is not line):
        return lines
    text = line.text[: run.start()] + line.text[run.start() :].replace(run[1], ", ")
    return [TextLine(line.number, text, text) if each is line else each for each in lines]


def _with_brackets_as_clues(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Where a few words have a clue after a sign, "thane (a Scottish lord)" has one too."""
    usual = [sign[1] for line in lines[1:] if (sign := _WORD_AND_SIGN.match(unmarked(line).masked))]
    if len(usual) < 2 or len(usual) + sum("(" in line.text for line in lines) > len(lines) / 2:
        return lines
    brackets = [_WITH_A_BRACKET.fullmatch(line.text[:200], len(marker_of(line))) for line in lines]
    return [
        line.cut(0, each.start(1) - 2).joined(usual[0], line.cut(*each.span(1)))
        if each and not is_a_label(line.text)
        else line
        for line, each in zip(lines, brackets, strict=True)
    ]


def _with_a_plain_colon(line: TextLine) -> TextLine:
    """A Chinese or Japanese keyboard types a wide one, even after an English word."""
    wide = re.match(r"[ -9;-~]{1,60}：", line.masked)
    return line.cut(0, wide.end() - 1).joined(": ", line.cut(wide.end())) if wide else line


def _with_its_sound_in_a_bracket(line: TextLine) -> TextLine:
    """In "rain /reɪn/ – pluie" it goes with the word, and a slash parts nothing."""
    sound = _SOUND_THEN_SIGN.match(line.text)
    if not sound:
        return line
    start, end = sound.span(1)
    inside = TextLine(line.number, sound[1], sound[1].replace(":", "\x01"))
    return line.cut(0, start - 1).joined("[", inside).joined("]", line.cut(end + 1))


def _with_a_space_after_its_bracket(line: TextLine) -> TextLine:
    tight = re.match(r"[^-–:]{1,60}\([^()]{1,20}\)(?=[-–] )", line.masked)
    return line.cut(0, tight.end()).joined(" ", line.cut(tight.end())) if tight else line


def _with_single_tabs(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Two may be typed after a short word, to line columns up. A table's rows have equally many."""
    rows = [line for line in lines if "\t" in line.masked.strip("\t")]
    is_typed = all(line.text == line.masked for line in rows)  # a program would quote some fields
    if not is_typed or len(rows) < 3 or have_equal_tabs(rows):
        return lines
    widths = {len(line.split(_TABS)) for line in rows}
    if len(widths) > 1 or min(widths) < 3:
        return lines
    return [TextLine(x.number, _TABS.sub("\t", x.text), _TABS.sub("\t", x.masked)) for x in lines]


def _without_stray_tabs(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Where one tab parts each row, another in front of a whole row is only an indent."""
    plain = sum(bool(_TWO_CELLS.fullmatch(line.masked)) for line in lines)
    if plain < 0.6 * len(lines):
        return lines
    return [
        line.cut(1) if line.text[0] == "\t" and _TWO_CELLS.fullmatch(line.masked, 1) else line
        for line in lines
    ]


def _in_columns(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Where spaces line the clues up, an answer that fills its column gets a wide gap too."""
    gaps = (_WIDE_GAP.search(line.text, len(marker_of(line))) for line in lines)
    starts = Counter(gap.end() for gap in gaps if gap)
    column, count = starts.most_common(1)[0] if starts else (0, 0)
    if count <= max(2, len(lines) / 2):
        return lines

    def fills_its_column(line: TextLine) -> bool:
        is_a_title = line is lines[0] and is_about_a_list(line.text)
        has_one_space = re.fullmatch(r"\S \S", line.text[column - 2 : column + 1])
        return bool(has_one_space) and "  " not in line.text and not is_a_title

    return [
        line.cut(0, column).joined(" ", line.cut(column)) if fills_its_column(line) else line
        for line in lines
    ]
