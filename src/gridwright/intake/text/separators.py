"""Readers of lists in which something parts each answer from its clue on one line."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from gridwright.intake.headings import PREAMBLE, header_index, is_header
from gridwright.intake.model import Fields, Findings, Table
from gridwright.intake.scoring import SAMPLE, as_an_answer, wordiness
from gridwright.intake.text.lines import TextLine, marker_of, unmarked, without_markers
from gridwright.messages import say
from gridwright.options import Reading

# Each with the odds that, where it is found, it does part answer from clue.
_KNOWN = {
    "tab": (r"\t", 1.2),
    "---": (r"(?<!-)-{3,}", 1.06),
    "bar": (r"\|", 1.05),
    "semicolon": (r"[;；؛]", 1.04),
    "equals": (r"<?=>?", 1.03),
    "dash": (r"(?<!,) (?:--?>?|[–—→])(?: |$|(?=[^\W\d]))|[—→]|(?<=\w)[-–] |(?<=[^\W\d])–", 1.02),
    "colon": (r"[:：]", 1.01),
    "comma": (r"[,，、،](?! ?[-¨]\w)", 1),
    "spaces": (r"(?<=\S) {2,}+(?=[^-–—=|:;,])", 0.99),
}
SEPARATORS = {name: re.compile(pattern) for name, (pattern, _) in _KNOWN.items()}
_NAMES = {
    **{"\t": "tab", "\\t": "tab", ",": "comma", ";": "semicolon", ":": "colon", "|": "bar"},
    **{"pipe": "bar", "=": "equals", "-": "dash", " - ": "dash", " ": "space", "\\n": "newline"},
}
_HOW_PARTED = {
    "tab": say("intake.how-parted-by-tab"),
    "---": say("intake.how-parted-by-dashes"),
    "bar": say("intake.how-parted-by-bar"),
    "semicolon": say("intake.how-parted-by-semicolon"),
    "equals": say("intake.how-parted-by-equals"),
    "dash": say("intake.how-parted-by-dash"),
    "colon": say("intake.how-parted-by-colon"),
    "comma": say("intake.how-parted-by-comma"),
    "spaces": say("intake.how-parted-by-gap"),
}
_OF_CSV = {"tab": "\t", "semicolon": ";", "comma": ","}
_FORMS_THEN_SIGN = re.compile(
    r"[^,]{1,40}(?:, [^,A-Z\d]{1,20}){1,5} [-–—] "  # rex, regis - king
    r"|\w+(?:,\w+){2,5};\w"  # go,went,gone;gehen
)
SPACE = re.compile(r"(?<=\S) +")


def named(separator: str, lines: Sequence[TextLine]) -> str:
    """A separator as a user gives it, by its name here if it has one."""
    if separator == "-":
        sample = [line.masked for line in lines[:SAMPLE]]
        with_dashes = sum(bool(SEPARATORS["dash"].search(text)) for text in sample)
        with_hyphens = sum("-" in text.lstrip(" -") for text in sample)
        if with_dashes < with_hyphens / 2:
            return "-"  # with no spaces round it
    return _NAMES.get(separator, _NAMES.get(separator.lower(), separator))


def pattern_of(name: str) -> re.Pattern[str]:
    if name in SEPARATORS:
        return SEPARATORS[name]
    if len(set(name)) == 1 and len(name) > 1:  # a run of signs may be of any length
        return re.compile(f"{re.escape(name[0])}{{2,}}")
    return SPACE if name == "space" else re.compile(re.escape(name))


def fields_of(parts: Sequence[TextLine]) -> Fields:
    return Fields(parts[0].number, tuple(part.value for part in parts))


def likely_separators(lines: Sequence[TextLine]) -> dict[str, float]:
    """Those that part at least some lines, with their odds. Any run of signs may be one."""
    texts = [line.masked.strip(" ") for line in lines[:SAMPLE]]
    odds = {
        name: _KNOWN[name][1]
        for name, pattern in SEPARATORS.items()
        # A tab at the start of every line is an indent.
        if any(pattern.search(text.lstrip("\t")) for text in texts)
    }
    if "comma" in odds and sum(bool(_FORMS_THEN_SIGN.match(t)) for t in texts) > len(texts) / 2:
        odds["comma"] *= 0.4
    elif "comma" in odds and sum("?," in text for text in texts) > len(texts) / 2:
        odds["comma"] *= 1.5  # only a table has one straight after a question
    evened = (re.sub(r"\.{4,}", "....", text) for text in texts)  # dots that lead to a column
    runs = Counter(run for text in evened for run in set(_SIGNS.findall(text)))
    for run, count in runs.most_common(2):
        least = max(2, (0.5 if len(run) > 1 else 0.85) * len(texts))
        if count >= least and named(run, lines) not in odds:
            odds[run] = 1.07 if len(run) > 1 else 0.85
    return odds


def commonest(lines: Sequence[TextLine], csv: bool) -> str:
    """The separator that parts most lines, before it is known which of them are answers."""
    texts = [line.masked[len(marker_of(line)) :].strip(" \t,;:") for line in lines[:SAMPLE]]
    likely = {
        name: odds * sum(bool(pattern_of(name).search(text)) for text in texts)
        for name, odds in likely_separators(lines).items()
    }
    if csv:  # each row may have a colon or a dash as well
        likely |= {name: 1.1 * likely[name] for name in likely.keys() & _OF_CSV.keys()}
    return max(likely, key=likely.__getitem__, default="tab")


def with_the_usual_sign(lines: Sequence[TextLine]) -> set[TextLine]:
    """Where nearly every line has the same, each that has it is a row. Prose has commas too."""
    for name in likely_separators(lines):
        parts = {x: pattern_of(name).split(unmarked(x).masked.strip(), maxsplit=1) for x in lines}
        heads = {line: head for line, (head, *rest) in parts.items() if rest}
        are_labels = len(set(heads.values())) < len(heads) / 3
        if name != "comma" and len(heads) >= max(5, 0.8 * len(lines)) and not are_labels:
            return set(heads)
    return set()


def of_the_header(lines: Sequence[TextLine]) -> str | None:
    """The one that parts a header, and each row into as many fields, whatever else rows hold."""
    if len(lines) < 4 or len(marks := list(likely_separators(lines[:1]))) != 1:
        return None
    pattern = pattern_of(marks[0])
    header = fields_of(lines[0].split(pattern))
    if not is_header(header.filled):
        return None
    are_even = all(len(line.split(pattern)) == len(header.texts) for line in lines[1:SAMPLE])
    return marks[0] if are_even else None


def of_a_saved_table(lines: Sequence[TextLine], csv: bool) -> str | None:
    """A program gives each row as many fields, with no space after a separator.

    What the cells hold is then no sign of anything. A few lines may stand above it, and one below.
    """
    body = [unmarked(line).masked.rstrip(" ") for line in lines[:SAMPLE]]
    if any(text.startswith("\t") for text in body):
        return None  # that is an indent, as a tab after a bullet is
    counts = {name: _fields_in_each(body, sign) for name, sign in _OF_CSV.items()}
    even = [name for name, count in counts.items() if count > 1]
    if len(even) != 1:  # as in "go,went,gone;gehen"
        return "tab" if "tab" in even else None
    signs = (SEPARATORS[name] for name in ("dash", "equals", "colon", "bar", "spaces"))
    may_be_typed = any(sum(bool(sign.search(x)) for x in body) > 0.8 * len(body) for sign in signs)
    return None if may_be_typed and not csv else even[0]


def with_wide_signs_hidden(line: TextLine, name: str) -> TextLine:
    """A program parts no fields by a Chinese or an Arabic comma."""
    if _OF_CSV[name] not in line.masked:
        return line  # it was added by hand
    return line._replace(masked=re.sub("[，、،；؛]", "\x01", line.masked))


def _fields_in_each(texts: Sequence[str], sign: str) -> int:
    """0 unless it is the same for every row."""
    rows = list(dropwhile(lambda text: sign not in text, texts))
    if rows and sign not in rows[-1]:
        rows.pop()
    counts = {text.count(sign) + 1 for text in rows}
    are_tight = sum(f"{sign} " in text for text in rows) <= len(rows) / 5
    is_a_table = len(rows) >= max(5, len(texts) - 3) and len(counts) == 1 and are_tight
    return min(counts) if is_a_table else 0


def _has_many_sayings(unparted: Sequence[str], count: int) -> bool:
    return sum(wordiness(text) >= 4 for text in unparted) > max(2, count / 4)


def are_phrases(lines: Sequence[TextLine]) -> bool:
    """Titles or sayings, in which a comma parts nothing: "Easy come, easy go"."""
    parts = [unmarked(line).value.partition(", ") for line in lines[:SAMPLE]]
    halves = [(first, second) for first, _, second in parts if second]
    unparted = [first for first, _, second in parts if not second]
    if sum(" " in text for text in unparted) > 2 * len(parts) / 3:
        return True
    run_on = sum(a[:1].isupper() and " " in a and b[0].islower() for a, b in halves)
    return run_on > max(1, len(halves) / 2) and _has_many_sayings(unparted, len(parts))


_SIGNS = re.compile(
    r"""(?<=[\w )?!])(?:[^\w\s\0\x01()\[\]"'’“”«».,?!¿¡*`]+|[.*_]{2,}|\B_\B)(?= ?[\w¿¡("])"""
)


def parted(
    lines: Sequence[TextLine], name: str, odds: float, csv: bool, reading: Reading, found: Findings
) -> Iterator[Table]:
    """The lines parted at a separator: into columns, or at its first or its last place in each."""
    pattern = pattern_of(name)
    found, option = found.copy(), ("separator", name)
    found.how["separator"] = _HOW_PARTED.get(name) or say("intake.how-parted-by", separator=name)
    records = [fields_of(line.split(pattern)) for line in lines]
    if not any(record.texts[1:] for record in records):
        found.how["separator"] = say("intake.how-one-a-line")
    if name == "tab":
        records = _without_padding(records)
    whole = [record.at(0) for record in records[:SAMPLE] if len(record.filled) == 1]
    if name != "tab" and sum(" " in text for text in whole) > len(records[:SAMPLE]) / 2:
        odds *= 0.6  # among phrases, a comma or a colon is part of one
    if name == "comma" and _has_many_sayings(whole, len(records[:SAMPLE])):
        odds *= 0.3
    count = None if name == "tab" else _column_count(records, lines, name, csv, reading)
    ways = [(count, False), (2, True)] if count == 2 else [(count, False)]
    has_categories = count == 2 and name in SEPARATORS and starts_with_categories(records)
    if has_categories:
        ways.insert(0, (3, False))  # the others stay, for an earlier release's codes
    for width, from_right in ways:
        if from_right and all(len(record.filled) <= 2 for record in records[:SAMPLE]):
            break
        joined = [
            _joined(line, pattern, width, from_right, csv)
            if width and record.texts[width:]
            else record
            for line, record in zip(lines, records, strict=True)
        ]
        own = found.copy()
        mended, others = _mended(lines, joined, name, own)
        share = sum(len(record.filled) > 1 for record in joined)
        share_of_all = 0.75 + 0.25 * share / max(1, share + others)
        is_asked = reading.columns == "2,1"
        own_odds = odds * share_of_all * (0.97 if from_right != is_asked else 1)
        if has_categories and width == 2:
            own_odds /= 2
        yield Table(mended, own, own_odds, option)
        # Both, as a first line may be a title, and an earlier release always left it whole.
        is_usual = share + others > len(lines) / 2
        if is_usual and len(mended[0].texts) == 1 and (first := parted_otherwise(lines[0])):
            yield Table([first, *mended[1:]], own, own_odds, option)


def _column_count(
    rows: Sequence[Fields], lines: Sequence[TextLine], name: str, csv: bool, reading: Reading
) -> int:
    """How many fields a line has. Beyond that, a separator is part of the clue."""
    header = header_index([row.filled for row in rows[: 2 * PREAMBLE]])
    if csv and name != "colon" and max(len(row.filled) for row in rows[:PREAMBLE]) > 4:
        return max(len(row.texts) for row in rows)
    if header is not None:
        return len(rows[header].texts)
    width, count = Counter(len(row.texts) for row in rows).most_common(1)[0]
    typed = sum(bool(re.search(r"[,;:] ", line.masked)) for line in lines) > len(lines) / 2
    regular = count >= max(2, 0.8 * len(rows)) and (csv or name == "bar" or not typed)
    named = max(map(int, re.findall(r"\b[0-9]{1,3}\b", reading.columns or "")), default=0)
    if regular and (named > 2 or name in ("comma", "semicolon", "bar")):
        return max(width, 2)
    firsts = [row.texts[0].rstrip(".)") for row in rows]
    numbers = [str(n) for n in range(len(rows) + 1)]
    are_numbered = len(rows) > 2 and firsts in (numbers[1:], numbers[:-1])
    return max(named, 3 if are_numbered else 2)


def starts_with_categories(rows: Sequence[Fields]) -> bool:
    """Each row has one of a few, such as a chapter, and then its answer and its clue."""
    rows = rows[:SAMPLE]
    are_whole = sum(len(row.filled) > 2 for row in rows) > 0.8 * len(rows)
    firsts, seconds = ({row.at(column) for row in rows} for column in (0, 1))
    return are_whole and len(firsts) <= len(rows) / 2 < len(seconds)


def _joined(
    line: TextLine, pattern: re.Pattern[str], width: int, from_right: bool, csv: bool
) -> Fields:
    """Split a line into just so many fields, leaving the clue exactly as typed."""
    if csv:  # spreadsheets pad short rows with separators
        line = line.cut(0, len(line.masked.rstrip(",; ")))
    marks = list(pattern.finditer(line.masked))
    marks = marks[-1:] if from_right else marks[: width - 1]
    starts = [0, *(mark.end() for mark in marks)]
    ends = [*(mark.start() for mark in marks), len(line.text)]
    return fields_of([line.cut(start, end) for start, end in zip(starts, ends, strict=True)])


def _without_padding(records: list[Fields]) -> list[Fields]:
    """Several tabs may be typed to line the clues up."""
    if all(len(record.filled) <= 2 and record.texts[0] for record in records):
        return [Fields(r.line, tuple(r.filled)) if r.filled[1:] else r for r in records]
    return records


def _mended(
    lines: Sequence[TextLine], records: Sequence[Fields], name: str, found: Findings
) -> tuple[list[Fields], int]:
    """With lines that lack the separator parted by another, or joined to the clue above."""
    mended: list[Fields] = []
    others = 0
    for line, record in zip(lines, records, strict=True):
        above = mended[-1] if mended else None
        if len(record.texts) > 1 or above is None or len(above.filled) > 2:
            mended.append(record)
        elif other := parted_otherwise(line):
            others += 1
            mended.append(other)
            found.tell_of_an_odd_row(record, other.at(0))
        elif name == "tab" and len(above.filled) == 2 and _continues(record.at(0)):
            mended[-1] = Fields(above.line, (above.filled[0], f"{above.filled[1]} {record.at(0)}"))
            message = say("intake.rest-of-clue", text=record.at(0))
            found.tell("ambiguous", "warning", message, at=record)
        else:
            mended.append(record)
    return mended, others


def parted_otherwise(line: TextLine, most_words: int = 2) -> Fields | None:
    """By any sign, if the answer has few words or the clue has a capital."""
    marks = filter(None, (pattern.search(line.masked.rstrip()) for pattern in SEPARATORS.values()))
    if mark := min(marks, key=lambda found: found.start(), default=None):
        record = fields_of([line.cut(0, mark.start()), line.cut(mark.end())])
        if all(record.texts) and as_an_answer(record.at(0)) >= 0.7 and record.at(0)[0] != "(":
            is_short = wordiness(record.at(0)) <= most_words
            return record if is_short or record.at(1)[0].isupper() else None
    return None


def answer_and_clue(text: str) -> tuple[str, str]:
    """One line, with no others to go by. A dash comes first, as the page joins the two with one."""
    [line] = without_markers([TextLine(0, text, text)])
    for pattern in re.compile(" – "), *SEPARATORS.values():
        if (record := _joined(line, pattern, 2, False, False)).filled[1:]:
            return record.at(0), record.at(1)
    return line.value, ""


def _continues(text: str) -> bool:
    return wordiness(text) > 2 or text.startswith("(") or text.endswith((".", "?", "!"))


def pair_in_each_cell(records: Sequence[Fields]) -> list[Fields]:
    """A table that is only there to set a list in columns, with "cat: gato" in one cell."""
    cells = [TextLine(record.line, text, text) for record in records for text in record.filled]
    for pattern in (SEPARATORS[name] for name in ("equals", "dash", "colon")):
        if sum(bool(pattern.search(cell.text)) for cell in cells) > 0.8 * len(cells):
            return [_joined(cell, pattern, 2, False, False) for cell in without_markers(cells)]
    return []
