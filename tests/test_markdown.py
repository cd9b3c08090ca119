"""A list in Markdown, as people really type it."""

import pytest
from samples import words

RIVERS = [
    ("Delta", "Land at the mouth of a river, built of what it carried"),
    ("Spring", "Where a river starts, often high in the hills"),
    ("Meander", "A wide bend that a river makes on flat land"),
    ("Bank", "The ground at either side of the water"),
    ("Estuary", "The wide part that meets the tide of the sea"),
    ("Weir", "A low dam that lets the water flow over it"),
    ("Ford", "A shallow place where people can wade across"),
    ("Lock", "Two gates that lift a boat to the next level"),
]


def each(form, rows=RIVERS):
    return "".join(form.format(answer=a, clue=c, n=n) for n, (a, c) in enumerate(rows, 1))


def pairs(text):
    return [(word.answer, word.clue) for word in words(text).entries]


@pytest.mark.parametrize(
    "heading",
    ['<a id="x{n}"></a>{answer}', '<a name="x{n}">{answer}</a>', "{answer} {{#x-{n}}}"],
)
def test_an_anchor_is_no_part_of_an_answer(heading):
    assert pairs("# Rivers\n\nSome words.\n\n" + each(f"## {heading}\n\n{{clue}}\n\n")) == RIVERS


@pytest.mark.parametrize("sign", [" - ", " -", ": ", " : ", " – ", " "])
def test_the_sign_after_an_answer_may_be_in_its_bold(sign):
    form = f"**{{answer}}{sign}**{{clue}}\n\n"
    assert pairs(each(form)) == RIVERS
    assert pairs(each("**{answer}** - {clue}\n\n", RIVERS[:6]) + each(form, RIVERS[6:])) == RIVERS
