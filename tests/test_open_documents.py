"""A text that LibreOffice saved reads as the Word file that it was made from."""

import zipfile

import docx
import pytest
from readers import libreoffice
from test_embedded_pictures import GREYS, in_a_nested_table, shown
from test_word_documents import CLUED, pairs, with_merged_units

import gridwright


def with_styles(document):
    document.add_heading("Volcanoes", 0)
    document.add_heading("Inside", 1)
    for answer, clue in CLUED:
        paragraph = document.add_paragraph(style="List Bullet")
        paragraph.add_run(answer).bold = True
        paragraph.add_run(f"\t{clue}, ")
        paragraph.add_run("in").italic = True
        paragraph.add_run(" CO")
        paragraph.add_run("2").font.subscript = True
    document.add_comment(paragraph.runs, "Is this too hard?")


def with_breaks_and_gaps(document):
    document.add_paragraph("\n".join(f"{answer:<12}{clue}" for answer, clue in CLUED))


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder, paths = tmp_path_factory.mktemp("texts"), {}
    for write in with_styles, with_breaks_and_gaps, with_merged_units, in_a_nested_table:
        document, paths[write] = docx.Document(), folder / f"{write.__name__}.docx"
        write(document)
        document.save(paths[write])
    return dict(zip(paths, libreoffice(list(paths.values()), "odt", folder), strict=True))


def test_each_reads_as_its_word_file(saved):
    """One test, so that LibreOffice starts once."""
    assert pairs(gridwright.read(saved[with_merged_units])) == CLUED
    assert pairs(gridwright.read(saved[with_breaks_and_gaps])) == CLUED

    styled = gridwright.read(saved[with_styles])
    assert styled.title == "Volcanoes"
    assert pairs(styled) == [(answer, f"{clue}, in CO₂") for answer, clue in CLUED]
    in_word = gridwright.read(saved[with_styles].with_suffix(".docx"))
    assert styled.entries[0].spans == in_word.entries[0].spans != ()

    pictured = gridwright.read(saved[in_a_nested_table])
    assert [(word.answer, shown(word)) for word in pictured.entries] == [(x, x) for x in GREYS]


def test_a_damaged_one_gets_a_plain_message(tmp_path):
    with zipfile.ZipFile(tmp_path / "list.odt", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.text")
        archive.writestr("content.xml", "<broken")
    with pytest.raises(gridwright.GridwrightError, match="cannot be opened"):
        gridwright.read(tmp_path / "list.odt")
