import openpyxl
import pytest
from playwright.sync_api import expect
from readers import opened, page_texts
from samples import MARKUP, ROOT, SPACE

import gridwright

PETS = (
    "kitten, A young cat\npuppy, A young dog\nx, Too short\nrabbit, It hops\ngerbil, Desert rodent"
)


@pytest.fixture
def visit(new_page, site):
    def visit(ending="", **options):
        page = new_page(**options)
        page.on(
            "request",
            lambda r: r.url.startswith((site.url, "blob:", "data:")) or pytest.fail(r.url),
        )
        page.goto(site.url + ending)
        settled(page)
        return page

    return visit


def settled(page):
    expect(page.locator("#status")).not_to_contain_text("Making")
    expect(page.locator("#result.stale")).to_have_count(0)
    return page.get_by_label("Layout code").input_value()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def paste(page, text):
    page.get_by_label("Word list").fill(text)
    return settled(page)


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path()


def test_paste_fix_a_line_and_download_both_kinds(visit, axe):
    page = visit()
    expect(page.locator("#status")).to_contain_text("Crossword ready: 14 of 14")
    assert axe(page) == []
    paste(page, PETS)
    expect(page.get_by_role("row").filter(has_text="too short")).to_contain_text("3")
    assert axe(page) == []
    press(page, "Go to line 3")
    page.keyboard.insert_text("parrot, It talks")
    expect(page.locator("#status")).to_contain_text("5 of 5")
    assert "It talks" in page_texts(downloaded(page, "Download PDF").read_bytes())[0]
    page.get_by_role("radio", name="Word search").check()
    assert gridwright.load(downloaded(page, "Download PDF")).kind == "wordsearch"
    page.get_by_text("More options").click()
    press(page, "Answer key")
    expect(page.locator("#clues")).to_contain_text("parrot: row")
    assert axe(page) == []
    assert page.context.cookies() == []


def test_another_layout_back_and_rebuilding_from_a_code(visit):
    page = visit()
    first = settled(page)
    press(page, "Another layout")
    expect(page.get_by_label("Layout code")).not_to_have_value(first)
    settled(page)
    press(page, "Back")
    expect(page.get_by_label("Layout code")).to_have_value(first)
    printed = gridwright.make_wordsearch(gridwright.read(SPACE), seed=77, difficulty="hard")
    page.get_by_label("Layout code").fill(printed.code.lower())
    press(page, "Rebuild from code")
    expect(page.get_by_label("Difficulty")).to_have_value("hard")
    page.get_by_label("Title", exact=True).fill("Night sky")
    saved = gridwright.load(downloaded(page, "Saved puzzle"))
    assert (saved.grid, saved.title) == (printed.grid, "Night sky")
    page.get_by_label("Layout code").fill("nonsense")
    press(page, "Rebuild from code")
    expect(page.locator("#keep-notes")).to_contain_text("not a layout code")


def test_a_draft_survives_a_reload_and_a_link_opens_elsewhere(visit, site):
    page = visit()
    page.get_by_label("Word bank").check()
    code = paste(page, PETS)
    page.reload()
    assert settled(page) == code
    press(page, "Copy a link")
    other = visit(page.locator("#link").input_value().removeprefix(site.url))
    assert settled(other) == code
    expect(other.get_by_label("Word list")).to_have_value(PETS)
    expect(other.get_by_label("Word bank")).to_be_checked()


def test_a_workbook_is_opened_by_tab_and_the_last_list_can_be_brought_back(visit, tmp_path):
    workbook = openpyxl.Workbook()
    for tab, answer in ("Pets", "kitten"), ("Farm", "goat"):
        sheet = workbook.create_sheet(tab)
        for row in ("Word", "Clue"), (answer, "It is small, and loud"), ("otter", "It swims"):
            sheet.append(row)
    workbook.save(tmp_path / "words.xlsx")
    page = visit()
    page.locator("#file").set_input_files(tmp_path / "words.xlsx")
    expect(page.locator("#status")).to_contain_text("2 of 2")
    page.get_by_label("Workbook tab").select_option("Farm")
    expect(page.locator("#lines")).to_contain_text("goat")
    press(page, "Bring back my last list")
    expect(page.locator("#lines")).to_contain_text("kitten")


def test_a_dropped_file_is_read(visit):
    page = visit()
    files = page.evaluate_handle(
        """() => {
            const files = new DataTransfer();
            files.items.add(new File(["Word;Clue\\r\\ngoat;It bleats"], "farm.csv"));
            return files;
        }"""
    )
    page.dispatch_event("#list", "drop", {"dataTransfer": files})
    expect(page.locator("#clues")).to_contain_text("It bleats")


def test_a_saved_puzzle_opens_for_editing(visit, tmp_path):
    made = gridwright.make_wordsearch(
        gridwright.read(SPACE), seed=5, pick=8, message="hi", bonus=["sun"]
    )
    page = visit()
    page.locator("#file").set_input_files(gridwright.save(made, tmp_path / "old.pdf")[0])
    expect(page.get_by_label("Layout code")).to_have_value(made.code)
    assert gridwright.load(downloaded(page, "Saved puzzle")).grid == made.grid


def test_a_suggested_clue_is_one_click_and_moves_nothing(visit, axe):
    page = visit()
    code = paste(page, "mercury\nvenus\nsaturn\nneptune")
    press(page, "Suggest clues")
    offer = page.get_by_role("row").filter(has_text="mercury").get_by_role("button", name="Use:")
    expect(offer.first).to_contain_text("planet")
    assert axe(page) == []
    offer.first.click()
    expect(page.locator("#clues")).to_contain_text("planet")
    assert settled(page) == code
    assert page.get_by_label("Word list").input_value().endswith("\nvenus\nsaturn\nneptune")


def test_words_left_out_empty_lists_and_bad_options_are_plain(visit, axe):
    page = visit()
    paste(page, "cat\ntar\nrace\njuly")
    expect(page.locator("#trouble")).to_contain_text('"july" shares no letter')
    assert axe(page) == []
    press(page, "Find a linking word")
    expect(page.locator("#trouble")).to_contain_text("Try adding one of")
    page.get_by_text("More options").click()
    page.get_by_label("Largest grid").fill("big")
    expect(page.locator("#trouble")).to_contain_text('“Largest grid” cannot be "big"')
    assert axe(page) == []
    press(page, "Clear")
    expect(page.locator("#status")).to_contain_text("Type or paste")
    assert axe(page) == []


def test_the_keyboard_alone_goes_from_paste_to_pdf_and_lights_a_word(visit):
    page = visit()

    def tab_to(selector):
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.evaluate("s => document.activeElement.matches(s)", selector):
                return
        pytest.fail(f"{selector} cannot be reached")

    tab_to("#list")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("goat, It bleats")
    settled(page)
    tab_to("[data-format=pdf]")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert download.value.suggested_filename == "crossword.pdf"
    tab_to("#clues button")
    expect(page.locator("#lights rect")).to_have_count(4)


def test_a_phone_never_scrolls_sideways_and_can_play(visit, axe):
    page = visit(viewport={"width": 320, "height": 640}, has_touch=True)
    paste(page, f"orbit\t{MARKUP}\nrocket\t{'W' * 80}")
    for summary in page.locator("summary").all():
        summary.click()
    expect(page.locator("#clues")).to_contain_text(MARKUP)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    press(page, "Play")
    frame = page.frame_locator("#play")
    for _ in range(2):
        frame.locator(".lists button").nth(_).click()
        frame.get_by_role("button", name="Reveal").click()
    expect(frame.get_by_role("status")).to_contain_text("Well done")
    assert axe(page) == []


def test_printing_gives_one_page_of_the_right_size(visit):
    page = visit(locale="en-US")
    page.evaluate("window.print = () => document.body.classList.add('printed'); null")
    press(page, "Print the key")
    expect(page.locator("body.printed")).to_have_count(1)
    with opened(page.pdf(prefer_css_page_size=True)) as document:
        assert [(round(p.width), round(p.height)) for p in document.pages] == [(612, 792)]


def test_class_sets_and_books_download(visit):
    page = visit()
    page.locator("summary", has_text="Class set").click()
    page.get_by_label("Different sheets").fill("3")
    assert len(gridwright.load_all(downloaded(page, "Make the class set"))) == 3
    page.locator("summary", has_text="Book").click()
    page.get_by_label("Lists for the book").set_input_files([SPACE, ROOT / "examples/garden.txt"])
    page.get_by_label("Both kinds in turn").check()
    puzzles = gridwright.load_all(downloaded(page, "Make the book"))
    assert [(p.title, p.kind) for p in puzzles] == [
        ("Space", "crossword"),
        ("In the garden", "wordsearch"),
    ]


def test_a_late_reply_never_overwrites_a_newer_one(visit):
    page, held = visit(), []
    page.route("**/api/puzzle", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/api/puzzle"):
        page.get_by_label("Word list").fill("old, Stale\ndot, Spot")
    paste(page, "new, Fresh")
    held[0].continue_()
    page.wait_for_timeout(1000)
    expect(page.locator("#status")).to_contain_text("1 of 1")
