import io
import re
from itertools import permutations
from xml.etree import ElementTree

import pypdf
import pytest
from PIL import Image
from readers import MM, grid_lines, ink_margins, opened, page_texts, poppler, squeezed
from samples import (
    HEBREW,
    HINDI,
    JAPANESE,
    MARKUP,
    SPACE,
    bench,
    bench_crosswords,
    crossword,
    pool,
    with_markup,
    words,
    wordsearch,
)

import gridwright
from gridwright import GridwrightError, Looks, make_crossword, make_wordsearch
from gridwright.make.sheet import worksheet
from gridwright.printing import typefaces
from gridwright.sheets.labels import all_labels


def pdf_of(work, **looks):
    return gridwright.render(work, "pdf", Looks(**looks))


def check_sheet(puzzle, pdf):
    """Every clue is there, all ink is inside the margins, and the grid is whole. Gives the cell."""
    text = squeezed("".join(page_texts(pdf))).replace(squeezed(f"Layout code {puzzle.code}"), "")
    for entry in puzzle.entries:
        assert squeezed(f"{entry.number}{entry.clue}({entry.lengths})") in text
    return check_ink(puzzle, pdf)


def check_ink(puzzle, pdf):
    assert min(map(min, ink_margins(pdf))) >= 11
    with opened(pdf) as document:
        xs, ys = grid_lines(document.pages[0])
    cell = (xs[-1] - xs[0]) / puzzle.width
    assert ys[-1] - ys[0] == pytest.approx(cell * puzzle.height, abs=0.1)
    return cell


@pytest.mark.xdist_group("bench")
@pytest.mark.parametrize("size", [8, 12, 20])
def test_up_to_twenty_words_print_on_one_page_of_either_paper(size):
    for puzzle in bench_crosswords(size):
        for paper in "a4", "letter":
            pdf = pdf_of(puzzle, paper=paper, key="none")
            cell = check_sheet(puzzle, pdf)
            assert (cell >= 7.995, len(page_texts(pdf))) == (True, 1)


@pytest.mark.filterwarnings("ignore:The clues do not fit")
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_twenty_long_words_get_squares_of_8_mm_even_if_their_clues_must_follow(paper):
    longest = sorted(words(pool(700)).entries, key=lambda word: -len(word.cells))[:20]
    listed = words([f"{word.answer}, {word.clue}" for word in longest])
    puzzle = make_crossword(listed, effort="quick", looks=Looks(paper=paper, key="none"))
    assert (puzzle.unplaced, check_sheet(puzzle, pdf_of(puzzle)) >= 7.995) == ((), True)


def test_twelve_short_clues_in_large_print_fit_one_side():
    for listed in bench(12)[:6]:
        lines = [f"{word.answer}, A clue of four words" for word in listed.entries]
        looks = Looks(large_print=True, paper="letter", key="none")
        puzzle = make_crossword(words(lines), effort="quick", looks=looks)
        assert len(page_texts(pdf_of(puzzle))) == 1


def test_the_blanks_of_a_long_message_suit_large_print():
    message = "Well done to all of you who found every one"
    puzzle = make_wordsearch(gridwright.read(SPACE), message=message)
    with opened(pdf_of(puzzle, large_print=True, name_line=False, key="none")) as document:
        lines = [line for page in document.pages for line in page.rects]
    blanks = [line["width"] for line in lines if line["height"] < 2]
    assert (len(blanks), min(blanks) >= 18) == (len(message.replace(" ", "")), True)


def test_tiny_squares_come_with_a_warning():
    with pytest.warns(UserWarning, match="mm wide. To get more room, use --paper a3"):
        pdf_of(make_crossword(bench(200)[0], effort="quick"))


@pytest.mark.parametrize(
    "clue", ["word " * 199 + "end.", "mid\ufeffway", "W" * 1000, MARKUP, "字" * 1000], ids=len
)
@pytest.mark.parametrize("large_print", [False, True])
def test_any_clue_prints_whole_and_as_text(clue, large_print):
    puzzle = make_crossword(words(f"orbit\t{clue}\nrocket\tIt flies\ncomet\tIcy", separator="tab"))
    check_sheet(puzzle, pdf_of(puzzle, large_print=large_print))


def test_a_title_of_markup_stays_text():
    assert squeezed(MARKUP) in squeezed(page_texts(pdf_of(with_markup()))[0])


@pytest.mark.parametrize(
    ("text", "font"), [(HEBREW, "Hebrew"), (HINDI, ""), (JAPANESE, "CJK")], ids=["he", "hi", "ja"]
)
def test_other_scripts_print_with_embedded_fonts(text, font):
    puzzle = make_crossword(words(text))
    pdf = pdf_of(puzzle)
    check_ink(puzzle, pdf)
    printed = squeezed(page_texts(pdf)[0])
    # Word by word, as a reader gives right-to-left words in the order that they are seen.
    assert all(word in printed for entry in puzzle.entries for word in entry.clue.split())
    fonts = poppler("pdffonts", pdf, "-").decode().splitlines()[2:]
    assert f"NotoSans{font}" in str(fonts)
    assert all(re.search(r"yes +yes +yes", line) for line in fonts)


def test_a_hebrew_grid_is_numbered_from_the_right():
    puzzle = make_crossword(words(HEBREW))
    with opened(pdf_of(puzzle)) as document:
        xs, ys = grid_lines(document.pages[0])
        [one] = [c for c in document.pages[0].chars if c["text"] == "1" and c["top"] < ys[-1] * MM]
    first = next(entry for entry in puzzle.entries if entry.number == 1)
    assert int((xs[-1] - one["x0"] / MM) / (xs[-1] - xs[0]) * puzzle.width) == first.col


@pytest.mark.parametrize("emoji", ["🎃", "❄️", "⭐", "👍🏽", "👩‍🏫", "🇫🇷"])
def test_an_emoji_prints_with_the_included_fonts_alone(emoji, monkeypatch):
    included = typefaces._fonts(False)
    monkeypatch.setattr(typefaces, "_fonts", lambda *_: included)
    typefaces._missing.cache_clear()
    pdf = gridwright.render(crossword(), "pdf", Looks(title=f"Party {emoji} time"))
    typefaces._missing.cache_clear()
    assert "NotoEmoji" in str(opened(pdf).pages[0].chars)


def test_an_emoji_that_no_font_has_asks_for_nothing_to_be_installed():
    with pytest.raises(GridwrightError, match=r"cannot be printed here. Remove it. To .*--title"):
        gridwright.render(crossword(), "pdf", Looks(title="Odd \U0001faff"))


@pytest.mark.parametrize("format", ["pdf", "png", "svg"])
def test_a_letter_that_no_font_has_is_refused(format):
    with pytest.raises(GridwrightError, match=r"U\+10FFF0.*Install"):
        gridwright.render(crossword(), format, Looks(title="Odd \U0010fff0"))


def test_a_title_that_no_font_can_print_has_a_fix_that_works():
    with pytest.raises(GridwrightError) as refusal:
        gridwright.render(crossword(), "pdf", Looks(title="Café: \U0010fff0 day \U0010fff0"))
    [mend] = refusal.value.fixes
    assert (mend.option, mend.value) == ("title", "Café: day")


def test_the_headings_of_a_fill_in_are_each_on_one_line():
    listed = gridwright.parse("Igel\nNebel\nKürbis\nDrachen\nKastanie\nstürmisch\nernten\nbunt")
    looks = Looks(fill_in=True, sheet_language="de", key="none")
    pdf = gridwright.render(gridwright.make_crossword(listed, looks=looks), "pdf")
    with opened(pdf) as document:
        lines = document.pages[0].extract_text()
    assert all(f"{length} Buchstaben" in lines for length in range(4, 10))


def test_the_pupils_pdf_gives_nothing_away_and_the_teachers_opens_again(tmp_path):
    pupil, key = gridwright.save(crossword(), tmp_path / "sheet.pdf", Looks(key="file"))
    reader = pypdf.PdfReader(pupil)
    hidden = (
        str([reader.get_object(n) for n in reader.xref[0] if n]) + reader.pages[0].extract_text()
    )
    assert len(reader.pages) == 1
    assert not reader.attachments
    assert not any(entry.answer.lower() in hidden.lower() for entry in crossword().entries)
    with pytest.raises(GridwrightError, match="no saved puzzle"):
        gridwright.load(pupil)
    assert gridwright.load(key).grid == crossword().grid
    [text] = page_texts(key.read_bytes())
    assert all(
        squeezed(f"{e.number}{e.answer}:{e.clue}") in squeezed(text) for e in crossword().entries
    )


def test_the_pdf_is_tagged():
    pdf = pdf_of(crossword())
    structure = poppler("pdfinfo", pdf, "-struct", "-").decode()
    assert {"H1", "H2", "L", "LI", "Figure"} <= set(re.findall(r"\w+", structure))
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    assert (reader.metadata.title, reader.root_object["/Lang"]) == ("Space", "en")
    assert b"pdfuaid:part>1" in reader.root_object["/Metadata"].get_data()


@pytest.mark.parametrize("puzzle", [crossword, wordsearch])
def test_large_print_and_its_key_have_no_word_under_18_points(puzzle):
    with opened(pdf_of(puzzle(), large_print=True, no_code=True)) as document:
        letters = [char for page in document.pages for char in page.chars if char["text"].isalpha()]
    assert min(char["size"] for char in letters) >= 17.99
    assert "Atkinson" in letters[0]["fontname"]


def test_a_grid_too_big_for_large_print_names_what_would_do():
    with pytest.warns(UserWarning, match="small for large print.*--paper a3"):
        pdf_of(make_crossword(bench(50)[0], effort="quick"), large_print=True)


def test_a_large_print_key_fits_wherever_its_puzzle_does():
    widest = make_wordsearch(gridwright.read(SPACE), size=21)
    assert pdf_of(widest, large_print=True, key="none")
    assert pdf_of(widest, large_print=True, key="only")


def test_clues_follow_a_solution_word_that_runs_on_to_the_next_page():
    puzzle = make_crossword(bench(50)[0], effort="quick")
    pages = page_texts(pdf_of(puzzle, landscape=True, solution_word="a", key="none"))
    assert "Solution word" in pages[1]
    assert "Across" in pages[1]


def test_a_wide_grid_turns_the_page():
    puzzle = make_crossword(
        words("pneumonoultramicroscopicsilicovolcano, Long\ncat, Pet\nsun, Star")
    )
    with opened(pdf_of(puzzle)) as document:
        assert document.pages[0].width > document.pages[0].height


def test_two_small_puzzles_share_a_page_and_a_big_one_is_refused():
    assert page_texts(pdf_of(crossword(), per_page=2))[0].count("Across") == 2
    with pytest.raises(GridwrightError, match="half a page"):
        pdf_of(make_crossword(bench(50)[0], effort="quick"), per_page=2)


def test_every_sheet_language_has_every_label_and_prints():
    assert len(all_labels()) >= 12
    for language, labels in all_labels().items():
        assert labels.keys() == all_labels()["en"].keys()
        assert pdf_of(wordsearch(), sheet_language=language, key="none")
    spanish = words("luna, Sale de noche\nsol, Sale de día", language="es")
    assert "Horizontales" in page_texts(pdf_of(make_crossword(spanish)))[0]


def test_pictures_are_of_the_page_at_300_dpi_or_of_the_grid_alone():
    page = Image.open(io.BytesIO(gridwright.render(crossword(), "png")))
    assert page.size == (2480, 3508)
    assert page.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    svg = ElementTree.fromstring(gridwright.render(crossword(), "svg", Looks(grid_only=True)))
    width, height = (float(n) / MM for n in svg.get("viewBox").split()[2:])
    assert (width, height) == pytest.approx(
        (crossword().width * 10 + 4, crossword().height * 10 + 4), abs=1
    )


def test_easier_versions_give_what_they_say():
    def given(**looks):
        sheet = worksheet(crossword().model_copy(update={"looks": Looks(**looks)}))
        return {square for square, box in sheet.boxes.items() if box.given}

    assert given() == set()
    assert given(first_letters=True) == {entry.squares[0] for entry in crossword().entries}
    assert len(given(reveal="50%")) == pytest.approx(len(crossword().letters) / 2, abs=0.5)
    bank = "".join(sorted((entry.answer for entry in crossword().entries), key=str.lower))
    assert squeezed(bank) in squeezed(page_texts(pdf_of(crossword(), word_bank=True))[0])


def test_marked_squares_spell_the_solution_word():
    sheet = worksheet(crossword().model_copy(update={"looks": Looks(solution_word="star")}))
    assert [
        letter for _, letter in sorted((b.mark, b.letter) for b in sheet.boxes.values() if b.mark)
    ] == list("STAR")
    with pytest.raises(gridwright.OptionError, match="letter Q"):
        pdf_of(crossword(), solution_word="quasar")


def test_a_fill_in_puzzle_has_one_solution_and_no_spare_letter():
    puzzle = make_crossword(words(["bat", "cat", "hat", "tab", "tar", "rat"]))
    given = {square: box.letter for square, box in worksheet(puzzle).boxes.items() if box.given}

    def solutions(given):
        count = 0
        for order in permutations(entry.cells for entry in puzzle.entries):
            letters = dict(given)
            slots = zip(puzzle.entries, order, strict=True)
            pairs = (pair for e, cells in slots for pair in zip(e.squares, cells, strict=True))
            count += all(letters.setdefault(square, cell) == cell for square, cell in pairs)
        return count

    assert solutions(given) == 1
    assert all(solutions({s: a for s, a in given.items() if s != spare}) > 1 for spare in given)


def test_a_fill_in_of_many_like_words_still_ends():
    answers = ["".join(letters) for letters in permutations("abcdefg", 3)]
    sheet = worksheet(make_crossword(words(answers), effort="quick"))
    assert 0 < sum(box.given for box in sheet.boxes.values()) < len(sheet.boxes)


def test_a_word_search_lists_words_clues_or_a_count_and_its_key_says_where():
    entry = next(entry for entry in wordsearch().entries if entry.direction == "W")
    sheet, key = map(squeezed, page_texts(pdf_of(wordsearch())))
    assert squeezed(entry.answer) in sheet
    assert squeezed(f"{entry.answer}: row {entry.row + 1}, column {entry.col + 1}, left") in key
    assert "Icy" not in sheet
    assert "An icy visitor" in page_texts(pdf_of(wordsearch(), show="clues"))[0]
    assert "Words to find: 14" in page_texts(pdf_of(wordsearch(), show="count"))[0]
    assert min(map(min, ink_margins(pdf_of(make_wordsearch(bench(100)[0]))))) >= 11
