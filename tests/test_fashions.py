"""However a list is numbered or dressed, its answers and clues come out with no stray sign."""

import pytest
from samples import pairs, words

ROWS = [
    ("otter", "swims in rivers"),
    ("stoat", "turns white in winter"),
    ("mink", "farmed for its fur"),
    ("badger", "digs a sett"),
    ("weasel", "goes pop in a song"),
    ("ferret", "kept to hunt rabbits"),
]
BARE = [(answer, "") for answer, _ in ROWS]
NUMBERS = ["{n}.- ", "{n}.-", "{n}.) ", "{n})- ", "{n}º ", "{n}°) ", "{n}/ ", "{n}、", "（{n}）"]
OTHER_MARKS = [
    "Nr. {n} ",
    "{x}.- ",
    "{x}- ",
    "{x}.) ",
    "-",
    "-> ",
    "=> ",
    "~ ",
    "-- ",
    "*",
    "+",
    "▢ ",
    "・",
]


def typed(fashion):
    lines = (
        fashion.format(a=answer, c=clue, n=n + 1, x="abcdef"[n])
        for n, (answer, clue) in enumerate(ROWS)
    )
    return "Wild animals\n\n" + "\n".join(lines)


@pytest.mark.parametrize("mark", NUMBERS + OTHER_MARKS)
@pytest.mark.parametrize(("row", "rows"), [("{a}: {c}", ROWS), ("{a} - {c}", ROWS), ("{a}", BARE)])
def test_a_number_or_a_bullet_stays_out_of_its_answer(mark, row, rows):
    assert pairs(words(typed(mark + row))) == rows


@pytest.mark.parametrize("fashion", ["“{a}”", "« {a} »", "({a})", "_{a}_", "#{a}", "{a} [ ]"])
def test_signs_round_every_answer_are_left_off(fashion):
    assert pairs(words(typed(fashion))) == BARE


@pytest.mark.parametrize(
    "fashion",
    [
        *("{a}.- {c}", "{a}: - {c}", '"{a}" - {c}', "[{a}] {c}", "**{a}** → {c}", "{a} - ({c})"),
        *("{a} - clue: {c}", "{c} [{a}]", "{c} **{a}**", "{c} (answer: {a})", "{c} ANSWER = {a}"),
        *("{a}\n= {c}", "{c}\n-> {a}", "Q - {c}\nA - {a}"),
        *("{n}. {c}\n👉 {a}", "___{a}___ {n}. {c}", "{n}) {c}\nOdp.: {a}"),
        "{n}. {a}\n   a. {c}",
    ],
)
def test_signs_and_labels_between_an_answer_and_its_clue_are_in_neither(fashion):
    assert pairs(words(typed(fashion))) == ROWS


@pytest.mark.parametrize("sign", [";", "|", "-", "/ ", ".", " + ", " & ", "•"])
def test_words_on_one_line_may_have_any_one_sign_between_them(sign):
    listed = words("Wild animals\n" + sign.join(answer for answer, _ in ROWS))
    assert (listed.title, pairs(listed)) == ("Wild animals", BARE)


@pytest.mark.parametrize(
    "answers",
    [
        ["-ing", "-tion", "-ness", "-less", "-ment"],
        ["Mon.", "Tues.", "Wed.", "Thurs.", "Fri."],
        ["“Jaws”", "Rocky", "Grease", "Alien", "Tron"],
        ["love-in-a-mist", "rose", "daisy"],
    ],
)
def test_signs_that_belong_to_the_answers_are_kept(answers):
    assert [answer for answer, _ in pairs(words(answers))] == answers


def test_numbers_stay_where_nothing_else_tells_the_lines_apart():
    assert len(words([f"{n}º ano" for n in range(1, 6)]).entries) == 5


@pytest.mark.parametrize(
    "fashion", ["{c}? (Lösung: {a})", "{n}) {c}? R/ {a}", "{n}. {c}?\nSagot: {a}"]
)
def test_the_label_of_an_answer_stays_out_of_its_question(fashion):
    assert pairs(words(typed(fashion))) == [(answer, f"{clue}?") for answer, clue in ROWS]


def test_an_indented_answer_is_no_part_of_a_long_question():
    rows = [(answer, f"Which small animal of the northern woods {clue}") for answer, clue in ROWS]
    fashion = "{n}. Which small animal of the northern woods {c}\n   Réponse : {a}"
    assert pairs(words(typed(fashion))) == rows


def test_a_run_may_have_numbers_in_brackets_or_end_politely():
    *others, last = (answer for answer, _ in ROWS)
    assert (
        pairs(words("Animals\n" + typed("({n}) {a}").split("\n\n")[1].replace("\n", "  "))) == BARE
    )
    assert pairs(words(f"Animals: {', '.join(others)} and {last} please")) == BARE


def test_a_pronunciation_goes_with_its_word_and_gets_no_squares():
    listed = words(typed("{a} /{a}ə/ – {c}"))
    assert [("".join(word.cells).lower(), word.clue) for word in listed.entries] == ROWS


def test_a_title_with_a_number_does_not_spoil_the_count():
    assert pairs(words(typed("{n}-{a}={c}").replace("Wild animals", "5. Klasse Englisch"))) == ROWS


def test_the_last_of_some_items_with_commas_may_have_a_stop():
    assert pairs(words(typed("{x}) {a},").removesuffix(",") + ".")) == BARE


def test_a_stop_after_every_answer_is_left_off():
    jobs = ["Milking", "Shearing", "Ploughing", "Mending fences"]
    assert pairs(words([f"{job}." for job in jobs])) == [(job, "") for job in jobs]


@pytest.mark.parametrize("sign", [" – ", " / "])
def test_a_sign_between_the_items_of_a_key_is_in_none(sign):
    key = sign.join(f"{n}. {answer}" for n, (answer, _) in enumerate(ROWS, 1))
    assert pairs(words(f"{typed('{n}. It {c}')}\n\nAnswers: {key}")) == [
        (answer, f"It {clue}") for answer, clue in ROWS
    ]


@pytest.mark.parametrize("fashion", ["== {} ==", "~ {} ~", "{}:-", "Topic - {}"])
def test_a_title_is_printed_without_its_rules_or_its_label(fashion):
    text = typed("{a} - {c}").replace("Wild animals", fashion.format("Wild animals"))
    assert words(text).title == "Wild animals"


@pytest.mark.parametrize("fashion", ["%{}", "--{}--", "// {}", "{} →", "★ {} ★", "🐾 {}"])
def test_a_heading_of_one_word_is_known_by_the_signs_that_another_has(fashion):
    answers = [answer for answer, _ in ROWS]
    first, second = fashion.format("River Life"), fashion.format("Forest")
    lines = ["Wild animals", "", first, *answers[:3], "vole", second, *answers[3:], "sable"]
    assert [answer for answer, _ in pairs(words(lines))] == [*lines[3:7], *lines[8:]]


@pytest.mark.parametrize("bullet", "☐•★")
def test_a_line_of_bulleted_words_may_end_in_a_spare_bullet(bullet):
    lines = ["x otter x stoat x mink x", "x badger x weasel x ferret x"]
    assert pairs(words([line.replace("x", bullet) for line in lines])) == BARE


def test_an_answer_may_be_followed_by_its_length_and_then_its_clue():
    lines = [f"{answer.title()} ({len(answer)}) It {clue}." for answer, clue in ROWS]
    read = [("".join(word.cells), word.clue) for word in words(lines).entries]
    assert read == [(answer.upper(), f"It {clue}.") for answer, clue in ROWS]


@pytest.mark.parametrize("form", ["{c} [{a}]", "{c} **{a}**", "{c} {a}"])
def test_once_most_rows_end_in_their_answers_a_very_short_clue_does_too(form):
    rows = [(answer.upper(), clue) for answer, clue in [*ROWS[:3], ("vole", "Ratty"), *ROWS[3:]]]
    assert pairs(words([form.format(a=answer, c=clue) for answer, clue in rows])) == rows


@pytest.mark.parametrize("cry", ["¡{}!", "{} !"])
def test_a_cry_is_no_dress_of_a_heading(cry):
    phrases = ["Abre el libro", "Cierra la puerta", "Levanta la mano", "Mira la pizarra"]
    phrases += [cry.format("Todos en pie"), "Saca el lápiz", "Ven a la mesa", "Lee en voz alta"]
    lines = ["Frases de clase", "Nombre: ______", cry.format("Busca las frases en la sopa"), ""]
    assert pairs(words(lines + phrases)) == [(phrase, "") for phrase in phrases]


def test_a_last_answer_with_commas_is_no_header_of_an_empty_table():
    songs = [
        "Humpty Dumpty",
        "Jack and Jill",
        "Old King Cole",
        "Bo Peep",
        "Row, Row, Row Your Boat",
    ]
    assert pairs(words([f"• {song}" for song in songs])) == [(song, "") for song in songs]
