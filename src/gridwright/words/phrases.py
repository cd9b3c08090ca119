"""A clue or an answer as plain words."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from gridwright.letters.accents import unaccented
from gridwright.words import lexicon


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = word_set("a an the")
LINKS = word_set(
    """of in on at to for from with by as that which who whose where when or and but nor than
    into onto over under about after before between through without off out up down near like"""
)
POINTERS = word_set(
    """this these that those it its they them their he she his her him you your we our us i my me
    one ones is are was were be been being has have had do does did can will may might must"""
)
LITTLE_WORDS = (
    ARTICLES
    | LINKS
    | POINTERS
    | word_set(
        """not no so if then there here what why how all any some each every very too also s t
        would could should shall cannot because while until since unless although though whether
        whom against among during towards toward upon else hers ours yours theirs itself himself
        herself myself yourself ourselves themselves something anything everything everyone
        anyone anybody everybody others"""
    )
)
# The articles and commonest links of other languages, which a phrase and its clue may share.
FOREIGN_LINKS = word_set(
    "le la les un une des du de el los las una del der die das ein eine den dem il lo gli di "
    "uma dos het een van och att det sich"
)
LITTLE_IN_ANY_LANGUAGE = LITTLE_WORDS | FOREIGN_LINKS


def words_of(text: str) -> list[str]:
    if text.isascii():
        return re.findall("[a-z0-9]+", text.lower())
    text = unicodedata.normalize("NFC", text.replace("İ", "i")).lower()
    runs = groupby(text, lambda character: unicodedata.category(character)[0] in "LNM")
    return ["".join(run) for is_word, run in runs if is_word]


def plain_words(text: str) -> list[str]:
    return [unaccented(word) for word in words_of(text)]


def lookup_form(answer: str) -> str:
    """The answer as the lexicon would have it: "x-ray", "milky way", "icecream"."""
    words = plain_words(answer)
    forms = [answer.lower().replace("’", "'"), " ".join(words), "-".join(words), "".join(words)]
    return next(filter(lexicon.is_known, forms), forms[1])


@lru_cache(maxsize=50_000)
def lemmas(word: str) -> frozenset[str]:
    """The word, and what it is safe to call it an inflection of.

    A word with an entry of its own is not stripped of an ending: SEED is no form of "see".
    """
    if lexicon.headword(word) is None:
        return frozenset({word, *(base for _, base in lexicon.bases(word))})
    own = {sense.part for sense in lexicon.own_senses(word)}
    safe = {
        base
        for part, base in lexicon.bases(word)
        if (part == lexicon.NOUN and word != "news")
        or (part != lexicon.NOUN and lexicon.NOUN not in own)
        or (
            part == lexicon.VERB
            and not lexicon.commonness(word)
            and lexicon.commonness(base, part) > 20
        )
        or (word.endswith("ing") and len(base) > 2 and word not in ("evening", "herring"))
    }
    return frozenset({word, *safe})


def defining_words(sense: lexicon.Sense) -> set[str]:
    """The words that define a sense or name the class above it, each with its lemmas."""
    classes = [name for above in sense.broader for name in lexicon.sense(above).words]
    words = set(plain_words(" ".join([sense.definition, *classes]))) - LITTLE_WORDS
    return {lemma for word in words for lemma in lemmas(word)}


class NounPhrase(NamedTuple):
    """A clue such as "A young cat with claws": article "a", words young and cat, and a tail."""

    article: str
    words: list[str]
    tail: list[str]


def noun_phrase(clue: str) -> NounPhrase | None:
    """The clue's opening phrase. None for a clue that is a sentence, a riddle or a blank."""
    if re.search(r"[_?!…:\"“]|\.\.\.|\w['’]", clue):
        return None
    words = plain_words(clue)
    article = words.pop(0) if words and words[0] in ARTICLES else ""
    if len(words) > 2 and words[0] in ("kind", "type", "sort") and words[1] == "of":
        article, words = article or "a", words[2:]
    end = next((i for i, word in enumerate(words) if word in LINKS), len(words))
    if end == 0 or POINTERS.intersection(words[:end]):
        return None
    return NounPhrase(article, words[:end], words[end:])
