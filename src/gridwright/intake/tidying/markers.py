"""Bullets and numbers of every fashion, made plain, with one item to each."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_uppercase

from gridwright.intake.headings import known_words
from gridwright.intake.text.lines import (
    BULLETS,
    TextLine,
    count_up,
    marker_of,
    number_of,
    run_from_one,
)

_BULLET = re.compile(rf"\s*(?:[{BULLETS}→·]\ufe0f?|o(?=\t))|\s+o(?= [A-Z])")  # "o" is Word's
_INNER_O = re.compile(r"\s+o(?= \S)")
# Each is a mark only where several lines have it.
_OTHER_MARKS = [
    re.compile(pattern)
    for pattern in (
        r"\s*\((?:[a-z]|[ivx]{2,4})\)(?= +\S)",
        r"\s*[ivx]{2,4}[.)](?= +\S)",
        r"\s*\[[ xX]?\](?= +\S)",
        r"\s*\d\d?:\d\d(?= +[^\W\d].* [-–—] )",  # a place in a video
        r"\s*\d\d? ?(?i:across|down) ?[:.)–-](?= +\S)",
    )
]
# On keys, as in a chat, typed into a worksheet's bracket, or with two signs, as "1.-" is.
_DRESSED_NUMBER = re.compile(
    r"\s*(?:(?:\d\ufe0f?\u20e3){1,3}|🔟|\( \d\d? \)|\d{1,3} ?(?:\.[-)]|\)-|-\.)(?!\d))"
    r" *(?=[^\W_]|[¿¡*])"
)
# Any of these is a bullet where most lines start with it. A second star would be Markdown's.
_ANY_SIGNS = re.compile(
    r"\s*(?:(?!\.\.|__)[-–=>~°_.*+^]{1,3} +|\*(?!.*\*)|\+|[←-⇿■-◿➔-➾・] *)(?=[^\W\d_]|[¿¡])"
)
_ENDINGS = known_words("endings")
_ON_A_BLANK = re.compile(r"_+ ?([^\W\d_][^\t_]{1,30}?) ?_+ *(\d{1,3})[.)] +(?=\S)")
_TIGHT_DASH = re.compile(r"-(?=[^\W\d])")
_OF_AN_OUTLINE = re.compile(r"\s*(?:\d\d?\.)+(\d\d?)\.?(?= +[^\W\d])")
_ANY_NUMBER = re.compile(
    r" *(?:[\[#Q（]|N[or°º]\.? ?)?(\d{1,3})"
    r"(?: *[-–.):\]/>°ºª、．）]{1,3} *|[,_]? +)(?![ºª]|x \d)(?=[^\W\d]|[¿¡])"
)
_LETTER_MARK = re.compile(
    r" *([A-Z]|[IVX]{2,5}|[a-z](?=\.?-|\.\)))(?:(?:\.?[-)]|\.)\s+(?=\S)|(?: is for)? (?=(?i:\1)))"
)
_ROMAN = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX".split()
_NUMBER_IN_BOLD = re.compile(r"\*\*(\d{1,3})[.)] +(?=[^*]+\*\*\W*\w)")  # and not a whole heading
BEFORE_A_NUMBER = re.compile(r"(?<=\S)(?:[,;]| [-–—/|·])?\s+(?=\d{1,3}[.)](?:\s+\w|[^\W\d]))")


def plain(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    lines = _with_plain_bullets([item for line in lines for item in _one_to_a_bullet(line)])
    lines = [_with_a_plain_number(_with_its_number_first(line)) for line in lines]
    return _one_to_a_number(_numbered_alike(_numbered_for_lettered(lines)))


def _with_plain_bullets(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    have_dashes = sum(marker_of(line).strip() == "-" for line in lines) > len(lines) / 2
    tight = [_TIGHT_DASH] if have_dashes or _are_words_after_dashes(lines) else []
    inner = [line for line in lines if line.text[0] in " \t"]
    # Where only some have it, it is a Portuguese article.
    letter = [_INNER_O] if all(_INNER_O.match(line.text) for line in inner) else []
    for pattern in *letter, _BULLET, *_OTHER_MARKS, *_outline(lines), *tight, *_own_bullet(lines):
        lines = _with_bullets_for(pattern, lines)
    return lines


def _are_words_after_dashes(lines: Sequence[TextLine]) -> bool:
    """And not endings, as "-ing" and "-ness" are."""
    words = [word[1].lower() for line in lines if (word := re.match(r"-([^\W\d]+)", line.text))]
    endings = sum(word in _ENDINGS or len(word) < 3 for word in words)
    return len(words) > 0.6 * len(lines) and endings < len(words) / 5


def _own_bullet(lines: Sequence[TextLine]) -> list[re.Pattern[str]]:
    """Such as "->" or "~", typed alike on most lines."""
    signs = Counter(
        sign[0].strip()
        for line in lines
        if not marker_of(line) and (sign := _ANY_SIGNS.match(line.text[:500]))
    )
    is_on_most = max(signs.values(), default=0) > 0.6 * len(lines)
    return [_ANY_SIGNS] if is_on_most else []


def _outline(lines: Sequence[TextLine]) -> list[re.Pattern[str]]:
    """Its numbers count up and start again, as those of "2.5 litres" and "1.8 metres" do not."""
    numbers = [int(mark[1]) for line in lines if (mark := _OF_AN_OUTLINE.match(line.text))]
    are_in_turn = all(later in (1, earlier + 1) for earlier, later in pairwise([0, *numbers]))
    return [_OF_AN_OUTLINE] if are_in_turn else []


def _with_bullets_for(pattern: re.Pattern[str], lines: Sequence[TextLine]) -> Sequence[TextLine]:
    bullets = [pattern.match(line.text) for line in lines]
    if sum(map(bool, bullets)) < 3:  # "o" may be a word
        return lines
    return [
        _with_a_plain_bullet(line, bullet) if bullet else line
        for line, bullet in zip(lines, bullets, strict=True)
    ]


def _with_a_plain_bullet(line: TextLine, bullet: re.Match[str]) -> TextLine:
    indent = len(bullet[0]) - len(bullet[0].lstrip())
    return line.cut(0, indent).joined("• ", line.cut(bullet.end()))


def _one_to_a_number(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """As "1. cat   6. pig" is two items, if the numbers of the whole list run on from 1."""
    items = [item for line in lines for item in _items_of(line)]
    numbers = list(filter(None, map(number_of, items)))
    return items if len(numbers) > len(items) / 3 and run_from_one(numbers) else lines


def _items_of(line: TextLine) -> list[TextLine]:
    return line.split(BEFORE_A_NUMBER) if marker_of(line) else [line]


def _one_to_a_bullet(line: TextLine) -> list[TextLine]:
    """As "☐ cat ☐ dog" is two items."""
    bullet = line.text.lstrip()[:1]
    if not bullet or bullet not in BULLETS:
        return [line]
    parts = line.split(re.compile(rf"\s+(?={bullet})"))
    items = [part for part in parts if part.value.strip(bullet)]
    return items if len(items) > 1 else [line]  # "★ Birds ★" stays whole


def _numbered_for_lettered(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Where they run on from "A." or "I.", or say "S is for", and so are no one's initials."""
    marks = {line: mark for line in lines if (mark := _LETTER_MARK.match(line.masked))}
    letters = [mark[1].upper() for mark in marks.values()]
    if len(letters) < max(4, 0.4 * len(lines)):
        return lines
    are_in_turn = letters in (list(ascii_uppercase[: len(letters)]), _ROMAN[: len(letters)])
    if not are_in_turn and not all("is for" in mark[0] for mark in marks.values()):
        return lines
    numbered = {
        line: with_number(line.cut(mark.end()), number)
        for number, (line, mark) in enumerate(marks.items(), 1)
    }
    return [numbered.get(line, line) for line in lines]


def _with_its_number_first(line: TextLine) -> TextLine:
    if filled := _ON_A_BLANK.match(line.text):  # as in a worksheet's key
        row = line.cut(*filled.span(1)).joined(" – ", line.cut(filled.end()))
        return with_number(row, int(filled[2]))
    number = _NUMBER_IN_BOLD.match(line.text)
    if not number:
        return line
    return with_number(line.cut(0, 2).joined("", line.cut(number.end())), int(number[1]))


def _with_a_plain_number(line: TextLine) -> TextLine:
    number = _DRESSED_NUMBER.match(line.text)
    if not number:
        return line
    return with_number(line.cut(number.end()), int(re.sub(r"\D", "", number[0]) or 10))


def with_number(line: TextLine, number: int) -> TextLine:
    return line.cut(0, 0).joined(f"{number}. ", line)


def _numbered_alike(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Where the lines count up from 1, "2- dog" and "3 pig" are numbered as "1. cat" is."""
    numbers = [_ANY_NUMBER.match(line.masked) for line in lines]
    if numbers[1:] and numbers[0] and numbers[1] and int(numbers[1][1]) == 1:
        numbers[0] = None  # a title, such as "5. Klasse"
    counted = [int(number[1]) for number in numbers if number]
    if len(counted) < max(4, 0.28 * len(lines)) or counted[0] != 1 or not count_up(counted):
        return lines
    if all(number[0].strip().isdigit() for number in numbers if number):
        return lines  # bare numbers may be answers
    items = {line.text[x.end() :] for line, x in zip(lines, numbers, strict=True) if x}
    if len(items) < len(counted) / 2:
        return lines  # as "1º ano" and "2º ano" are
    if all(number[0].startswith("Q") and ":" in number[0] for number in numbers if number):
        return lines  # these are labels, as "A1:" is below each
    return [
        with_number(line.cut(number.end()), int(number[1])) if number else line
        for line, number in zip(lines, numbers, strict=True)
    ]
