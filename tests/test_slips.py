"""One slip in a list, or a change of fashion, costs no answer and gives none another's clue."""

import re
from itertools import cycle, permutations

import pytest
from samples import pairs, words

ROWS = [
    ("delta", "Land at the mouth of a river"),
    ("spring", "Where a river starts"),
    ("meander", "A wide bend on flat land"),
    ("bank", "The ground at either side"),
    ("estuary", "The part that meets the tide"),
    ("weir", "A low dam that water flows over"),
    ("ford", "A place where people wade across"),
    ("lock", "Two gates that lift a boat"),
    ("canal", "A waterway that was dug by hand"),
    ("ferry", "A boat that goes from side to side"),
]
BARE = "otter stoat mink badger weasel ferret marten polecat sable".split()
LONG = "Something that is seen in many books. Few people know of it; see also the one above."
PLACES = [0, 4, len(ROWS) - 1]


def with_row(place, answer=None, clue=None):
    own_answer, own_clue = ROWS[place]
    row = (answer or own_answer, own_clue if clue is None else clue)
    return [*ROWS[:place], row, *ROWS[place + 1 :]]


def in_turn(rows, between="\n"):
    return between.join(text for row in rows for text in row if text)


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("form", ["{} - {}", "{} = {}", "{}: {}", "- {} – {}"])
@pytest.mark.parametrize("clue", ["", LONG])
def test_a_clue_may_be_unwritten_or_far_longer(place, form, clue):
    rows = with_row(place, clue=clue)
    listed = words("River words\n\n" + "\n".join(form.format(*row) for row in rows))
    assert (listed.title, pairs(listed)) == ("River words", rows)


HURRIED = [(answer, clue.lower()) for answer, clue in ROWS]


def with_signs(signs, rows=HURRIED):
    return [f"{answer}{sign}{clue}" for (answer, clue), sign in zip(rows, cycle(signs))]


@pytest.mark.parametrize("top", [[], ["River words"], ["River words", ""]])
@pytest.mark.parametrize(
    "signs",
    [
        ["-", " - ", " - ", "- ", " -"],
        [" - ", " - ", " - ", "-", "-"],
        ["=", " -", ":", "- ", " : ", "; ", " = ", "-", " - ", ", "],
    ],
)
def test_each_row_may_have_another_sign(top, signs):
    assert pairs(words(top + with_signs(signs))) == HURRIED


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("usual", [" - ", ": ", " = ", ", "])
def test_a_row_with_no_sign_is_parted_and_named(place, usual):
    signs = [" " if n == place else usual for n in range(len(ROWS))]
    rows = [*HURRIED[:-1], ("ferry", "a boat that takes cars over")]
    listed = words(["River words", *with_signs(signs, rows)])
    assert pairs(listed) == rows
    assert [told.line for told in listed.problems if told.kind == "ambiguous"] == [place + 2]


@pytest.mark.parametrize(
    "note", ["print thirty copies for friday", "laminate these afterwards please", "Bring a pen."]
)
def test_a_note_below_hurried_rows_is_not_parted(note):
    assert pairs(words([*with_signs([" - "]), note])) == HURRIED


def test_a_hyphen_in_a_title_or_in_a_word_with_no_clue_is_no_sign():
    listed = words(["Sea-going boats", *with_signs([" - "])[:5], "sand-bank", "ford - wade here"])
    assert (listed.title, pairs(listed)[5]) == ("Sea-going boats", ("sand-bank", ""))


@pytest.mark.parametrize("odd", [" = ", ": "])
def test_an_answer_may_follow_its_clue_after_another_sign(odd):
    signs = [" - ", " - ", odd]
    assert pairs(words(with_signs(signs, [(clue, answer) for answer, clue in ROWS]))) == ROWS


def test_the_last_of_some_short_rows_may_have_a_semicolon():
    rows = [*HURRIED[:7], ("tow path", "beside it")]
    assert pairs(words([*with_signs([": "], rows[:-1]), "tow path; beside it"])) == rows


def test_short_clues_may_follow_their_answers_with_only_a_space():
    rows = [("otter", "eats fish"), ("mole", "digs up the lawn"), ("bat", "has leather wings")]
    rows += [("hen", "what lays our eggs"), ("pony", "you ride it"), ("snail", "very slow")]
    listed = words(with_signs([" "], rows))
    assert pairs(listed) == rows
    assert [fix.option for told in listed.problems for fix in told.fixes] == ["words_only"]


@pytest.mark.parametrize("between", ["\n", ", "])
@pytest.mark.parametrize(
    "said",
    ["oh and {}", "Oh, and {}!", "maybe {} too", "ah et {}", "ach ja, und {}", "I forgot {}"],
)
def test_an_afterthought_gives_its_word_and_is_named(said, between):
    listed = words(f"{between.join(BARE[:-1])}\n{said.format(BARE[-1])}")
    assert pairs(listed) == [(word, "") for word in BARE]
    assert [told.text for told in listed.problems if told.line] == [said.format(BARE[-1])]


def test_an_afterthought_may_have_a_clue_or_be_a_note():
    *lines, last = with_signs([" - "])
    assert pairs(words([*lines, f"oh and {last}", "oh and please print it big"])) == HURRIED


def test_a_phrase_that_starts_with_and_is_no_afterthought():
    phrases = ["at last", "by far", "in short", "of course", "after all", "and so on"]
    assert pairs(words(phrases)) == [(phrase, "") for phrase in phrases]


def test_one_word_may_close_a_letter():
    names = [word.title() for word in BARE]
    text = ["Hi Pat,", "", *names, "", "Thanks", "Lee", "", "Sent from my phone"]
    assert pairs(words(text)) == [(name, "") for name in names]


def test_one_word_may_be_all_that_is_wrapped():
    rows = [(answer.title(), clue.lower()) for answer, clue in ROWS]
    rows[3] = "Bank", "the steep and muddy ground that is held together by roots"
    text = "\n".join(with_signs([" - "], rows)).replace("by roots", "by\nroots")
    assert pairs(words(text)) == rows


def test_an_answer_in_capitals_may_follow_a_gap_at_the_end_of_its_saying():
    rows = [("WORM", "The early bird gets the ____"), ("LEAP", "Look before you ____")]
    rows += [("HASTE", "More ____ less speed"), ("NINE", "A stitch in time saves ____")]
    assert pairs(words(with_signs(["  ", " "], [row[::-1] for row in rows]))) == rows


def test_numbered_answers_may_stand_above_their_clues():
    answers, clues = (typed(f"{{n}}. {{{part}}}", ROWS) for part in "ac")
    assert pairs(words(f"Answers\n{answers}\n\nClues\n{clues}")) == ROWS


def test_a_title_with_no_capital_is_no_word_and_its_clue():
    rows = "rake - râteau\nspade - bêche\nhose - tuyau\nladder - échelle\nbucket - seau\nsaw - scie"
    listed = words(f"things in the shed\n{rows}")
    assert (listed.title, len(listed.entries)) == ("things in the shed", 6)


def test_a_title_is_no_row_that_lacks_its_sign():
    rows = [("Peru", "Lima"), ("Chile", "Santiago"), ("Ecuador", "Quito"), ("Bolivia", "La Paz")]
    listed = words(["South American capitals", *with_signs([": "], rows)])
    assert (listed.title, pairs(listed)) == ("South American capitals", rows)


def test_of_two_brackets_the_last_has_the_answer():
    rows = [(answer, clue) for answer, clue in ROWS]
    rows[3] = "bank", "The ground at either side (not for money)"
    assert pairs(words(typed("{c} ({a})", rows))) == rows


def test_the_missing_half_of_a_pair_is_the_answer():
    halves = {"Chips": "Fish and", "Pepper": "Salt and", "Fork": "Knife and", "Spade": "Bucket and"}
    listed = words([f"{start} ...... {answer}" for answer, start in halves.items()])
    assert pairs(listed) == list(halves.items())


def test_columns_may_be_lined_up_with_one_tab_or_two():
    text = "otter\t\tstoat\t\tmink\npine marten\tweasel\tferret\nvole\t\tpolecat\tsable"
    assert sorted(pairs(words(text))) == sorted((x, "") for x in re.split("[\t\n]+", text))


@pytest.mark.parametrize("name", ["St. Bernard", "Mr. Darcy", "Mrs. Tiggy"])
def test_an_abbreviation_ends_no_run_of_words(name):
    names = ["Pug", "Boxer", "Beagle", "Poodle", name, "Collie", "Great Dane", "Whippet"]
    assert pairs(words(", ".join(names))) == [(each, "") for each in names]


def test_a_heading_with_a_colon_is_no_row_that_lacks_its_clue():
    lines = [f"{answer.title()}: {clue}" for answer, clue in ROWS]
    listed = words("\n".join(["Natural:", *lines[:5], "Built:", *lines[5:]]))
    assert [answer.lower() for answer, _ in pairs(listed)] == [answer for answer, _ in ROWS]


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize("place", [2, 4, 7])
def test_a_missing_line_shifts_no_clue(between, place):
    rows = with_row(place, clue="")
    assert pairs(words(in_turn(rows, between))) == rows


def test_the_last_clue_may_have_a_word_that_a_note_could_have():
    rows = with_row(2, clue="")[:7]
    assert rows[-1][1].endswith("across")
    assert pairs(words(in_turn(rows))) == rows


@pytest.mark.parametrize("answer", ["3D map", "~ sign", "silt / mud", "ANDES"])
def test_an_odd_first_answer_shifts_no_clue(answer):
    rows = with_row(0, answer)
    assert pairs(words(in_turn(rows)))[1:] == ROWS[1:]
    assert words(in_turn(rows)).title is None


def test_a_wrapped_clue_shifts_no_other():
    start, rest = "The wide part of a river that meets the", "tide of the open sea"
    text = in_turn(with_row(4, clue=f"{start}\n{rest}"))
    assert pairs(words(text)) == with_row(4, clue=f"{start} {rest}")


def test_a_title_and_its_note_are_no_pair():
    listed = words(f"River words\nLearn these for Friday.\n\nWord\nMeaning\n{in_turn(ROWS)}")
    assert (listed.title, pairs(listed)) == ("River words", ROWS)


@pytest.mark.parametrize("top", ["", "# Rivers\n", "Rivers\n", "Rivers\n\n", "River words\n"])
def test_clues_may_still_come_first(top):
    text = in_turn((clue, answer) for answer, clue in ROWS)
    assert pairs(words(top + text)) == ROWS


FASHIONS = ["{a} - {c}", "{a}\t{c}", "{a}, {c}", "{n}. **{a}** – {c}", "- {a}: {c}", "{a} ({c})"]


def typed(fashion, rows):
    return "\n".join(fashion.format(a=a, c=c, n=n) for n, (a, c) in enumerate(rows, 1))


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n\nMore words\n"])
@pytest.mark.parametrize(("first", "second"), list(permutations(FASHIONS, 2)))
def test_a_second_list_may_be_typed_in_another_fashion(first, second, between):
    assert pairs(words(typed(first, ROWS[:7]) + between + typed(second, ROWS[7:]))) == ROWS


@pytest.mark.parametrize("fashion", FASHIONS)
def test_a_list_with_clues_may_follow_one_with_none(fashion):
    text = "\n".join(BARE) + "\n\nRiver words\n" + typed(fashion, ROWS[:4])
    assert pairs(words(text)) == [*((word, "") for word in BARE), *ROWS[:4]]


def test_tips_in_another_fashion_stay_notes():
    tips = [("Look", "Read the word slowly"), ("Cover", "Hide it"), ("Write", "Spell it out")]
    assert pairs(words(f"{typed(FASHIONS[0], ROWS)}\n\nTips:\n{typed(FASHIONS[3], tips)}")) == ROWS


def test_the_numbers_of_a_few_lines_stay_out_of_their_answers():
    listed = words("\n".join([*BARE[:7], "", "Challenge words:", "8. polecat", "9. sable"]))
    assert pairs(listed) == [(word, "") for word in BARE]


def test_a_number_by_itself_may_be_part_of_a_name():
    assert ("1. FC Köln", "") in pairs(words("Arsenal\nCeltic\n1. FC Köln\nPorto\nAjax\nLazio"))


def test_two_words_on_one_line_among_bare_ones_are_both_answers():
    listed = words("\n".join([*BARE[:3], ", ".join(BARE[3:5]), *BARE[5:]]))
    assert pairs(listed) == [(word, "") for word in BARE]


def test_a_stop_may_be_typed_for_a_comma():
    assert pairs(words(f"Weasels\n{', '.join(BARE[:-1])}. sable")) == [(word, "") for word in BARE]


def test_among_a_few_clues_one_may_be_in_a_bracket():
    clued = ["delta - at the mouth", "weir (a low dam)", "ford = where people wade"]
    found = pairs(words("\n".join([*BARE[:3], *clued, *BARE[3:]])))
    assert found[3:6] == [
        ("delta", "at the mouth"),
        ("weir", "a low dam"),
        ("ford", "where people wade"),
    ]


def test_a_clue_may_be_wrapped_where_only_a_space_is_before_it():
    rows = [(answer, f"{clue}.") for answer, clue in ROWS[:6]]
    lines = [f"{answer} {clue}" for answer, clue in rows]
    for n in 0, 3, 4:
        lines[n] = lines[n].replace(".", " as one may see on\nmany a map.")
        rows[n] = rows[n][0], rows[n][1].replace(".", " as one may see on many a map.")
    assert pairs(words("\n".join(["River words", *lines, "Page 42"]))) == rows


@pytest.mark.parametrize("label", ["R:", "A:", "Antwort:", "Réponse :"])
def test_the_label_before_an_answer_stays_out_of_its_clue(label):
    rows = [(answer, f"{clue}.") for answer, clue in ROWS]
    assert pairs(words(typed(f"{{n}}. {{c}} {label} {{a}}", rows))) == rows


def test_a_title_above_columns_keeps_its_spaces():
    columns = [f"{a:14}{b:14}{c}" for a, b, c in zip(BARE, BARE[3:], BARE[6:], strict=False)]
    title = "Puzzle 14: In the Wood"
    assert words("\n".join([title, *columns])).title == title


QUIZ = [
    ("Paris", "What is the capital of France?"),
    ("Eight", "How many legs has a spider?"),
    ("Honey", "What do bees make?"),
    ("Mercury", "Which metal is a liquid?"),
    ("Oak", "Which tree has acorns?"),
]


@pytest.mark.parametrize("usual", ["{} {}", "{} - {}", "{} ({})", "{} Answer: {}"])
@pytest.mark.parametrize("odd", ["{} - {}", "{}: {}", "{} = {}", "{} ({})"])
def test_a_quiz_may_have_a_line_that_is_no_question(usual, odd):
    lines = [usual.format(clue, answer) for answer, clue in QUIZ]
    lines.insert(2, odd.format("Name the largest planet", "Jupiter"))
    listed = words(["Quiz night", *(f"{n}. {line}" for n, line in enumerate(lines, 1))])
    assert pairs(listed) == [*QUIZ[:2], ("Jupiter", "Name the largest planet"), *QUIZ[2:]]


def test_a_control_character_costs_only_its_own_line():
    rows = with_row(4, clue="The part that meets the ti\x02de")
    listed = words([f"{answer} - {clue}" for answer, clue in rows])
    assert pairs(listed) == ROWS[:4] + ROWS[5:]
    assert [(told.line, told.kind) for told in listed.problems] == [(5, "bad-character")]


def test_a_sayings_dots_stay_in_its_clue():
    sayings = {"nine": "A stitch in time saves", "leap": "Look before you", "worm": "It gets the"}
    listed = words([f"{start} ... {answer}" for answer, start in sayings.items()])
    assert pairs(listed) == [(answer, f"{start} ...") for answer, start in sayings.items()]


def test_questions_about_a_person_come_before_their_answers():
    rows = [("Leeds", "Your home town"), ("Cortina", "Your car"), ("Ada", "Nana's name")]
    rows += [("trifle", "Favourite pudding"), ("Biscuit", "The dog")]
    assert pairs(words([f"{clue} - {answer}" for answer, clue in rows])) == rows


def test_a_challenge_word_may_have_a_clue():
    lines = [f"{n}. {answer} - {clue}" for n, (answer, clue) in enumerate(ROWS[:6], 1)]
    assert pairs(words([*lines, "Challenge word: {} - {}".format(*ROWS[6])])) == ROWS[:7]


def test_narrow_columns_wrap_clues_that_only_a_space_parts_from_their_answers():
    rows = [(answer, f"{clue}, as many old maps show.") for answer, clue in ROWS]
    lines = [f"{answer} {clue}".replace(" maps", "\nmaps") for answer, clue in rows[:6]]
    assert pairs(words(["Rivers", "Key vocabulary", *lines])) == rows[:6]


@pytest.mark.parametrize("between", ["\n", "  "])
def test_a_key_may_be_in_another_order_than_clues_that_go_across_and_down(between):
    clues = [f"{n}. {clue}" for n, (_, clue) in enumerate(ROWS[:6], 1)]
    key = between.join(f"{n}. {answer}" for n, (answer, _) in enumerate(ROWS[:6], 1))
    listed = words(["Across", *clues[1::2], "Down", *clues[::2], "", "Answers", key])
    assert sorted(pairs(listed)) == sorted(ROWS[:6])


@pytest.mark.parametrize(("fashion", "notes"), [("{a}", 1), ("{n}. {a}", 0)])
def test_a_key_with_no_numbers_might_be_a_word_bank_so_a_note_asks(fashion, notes):
    listed = words(f"{typed('{n}. {c}', ROWS)}\n\nAnswers\n{typed(fashion, ROWS)}")
    assert pairs(listed) == ROWS
    assert sum('"delta" goes with the first' in told.message for told in listed.problems) == notes
