"""A change on the page alters what it names, and says so first if it must alter more."""

import pytest
from playwright.sync_api import expect
from readers import page_texts
from samples import SPACE
from visitor import FRUIT, PETS

import gridwright

FARM = "Word\tClue\nhorse\tIt neighs\nsheep\tIt bleats\ngoose\tIt honks\nhen\tIt clucks"
ZOO = "Word\tClue\nlion\tIt roars\nelephant\tIt trumpets\nsnake\tIt hisses"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def with_a_word_moved(user):
    user.press("Edit grid").select("Word").select_option("comet")
    expect(user.page.locator("#editor-status")).to_contain_text("Other places for comet")
    return user.changing(user.page.locator("#board .place").first.click)


def test_a_list_pasted_over_another_is_another_document(visit):
    user = visit().paste_into("Word list", FARM).fill("Title", "Farm")
    user.field("Word list").select_text()
    assert user.paste_into("Word list", ZOO).puzzle().title != "Farm"
    assert user.shelf() == ["Farm", "lion, elephant, snake"]


def test_words_typed_in_the_box_after_an_edit_join_the_list(visit):
    user = visit().paste(ZOO).fill("Clue 1", "It has a mane").type_slowly("Word list", "yak")
    user.keys("Enter").field("Word list").blur()
    user.field("Word list").press_sequentially("emu")
    assert user.wait().answers == ["lion", "elephant", "snake", "yak", "emu"]
    expect(user.field("Word list")).to_have_value("yak\nemu")
    for _ in "emu":
        user.keys("Backspace")
    assert user.answers[3:] == ["yak"]
    assert user.keys("Control+a").keys("Delete").answers[3:] == ["yak"]
    user.paste("gnu").fill("Clue 5", "It migrates")
    expect(user.field("Word list")).to_have_value("")
    assert user.reload().answers == ["lion", "elephant", "snake", "yak", "gnu"]
    expect(user.field("Clue 1")).to_have_value("It has a mane")
    assert user.shelf() == ["lion, elephant, snake"]


def test_words_added_from_the_box_outlast_an_undo_and_more_typing(visit):
    user = visit().paste(ZOO).fill("Clue 1", "It has a mane").paste_into("Word list", "yak")
    user.press("Another layout").press("Undo").field("Word list").press_sequentially("emu")
    user.wait().press("Undo").press("Redo").field("Word list").press_sequentially("gnu")
    assert user.wait().answers == ["lion", "elephant", "snake", "yak", "emu", "gnu"]


def test_a_word_typed_below_a_topics_name_can_join_the_topic(visit):
    user = visit().paste("weather")
    supplied = user.answers
    user.keys("Enter").field("Word list").press_sequentially("haar - a sea fog")
    user.wait().press("Add these words to the last list instead")
    assert user.reload().answers == [*supplied, "haar"]


def test_a_topic_typed_after_an_edit_is_one_click_from_its_own_puzzle(visit):
    user = visit().paste(ZOO).fill("Clue 1", "It has a mane")
    user.field("Word list").press_sequentially("weather")
    assert "rain" in user.wait().press("Make a new puzzle of it instead").answers
    assert user.press("Undo").answers == ["lion", "elephant", "snake"]


def test_what_is_pasted_in_the_box_after_an_edit_can_join_the_list(visit):
    user = visit().paste(ZOO).fill("Clue 1", "It has a mane")
    assert user.paste_into("Word list", "yak\nemu").answers == ["yak", "emu"]
    assert user.press("Add these words to the last list instead").answers[3:] == ["yak", "emu"]
    expect(user.field("Clue 1")).to_have_value("It has a mane")
    expect(user.page.locator("#last-list")).to_be_empty()
    assert user.shelf() == ["lion, elephant, snake"]


@pytest.mark.parametrize(
    ("caret", "answers"),
    [
        (0, "pear plum horse sheep goose"),
        (8, "horse sheep pear plum goose"),
        (17, "horse sheep goose pear plum"),
    ],
)
def test_lines_pasted_into_the_box_run_into_no_word(visit, caret, answers):
    user = visit().paste("horse\nsheep\ngoose")
    user.field("Word list").evaluate("(box, at) => box.setSelectionRange(at, at)", caret)
    assert user.paste_into("Word list", "pear\nplum").answers == answers.split()


def test_a_list_pasted_below_another_can_be_a_puzzle_of_its_own(visit):
    user = visit().paste(FRUIT).paste_into("Word list", ZOO)
    assert user.press("Make a new puzzle of it instead").answers == ["lion", "elephant", "snake"]
    expect(user.page.locator("#last-list")).to_be_empty()
    assert user.shelf() == ["Fruit", "lion, elephant, snake"]
    assert user.press("Undo").answers == ["banana", "orange", "melon", "grape"]


def test_a_key_joins_its_clues_and_a_list_of_another_shape_is_read_by_itself(visit):
    questions = "1. Who hoots at night?\n2. Who purrs?\n3. Who gives us wool?\n4. Who says moo?"
    key = "Answers\n1. owl\n2. cat\n3. sheep\n4. cow"
    user = visit().paste(questions).paste_into("Word list", key)
    assert user.answers == ["owl", "cat", "sheep", "cow"]
    expect(user.field("Word list")).to_have_value(f"{questions}\n{key}")
    sayings = "As busy as a ____ (bee)\nAs sly as a ____ (fox)\nAs slow as a ____ (snail)"
    assert user.paste_into("Word list", sayings).answers[3:] == ["cow", "bee", "fox", "snail"]
    expect(user.button("Make a new puzzle of it instead")).to_be_visible()
    expect(user.field("Word list")).to_be_empty()
    assert user.paste("mole").answers[5:] == ["fox", "snail", "mole"]
    expect(user.page.locator("#last-list")).to_contain_text("“mole” joined your list")


def test_a_quiz_pasted_below_words_makes_none_of_them_a_clue(visit):
    spellings = ["ship", "shop", "fish", "shed", "wish", "shell", "the", "said"]
    quiz = "Quiz\nWho hoots at night?\nowl\nWho gives us wool?\nsheep\nWho says moo to us?\ncow"
    user = visit().paste("\n".join(["Spellings week 3", *spellings])).paste_into("Word list", quiz)
    assert user.answers == [*spellings, "owl", "sheep", "cow"]
    assert sum(bool(row["clue"]) for row in user.document["rows"]) == 3


def test_a_title_that_names_a_kind_of_puzzle_chooses_it_once(visit):
    user = visit().paste(FRUIT.replace("Fruit", "Fruit word search"))
    with user.page.expect_download() as download:
        user.button("Download PDF, with key").click()
    assert download.value.suggested_filename == "fruit-word-search.pdf"
    assert gridwright.load(download.value.path()).kind == "wordsearch"
    user.tick("Crossword").paste_into("Word list", "lemon, Sour\nlime, Green")
    assert (user.puzzle().kind, len(user.answers)) == ("crossword", 6)


def test_the_end_of_a_wrapped_clue_is_one_click_from_its_start(visit):
    user = visit().paste(
        "lion - a big\ncat\nzebra - it has stripes\nyak - it is shaggy\nemu - a bird"
    )
    assert user.press("Join it to the clue above").answers == ["lion", "zebra", "yak", "emu"]
    expect(user.field("Clue 1")).to_have_value("a big cat")
    assert user.press("Undo").answers[:2] == ["lion", "cat"]


def test_an_ampersand_or_an_emoji_is_one_click_from_an_answer(visit):
    user = visit().paste("deckchair\nice cream 🍦\nPunch & Judy\npier\nseagull")
    user.press("Use: ice cream").press("Use: Punch and Judy")
    assert user.answers == ["deckchair", "ice cream", "Punch and Judy", "pier", "seagull"]


def test_a_remark_in_brackets_is_one_click_off_a_word_search(visit):
    user = visit().paste("Class word search\n\nAmelia\nNoah (starts Monday)\nOliver (B)\nMaya")
    expect(user.page.get_by_role("button", name="Print only")).to_have_count(1)
    assert user.press("Print only “Noah”").answers == ["Amelia", "Noah", "Oliver (B)", "Maya"]


def test_a_line_in_doubt_is_one_click_from_its_role(visit):
    hats = ["Bowler", "Fedora", "Beret", "Trilby", "Bonnet", "Boater"]
    user = visit().paste("\n".join(["Hats", *hats])).fill("Clue 3", "Flat, and French")
    expect(user.page.locator("#rows .row").first).to_contain_text("may be a title")
    expect(user.page.locator("#rows")).not_to_contain_text("start its line")
    assert user.press("Use as the title").answers == hats
    expect(user.field("Title of the list")).to_have_value("Hats")
    assert user.press("Undo").press("Not an answer").answers == hats
    expect(user.field("Note")).to_have_value("Hats")


@pytest.mark.parametrize("between", ["\n", "  "])
def test_the_right_choice_of_an_unmarked_quiz_is_one_click(visit, between):
    quiz = [["Who hoots?", "a) Owl", "b) Wren"], ["Who purrs?", "a) Dog", "b) Cat"]]
    user = visit().paste("\n".join(map(between.join, quiz)))
    assert user.press("Owl").press("Cat").answers == ["Owl", "Cat"]
    expect(user.field("Clue 2")).to_have_value("Who purrs?")
    expect(user.page.locator("#rows .row")).to_have_count(2)


def test_the_offer_to_take_clues_as_words_outlives_a_removed_row(visit):
    user = visit().paste("cat, dog\nrabbit, hamster\ngoldfish, parrot\npony, mouse\nfrog, toad")
    user.page.locator("#rows .row").last.get_by_text("×").click()
    assert len(user.wait().press("Take every item as a word").answers) == 8
    expect(user.button("Take every item as a word")).to_be_hidden()


def test_more_rows_are_pasted_into_a_row_or_by_their_own_button(visit):
    user = (
        visit()
        .paste(FRUIT)
        .press("+ Add a word")
        .paste_into("Answer 5", "lemon\tSour\nlime\tGreen")
    )
    user.press("+ Paste more words").page.keyboard.insert_text(ZOO)
    user.press("Add them")
    puzzle = user.puzzle()
    assert user.answers[3:] == ["grape", "lemon", "lime", "lion", "elephant", "snake"]
    assert (puzzle.title, len(puzzle.entries), user.shelf()) == ("Fruit", 9, ["Fruit"])


def test_a_kept_grid_outlasts_settings_and_a_look_at_the_other_kind(visit):
    user = with_a_word_moved(visit().open_all())
    moved = user.fill("Clue 1", "My own words").places
    user.select("Language").select_option("fr")
    user.tick("Word search")
    moved_in_the_search = with_a_word_moved(user).places
    user.fill("Banned words", "darn").fill("Bonus words", "sun").select("Filler").select_option(
        index=1
    )
    assert user.wait().places.items() >= moved_in_the_search.items()
    assert user.tick("Crossword").reload().places == moved
    assert "My own words" in [entry.clue for entry in user.puzzle().entries]


def test_a_kept_grid_is_given_up_only_when_the_user_says_so(visit):
    user = with_a_word_moved(visit().open_all())
    moved = user.places
    assert user.fill("Largest grid", "11").places == moved
    expect(user.press("Keep my grid").field("Largest grid")).to_have_value("")
    assert user.places == moved
    puzzle = user.fill("Largest grid", "11").press("Make a new grid").puzzle()
    assert max(puzzle.width, puzzle.height) <= 11
    assert user.press("Undo").places == moved


def test_slow_typing_ends_as_quick_typing_does(visit):
    user = visit().tick("Keep this grid").press("+ Add a word")
    before = user.places
    at_once = user.fill("Answer 15", "starlight").places
    assert user.press("Undo").type_slowly("Answer 15", "starlight").places == at_once
    assert at_once.items() > before.items()


def test_the_last_keystroke_is_in_the_download(visit):
    user = visit().paste(FRUIT)
    user.field("Clue 4").fill("Typed last")
    assert "Typed last" in page_texts(user.download("Download PDF, with key").read_bytes())[0]


def test_a_supplied_picture_and_clue_follow_their_answer(visit):
    user = visit().paste("horse\nsheep\ngoat\nhen").tick("Pictures").press("Another layout")
    pictures = [entry.picture.name for entry in user.fill("Answer 1", "snake").puzzle().entries]
    assert ("snake" in pictures, "horse" in pictures) == (True, False)


def test_the_undo_key_takes_back_the_last_thing_wherever_the_cursor_is(visit):
    user = visit().paste_into("Word list", FRUIT)
    user.field("Word list").press_sequentially("\nlemon, Sour")
    assert len(user.wait().answers) == 5
    assert len(user.keys("Control+z").answers) == 4
    user.fill("Clue 1", "First").fill("Clue 2", "Second").keys("Control+z")
    expect(user.field("Clue 2")).to_have_value("Round and juicy")
    expect(user.field("Clue 1")).to_have_value("First")
    expect(user.keys("Control+y").field("Clue 2")).to_have_value("Second")


def test_a_double_click_deletes_one_thing(visit):
    user = visit().paste(PETS).paste(FARM).paste(FRUIT)
    user.button("Delete row 1").dblclick(delay=60)
    assert user.wait().answers == ["orange", "melon", "grape"]
    user.press("My puzzles").page.locator("#shelved").get_by_label("Delete: Fruit").dblclick(
        delay=60
    )
    expect(user.page.locator("#deleted li")).to_have_count(1)
    assert len(user.press("Close").shelf()) == 2


def test_a_second_tab_leaves_the_first_its_sheet(visit):
    first = visit().paste(FRUIT)
    first.in_another_tab().fill("Answer 1", "apple")
    expect(first.page.locator("#pages img")).to_be_visible()
    assert "banana" in [entry.answer for entry in first.puzzle().entries]


def test_long_work_keeps_its_stop_button_while_the_list_changes(visit):
    user = visit().open_all().fill("Different layouts, one for each pupil", "200")
    user.press("Download the pack").fill("Answer 1", "nebula").paste(FRUIT)
    expect(user.status).to_contain_text("4 of 4")
    expect(user.page.locator("#pack-notes progress")).to_be_visible()
    expect(user.press("Stop").button("Stop")).to_have_count(0)


def test_a_books_title_outlasts_a_reload(visit):
    user = visit().paste(FRUIT).open_all().fill("Book title", "Autumn – part 2")
    expect(user.reload().open_all().field("Book title")).to_have_value("Autumn – part 2")


def test_a_note_moves_neither_the_grid_nor_the_row_under_the_pointer(visit):
    user = visit().paste(SPACE.read_text("utf-8")).press("Edit grid")
    user.field("Answer 3").hover()
    watched = user.page.locator("#board"), user.field("Answer 3")
    before = [each.bounding_box()["y"] for each in watched]
    expect(user.fill("Answer 1", "zzz").page.locator("#trouble")).to_contain_text("zzz")
    assert [each.bounding_box()["y"] for each in watched] == pytest.approx(before, abs=1)


def test_a_phone_shows_more_of_the_list_at_a_tap(visit):
    user = visit(**PHONE).paste(f"Fruit - week 2\n\n{FRUIT}")
    expect(user.field("Answer 4")).not_to_be_in_viewport()
    user.press("Show more of the list")
    expect(user.field("Answer 4")).to_be_in_viewport()
    expect(user.button("Show more of the list")).to_be_hidden()


def test_a_phone_shows_the_question_about_missing_clues(visit):
    user = visit(**PHONE).paste("horse, It neighs\nsheep\ngoose\nhen\ngoat\ndonkey\nturkey")
    expect(user.field("Answer 1")).to_be_in_viewport()
    expect(user.button("Have their clues written")).to_be_in_viewport(ratio=1)
    assert all(entry.clue for entry in user.press("Have their clues written").puzzle().entries)
    expect(user.page.locator("#questions")).to_be_empty()


def test_a_phone_shows_the_offer_of_another_reading(visit):
    user = visit(**PHONE).paste("apple, banana\ngrape, melon\nlemon, lime, orange\npear, plum, fig")
    expect(user.button("Take every item as a word")).to_be_in_viewport(ratio=1)
    assert len(user.press("Take every item as a word").answers) == 10


def test_a_phone_shows_the_first_answer_and_the_first_tap_after_a_row_counts(visit):
    user = visit(**PHONE).paste(f"Fruit - week 2\nName: ____\n10/14/2025\nDate: ____\n\n{FRUIT}")
    expect(user.field("Answer 1")).to_be_in_viewport()
    expect(user.button("Swap answers and clues")).to_be_in_viewport(ratio=1)
    user.field("Clue 4").tap()
    user.page.keyboard.type("s")
    user.button("+ Add a word").tap()
    assert len(user.wait().answers) == 5


def test_a_word_dropped_on_a_lit_place_turns_to_fit_it(visit):
    user = visit().press("Edit grid")
    before = user.places
    puzzle = gridwright.make_crossword(gridwright.read(SPACE))
    word, place = next(
        (word, place)
        for word in puzzle.entries
        for place in gridwright.places(puzzle, word.answer)
        if place[2] != word.direction
    )
    user.select("Word").select_option(word.answer)
    arrow = user.page.locator(f"""#board [data-place='[{place[0]},{place[1]},"{place[2]}"]']""")
    user.changing(lambda: user.page.locator("#board .square.chosen").last.drag_to(arrow))
    assert user.places[word.answer][2] != before[word.answer][2]


def test_the_count_of_notes_leads_to_one_that_is_out_of_sight(visit):
    user = visit(viewport={"width": 1366, "height": 650})
    user.paste(SPACE.read_text("utf-8") + "\nx, Too short")
    note = user.page.locator("#rows .note").last
    expect(note).not_to_be_in_viewport()
    expect(user.field("Answer 8")).to_be_in_viewport()
    user.press("To check: 1")
    expect(note).to_be_in_viewport()


def test_a_line_that_is_set_aside_is_shown_and_one_click_mends_it(visit, axe):
    user = visit().paste(
        "Fruit - week 2\n\nlemon - Sour\nmelon - Big\nolive - Oily\n\nSend home Fri"
    )
    notes = user.page.locator('.row[data-role="note"]')
    expect(notes.locator("input.answer")).to_have_value("Send home Fri")
    assert (user.puzzle().title, len(user.puzzle().entries)) == ("Fruit - week 2", 3)
    assert axe(user.page) == []
    notes.get_by_role("button", name="Use as an answer").click()
    assert "Send home Fri" in [row.answer for row in user.wait().puzzle().rows]
    user.page.get_by_label("What “Send home Fri” is").select_option("note")
    swapped = user.wait().press("Swap answers and clues").puzzle()
    assert sorted((row.answer, row.clue) for row in swapped.rows) == [
        ("Big", "melon"),
        ("Oily", "olive"),
        ("Sour", "lemon"),
    ]


def test_the_page_asks_what_is_wanted_of_words_with_no_clues(visit):
    user = visit().paste("because")
    expect(user.page.locator("#status")).to_contain_text("not a puzzle yet")
    user.paste("cat\ndog")  # they share no letter
    expect(user.page.locator("#status")).to_contain_text("not a puzzle yet")
    user.paste("horse, It neighs\nsheep\ngoose\nmouse")
    note = user.page.locator("#list-notes .note", has_text="3 of the 4 answers")
    expect(note.get_by_role("button")).to_have_count(3)
    assert user.press("Make a fill-in, with no clues").puzzle().looks.fill_in
    expect(note).to_have_count(0)


def test_a_sheet_that_cannot_be_printed_is_not_ready_and_shows_no_answers(visit):
    user = visit().paste(FRUIT.replace("Fruit", "Fruit \U0001faff"))
    letters, outlines = user.page.locator("#board text"), user.page.locator("#board .square")
    expect(user.status).to_contain_text("cannot be printed yet")
    expect(outlines.first).to_be_visible()
    expect(letters.first).to_be_hidden()
    user.tick("Word search")
    expect(letters.first).to_be_visible()
    expect(outlines.first).to_be_hidden()
    expect(
        user.press("Download PDF, with key").page.locator("#output-notes .error")
    ).to_be_visible()
    expect(user.press("Take it out of the title").status).to_contain_text("Word search ready")
    expect(user.page.locator("#result .error")).to_have_count(0)


def test_one_press_blanks_the_answers_out_of_spelling_sentences(visit):
    user = visit().paste(
        "wrist - I hurt my wrist.\nwrite - Write to me, writer!\ntree - It is tall"
    )
    rows = user.press("Blank out the answers in their clues").document["rows"]
    assert [row["clue"] for row in rows] == [
        "I hurt my _____.",
        "_____ to me, writer!",
        "It is tall",
    ]


def test_another_reading_is_offered_once(visit):
    user = visit().paste(
        "el oso polar\nbear\nel gato negro\ncat\nla vaca\ncow\nel caballo\nhorse\nla oveja\nsheep"
    )
    with user.page.expect_response("**/advice*"):
        user.tick("Word search")
    user.page.wait_for_timeout(200)
    expect(user.page.get_by_role("button", name='with the clue "bear"')).to_have_count(1)


def test_more_words_do_not_give_their_heading_to_the_whole_puzzle(visit):
    user = visit().paste("lemon\nmelon\nolive").press("+ Paste more words")
    user.page.keyboard.insert_text("Week 7 - Colours\n\nyellow\norange\nviolet")
    user.page.locator("#more-add").click()
    expect(user.page.locator('.row[data-role="heading"] .answer')).to_have_value("Week 7 - Colours")
    assert not user.wait().puzzle().title
