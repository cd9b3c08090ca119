"""A title, a heading or a note is never taken for an answer, and is never lost."""

import json

import clutter
import docx
import pytest
import reading
from readers import page_texts
from samples import DATA, ROOT, kinds, words

import gridwright
from gridwright import Looks, make_crossword, make_wordsearch, render
from gridwright.document import Document, apply
from gridwright.document import changes as do
from gridwright.document.views import document_of, puzzle_of
from gridwright.intake.model import Source
from gridwright.intake.roles import sketches_of, trees
from gridwright.intake.roles.evidence import Survey
from gridwright.intake.text.lines import to_lines
from gridwright.options import Reading
from gridwright.puzzle import Row

BARE = "otter\nbadger\nstoat\nweasel\nferret\nmarten\n"
CLUED = "otter - It swims\nbadger - It digs\nstoat - White in winter\nweasel - It goes pop\n"
SECTIONS = (
    "Wildlife\n\nMammals:\notter\nstoat\nmarten\n\nBirds:\nheron\nrobin\nraven\n\nSend home Fri"
)


def answers(listed):
    return [word.answer for word in listed.entries]


def squares(listed):
    return ["".join(word.cells) for word in listed.entries]


def aside(listed):
    return [(row.role, row.answer) for row in listed._aside]


@pytest.mark.parametrize("body", [BARE, CLUED])
@pytest.mark.parametrize(
    ("above", "below", "roles"),
    [
        ("Class 4 – By the river\n", "", ["title"]),
        ("Riverbank\n9th May 2028\n\n", "", ["title", "note"]),
        ("Naam: ________  Groep: ____\n\n", "", ["note"]),
        ("", "\nSend home Fri", ["note"]),
        ("Mammals\n\n", "", ["title"]),
        ("Small mammals\n", "", ["title"]),
        ("#\n# River\n#\n", "", ["title"]),
        ("Tiere am Fluss\n=====\n", "(bis Montag üben)", ["title", "note"]),
        ("---\ntitle: x\nlayout: page\n---\n# River\n", "", ["note", "note", "title"]),
    ],
)
def test_the_lines_round_a_list_are_set_aside(body, above, below, roles):
    listed = words(above + body + below)
    assert answers(listed) == answers(words(body))
    assert [role for role, _ in aside(listed)] == roles
    assert listed.title == dict(aside(listed)).get("title")


def test_generated_clutter_is_seen_through(tmp_path):
    """With the wording that the trees were fitted on. The benchmark has the fair figure."""
    wordings = clutter.wordings(ROOT / "tools/wording")
    trials = list(reading.trials(wordings, ["txt", "md", "csv", "json", "xlsx"], tmp_path, each=8))
    assert sum(map(reading.is_right, trials)) >= 0.96 * len(trials)


@pytest.mark.parametrize(
    "text",
    [
        "The Wind in the Willows\nBlack Beauty\nWar and Peace\n1984\nThe Lion, the Fox and the Key",
        "the Great Wall of China\nBig Ben\nthe Statue of Liberty\nMount Fuji\nTower of London",
        "spill the beans\nbite the bullet\nonce in a blue moon\nhit the sack\nlet it be",
        "otter\nbadger\nMilky Way\nNATO\nAugust\nstoat\nweasel",
    ],
)
def test_a_list_of_phrases_or_names_loses_nothing(text):
    assert answers(words(text)) == text.splitlines()


def test_a_title_or_a_heading_made_of_a_headers_words_is_no_header():
    assert words("Spellings - Week 6\n12/10/2025\n\n" + BARE).title == "Spellings - Week 6"
    assert answers(words("Rivers\n\nKey words\n" + CLUED)) == answers(words(CLUED))


def test_a_capital_after_a_gap_heads_a_section_of_small_words():
    listed = words("Pets\ncat\ndog\nfish\n\nFarm\ncow\npig\nhen\n\nZoo\nlion\nzebra\nape")
    assert aside(listed) == [("heading", "Pets"), ("heading", "Farm"), ("heading", "Zoo")]


def test_a_row_that_is_like_the_rest_stays_whatever_its_words():
    pairs = "perro,Hund\ngato,Katze\nLa Palabra,das Wort\ncasa,Haus\nluna,Mond"
    table = "pear\tpiro\tn.\nplum\tpruno\tn.\nfig\tfigo\tn.\n"
    table += "\nBlood orange\toranĝo\tn. the red sort\nlime\tlimeo\tn."
    ragged = "aa,bb,cc,dd,ee,ff,\ngg,hh,ii,jj,kk,ll,mm,\nnn,oo,pp,qq,rr,ss,tt,uu"
    assert [len(words(text).entries) for text in (pairs, table, ragged)] == [5, 5, 21]


def test_the_row_below_a_header_is_an_answer():
    listed = words("Word,Meaning\nSpelling test 2,Friday's trial\n" + CLUED.replace(" - ", ","))
    assert answers(listed)[0] == "Spelling test 2"


def test_a_word_whose_clue_was_forgotten_is_still_an_answer():
    assert answers(words(CLUED + "mink"))[-1] == "mink"


def test_check_lists_what_is_set_aside_and_its_flag_brings_a_line_back(run, tmp_path):
    (tmp_path / "list.txt").write_text(SECTIONS)
    read = json.loads(run("check", "list.txt", "--json").stdout)
    assert [(each["line"], each["role"]) for each in read["aside"]] == [
        (1, "title"),
        (3, "heading"),
        (8, "heading"),
        (13, "note"),
    ]
    shown = run("check", "list.txt")
    assert "note     Send home Fri" in shown.stdout
    assert "--answer-line 13" in shown.stdout + shown.stderr
    assert "S E N D H O M E F R I" in run("check", "list.txt", "--answer-line", 13).stdout


@pytest.mark.parametrize(
    "name",
    [
        "cluttered",
        "shapes",
        "more-shapes",
        "in-columns",
        "in-bold",
        "quizzes",
        "headers",
        "garbled",
        "page-numbers",
        "numbers",
    ],
)
def test_a_code_made_when_a_list_was_misread_gives_its_grid(name):
    """The codes and the top rows are from commit 7a5097e."""
    told = set()
    for case in json.loads((DATA / f"released/{name}.codes").read_text("utf-8")):
        puzzle = make_wordsearch(words(case["text"]), code=case["code"])
        assert "".join(puzzle.grid[0]) == case["top"]
        told |= {problem.kind for problem in puzzle.problems}
    assert "old-reading" in told


def test_headings_part_a_split_and_a_book():
    parts = [("Mammals", ["marten", "otter", "stoat"]), ("Birds", ["heron", "raven", "robin"])]
    options = gridwright.WordsearchOptions()
    sheets = gridwright.make_split(words(SECTIONS), 2, options)
    book = gridwright.make_book([words(SECTIONS)], options, puzzles=2)
    for puzzles in sheets, book.puzzles:
        assert [(p.title, sorted(e.answer for e in p.entries)) for p in puzzles] == parts


def test_a_saved_puzzle_keeps_each_line_in_its_place():
    document = document_of(make_wordsearch(words(SECTIONS)))
    again = document_of(puzzle_of(apply(document).document))
    for each in document, again:
        assert [row.answer for row in each.rows] == [x for x in SECTIONS.splitlines() if x]


def test_a_line_with_no_sign_is_parted_when_it_is_asked_for():
    text = CLUED + "\nPolecat smells strongly when frightened"
    asked = gridwright.parse(text, answer_line=[text.count("\n") + 1]).entries[-1]
    document = document_of(make_wordsearch(words(text)))
    assert document.rows[-1].role == "note"
    pressed = apply(document, do.SetRole(id=document.rows[-1].id, role="answer")).document.rows[-1]
    for row in asked, pressed:
        assert (row.answer, row.clue) == ("Polecat", "smells strongly when frightened")


def test_a_row_changes_its_role_and_back_with_nothing_lost():
    rows = Row(None, "otter", "It swims, and dives"), Row(None, "stoat", "White")
    document = apply(Document(), do.SetList(rows=rows)).document
    otter, stoat = (row.id for row in document.rows)
    titled = apply(document, do.SetRole(id=otter, role="title")).document
    assert titled.title == "otter – It swims, and dives"
    assert apply(titled, do.SetRole(id=otter, role="answer")).document.rows == document.rows
    retitled = apply(titled, do.SetRole(id=stoat, role="title")).document
    assert [row.role for row in retitled.rows] == ["note", "title"]


def test_swapped_a_clue_with_a_comma_is_two_alternatives():
    listed = words("le métro\tunderground, tube\nle car\tcoach\nla gare\tstation", swap=True)
    assert squares(listed) == ["UNDERGROUND", "COACH", "STATION"]
    assert listed.entries[0].clue == "le métro"


@pytest.mark.parametrize(
    "text",
    [
        "horse\ncaballo\nsheep\noveja\ncow\nvaca",
        "кот\ncat\nдом\nhouse\nсад\ngarden",
        "pomme apple pain bread fromage cheese lait milk poulet hen fraise berry".replace(
            " ", "\n"
        ),
    ],
)
def test_translations_on_alternate_lines_are_offered_both_ways(text):
    problems = gridwright.check(words(text))
    assert any("--separator newline" in problem.message for problem in problems)
    assert not any("newline" in problem.message for problem in gridwright.check(words(BARE)))


PETS = [("el perro", "dog"), ("el gato", "cat"), ("el conejo", "rabbit"), ("el pez", "fish")]
TITLED_PETS = ["Spanish pets", *(text for pair in PETS for text in pair)]


def pairs_in(document):
    return [(row.answer, row.clue) for row in document.answer_rows]


def test_a_title_above_alternate_lines_does_not_shift_the_pairs():
    listed = words("\n".join(TITLED_PETS), separator="newline")
    assert (listed.title, [(w.answer, w.clue) for w in listed.entries]) == ("Spanish pets", PETS)
    unfinished = words("\n".join(TITLED_PETS[1:-1]), separator="newline")
    assert answers(unfinished) == [answer for answer, _ in PETS]


def test_rows_that_have_been_edited_can_still_be_paired_and_parted():
    rows = tuple(Row(None, text) for text in TITLED_PETS)
    document = apply(Document(), do.SetList(rows=rows)).document
    paired = apply(document, do.SetOption(group="reading", name="separator", value="newline"))
    assert (paired.document.title, pairs_in(paired.document)) == ("Spanish pets", PETS)
    assert paired.document.reading.language == "es"
    as_words = do.SetOption(group="reading", name="words_only", value=True)
    parted = apply(paired.document, do.SetKind(kind="wordsearch"), as_words).document
    assert pairs_in(parted) == [(text, "") for text in TITLED_PETS[1:]]


def test_after_a_swap_the_language_is_guessed_again():
    german = "Haus house, Baum tree, Schule school, Lehrer teacher, Wasser water, Fenster window"
    rows = tuple(Row(None, *pair.split()) for pair in german.split(", "))
    document = apply(Document(), do.SetList(rows=rows)).document
    assert document.reading.language == "de"
    assert apply(document, do.Swap()).document.reading.language is None


def test_where_few_have_clues_the_rest_are_listed_and_there_is_one_warning():
    listed = words(BARE + "beaver, It builds dams")
    puzzle = make_crossword(listed, looks=Looks(key="none"))
    [sheet] = page_texts(render(puzzle, "pdf"))
    assert "filled in" not in sheet
    assert "It builds dams" in sheet
    assert "Solve the clues, and fit the listed words" in sheet
    assert all(word in sheet.lower() for word in BARE.split())
    assert "beaver" not in sheet.lower()
    assert len(puzzle.hints.given) < 6
    assert [each for each in kinds(puzzle.problems) if each[1] == "missing-clue"] == [
        (None, "missing-clue")
    ]
    fill_in = make_crossword(listed, looks=Looks(key="none", fill_in=True))
    [sheet] = page_texts(render(fill_in, "pdf"))
    assert ("beaver" in sheet.lower(), "dams" in sheet) == (True, False)
    assert "missing-clue" not in [problem.kind for problem in fill_in.problems]


@pytest.mark.parametrize(
    ("text", "is_warned"), [("otter", True), ("asdfgh\nqwerty\nzzzzz", True), ("HTML\nCSS", False)]
)
def test_one_word_or_nonsense_is_no_puzzle(text, is_warned):
    found = [problem.kind for problem in make_wordsearch(words(text)).problems]
    assert ("not-a-puzzle" in found) == is_warned


@pytest.mark.parametrize(
    "rows",
    [
        [["Term", "Clue", "", "Term", "Clue"], *"ab", *"cd"],
        [*"ab", *"cd"],
    ],
)
def test_lists_side_by_side_in_a_word_table_are_both_read(tmp_path, rows):
    rows = [row if row[1:] else [row * 3, row * 4, "", row * 5, row * 6] for row in rows]
    document = docx.Document()
    table = document.add_table(len(rows), 5)
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    document.save(tmp_path / "list.docx")
    expected = [letter * count for letter in "abcd" for count in (3, 5)]
    assert answers(gridwright.read(tmp_path / "list.docx")) == expected


@pytest.mark.parametrize(
    "text",
    [
        "otter, It swims,\nstoat, It hunts,\nmink, It dives,",
        "| otter | it swims |\n|---|---|\n| stoat | it hunts |\n| mink | it dives |",
        "- otter\n  - It swims\n  - Lutra\n- stoat\n  - It hunts\n- mink\n  - It dives",
        "[Up](a.md) | [Next](b.md)\n\n| Tier | Was es tut |\n|---|---|\n| otter | It swims |\n"
        "| stoat | It hunts |\n| mink | It dives |",
        "-Otter - It swims\n-Stoat - It hunts\n-Mink - It dives",
        "* **otter**  \nIt swims\n\n* **stoat**  \nIt hunts\n\n* **mink**  \nIt dives",
        "n,dier,uitleg_1\n1,otter,It swims\n2,stoat,It hunts\n3,mink,It dives",
        json.dumps(
            [
                {"set": "Big", "words": [{"word": "otter", "clue": "It swims"}]},
                {
                    "set": "Small",
                    "words": [{"word": w, "clue": f"A {w[0]}s"} for w in ("stoat", "mink")],
                },
            ]
        ),
    ],
)
def test_other_shapes(text):
    listed = words(text)
    assert squares(listed) == ["OTTER", "STOAT", "MINK"]
    assert all(map(str.isalpha, answers(listed)))
    assert all(word.clue[-1] == "s" for word in listed.entries)


@pytest.mark.parametrize("marker", ["", "- ", "{n}. "])
@pytest.mark.parametrize("form", ["{} - {}", "{}: {}", "**{}:** {}", "{}, {}"])
def test_a_labelled_remark_at_the_foot_is_a_note(marker, form):
    rows = [line.split(" - ") for line in CLUED.splitlines()] + [["mink", "It dives"]]
    body = "\n".join((marker + form).format(*row, n=n) for n, row in enumerate(rows, 1))
    for label in "Tip:", "**Hint:**", "💡 Astuce :", "Consejo:", "P.S.:":
        for close in "", "\n\nWould you like more of these?":
            listed = words(f"{body}\n\n{label} Add a word bank for the young.{close}")
            assert answers(listed) == [answer for answer, _ in rows], label


def test_a_last_answer_may_be_the_word_note():
    rows = ["Chord: Three sounds at once", "Scale: Eight steps up or down", "Rest: A silence"]
    rows += ["Clef: The sign at the start", "Bar: A few beats", "Note: A single sound in a tune"]
    for between in "\n", "\n\n":
        assert answers(words(between.join(rows)))[-1] == "Note"


@pytest.mark.parametrize(
    ("headings", "case", "below"),
    [
        (["Water", "Woodland"], str.lower, "\n"),
        (["Water", "Woodland"], str.upper, "\n"),
        (["Water", "Woodland"], str.title, "\n\n"),
        (["Swimmers", "Climbers"], str.title, "\n"),
        (["By the river", "Up a tree"], str.title, "\n"),
    ],
)
def test_a_plain_heading_above_each_block_of_words(headings, case, below):
    blocks = [case("otter\nmink\nbeaver\nvole"), case("marten\nsquirrel\ndormouse")]
    parts = [heading + below + block for heading, block in zip(headings, blocks, strict=True)]
    listed = words("Wildlife\n\n" + "\n\n".join(parts))
    assert answers(listed) == "\n".join(blocks).split()
    assert aside(listed) == [("title", "Wildlife"), *(("heading", each) for each in headings)]


@pytest.mark.parametrize(
    "text", ["bus\ncar\ntram\n\nglass\ncup\nmug", "Otter\nMink\nVole\n\nHeron\nRobin\nRaven"]
)
def test_blocks_of_words_need_have_no_headings(text):
    assert answers(words(text)) == text.split()


def test_a_word_with_a_remark_or_the_rare_clue_is_still_an_answer():
    remarked = BARE.replace("stoat", "February (remember the capital!)")
    assert squares(words(remarked))[2] == "FEBRUARY"
    clued = BARE.replace("stoat", "Biscuit - our dog") + "Olivia - her best friend"
    assert answers(words(clued))[-1] == "Olivia"


@pytest.mark.parametrize(
    "top",
    [
        "Subject: Re: River life",
        "Title: River life",
        "CE1 – lundi 12 janvier\nRiver life",
        "Class 3, March 4\nRiver life",
        "Home > Nature > Lists\nRiver life",
        "River life\nMonday 12 January",
        "Mr. Alvarez - Grade 7\nRiver life",
        "Klasse 4b – Sachunterricht\nRiver life",
        "Meadow View Care Home\nTuesday 9 June, 2pm\nRiver life",
        "Dear parents,\n\nHere is the list for the test.\n\nRiver life",
        "From: The office\nTo: All\nSubject: River life",
        "Mrs Patel\nRiver life",
        "Frau Keller\nRiver life\nName: ________",
        "Oak Lane Primary\nMr Singh\nRiver life",
    ],
)
def test_the_title_is_the_line_that_names_the_list(top):
    listed = words(f"{top}\n\n{BARE}")
    assert (listed.title, answers(listed)) == ("River life", BARE.split())


@pytest.mark.parametrize(
    ("top", "title"),
    [
        ("Miss Grey\nVocabulary List 9", "Vocabulary List 9"),
        ("Escola Básica da Ponte\nCorpo humano - 3º ano", "Corpo humano - 3º ano"),
        ("Year 4 Spellings – river words\nFriday 7th November", "Year 4 Spellings – river words"),
    ],
)
def test_a_title_may_have_a_number_or_a_dash(top, title):
    assert words(f"{top}\n\n{BARE}").title == title


def test_a_title_above_phrases_may_have_two_lines():
    songs = ["La Mer", "La Vie en rose", "Douce France", "Le Temps des cerises", "La Java bleue"]
    songs += ["Petit Papa Noël", "La Bohème", "Milord"]
    top = "Maison Les Saules\nAnimation du jeudi : nos chansons"
    assert answers(words(top + "\n\n" + "\n".join(songs))) == songs


def test_a_name_line_may_have_dots_for_its_blanks():
    rows = "1. It swims very well (otter)\n2. It digs a sett (badger)\n3. It goes pop (weasel)"
    listed = words(f"ANIMALS\nName ..........  Class ..........\n\n{rows}")
    assert ("note", "Name ..........  Class ..........") in aside(listed)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        (
            "said have like come some were there little",
            "said have like come some were there little",
        ),
        (
            "Otter mink vole stoat heron robin raven wren",
            "Otter mink vole stoat heron robin raven wren",
        ),
        ("otter: it swims; mink: it dives; vole: it digs; wren: it sings", "otter mink vole wren"),
    ],
)
@pytest.mark.parametrize(
    "form",
    [
        "Cubs - badge work\nThurs 6.30\n\n{}",
        "{}\n\nWrite each twice.",
        "{}\n\nKind regards\nThe office",
    ],
)
def test_a_whole_list_may_be_on_one_line_among_others(form, line, meant):
    assert answers(words(form.format(line))) == meant.split()


def test_a_long_note_does_not_take_the_place_of_a_few_words():
    listed = words("otter\nmink\nvole\n\nplease make these big enough for my little ones")
    assert answers(listed)[:3] == ["otter", "mink", "vole"]


@pytest.mark.parametrize("form", ["{}", "{} - It lives in the wild"])
@pytest.mark.parametrize(
    "foot",
    [
        "\nthanks x",
        "\nthanks, Akela",
        "\nLG Steffi",
        "\nThanks so much\n\nSent from my phone",
        "31",
    ],
)
def test_a_sign_off_or_a_page_number_is_no_answer(form, foot):
    body = "\n".join(map(form.format, BARE.split()))
    assert answers(words(f"{body}\n{foot}")) == BARE.split()


@pytest.mark.parametrize(
    ("top", "title"),
    [
        ("Year 4 - The Romans\nAnswers on the back", "Year 4 - The Romans"),
        ("Year 4 spellings\nLearn these by Friday.", "Year 4 spellings"),
        ("things by the river\nSpring Term 2", "things by the river"),
        ("History - Year 4\nPage 1 of 2", "History - Year 4"),
        ("# Hello Autumn", "Hello Autumn"),
        ("Hi Karen,\n\nCould you put these in a puzzle for us today?", None),
    ],
)
def test_the_first_line_gives_way_only_to_a_better_one(top, title):
    listed = words(f"{top}\n\n{BARE}")
    assert (listed.title, answers(listed)) == (title, BARE.split())
    assert len(aside(listed)) == len(list(filter(None, top.splitlines())))


def test_a_signature_may_have_several_lines():
    signature = "Many thanks\nSue\n\nSue Patel\nClass Teacher\nSent from my phone"
    assert answers(words(f"{BARE}\n{signature}")) == BARE.split()


@pytest.mark.parametrize("foot", ["ta, Kylie", "p. 40", "Back to top\n© 2024 Nature Notes"])
def test_the_foot_of_a_message_or_a_page(foot):
    assert answers(words(f"{BARE}\n{foot}")) == BARE.split()


@pytest.mark.parametrize(
    "text",
    [
        "1. Wet\n a. otter\n b. badger\n c. stoat\n2. Dry\n a. weasel\n b. ferret\n c. marten",
        "Nomen\notter\nbadger\nstoat\n\nVerben\nweasel\nferret\nmarten".title(),
        "[3/6/25, 21:10] Marta: here are the words for the party\n[3/6/25, 21:11] Marta: " + BARE,
        "Name:\t\tDate:\nWord\tLook\tCover\tWrite\n" + BARE.replace("\n", "\t\t\t\n"),
    ],
)
def test_an_outline_a_chat_or_a_practice_sheet(text):
    assert [answer.lower() for answer in answers(words(text))] == BARE.split()


def test_a_title_among_other_notes_may_look_like_a_row():
    rows = CLUED.replace(" - ", ": ") + "mink: It dives\nvole: It hides"
    listed = words(f"Name ________\nNature: by the river\n\nMAMMALS\n{rows}")
    assert answers(listed)[0] == "otter"


@pytest.mark.parametrize(
    ("text", "clue"),
    [
        ("Small and quick by the stream - vole", "Small and quick by the stream"),
        ("____ holes are in the bank (vole)", "____ holes are in the bank"),
        ("Who hides in the bank? vole", "Who hides in the bank?"),
    ],
)
def test_a_note_that_becomes_an_answer_may_have_its_clue_first(text, clue):
    document = document_of(make_crossword(words(CLUED)))
    note = Row(None, text, role="note", id="note")
    document = apply(document, do.AddRows(rows=(note,)), do.SetRole(id="note", role="answer"))
    [row] = [row for row in document.document.rows if row.id == "note"]
    assert (row.answer, row.clue) == ("vole", clue)


def test_the_last_of_some_sayings_may_start_with_its_gap():
    sayings = {
        "leap": "Look before you ____",
        "milk": "It is no use crying over spilt ____",
        "sorry": "It is better to be safe than ____",
        "basket": "Never put all your eggs in one ____",
        "cover": "Do not judge a book by its ____",
        "bush": "A bird in the hand is worth two in the ____",
        "hatch": "Do not count your chickens before they ____",
        "haste": "____ makes waste",
    }
    text = "\n".join(f"{clue} ({answer})" for answer, clue in sayings.items())
    assert answers(words(f"Finish the Saying\nOak Lodge - Friday 3pm\n\n{text}")) == list(sayings)


@pytest.mark.parametrize(
    "remark", ["these last ones are for the older kids", "(we did these three last week)"]
)
def test_a_remark_among_the_rows_is_a_note(remark):
    listed = words(f"{CLUED}{remark}\nmink - It dives\nvole - It hides")
    assert [text for _, text in aside(listed)] == [remark]


def test_headings_among_questions_are_no_answers():
    asked = [f"Which one is number {n}? {word}" for n, word in enumerate(BARE.split())]
    text = "\n".join(["Tom & Jo", "", "About her", *asked[:3], "", "About him", *asked[3:]])
    assert answers(words(text)) == BARE.split()


def test_titles_that_are_long_and_short_in_turn_are_all_answers():
    shows = ["Oklahoma!", "My Fair Lady", "South Pacific", "The King and I", "Cabaret"]
    shows += ["Guys and Dolls", "Oliver!", "The Sound of Music", "Carousel", "Singin' in the Rain"]
    assert answers(words("\n".join(shows))) == shows


def test_a_title_and_its_sentence_may_stand_apart_from_the_first_line():
    hymns = ["Amazing Grace", "Abide With Me", "How Great Thou Art", "Be Thou My Vision"]
    hymns += ["Morning Has Broken", "Jerusalem", "Love Divine"]
    top = "Parish Magazine, October 2024\n\nFavourite Hymns\nAll of the winners are in the grid."
    assert answers(words(top + "\n\n" + "\n".join(hymns))) == hymns


def test_the_first_word_may_have_a_remark():
    text = "Spellings\nTest: Monday\n\n" + BARE.replace("otter", "otter (double t, one r)")
    assert squares(words(text))[0] == "OTTER"


def test_a_heading_between_dashes_or_a_blank_at_the_foot():
    text = "— RIVER —\nOtter\nMink\nWater Vole\n\n— WOOD —\nBadger\nPine Marten\nStoat"
    assert len(answers(words(f"{text}\n\nTime taken: ________"))) == 6


@pytest.mark.parametrize(
    "first", ["Moses", "Relatives", "Hypothesis", "Bus", "Scissors", "CARBON DIOXIDE"]
)
def test_a_first_answer_is_no_title_for_its_last_letter_or_its_length(first):
    others = ["Lantern", "Pine Cone", "Harbour", "Meadow", "Fire Engine", "Castle", "Ladder"]
    text = "\n".join([first, *others])
    text = text.upper() if first.isupper() else text
    assert answers(words(text)) == text.splitlines()


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Morning Pat,\n\n", "\n\ncan you print it before lunch"),
        ("Animals\n", "\nwww.example.org/rivers"),
        ("Hallo Herr Lindner,\nThema: Tiere\n\n", "\n\nNo class on 30 May"),
        ("River Club\nThings we saw\n\n", "\n\nRegistered charity no. 1098765"),
    ],
)
def test_chatter_round_words_that_have_capitals_too(above, below):
    body = BARE.title() + "Pine Marten\nWater Vole"
    assert answers(words(above + body + below)) == body.splitlines()


def test_a_second_list_may_have_clues_though_the_first_has_none():
    listed = words(BARE.replace("otter", "mink") + "Idioms and their meaning\n" + CLUED.title())
    assert [word.clue for word in listed.entries if word.answer == "Otter"] == ["It Swims"]


def test_every_name_that_the_trees_ask_for_is_still_given():
    """Evidence that has been renamed would count as 0 in silence, until they are fitted again."""
    asked, *_ = trees._fitted("no-answer")
    given = set()
    for case in json.loads((ROOT / "benchmarks/pasted.json").read_text("utf-8")):
        source = Source(case["text"], Reading(), stressed={1})
        lines = sketches_of(to_lines(case["text"], csv=False), None, source)
        if len(lines) > 2:
            given.update(*map(Survey(lines).evidence, range(len(lines))))
    assert set(asked) <= given


@pytest.mark.parametrize("first", ["tag", "level", "picture"])
def test_a_first_word_that_could_name_a_column_is_an_answer(first):
    for count in 1, 40:
        assert words(f"{first}\n{BARE * count}")._rows[0].answer == first


@pytest.mark.parametrize(
    ("first", "text"),
    [
        ("a bit", "a bit\nable\nacross\nbeach\ncandle\ndaisy\nearly\nfence\ngrain\nhedge\nivory"),
        ("easter", "easter\n" + BARE),
        ("DNA", "DNA\n" + BARE),
        ("TV", "TV,Fernsehen\nhouse,Haus\ntree,Baum\ncar,Auto\nbook,Buch\nchair,Stuhl"),
    ],
)
def test_a_first_answer_in_its_order_or_an_abbreviation_is_no_title(first, text):
    assert answers(words(text))[0] == first


@pytest.mark.parametrize(
    "text",
    [
        "Our trip to the coast\n\nWhitby\nharbour\ncliff\nabbey\nkipper\nfossil\npier",
        "Unit 2 vocabulary\n\nPasteur\ngerm\nvaccine\nmould\nyeast\nculture\nvirus",
        "Topic: Data\n\nmean\nmode\nrange\ntally\naxis\nkey\nbox and whisker plot",
    ],
)
def test_below_a_title_a_short_list_keeps_its_one_unusual_answer(text):
    assert answers(words(text)) == list(filter(None, text.split("\n")))[1:]


def test_among_many_words_in_capitals_each_line_with_a_colon_is_a_heading():
    names = "Towns Food Films Sport Science Beasts Trees Tools Music Jobs".split()
    listed = [
        f"{name[:3]}{ending}".upper() for name in names for ending in ("al", "er", "ion", "y")
    ]
    lines = [f"\t\t{word}" for word in listed]
    for n, name in enumerate(names):
        lines.insert(5 * n, f"\t   {name}:")
    assert answers(words("\n".join(lines))) == listed


def test_a_timeline_beside_the_vocabulary_is_set_aside():
    terms = ["longship", "raid", "rune", "saga", "thrall", "jarl"]
    rows = "".join(f"{term} - A thing that the Vikings had\n" for term in terms)
    dates = "793 - An abbey is attacked\n866 - York is taken\n1066 - The last great battle"
    assert answers(words(f"The Vikings\n\nKey vocabulary\n{rows}\nTimeline\n{dates}")) == terms


def test_a_bullet_with_no_clue_heads_the_rows_that_are_further_in():
    birds = "- Birds\n  - owl: búho\n  - hen: gallina"
    text = f"- dog: perro\n- cat: gato\n{birds}\n- cow: vaca\n- pig: cerdo"
    assert answers(words(text)) == ["dog", "cat", "owl", "hen", "cow", "pig"]


def test_the_shortest_of_some_songs_may_be_the_last():
    songs = ["Row, Row, Row Your Boat", "The Wheels on the Bus", "Where Is Thumbkin?"]
    songs += ["Rain, rain, go away", "Five little ducks went swimming", "Hush, little baby"]
    songs += ["Wind the bobbin up", "Sing a song of sixpence", "The Muffin-man"]
    assert answers(words("Singing time\nName: ________\n\n" + "\n".join(songs))) == songs


@pytest.mark.parametrize(
    ("unusual", "place"), [("hello", 0), ("games", 1), ("songs", 45), ("NASA", 1), ("NASA", 45)]
)
def test_a_long_list_has_unusual_words_by_chance(unusual, place):
    listed = [
        start + word
        for start in "sea,red,old,big,tree,rock,wood,snow,sand".split(",")
        for word in BARE.split()
    ]
    listed = [*listed, *(word + "s" for word in listed)]
    listed.insert(place, unusual)
    assert answers(words("\n".join(listed))) == listed


def test_one_bulleted_word_alone_may_have_a_clue():
    text = "".join(f"- {word}\n" for word in BARE.title().split())
    text = text.replace(
        "Badger", "**Badger** : at first this meant a seller of corn, or so they say"
    )
    assert squares(words("# Wildlife\n\nSome words to know:\n\n" + text))[1] == "BADGER"


@pytest.mark.parametrize("place", [0, 2])
def test_a_row_of_a_table_is_an_answer_however_odd_its_clue(place):
    rows = [f"{word}\tA clue" for word in BARE.upper().split()]
    rows.insert(place, "heron\tHeight, metres: 0.95")
    assert answers(words("\n".join(rows)))[place] == "heron"


def test_long_and_short_titles_in_turn_are_no_clues():
    films = ["The Wizard of Oz", "Jaws", "Gone with the Wind", "Rocky", "It Happened One Night"]
    films += ["Top Hat", "The Bridge on the River Kwai", "Psycho", "Some Like It Hot", "Vertigo"]
    assert answers(words("# Films\n\n" + "\n".join(films))) == films


@pytest.mark.parametrize(
    ("above", "title"),
    [
        ("Mots de la semaine 12\nCE2 – Mme Roux\nPrénom : ..........\n\n", "Mots de la semaine 12"),
        ("Home > Lists\nOtter Word List\nUpdated May 3, 2024\nShare\nPrint\n\n", "Otter Word List"),
    ],
)
def test_a_line_that_names_the_list_is_its_title(above, title):
    assert words(above + BARE).title == title


def test_a_message_may_end_with_a_kiss():
    assert answers(words(BARE + "Song thrush\nthanks x")) == [*BARE.split(), "Song thrush"]
