"""Readers of lists in which no sign parts an answer from its clue, but each line has one form."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from gridwright.intake.headings import ANSWER, PAGE, SHORT_CLASS, WORD_CLASS, known_words
from gridwright.intake.model import Fields, Findings, Table
from gridwright.intake.scoring import SAMPLE, scripts_of
from gridwright.intake.text.lines import TextLine, number_of
from gridwright.messages import Message, say

Cut: TypeAlias = Callable[[str], tuple[str, str] | None]  # of a line, into its answer and its clue

EARLY_SIGN = re.compile(r"(?:\S+ ){0,2}\S+(?::| [-–—=]) ")
_BEFORE_AN_ANSWER = rf"(?:{ANSWER}|[ar]) ?:|ans[.:]"
_PRONOUNS = known_words("pronouns")
_WITH_ITS_CLASS = re.compile(
    r"([^\W\d][\w'’/-]*(?: [\w'’-]+){0,2}?(?: \([^()]+\))?),? +"
    rf"((?>{WORD_CLASS}\.|\({WORD_CLASS}\.?\)|{SHORT_CLASS}(?= )) +[^-–—:=\s].*)"
)
_CAPITALS_LAST = re.compile(
    r"(.*(?:[a-zß-ÿ]|___|\.\.\.|…)[.?!]?(?: \([^()]*\d\))?) +[(\[]?([^\W\d]{3}[\w '’-]{0,30})[)\]]?"
)
_SENTENCE_THEN_WORD = re.compile(
    r"([A-ZÀ-Þ]\S*(?: \S+){2,}(?<! [A-Z])(?<!\.)[.?!]) +([^\W\d]+(?: \w+)?)"
)
_CLUE_THEN_SIGN = re.compile(
    r"(\S+(?: \S+){2,}?)(?: [-–—=]+>? |: | ?\t| [(\[]|(?<=[^.]\.\.\.) |(?<=…) )"
    r"(\w[\w'’.-]*(?: [\w'’.-]+){0,2})[)\]]?"
)
_ASKS_BEFORE_ITS_END = re.compile(r"(?:[?…]|\.\.\.) ")
_TERM = r"[^\W\d][\w'’-]+(?: [\w'’-]+){0,2}"
_IN_CAPITALS = r"[A-ZÀ-Þ]{3,}(?: [A-ZÀ-Þ]{2,})*\b"
_LENGTH_THEN_CLUE = re.compile(rf"({_TERM}) \((\d[\d, -]{{0,11}})\) +([^-–—=:\s].*)")
_STRESSED = re.compile(rf"(?<= )(?:\*\*{_TERM}\*\*|\[{_TERM}\]|_++{_TERM}(?<=_)|{_IN_CAPITALS})")
_MARKED_TERM = rf"(?:\*\*?({_TERM})\*\*?|\[({_TERM})\])"
_STRESSED_LAST = re.compile(rf"((?:[^\s*]+ ){{2,}}[^\s*]*[\w.?!]) {_MARKED_TERM}")
_ENDS_STRESSED = re.compile(rf"(.*\S) {_MARKED_TERM}")
_DEFINITION = re.compile(
    r"(?:(?:The|An?) (?=[a-z]))?"
    r"([^\W\d][\w'’-]*(?: [\w'’-]+){0,2}?) "
    r"(?:is|are|means|es|son|significa|est|sont|signifie|ist|sind|bedeutet|é|são) "
    r"(\S+ \S+ [^?]+\.)"
)


def _at_change_of_script(text: str) -> tuple[str, str] | None:
    if text.isascii() or len(scripts_of(text[:200])) < 2:
        return None
    letters = [(at, scripts_of(a)) for at, a in enumerate(text[:200]) if scripts_of(a)]
    cut = next(at for (_, before), (at, now) in pairwise(letters) if before != now)
    cut = max(cut - 1, 0) if text[cut - 1] in '([¿¡"' else cut
    return text[:cut].strip(" -–—:,=\t"), text[cut:].strip()


def _after_a_bold_term(text: str) -> tuple[str, str] | None:
    term = re.fullmatch(
        r"(\*\*\*|\*\*|__|`|\*)([^*`]{1,100}?):?\1\s*(?:[:：,→]|=>?|[-–—]+>?)?\s*(.+)", text
    )
    return term and (term[2].strip(), term[3])


def _before_any_bracket(text: str) -> tuple[str, str] | None:
    meaning = re.fullmatch(r"([^()]{1,100}?) *\((.{3,})\)", text)
    return meaning and (meaning[1], meaning[2])


def _before_a_bracket(text: str) -> tuple[str, str] | None:
    last_of_two = re.fullmatch(r"(.{1,100}\)) *\(([^()]{3,})\)", text)
    cells = (last_of_two[1], last_of_two[2]) if last_of_two else _before_any_bracket(text)
    return cells if cells and not re.fullmatch(PAGE, cells[1]) else None


def at_any_bracket(lines: Sequence[TextLine], found: Findings) -> Table:
    """For an earlier release's codes: it could take even a page's number for an answer."""
    records = [Fields(x.number, _before_any_bracket(x.value) or (x.value,)) for x in lines]
    return Table(records, found.copy(), 0.1)


def _after_a_stop(text: str) -> tuple[str, str] | None:
    entry = re.fullmatch(
        r"((?!Mrs|Sra|Mme)[^\W\d][\w'’-]{2,}(?: [\w'’-]+){0,2})\. +([^\W\d]\S* .+)", text
    )
    entry = entry or re.fullmatch(r"([^.]{1,60}) \. ([^.]+)", text)
    return entry and (entry[1], entry[2])


def _before_a_pronunciation(text: str) -> tuple[str, str] | None:
    said = re.fullmatch(r"([\w '’-]{1,60}\w) +(/[^\s/][^/]{0,60}/ +[^-–—:=].*)", text)
    return said and (said[1], said[2])


def _before_its_class(text: str) -> tuple[str, str] | None:
    entry = _WITH_ITS_CLASS.fullmatch(text[:500])
    if not entry or re.fullmatch(r"v\.? [A-Z]\S*(?: (?:of|the|[A-Z]\S*))*(?: \(\d+\))?", entry[2]):
        return None  # "Brown v. Board of Education"
    return entry[1], text[entry.start(2) :]


def _as_dictated(text: str) -> tuple[str, str] | None:
    said = re.fullmatch(r"(?:\w+ \d+: )?The word is \**([\w'’-]+)\**\.\s*(.*)", text)
    return said and (said[1], said[2])


def _after_a_question(text: str) -> tuple[str, str] | None:
    labelled = re.fullmatch(
        rf"(?i)(?:[\w ]{{0,9}}clue: )?(.{{3,300}}?) +(?:{_BEFORE_AN_ANSWER}) *(.{{1,50}})", text
    )
    asked = labelled or re.fullmatch(r"(.{8,300}\?)[-–—=:,;|>→`\s]+(?:[AR]: )?(\w[^?]{0,50})", text)
    return asked and (asked[2], asked[1])


def _after_its_length(text: str) -> tuple[str, str] | None:
    printed = re.fullmatch(r"(.{3,300} \([\d, -]{1,12}\)) +([^\W\d][\w '’-]{1,50})", text)
    return printed and (printed[2], printed[1])


def _before_its_length(text: str) -> tuple[str, str] | None:
    """As in "Wheat (5) Made into flour", where the number is right for the first words."""
    printed = _LENGTH_THEN_CLUE.fullmatch(text[:1000])
    if not printed:
        return None
    answer, lengths, clue = printed.groups()
    length = sum(map(int, re.findall(r"\d+", lengths)))
    if sum(map(str.isalpha, answer)) != length or clue.count(" ") < answer.count(" "):
        return None
    return f"{answer} ({lengths})", clue


def _in_a_bracket_after_a_gap(text: str) -> tuple[str, str] | None:
    """Or after a question, or with no bracket after the sentence's stop."""
    told = re.fullmatch(r"(.{8,300}?) *[(\[]([^\W\d][\w '’-]{1,40})[)\]]\.?", text)
    told = told or re.fullmatch(r"(.{0,300}__.{0,300}[.!]) +([^\W\d_][\w '’-]{1,40})", text)
    return (told[2], told[1]) if told and re.search(r"__|\.{3}|…|\?$", told[1]) else None


def _in_a_bracket_after_a_stop(text: str) -> tuple[str, str] | None:
    """The sentence may give its answer's letter, as in "With B: Fish breathe by them. (Gills)"."""
    told = re.fullmatch(r"(.{8,300}[.!]) +[(\[]([^\W\d][\w '’-]{1,40})[)\]]\.?", text)
    sign = EARLY_SIGN.match(text)
    if not told or (sign and not re.search(r"\b\w\W+$", sign[0])):
        return None
    return told[2], told[1]


def _in_capitals_last(text: str) -> tuple[str, str] | None:
    """As in "A young frog [TADPOLE]", or with no bracket."""
    told = _CAPITALS_LAST.fullmatch(text) if len(text) < 500 else None
    if not told or not told[2].isupper() or re.search(r"\t| [-–—=] |: ", text):
        return None
    is_no_abbreviation = text.endswith((")", "]")) and len(told[2]) > len(told[1].split()) + 2
    is_a_clue = " " in told[1] and (is_no_abbreviation or not told[1].istitle())
    return (told[2], told[1]) if is_a_clue else None


def _stressed_last(text: str) -> tuple[str, str] | None:
    """As in "A young frog **tadpole**", or with one star, or in square brackets."""
    told = _STRESSED_LAST.fullmatch(text) if len(text) < 500 else None
    return (told[2] or told[3], told[1]) if told and not EARLY_SIGN.match(text) else None


def _after_a_sentence(text: str) -> tuple[str, str] | None:
    told = _SENTENCE_THEN_WORD.fullmatch(text) if len(text) < 500 else None
    return (told[2], told[1]) if told and not EARLY_SIGN.match(text) else None


def _after_a_clue_and_a_sign(text: str) -> tuple[str, str] | None:
    told = _CLUE_THEN_SIGN.fullmatch(text) if len(text) < 500 else None
    return (told[2], told[1]) if told else None


def _in_a_quiz(text: str) -> tuple[str, str] | None:
    """Where each line ends with its answer, but they were not all typed alike."""
    cuts = _after_a_question, _in_a_bracket_after_a_gap, _after_a_clue_and_a_sign, _after_a_sentence
    return next(filter(None, (cut(text) for cut in cuts)), None)


def _stressed_in_a_sentence(text: str) -> tuple[str, str] | None:
    """As in "Only the **queen** lays eggs.", or with QUEEN, [queen] or __queen__."""
    is_a_sentence = text.count(" ") >= 3 and text.endswith((".", "!")) and text[0].isupper()
    stressed = list(_STRESSED.finditer(text[:500])) if is_a_sentence else []
    if len(stressed) != 1:
        return None
    [word] = stressed
    before, after = text[: word.start()], text[word.end() :]
    if re.search(r"\t|__| [-–—=] |: ", f"{before} {after}"):
        return None
    return word[0].strip("*[]_"), f"{before}_____{after}"


def _before_its_definition(text: str) -> tuple[str, str] | None:
    told = _DEFINITION.fullmatch(text) if len(text) < 500 else None
    if not told or not text[0].isupper() or re.split(r"\W", told[1].lower())[-1] in _PRONOUNS:
        return None
    return told[1], told[2]


def _in_capitals_after_anything(text: str) -> tuple[str, str] | None:
    if text.endswith((")", "]")):  # it may be an abbreviation
        return _in_capitals_last(text)
    words = text.split()
    start = next((n for n in range(len(words), 0, -1) if not words[n - 1].isupper()), 0)
    answer = " ".join(words[start:])
    return (answer, " ".join(words[:start])) if start and len(answer) > 2 else None


def _stressed_after_anything(text: str) -> tuple[str, str] | None:
    told = _ENDS_STRESSED.fullmatch(text[:1000])
    return told and (told[2] or told[3], told[1])


# Once most lines have shown the form, the others need less to show it.
_LOOSER: dict[Cut, Cut] = {
    _in_capitals_last: _in_capitals_after_anything,
    _stressed_last: _stressed_after_anything,
}
_BY_FORM = (
    (_before_its_length, 1.5, say("intake.how-length-after")),
    (_after_its_length, 1.15, say("intake.how-answer-last")),
    (_in_a_bracket_after_a_gap, 1.3, say("intake.how-answer-last")),
    (_in_a_bracket_after_a_stop, 1.0, say("intake.how-answer-last")),
    (_in_capitals_last, 1.0, say("intake.how-answer-last")),
    (_stressed_last, 1.0, say("intake.how-answer-last")),
    (_stressed_in_a_sentence, 1.1, say("intake.how-stressed-word")),
    (_before_a_pronunciation, 1.1, say("intake.how-pronunciation")),
    (_before_its_class, 1.1, say("intake.how-class")),
    (_as_dictated, 1.5, say("intake.how-dictated")),
    (_after_a_question, 1.15, say("intake.how-question")),
    (_after_a_sentence, 1.0, say("intake.how-answer-last")),
    (_at_change_of_script, 0.9, say("intake.how-change-of-script")),
    (_after_a_bold_term, 1.1, say("intake.how-bold")),
    (_before_its_definition, 1.1, say("intake.how-definition")),
    (_after_a_stop, 0.95, say("intake.how-parted-by", separator=".")),
    (_before_a_bracket, 0.76, say("intake.how-brackets")),
)
_QUIZ = _in_a_quiz, 1.3, say("intake.how-answer-last")


def _forms_of(lines: Sequence[TextLine]) -> Iterator[tuple[Cut, float, Message]]:
    """Those that most lines have, each with its odds and what is said of it."""
    sample = [line.value for line in lines[:SAMPLE]]
    may_be_a_quiz = any(map(_ASKS_BEFORE_ITS_END.search, sample))  # else answers may be long
    for cut, odds, said in (*_BY_FORM, _QUIZ) if may_be_a_quiz else _BY_FORM:
        if sum(bool(cut(text)) for text in sample) >= 0.55 * len(sample):
            yield _LOOSER.get(cut, cut), odds, said


def by_its_own_form(text: str) -> tuple[str, str] | None:
    """The answer and the clue of one line, with no others to go by, if its form is a plain one."""
    cuts = (cut(text) for cut, odds, _ in _BY_FORM if odds >= 1)
    return next(filter(None, cuts), None)


def commonest_form(lines: Sequence[TextLine]) -> Cut | None:
    cuts = (cut for cut, _, _ in _forms_of(lines))
    first = next(cuts, None)
    # A quiz's loosest form would part a sign-off too, but that has no number.
    are_numbered = sum(bool(number_of(line)) for line in lines) > len(lines) / 2
    return _in_a_quiz if are_numbered and _in_a_quiz in cuts else first


def by_form(lines: Sequence[TextLine], found: Findings) -> Iterator[Table]:
    for cut, odds, said in _forms_of(lines):
        own = found.copy()
        own.how["separator"] = said
        records = [Fields(line.number, cut(line.value) or (line.value,)) for line in lines]
        yield Table(records, own, odds)
        if all(re.fullmatch(r"(?:\d{4})?", each.at(1)) for each in records[:SAMPLE]):
            yield Table(records, own, 1.6 * odds, settled=True)  # "Jaws (1975)" is not swapped
