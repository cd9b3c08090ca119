"""On the page, the box takes a topic or a text too."""

from playwright.sync_api import expect
from samples import ROOT


def test_a_topic_is_typed_or_browsed_and_gives_more_words(visit, axe):
    user = visit().paste("vulcanos")
    assert (user.puzzle().title, len(user.answers)) == ("Volcanoes", 14)
    user.fill("Clue 1", "My own").press("+ More words")
    assert len(set(user.answers)) == 18
    user.press("Topics…").page.get_by_label("Search the topics").fill("knit")
    assert axe(user.page) == []
    assert user.press("Knitting").puzzle().title == "Knitting"
    assert {"Knitting", "Volcanoes"} <= set(user.shelf())


def test_a_topic_that_we_lack_offers_the_nearest_and_a_request(visit):
    user = visit().paste("volcano insurance law").press("Copy a request for your AI assistant")
    assert "volcano insurance law" in user.page.locator("#no-topic textarea").input_value()
    assert user.press("Volcanoes").puzzle().title == "Volcanoes"


def test_a_word_with_its_clue_is_not_taken_for_a_topic(visit):
    user = visit().paste("enzyme - speeds up reactions")
    assert user.answers == ["enzyme"]
    expect(user.page.locator("#no-topic")).to_be_empty()


def test_a_long_line_is_taken_for_a_topic_only_if_it_has_little_words(visit):
    user = visit().paste("apple pear plum grape melon lemon")
    assert len(user.answers) == 6
    expect(user.page.locator("#no-topic")).to_be_empty()
    user.paste("the upkeep and repair of lighthouse lenses")
    expect(user.page.locator("#no-topic")).to_contain_text("There is no topic")


def test_a_reply_pasted_after_the_name_of_a_topic_takes_its_place(visit):
    user = visit(permissions=["clipboard-read", "clipboard-write"]).paste("Lighthouse lore")
    user.page.evaluate("navigator.clipboard.writeText('# Lights\\nbeam, It sweeps\\nlens, Glass')")
    user.page.locator("#text").press("End")
    assert user.keys("Control+v").wait().puzzle().title == "Lights"


def test_a_click_on_the_text_adds_or_removes_a_word(visit, axe):
    user = visit().paste((ROOT / "examples/bees.txt").read_text("utf-8"))
    text = user.page.locator("#passage-text")
    text.get_by_role("button", name="crowded").click()
    user.wait()
    text.get_by_role("button", name="larva").click()
    clues = {row.answer: row.clue for row in user.wait().reload().puzzle().rows}
    assert ("hive grows ___" in clues["crowded"], "larva" in clues) == (True, False)
    expect(text.get_by_role("button", name="crowded")).to_have_attribute("aria-pressed", "true")
    assert axe(user.page) == []


def test_large_type_is_offered_again_for_the_next_list(visit):
    user = visit().paste("rake\nspade\ntrowel\nshears\nhose")
    user.changing(user.page.get_by_role("radio", name="Low vision").check)
    expect(user.button("Use large type again")).to_have_count(0)
    user.press("New list").paste("teapot\nsaucer\nspoon\nscone\ncream")
    assert "theme" not in user.document["looks"]
    user.press("Use large type again")
    assert user.document["looks"]["theme"] == "clear"
    expect(user.button("Use large type again")).to_have_count(0)
