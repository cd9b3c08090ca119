"""Where an answer and its clue each have a line, no clue goes to the wrong answer."""

from itertools import pairwise

import pytest
from samples import pairs, words

ROWS = [
    ("Glacier", "A slow river of ice that carves a valley"),
    ("Estuary", "Where a river widens and meets the sea"),
    ("Water table", "The level below which the ground is soaked"),
    ("Dew", "Tiny drops on the grass at dawn"),
    ("Aquifer", "A layer of rock that holds water"),
    ("Hail", "Hard lumps that fall in a storm"),
]
ANSWER_FIRST = [
    "{a}\n- {c}",
    "{a}:\n→ {c}",
    "{a}\n> {c}",
    "{a}\n({c})",
    "🔹 {a}\n{c}",
    "💧 **{a}**\n{c}",
    "### 💧 {a}\n{c}",
    "• {a}\n{c}",
    "{n}) {a}:\n   {c}",
    "{n}. {a}\nDefinition: {c}",
]
CLUE_FIRST = [
    "{n}. {c}\n   {a}",
    "{n}) {c}\n{a}",
    "{n}. {c}\n✅ {a}",
    "Q{n}: {c}\n{a}",
    "• {c}\n\t{a}",
    "• {c}\n**{a}**",
    "**{c}**\n{a}",
    "{c}\n- {a}",
    "{c}\n({a})",
]
AROUND = ["{}", "Homework\n{}", "Water\nName: ______\n\n{}\n\nBring this back on Friday, please."]


def typed(form, gap="\n", rows=ROWS):
    return gap.join(form.format(n=n, a=a, c=c) for n, (a, c) in enumerate(rows, 1))


@pytest.mark.parametrize("around", AROUND)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("form", ANSWER_FIRST + CLUE_FIRST)
def test_each_clue_goes_with_its_own_answer(form, gap, around):
    assert pairs(words(around.format(typed(form, gap)))) == ROWS


@pytest.mark.parametrize("form", ["🔹 {a}\n{c}", "{a}\n- {c}", "{a}\n{c}", "{n}. {a}\n{c}"])
def test_a_second_sentence_below_a_clue_is_set_aside_and_shown(form):
    rows = [(answer, f"{clue}.") for answer, clue in ROWS]
    more = "We will come back to this one next week."
    listed = words(typed(f"{form}\n{more}", "\n\n", rows))
    assert pairs(listed) == rows
    assert sum(problem.text == more for problem in listed.problems) == len(rows)


def test_a_sign_that_only_one_clue_has_stays_in_it():
    rows = [*ROWS[:3], ("Flood", "> 2 metres of water in the street"), *ROWS[3:]]
    assert pairs(words(typed("{a}\n{c}", rows=rows))) == rows


def test_where_both_orders_fit_the_other_is_offered():
    text = typed("{c}\n{a}", rows=ROWS[:-1]) + f"\n{ROWS[-1][1]}"
    listed = words(text)
    [doubt] = [problem for problem in listed.problems if problem.kind == "ambiguous"]
    other = words(text, answer_line=[doubt.fixes[0].value])
    shifted = [(answer, clue) for (answer, _), (_, clue) in pairwise(ROWS)]
    assert sorted([pairs(listed), pairs(other)]) == sorted([ROWS[:-1], shifted])


def test_sayings_below_a_few_headings_are_all_answers():
    sayings = ["Look before you leap", "Many hands make light work", "Haste makes waste"]
    sayings += ["Still waters run deep", "Every cloud has a silver lining", "It never rains"]
    text = "\n".join(["Work:", *sayings[:3], "", "Weather:", *sayings[3:]])
    assert pairs(words(text)) == [(saying, "") for saying in sayings]
