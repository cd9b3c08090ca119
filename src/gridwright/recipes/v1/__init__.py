"""Recipe 1: codes that start C1 and W1. It is sealed, so no file in this folder may change."""

from gridwright.recipes.recipe import Recipe
from gridwright.recipes.v1 import answers, cells, crossword, fields, wordsearch

RECIPE = Recipe(
    fields=fields.FIELDS,
    language_row=cells.language_row,
    spell=cells.spell,
    refusal=answers.refusal,
    may_repeat=lambda cells: False,
    drawn=answers.drawn,
    crossword=crossword.lay_out,
    wordsearch=wordsearch.hide,
)
