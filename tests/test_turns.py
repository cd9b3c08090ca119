"""Where an answer and its clue each have a line, no clue goes to the wrong answer."""

from itertools import pairwise

import docx
import pytest
from samples import pairs, words

import gridwright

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
    "{a}\n-{c}",
    "{a}\n> {c}",
    "{n} {a}\n{c}",
    "• {a}\n   o {c}",
    "Slide {n}\n{a}\n• {c}",
    "{a}\n{c}\nEx.: see the map",
    "{a}\n{c}\n(seen on our trip)",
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
    "{n}\n{c}\n{a}",
    "Q{n}. {c}\nA{n}. {a}",
    "**{n}. {c}**\nAnswer: {a}\nFun fact: we saw one",
    "{c}\n{a}\nTalk about: our trip",
    "{n}. {c}\n   Hint: we saw one\n   Answer: {a}",
    "Q{n} : {c}\nR : {a}\nRemarque : vu en classe",
    "#{n} {c}\nAnswer: {a}\nNote: show the picture",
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


def test_songs_of_uneven_length_are_no_clues():
    songs = ["The Grand Old Duke of York", "Humpty Dumpty", "Here we go round the mulberry bush"]
    songs += ["Jingle bells", "The wheels on the bus", "If you go down to the woods", "Daisy"]
    songs += ["One man went to mow", "Edelweiss", "Molly Malone", "She sells sea shells there"]
    songs += ["Tipperary", "Pack up all your old troubles", "Clementine"]
    assert pairs(words(songs)) == [(song, "") for song in songs]


def test_sayings_below_a_few_headings_are_all_answers():
    sayings = ["Look before you leap", "Many hands make light work", "Haste makes waste"]
    sayings += ["Still waters run deep", "Every cloud has a silver lining", "It never rains"]
    text = "\n".join(["Work:", *sayings[:3], "", "Weather:", *sayings[3:]])
    assert pairs(words(text)) == [(saying, "") for saying in sayings]


@pytest.mark.parametrize("form", ["{n}. {c}\n   {a}", "{a}\n- {c}", "{c}\n{a}"])
def test_three_entries_are_enough(form):
    assert pairs(words("Our work on water this term\n\n" + typed(form, rows=ROWS[:3]))) == ROWS[:3]


@pytest.mark.parametrize("form", ["{a}\n{c}", "{n}. {c}\n{a}"])
@pytest.mark.parametrize("between", [" - ", "\n\n"])
def test_one_entry_may_be_on_one_line_or_have_a_gap_in_it(form, between):
    entries = [form.format(n=n, a=a, c=c) for n, (a, c) in enumerate(ROWS, 1)]
    entries[2] = entries[2].replace("\n", between)
    assert pairs(words(entries)) == ROWS


@pytest.mark.parametrize(
    "form",
    [
        '- **{a}**\n{c}\n"We saw the {a} on our trip."',
        "{n}. **{a}**\n   {c}\n   e.g. We saw the {a} on our trip.",
        "{n}. **{a}**\nMeaning - {c}\nExample - We saw the {a} on our trip.",
        "{n}. {a}\n   - **Meaning:** {c}\n   - **Example:** We saw the {a} on our trip.",
        "### {n}. {a}\n**Meaning:** {c}\n**Examples:**\n- Is that the {a}?\n- We saw the {a}.",
        "Word: {a}\n{c}\nExample: We saw the {a} on our trip.",
    ],
)
def test_a_clue_has_neither_its_label_nor_the_example_below_it(form):
    assert pairs(words("How well do you know water?\n\n" + typed(form, "\n\n"))) == ROWS


@pytest.mark.parametrize(
    ("label", "slip"), [("Clue: ", "Cleu: "), ("Clue: ", ""), ("Answer: ", "answer ")]
)
def test_a_label_may_once_be_mistyped_or_missing(label, slip):
    cards = [f"Clue: {clue}\nAnswer: {answer}" for answer, clue in ROWS]
    cards[3] = cards[3].replace(label, slip)
    assert pairs(words("\n\n".join(cards))) == ROWS


@pytest.mark.parametrize("form", ["Word: {a}\nClue: {c}", "Question: {c}\nAnswer: {a}"])
@pytest.mark.parametrize(
    "line", ["Word search", "Answer the questions below", "Questions: 8", "Answers: on the back"]
)
@pytest.mark.parametrize(
    "sheet", ["{line}\n\n{cards}", "Water\n{line}\n{cards}", "{cards}\n\n{line}"]
)
def test_a_title_or_a_note_may_start_as_a_label_does(form, line, sheet):
    assert pairs(words(sheet.format(line=line, cards=typed(form, "\n\n")))) == ROWS


@pytest.mark.parametrize(
    "title", ["Key words for the test on water", "Here is the list for today:"]
)
def test_a_title_is_no_part_of_a_first_clue_that_has_no_capital(title):
    rows = [(answer.lower(), clue.lower().rstrip(".")) for answer, clue in ROWS]
    assert pairs(words(f"{title}\n" + typed("{c}\n{a}", rows=rows))) == rows


@pytest.mark.parametrize("sign", ["/", " / ", " -> ", "  "])
def test_long_rows_that_all_have_one_sign_are_neither_joined_nor_paired(sign):
    rows = [
        (answer.lower(), f"{clue.rstrip('.')}, as we saw when we went out on our trip last week")
        for answer, clue in ROWS
    ]
    rows[1::2] = [(answer, "Wet stuff") for answer, _ in rows[1::2]]
    assert pairs(words(typed(f"{{a}}{sign}{{c}}", rows=rows))) == rows


PHRASES = [
    ("look after", "to take care of"),
    ("give up", "to stop trying"),
    ("run out of", "to have no more"),
    ("put off", "to do later"),
    ("get on with", "to be friendly"),
    ("turn down", "to say no"),
    ("come across", "to find by chance"),
]


@pytest.mark.parametrize(("form", "between"), [("{a}\n{c}", "\n\n"), ("{a}\n    {c}", "\n")])
def test_gaps_or_margins_pair_phrases_of_like_length(form, between):
    assert pairs(words(typed(form, between, PHRASES))) == PHRASES


def test_idioms_above_long_explanations_are_a_list_and_not_a_text(tmp_path):
    said = "It means {}, and people often say it at work. My friend said it to me only last week."
    rows = [(f"Just {phrase} it", said.format(meaning)) for phrase, meaning in PHRASES]
    path = tmp_path / "idioms.md"
    path.write_text(typed("- {a}\n  {c}", "\n\n", rows), "utf-8")
    assert pairs(gridwright.read(path)) == rows


def test_a_line_labelled_as_the_answer_is_one_though_it_is_the_longer():
    rows = [(phrase, meaning.split()[-1].title()) for phrase, meaning in PHRASES]
    assert pairs(words(typed("{n}. {c}\nAnswer: {a}", "\n\n", rows))) == rows


def test_it_says_where_it_joined_a_wrapped_clue():
    text = "delta - Land at the mouth of a river, made of mud and\nsand\n" + typed("{a} - {c}")
    assert "starting with line 2" in " ".join(words(text).how.values())


def test_a_clue_keeps_the_number_that_it_starts_with():
    rows = [(answer, f"{n} of these: {clue.lower()}") for n, (answer, clue) in enumerate(ROWS, 7)]
    assert pairs(words(typed("{a}\n- {c}", rows=rows))) == rows


def test_the_classes_of_words_may_themselves_be_the_answers():
    rows = [
        ("Noun", "It names a person, a place or a thing."),
        ("Verb", "It tells what somebody does."),
        ("Adjective", "It tells what something is like."),
        ("Adverb", "It tells how something is done."),
        ("Pronoun", "It stands in for a name."),
    ]
    assert pairs(words(typed("{a}\n{c}", "\n\n", rows))) == rows


def test_a_portuguese_article_in_the_margin_is_no_bullet():
    rows = [
        ("bezerro", "o filhote da vaca"),
        ("cordeiro", "o filhote da ovelha"),
        ("galo", "ele canta de manhã cedo"),
        ("leitão", "o filhote da porca"),
        ("potro", "um cavalo ainda novo"),
    ]
    assert pairs(words(typed("{a}\n   {c}", rows=rows))) == rows


@pytest.mark.parametrize("form", ["{a}\n   {c}", "{n}. {a}\n{c}"])
def test_leads_alone_pair_words_with_their_translations(form):
    rows = [("village", "Dorf"), ("noisy", "laut"), ("fence", "Zaun"), ("hotel", "Hotel")]
    rows += [("upstairs", "oben, im oberen Stock"), ("chimney", "Schornstein")]
    assert pairs(words(f"Unit 3\n\n{typed(form, rows=rows)}\n\nTest am Freitag!")) == rows


def test_an_ending_keeps_its_hyphen():
    rows = [(f"-{answer.lower()[-3:]}", clue) for answer, clue in ROWS]
    assert pairs(words(typed("{a}\n{c}", "\n\n", rows))) == rows


def test_a_remark_in_a_bracket_below_an_answer_is_no_riddles_answer():
    rows = [(answer, f"{clue}?") for answer, clue in ROWS]
    assert pairs(words(typed("{n}. {c}\n{a}\n(see the map)", "\n\n", rows))) == rows


def test_a_class_after_a_bold_term_stays_out_of_the_grid():
    listed = words(typed("**{a}** *(n.)*\n{c}", "\n\n"))
    assert pairs(listed) == [(f"{answer} (n.)", clue) for answer, clue in ROWS]


@pytest.mark.parametrize("is_one_paragraph", [False, True])
def test_a_documents_numbers_show_that_its_clues_come_first(is_one_paragraph, tmp_path):
    document = docx.Document()
    document.add_paragraph("Water")
    for answer, clue in ROWS:
        document.add_paragraph(f"{clue}\n{answer}" if is_one_paragraph else clue, "List Number")
        if not is_one_paragraph:
            document.add_paragraph(answer)
    document.add_paragraph("Sheets that are left over go in the tray")
    document.save(tmp_path / "quiz.docx")
    assert pairs(gridwright.read(tmp_path / "quiz.docx")) == ROWS
