"""Lists to fit on, from tools/labelled, and the same lists as they might have been typed otherwise.

They are model-written and model-labelled, and all but mended.txt with no sight of the reader.
A line has a label and a space before it: A for the answers and their clues, T the title,
H a heading, C column names, N a note. A list ends with "= first answer | last answer | clued",
or "bare".
"""

import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from gridwright import intake
from gridwright.intake import roles
from gridwright.intake.roles import titles
from gridwright.intake.roles.weighing import Verdict
from gridwright.messages import GridwrightError
from gridwright.options import Reading

OWNERS = Path(__file__).with_name("owners.txt").read_text("utf-8").splitlines()
MENDED_COUNTS_FOR = 6  # lists, as each stands for a kind that has gone wrong
SEPARATOR = re.compile(r"\t| [-–—=:] |: ")
BARE = re.compile(r"[^\W\d][\w'’-]*(?: [\w'’-]+){0,4}")
SLIPS = ["- ", " -", " - ", " – ", ": ", " : ", ":", " = ", "\t", ", ", "   "]


class Line(NamedTuple):
    label: str
    text: str


GAP = Line("", "")
OF_AN_EMAIL = [
    Line("N", text)
    for text in ("From: School office", "From: Jo", "To: Parents", "To: Staff", "Sent: Monday 9:14")
]


def lists_in(folder):
    for path in sorted(folder.glob("*.txt")):
        texts = re.split(r"(?m)^= .*$", path.read_text("utf-8"))[:-1]
        for text in texts * (MENDED_COUNTS_FOR if path.stem == "mended" else 1):
            yield [Line(line[:1].strip(), line[2:]) for line in text.strip("\n").split("\n")]


def topics_in(folder):
    """The supplied topics, as lists that have nothing but answers and clues."""
    for path in sorted(folder.rglob("*.txt")):
        rows = path.read_text("utf-8").splitlines()[2:]
        yield [Line("A", row.split(" = ")[0]) for row in rows if " - " in row]


def asked_of(module, name, lines, answer=None):
    """What the reader passes to one of its own functions, as it reads these lines."""
    with mock.patch.object(module, name, return_value=answer) as asked, suppress(GridwrightError):
        intake.from_text("\n".join(line.text for line in lines), Reading())
    return asked.call_args.args if asked.called else None


def example(lines):
    """The lines as the reader has them when it gives them roles, and those that are no answers."""
    [sketches] = asked_of(roles, "verdict_on", lines, Verdict(set(), set())) or [[]]
    return sketches, {n for n, each in enumerate(sketches) if lines[each.number - 1].label != "A"}


def with_another_top(chance, lines, wording):
    """The labelled lists seldom have a long title, notes below one, or a teacher above."""
    kinds = chance.sample(["dates", "name_lines", "notes"], chance.randint(0, 3))
    top = [Line("N", chance.choice(wording[kind])) for kind in kinds]
    title = chance.choice(wording["titles"])
    if chance.random() < 0.05:
        top = [*chance.sample(OF_AN_EMAIL, 2), Line("T", f"Subject: {title}"), *top[:1]]
    elif chance.random() < 0.85:
        top.insert(chance.choice([0, 0, 0, 1]), Line("T", title))
    if chance.random() < 0.4:
        top.insert(chance.randint(0, 1), Line("N", chance.choice(OWNERS)))
    return top + [GAP] * chance.randint(0, 1) + parts(lines)[1]


def title_examples(chance, lines, wording):
    """The evidence for each line above the list, and whether it is the title."""
    without_gaps = [line for line in lines if line != GAP]
    with_fewer_notes = [line for line in lines if line.label != "N" or chance.random() < 0.5]
    for typed in lines, without_gaps, with_fewer_notes, with_another_top(chance, lines, wording):
        if asked := asked_of(titles, "settle", typed):
            found, rows, _ = asked
            above = titles.lines_above(found, rows)
            are_titles = [typed[row.line - 1].label == "T" for row in above]
            yield from zip(titles.evidence_of(above, found, rows), are_titles, strict=True)


def variants(chance, lines, others):
    """Most lists that people bring are clean, so half of these are."""
    clean = [line for line in parts(lines)[1] if line.label in ("A", "")]
    yield lines
    yield clean
    for _ in range(4):
        yield retyped(chance, clean)
        left_out = chance.choice(["H", "N", "T", "HN", "HNC"])
        thinned = [line for line in lines if line == GAP or line.label not in left_out]
        above, below = parts(chance.choice(others))[0], parts(chance.choice(others))[2]
        yield retyped(chance, chance.choice([thinned, above + parts(lines)[1] + below]))
    if chance.random() < 0.5:
        yield with_a_second_list(chance, lines, chance.choice(others))
    if has_one_to_a_line(lines):
        yield parted_otherwise(chance, shuffled(chance, chance.choice([lines, clean])))


def clean_variants(chance, lines):
    yield chance.sample(lines, chance.randint(5, len(lines)))
    for case in str, str, str.capitalize, str.capitalize, str.title, str.title, str.upper:
        some = chance.sample(lines, chance.randint(5, len(lines)))
        yield [Line("A", case(line.text.split(" - ")[0])) for line in some]


def short_and_framed(chance, lines, others):
    """A few bare words with a title or a note. In so short a list, some word is unlike the rest."""
    words = [line.text.split(" - ")[0] for line in lines if line.label == "A"]
    words = chance.sample(words, min(len(words), chance.randint(5, 16)))
    words = list(map(chance.choice([str, str, str, str.capitalize, str.title]), words))
    if chance.random() < 0.45:  # from easy to hard, by the alphabet, or as a program sorts
        words.sort(key=chance.choice([len, str.lower, str]))
    above, below = (parts(chance.choice(others))[n] for n in (0, 2))
    if chance.random() < 0.6:
        above = [line for line in above if line.label == "T"] + [GAP] * chance.randint(0, 1)
    if chance.random() < 0.6:
        below = []
    framed = above + [Line("A", word) for word in words] + below
    return framed if chance.random() < 0.7 else [line for line in framed if line != GAP]


def has_bare_words(lines):
    texts = [line.text for line in lines if line.label == "A"]
    return len(texts) > 4 and all(BARE.fullmatch(text) for text in texts)


def parts(lines):
    """Above the list, the list with its headings, and below it."""
    inside = [n for n, line in enumerate(lines) if line.label in ("A", "H", "C")]
    return lines[: inside[0]], lines[inside[0] : inside[-1] + 1], lines[inside[-1] + 1 :]


def retyped(chance, lines):
    if chance.random() < 0.3:
        lines = [line for line in lines if line != GAP]
    if has_one_to_a_line(lines):
        for change, odds in (shuffled, 0.8), (with_a_slip, 0.3), (shorter, 0.15), (longer, 0.15):
            if chance.random() < odds:
                lines = change(chance, lines)
    return lines


def places_of_answers(lines):
    return [n for n, line in enumerate(lines) if line.label == "A"]


def has_one_to_a_line(lines):
    texts = [line.text for line in lines if line.label == "A"]
    parted = sum(bool(SEPARATOR.search(text)) for text in texts)
    are_bare = not parted and max(len(text.split()) for text in texts) <= 7
    is_indented = any(text.startswith(" ") for text in texts)
    return len(texts) > 4 and not is_indented and (are_bare or parted >= 0.85 * len(texts))


def shuffled(chance, lines):
    answers = [line for line in lines if line.label == "A"]
    if re.match(r"\W*\w\w?[.)]", answers[1].text):  # numbered
        return lines
    chance.shuffle(answers)
    return [answers.pop() if line.label == "A" else line for line in lines]


def with_a_slip(chance, lines):
    """One answer has another separator, no clue, a remark or a stray gap above it."""
    n = chance.choice(places_of_answers(lines)[1:])
    head, *clue = SEPARATOR.split(lines[n].text, maxsplit=1)
    remark = chance.choice([" (pl.)", " (two words)", " (mind the spelling!)", "*", "?"])
    texts = [head + remark, head]
    if clue:
        texts = [head, *(head + slip + clue[0] for slip in chance.sample(SLIPS, 3))]
    slips = [[GAP, lines[n]], *([Line("A", text)] for text in texts)]
    return lines[:n] + chance.choice(slips) + lines[n + 1 :]


def with_a_second_list(chance, lines, other):
    """A shorter one, under a heading, and perhaps in another shape."""
    above, body, below = parts(lines)
    names = [line.text for line in other if line.label in ("T", "H")]
    if not names or not has_one_to_a_line(other):
        return lines
    answers = [line for line in other if line.label == "A"][: chance.randint(3, 6)]
    heading = [GAP] * chance.randint(0, 1) + [Line("H", chance.choice(names))]
    return above + longer(chance, body) + heading + answers + below


def parted_otherwise(chance, lines):
    """Each clue has a line of its own, or only a space before it."""
    way = chance.choice(["lines", "paragraphs", "space"])
    typed = []
    for line in lines:
        halves = SEPARATOR.split(line.text, maxsplit=1)
        if line.label != "A" or len(halves) == 1:
            typed.append(line)
        elif way == "space":
            typed.append(Line("A", " ".join(halves)))
        else:
            typed += [*(Line("A", half) for half in halves), *[GAP] * (way == "paragraphs")]
    return typed


def shorter(chance, lines):
    if any(line.label == "H" for line in lines):
        return lines
    left_out = places_of_answers(lines)[chance.randint(3, 5) :]
    return [line for n, line in enumerate(lines) if n not in left_out]


def longer(chance, lines):
    """With more of the usual answers, so that the others are rarer."""
    answers = [line for line in lines if line.label == "A"]
    [(usual_looks, _)] = Counter(map(looks, answers)).most_common(1)
    usual, most = [line for line in answers if looks(line) == usual_looks], chance.choice([2, 3, 8])
    grown = []
    for line in lines:
        grown += [line, *chance.choices(usual, k=chance.randint(0, most) if line in usual else 0)]
    return grown


def looks(line):
    head = SEPARATOR.split(line.text)[0]
    return head[:1].isupper(), min(3, len(head.split())), frozenset(re.findall(r"[^\w\s]", head))
