"""Each picture in a Word file or a workbook reaches its own answer, or a note says why not."""

import base64
import io

import docx
import pytest
import xlsxwriter
from PIL import Image

import gridwright

# Each answer's picture is of one grey.
GREYS = {"hen": 0, "goat": 50, "sheep": 100, "horse": 150, "duck": 200, "goose": 240}


def picture_of(answer):
    file = io.BytesIO()
    Image.new("L", (40, 40), GREYS[answer]).save(file, "png")
    return file


def shown(word):
    """The answer whose picture it has."""
    if not word.picture:
        return None
    image = Image.open(io.BytesIO(base64.b64decode(word.picture.data.partition(",")[2])))
    grey = image.convert("L").getpixel((image.width // 2, image.height // 2))
    return min(GREYS, key=lambda answer: abs(GREYS[answer] - grey))


def write(paragraph, answer, *pictures):
    paragraph.add_run(answer)
    for each in pictures:
        paragraph.add_run().add_picture(picture_of(each))


def with_line_breaks(document):
    paragraph = document.add_paragraph()
    for answer in GREYS:
        write(paragraph, answer, answer)
        paragraph.add_run().add_break()


def in_a_nested_table(document):
    table = document.add_table(1, 1).cell(0, 0).add_table(0, 2)
    for answer in GREYS:
        word, picture = table.add_row().cells
        word.text = answer
        write(picture.paragraphs[0], "", answer)


def in_one_cell(document):
    cell = document.add_table(1, 1).cell(0, 0)
    for answer in GREYS:
        write(cell.add_paragraph(), answer, answer)


def in_a_cell_beside_the_words(document):
    words, pictures = document.add_table(1, 2).rows[0].cells
    for answer in GREYS:
        words.add_paragraph(answer)
        write(pictures.add_paragraph(), "", answer)


def side_by_side(document):
    table = document.add_table(4, 4)
    cells = [cell for row in table.rows for cell in row.cells]
    for cell, name in zip(cells, ["Word", "Picture"] * 2, strict=False):
        cell.text = name
    for answer, word, picture in zip(GREYS, cells[4::2], cells[5::2], strict=True):
        word.text = answer
        write(picture.paragraphs[0], "", answer)


def read(document, tmp_path):
    document.save(tmp_path / "list.docx")
    return gridwright.read(tmp_path / "list.docx")


def notes_on_pictures(listed):
    return [(each.line, each.message) for each in listed.problems if "picture" in each.message]


@pytest.mark.parametrize(
    "lay_out",
    [with_line_breaks, in_a_nested_table, in_one_cell, in_a_cell_beside_the_words, side_by_side],
)
def test_each_answer_has_its_own_picture(lay_out, tmp_path):
    lay_out(document := docx.Document())
    listed = read(document, tmp_path)
    assert {word.answer: shown(word) for word in listed.entries} == {x: x for x in GREYS}
    assert notes_on_pictures(listed) == []


def test_pictures_over_a_row_are_taken_from_left_to_right(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "list.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Word", "Picture"] * 2)
        for n, answer in reversed(list(enumerate(GREYS))):
            row, column = 1 + n // 2, 2 * (n % 2)
            sheet.set_row_pixels(row, 50)
            sheet.write(row, column, answer)
            sheet.insert_image(row, column + 1, "a.png", {"image_data": picture_of(answer)})
    listed = gridwright.read(tmp_path / "list.xlsx")
    assert {word.answer: shown(word) for word in listed.entries} == {x: x for x in GREYS}


def test_a_second_picture_for_one_answer_is_told(tmp_path):
    document = docx.Document()
    write(document.add_paragraph(), "hen", "hen")
    write(document.add_paragraph(), "goat", "goat", "sheep")
    listed = read(document, tmp_path)
    assert list(map(shown, listed.entries)) == ["hen", "goat"]
    [(line, message)] = notes_on_pictures(listed)
    assert line == 2 and "only the first" in message


def test_one_picture_is_not_given_to_all_the_answers_of_its_line(tmp_path):
    document = docx.Document()
    write(document.add_paragraph(), ", ".join(GREYS), "hen")
    listed = read(document, tmp_path)
    assert {word.answer: shown(word) for word in listed.entries} == dict.fromkeys(GREYS)
    [(line, message)] = notes_on_pictures(listed)
    assert line == 1 and "one for each" in message
