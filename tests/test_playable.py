import pytest
from playwright.sync_api import expect
from readers import page_texts
from samples import (
    HEBREW,
    HINDI,
    JAPANESE,
    MARKUP,
    ROOT,
    bench,
    crossword,
    with_markup,
    words,
    wordsearch,
)

import gridwright
from gridwright import make_crossword
from gridwright.make.sheet import worksheet
from gridwright.printing.drawing import grid
from gridwright.sheets.labels import all_labels
from gridwright.sheets.play import play_link

PHONE = {"has_touch": True, "is_mobile": True, "viewport": {"width": 360, "height": 700}}


@pytest.fixture
def play(new_page, tmp_path):
    def play(puzzle, looks=None, **options):
        page = new_page(offline=True, **options)
        page.goto(gridwright.save(puzzle, tmp_path / "play.html", looks)[0].as_uri())
        return page

    return play


def square(page, puzzle, at):
    return page.locator(f'[data-square="{at[0] * puzzle.width + at[1]}"]')


def assert_done(page):
    expect(page.locator("body.done [role=status]")).not_to_be_empty()


def test_a_crossword_is_solved_by_keyboard_and_survives_a_reload(play, axe):
    page = play(crossword())
    assert axe(page) == []
    for entry in crossword().entries:
        expect(page.locator("body.done")).to_have_count(0)
        page.keyboard.press("Tab")
        expect(page.locator("#current")).to_contain_text(entry.clue)
        page.keyboard.type(entry.answer.lower())
    assert_done(page)
    assert axe(page) == []
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Check")).to_be_focused()
    page.reload()
    assert_done(page)


@pytest.mark.parametrize(
    "storage", ["() => null", "() => { throw new Error() }"], ids=["empty", "refused"]
)
def test_progress_survives_a_reload_though_the_browsers_storage_does_not(play, storage):
    page = play(make_crossword(words("sun, A star")))
    page.keyboard.type("sun")
    page.add_init_script(f"Storage.prototype.getItem = {storage}")
    page.reload()
    assert page.locator("input").evaluate_all("all => all.map(e => e.value)") == list("SUN")


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (HEBREW, "he"),
        (HINDI, "hi"),
        ("ijsbeer, Wit dier\nrijst, Graan\nBär, Duits", "nl"),
        ("Käse, Gelb\nStraße, Weg", "de"),
    ],
    ids=["he", "hi", "nl", "de"],
)
def test_a_crossword_is_solved_by_touch_with_answers_as_people_type_them(play, axe, text, language):
    puzzle = make_crossword(words(text, language=language))
    page = play(puzzle, **PHONE)
    for index, entry in enumerate(puzzle.entries):
        page.locator(f'[data-entry="{index}"] button').tap()
        for character in entry.answer:
            page.keyboard.insert_text(character)
    assert_done(page)
    assert axe(page) == []


def test_an_input_method_is_waited_for_but_a_phone_keyboard_is_not(play):
    for puzzle, steps, commits in (
        (make_crossword(words(JAPANESE)), ["k", "か"], True),
        (crossword(), ["q"], False),
    ):
        page = play(puzzle)
        page.keyboard.press("Tab")
        devtools = page.context.new_cdp_session(page)
        for text in steps:
            devtools.send(
                "Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1}
            )
        if commits:
            devtools.send("Input.insertText", {"text": steps[-1]})
        first, second = (square(page, puzzle, at) for at in puzzle.entries[0].squares[:2])
        expect(first).to_have_value(steps[-1].upper())
        expect(second).to_be_focused()
        expect(second).to_have_value("")


def test_check_marks_a_wrong_letter_and_reveal_mends_it(play):
    page, entry = play(crossword()), crossword().entries[0]
    first = square(page, crossword(), entry.squares[0])
    page.keyboard.press("Tab")
    page.keyboard.type("zz")
    page.keyboard.press("Backspace")
    page.get_by_role("button", name="Check").click()
    expect(page.locator("[aria-invalid]")).to_have_count(1)
    page.get_by_role("button", name="Reveal").click()
    expect(first).to_have_value(entry.cells[0])
    page.get_by_role("button", name="Start again").click()
    expect(first).to_have_value("")


def test_a_word_search_is_solved_by_keyboard(play, axe):
    page, at = play(wordsearch()), (0, 0)
    assert axe(page) == []
    page.keyboard.press("Tab")
    for entry in wordsearch().entries:
        for end in entry.squares[0], entry.squares[-1]:
            for axis, keys in enumerate([("ArrowUp", "ArrowDown"), ("ArrowLeft", "ArrowRight")]):
                for _ in range(abs(end[axis] - at[axis])):
                    page.keyboard.press(keys[end[axis] > at[axis]])
            page.keyboard.press("Enter")
            at = end
    assert_done(page)
    expect(page.locator("#loops rect")).to_have_count(14)
    expect(page.locator("li.found")).to_have_count(14)
    assert axe(page) == []


def test_a_word_search_is_solved_by_taps_and_drags(play):
    page = play(wordsearch(), **PHONE)
    devtools = page.context.new_cdp_session(page)
    for index, entry in enumerate(wordsearch().entries):
        boxes = [
            square(page, wordsearch(), at).bounding_box()
            for at in (entry.squares[-1], entry.squares[0])
        ]
        ends = [
            {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes
        ]
        if index % 2:
            for end in ends:
                page.touchscreen.tap(**end)
        else:
            for kind, points in ("touchStart", ends[:1]), ("touchMove", ends[1:]), ("touchEnd", []):
                devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert_done(page)
    page.reload()
    assert_done(page)


def test_the_source_hides_the_answers_and_the_page_prints_on_one_sheet(play):
    source = gridwright.render(crossword(), "html").decode().lower()
    assert not any(entry.answer.lower() in source for entry in crossword().entries)
    [printed] = page_texts(play(crossword()).pdf())
    assert "A shooting star" in printed


def test_markup_stays_text(play):
    page = play(with_markup())
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(page.locator(".lists")).to_contain_text(MARKUP)


def test_a_child_is_told_why_a_full_grid_is_not_done_and_can_undo_starting_again(play):
    page = play(make_crossword(words("école, School")))
    status, first = page.get_by_role("status"), page.locator("input").first
    page.keyboard.type("ecole")  # with no click first
    expect(status).to_contain_text("accent")
    page.keyboard.type("x")
    expect(status).to_contain_text(all_labels()["en"]["mistakes"])
    page.get_by_role("button", name="Start again").click()
    page.get_by_role("button", name="Undo").click()
    expect(first).to_have_value("E")
    page.get_by_role("button", name="Reveal").click()
    expect(status).to_contain_text(all_labels()["en"]["all_shown"])
    expect(page.locator("body.done")).to_have_count(0)


def test_a_drag_counts_after_a_stray_tap_and_when_it_ends_half_a_square_off(play):
    page = play(wordsearch())
    for count, entry in enumerate(wordsearch().entries[:4], 1):
        start, end = (square(page, wordsearch(), entry.squares[n]).bounding_box() for n in (0, -1))
        half = start["width"] / 2
        square(page, wordsearch(), (0, 0)).click()
        if count % 2:  # and a drag that is lifted past the edge
            page.mouse.down()
            page.mouse.move(2, 2)
            page.mouse.up()
        page.mouse.move(start["x"] + half, start["y"] + half)
        page.mouse.down()
        page.mouse.move(end["x"] + 2.2 * half, end["y"] + half, steps=3)
        page.mouse.up()
        expect(page.locator("li.found")).to_have_count(count)


def test_a_phone_shows_seventeen_columns_and_scrolls_a_larger_grid(play):
    def touch_action(size):
        page = play(gridwright.make_wordsearch(words("cat\ndog"), size=size), **PHONE)
        return page.locator("#grid").evaluate(
            "e => [e.offsetWidth <= 360, getComputedStyle(e).touchAction]"
        )

    assert touch_action(17) == [True, "pinch-zoom"]
    assert touch_action(40)[1] != "pinch-zoom"


def test_two_tabs_share_their_progress(new_page, server):
    link = play_link(worksheet(crossword()), f"{server.url}play.html")
    one = new_page()
    other = one.context.new_page()
    first, second = crossword().entries[:2]
    for page, entry in (one, first), (other, second):
        page.goto(link)
        page.get_by_role("button", name=entry.clue).wait_for()
    for page, entry in (one, first), (other, second):
        page.get_by_role("button", name=entry.clue).click()
        page.keyboard.type(entry.answer)
        expect(square(other, crossword(), entry.squares[-1])).to_have_value(entry.cells[-1])
    one.reload()
    for entry in first, second:
        expect(square(one, crossword(), entry.squares[-1])).to_have_value(entry.cells[-1])


def test_what_a_teacher_reveals_stays_out_of_the_pupils_link(visit):
    teacher = visit().open_all().press("Play")
    teacher.page.frame_locator("#player").get_by_role("button", name="Reveal").click()
    link = teacher.press("Share to play").until(teacher.field("Link").is_visible).field("Link")
    teacher.page.goto(link.input_value())
    teacher.page.locator("#grid input").first.wait_for()
    assert (
        teacher.page.locator("#grid input").evaluate_all("a => a.map(e => e.value).join('')") == ""
    )


def test_the_gaps_that_are_shaded_on_paper_are_shaded(play):
    holes = sum(length for *_, length in grid(worksheet(crossword()), False)["holes"])
    assert holes > 0
    expect(play(crossword()).locator(".hole")).to_have_count(holes)


def test_on_a_phone_check_stays_small_and_a_wide_grid_shows_that_it_scrolls(play):
    page = play(make_crossword(bench(50)[0], effort="quick", aspect="wide"), **PHONE)
    expect(page.locator(".more-right")).to_have_count(1)
    page.keyboard.type("z" * 150)
    page.get_by_role("button", name="Check").tap()
    assert page.locator("[aria-invalid]").count() > 80
    assert page.get_by_role("status").bounding_box()["height"] < 60


def test_a_finger_can_drag_on_a_phone_that_lies_on_its_side(play):
    page = play(wordsearch(), **(PHONE | {"viewport": {"width": 740, "height": 340}}))
    expect(page.locator("#grid")).to_have_css("touch-action", "pinch-zoom")
    assert page.locator("#grid").bounding_box()["height"] < 0.8 * 340


def test_the_file_carries_the_licence_of_its_script():
    assert (ROOT / "LICENSE").read_text("utf-8") in gridwright.render(crossword(), "html").decode()
