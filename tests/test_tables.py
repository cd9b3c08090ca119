"""A teacher's table gives the same words in Word, in a workbook and pasted as text."""

import csv

import docx
import openpyxl
import pytest
from samples import pairs, words

import gridwright

ENTRIES = [
    ("timid", "shy and easily scared", "meek, fearful", "The timid mouse hid under the bed."),
    ("scurry", "to run with short steps", "dash, scamper", "It scurried back to its hole."),
    ("fragile", "easy to break or spoil", "frail, brittle", "The glass vase is very fragile."),
    ("harbour", "a place where ships shelter", "port, dock", "The boats lay in the harbour."),
    ("murmur", "to speak in a low voice", "mutter, mumble", "He murmured his thanks."),
    ("feast", "a large and special meal", "banquet, spread", "The king held a feast."),
]
CLUED = [entry[:2] for entry in ENTRIES]


def cells(form):
    for n, (word, clue, alike, example) in enumerate(ENTRIES):
        week = f"Week {1 + n // 3}"
        named = {"word": word, "clue": clue, "alike": alike, "example": example, "week": week}
        named |= {"n": n + 1, "letter": "ABCDEF"[n], "merged": "" if n % 3 else week}
        yield form.format(**named).split("|")


@pytest.fixture(params=["docx", "xlsx", "txt"])
def read(request, tmp_path):
    def read(rows):
        path = tmp_path / f"list.{request.param}"
        if request.param == "docx":
            document = docx.Document()
            table = document.add_table(0, max(map(len, rows)))
            for row in rows:
                for cell, text in zip(table.add_row().cells, row, strict=False):
                    cell.text = text
            document.save(path)
        elif request.param == "xlsx":
            book = openpyxl.Workbook()
            for row in rows:
                book.active.append(row)
            book.save(path)
        else:
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file, delimiter="\t").writerows(rows)
        return [(word.answer, word.clue) for word in gridwright.read(path).entries]

    return read


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("", "{n}. {word}|{clue}"),
        ("", "{letter}.|{word}|{clue}"),
        ("", "{merged}|{word}|{clue}"),
        ("", "{word}|{clue}|{alike}|{example}"),
        ("Week|Word|Meaning", "{merged}|{word}|{clue}"),
        ("|Word|What it means", "{n}.|{word}|{clue}"),
        ("Learnt?|Tier 2 word|Meaning in context", "☐|{word}|{clue}"),
        ("Our words|Similar|Explanation", "{word}|{alike}|{clue}"),
    ],
)
def test_the_other_columns_are_neither_answers_nor_clues(read, header, form):
    assert read([header.split("|"), *cells(form)]) == CLUED


@pytest.mark.parametrize("form", ["☐|{word}", "{week}|{word}", "{merged}|{word}"])
def test_a_box_or_a_week_beside_each_word_is_no_clue(read, form):
    assert read(list(cells(form))) == [(word, "") for word, _ in CLUED]


def test_a_header_in_any_words_may_come_again(read):
    header, rows = ["Tricky Word", "My Best Guess"], list(cells("{word}|{clue}"))
    assert read([["Chapter 3"], header, *rows[:3], ["Chapter 4"], header, *rows[3:]]) == CLUED


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("Word|Taught", "{word}|yes"),
        ("Wort|1. Versuch|2. Versuch", "{word}|________|________"),
        ("Word|Ann|Bob|Cy|Di", "{word}|1|0|1|1"),
    ],
)
def test_a_column_that_cannot_tell_the_answers_apart_has_no_clues(read, header, form):
    assert read([header.split("|"), *cells(form)]) == [(word, "") for word, _ in CLUED]


def test_a_column_that_is_not_used_is_named():
    listed = gridwright.parse("Word,Letters\n" + "\n".join(f"{w},{len(w)}" for w, _ in CLUED))
    assert listed.how["columns"] == 'There are no clues. Not used: "Letters".'


def test_a_form_above_the_table_and_a_sentence_across_it_are_notes(read):
    form = [["Pupil: ____________", "Date: ___/___/___"], ["Teacher: Ms Roe", "Class: 3B"]]
    assert read([*form, *cells("{word}|{clue}")]) == CLUED
    form = [["Name:", "Ann", "Class:", "3B"], ["Word", "Meaning", "Tested", "Week"]]
    assert read([*form, *cells("{word}|{clue}|no|{week}")]) == CLUED
    wide = list(cells("{word}|{clue}|{n}|{week}"))
    assert read([*wide, ["1 = learnt, 0 = not yet learnt"]]) == CLUED


def test_the_answers_may_follow_a_gap_or_be_named_in_a_bracket(read):
    halves = [("chips", "Fish and ..."), ("spade", "Bucket and ..."), ("mash", "Bangers and ...")]
    assert read([[clue, word] for word, clue in halves]) == halves
    rows = [["English (given)", "French (answer)"], ["dog", "chien"], ["horse", "cheval"]]
    assert read(rows) == [("chien", "dog"), ("cheval", "horse")]


WORDS = "seed root stem leaf petal bulb trunk branch fruit".split()


@pytest.mark.parametrize("read", ["docx", "xlsx"], indirect=True)
@pytest.mark.parametrize(
    "rows",
    [
        [["Plants"], ["Below:", *WORDS[:5]], ["Above:", *WORDS[5:]]],
        [
            ["Term", "Summer 1"],
            ["Key vocabulary", ", ".join(WORDS)],
            ["Task", "Go for a walk"],
        ],
    ],
)
def test_words_may_run_along_a_row_or_in_one_cell(read, rows):
    assert read(rows) == [(word, "") for word in WORDS]


def test_a_day_that_each_answer_has_to_itself_is_its_clue(read):
    assert read(list(cells("{word}|Day {n}")))[1] == ("scurry", "Day 2")


@pytest.mark.parametrize(
    "rows",
    [
        [["Puzzle", *(f"Word {n}" for n in range(1, 10))], ["Plants", *WORDS]],
        [["☐ " + word for word in WORDS[n : n + 3]] for n in (0, 3, 6)],
        [
            ["", "Week 1", "Week 2", "Week 3"],
            *([str(n + 1), *WORDS[3 * n :][:3]] for n in range(3)),
        ],
    ],
)
def test_every_cell_may_be_a_word(read, rows):
    assert read(rows) == [(word, "") for word in WORDS]


@pytest.mark.parametrize("read", ["docx", "xlsx"], indirect=True)
def test_a_table_may_run_from_left_to_right(read):
    across, clues = zip(*CLUED, strict=True)
    assert read([["Our week"], ["Word", *across], ["Meaning", *clues], ["Draw it"]]) == CLUED
    assert read([["Low", *WORDS[:6]], ["High", *WORDS[6:]]]) == [(word, "") for word in WORDS]


def test_a_total_is_a_note_unless_all_clues_are_numbers(read):
    assert read([*cells("{word}|{clue}|{n}"), ["Total", "", "21"]]) == CLUED
    numbers = [("pair", "2"), ("trio", "3"), ("dozen", "12"), ("gross", "144"), ("score", "20")]
    assert read(numbers) == numbers


def test_a_timeline_beside_the_vocabulary_is_notes(read):
    dates = [["AD 43", "The army lands in the south"], ["AD 122", "Work starts on the wall"]]
    assert read([["Timeline"], *dates, [""], ["Key Vocabulary"], *cells("{word}|{clue}")]) == CLUED


def test_an_empty_first_cell_may_be_quoted(tmp_path):
    rows = [["Made by", "Class 3"], [], ["Week", "Word", "Meaning"]]
    with (tmp_path / "a.csv").open("w", newline="") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows([*rows, *cells("{merged}|{word}|{clue}")])
    listed = gridwright.read(tmp_path / "a.csv")
    assert [(word.answer, word.clue) for word in listed.entries] == CLUED


@pytest.mark.parametrize("clue", ["Meaning of life", "Back in time", "Hint of mint"])
def test_a_first_clue_that_starts_as_a_header_does_is_a_clue(read, clue):
    rows = [("riddle", clue), *CLUED]
    assert read(rows) == rows


def test_the_cells_beside_numbered_words_are_named_as_not_used():
    rows = [["Puzzle", *(f"Word {n}" for n in range(1, 10))], ["Plants", *WORDS]]
    listed = gridwright.parse("\n".join(map("\t".join, rows)))
    assert "Plants" in [each.text for each in listed.problems if each.kind == "not-used"]
    assert "clue" not in " ".join(listed.how.values())


def test_the_header_shows_the_separator_whatever_the_cells_hold():
    rows = ["1,pomme,apple;fruit", "2,porte,door;gate", "3,rue,street;road", "4,lit,bed;cot"]
    listed = gridwright.parse("\n".join(["id,question,answer", *rows]))
    assert [word.clue for word in listed.entries] == ["pomme", "porte", "rue", "lit"]


def test_sentences_are_offered_where_there_are_no_clues():
    rows = [f"{word}\tany\t{sentence}" for word, _, _, sentence in ENTRIES]
    typed = "\n".join(["Word\tLevel\tExample sentence", *rows])
    listed = gridwright.parse(typed)
    assert not any(word.clue for word in listed.entries)
    [offer] = [each for told in listed.problems for each in told.fixes if each.option == "columns"]
    listed = gridwright.parse(typed, columns=offer.value)
    assert [word.clue for word in listed.entries] == [entry[-1] for entry in ENTRIES]


SORTED = [
    ("Animals", "cat", "It purrs"),
    ("Animals", "dog", "It barks"),
    ("Animals", "horse", "It neighs"),
    ("Fruit", "apple", "Red or green"),
    ("Fruit", "banana", "Long and yellow"),
    ("Fruit", "cherry", "Small, red and round"),
]


@pytest.mark.parametrize("between", [", ", " - ", ": ", " = "])
def test_a_typed_row_may_start_with_its_category(between):
    listed = words([between.join(row) for row in SORTED])
    assert pairs(listed) == [row[1:] for row in SORTED]
    assert "column 1 is not used" in listed.problems[0].message


def test_rows_may_be_numbered_from_nought():
    lines = [f"{number}&{answer}&{clue}" for number, (_, answer, clue) in enumerate(SORTED)]
    assert pairs(words(lines)) == [row[1:] for row in SORTED]


@pytest.mark.parametrize("between", [",", ", ", ";"])
def test_rows_that_a_sheet_saved_in_one_column_are_parted(tmp_path, between):
    rows = [("Word", "Clue"), *(row[1:] for row in SORTED[:5])]
    (tmp_path / "list.csv").write_text("".join(f'"{between.join(row)}"\n' for row in rows))
    assert pairs(gridwright.read(tmp_path / "list.csv")) == rows[1:]


def test_one_column_of_quoted_names_stays_whole(tmp_path):
    names = ["Curie, Marie", "Darwin, Charles", "Anning, Mary", "Newton, Isaac"]
    (tmp_path / "list.csv").write_text("".join(f'"{name}"\n' for name in names))
    assert pairs(gridwright.read(tmp_path / "list.csv")) == [(name, "") for name in names]


def test_a_deck_and_a_time_are_no_second_list_and_no_clues():
    cards = [("rice", "ごはん"), ("water", "みず"), ("fish", "さかな"), ("egg", "たまご")]
    lines = [f"{a}\t{b}\tdeck 1\tdue@2024-03-0{n} 10:15:00" for n, (a, b) in enumerate(cards, 1)]
    assert pairs(words(lines)) == cards


def test_a_column_that_repeats_the_answers_holds_no_clues():
    lines = [f"{answer}\t{answer}" for _, answer, _ in SORTED]
    assert pairs(words(lines)) == [(answer, "") for _, answer, _ in SORTED]


def test_the_tags_of_a_quiz_may_have_semicolons_between_them():
    rows = [
        ("owl", "Which bird hoots?", "birds;night"),
        ("mole", "Who digs up lawns?", "mammals;gardens"),
        ("frog", "What does a tadpole become?", "ponds;spring"),
        ("bee", "Who makes honey?", "insects;summer"),
        ("hare", "Who lost to the tortoise?", "mammals;fables"),
    ]
    text = "".join(f"{clue},{answer},{tags}\n" for answer, clue, tags in rows)
    assert pairs(words(text)) == [row[:2] for row in rows]


UNTIDY_CELLS = [
    ("orbit", "The path of one body round another. Most of them are not quite circles", "Note: a"),
    ("comet", "a ball of ice and dust - it grows a tail when it comes near the sun", "seen: 1986"),
    ("crater", "the hollow that is left where a rock has struck a moon or a planet", "wide; deep"),
    ("eclipse", "one body hides another from us, as the moon does with the sun", "kind: solar"),
    ("nebula", "星云，由气体和尘埃组成，恒星在其中诞生", "origin: Latin"),
    ("galaxy", "many millions of stars that are held together by their own weight", "ours: one"),
    (
        "meteor",
        "a streak of light that is made by a grain of dust as it burns up",
        "also: shooting star",
    ),
]


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("width", [2, 3])
@pytest.mark.parametrize("header", [[], [("Word", "Meaning", "Notes")]])
def test_each_row_of_a_saved_table_is_one_answer_whatever_it_holds(
    tmp_path, delimiter, width, header
):
    path = tmp_path / "sky.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(
            row[:width] for row in header + UNTIDY_CELLS
        )
    assert pairs(gridwright.read(path)) == [row[:2] for row in UNTIDY_CELLS]


def test_a_header_in_any_language_may_stand_above_the_numbers_of_the_rows():
    rows = [f"{n};{word};{clue}" for n, (word, clue) in enumerate(CLUED, 1)]
    assert pairs(words(["Jrk;Sõna;Seletus", *rows])) == CLUED


@pytest.mark.parametrize("lead", ["\t", "{n}.\t", "•\t"])
@pytest.mark.parametrize("form", ["{word}, {clue}", "{word} ({clue})"])
def test_a_tab_before_each_row_makes_no_table(lead, form):
    rows = [(lead + form).format(n=n, word=w, clue=c) for n, (w, c) in enumerate(CLUED, 1)]
    assert pairs(words(rows)) == CLUED
