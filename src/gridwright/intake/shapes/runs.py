"""Words that run along a line, as in "Week 1: cat, dog and pig", among lines of other kinds."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

from gridwright.intake.headings import (
    AND,
    BLANK,
    OF_AN_EMAIL,
    any_of,
    has_a_columns_word,
    heads_columns,
    is_about_a_list,
    is_header,
)
from gridwright.intake.model import Fields, Findings, Table
from gridwright.intake.roles.aside import set_aside
from gridwright.intake.roles.traits import could_be_a_note
from gridwright.intake.scoring import SAMPLE, is_wordlike, wordiness
from gridwright.intake.text.lines import BULLETS, TextLine, marker_of, unmarked
from gridwright.intake.text.markdown import heading_of, unadorned
from gridwright.intake.tidying.wrapping import WRAPS_AT
from gridwright.messages import fix, say
from gridwright.options import Reading
from gridwright.words.phrases import FOREIGN_LINKS

_ODDS = 2.3  # enough to beat its labels as answers, though many lines are notes
_SIGNS = (
    r"(?<!\d),|,(?!\d)|[，、،]",
    "; ",
    f" [{BULLETS}·|*] ",
    " / |(?<=[a-z]{3})/(?=[a-z]{3})",
    " [-–—] ",
    r"\. ",
)
_NUMBER, _GAP = r"(?:^| )\(?\d\d?[.)] ", r"(?<=\w)(?: {2,}|\t+)"
_BETWEEN = [re.compile(pattern) for pattern in (_NUMBER, *_SIGNS, _GAP)]
_BEFORE_A_SENTENCE = re.compile(  # and not after "St." or "Mrs."
    r"(?:,[^,.:]{1,30}){3}(?<! [A-Z][a-z])(?<! Mrs)[.!] +(?=[A-Z]\S* \S+ \S)"
)
_STOP_FOR_A_COMMA = re.compile(r"(?<=\w{5})\. (?=\w+$)")
_PLEASE = re.compile(r"(?<=\w) (?:please|pls|thanks|por favor|svp|bitte)!*$")
_WITH_A_MEANING = re.compile(r"(.+?) \((.{3,})\)")
_MORE_WORDS = re.compile(rf"(?i){any_of('more_words')}.{{0,15}}:")
_LABELLED_ROW = re.compile(r"([^:]+): +(?=[\w'’-]+(?: \w+)? [-–—=] \w)")
_WORD = re.compile(r"[\w'’-]+(?: [\w'’-]+){0,2}")
_PLURAL = re.compile(r"[A-ZÀ-Þ]\w+[^sui]s")
_TWO_WORDS = re.compile(r"[a-zß-ÿ]{3,}, [a-zß-ÿ]{3,}")
_SPACED = re.compile(r"([\w ]{1,10}): (\w+(?: \w+){2,})")
_THREE_IN_COLUMNS = re.compile(r"[^\W\d]+(?:(?:  +| [•·|] )[^\W\d]+){2}")
_IN_A_ROW = re.compile(r"[,\t]|(?<=\S)  +(?=\S)")  # between an answer and its clue
_BULLET = re.compile(rf"\w [{BULLETS}·*] \w")
_QUOTES = '“”„«»"'
_BEFORE_ITS_WORDS = re.compile(r" (?:are|include|son|sont|sind|são) | (?=1[.)] \w)")
_AFTER_A_LABEL = re.compile(r":[*_]{0,2} +(?:\(\d+ \w+\) )?|:(?=[^\W\d]+,\w)|：| [-–—=] |\t")
_LAST_TWO = re.compile(rf"(?:(.+) )?{AND} (\S+|(?:St\.|[A-Z]\w*) [\w ]+)")
FEWEST_ALONE, _FEWEST_BESIDE = 4, 2  # words in a run: by itself, and where another shows the way
LONGEST_ITEM = 6  # words
_MORE_THAN_SYNONYMS = 7  # words
_TOO_FEW_ANSWERS = 4  # for a puzzle, were the labels its answers


class Run(NamedTuple):
    label: str
    words: list[str]
    sign: str = ""  # after its label


def run_of(line: TextLine, fewest: int = FEWEST_ALONE) -> Run | None:
    line = unmarked(line)
    if heading_of(line):
        return None
    mark = _AFTER_A_LABEL.search(line.masked)
    if not mark and fewest == FEWEST_ALONE:
        mark = _BEFORE_ITS_WORDS.search(line.masked)
    if mark and (words := _words_of(line.cut(mark.end()), fewest)):
        label = line.cut(0, mark.start()).value.strip("*_")
        if mark.re is _BEFORE_ITS_WORDS:
            return Run(label, words)
        if mark[0] not in line.masked[mark.end() :]:  # else it is what parts the words
            return Run(label, words, mark[0].strip("*_ ")[:1])
    words = _words_of(line, fewest)
    if not words:
        return None
    lead, _, first = words[0].rpartition(" ")
    # "Our words are because, friend, ...", and not the title "Words for week 3 - Winter".
    if len(words) >= FEWEST_ALONE and " " in lead and is_about_a_list(lead):
        return Run(lead, [first, *words[1:]])
    return Run("", words)


def _words_of(line: TextLine, fewest: int) -> list[str]:
    between = max(_BETWEEN, key=lambda sign: len(sign.findall(line.masked)))
    words = [unadorned(part.value.rstrip(". ")) for part in line.split(between) if part.value]
    if len(words) > FEWEST_ALONE:
        words[-1] = _PLEASE.sub("", words[-1])
        words = [each for word in words for each in _STOP_FOR_A_COMMA.split(word)]
    if len(words) > 1 and (last_two := _LAST_TWO.fullmatch(words[-1])):
        words[-1:] = filter(None, last_two.groups())
    words = [_unquoted(word) for word in words]
    if len(words) < fewest or not all(re.match(r"(?!_)[\w¿¡][^:=\t]*$", word) for word in words):
        return []
    if "  " in words[0]:  # an answer, and the start of its clue
        return []
    sizes = list(map(_size_of, words))
    later = sizes[1:] or sizes  # the first may have a lead before it
    if len(later) >= FEWEST_ALONE and max(later) <= LONGEST_ITEM and " - " not in line.text:
        later.remove(max(later))  # one may be a title or a saying
    are_short = fmean(later) <= (1.7 if fewest == FEWEST_ALONE else 2) and max(later) <= 4
    return words if are_short and sizes[0] <= 8 else []


def _size_of(word: str) -> float:
    """In words. A French or a German noun is learnt with its article, so that does not count."""
    noun = word.partition(" (")[0]
    if noun.count(" ") == 1 and noun.split()[0] in FOREIGN_LINKS:
        return wordiness(noun) - 1
    return wordiness(noun)


def _unquoted(word: str) -> str:
    is_quoted = len(word) > 2 and word[0] in _QUOTES and word[-1] in _QUOTES
    return word[1:-1].strip() if is_quoted else word


def in_runs(lines: Sequence[TextLine], found: Findings, reading: Reading) -> Table | None:
    """None unless the runs are the list."""
    if len(lines) > SAMPLE or sum("\t" in line.text.strip() for line in lines) > 1:
        return None
    lines = [part for line in _unwrapped(lines) for part in _apart_from_what_follows(line)]
    runs = _runs(lines)
    if not runs or _are_a_table(runs, lines) or _are_among_rows(runs, lines):
        return None
    if not reading.words_only and _are_clues(runs, lines):
        return None
    found = found.copy()
    found.how["separator"] = say("intake.how-several-a-line")
    signs = [run.sign for run in runs.values() if run.sign]
    if signs[1:] and not reading.words_only:
        as_clues = fix(say("intake.fix-line-as-pair"), "separator", signs[0])
        found.tell("ambiguous", "note", say("intake.several-items"), as_clues)
    headings = {n - 1 for n, run in runs.items() if n and n - 1 not in runs and not run.label}
    records: list[Fields] = []
    for n, line in enumerate(lines):
        if n in runs:
            if label := runs[n].label:
                found.pass_over(line.number, label, say("intake.why-heading"), role="heading")
            records += [Fields(line.number, (word,)) for word in runs[n].words]
        elif line.number in reading.answer_line:
            records.append(Fields(line.number, (line.value,)))
        else:
            is_heading = n in headings and len(headings) > 1
            set_aside(line, found, is_top=not records, is_heading=is_heading)
    return Table(_with_meanings(records), found, _ODDS, ("words_only", True), settled=True)


def _with_meanings(records: list[Fields]) -> list[Fields]:
    """Where each word has its own in a bracket, as in "lundi (Monday), mardi (Tuesday)"."""
    parts = [part for record in records if (part := _WITH_A_MEANING.fullmatch(record.at(0)))]
    if len({part[2] for part in parts}) < len(records):
        return records
    return [Fields(r.line, part.groups()) for r, part in zip(records, parts, strict=True)]


def one_to_a_line(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Among answers that each have a line, so has each of "Bonus words: cat, dog"."""
    if len(lines) > SAMPLE:
        return lines
    are_bare = sum(bool(_WORD.fullmatch(line.value)) for line in lines) >= 0.6 * len(lines)
    have_colons = sum(":" in line.text for line in lines) > len(lines) / 3
    commas = sum(line.masked.count(",") for line in lines)
    single: list[TextLine] = []
    for line in lines:
        has_more = bool(_MORE_WORDS.match(line.text))
        if has_more and single and (row := _LABELLED_ROW.match(line.masked)):
            single += [_as_a_heading(row[1], line), line.cut(row.end())]
            continue
        is_sure = has_more and bool(single) and not have_colons  # "Bonus: prime" may be a row
        run = run_of(line, 1 if is_sure else _FEWEST_BESIDE) if are_bare or has_more else None
        is_announced = is_sure or (run and single and has_a_columns_word(run.label))
        is_next = single and line.follows(single[-1])
        is_the_only_pair = commas == 1 and bool(_TWO_WORDS.fullmatch(line.text))
        goes_on = is_next and (line.masked.count(",") > 1 or is_the_only_pair)
        is_bare = run and not run.label and goes_on and not _starts_as_a_sentence(run)
        is_words = run and " " not in run.words[0] and not is_header(run.words)
        if not run or not is_words or not (is_announced or is_bare):
            single.append(line)
            continue
        if run.label:
            single.append(_as_a_heading(run.label, line))
        single += [TextLine(line.number, word, word) for word in run.words]
    return single


def _as_a_heading(label: str, line: TextLine) -> TextLine:
    heading = f"## {label}"
    return TextLine(line.number, heading, heading)


def _is_an_instruction(line: TextLine, run: Run) -> bool:
    """One such as "Look, say, cover, write!" has a capital at its start alone, and a stop."""
    return _starts_as_a_sentence(run) and line.value.endswith((".", "!"))


def _starts_as_a_sentence(run: Run) -> bool:
    first, *others = (word[0].isupper() for word in run.words)
    return not run.label and first and not any(others)


def _unwrapped(lines: Sequence[TextLine]) -> list[TextLine]:
    whole = list(lines[:1])
    for above, line in pairwise(lines):
        if line.follows(above) and _goes_on(above) and ":" not in line.text:
            whole[-1] = whole[-1].joined(" ", line)
        else:
            whole.append(line)
    return whole


def _apart_from_what_follows(line: TextLine) -> list[TextLine]:
    end = _BEFORE_A_SENTENCE.search(line.masked)
    return [line.cut(0, end.end()), line.cut(end.end())] if end else [line]


def _goes_on(line: TextLine) -> bool:
    is_full = line.masked.count(",") > 2 or len(line.text) > WRAPS_AT
    return is_full and line.masked.rstrip().endswith(",")


def _runs(lines: Sequence[TextLine]) -> dict[int, Run]:
    """By their positions. A short one counts below a full one, or with a label like theirs."""
    full = {n: run for n, line in enumerate(lines) if (run := run_of(line) or _of_a_kind(line))}
    if any(run.words[0].islower() for run in full.values()):
        full = {n: run for n, run in full.items() if not _is_an_instruction(lines[n], run)}
    are_labelled = any(run.label for run in full.values())
    runs: dict[int, Run] = {}
    for n, line in enumerate(lines if full else ()):
        is_announced = runs and has_a_columns_word(line.text.rpartition(":")[0])
        is_among_them = are_labelled and {n - 1, n + 1} <= full.keys() and _has_a_label(line)
        run = full.get(n) or run_of(line, 1 if is_announced or is_among_them else _FEWEST_BESIDE)
        is_next = n - 1 in runs and line.follows(lines[n - 1])
        is_headed = n - 2 in runs and n - 1 not in runs
        is_one_more = is_next and n == len(lines) - 1 and _is_one_more(line, runs[n - 1])
        if not run and (is_one_more or (is_headed and _is_a_section_alone(lines, n))):
            runs[n] = Run("", [line.value])
        if not run or (n not in full and _is_an_instruction(line, run)):
            continue
        if run.label:
            has_more = bool(runs and _MORE_WORDS.match(line.text))
            is_like_them = (are_labelled or has_more) and n > 0  # the first line may be a title
        else:
            may_be_a_row = len(run.words) == 2 and " " in run.words[1]  # "dog, It barks"
            is_like_them = (is_next or is_headed) and not may_be_a_row
        if n in full or is_like_them:
            runs[n] = run
    return runs


def _is_one_more(line: TextLine, above: Run) -> bool:
    """One word in small letters, straight below a run of such. A signature would have a capital."""
    is_a_word = line.value.isalpha() and line.value.islower() and not could_be_a_note(line.value)
    return is_a_word and above.words[-1].islower()


def _is_a_section_alone(lines: Sequence[TextLine], n: int) -> bool:
    """One word below a heading, as the last run was. At the very end it may be a signature."""
    if n < 3 or not _WORD.fullmatch(lines[n].value):
        return False
    if heading_of(lines[n - 1]):
        return all(map(heading_of, lines[n + 1 : n + 2]))
    gaps = [not below.follows(above) for above, below in pairwise(lines[n - 3 : n + 2])]
    return gaps == [False, True, False, True]


def _of_a_kind(line: TextLine) -> Run | None:
    """Three words are enough after a plural, with wide gaps, or after their sound.

    After a sound, plain spaces may part them.
    """
    run = run_of(line, 3)
    if run and run.sign == ":" and _PLURAL.fullmatch(run.label) and run.words[0].islower():
        return run
    if run and not run.label and _THREE_IN_COLUMNS.fullmatch(unmarked(line).value):
        return run
    if not run and (spaced := _SPACED.fullmatch(unmarked(line).value)):
        run = Run(spaced[1], spaced[2].split(), ":")
    return run if run and _is_a_sound(run) else None


def _is_a_sound(run: Run) -> bool:
    sound = run.label.lower().removesuffix(" words")
    return 0 < len(sound) <= 3 and all(sound in word.lower() for word in run.words)


def _are_a_table(runs: dict[int, Run], lines: Sequence[TextLine]) -> bool:
    """Or lines with nothing round them, which may be either and have a reader of their own."""
    bare = [run.words for n, run in runs.items() if not run.label and n - 1 in runs]
    top = runs[min(runs)]
    if heads_columns(top.words, has_rows_below=len(bare) >= 2 and not top.label):
        return True
    if len(bare) < 2:
        return False
    are_even = len(set(map(len, bare))) == 1
    if _BULLET.search(lines[min(runs)].text):
        return are_even
    return are_even or len(runs) == len(lines) or median(map(len, bare)) < 5


def _are_among_rows(runs: dict[int, Run], lines: Sequence[TextLine]) -> bool:
    """Whether the other lines look like answers themselves."""
    others = [n for n in range(len(lines)) if n not in runs]
    rows = [n for n in others if _could_be_a_row(lines[n])]
    words = sum(len(run.words) for run in runs.values())
    labelled_runs = sum(bool(run.label) for run in runs.values())
    is_outnumbered = 0 < labelled_runs <= sum(_has_a_label(lines[n]) for n in rows)
    is_announced = any(has_a_columns_word(run.label) for run in runs.values())
    if is_outnumbered and not (is_announced and words > 2 * len(rows)):
        return True
    if sum(bool(_IN_A_ROW.search(lines[n].masked)) for n in rows) > len(runs):
        return True
    if any(n + 1 in rows and n + 2 in rows for n in rows):
        return True
    loose = [n for n in rows if n and n + 1 not in runs]  # neither the title nor a heading
    return len(loose) > 3 or words < max(3 * len(loose), len(others))


def _has_a_label(line: TextLine) -> bool:
    return bool(_AFTER_A_LABEL.search(line.masked[:30].rstrip()))


def _could_be_a_row(line: TextLine) -> bool:
    if heading_of(line) or line.text.endswith((",", "!")) or OF_AN_EMAIL.match(line.text):
        return False
    if is_about_a_list(line.text[:30]) or BLANK.search(line.text.partition(": ")[2][:6]):
        return False
    start = _IN_A_ROW.split(line.text)[0]
    return _has_a_label(line) or bool(marker_of(line)) or is_wordlike(start)


def _are_clues(runs: dict[int, Run], lines: Sequence[TextLine]) -> bool:
    """As synonyms are, after each answer or below it."""
    labelled = [
        Run(run.label or lines[n - 1].value, run.words)
        for n, run in runs.items()
        if run.label or (n and n - 1 not in runs)
    ]
    if len(labelled) < 2 or median(len(run.words) for run in labelled) >= _MORE_THAN_SYNONYMS:
        return False
    if len(labelled) <= _TOO_FEW_ANSWERS and all(map(_is_set_apart, labelled)):
        return False
    if len(labelled) < _TOO_FEW_ANSWERS and sum(len(run.words) for run in labelled) > 9:
        return False
    return sum(map(_is_headed, labelled)) < len(labelled) / 2


def _is_set_apart(run: Run) -> bool:
    is_like_a_clue = run.words[0][0].isupper() and not all(word[0].isupper() for word in run.words)
    return run.label[:1].isupper() and not is_like_a_clue


def _is_headed(run: Run) -> bool:
    has_the_form = re.search(r"\d|^#|:$|[^su]s$", run.label)  # perhaps a plural
    return _is_a_sound(run) or bool(has_the_form) or is_about_a_list(run.label)
