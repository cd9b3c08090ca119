"""Lines that are plainly no answers, whatever their weight."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from gridwright.intake.headings import OBJECTIVE, PAGE, PREAMBLE, known_words
from gridwright.intake.model import Sketch
from gridwright.intake.roles.traits import traits_of
from gridwright.letters.accents import unaccented

_NEVER_AN_ANSWER = re.compile(
    r"\[(?:\^\w+|comment|//)\]:"  # a footnote or a comment, in Markdown
    r"|<?(?:https?://|www\.)\S+$|© |Back to top$|Skip to (?:main )?content$"  # of a web page
    r"|(?:Share|Print) this(?: page| article| post)?:?$"
    r"|\d{1,4}[./-]\d\d?[./-]\d{2,4}$"  # a date, with no clue
    r"|\((?:[^\s()]+ ){4,}[^\s()]+\)$"  # an aside
    r"|.{1,60}\[(?:edit|bearbeiten|editar|modifier)\b[^][]*\]$"  # an encyclopaedia's heading
    r"|\d{4}[/–-]\d\d$"  # a school year
    rf"|{PAGE}$"
    r"|([-–—=~]+) \w[^-=~]* \1$"  # a heading between two rules
    r"|(?i:(?:part|parte|partie|teil) \d+|\d\.?[ºª] parte):?$"
    r"|(?:\w+ [\w ]{2,25}|Name|Date|Nom|Nome|Nombre) ?: *_{3,}$"  # a blank for the pupil
    r"|(?i:abcdefgh\w{12,})$"  # the alphabet that its words are spelt in
    r"|\|[-:| ]+$"  # a table's rule
    r"|(?i:(?:thanks|thank you|thx|cheers|ta|love)!* x+)$"  # a message's kiss
    r"|(?:Title|Category): [A-Z][^,.]*$"
    rf"|{OBJECTIVE.pattern}"
)
_ROW_OF_LETTERS = re.compile(r"(?:[^\W\d]\s+){7,}[^\W\d]|[A-Z]{15,}|\w*(?:[-.]\w*){5,}")
_WORDS = re.compile(r"[¿¡]?\w(?:.{0,40}\w)?(?: ?[.?!])?")
_TOTALS = known_words("totals")
_FOOT = 7  # lines, as a signature may have


def no_answers(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """By their positions. The odd ones are those that have been set aside so far."""
    found = _never_answers(lines) | _repeated(lines, odd)
    found |= _out_of_order(lines) | _total(lines) | _dressed_as_headings(lines, odd)
    return found | _after_the_end(lines, odd | found) | _last_of_the_top(lines, odd | found)


def _never_answers(lines: Sequence[Sketch]) -> set[int]:
    found = {n for n, line in enumerate(lines) if _NEVER_AN_ANSWER.match(line.text)}
    return found if len(found) <= len(lines) / 2 else set()


def _dressed_as_headings(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """With the same signs round them as one that is set aside, where few lines have those."""
    above_answers = {n for n in odd if n + 1 not in odd}
    if not above_answers:
        return set()
    signs = ["" if line.clue or line.level else _WORDS.sub("a", line.text) for line in lines]
    of_rows = {line.marker for line in lines if line.clue and line.marker}

    def could_head(n: int) -> bool:
        is_short = signs[n].count("a") == 1
        return is_short and signs[n] not in ("a", signs[n + 1]) and lines[n].marker not in of_rows

    heads = set(filter(could_head, range(len(lines) - 1)))
    known = {signs[n] for n in heads & above_answers}
    rare = {each for each in known if signs.count(each) <= len(lines) / 4}
    return {n for n in heads if signs[n] in rare}


def _last_of_the_top(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """It ends a block of notes, and a gap parts it from answers that have none between them."""
    body = [n for n in range(len(lines)) if n not in odd]
    if len(body) < 6 or body[0] < 2 or lines[body[0]].marker or lines[body[0]].clue:
        return set()
    above, line, *below = lines[body[0] - 1 :][:7]
    has_one_gap = [low.follows(high) for high, low in pairwise([above, line, *below])]
    return {body[0]} if has_one_gap == [True, False, True, True, True, True] else set()


def letter_grid(lines: Sequence[Sketch]) -> set[int]:
    """The rows of an old word search, copied with its words."""
    rows = {n for n, line in enumerate(lines) if _ROW_OF_LETTERS.fullmatch(line.text[:200])}
    for width, run in groupby(range(len(lines)), lambda n: n in rows and len(lines[n].text)):
        grid = set(run)
        if width and 6 <= len(grid) <= len(lines) - 4:
            return grid
    return set()


def _out_of_order(lines: Sequence[Sketch]) -> set[int]:
    """A title, above a long list of words in the order of the alphabet."""
    if len(lines) < 10 or lines[0].marker or any(line.cells[1:] for line in lines):
        return set()
    first, *others = (unaccented(line.plain[:1]).lower() for line in lines)
    is_sorted = others == sorted(others) and len(set(others)) >= 6
    # A program puts the capitals first.
    have_capitals = all(line.plain[:1].isupper() for line in lines)
    return {0} if is_sorted and have_capitals and first > others[0] else set()


def _total(lines: Sequence[Sketch]) -> set[int]:
    """The sums or the score at the foot of a table."""
    if len(lines) < 5 or not lines[-1].cells[1:]:
        return set()
    above, last = lines[-2:]
    label = last.cells[0].lower().rstrip(": ")
    is_a_sum = label in _TOTALS and not any(map(str.isalpha, last.clue))
    is_a_row = above.clue.isdigit() and last.clue.isdigit()  # "dozen, 12" and "score, 20"
    return {len(lines) - 1} if is_a_sum and not is_a_row else set()


def _repeated(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """As a header is, above each of several tables."""
    rows = {lines[n].text for n in odd if n < PREAMBLE and lines[n].is_a_row}
    return {n for n, line in enumerate(lines) if line.text in rows}


def _after_the_end(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """A letter's close ends the list, and so does a page's number with one line after it."""
    ends = [n for n in odd if n < 2 or n == len(lines) - 1]
    is_a_letter = any("a courtesy" in traits_of(lines[n]) for n in ends)
    for n in range(max(6, len(lines) - _FOOT), len(lines)):
        traits = traits_of(lines[n])
        is_polite = "a courtesy" in traits or {"a cry last", "a note's first word"} <= traits
        # "Thanks" may be a word to spell, but not where a greeting shows that this is a letter.
        is_no_answer = "2 words" in traits or n in odd or is_a_letter
        is_a_close = is_polite and is_no_answer and _stands_apart(lines, n)
        is_a_footer = n in odd and "a page" in traits and n >= len(lines) - 2
        if is_a_close or is_a_footer:
            return set(range(n, len(lines)))
    return set()


def _stands_apart(lines: Sequence[Sketch], n: int) -> bool:
    """By a gap above it, by the few lines in its block, and by being the list's only courtesy."""
    is_short = len(lines) - n <= 3 or not all(b.follows(a) for a, b in pairwise(lines[n : n + 4]))
    others = sum("a courtesy" in traits_of(line) for line in lines[:n][-30:])
    is_a_row = lines[n].is_a_row and ", " not in lines[n].text
    return not lines[n].follows(lines[n - 1]) and is_short and others <= 1 and not is_a_row
