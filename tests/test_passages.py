"""A text gives its key words, each clued by its own sentence."""

import subprocess
import textwrap
from contextlib import suppress

import docx
import pytest
import typst
from hypothesis import given, settings
from hypothesis import strategies as st
from readers import page_texts
from samples import DATA, ROOT, pairs, words

import gridwright
from gridwright import GridwrightError, Looks
from gridwright.passages import prose
from gridwright.words.phrases import LITTLE_WORDS

BEES = (ROOT / "examples/bees.txt").read_text("utf-8")
DEFINED = {"colony", "larva", "nectar", "pollination", "drones"}
SPANISH = """Los ríos nacen en las montañas, en un lugar llamado manantial. Desde allí el agua baja
con fuerza y arrastra piedras. Cuando llega a la llanura, forma curvas llamadas meandros. Un río
pequeño que se une a otro mayor se llama afluente. Al final, todos llegan al mar por la
desembocadura. Allí dejan la arena que han transportado durante todo su recorrido."""


@pytest.mark.parametrize(
    ("text", "defined"), [(BEES, DEFINED), (SPANISH, {"manantial", "meandros", "afluente"})]
)
def test_what_is_defined_is_taken_and_no_clue_shows_its_answer(text, defined):
    found = dict(pairs(words(text)))
    assert defined <= found.keys()
    assert 12 <= len(found) <= 20
    assert not found.keys() & {*LITTLE_WORDS, "cuando", "desde", "durante", "todos"}
    for answer, clue in found.items():
        assert ("___" in clue, answer in clue.lower().split(), len(clue) <= 120) == (1, 0, 1)


def test_a_text_reads_the_same_wrapped_in_word_or_as_a_pdf(tmp_path):
    wrapped = "\n".join(textwrap.fill(line, 70) for line in BEES.splitlines())
    document = docx.Document()
    for line in filter(None, BEES.splitlines()):
        document.add_paragraph(line)
    document.save(tmp_path / "bees.docx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "bees.docx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    for listed in (
        words(wrapped),
        *(gridwright.read(tmp_path / f"bees.{x}") for x in ("docx", "pdf")),
    ):
        assert (listed.title, pairs(listed)) == ("Inside the Hive", pairs(words(BEES)))


def test_a_text_may_hold_numbered_steps():
    steps = "".join(f"{n}. Lift the next frame out with care.\n" for n in range(1, 7))
    assert dict(pairs(words(BEES + steps))).keys() >= DEFINED


def test_a_word_in_bold_is_taken():
    assert "crowded" not in dict(pairs(words(BEES)))
    assert "crowded" in dict(pairs(words(BEES.replace("crowded", "**crowded**"))))


def test_no_list_is_taken_for_a_text_unless_that_is_asked():
    for path in [*(DATA / "lists").glob("*.txt"), *(DATA / "real-lists").glob("*.txt")]:
        if path.read_bytes().isascii() and path.read_bytes().strip():
            assert not gridwright.read(path)._findings.passage, path.name
    names = "comet orbit crater rocket planet galaxy".split()
    for mark in ": ", " - ", ", ", "\n", " ":
        lines = [
            f"{name}{mark}It is seen in the sky at night. Look up and find it." for name in names
        ]
        assert [answer for answer, _ in pairs(words(lines))] == names
    notes = ["Our night sky (for the fifth year)", "This is the list for the test on Friday.", ""]
    lines = [f"{name}: It is seen at night. Look up." for name in names]
    assert not words([*notes, *lines, "", "Bring it back to school by Monday."])._findings.passage
    short = "A comet is a ball of ice that circles the sun."
    assert "comet" in dict(pairs(words(short, passage=True)))
    assert "--separator" in words(BEES).problems[0].message


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from([*"Aé .!?,\n-*(1", "Dr. ", " called ", "comet", " of the "])).map(
        "".join
    )
)
def test_no_text_crashes_it(text):
    with suppress(GridwrightError):
        assert all(
            "___" in clue for _, clue in pairs(words(text + BEES[:300] + text, passage=True))
        )


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(GridwrightError, match="50,000"):
        words(BEES * 70)


def test_the_text_is_printed_before_the_puzzle_and_kept_in_the_saved_one(tmp_path):
    puzzle = gridwright.make_crossword(words(BEES), effort="quick")
    gridwright.save(puzzle, tmp_path / "a.json")
    pdf = gridwright.render(gridwright.load(tmp_path / "a.json"), "pdf", Looks(print_passage=True))
    text, sheet, _ = page_texts(pdf)
    assert ("She lays every egg" in " ".join(text.split()), "Across" in sheet) == (True, True)
    assert len(page_texts(gridwright.render(puzzle, "pdf"))) == 2


def test_a_pdf_of_too_many_pages_is_refused_and_not_cut(tmp_path):
    line = "The bees fly from the hive to the flowers, and they bring back nectar for the queen. "
    (tmp_path / "a.typ").write_text("#pagebreak()".join([line * 3] * 41))
    typst.compile(tmp_path / "a.typ", tmp_path / "a.pdf")
    with pytest.raises(gridwright.GridwrightError, match="past page 40"):
        gridwright.read(tmp_path / "a.pdf")


def test_short_sentences_that_each_have_a_line_are_a_text():
    places = "hive garden meadow orchard forest valley".split()
    text = "\n".join(f"The busy bees fly over the {place} today." for place in places)
    assert "passage" in [problem.kind for problem in gridwright.parse(text).problems]


def test_a_heading_is_no_part_of_the_wrapped_line_above_it():
    first, *rest = textwrap.wrap(" ".join(BEES.split()[3:]), 70)
    text = "\n".join([first, "## In the hive", rest[0].capitalize(), *rest[1:]])
    assert "In the hive" in prose.passage_of(text).paragraphs


def test_a_list_below_much_prose_is_one_step_from_its_own_rows():
    letter = (
        "Our topic this term is the Romans. The children have worked very hard on it, "
        "and they have enjoyed the trip to the fort.\n"
        "Please go over these with them at home when you can. "
        "We will have a little quiz in the last week of the term.\n"
        "They do not need to spell them all. "
        "It is enough that they know what each one means, and can say it.\n\n"
        "villa: a country house\nlegion: a part of the army\n"
        "toga: a long robe\nmosaic: a picture of tiles"
    )
    [told] = [each for each in words(letter).problems if each.kind == "passage"]
    listed = words(letter, **{told.fixes[-1].option: told.fixes[-1].value})
    assert [word.answer for word in listed.entries] == ["villa", "legion", "toga", "mosaic"]


def test_a_few_short_rows_that_are_sentences_stay_a_list():
    rows = [
        ("Dezembro", "O mês em que o ano termina."),
        ("Domingo", "O dia que vem depois do sábado."),
        ("Abril", "O mês que começa com o Dia da Mentira."),
        ("Maio", "O mês que vem antes de junho."),
        ("Março", "O mês número 3."),
        ("Sexta", "O último dia de aula da semana."),
    ]
    lines = [f"{answer} ({clue})" for answer, clue in rows]
    assert pairs(words(["Folclore", "semana de 4 a 8 de maio", "", *lines])) == rows
