"""Lists to fit on, generated from the wording in tools/wording.

The benchmark has wording of its own, which must never be fitted on.
"""

import re
from dataclasses import replace

import clutter

from gridwright.intake import roles
from gridwright.intake.model import Source
from gridwright.intake.text.lines import to_lines
from gridwright.options import Reading


def some_rows(chance, wording, listed):
    """Lists are short and long, sorted or not, and typed in any case."""
    rows = clutter.rows_of(listed)
    if chance.random() < 0.2:
        of_its_kind = [each for each in wording["lists"] if each["kind"] == listed["kind"]]
        rows += clutter.rows_of(chance.choice(of_its_kind))
    rows = chance.sample(rows, chance.choice([len(rows), len(rows), chance.randint(3, len(rows))]))
    if len(rows[0]) == 2 and chance.random() < 0.15:
        rows = [row[::-1] for row in rows]
    elif len(rows[0]) == 2 and chance.random() < 0.1:
        rows = [row[:1] for row in rows]
    alike = [each for each in wording["lists"] if len(clutter.rows_of(each)[0]) == len(rows[0])]
    if chance.random() < 0.25:  # a name among words, or a whole phrase in a vocabulary
        rows.insert(
            chance.randint(1, len(rows) - 1), chance.choice(clutter.rows_of(chance.choice(alike)))
        )
    case = chance.choice([str] * 6 + [str.upper, str.lower, str.capitalize])
    return [(case(row[0]), *row[1:]) for row in rows]


def with_plain_titles(chance, wording):
    """Many a title or heading is only a name, such as "Farm animals"."""
    rows = (row for listed in wording["lists"] for row in clutter.rows_of(listed))
    names = [row[0].capitalize() for row in rows if re.fullmatch(r"[^\W\d]+( [^\W\d]+)?", row[0])]
    return wording | {
        kind: wording[kind] + chance.sample(names, 10) for kind in ("titles", "headings")
    }


def untidy(chance, lines, habits):
    """Answers that are unlike the rest, and are answers all the same."""
    answers = [n for n, line in enumerate(lines) if line.role == "answer"]
    lines, is_clued = list(lines), len(lines[answers[0]].cells) > 1
    fault = chance.randrange(32)  # the higher ones leave it tidy
    for n in chance.sample(answers, chance.choice([1, 1, 2, 3])):
        line = lines[n]
        if fault < 3:
            lines[n] = replace(line, cells=line.cells[:1])
        elif fault == 3:
            lines[n] = replace(line, cells=(chance.choice(clutter.SEPARATORS).join(line.cells),))
        elif fault in (4, 5) and n != answers[1]:
            lines[n] = replace(line, gap_above=True)
        elif fault == 6 and n != answers[0]:
            lines[n] = replace(line, cells=(line.cells[0].capitalize(), *line.cells[1:]))
        elif fault == 15:  # as NATO is
            lines[n] = replace(line, cells=(line.cells[0][:4].strip().upper(), *line.cells[1:]))
        elif fault == 7:
            note = chance.choice([" (m)", " (pl.)", " (verb)", "/a", ", -e", "!", "?", "2"])
            lines[n] = replace(line, cells=(line.cells[0] + note, *line.cells[1:]))
    if fault == 16 and is_clued:  # a phone gives the first word a capital
        first = lines[answers[0]]
        lines[answers[0]] = replace(first, cells=(first.cells[0].capitalize(), *first.cells[1:]))
    if fault == 17:  # capitals were locked for the rest
        for n in answers[chance.randint(1, 2) :]:
            lines[n] = replace(lines[n], cells=(lines[n].cells[0].upper(), *lines[n].cells[1:]))
    if fault == 8:
        return [replace(line, gap_above=True) for line in lines]
    if fault in (9, 10, 11) and is_clued:
        return on_two_lines(lines, in_paragraphs=fault == 9)
    if fault == 12 and is_clued:  # few have clues
        kept = chance.sample(answers, chance.randint(1, len(answers) // 2))
        return [x if n in kept else replace(x, cells=x.cells[:1]) for n, x in enumerate(lines)]
    if fault == 13 and is_clued and habits.separator == "\t":  # a clue that runs on
        n, words = chance.choice(answers), lines[chance.choice(answers)].cells[1].lower()
        lines.insert(n + 1, clutter.Line("answer", (chance.choice([words, f"({words})"]),)))
    if fault == 14 and is_clued:
        return [replace(line, cells=(" ".join(line.cells),)) for line in lines]
    return lines


def on_two_lines(lines, in_paragraphs):
    spread = []
    for line in lines:
        if line.role != "answer":
            spread.append(line)
            continue
        spread.append(
            replace(line, cells=line.cells[:1], gap_above=line.gap_above or in_paragraphs)
        )
        spread.append(clutter.Line("answer", line.cells[1:]))
    return spread


def example(chance, wordings):
    """The lines of one list, and the positions of those that are no answers."""
    wording = with_plain_titles(chance, chance.choice(wordings))
    listed = chance.choice(wording["lists"])
    rows = some_rows(chance, wording, listed)
    habits = clutter.habits_for(chance, listed, is_sheet=False, can_style=chance.random() < 0.4)
    if listed["kind"] != "phrases" and chance.random() < 0.3:  # the hard ones teach most
        habits = replace(habits, has_gaps=False, has_styles=False)
    if chance.random() < 0.35:
        lines = clutter.clean(rows, habits)
    else:
        has_header = len(rows[0]) > 1 and chance.random() < 0.4
        lines = clutter.cluttered(chance, wording, rows, habits, has_header)
    text, stressed, lines = "", set(), untidy(chance, lines, habits)
    for line in lines:
        text += "\n" * line.gap_above + line.marker + habits.separator.join(line.cells) + "\n"
        if line.stressed:
            stressed.add(text.count("\n"))
    source = Source(text, Reading(), stressed=stressed)
    sketches = roles.sketches_of(to_lines(text, csv=False), None, source)
    if len(sketches) != len(lines):  # a line of signs alone was taken for a rule
        return example(chance, wordings)
    odd = {n for n, line in enumerate(lines) if line.role != "answer"}
    return sketches, odd
