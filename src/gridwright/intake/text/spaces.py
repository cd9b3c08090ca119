"""Readers of lists in which only a space parts each answer from its clue."""

import re
from collections.abc import Iterator, Sequence
from statistics import median

from gridwright.intake.model import Fields, Findings, Table
from gridwright.intake.scoring import SAMPLE
from gridwright.intake.text.forms import EARLY_SIGN
from gridwright.intake.text.lines import TextLine
from gridwright.messages import fix, say
from gridwright.words import tongues

_OPENS_A_CLUE = re.compile(r"(?i:an?|to|it)|you|they|what|where|who|has|is|[a-z]{2,}[^\Wsui]s")


def spaced(lines: Sequence[TextLine], found: Findings, is_asked: bool = False) -> Table:
    """The answer is the first word or, where answers are typed in capitals, the first few."""
    found = found.copy()
    records = []
    for line in lines:
        words, count = line.value.split(" "), 1
        while count < len(words) - 1 and len(words[count]) > 1 and line.value != line.value.upper():
            if not (words[0].isupper() and words[count].isupper()):
                break
            count += 1
        records.append(
            Fields(line.number, (" ".join(words[:count]), " ".join(words[count:]).strip()))
        )
    found.how["separator"] = say("intake.how-first-word")
    if not is_asked:
        found.tell(
            "ambiguous",
            "warning",
            say("intake.only-spaces"),
            fix(say("intake.fix-whole-lines"), "words_only", True),
        )
    return Table(records, found, _odds_of_spaces(records[:SAMPLE]), ("separator", "space"))


def _odds_of_spaces(records: Sequence[Fields]) -> float:
    """Titles, names and sayings have spaces too, so something must mark where a clue starts."""
    pairs = [(record.at(0), record.at(1).split()) for record in records if record.at(1)]
    most = 0.8 * len(records)
    initials = sum(answer.endswith(".") for answer, _ in pairs)
    with_signs = sum(bool(EARLY_SIGN.match(" ".join(record.texts))) for record in records)
    if len(pairs) < max(2, most) or max(initials, with_signs) > len(pairs) / 2:
        return 0.1
    if sum(answer.isupper() and not " ".join(clue).isupper() for answer, clue in pairs) >= most:
        return 0.8
    counts = [int(clue[0]) for _, clue in pairs if re.fullmatch(r"[0-9]{1,12}", " ".join(clue))]
    if len(counts) == len(pairs) >= 5 and sorted(counts) in (counts, counts[::-1]):
        if len({answer for answer, _ in pairs}) == len(pairs):  # unlike "Apollo 11" and "Apollo 13"
            return 0.8  # how often each word is used, or its points
    if len(pairs) >= 5 and sum(len(c) == 1 and not c[0].istitle() for _, c in pairs) > most:
        return 0.6  # perhaps translations
    sentences = sum(clue[0].istitle() and " ".join(clue[1:]).islower() for _, clue in pairs)
    little_firsts = sum(len(answer) <= 3 for answer, _ in pairs)
    run_on = sum(answer.istitle() and clue[0].islower() for answer, clue in pairs)  # as sayings do
    least = 8 if run_on > len(pairs) / 2 else 4
    are_long = median(len(clue) for _, clue in pairs) >= least and little_firsts < len(pairs) / 4
    defined = sum(bool(clue[1:] and _OPENS_A_CLUE.fullmatch(clue[0])) for _, clue in pairs)
    return 0.5 if sentences >= most or are_long or defined > len(pairs) / 2 else 0.12


def at_a_change_of_language(lines: Sequence[TextLine], found: Findings) -> Iterator[Table]:
    """As in "perro dog", or "der Hund dog" where the first words are few and so are articles."""
    texts = [line.value.split(" ") for line in lines]
    sample = texts[:SAMPLE]
    has_articles = len({words[0].lower() for words in sample}) <= min(6, len(sample) / 2)
    count = 2 if has_articles else 1
    if not all(count < len(words) <= count + 3 and words[count][:1].isalpha() for words in sample):
        return
    if sum(words[0].istitle() and words[-1].istitle() for words in sample) > len(sample) / 2:
        return  # names
    records = [
        Fields(line.number, (" ".join(words[:count]), " ".join(words[count:])))
        for line, words in zip(lines, texts, strict=True)
    ]
    if tongues.differ(*zip(*(record.texts for record in records[:SAMPLE]), strict=True)):
        found = found.copy()
        found.how["separator"] = say("intake.how-change-of-language")
        whole_lines = fix(say("intake.fix-whole-lines"), "words_only", True)
        found.tell("ambiguous", "note", say("intake.how-change-of-language"), whole_lines)
        yield Table(records, found, 0.8, settled=True)
