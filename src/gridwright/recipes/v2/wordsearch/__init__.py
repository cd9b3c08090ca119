"""The word search engine: recipe 1's, with tighter packing and a message that stays hidden."""

from gridwright.recipes.recipe import Hidden, Order
from gridwright.recipes.v1.wordsearch import Hider, filler_language, sized, vocabulary
from gridwright.recipes.v2 import cells
from gridwright.recipes.v2.wordsearch.message import with_only_the_message
from gridwright.recipes.v2.wordsearch.sizing import Sizer


def hider_for(order: Order) -> Hider:
    language = filler_language(order)
    return Hider(order, language, vocabulary.rude_words(language, order.choices, cells.spell))


def hide(order: Order) -> Hidden:
    choices, hider = order.choices, hider_for(order)
    shape = choices.get("shape", "square")
    sizer = Sizer(hider.brief, shape, order.picture, choices.get("no_overlap", False))
    if order.message and choices.get("size", "smallest") == "smallest":
        if hidden := with_only_the_message(hider, sizer, choices.get("min_size", 2)):
            return hidden
    outcome = sized(sizer, choices)
    return hider.finished(sizer, outcome, *hider.filled(outcome.board))
