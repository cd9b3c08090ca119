"""What a list brings from a chat, an email, an outline or a quiz is no part of an answer."""

import pytest
from samples import words

ROWS = [
    ("Otter", "It swims well"),
    ("Stoat", "White in winter"),
    ("Fox", "Red and sly"),
    ("Pine marten", "It chases squirrels"),
    ("Badger", "It digs a sett"),
]


def pairs(text):
    return [(word.answer, word.clue) for word in words(text).entries]


def typed(form):
    return "\n".join(
        form.format(answer=answer, capitals=answer.upper(), clue=clue, n=n, letter="abcde"[n - 1])
        for n, (answer, clue) in enumerate(ROWS, 1)
    )


@pytest.mark.parametrize(
    "mark",
    [
        "({letter}) ",
        "[x] ",
        "[ ] ",
        "{n}\ufe0f\u20e3 ",
        "2.{n} ",
        "1.3.{n}. ",
        "{n} across: ",
        "> ",
        "> > ",
        "[18:0{n}, 11/10/2024] Sam: ",
        "[Sat 09:3{n}] Sam (Cubs): ",
        "[9:3{n} PM] Sam: ",
        "14/02/2025, 07:5{n} - Sam: ",
    ],
)
def test_a_mark_on_each_line(mark):
    assert pairs(typed(mark + "{answer} - {clue}")) == ROWS
    assert pairs(typed(mark + "{answer}")) == [(answer, "") for answer, _ in ROWS]


def test_a_measure_is_no_number_of_an_outline():
    measures = ["2.5 litres", "1.8 metres", "3.1 miles", "4.2 grams"]
    assert [row.answer for row in words("\n".join(measures))._rows] == measures


@pytest.mark.parametrize(
    "form", ["{answer}\n    {clue}", "{answer}. {clue}", "{n}. {clue}   Ans. {answer}"]
)
def test_other_ways_to_give_a_clue(form):
    assert pairs(typed(form)) == ROWS


@pytest.mark.parametrize("form", ["{n}. {clue} [{capitals}]", "{clue} {capitals}"])
def test_the_answer_may_come_last_in_capitals(form):
    assert pairs(typed(form)) == [(answer.upper(), clue) for answer, clue in ROWS]


def test_a_name_may_end_in_capitals():
    teams = ["Leeds United AFC", "Cardiff City AFC", "Hull City AFC", "West Ham", "Aston Villa"]
    assert [answer for answer, _ in pairs("\n".join(teams))] == teams


def test_small_roman_numbers():
    numbers = "i ii iii iv v".split()
    text = "\n".join(
        f"{number}. {answer}" for number, (answer, _) in zip(numbers, ROWS, strict=True)
    )
    assert pairs(text) == [(answer, "") for answer, _ in ROWS]


def test_the_answer_may_follow_the_sentence_that_has_its_gap():
    rows = [(answer, f"We saw the _____ on day {n}.") for n, (answer, _) in enumerate(ROWS)]
    assert pairs("\n".join(f"{clue} {answer}" for answer, clue in rows)) == rows


def test_an_encyclopaedias_heading_is_no_answer():
    names = [answer for answer, _ in ROWS]
    text = "\n".join([*names[:3], "Larger kinds [edit]", *names[3:]])
    assert pairs(text) == [(name, "") for name in names]
