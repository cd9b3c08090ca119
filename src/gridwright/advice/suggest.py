"""Help with the writing: definitions for bare answers, and words related to a list."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import log

from gridwright.advice import language_of, lexicon
from gridwright.advice.clues import LONG_CLUE, check_clue
from gridwright.advice.giveaways import giveaway
from gridwright.advice.lexicon import Sense
from gridwright.advice.phrases import LITTLE_WORDS, lookup_form, plain_words
from gridwright.errors import GridwrightError
from gridwright.languages import primary
from gridwright.wordlist.model import Word

Traits = dict[object, float]  # what a sense has to do with, and how telling each thing is

_ROUNDS = 3
_CONTEXT = 14  # how far the list's subject outweighs how common a sense is


def require_english(words: Sequence[Word], tag: str | None) -> None:
    if primary(language_of(words, tag)) != "en":
        raise GridwrightError(
            "The dictionary is of English only. Write this list's clues yourself."
        )


def definitions(words: Sequence[Word], title: str = "", most: int = 3) -> dict[Word, list[str]]:
    """For each answer with no clue, fair clues from the lexicon, likeliest sense first."""
    ranked = ranked_senses([word.answer for word in words], title)
    offers = {}
    for word, senses in zip(words, ranked, strict=True):
        if not word.clue:
            clues = (_as_clue(word, sense) for sense in senses[: most + 3])
            offers[word] = list(dict.fromkeys(filter(None, clues)))[:most]
    return offers


def with_clues(words: Sequence[Word], title: str) -> list[Word]:
    offers = definitions(words, title, most=1)
    return [
        replace(word, clue=offers[word][0], suggested=True) if offers.get(word) else word
        for word in words
    ]


def related_words(answers: Sequence[str]) -> Iterator[str]:
    """Words of the same kinds as the answers, best known first; then everyday nouns."""
    meant = [senses[0] for senses in ranked_senses(answers) if senses]
    near = {number for sense in meant for number in (sense.id, *sense.broader)}
    kin = {sense.words[0]: sense for sense in lexicon.kinds_of(near) if not sense.offensive}
    # Only words whose main sense is the related one will strike a reader as related.
    names = [n for n, s in kin.items() if lexicon.own_senses(n.lower(), s.part)[0].id == s.id]
    names.sort(key=lambda name: (-lexicon.commonness(name.lower()), -kin[name].narrower, name))
    taken = {answer.lower() for answer in answers} | LITTLE_WORDS
    for name in [*names, *lexicon.everyday_words()]:
        if name.isalpha() and len(name) > 3 and name.lower() not in taken:
            taken.add(name.lower())
            yield name


def ranked_senses(answers: Sequence[str], title: str = "") -> list[list[Sense]]:
    """Each answer's senses, led by those that have most in common with the other answers'."""
    texts = [*answers, *(word for word in plain_words(title) if word not in LITTLE_WORDS)]
    priors = [_priors(text) for text in texts]
    traits = {sense: _traits(sense) for senses in priors for sense in senses}
    beliefs = priors
    for _ in range(_ROUNDS):
        shares = [_blend(belief, traits) for belief in beliefs]
        total: Counter[object] = Counter()
        for share in shares:
            total.update(share)
        beliefs = [
            _normalised(
                {
                    sense: prior * _fit(traits[sense], total, share, len(texts)) ** 2
                    for sense, prior in senses.items()
                }
            )
            for senses, share in zip(priors, shares, strict=True)
        ]
    return [
        sorted(belief, key=belief.__getitem__, reverse=True) for belief in beliefs[: len(answers)]
    ]


def _priors(answer: str) -> dict[Sense, float]:
    form = lookup_form(answer)
    senses = lexicon.own_senses(form)
    senses += [s for one in lexicon.singulars(form) for s in lexicon.own_senses(one, lexicon.NOUN)]
    rank: Counter[str] = Counter()
    weights = {}
    for sense in (sense for sense in senses if not sense.offensive):
        rank[sense.part] += 1
        usual = (lexicon.commonness(form, sense.part) + 2) / (lexicon.commonness(form) + 2)
        is_name = all(
            name[0].isupper() for name in sense.words if name.lower().startswith(form[:3])
        )
        unlikely = 0.3 if is_name and answer.islower() else 1
        weights[sense] = unlikely * usual * (1 if sense.part == "n" else 0.5) / rank[sense.part]
    return _normalised(weights)


def _normalised(weights: dict[Sense, float]) -> dict[Sense, float]:
    total = sum(weights.values())
    return {sense: weight / total for sense, weight in weights.items()}


def _traits(sense: Sense) -> Traits:
    traits: Traits = {("field", sense.field): 0.5}
    for number, steps in lexicon.ancestors(sense.id).items():
        depth = len(lexicon.ancestors(number))  # everything is an "entity", which tells nothing
        traits[number] = min(1, max(0, depth - 3) / 4) * 0.9**steps
    traits |= dict.fromkeys(sense.related, 1.0)
    nearest = [lexicon.sense(number).words[0] for number in (*sense.broader, *sense.related)]
    for word in plain_words(" ".join([sense.definition, *sense.words, *nearest])):
        if word not in LITTLE_WORDS and len(word) > 2:
            lemma = min([word, *lexicon.singulars(word)], key=len)
            traits[lemma] = 1.5 / log(8 + lexicon.commonness(lemma))
    return traits


def _blend(belief: dict[Sense, float], traits: dict[Sense, Traits]) -> Traits:
    blend: Traits = {}
    for sense, weight in belief.items():
        for trait in traits[sense]:
            blend[trait] = blend.get(trait, 0) + weight
    return blend


def _fit(traits: Traits, total: Counter[object], own: Traits, count: int) -> float:
    shared = sum(weight * (total[trait] - own[trait]) for trait, weight in traits.items())
    return 1 + _CONTEXT * shared / count


def _as_clue(word: Word, sense: Sense) -> str | None:
    """The definition, cut short, with a blank for any word that would give the answer away."""
    form = lookup_form(word.answer)
    plural = " (plural)" if form not in (name.lower() for name in sense.words) else ""
    for clause in re.sub(r"\s*\([^)]*\)|`", "", sense.definition).split(";"):
        text = clause.strip(" :,")
        while len(text) > LONG_CLUE - 20 and (cut := _last_break(text)):
            text = text[:cut]
        for _ in range(2):
            if found := giveaway(word.answer, text, "en"):
                text = re.sub(rf"(?i)\b{re.escape(found.word)}\b", "___", text)
        clue = text[:1].upper() + text[1:] + plural
        says_enough = len(set(plain_words(text)) - LITTLE_WORDS) > ("___" in text)
        if says_enough and not any(check_clue(replace(word, clue=clue), "en")):
            return clue
    return None


def _last_break(text: str) -> int:
    breaks = re.finditer(r",| (?:and|but|that|which|with|especially|usually|used|having) ", text)
    return max((found.start() for found in breaks if found.start() > 30), default=0)
