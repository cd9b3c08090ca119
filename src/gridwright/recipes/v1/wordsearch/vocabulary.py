"""The data that shapes a word search's filler: alphabets and rude words."""

import json
from collections.abc import Callable, Iterable
from functools import cache
from importlib.resources import files

from gridwright.geometry import Cells
from gridwright.recipes.recipe import Choices, Spelt
from gridwright.recipes.v1 import cells
from gridwright.recipes.v1.scripts import script

# A common letter stands several times. Scripts with hundreds of letters have no row here: their
# filler comes from the list alone.
_ALPHABETS = {
    "LATIN": "EEEEEEEEEEAAAAAAAATTTTTTTOOOOOOOIIIIIIINNNNNNNSSSSSSRRRRRRLLLLHHHDDDDCCCUUUMMM"
    "PPGGFFBBWYYVKJXQZ",
    "GREEK": "ΑΑΑΑΟΟΟΙΙΙΕΕΕΤΤΤΣΣΣΝΝΗΗΥΥΡΡΠΠΚΚΜΜΛΛΩΔΓΧΘΦΒΞΖΨ",
    "CYRILLIC": "ООООЕЕЕАААААИИИННННТТТСССРРРВВЛЛККММДДППУУЗБГЧХЖШЦФ",
    "HEBREW": "ייייווווההההאאאללמממררתתבבששננדדעעחכקפסגזצט",
    "ARABIC": "اااااللللممممووونننرررتتببعععددسسففققححججشصطخزضثذغظ",
    "HIRAGANA": "あいいううえおかかきくけこさししすせそたちつてと"
    "なにぬねのはひふへほまみむめもやゆよらりるれろわんん",
    "KATAKANA": "アイイウエオカキククケコサシススセソタチツテトト"
    "ナニヌネノハヒフヘホマミムメモヤユヨラリルルレロワンン",
    "DIGIT": "0123456789",
}
_NOT_IN = {"tr": "QWX", "it": "JKWXY", "pl": "QVX", "fi": "QWXZ"}


def alphabet(answers: Iterable[Cells], language: str) -> Cells:
    scripts = [script(cell) for answer in answers for cell in answer]
    commonest = max(sorted(set(scripts)), key=scripts.count)
    return tuple(a for a in _ALPHABETS.get(commonest, "") if a not in _NOT_IN.get(language, ""))


@cache
def _rude_lists() -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {}
    for name in "rude-words.json", "rude-words-extra.json":
        data = json.loads((files(__package__) / "data" / name).read_bytes())
        for language, words in data.items():
            lists[language] = lists.get(language, []) + words
    return lists


def has_rude_list(language: str) -> bool:
    return language in _rude_lists()


def rude_words(
    language: str, choices: Choices, spell: Callable[[str, Choices], Spelt] = cells.spell
) -> tuple[Cells, ...]:
    """English and the language's own, as this grid would spell them, with and without accents."""
    rules = (name for name in ("language", "accents", "keep_punctuation") if name in choices)
    return _spelt(language, tuple((name, choices[name]) for name in rules), spell)


@cache
def _spelt(
    language: str, rules: tuple[tuple[str, object], ...], spell: Callable[[str, Choices], Spelt]
) -> tuple[Cells, ...]:
    words = _rude_lists()["en"] + (_rude_lists().get(language, []) if language != "en" else [])
    spelt = [spell(word, dict(rules)) for word in words]
    spelt += [spell(word, dict(rules, accents="drop")) for word in words if not word.isascii()]
    return tuple(sorted({word.cells for word in spelt if word.cells and not word.strays}))
