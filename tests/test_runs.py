"""Words that run along a line are each an answer, whatever stands round them."""

import pytest
from samples import words

FIRST, SECOND = "otter stoat mink badger".split(), "weasel ferret marten".split()
ALL = FIRST + SECOND
ONE, TWO, BOTH = map(", ".join, (FIRST, SECOND, ALL))
NEWS = """What a week it has been! We walked to the wood and built dens from fallen branches.
Then we looked for tracks in the mud by the stream. Everyone came back tired, wet and very happy."""
LETTER = f"""Dear families,

We enjoyed the trip, and the coach was on time. Please help your child to learn these:

{BOTH}

Reminder: bring boots on Monday.
Many thanks,
Class 4"""


def pairs(text, **reading):
    return [(word.answer, word.clue) for word in words(text, **reading).entries]


@pytest.mark.parametrize(
    "text",
    [
        LETTER,
        f"To learn by Thursday 12 June\n\n{BOTH}",
        f"Week 1 - {ONE}\nWeek 2 - {TWO}",
        f"Spelling words: {ONE}\nChallenge words: {TWO}\n\nReminder: no school on Friday.",
        f"Swimmers\n{ONE}\nClimbers\n{TWO}",
        f"Swimmers: {ONE}\nClimbers: {TWO}",
        f"Our words are {ONE}, weasel, ferret and marten.",
        f"Mammals\n{ONE}, weasel,ferret,\nmarten",
        *(f"Page 4\n{sign.join(ALL)}" for sign in (" / ", " • ", " * ", " - ", "; ", ". ")),
        f"This term we are learning about woods. Our words are: otter, stoat,\nmink, badger, {TWO}",
        f"Theme: In the wood\nDifficulty: Easy\nWords: {BOTH}",
        f"From: Office\nSent: Monday\nTo: Staff\nCc: Head\n\n{BOTH}\n\nBest wishes\nOffice",
        f"{NEWS}\n\nWords to learn at home:\n{'   '.join(ALL)}\n\nHave a good weekend!",
        "\t".join(ALL),
        f"Key words\t{BOTH}",
        f"Spelling words: {ONE}\nSight words: weasel, ferret\nBonus word: marten\nTest on Friday!",
        f"Hello! Please learn these words: {BOTH}. Do not forget your boots on Monday.",
        "Across: 1. otter 3. stoat 4. mink 6. badger\nDown: 1. weasel 2. ferret 5. marten",
        f"Hi all, if you lost the sheet the spellings are {BOTH}",
        f"Red group: {ONE}\nBlue group: {TWO}",
        f"Title: In the wood\nDifficulty: Easy\nWords: {BOTH}",
        "Words for Sunday: " + ", ".join(f"“{word}”" for word in ALL),
        "In the wood\n\notter * stoat * mink * badger\nweasel * ferret * marten",
        "IN THE WOOD\n☐ otter ☐ stoat ☐ mink\n☐ badger ☐ weasel ☐ ferret\n☐ marten",
        "Wood words " + " ".join(f"{n}. {word}" for n, word in enumerate(ALL, 1)),
        f"Red group\n{ONE}\n\nBlue group\n{TWO}\n\nLook, say, cover, write, check!",
        "\n".join([*FIRST, TWO]),
        "\n".join([*FIRST, f"Bonus words: {TWO}"]),
    ],
)
def test_each_is_an_answer_and_no_other_line_is(text):
    assert pairs(text) == [(word, "") for word in ALL]


def test_a_sound_heads_its_words():
    assert len(pairs("sh: ship, shop, fish, shell\nch: chip, chin, much")) == 7
    assert len(pairs("ai: rain, tail, wait\nee: feet, sheep, tree\noa: goat, road, loaf")) == 9


def test_what_is_set_aside_is_told_and_can_be_taken_back():
    told = [problem.line for problem in words(LETTER).problems if problem.kind == "not-used"]
    assert told == [1, 3, 7, 8, 9]
    assert pairs(LETTER, answer_line=[9])[-1] == ("Class 4", "")


def test_synonyms_stay_a_clue_unless_only_words_are_asked_for():
    text = "big: large, huge, vast, great\nfast: quick, rapid, swift, speedy"
    assert pairs(text)[0] == ("big", "large, huge, vast, great")
    assert pairs(text, words_only=True)[0] == ("large", "")


@pytest.mark.parametrize("between", [": ", " - ", ", ", ",", "   "])
def test_one_clue_that_is_a_run_leaves_the_others_their_rows(between):
    rows = [("otter", "It swims well"), ("mustelids", BOTH), ("stoat", "It hunts rabbits")]
    assert pairs("\n".join(map(between.join, rows))) == rows


def test_a_text_that_names_several_things_is_still_a_text():
    listed = words(f"{NEWS}\nMany animals live there: {BOTH}.\n{NEWS.replace('wood', 'hill')}")
    assert "passage" in [problem.kind for problem in listed.problems]


def test_a_header_with_nothing_under_most_of_it_is_no_run():
    assert pairs("\n".join(["Word\tLook\tCover\tWrite\tCheck", *ALL])) == [(w, "") for w in ALL]


def test_a_meaning_in_each_bracket_is_a_clue_and_a_gender_is_not():
    rows = [("loutre", "otter"), ("vison", "mink"), ("furet", "ferret"), ("martre", "marten")]
    assert pairs(", ".join(f"{word} ({meaning})" for word, meaning in rows)) == rows
    assert pairs(", ".join(f"{word} (noun)" for word, _ in rows))[0] == ("loutre (noun)", "")


def test_an_instruction_among_the_words_is_no_run():
    assert pairs("\n".join([*ALL, "", "Read, hide, spell, compare"])) == [(w, "") for w in ALL]


@pytest.mark.parametrize("sign", [": ", " - ", " – ", " = "])
def test_labels_can_be_the_answers_after_all(sign):
    text = f"swimmers{sign}{ONE}\nclimbers{sign}{TWO}"
    [fix] = [fix for problem in words(text).problems for fix in problem.fixes]
    assert pairs(text, **{fix.option: fix.value}) == [("swimmers", ONE), ("climbers", TWO)]


@pytest.mark.parametrize("body", ["\n".join(ALL), f"Week 1: {ONE}\nWeek 2: {TWO}"])
@pytest.mark.parametrize(
    "title", ["Words for year 3 – In woods", "Spelling words: Autumn", "Key words: rivers, woods"]
)
def test_a_title_with_a_sign_in_it_is_no_run(title, body):
    assert pairs(f"{title}\n{body}") == [(word, "") for word in ALL]


def test_a_text_with_a_few_subheadings_is_still_a_text():
    paragraph = f"{NEWS} {NEWS.replace('wood', 'hill')}".replace("\n", " ")
    listed = words("\n\n".join(f"{word.title()}\n{paragraph} See the {word}." for word in ALL))
    assert "passage" in [problem.kind for problem in listed.problems]


def test_a_few_labels_head_runs_of_names():
    text = "Savannah: Lion, Zebra, Giraffe, Cheetah\nPoles: Walrus, Arctic Fox, Narwhal, Orca"
    assert [word.answer for word in words(text).entries][3:6] == ["Cheetah", "Walrus", "Arctic Fox"]


def test_one_bonus_word_is_an_answer():
    text = "1. wrist   A joint\n2. climb   To go up\n3. listen   To hear\nBonus: Wednesday"
    assert [word.answer for word in words(text).entries][2:] == ["listen", "Wednesday"]


def test_a_school_is_no_title_and_a_note_to_parents_ends_the_list():
    spellings = "because friend people school thought through".split()
    foot = "Dear parents, please practise every night.\nThank you!\nThe class teacher"
    head = "Hillside Primary School\nSpellings - Week 6"
    listed = words("\n\n".join([head, "\n".join(spellings), foot]))
    assert [word.answer for word in listed.entries] == spellings
    assert listed.title == "Spellings - Week 6"


def test_labels_with_nothing_filled_in_are_no_title():
    listed = words("Name: Date: Class:\n\nRivers\n\nsource\nmouth\ndelta\nbank\nmeander")
    assert listed.title == "Rivers"


@pytest.mark.parametrize("form", ["### {}\n\n{}\n\n", "{}\n{}\n\n"])
def test_a_section_may_have_one_word(form):
    sections = {
        "Fruit": "apple, damson, cherry, grape",
        "Seats": "chair",
        "Colours": "red, green, blue, pink",
        "Pets": "cat, dog, rabbit, mouse",
    }
    text = "# Words\n\n" + "".join(form.format(*section) for section in sections.items())
    assert [x.answer for x in words(text).entries] == ", ".join(sections.values()).split(", ")


def test_the_words_of_a_sound_may_have_only_spaces():
    text = "ai words: rain tail wait\nee words: feet sheep week\noa: boat coat road"
    expected = "rain tail wait feet sheep week boat coat road".split()
    assert [x.answer for x in words(text).entries] == expected


def test_nouns_may_have_their_articles():
    nouns, verbs = ["une feuille", "un champignon", "la forêt", "un écureuil"], ["tomber", "voler"]
    text = f"Dictée n°5\n\nNoms : {', '.join(nouns)}\nVerbes : {', '.join(verbs)}"
    assert [answer for answer, _ in pairs(text)] == nouns + verbs


@pytest.mark.parametrize("between", [", ", ",", "; "])
@pytest.mark.parametrize("item", ["The Wind in the Willows", "3D printer"])
def test_one_item_may_be_unlike_the_others(between, item):
    listed = [*FIRST, item, *SECOND, "polecat"]
    assert pairs(between.join(listed)) == [(word, "") for word in listed]


@pytest.mark.parametrize("form", ["{}", "Week 1: {}", "Dear families,\n\nOur words are: {}."])
def test_a_run_may_have_words_that_could_head_a_column(form):
    listed = "author chapter page cover fiction shelf index spine novel".split()
    assert pairs(form.format(", ".join(listed))) == [(word, "") for word in listed]


def test_the_last_of_a_run_may_be_a_name_in_two_words():
    assert pairs(f"{ONE} and Scafell Pike")[-2:] == [("badger", ""), ("Scafell Pike", "")]


def test_a_label_may_say_how_many_words_follow():
    listed = words(
        "Set 1: (5 words) cat, dog, pig, hen, cow\n\nSet 2: (4 words) owl, bat, fox, elk"
    )
    assert [word.answer for word in listed.entries] == "cat dog pig hen cow owl bat fox elk".split()


def test_the_last_of_several_lines_may_end_with_and():
    listed = words("fossil, bone, claw\negg, roar, scale, horn\nfern, swamp, tail and teeth")
    assert [word.answer for word in listed.entries][-3:] == ["swamp", "tail", "teeth"]


def test_a_category_on_each_row_makes_no_row_an_example():
    capitals = "Chad Mali Togo Kenya Ghana Niger Benin Egypt".split()
    listed = words([f"AFRICA, {name.upper()}, TOWN {name[::-1].upper()}" for name in capitals])
    assert len({word.line for word in listed.entries}) == len(capitals)


def test_a_letter_may_set_its_words_three_to_a_line():
    letter = "Hi all,\n\nTest on Friday!\n\nbecause  friend  people\nschool  water  again\n\n"
    letter += "Challenge words: beautiful, different\n\nThanks,\nMrs Patel"
    expected = "because friend people school water again beautiful different".split()
    assert [word.answer for word in words(letter).entries] == expected


@pytest.mark.parametrize("sign", ["\t", ",", " | "])
@pytest.mark.parametrize("count", [8, 12])
def test_two_or_three_wide_rows_of_words_are_no_table(sign, count):
    every = "wave shell boat tent sand pier gull crab kite rock tide dune".split()[:count]
    lines = [sign.join(every[n : n + 4]) for n in range(0, count, 4)]
    assert [word.answer for word in words(lines).entries] == every
