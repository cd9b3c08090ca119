"""Filling a pattern: each slot keeps the set of words that it could still take, as bits."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from os.path import commonprefix
from typing import TypeAlias

from gridwright.geometry import Cells, Square
from gridwright.recipes.v1.chance import Chance
from gridwright.recipes.v2.newspaper.pattern import Slot

Words: TypeAlias = int  # a set of the words of one length
Domains: TypeAlias = list[Words]  # for each slot
Index: TypeAlias = list[dict[str, Words]]  # by position, then by letter

_COMPARED = 16  # words for a slot, by how much choice they leave
_TRIED = 4
_ENDINGS = ("S", "ES", "ED", "D", "ER", "R", "ING", "Y", "LY", "EN", "N", "EST")


@cache
def _bank() -> dict[int, tuple[list[Cells], Index]]:
    words: dict[int, list[Cells]] = {}
    for word in (files(__package__) / "words.txt").read_text("ascii").upper().split():
        words.setdefault(len(word), []).append(tuple(word))
    return {n: (each, _indexed(each, [{} for _ in range(n)], 0)) for n, each in words.items()}


def _indexed(words: Sequence[Cells], index: Index, first: int) -> Index:
    for number, word in enumerate(words, first):
        for letters, cell in zip(index, word, strict=True):
            letters[cell] = letters.get(cell, 0) | 1 << number
    return index


def tenths(count: int) -> int:
    """Ten times the logarithm to base two, in whole numbers."""
    return (count**10).bit_length()


def are_kin(one: str, other: str) -> bool:
    """Whether one word could be a form of the other. It errs towards yes."""
    short, long = sorted((one, other), key=len)
    shared = len(commonprefix([short, long]))
    if shared >= 5 or (len(short) > 3 and short in long) or short == long:
        return True
    ending = long[shared:].removeprefix(short[-1])
    return shared >= max(3, len(short) - 1) and (ending in _ENDINGS or ending[1:] in _ENDINGS[:3])


class Lexicon:
    """The bank's words, and after them the user's own."""

    def __init__(self, answers: Sequence[Cells], ban: Sequence[Cells]) -> None:
        self.words: dict[int, list[Cells]] = {}
        self.index: dict[int, Index] = {}
        self.added: dict[int, Words] = {}  # the bank's that may be used
        texts = ["".join(answer) for answer in answers]
        near = {text[at : at + 3] for text in texts for at in range(len(text))}
        banned = set(ban)
        for length in range(3, 16):
            words, index = _bank().get(length, ([], [{} for _ in range(length)]))
            own = [answer for answer in answers if len(answer) == length]
            self.words[length] = words + own
            self.index[length] = _indexed(own, [dict(letters) for letters in index], len(words))
            self.added[length] = (1 << len(words)) - 1
            for number, word in enumerate(words):
                text = "".join(word)
                suspect = text[:3] in near or text[-3:] in near
                if word in banned or (suspect and any(are_kin(text, own) for own in texts)):
                    self.added[length] ^= 1 << number

        self._bits = {word: 1 << n for words in self.words.values() for n, word in enumerate(words)}

    def bit(self, word: Cells) -> Words:
        return self._bits.get(word, 0)

    def is_own(self, length: int, word: Words) -> bool:
        return word.bit_length() > len(_bank().get(length, ([], []))[0])


class Filler:
    def __init__(self, slots: Sequence[Slot], lexicon: Lexicon, chance: Chance) -> None:
        self.slots, self.lexicon, self.chance = slots, lexicon, chance
        self.work = 0
        self._blame = [1] * len(slots)  # how often each slot has been left with no word
        # For each slot: its letters at a crossing, the other slot, and that one's letters there.
        self._arcs: list[list[tuple[dict[str, Words], int, dict[str, Words], int]]] = [
            [] for _ in slots
        ]
        seen: dict[Square, tuple[int, int]] = {}
        for one, (place, length) in enumerate(slots):
            for at, square in enumerate(place.squares(length)):
                other, there = seen.setdefault(square, (one, at))
                if other != one:
                    ours, theirs = (
                        lexicon.index[length][at],
                        lexicon.index[slots[other].length][there],
                    )
                    self._arcs[one].append((ours, other, theirs, at))
                    self._arcs[other].append((theirs, one, ours, there))

    def narrowed(self, domains: Domains, changes: Mapping[int, Words]) -> Domains | None:
        """With each slot held to the words that agree with some word of every slot crossing it."""
        domains = list(domains)
        for slot, words in changes.items():
            if not (words := domains[slot] & words):
                return None
            domains[slot] = words
        queue = dict.fromkeys(changes)
        while queue:
            del queue[slot := next(iter(queue))]
            words = domains[slot]
            self.work += 1
            only = None
            if not words & words - 1:
                only = self.lexicon.words[self.slots[slot].length][words.bit_length() - 1]
            for ours, other, theirs, at in self._arcs[slot]:
                if only:
                    allowed = theirs.get(only[at], 0)
                else:
                    allowed = 0
                    for letter, holding in ours.items():
                        if words & holding:
                            allowed |= theirs.get(letter, 0)
                if (left := domains[other] & allowed) != domains[other]:
                    if not left:
                        self._blame[slot] += 1
                        self._blame[other] += 1
                        return None
                    domains[other] = left
                    if left.bit_count() < 60:  # a slot with more rules out next to nothing
                        queue[other] = None
        return domains

    def filled(self, domains: Domains, until: int, used: Mapping[int, str]) -> Domains | None:
        """One word for each slot, if that is found before `work` reaches `until`."""
        if not (open_slots := [n for n in range(len(domains)) if n not in used]):
            return domains
        slot = min(open_slots, key=lambda n: 1000 * (domains[n].bit_count() - 1) // self._blame[n])
        length = self.slots[slot].length
        for number in self._likeliest(domains, slot):
            text = "".join(self.lexicon.words[length][number])
            if self.work > until:
                break
            if not any(
                are_kin(text, other)
                for other in used.values()
                if other[1:3] in text or text[1:3] in other
            ):
                if (after := self.narrowed(domains, {slot: 1 << number})) is not None:
                    if (done := self.filled(after, until, {**used, slot: text})) is not None:
                        return done
        return None

    def _likeliest(self, domains: Domains, slot: int) -> Iterator[int]:
        numbers = [n for n, bit in enumerate(reversed(f"{domains[slot]:b}")) if bit == "1"]
        words = self.lexicon.words[self.slots[slot].length]
        start = self.chance.below(len(numbers))
        sample = (numbers[start:] + numbers[:start])[:: 1 + len(numbers) // _COMPARED]
        self.work += 1

        def choice_left(number: int) -> int:
            product = 1
            for _, other, theirs, at in self._arcs[slot]:
                product *= (domains[other] & theirs.get(words[number][at], 0)).bit_count()
            return product

        return iter(sorted(sample, key=choice_left, reverse=True)[:_TRIED])
