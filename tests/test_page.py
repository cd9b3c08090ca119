"""Whole tasks on the page, as people do them."""

import io
import random
import re
import zipfile

from PIL import Image
from playwright.sync_api import expect
from readers import opened, page_texts
from samples import JOBS, MARKUP, SPACE, photo
from visitor import FRUIT, PETS

import gridwright
from gridwright.export import FORMATS
from gridwright.messages.wording import interface

PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True}


def test_paste_fix_a_row_and_download_both_kinds(visit, axe):
    user = visit()
    expect(user.status).to_contain_text("Crossword ready: 14 of 14")
    assert axe(user.page) == []
    user.paste(PETS)
    expect(user.page.locator("#rows .row").nth(2)).to_contain_text("too short")
    expect(user.status).to_contain_text(re.compile("of 5 placed.* Cannot be used: “x”\\.$"))
    assert axe(user.page) == []
    user.fill("Answer 3", "parrot").fill("Clue 3", "It talks")
    expect(user.status).to_contain_text("5 of 5")
    sheet, key = page_texts(user.download("Download PDF, with key").read_bytes())
    assert ("It talks" in sheet, "parrot" in sheet, "parrot" in key) == (True, False, True)
    user.tick("Word search").open_all()
    assert user.puzzle().kind == "wordsearch"
    expect(user.field("Word bank")).to_have_count(0)
    user.page.get_by_label("→").check()
    expect(user.select("Difficulty")).to_have_count(0)
    assert axe(user.page) == []
    assert user.page.context.cookies() == []


def test_a_word_that_is_typed_twice_is_named_but_not_counted_as_missing(visit):
    user = visit().paste("Garden birds\n\nrobin\nwren\nstarling\nrobin\nsparrow\nthrush")
    expect(user.status).to_contain_text("Crossword ready: 5 of 5")
    expect(user.page.locator("#rows")).to_contain_text('"robin" is in the list already')
    expect(user.page.locator("#how")).to_contain_text("There are no clues")
    user.fill("Clue 2", "It has a red breast")
    expect(user.page.locator("#how")).not_to_contain_text("There are no clues")


def test_each_fix_is_a_button_and_an_error_sits_at_its_field(visit, axe):
    user = visit().paste("cat\ntar\nrace\njuly")
    expect(user.page.locator("#rows .row").last).to_contain_text('"july" shares no letter')
    user.press("Find a linking word")
    expect(user.page.locator("#rows").get_by_role("button", name="Add ").first).to_be_visible()
    expect(user.page.locator("#rows .offers button")).to_have_count(0)
    expect(user.status).to_contain_text("Crossword: only 3 of 4 placed")
    assert axe(user.page) == []
    user.press("Keep it, apart from the rest")
    expect(user.status).to_contain_text("4 of 4")
    user.open_all().fill("Largest grid", "big")
    expect(user.page.locator("#of-rare")).to_contain_text('“Largest grid” cannot be "big"')
    assert axe(user.page) == []
    user.paste((JOBS / "french.txt").read_text("utf-8"))
    user.page.get_by_role("button", name="articles").first.click()
    assert user.wait().document["reading"]["articles"] == "drop"


def test_quick_clicks_on_suggestions_all_count_and_move_nothing(visit, axe):
    user = visit().paste("mercury\nvenus\nsaturn\nneptune")
    before = user.places
    user.press("Suggest clues")
    offers = [user.page.locator("#rows .row").nth(n).locator(".offers button") for n in (0, 2)]
    expect(offers[0].first).to_contain_text("planet")
    assert axe(user.page) == []
    for offer in offers:
        offer.first.click()
    assert sum(bool(entry.clue) for entry in user.puzzle().entries) == 2
    assert user.places == before


def test_one_press_takes_a_suggestion_for_each_word_that_still_has_no_clue(visit):
    user = visit().paste("mercury\nvenus\nsaturn\nneptune").fill("Clue 1", "My own")
    expect(user.button("Choose them for me")).to_have_count(0)
    user.press("Suggest clues").press("Choose them for me")
    clues = {entry.answer: entry.clue for entry in user.puzzle().entries}
    assert (clues["mercury"], len(clues), all(clues.values())) == ("My own", 4, True)
    expect(user.button("Choose them for me")).to_have_count(0)


def test_a_word_that_cannot_cross_is_one_press_from_a_word_search(visit):
    user = visit().paste("Week 3\nName: ____\nDate: ____\ncat\ntar\nrace\njuly")
    expect(user.status).to_contain_text("Set aside, in grey: “Name: ____” (+1).")
    expect(user.page.locator("#rows")).not_to_contain_text("could link it")
    user.press("Make a word search instead")
    expect(user.status).to_contain_text("Word search ready: 4 of 4")


def test_a_word_is_dragged_turned_locked_and_taken_out(visit, axe):
    user = visit().press("Edit grid")
    page, before = user.page, user.places
    puzzle = gridwright.make_crossword(gridwright.read(SPACE))
    word, row, col = next(
        (word, row, col)
        for word in reversed(puzzle.entries)
        for row, col, way in gridwright.places(puzzle, word.answer)
        if way == word.direction and abs(row - word.row) + abs(col - word.col) > 2
        if len({way for *_, way in gridwright.places(puzzle, word.answer)}) == 2
    )
    user.select("Word").select_option(word.answer)
    expect(page.locator("#editor-status")).to_contain_text(f"Other places for {word.answer}")
    assert axe(page) == []
    box = page.locator("#board .square.chosen").first.bounding_box()
    x, y, side = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["width"] / 1.035
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + (col - word.col) * side, y + (row - word.row) * side, steps=4)
    user.changing(page.mouse.up)
    assert [answer for answer in before if user.places[answer] != before[answer]] == [word.answer]
    user.changing(user.button("Turn").click)
    assert user.places[word.answer][2] != word.direction
    page.locator("#board").press("ArrowLeft")
    page.locator("#board").press("ArrowRight")
    page.locator("#board").press("ArrowRight")
    user.changing(lambda: page.locator("#board").press("Enter"))
    moved = user.places
    user.press("+ Add a word").fill("Answer 15", "nebula")
    assert user.places.items() > moved.items()
    for answer in "asteroid", "telescope":
        user.select("Word").select_option(answer)
        user.press("Lock")
    user.changing(user.button("Lay out the rest again").click)
    assert (user.places["telescope"], user.places != moved) == (moved["telescope"], True)
    user.changing(user.button("Take out").click)
    assert "telescope" not in user.answers
    assert user.puzzle().code == ""


def test_another_layout_is_never_one_that_was_seen_and_keeps_the_picked_words(visit):
    user = visit().open_all().fill("Words to pick", "8")
    seen = [user.places]
    for _ in range(5):
        user.changing(user.button("Another layout").click)
        assert user.places not in seen
        assert user.places.keys() == seen[0].keys()
        seen.append(user.places)


def test_a_code_rebuilds_its_grid_and_asks_for_what_it_needs(visit):
    printed = gridwright.make_wordsearch(gridwright.read(SPACE), seed=77, message="Hello")
    user = visit().open_all().fill("Layout code", "nonsense").press("Rebuild from code")
    expect(user.page.locator("#code-notes")).to_contain_text("not a layout code")
    user.fill("Layout code", printed.code.lower()).press("Rebuild from code")
    user.press("Give its hidden message").fill("Hidden message", "Hello")
    user.changing(user.button("Rebuild from code").click)
    assert user.puzzle().grid == printed.grid


def unzipped(data):
    """Python's zlib differs between systems, and so do the bytes of a zip."""
    if not data.startswith(b"PK"):
        return data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_every_format_downloads_as_on_the_desktop(regular):
    user = regular.upload(JOBS / "chemistry.xlsx").open_all()
    puzzle = user.puzzle()
    assert any(entry.spans for entry in puzzle.entries)
    for name, about in interface("en").items():
        if name.startswith("format."):
            data, ours = user.download(about).read_bytes(), gridwright.render(puzzle, name[7:])
            assert unzipped(data) == unzipped(ours), name
            user.page.wait_for_timeout(100)  # Chromium drops an eleventh download in one second
    assert user.page.locator("#sharing [data-format]").count() == len(FORMATS) - 1
    listed = gridwright.read(JOBS / "chemistry.docx")
    assert user.upload(JOBS / "chemistry.docx").answers == [w.answer for w in listed.entries]


def test_supplied_and_own_pictures_reach_the_sheet(user, tmp_path):
    user.paste("horse\nsheep\ngrandpa\ngoat").tick("Pictures")
    user.press("Choose a picture for row 3")
    with user.page.expect_file_chooser() as chooser:
        user.press("Use my own…")
    user.changing(lambda: chooser.value.set_files(photo(tmp_path / "secret.jpg")))
    pictures = {entry.answer: entry.picture for entry in user.puzzle().entries}
    assert (pictures["horse"].name, len(pictures["grandpa"].data) < 200_000) == ("horse", True)
    user.open_all().press("Share to play")
    expect(user.page.locator("#sharing-notes")).to_contain_text(
        "pictures make this puzzle too long"
    )


def test_a_picture_is_found_by_name_or_dropped_on_its_row_and_stands_with_a_clue(visit, tmp_path):
    user = visit().paste("horse, It neighs\nrover, Our dog\nsheep, It bleats")
    user.press("Choose a picture for row 2").fill("Search the pictures", "pupp").press(
        "Use: dog face"
    )
    dropped = """(row, bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "a.jpg", { type: "image/jpeg" }));
        row.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }"""
    data = list(photo(tmp_path / "a.jpg", (40, 40)).read_bytes())
    user.changing(lambda: user.field("Clue 3").evaluate(dropped, data))
    rows = [(row.clue, row.picture and row.picture.name) for row in user.puzzle().rows]
    assert rows == [("It neighs", None), ("Our dog", "dog-face"), ("It bleats", "")]
    assert not user.press("Choose a picture for row 2").press("No picture").puzzle().rows[1].picture


def test_downloads_follow_the_view_and_a_key_opens_as_its_puzzle(visit, tmp_path):
    made = gridwright.make_wordsearch(gridwright.read(SPACE), pick=8, message="hi", bonus=["sun"])
    _, key = gridwright.save(made, tmp_path / "old.pdf", gridwright.Looks(key="file"))
    user = visit().upload(key).open_all()
    assert len(page_texts(user.download("Download PDF, with key").read_bytes())) == 2
    assert user.puzzle().grid == made.grid
    picture = Image.open(io.BytesIO(user.press("Key").download("Picture (PNG)").read_bytes()))
    assert picture == Image.open(
        io.BytesIO(gridwright.render(made, "png", gridwright.Looks(key="only")))
    )


def test_the_browsers_own_print_gives_the_sheet_on_show(visit):
    def printed():
        with opened(pdf := user.page.pdf(prefer_css_page_size=True)) as document:
            assert [(round(p.width), round(p.height)) for p in document.pages] == [(612, 792)]
            assert "Your words" not in page_texts(pdf)[0]
            return document.pages[0].to_image(30).original.tobytes()

    user = visit(locale="en-US")
    example, pets, key = printed(), user.paste(PETS) and printed(), user.press("Key") and printed()
    assert len({example, pets, key}) == 3
    user.paste(FRUIT).paste(PETS)
    assert printed() == pets


def test_a_phone_never_scrolls_sideways_and_play_keeps_its_letters(visit, axe):
    user = visit(**PHONE)
    assert user.page.locator("#pages img").bounding_box()["y"] < 640
    user.paste(f"orbit\t{MARKUP}\nrocket\t{'W' * 80}").open_all().press("Play")
    assert user.page.evaluate("document.documentElement.scrollWidth") <= 320
    frame = user.page.frame_locator("#player")
    expect(frame.locator(".lists")).to_contain_text(MARKUP)
    frame.locator(".lists button").first.tap()
    user.page.keyboard.type("q")
    user.press("Key").press("Play")
    assert "Q" in frame.locator("input").evaluate_all("a => a.map(e => e.value)")
    assert axe(user.page) == []
    user.press("Edit grid").page.locator("#board .square").first.tap()
    user.changing(user.page.locator("#board .place").first.tap)


def test_class_sets_and_books_download_and_can_be_stopped(regular, tmp_path, axe):
    user = regular.paste(SPACE.read_text("utf-8")).open_all().fill("Title", "Mine")
    user.fill("Different layouts, one for each pupil", "200")
    user.press("Download the pack").press("Stop").fill("Different layouts, one for each pupil", "3")
    path = tmp_path / "set.pdf"
    path.write_bytes(user.download("Download the pack").read_bytes())
    assert len({puzzle.grid for puzzle in gridwright.load_all(path)}) == 2 * 3  # of each kind
    (changed := tmp_path / "fruit.txt").write_text(FRUIT)
    user.field("Lists for the book").set_input_files([SPACE, changed])
    expect(user.page.locator("#book-plan")).to_contain_text("Fruit: 4 words")
    assert axe(user.page) == []
    changed.write_text("changed on the disk")
    book = gridwright.load_all(user.tick("Both kinds in turn").download("Make the book"))
    assert [(p.title, p.kind) for p in book] == [("Space", "crossword"), ("Fruit", "wordsearch")]
    before = len(user.shelf())
    assert len(user.upload(path).shelf()) == before + 2 * 3


def assert_shows_its_download(user):
    """A picture of a sheet of several pages is one long page, so there the pages are counted."""
    pages, puzzle = user.page.locator("#pages img"), user.puzzle()
    pdf = gridwright.render(puzzle, "pdf", gridwright.Looks(key="none"))
    assert pages.count() == len(page_texts(pdf))
    if pages.count() == 1:
        viewer = user.page.context.new_page()
        assert viewer.goto(pages.get_attribute("src")).body() == gridwright.render(puzzle, "svg")
        viewer.close()


def test_undo_restores_every_state_and_the_download_is_the_preview(visit):
    chance, user = random.Random(1), visit().paste(PETS).open_all()
    words = iter(
        chance.sample("hamster parrot ferret goldfish turtle canary pony snake".split(), 8)
    )
    themes = user.page.locator("[name=theme]:not(:checked)")
    actions = [
        lambda: user.field(f"Answer {chance.randint(1, 3)}").fill(next(words, "newt")),
        lambda: user.field("Clue 1").fill(f"Clue {chance.random()}"),
        lambda: user.field("Title").fill(f"Title {chance.random()}"),
        lambda: user.button("+ Add a word").click(),
        lambda: user.button(f"Delete row {max(4, len(user.answers))}").click(),
        lambda: user.page.locator("[name=kind]:not(:checked)").click(),
        lambda: themes.nth(chance.randrange(5)).click(),
        lambda: user.field("Large print").click(),
        lambda: user.field("Keep this grid").click(),
    ]
    states = [user.document]
    for act in chance.sample(actions, len(actions)):
        states.append(user.changing(act).document)
        if len(states) % 3 == 0:
            assert_shows_its_download(user)
    for state in states[-2::-1]:
        assert user.press("Undo").document == state
    for state in states[1:]:
        assert user.press("Redo").document == state
