"""What only Word can do to a list: merge cells, nest tables, number lines and rank headings."""

import docx
import pytest

import gridwright

CLUED = [
    ("magma", "Melted rock below the ground"),
    ("lava", "Melted rock that has come out"),
    ("crater", "The hollow at the top"),
    ("fault", "A crack in the crust"),
    ("tremor", "A small shaking of the ground"),
    ("plate", "A huge piece of the crust"),
]


@pytest.fixture
def document():
    return docx.Document()


@pytest.fixture
def listed(document, tmp_path):
    def listed():
        document.save(tmp_path / "list.docx")
        return gridwright.read(tmp_path / "list.docx")

    return listed


def pairs(words):
    return [(word.answer, word.clue) for word in words.entries]


def add_table(parent, rows):
    table = parent.add_table(0, len(rows[0]))
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    return table


def with_merged_units(document):
    table = add_table(document, [("Unit", "Word", "Meaning"), *(("", *pair) for pair in CLUED)])
    table.cell(1, 0).merge(table.cell(3, 0)).text = "Volcanoes"
    table.cell(4, 0).merge(table.cell(6, 0)).text = "Earthquakes"


def test_a_cell_that_is_merged_down_shifts_no_column(document, listed):
    with_merged_units(document)
    assert pairs(listed()) == CLUED


def test_a_code_made_when_merged_cells_shifted_gives_its_grid(document, listed):
    """The code and the top row are from commit 7a5097e."""
    with_merged_units(document)
    assert (
        "".join(gridwright.make_wordsearch(listed(), code="W20001-YNRW83-0RB").grid[0])
        == "AHRHWSMHIOPEHKILERUFETUT"
    )


def test_a_table_may_stand_in_a_cell_of_another(document, listed):
    page = add_table(document, [("Most volcanoes lie where two plates meet.", "Vocabulary")])
    add_table(page.cell(0, 1), CLUED)
    assert pairs(listed()) == CLUED


def test_a_cell_may_hold_a_whole_column(document, listed):
    columns = ["\n".join(column) for column in zip(*CLUED, strict=True)]
    add_table(document, [("Word", "Meaning"), columns])
    assert pairs(listed()) == CLUED


def test_a_cell_of_several_lines_beside_one_word_is_its_clue(document, listed):
    add_table(document, [(word, "hot\nred\n" + word[::-1]) for word, _ in CLUED])
    assert pairs(listed()) == [(word, f"hot red {word[::-1]}") for word, _ in CLUED]


def test_a_title_ranks_above_the_headings_that_are_answers(document, listed):
    document.add_heading("Volcanoes", 1)
    document.add_paragraph("You will need all of these for the test.")
    for word, clue in CLUED:
        document.add_heading(word, 2)
        document.add_paragraph(clue)
    assert (listed().title, pairs(listed())) == ("Volcanoes", CLUED)


def test_a_key_may_be_numbered_by_word_itself(document, listed):
    for _, clue in CLUED:
        document.add_paragraph(clue, "List Number")
    document.add_paragraph("Answers")
    for word, _ in CLUED:
        document.add_paragraph(word, "List Number 2")
    assert pairs(listed()) == CLUED


def test_a_form_for_the_pupil_is_not_the_list(document, listed):
    add_table(document, [("A school", ""), ("Name: ______", "Date: ______"), ("Class: 2", "")])
    animals = "cow horse hen sheep goat duck goose rabbit donkey turkey".split()
    for animal in animals:
        document.add_paragraph(animal, "List Bullet")
    assert [word.answer for word in listed().entries] == animals


def test_a_row_that_is_merged_across_is_a_heading(document, listed):
    table = add_table(document, [("Inside", ""), *CLUED[:3], ("Underneath", ""), *CLUED[3:]])
    for row in 0, 4:
        table.cell(row, 0).merge(table.cell(row, 1))
    assert pairs(listed()) == CLUED


def with_paragraphs(document):
    for word, clue in CLUED:
        document.add_paragraph(f"{word}: {clue}")


def test_an_empty_table_to_write_in_is_not_the_list(document, listed):
    with_paragraphs(document)
    document.add_table(6, 3)
    assert pairs(listed()) == CLUED


def test_a_code_made_when_a_box_was_taken_for_the_list_gives_its_grid(document, listed):
    """The code and the top row are from commit 7a5097e."""
    add_table(document, [("volcano", "earthquake")])
    with_paragraphs(document)
    puzzle = gridwright.make_wordsearch(listed(), code="W20001-G0930")
    assert "".join(puzzle.grid[0]) == "ODOLVVDVL"


def test_headings_between_tables_are_headings(document, listed):
    document.add_heading("Volcanoes", 1)
    for heading, rows in ("Inside", CLUED[:3]), ("Underneath", CLUED[3:]):
        document.add_heading(heading, 2)
        add_table(document, [("Word", "Meaning"), *rows])
    headings = [row.answer for row in listed()._aside if row.role == "heading"]
    assert (pairs(listed()), headings) == (CLUED, ["Inside", "Underneath"])


def test_a_name_line_above_a_table_is_not_its_title(document, listed):
    document.add_paragraph("Name: ..........  Class: ........")
    document.add_heading("Volcanoes", 0)
    add_table(document, CLUED)
    assert (listed().title, pairs(listed())) == ("Volcanoes", CLUED)


def test_a_column_in_one_cell_may_have_typed_numbers(document, listed):
    rows = [*CLUED, ("ring of fire", "Where most of them are")]
    cells = ["\n".join(f"{n}.\t{row[c]}" for n, row in enumerate(rows, 1)) for c in (0, 1)]
    add_table(document, [cells])
    assert pairs(listed()) == rows


@pytest.mark.parametrize(("heading", "count"), [("Bonus", 6), ("Tips", 4)])
def test_more_answers_may_follow_a_table(document, listed, heading, count):
    add_table(document, [("Term", "Definition"), *CLUED[:4]])
    document.add_heading(heading, 1)
    for answer, clue in CLUED[4:]:
        document.add_paragraph(f"{answer} – {clue}", style="List Bullet")
    document.add_paragraph("Good luck!")
    assert pairs(listed()) == CLUED[:count]


def test_only_the_bold_may_show_where_each_answer_ends(document, listed):
    rows = [*CLUED, ("ash cloud", "It darkens the sky for many miles")]
    document.add_paragraph("Dear parents,")
    document.add_paragraph("This term we are learning about volcanoes. Please talk about them.")
    for word, clue in rows:
        paragraph = document.add_paragraph(style="List Bullet")
        paragraph.add_run(word).bold = True
        paragraph.add_run(f" {clue}.")
    assert pairs(listed()) == [(word, f"{clue}.") for word, clue in rows]


def test_a_table_of_other_matter_is_set_aside(document, listed):
    plan = add_table(document, [("Date", "Lesson", "Room"), ("3 May", "Making a model", "Art")])
    for cell in plan.rows[0].cells:
        cell.paragraphs[0].runs[0].bold = True
    document.add_paragraph("")
    add_table(document, [("Word", "Meaning"), *CLUED])
    assert pairs(listed()) == CLUED
    assert "3 May, Making a model, Art" in [problem.text for problem in listed().problems]


def test_a_heading_is_the_title_though_the_table_has_one_too(document, listed):
    document.add_heading("The Earth", 1)
    document.add_paragraph("Year 4 knowledge organiser, Autumn 2")
    top = add_table(document, [("Key Vocabulary", ""), ("Word", "Meaning"), *CLUED]).rows[0].cells
    top[0].merge(top[1])
    assert (listed().title, pairs(listed())) == ("The Earth", CLUED)
