"""Lines that those round them show to be answers, whatever their weight."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gridwright.intake.headings import is_about_a_list, is_above_notes, is_header
from gridwright.intake.model import Sketch
from gridwright.intake.roles.traits import traits_of
from gridwright.intake.scoring import SAMPLE, wordiness

_WORD = re.compile(r"[^\W\d]+(?:[ '’-][^\W\d]+){0,2}")
# Among titles or sayings, which differ in many ways, only these mark off the list's own title.
_OF_A_TITLE = frozenset(
    [
        *("marked", "stressed", "in capitals", "a capital first", "a sign first", "2 words"),
        *("a blank", "a colon last", "a colon anywhere", "a dash anywhere", "a digit anywhere"),
        *("a word about lists", "a kind of thing", "a place"),
    ]
)


def answers(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """By their positions. The odd ones are those that would be set aside."""
    found = _first_entry(lines) | _unremarkable(lines, odd) | _sorted_first(lines)
    return found | _among_entries(lines, odd) | _among_phrases(lines, odd)


def _is_an_entry(line: Sketch) -> bool:
    """A word or a short phrase, with a clue."""
    head = line.cells[0]
    is_a_label = line.is_stressed or is_about_a_list(head) or is_above_notes(head)
    return wordiness(line.clue) >= 3 and bool(_WORD.fullmatch(head)) and not is_a_label


def _first_entry(lines: Sequence[Sketch]) -> set[int]:
    """A title seldom starts with a small letter, as the words below it do, and has a clue."""
    if len(lines) < 4 or not lines[1].follows(lines[0]) or not _is_an_entry(lines[0]):
        return set()
    are_small = all(line.cells[0].islower() for line in lines[:3])
    is_a_title = lines[0].cells[2:] or is_about_a_list(lines[0].clue)
    return {0} if are_small and not is_a_title else set()


def _among_entries(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """Below the first answer, three entries together are rows of the list, or a second list."""
    first = next((n for n in range(len(lines)) if n not in odd), len(lines))
    found: set[int] = set()
    for start in {start for n in odd for start in range(n - 2, n + 1)}:
        three, places = lines[start : start + 3], range(start, start + 3)
        if start < first or len(three) < 3 or not all(map(_is_an_entry, three)):
            continue
        are_rows = all(line.is_a_row and line.margin == three[0].margin for line in three)
        if are_rows or odd.issuperset(places):
            found.update(places)
    return found


def _among_phrases(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """Between two sayings, or two words with only a space before their clues, it is another."""

    def is_a_phrase(line: Sketch) -> bool:
        is_plain = not line.is_a_row and not line.is_stressed and line.text[-1] != ":"
        return is_plain and wordiness(line.text) >= 4

    def is_between_two(n: int) -> bool:
        above, line, below = three = lines[n - 1 : n + 2]
        are_joined = line.follows(above) and below.follows(line)
        are_alike = len({bool(each.marker) for each in three}) == 1
        return are_joined and are_alike and all(map(is_a_phrase, three))

    inside = (n for n in odd if 0 < n < len(lines) - 1 and odd.isdisjoint([n - 1, n + 1]))
    return set(filter(is_between_two, inside))


def _unremarkable(lines: Sequence[Sketch], odd: set[int]) -> set[int]:
    """Its length alone does not make a title of the first line, if answers look just the same."""
    if 0 not in odd or 1 in odd or not lines[1].follows(lines[0]):
        return set()
    body = [traits_of(line) for n, line in enumerate(lines[:SAMPLE]) if n not in odd]
    own = traits_of(lines[0])
    if sum("2 words" in each and "parted" not in each for each in body) > 0.7 * len(body):
        own, body = own & _OF_A_TITLE, [each & _OF_A_TITLE for each in body]
    elif "a small letter first" in own:  # "tag" or "level" may be a word to spell
        own -= {"a column's name"}
    return {0} if body.count(own) >= max(2, len(body) / 10) else set()


def _sorted_first(lines: Sequence[Sketch]) -> set[int]:
    """A program that sorts a long list puts a name with its capital above the small letters."""
    texts = [line.text for line in lines]
    if len(texts) < 10 or texts != sorted(texts) or not lines[1].follows(lines[0]):
        return set()
    is_a_name = texts[0].isalpha() and not texts[0].endswith("s") and not is_about_a_list(texts[0])
    return {0} if is_a_name and not lines[0].is_stressed else set()


def beside_a_heading(lines: Sequence[Sketch]) -> set[int]:
    """Words after their label, or after a name in a first column that is empty below."""
    labels = {line.number for line in lines if line.level}
    labelled = {n for n, line in enumerate(lines) if line.number in labels and not line.level}
    if sum(line.is_indented for line in lines) < max(3, len(lines) / 3):
        return labelled
    return labelled | {
        n
        for n, (line, below) in enumerate(pairwise(lines))
        if below.is_indented and not line.is_indented and below.follows(line)
        if len(line.cells) == len(below.cells) + 1 and not is_header(list(line.cells))
    }
