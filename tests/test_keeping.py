"""Nothing that was typed on the page is lost, and nothing sticks to the next list."""

import openpyxl
from playwright.sync_api import expect
from samples import SPACE, words
from visitor import FRUIT, PETS, Visitor

import gridwright

PETS_NAME = "kitten, puppy, x"


def test_no_habit_loses_a_list(visit, url, axe):
    user = visit().paste(PETS).tick("Word search").open_all().fill("Bonus words", "pony")
    user.tick("Crossword").reload().open_all().tick("Word search")
    expect(user.field("Bonus words")).to_have_value("pony")
    link = user.press("Copy a link to edit").until(user.field("Link").is_visible).field("Link")
    link, grid = link.input_value(), user.puzzle().grid
    assert user.press("New list").press("New list").reload().answers == []
    user.paste(FRUIT).page.goto("about:blank")
    assert user.go(link).reload().puzzle().grid == grid
    assert user.shelf() == ["Fruit", PETS_NAME, PETS_NAME]
    user.page.goto("about:blank")
    expect(user.go(link[:-40]).page.get_by_role("alert")).to_contain_text("cut short")
    user.press("My puzzles").press("Delete: Fruit")
    assert axe(user.page) == []
    user.press("Close").reload().press("My puzzles").press("Restore: Fruit")
    assert gridwright.load(user.download("Save as a file: Fruit")).title == "Fruit"
    user.press("Forget all")
    expect(user.page.locator("#shelved")).to_contain_text("Each list that you make")
    assert user.reload().shelf() == []


def test_a4_or_letter_stays_for_the_next_list_but_a_poster_does_not(visit):
    user = visit().paste(PETS).open_all()
    usual = user.document["looks"]["paper"]
    other = "a4" if usual == "letter" else "letter"
    for chosen, kept in (other, other), ("a3", usual):
        user.select("Paper").select_option(chosen)
        assert user.wait().press("New list").paste(FRUIT).document["looks"]["paper"] == kept


def test_two_tabs_on_one_list_keep_both(visit):
    first = visit().paste(PETS)
    second = first.in_another_tab()
    first.fill("Answer 1", "ferret")
    second.fill("Answer 1", "hamster")
    assert first.reload().shelf() == ["ferret, puppy, x", "hamster, puppy, x"]


def test_a_new_list_inherits_nothing(visit):
    spanish = words("piña\nárbol\nratón", language="es")
    user = visit().paste("piña\nárbol\nratón").open_all()
    user.fill("Layout code", gridwright.make_wordsearch(spanish).code)
    user.changing(user.button("Rebuild from code").click)
    user.fill("Title", "Mine").fill("Hidden message", "hi").fill("Grid size", "huge")
    puzzle = user.paste(FRUIT).puzzle()
    assert (puzzle.title, puzzle.message, puzzle.spelling.language) == ("Fruit", "", None)
    assert user.press("Undo").answers == ["piña", "árbol", "ratón"]


def test_a_workbook_opens_by_tab_and_the_last_list_stays(visit, tmp_path):
    workbook = openpyxl.Workbook()
    for tab, answer in ("Pets", "mouse"), ("Farm", "goat"):
        sheet = workbook.create_sheet(tab)
        for row in ("Word", "Clue"), (answer, "It is small, and loud"), ("otter", "It swims"):
            sheet.append(row)
    workbook.save(tmp_path / "words.xlsx")
    user = visit().paste(FRUIT).upload(tmp_path / "words.xlsx")
    expect(user.select("Workbook tab")).to_have_value("Pets")
    user.select("Workbook tab").select_option("Farm")
    assert user.wait().answers == ["goat", "otter"]
    assert user.press("Undo").answers == ["mouse", "otter"]
    expect(user.select("Workbook tab")).to_have_value("Pets")
    assert "Fruit" in user.shelf()


def test_a_dropped_file_is_read(visit):
    user = visit()
    files = user.page.evaluate_handle(
        """() => {
            const files = new DataTransfer();
            files.items.add(new File(["Word;Clue\\r\\ngoat;It bleats"], "farm.csv"));
            return files;
        }"""
    )
    user.page.dispatch_event("#text", "drop", {"dataTransfer": files})
    expect(user.field("Clue 1")).to_have_value("It bleats")


def test_blocked_storage_is_told(new_page, url):
    page = new_page()
    page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('blocked'); }")
    Visitor(page, url).paste(FRUIT)
    expect(page.get_by_role("alert")).to_contain_text("full or blocked")


def test_a_late_reply_or_a_stopped_server_loses_nothing(visit):
    user, held = visit(), []
    user.page.route("**/api/page/change?*", lambda r: r.continue_() if held else held.append(r))
    with user.page.expect_request("**/api/page/change?*"):
        user.field("Word list").fill("old, Stale\ndot, Spot")
    user.paste(SPACE.read_text("utf-8"))
    held[0].continue_()
    user.page.route("**/api/**", lambda route: route.abort())
    user.fill("Answer 1", "nebula")
    expect(user.page.locator("#trouble")).to_contain_text("not answering")
    user.page.unroute("**/api/**")
    expect(user.press("Try again").status).to_contain_text("14 of 14")


def test_going_away_and_back_makes_no_second_copy(visit):
    user = visit().paste(FRUIT).tick("Word search")
    user.page.wait_for_timeout(200)
    user.page.goto(f"{user.url}play.html")
    user.page.go_back()
    expect(user.status).to_contain_text("Word search ready")
    assert user.shelf() == ["Fruit"]
