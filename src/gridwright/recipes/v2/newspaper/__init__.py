"""A symmetrical lattice that holds the user's answers, filled out with everyday words."""

from collections.abc import Mapping, Sequence
from math import prod

from gridwright.geometry import Cells, Place, sides
from gridwright.recipes.recipe import Crossed, Order
from gridwright.recipes.v1.chance import Chance
from gridwright.recipes.v2.newspaper.fill import Domains, Filler, Lexicon, tenths
from gridwright.recipes.v2.newspaper.pattern import SHORTEST, Drafter, Pattern, Slot

__all__ = ["SHORTEST", "lay_out", "refill"]

_WORK = {"quick": 20_000, "normal": 200_000, "best": 600_000}  # slots examined
_SETTING_UP = 25  # what taking up a pattern counts for
_STEPS = 30  # by which one pattern differs from the last
_PATIENCE = 60  # patterns with no gain, before a fresh start
_FILL = 900  # the most that one attempt to fill a pattern may take
_BEAM = 4  # ways of seating the answers that are followed at once
_MOST_LETTERS = {11: 50, 13: 90, 15: 10**6}  # of the answers, for a size to be worth trying first


def lay_out(order: Order) -> Crossed:
    answers = sorted(
        {a for a in order.answers if SHORTEST <= len(a) <= 15}, key=lambda a: (-len(a), a)
    )
    lexicon, work = Lexicon(answers, order.ban), _WORK[order.choices.get("effort", "normal")]
    if "size" in order.choices:
        tried = [sides(order.choices["size"])[0]]
    else:
        letters, longest = sum(map(len, answers)), max(map(len, answers), default=0)
        tried = [
            side for side, most in _MOST_LETTERS.items() if letters <= most and longest <= side
        ]
    best = Crossed({})
    for side in tried:
        fitting = [answer for answer in answers if len(answer) <= side]
        if side == 15:  # the last chance for every word, and a search ends once all are in
            budget = 2 * work
        elif "size" in order.choices:
            budget = 3 * work // 4
        else:  # a larger size is still to be tried
            budget = work // 2
        found = _searched(order, side, fitting, lexicon, budget)
        best = found if len(found.places) > len(best.places) else best
        if len(best.places) == len(answers):
            break
    return best


def _searched(
    order: Order, side: int, answers: list[Cells], lexicon: Lexicon, budget: int
) -> Crossed:
    """The pattern changes a little at a time, and keeps a change that seats no fewer answers."""
    chance, best, work = Chance(order.seed), Crossed({}), 0
    worth = {n: tenths(words.bit_count()) for n, words in lexicon.added.items() if words}
    while (
        answers
        and len(best.places) < len(answers)
        and work < (budget if best.places else 2 * budget)
    ):
        # Aim a little above the best so far: a pattern bent round too many words fills badly.
        aim = max(10, len(best.places) + 2) if work < budget else 1
        drafter = Drafter(
            side, [len(answer) for answer in chance.shuffled(answers)[:aim]], worth, chance
        )
        pattern = drafter.fresh()
        trial: Pattern | None = pattern
        seated, stuck = 0, 0
        while stuck < _PATIENCE and len(best.places) < len(answers) and work < 2 * budget:
            stuck += 1
            if trial:
                filler = Filler(trial.slots, lexicon, chance)
                ways = _seatings(filler, answers, seated)
                done = None
                for seats, domains in (way for way in ways if len(way[0]) > len(best.places)):
                    done = done or _completed(filler, seats, domains, _FILL)
                if done:
                    best = _crossed(order, filler, done)
                if ways and (count := min(len(ways[0][0]), len(best.places))) >= seated:
                    pattern, seated, stuck = trial, count, stuck * (count == seated)
                work += _SETTING_UP + filler.work
            trial = drafter.varied(pattern.lines, _STEPS)
        work += drafter.work
        if order.progress:
            order.progress(min(work, budget), budget)
    return best


def _seatings(
    filler: Filler, answers: Sequence[Cells], least: int
) -> list[tuple[dict[int, Cells], Domains]]:
    """Ways to give at least so many of the answers a slot each, the fullest first."""
    lexicon, slots = filler.lexicon, filler.slots
    beam: list[tuple[dict[int, Cells], Domains]] = [
        ({}, [(1 << len(lexicon.words[s.length])) - 1 for s in slots])
    ]
    for tried, answer in enumerate(answers, 1):
        bit, grown = lexicon.bit(answer), beam[:2]
        for seats, domains in beam:
            for slot in (
                n for n, s in enumerate(slots) if s.length == len(answer) and n not in seats
            ):
                if (after := filler.narrowed(domains, {slot: bit})) is not None:
                    grown.append(({**seats, slot: answer}, after))
        grown = [way for way in grown if len(way[0]) + len(answers) - tried >= least]
        beam = sorted(grown, key=lambda way: (-len(way[0]), -prod(map(int.bit_count, way[1]))))[
            :_BEAM
        ]
    return beam


def _completed(
    filler: Filler, seats: Mapping[int, Cells], domains: Domains, work: int
) -> Domains | None:
    rest = {n: filler.lexicon.added[s.length] for n, s in enumerate(filler.slots) if n not in seats}
    if (narrowed := filler.narrowed(domains, rest)) is None:
        return None
    return filler.filled(
        narrowed, filler.work + work, {n: "".join(word) for n, word in seats.items()}
    )


def _crossed(order: Order, filler: Filler, done: Domains) -> Crossed:
    places, added = {}, []
    for (place, length), word in zip(filler.slots, done, strict=True):
        cells = filler.lexicon.words[length][word.bit_length() - 1]
        if filler.lexicon.is_own(length, word):
            places[order.answers.index(cells)] = place
        else:
            added.append((cells, place))
    return Crossed(places, added)


def refill(
    order: Order, before: Sequence[tuple[Cells, Place]], kept: Mapping[int, Place]
) -> Crossed | None:
    """The same pattern round the answers that are kept. Words give way in widening rings."""
    answers = [answer for answer in order.answers if SHORTEST <= len(answer) <= 15]
    lexicon, slots = (
        Lexicon(answers, order.ban),
        [Slot(place, len(cells)) for cells, place in before],
    )
    filler = Filler(slots, lexicon, Chance(order.seed))
    at = {slot.place: number for number, slot in enumerate(slots)}
    seats = {at[place]: order.answers[number] for number, place in kept.items()}
    every = [(1 << len(lexicon.words[slot.length])) - 1 for slot in slots]
    if (
        domains := filler.narrowed(every, {n: lexicon.bit(word) for n, word in seats.items()})
    ) is None:
        return None
    stay = {
        n: lexicon.bit(cells) & lexicon.added[len(cells)] for n, (cells, _) in enumerate(before)
    }
    stay = {n: word for n, word in stay.items() if word and n not in seats}
    squares = [set(place.squares(length)) for place, length in slots]
    while True:
        held = filler.narrowed(domains, stay)
        if held is not None and (done := _completed(filler, seats, held, 10 * _FILL)) is not None:
            return _crossed(order, filler, done)
        loose = set().union(
            *(squares[n] for n in range(len(slots)) if n not in stay and n not in seats)
        )
        if not stay:
            return None
        ring = {n for n in stay if not loose.isdisjoint(squares[n])}
        stay = {n: word for n, word in stay.items() if n not in ring} if ring else {}
