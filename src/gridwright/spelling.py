"""Spelling by a recipe's rules, from the options that a user gave."""

from functools import lru_cache
from typing import Any

from gridwright.errors import GridwrightError
from gridwright.geometry import Cells
from gridwright.options import Spelling
from gridwright.recipes import LATEST, RECIPES
from gridwright.recipes.recipe import Spelt


@lru_cache(maxsize=64)
def choices_of(spelling: Spelling, recipe: int) -> dict[str, Any]:
    """As a code holds them: a row of habits, never the whole tag, and nothing at its default."""
    if recipe not in RECIPES:
        raise GridwrightError("This puzzle is from a newer gridwright. Update gridwright.")
    choices = spelling.changed() | {"language": RECIPES[recipe].language_row(spelling.language)}
    usual = ("language", "en"), ("articles", "keep")
    return {name: value for name, value in choices.items() if (name, value) not in usual}


def spell(answer: str, spelling: Spelling, recipe: int = LATEST) -> Spelt:
    choices = choices_of(spelling, recipe)
    # Cut short first: an answer this long is refused whatever it holds.
    return RECIPES[recipe].spell(answer[:1000], choices)


def spell_phrase(text: str, spelling: Spelling, recipe: int = LATEST) -> Cells:
    """Every letter of a message, in which a bracket or a comma starts no note."""
    if recipe == 1:  # which knew no notes
        return spell(text, spelling, recipe).cells
    words = text.translate(str.maketrans("()[]{}/;|", " " * 9)).split()
    return tuple(cell for word in words for cell in spell(word, spelling, recipe).cells)
