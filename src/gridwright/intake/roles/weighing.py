"""Which lines of a list are no answers: those that differ from its body in the ways that matter.

How much each way matters is in `weights.tsv`, which `tools/fit_weights.py` writes.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import TypeAlias

from gridwright.intake.model import Sketch
from gridwright.intake.roles.evidence import Traits, traits_of

Weights: TypeAlias = Mapping[tuple[str, str], float]  # by the evidence, then by the setting

ROUNDS = 4  # each finds the body afresh, without the lines that the last one set aside
_BENEFIT_OF_THE_DOUBT = 0.5  # among answers, where a missing one is hard to notice
_IN_PAIRS = ("marked", "a gap above", "5 words", "longer than its neighbours")
_MORE_THAN_A_WORD = ("2 words", "a capital first", "a sign first", "a digit")
_SIGNS_AMONG_WORDS = ("a word about lists", "in capitals", "a sign first", "a word and a number")
_SETS_APART = (
    "a gap below",
    "stressed",
    "parted otherwise",
    "in capitals",
    "a blank",
    "columns' words",
)
_SIGNS_OF_A_TITLE = (
    *_SETS_APART,
    *_SIGNS_AMONG_WORDS,
    "marked",
    "parted",
    "a colon last",
    "a digit anywhere",
)
_LOOKS = frozenset(["stressed", "in capitals", "a colon last", "a sign first", "a digit"])


@dataclass(frozen=True, eq=False)
class Case:
    """All that is known for and against one line."""

    evidence: dict[str, float]  # each from 0 to 1
    settings: tuple[str, str]  # the kind of body, and where in the list the line stands

    def weight(self, weights: Weights) -> float:
        return sum(
            strength * weights.get((name, setting), 0)
            for name, strength in self.evidence.items()
            for setting in self.settings
        )


_CERTAIN = Case({}, ("", ""))


@cache
def _fitted() -> Weights:
    text = files(__package__).joinpath("weights.tsv").read_text("utf-8")
    (_, *settings), *rows = (line.split("\t") for line in text.splitlines())
    return {
        (name, setting): float(weight)
        for name, *weights in rows
        for setting, weight in zip(settings, weights, strict=True)
    }


def odd_lines(lines: Sequence[Sketch], known: set[int]) -> set[int]:
    """By their positions, with those that are known to be. Weighing leaves at least two lines."""
    if len(lines) < 3:
        return set(known)
    traits, odd = traits_of(lines), set(known)
    for _ in range(ROUNDS):
        before, odd = odd, judged(traits, odd, _fitted()) | known
        if len(odd) > len(lines) - 2:
            return set(known)
        if odd == before:  # as at once for a clean list
            break
    return odd


def judged(traits: Sequence[Traits], odd: set[int], weights: Weights) -> set[int]:

    @cache
    def is_odd(case: Case) -> bool:
        is_among_answers = case.settings[1] in ("inside", "foot")
        return case.weight(weights) > (_BENEFIT_OF_THE_DOUBT if is_among_answers else 0)

    return {n for n, case in enumerate(cases(traits, odd)) if is_odd(case)}


def cases(traits: Sequence[Traits], odd: set[int]) -> list[Case]:
    """Each line against the body, which is the other lines that are not thought to be odd."""
    body = [n for n in range(len(traits)) if n not in odd]
    counts = Counter(trait for n in body for trait in traits[n])
    kind = _kind([traits[n] for n in body], counts)
    if kind == "phrases":  # a title or a saying may have a comma, though no other has
        traits = [own - {"a comma"} for own in traits]
        del counts["a comma"]
    odd_looks = Counter(traits[n] & _LOOKS for n in odd)

    first_block = {n for n, own in enumerate(traits[:9]) if "in a short first block" in own}
    last_odd_at_top = max((n for n in odd if n < 4), default=-1)

    @cache  # in a long list, most lines are like many others
    def case(own: Traits, is_odd: bool, place: str, company: tuple[str, ...]) -> Case:
        evidence = dict.fromkeys(["any line", *company], 1.0)
        for trait in own | counts.keys():
            has = trait in own
            share = (counts[trait] - (has and not is_odd)) / max(1, len(body) - (not is_odd))
            evidence[trait if has else f"not {trait}"] = _rarity(share if has else 1 - share)
        return Case(evidence, (kind, place))

    def company(n: int) -> Iterator[str]:
        if n - 1 in odd:
            yield "below an odd line"
        if n + 1 in odd:
            yield "above an odd line"
        is_cut_above = n == 0 or n - 1 in odd or "a gap above" in traits[n]
        if is_cut_above and (n + 1 == len(traits) or n + 1 in odd or "a gap below" in traits[n]):
            yield "cut off from the body"
        if "in a short first block" in traits[n] and not odd.isdisjoint(first_block - {n}):
            yield "in a first block with an odd line"
        if n == len(traits) - 1 and n - 1 in odd:
            yield "last, and below an odd line"
        if n < last_odd_at_top:
            yield "above the last odd line of the top"
        if (looks := traits[n] & _LOOKS) and odd_looks[looks] > (n in odd):
            yield "like an odd line"

    usual = frozenset(trait for trait, count in counts.items() if count > len(body) / 2)

    def is_certain(n: int) -> bool:
        is_second = n - 1 not in odd and bisect_left(body, n) % 2 == 1
        own = traits[n]
        if kind == "parted" and all("alone" in near for near in traits[max(0, n - 1) : n + 2]):
            own -= {"a gap above"}  # this part of the list is double-spaced
        if n == 1 and kind == "phrases" and "a gap below" in own:
            return False  # a title may have two lines
        if n == 0:
            return 1 not in odd and _is_a_phrase_like_the_rest(own, usual)
        return n > body[0] and _is_of_the_body(own, usual, kind, is_second, n >= body[-1])

    return [
        _CERTAIN if is_certain(n) else case(own, n in odd, _place(n, own, body), (*company(n),))
        for n, own in enumerate(traits)
    ]


def _is_a_phrase_like_the_rest(own: Traits, usual: Traits) -> bool:
    """Among titles or sayings, length alone does not make the first line a title."""
    are_phrases = "2 words" in own & usual and "parted" not in usual
    return are_phrases and (own ^ usual).isdisjoint(_SIGNS_OF_A_TITLE)


def _is_of_the_body(own: Traits, usual: Traits, kind: str, is_second: bool, is_last: bool) -> bool:
    """Below the first answer, these lines are never set aside, whatever the weights would say."""
    if "in three parts" in own & usual and own.isdisjoint(["stressed", "columns' words"]):
        return True  # a full row of a table
    if "parted" in own & usual and not is_last and own.isdisjoint(_SETS_APART):
        if "2 words" not in own or "5 words" in own & usual:
            return True  # a word with its clue, or a question like the rest with its answer
    if not own.isdisjoint(["a gap above", "stressed", "a colon last", "a blank"]):
        return False
    if kind == "paired" and is_second:
        return True  # a clue below its answer
    if own.isdisjoint(_MORE_THAN_A_WORD):
        return True  # perhaps one whose clue was forgotten
    if ("marked" in own) != ("marked" in usual):
        return False
    if kind not in own:
        return kind != "parted" and not is_last and own.isdisjoint(_SIGNS_AMONG_WORDS)
    # It is parted or marked as the rest are. A vocabulary may hold "la palabra, the word".
    may_be_about_the_list = is_last or not own.isdisjoint(["a digit anywhere", "in capitals"])
    is_about_the_list = may_be_about_the_list and "a word about lists" in own
    return not is_about_the_list and own.isdisjoint(["parted otherwise", "marked by a letter"])


def _rarity(share: float) -> float:
    """It falls slowly at first, so that two headings do not hide each other."""
    return max(0, 1 - (2 * share) ** 2)


def _kind(body: Sequence[Traits], counts: Counter[str]) -> str:
    size = len(body)
    if counts["parted"] > size / 2:
        return "parted"
    for trait in _IN_PAIRS:  # as when each clue has a line of its own
        changes = sum((trait in above) != (trait in below) for above, below in pairwise(body))
        if changes >= 0.7 * len(body):
            return "paired"
    if counts["marked"] > size / 2:
        return "marked"
    return "words" if counts["2 words"] < 0.4 * size else "phrases"


def _place(n: int, own: Traits, body: Sequence[int]) -> str:
    if n <= body[0]:
        return "top"
    if n >= body[-1]:
        return "foot"
    return "after a gap" if "a gap above" in own else "inside"
