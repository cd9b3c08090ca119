"""However a list is laid out, it gives the answers and the clues of the plain one."""

import json
import string
import textwrap

import pytest
from samples import words

OTTER, STOAT, MINK = "It swims well", "It hunts rabbits", "It dives deep"
CLUED = [("otter", OTTER), ("stoat", STOAT), ("mink", MINK)]
ASKED = [
    ("otter", "Which of them holds hands as it sleeps on the water?"),
    ("stoat", "Which of them turns white when the snow comes?"),
    ("mink", "Which of them was once farmed for its fur?"),
    ("badger", "Which of them has stripes on its face and digs?"),
    ("pine marten", "Which of them chases squirrels through the trees?"),
]
TALK = "Few people ever see one. It comes out at night and keeps well away from us."
BARE = "otter stoat mink badger weasel ferret marten polecat sable skunk".split()


def pairs(text):
    return [(word.answer, word.clue) for word in words(text).entries]


def each(form, rows):
    return "\n".join(form.format(answer, clue, n=n) for n, (answer, clue) in enumerate(rows, 1))


@pytest.mark.parametrize(
    "form",
    [
        "🦦 {} - {}",
        "- ❤️ **{}** - {}",
        "{} 🦦: {}",
        "- [[{}]] - {}",
        "***{}:*** {}",
        "{} - {}<br>",
        "Word: {}\nDefinition: {}\nExample: I saw it on day {n}.\n",
        "{}_{}",
        "START\nVorderseite: {}\nRückseite: {}\nEND\n",
        "Q{n}: {1}\nA{n}: {0}",
        "[{}]\n- Meaning (EN): {}\n- Sentence 1: See {n}.\n- Sentence 2: Look {n}.\n",
        "## {n}. {}\n**Meaning:** {}\n**Level:** easy\n",
        "<tr><td>{}</td>\n<td><b>{}</b></td></tr>",
        "<dt>{}</dt>\n<dd>{}</dd>",
    ],
)
def test_answers_with_clues(form):
    assert pairs(each(form, CLUED)) == CLUED


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("", "{1} {0}"),
        ("", "{1} - {0}"),
        ("", "{n}A clue: {1} Answer: {0}"),
        ("", "{0:14}{1}"),
        ("# Quiz\n", "{n}. {1}\na) this\nb) that\nAnswer: {0}\n"),
        ("front,back,category\n", "{1},{0},Wildlife"),
        ("id,de,en\n", "v00{n},{0},{1}"),
    ],
)
def test_a_question_is_a_clue(header, form):
    assert pairs(header + each(form, ASKED)) == ASKED


def test_a_clue_that_ends_in_its_length_may_come_first():
    rows = [("OTTER", "River hunter (5)"), ("STOAT", "Ermine wearer (5)"), ("MINK", "Dear fur (4)")]
    assert pairs("Across\n" + each("{n}. {1} - {0}", rows)) == rows


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"🐾 {word}" for word in BARE),
        "\n".join(f"{word} 🐾" for word in BARE),
        "\\\n".join(BARE),
        " ".join(f"{n}. {word}" for n, word in enumerate(BARE, 1)),
        "\n".join(f"{n + 1}. {BARE[2 * n]}    {n + 6}. {BARE[2 * n + 1]}" for n in range(5)),
        "|1|otter|6|stoat|\n|-|-|-|-|\n"
        + "\n".join(f"|{n + 1}|{BARE[2 * n]}|{n + 6}|{BARE[2 * n + 1]}|" for n in range(1, 5)),
        "   ".join(BARE[:5]) + "\n" + "   ".join(BARE[5:]),
        f"Week 1: {', '.join(BARE[:5])}\nWeek 2: {', '.join(BARE[5:])}",
        f"# Small\n{', '.join(BARE[:5])}\n\n# Others\n{', '.join(BARE[5:])}",
        ";answer\n" + "\n".join(f"{n};{word}" for n, word in enumerate(BARE)),
        "# Words\n"
        + "\n".join(f"- {word}" for word in BARE)
        + "\n# At home\n- Read each one aloud\n- Then cover it and write it\n- Check\n"
        + "# Later\n- Longer words\n- Silent letters\n- Some more plurals",
    ],
)
def test_words_alone(text):
    assert pairs(text) == [(word, "") for word in BARE]


def test_what_only_looks_like_those_shapes_is_left_as_it_is():
    emoji = [("dog", "🐶"), ("cat", "🐱"), ("mouse", "🐭")]
    for form in "{} - {}", "{1}, {0}":
        pictured = [word.answer for word in words(each(form, emoji)).entries if word.picture]
        assert pictured == ["dog", "cat", "mouse"]
    craft = ["Apollo 11", "Sputnik 1", "Voyager 2", "Luna 9", "Gemini 4"]
    sights = ["The Tower of London", "The Great Wall of China", "The Statue of Liberty"]
    assert [answer for answer, _ in pairs("\n".join(craft))] == craft
    text = "\n".join(["# Animals", *BARE, "# Sights", *sights])
    assert [answer for answer, _ in pairs(text)] == BARE + sights


def test_an_emoji_that_is_left_off_is_mentioned():
    assert "emoji" in words(each("🦦 {} - {}", CLUED)).how


def test_a_wrapped_item_is_one_row_and_a_long_first_one_is_no_note():
    rest = "and then goes on for so long that it has to be wrapped"
    rows = [("the European or common river otter", OTTER), *CLUED[1:]]
    text = each(f"{{n}}. {{}}: {{}} {rest}\n   at the edge", rows)
    assert pairs(text) == [(answer, f"{clue} {rest} at the edge") for answer, clue in rows]


def test_initials_and_rows_in_bold_head_sections():
    letters = words("B\nbadger\nbat\nboar\nM\nmink\nmole\nmouse\nS\nsable\nshrew\nstoat")
    assert [row.answer for row in letters._aside if row.role == "heading"] == ["B", "M", "S"]
    table = "|Word|Clue|\n|-|-|\n|**River**||\n" + each("|{}|{}|", CLUED)
    assert pairs(table) == CLUED


def test_a_small_table_among_the_notes_is_not_the_list():
    rows = [(word, f"Number {n} of them") for n, word in enumerate(BARE)]
    table = "\n\n|One|Many|\n|-|-|\n|mouse|mice|\n|goose|geese|\n|ox|oxen|"
    assert pairs(each("* {} - {}", rows) + table) == rows


def test_a_pronunciation_or_a_count_is_no_part_of_the_answer():
    assert [answer for answer, _ in pairs(each("{} /ə{n}/ {}", CLUED))] == BARE[:3]
    assert [a for a, _ in pairs("\n".join(f"{w} {90 - n}" for n, w in enumerate(BARE)))] == BARE


def test_json_may_have_a_map_for_each_section():
    parts = {"Small": BARE[:5], "Others": BARE[5:]}
    text = json.dumps({name: {w: w[::-1] for w in part} for name, part in parts.items()})
    assert pairs(text) == [(word, word[::-1]) for word in BARE]


def test_lines_that_take_turns_in_two_scripts_are_pairs():
    assert pairs("кот\ncat\nдом\nhouse\nсад\ngarden")[0] == ("кот", "cat")


def test_paragraphs_that_each_start_with_a_term_are_rows():
    rest = "and there is much more to say of it than one line holds,"
    text = each(f"{{}}: {{}} {rest}\nso it goes on here.\n", CLUED)
    assert pairs(text) == [(answer, f"{clue} {rest} so it goes on here.") for answer, clue in CLUED]


def test_a_plain_line_after_terms_in_bold_is_a_note():
    text = each("**{}**: {}\n", ASKED) + "\nvole: Not in bold\n\npagebreak"
    assert pairs(text) == [*ASKED, ("vole", "Not in bold")]


def test_rounds_head_their_rows_and_a_word_in_capitals_keeps_its_bullet():
    rounds = ["Word,Clue", "Round 1 (1 pt),", each("{},{}", CLUED), "Round 2 (3 pt),"]
    assert pairs("\n".join([*rounds, each("{},{}", ASKED[3:])])) == CLUED + ASKED[3:]
    rows = [("Otter", OTTER), ("Stoat", STOAT), ("RSPCA", "It helps them"), ("Mink", MINK)]
    assert pairs(each("-{} - {}", rows)) == rows


def test_a_glossary_with_long_entries_is_no_text_to_read():
    text = "\n".join(
        f"## {word}\nIt lives in the wood, number {word[::-1]}.\n{TALK}" for word in BARE
    )
    assert [answer for answer, _ in pairs(text)] == BARE


def test_words_that_are_wrapped_at_a_margin_are_no_table():
    answers = [word + "s" * n for n in (0, 9, 2, 5, 1) for word in BARE] + ["ox"]
    text = textwrap.fill(" ".join(answers), 90).replace(" ", ",").replace("\n", ",\n")
    assert [answer for answer, _ in pairs(text)] == answers


def test_an_answer_may_fill_its_column():
    assert pairs(each("{:12}{}", ASKED)) == ASKED


def test_a_label_that_recurs_below_each_answer_and_a_date_are_notes():
    assert pairs(each("{n}. {} - {}\n  Like - this, that\n  Unlike - those", CLUED)) == CLUED
    assert [answer for answer, _ in pairs("\n".join([*BARE[:5], "13/06/2018", *BARE[5:]]))] == BARE


def test_a_run_of_words_may_follow_its_heading_but_synonyms_are_a_clue():
    text = f"Core words: {', '.join(BARE[:7])}\nHarder words: {', '.join(BARE[7:])}"
    assert [answer for answer, _ in pairs(text)] == BARE
    rows = [
        ("glad", "happy, merry, jolly"),
        ("big", "huge, vast, great"),
        ("shy", "coy, meek, timid"),
    ]
    assert pairs(each("{}: {}", rows)) == rows


def test_a_long_line_of_common_words_is_no_header():
    answers = [*BARE, "word", "number", "answer", *(f"{word}s" for word in BARE)]
    assert [answer for answer, _ in pairs(", ".join(answers))] == answers


def test_bare_numbers_may_skip_one():
    text = "\n".join(f"{n + (n > 5):02} {word}" for n, word in enumerate(BARE))
    assert [answer for answer, _ in pairs(text)] == BARE


def test_a_question_like_the_rest_stays_whatever_its_words():
    rows = [
        *ASKED[:3],
        ("vole", "What is the name of the one that is 100% vegetarian?"),
        *ASKED[3:],
    ]
    assert pairs("question,answer\n" + each("{1},{0}", rows)) == rows


@pytest.mark.parametrize(
    "foot", ["* not in the test", "[^1]: x", "https://example.org/a", "Page 1 of 2\ngood going"]
)
def test_a_footnote_and_what_follows_a_note_are_no_answers(foot):
    assert [answer for answer, _ in pairs("\n".join([*BARE, foot]))] == BARE


def test_a_glossary_of_whole_sentences_is_a_list():
    text = "\n".join(
        f"{word}-it is number {n}, or so they say. {TALK}" for n, word in enumerate(BARE)
    )
    assert [answer for answer, _ in pairs(text)] == BARE


@pytest.mark.parametrize("heading", ["- Others -", "Title: Other Animals", "2.ª PARTE"])
def test_a_heading_needs_no_blank_line(heading):
    assert [answer for answer, _ in pairs("\n".join([*BARE[:5], heading, *BARE[5:]]))] == BARE


def test_a_comma_in_some_sayings_parts_nothing():
    sayings = [
        "Easy come, easy go",
        "A stitch in time saves nine",
        "No pain, no gain",
        "Many hands make light work",
        "More haste, less speed",
        "Every cloud has a silver lining",
        "Once bitten, twice shy",
    ]
    whole = [(saying, "") for saying in sayings]
    assert pairs("\n".join(sayings)) == whole
    assert pairs("Old Sayings\n\n" + "\n".join(sayings[1:])) == whole[1:]
    assert pairs("\n".join(["# Easy", *sayings[:4], "# Hard", *sayings[4:]])) == whole


def test_a_column_in_capitals_holds_the_answers():
    rows = [("OTTER", "River hunter"), ("STOAT", "Ermine"), ("MINK", "Dear fur")]
    rows += [("FOX", "Red thief"), ("BADGER", "Sett digger")]
    assert pairs(each("{1},{0}", rows)) == rows


@pytest.mark.parametrize("top", ["", '+++\ntitle = "Words"\nweight = 2\n+++\n'])
def test_a_pages_settings_and_its_examples_of_code_are_notes(top):
    entry = "### {}\n{}\n#### example\n```python\nx = {n}\ncount\nprint(x, 2)\n```\n"
    assert pairs(top + each(entry, ASKED)) == ASKED


def test_a_list_may_be_in_a_fence():
    for tag in "text", "python":
        assert pairs(f"```{tag}\n{each('{}: {}', CLUED)}\n```") == CLUED


@pytest.mark.parametrize("asked", [{}, {"separator": "-"}])
def test_a_hyphen_needs_no_spaces(asked):
    rows = [(word, f"number {n} of the ones that hunt") for n, word in enumerate(BARE)]
    rows[3] = ("badger", "black - and white")
    listed = words(each("{n}){}-{}", rows), **asked)
    assert [(word.answer, word.clue) for word in listed.entries] == rows


def test_a_dictionarys_entries_need_no_marks():
    entry = "{0}\n{1}\nWe saw {0}s on day {n}, by the river.\n→ Is that a {0}?"
    rows = [(word, f"It is number {n} of the ones that hunt.") for n, word in enumerate(BARE)]
    assert pairs("Word List\n" + each(entry, rows)) == rows


def test_each_weeks_short_run_of_words_counts_too():
    text = "Spellings\n\n" + "\n\n".join(
        f"Week of May {n}:\n\nSpelling words (set {n}): {', '.join(w + end for w in BARE[:7])}"
        f"\n\nChallenge words: {', '.join(w + end for w in BARE[7:])}"
        for n, end in enumerate(["", "s", "y"], 1)
    )
    assert [a for a, _ in pairs(text)] == [w + end for end in ["", "s", "y"] for w in BARE]


def test_a_label_that_heads_each_part_is_no_answer():
    text = "\n".join(["topic: Small Hunters", *BARE[:5], "", "topic: Others", *BARE[5:]]).upper()
    assert [answer.lower() for answer, _ in pairs(text)] == BARE


def test_a_section_of_references_is_notes_but_one_of_musical_notes_is_not():
    top = "# Terms\n" + each("- {}: {}", [*ASKED, ("vole", OTTER), ("sable", MINK)])
    assert len(pairs(f"{top}\n# References\n- Field Guide - Second Edition")) == 7
    notes = ["minim", "quaver", "crotchet"]
    text = "\n".join(["# Animals", *BARE, "# Notes", *notes])
    assert [answer for answer, _ in pairs(text)] == BARE + notes


TITLES = ["Black Beauty", "The Call of the Wild", "Peter Pan", "The Hound of the Baskervilles"]
TITLES += ["Moby Dick", "The Turn of the Screw", "Little Women", "A Room with a View"]
IDIOMS = [
    "Spill the beans on someone",
    "Bite off more than you can chew",
    "Throw caution to the wind",
    "Break the ice",
    "Burn the candle at both ends",
]
CRIES = [
    "Fine words butter no parsnips",
    *IDIOMS,
    "Pull the other one, my friend!",
    "Has the cat got your tongue?",
    "Keep your hair on for now!",
]


@pytest.mark.parametrize("phrases", [TITLES, IDIOMS, ["Goodbye, Mr Chips", *TITLES[1:]], CRIES])
def test_phrases_stay_whole_and_apart(phrases):
    assert pairs("\n".join(phrases)) == [(phrase, "") for phrase in phrases]


def test_a_pronunciation_may_have_a_line_of_its_own():
    rows = [(word, word[::-1]) for word in BARE]
    assert pairs(each("{}\n\n/ə{n}/\n\n{}\n", rows)) == rows


def test_lines_below_a_term_in_bold_are_notes():
    entry = "**{}** : {}\n- one kind {n}: a sort\n"
    assert pairs(each(entry, ASKED)) == ASKED
    text = each("**{}** - {}\n", ASKED).replace("fur?\n", "fur?\nSynonym: vison, ermine\n")
    assert pairs(text) == ASKED


def test_a_heading_that_is_an_answer_may_have_a_bracket_and_a_colon():
    answers = [answer for answer, _ in pairs(each("## {} (noun, common): ##\n* {}\n", ASKED))]
    assert answers == [f"{answer} (noun, common)" for answer, _ in ASKED]


def test_a_chapters_number_is_no_answer():
    text = "\n".join(f"{1 + n // 5}, {word}, {word[::-1]}" for n, word in enumerate(BARE))
    assert pairs(text) == [(word, word[::-1]) for word in BARE]


@pytest.mark.parametrize("between", ["", " "])
def test_an_old_word_searchs_grid_is_no_part_of_its_list(between):
    grid = [between.join(string.ascii_uppercase[n : n + 16]) for n in range(10)]
    assert pairs("\n".join([*grid, "", *BARE[:6]])) == [(word, "") for word in BARE[:6]]


def test_translated_sentences_among_the_words_make_no_text():
    rows = [(word, word[::-1]) for word in BARE[:4]]
    rows += [(f"Je vois un {w} dans le bois.", f"I see a {w} in the wood.") for w in BARE[4:]]
    assert pairs(each("{} - {}", rows)) == rows


def test_a_full_row_beside_a_column_of_numbers_stays():
    rows = [(word, word[::-1]) for word in BARE]
    rows[5] = ("What is the date (today)?", "¿Cuál es la fecha (hoy)?")
    assert pairs("chapter,english,spanish\n" + each("5,{},{}", rows)) == rows


SPANISH = "perro gato caballo libro mesa silla ventana cocina manzana queso".split()
ENGLISH = "dog cat horse book table chair window kitchen apple cheese".split()
TRANSLATED = list(zip(SPANISH, ENGLISH, strict=True))


@pytest.mark.parametrize("form", ["{}\n{}", "{} {}"])
def test_a_change_of_language_parts_a_word_from_its_translation(form):
    text = each(form, TRANSLATED)
    assert pairs(text) == TRANSLATED
    whole = text.split("\n")
    offered = [fix for problem in words(text).problems for fix in problem.fixes]
    others = [words(text, **{fix.option: fix.value}).entries for fix in offered]
    assert whole in [[word.answer for word in entries] for entries in others]


def test_an_article_stays_with_its_word_before_a_translation():
    rows = [(f"{'la' if word[-1] == 'a' else 'el'} {word}", clue) for word, clue in TRANSLATED]
    assert pairs(each("{} {}", rows)) == rows


@pytest.mark.parametrize("listed", [SPANISH + [f"{w}s" for w in SPANISH], ENGLISH + BARE])
def test_words_of_one_language_are_never_paired(listed):
    assert pairs("\n".join(listed)) == [(word, "") for word in listed]


NUMBERED = [f"{n}. {word}" for n, word in enumerate(BARE, 1)]
TOP = "Name: ________     Date: ______\n\nSpelling List 3 - Short o\n\n"


@pytest.mark.parametrize(
    "text",
    [
        TOP + "\n".join(NUMBERED),
        TOP + "\n".join(map("\t\t".join, zip(NUMBERED[:5], NUMBERED[5:], strict=True))),
        "Word hunt – Mammals\n" + "\n".join(NUMBERED).replace(". ", "- "),
        "\n".join(NUMBERED).replace("4. ", "4 ").replace("2. ", "2."),
        "\n".join(f"{word} ________ ________" for word in BARE),
        "\n".join([*NUMBERED, "11.", "12. ______"]),
        "Do now: look and say\n\n" + "\n".join(f"➢ {word}" for word in BARE),
        "\n\n".join(["Mammals!!", *BARE]),
        "From: Office\nSent: Monday\nTo: Parents\nSubject: Spellings\n\n" + "\n\n".join(BARE),
    ],
    ids="name columns dashes uneven blanks empty arrows cry email".split(),
)
def test_a_spelling_sheet_gives_only_its_words(text):
    assert sorted(pairs(text)) == sorted((word, "") for word in BARE)


DEFINED = [(answer, clue.replace("Which of them", "It").rstrip("?")) for answer, clue in ASKED]


@pytest.mark.parametrize(
    "text",
    [
        each("• {} - {}", DEFINED).removeprefix("• "),
        each("{} - {}", DEFINED).replace("mink - ", "mink-"),
        each("{} - {}", DEFINED).replace("otter - ", "otter: "),
        "Starter: small hunters\nAim: to name them\n\n" + each("➢ {}: {}", DEFINED),
        each("{}: {}", DEFINED) + "\n14",
        "Terms in this set (5)\n\n" + each("{}\n{}\n", DEFINED),
        "Mammals\n" + each("{n}. {1}", DEFINED) + "\n\nAnswers\n" + each("{n}. {0}", DEFINED),
        "Year 8 science\nMammals – Key Terms\n" + each("{} – {}", DEFINED),
        "Quiz night - short answers!!\n" + each("{1} - {0}", DEFINED),
        each("o\t{} — {}", DEFINED),
        each("{n}. **Clue:** {1}\n   **Answer:** {0}\n", DEFINED),
        "Mammals: Glossary\n" + each("{}: {}", DEFINED),
        "Mammals - key terms\n\n" + each("{} — {}\n", DEFINED),
        "### Mammals\n\n" + each("{n}. {}\n   Clue: {}", DEFINED),
        "\n".join(f"{clue} {'.' * (60 - len(clue))} {answer}" for answer, clue in DEFINED),
        each("**{}**: {}\n", DEFINED).replace("water\n", "water\n\n- in rivers\n- at sea\n"),
    ],
    ids=lambda text: text[:12],
)
def test_the_first_row_and_an_unevenly_typed_one_are_read_as_the_rest(text):
    assert pairs(text) == DEFINED


@pytest.mark.parametrize(
    ("form", "clue"),
    [
        ("{n}. {1} (5) {0}", "{} (5)"),
        ("{n}. {1} ____ ({0})", "{} ____"),
        ("{1}? ({0})", "{}?"),
        ("{0} ({1})", "{}"),
    ],
)
def test_the_form_of_its_lines_shows_the_answers_and_the_title(form, clue):
    listed = words("Small hunters\n" + each(form, DEFINED))
    read = [(word.answer, word.clue) for word in listed.entries]
    assert (listed.title, read) == ("Small hunters", [(a, clue.format(c)) for a, c in DEFINED])


def test_two_lists_of_translations_side_by_side_are_one():
    rows = [(*left, *right) for left, right in zip(TRANSLATED[:5], TRANSLATED[5:], strict=True)]
    assert sorted(pairs("\n".join(map("\t".join, rows)))) == sorted(TRANSLATED)
    plurals = [(word, clue, f"{word}s", f"{clue}s") for word, clue in TRANSLATED]
    assert pairs("\n".join(map("\t".join, plurals))) == TRANSLATED


def test_a_wrapped_line_leaves_no_gap_below_it():
    rows = [(answer.title(), clue) for answer, clue in DEFINED]
    wrapped = (textwrap.fill(f"{answer} - {clue}", 52) for answer, clue in rows)
    assert pairs("Mammals of the wood\n" + "\n".join(wrapped)) == rows


def test_a_definition_in_markdown_may_be_wrapped():
    rows = [(answer, f"{clue}, and few people ever see one do so") for answer, clue in DEFINED]
    indents = {"initial_indent": ":   ", "subsequent_indent": "    "}
    wrapped = [(answer, textwrap.fill(clue, 65, **indents)) for answer, clue in rows]
    assert pairs(each("{}\n\n{}\n", wrapped)) == rows


@pytest.mark.parametrize("at", [3, 6])
def test_a_full_row_with_a_tab_stays_though_it_has_a_word_about_lists(at):
    rows = [*DEFINED, ("sable", "It is dark")]
    rows.insert(at, ("long-term den", "It is used for 3 years or more"))
    assert pairs(each("{}\t{}", rows)) == rows


def test_a_question_may_have_its_answer_after_a_letter():
    assert pairs(each("{1} A: {0}", ASKED)) == ASKED


def test_a_nouns_ending_is_no_word_of_its_own():
    rows = [("der Otter, -", "otter"), ("der Nerz, -e", "mink"), ("der Dachs, -e", "badger")]
    rows += [("die Maus, ¨-e", "mouse"), ("die Ratte, -n", "rat")]
    assert pairs(each("{}\t{}", rows)) == rows


def test_a_line_out_of_order_is_a_title_unless_a_program_put_its_capital_first():
    assert pairs("\n".join(["Hunters", *sorted(BARE)]).title())[0] == ("Badger", "")
    listed = "Pentecost altar baptism church cross disciple font gospel heaven prayer saint".split()
    assert pairs("\n".join(listed))[0] == ("Pentecost", "")


@pytest.mark.parametrize("between", [": ", " - ", ", "])
@pytest.mark.parametrize(
    "first",
    [
        ("Tarka", "A famous otter in a book"),
        ("Toad", "He lived at ___ Hall by the river"),
        ("sloth", "An upside-down sleeper"),
    ],
)
def test_a_first_row_like_the_rest_is_no_title(first, between):
    assert pairs("\n".join(map(between.join, [first, *DEFINED]))) == [first, *DEFINED]


def test_a_line_beside_a_key_can_be_taken_back():
    text = each("{n}. {1}", ASKED) + "\nweasel - The smallest\n\n" + each("{n}. {0}", ASKED)
    [mend] = [fix for problem in words(text).problems for fix in problem.fixes]
    mended = words(text, **{mend.option: [mend.value]}).entries
    assert [(word.answer, word.clue) for word in mended] == [*ASKED, ("weasel", "The smallest")]


@pytest.mark.parametrize("marks", ["ABCDE", "I II III IV V".split()])
def test_capitals_may_number_a_list_but_initials_stay(marks):
    lines = (f"{mark}. {answer}: {clue}" for mark, (answer, clue) in zip(marks, ASKED, strict=True))
    assert pairs("\n".join(lines)) == ASKED
    writers = ["A. Milne", "B. Potter", "E. Nesbit", "K. Grahame", "R. Dahl"]
    assert pairs("\n".join(writers)) == [(name, "") for name in writers]


def test_a_slides_inner_bullets_are_the_clues():
    assert pairs("Hunters\n" + each("• {}\n   o {}", CLUED)) == CLUED


def test_sentences_that_each_define_a_word_give_it_its_clue():
    text = """Hunters - things to know

Otters are the best swimmers of the whole family.
The stoat is a small hunter that turns white in winter.
The mink is an animal that was once farmed for its fur.
A sett is the home that a badger digs in a bank.
The pine marten is a fine climber that chases squirrels."""
    assert pairs(text)[1] == ("stoat", "a small hunter that turns white in winter.")
    assert [answer for answer, _ in pairs(text)] == "Otters,stoat,mink,sett,pine marten".split(",")


@pytest.mark.parametrize(
    "form", ["{n}. Word: {} – Clue: {}", "Q: {1} A: {0}", "Word: {}, Hint: {}"]
)
def test_both_labels_may_be_on_one_line(form):
    assert pairs(each(form, ASKED)) == ASKED


def test_one_wrapped_clue_is_whole_where_the_others_end_in_a_stop():
    rows = [(answer, f"{clue}.") for answer, clue in CLUED]
    rows.insert(1, ("badger", "It digs a deep home in the side of a bank."))
    assert pairs(each("{}: {}", rows).replace("of a ", "of a\n")) == rows


def test_a_clue_may_wrap_by_one_word_where_there_was_no_room_for_it():
    rows = [(answer, clue.lower().rstrip("?")) for answer, clue in ASKED]
    rows.append(("weasel", "which of them is the smallest hunter in all of the woods and fields"))
    wrapped = (textwrap.fill(f"{answer}: {clue}", 55) for answer, clue in rows)
    assert pairs("\n".join(wrapped)) == rows
    few = [rows[0], ("ferret", ""), rows[3], ("sable", ""), rows[4], ("skunk", "")]
    assert pairs(each("{}: {}", few).replace(": \n", "\n").rstrip(": ")) == few


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_letters_greeting_and_close_are_no_answers(between):
    close = "Thanks so much!\n\nThe office"
    assert pairs(f"Hello all,\n\n{between.join(BARE)}\n\n{close}") == [(w, "") for w in BARE]


def test_a_courtesy_may_be_an_answer():
    manners = "Share,Listen,Please,Sorry,Wait,Help,Smile,Thank you,Welcome".split(",")
    assert [answer for answer, _ in pairs("\n".join(manners))] == manners


def test_kinds_of_word_head_their_words_with_no_gap():
    lines = ["Name", "Nouns", *BARE[:4], "Verbs", *BARE[4:8], "Bonus words", *BARE[8:]]
    assert pairs("\n".join(["Unit 3 Vocabulary", *lines])) == [(word, "") for word in BARE]


def test_short_clues_are_paired_with_a_key_that_is_called_one():
    rows = [*CLUED, ("badger", "Striped digger"), ("weasel", "Tiny hunter")]
    text = f"Hunters\nClues\n{each('{n}. {1}', rows)}\n\nAnswers\n{each('{n}. {0}', rows)}"
    assert pairs(text) == rows


def test_bonus_words_on_one_line_are_answers_among_rows_with_clues():
    text = f"Hunters\n10/14/2025\n\n{each('{} - {}', DEFINED)}\n\nBonus words: sable, skunk"
    assert pairs(text) == [*DEFINED, ("sable", ""), ("skunk", "")]


def test_a_title_with_a_dash_is_no_question():
    quiz = """Gedächtnistraining am Mittwoch – Rund um den Haushalt

Womit fegt man den Boden? – Besen
Was macht die Wäsche glatt? – Bügeleisen
Was schützt den Finger beim Nähen? – Fingerhut
Was klingelt morgens am Bett? – Wecker
Womit öffnet man die Haustür? – Schlüssel
Was trägt man beim Kochen? – Schürze"""
    assert pairs(quiz)[0] == ("Besen", "Womit fegt man den Boden?")


def test_number_one_is_kept_however_it_is_typed():
    others = [f"{n}. {clue} - {answer}" for n, (answer, clue) in enumerate(CLUED * 2, 2)]
    listed = words(
        "\n".join(["Wildlife quiz", "1. Which of them is the smallest? weasel", *others])
    )
    assert [row.line for row in listed._aside] == [1]


@pytest.mark.parametrize("between", ["  - ", " -", "- ", "  :  ", " =", " -\t"])
def test_a_row_that_is_spaced_unevenly_is_never_the_rest_of_the_clue_above(between):
    rows = [(answer, clue.lower()) for answer, clue in ASKED]
    uneven = [(f"old {answer}", "a grown one") for answer, _ in ASKED]
    text = "".join(
        f"{' - '.join(row)}\n{between.join(other)}\n"
        for row, other in zip(rows, uneven, strict=True)
    )
    assert sorted(pairs(text)) == sorted(rows + uneven)


@pytest.mark.parametrize(
    "form",
    [
        "{} –\n{}\n",
        "{}-\n{}",
        "{n}. - **{}** = {}",
        '### {} <a name="a{n}"></a>\n{}\n',
        "**{n}. Answer:** {}\n**Clue:** {}\n",
        "{}. {}",
        "{} . {}",
    ],
)
def test_more_ways_to_set_out_a_glossary(form):
    assert pairs("Glossary\n\n" + each(form, ASKED)) == ASKED


def test_a_page_number_is_no_clue():
    assert pairs(each("{} (p. {n})", ASKED))[0] == ("otter (p. 1)", "")
    assert pairs(each("{} (p. {n}) - {}", ASKED))[0] == ("otter (p. 1)", ASKED[0][1])


def test_a_few_entries_may_have_a_bullet():
    rows = [*ASKED, ("weasel", "Which is the smallest?"), ("sable", "Which has the darkest fur?")]
    assert pairs(each("**{}:** {}\n", rows).replace("**mink", "* **mink")) == rows


def test_a_numbered_line_with_no_clue_is_an_answer_like_its_neighbours():
    rows = [*ASKED[:2], ("weasel", ""), *ASKED[2:]]
    assert pairs(each("{n}. **{}** = {}", rows).replace(" = \n", "\n")) == rows


def test_rows_of_words_that_end_with_a_short_one_are_only_words():
    rows = ("\t".join(BARE[start : start + 4]) for start in (0, 4, 8))
    assert pairs("\n".join(rows)) == [(word, "") for word in BARE]


@pytest.mark.parametrize(
    ("usual", "odd"),
    [("{}\t{}", "\t{}\t{}"), ("{}, {}", "{} - {}"), ("{}, {}", "{}: {}"), ("{} - {}", "{} -\t{}")],
)
def test_one_row_that_is_typed_otherwise_reads_as_the_rest(usual, odd):
    rows = [(answer, f"{clue.rstrip('?')}, do you think?".lower()) for answer, clue in ASKED]
    lines = ((odd if n == 1 else usual).format(*row) for n, row in enumerate(rows))
    assert pairs("\n".join(lines)) == rows


def test_a_colon_may_be_part_of_an_answer_among_commas():
    rows = [*CLUED, ("Otters: Afloat", "A film about them"), ("weasel", "It is tiny")]
    assert [row.answer for row in words(each("{}, {}", rows))._rows][3] == "Otters: Afloat"


@pytest.mark.parametrize("odd", ["SABLE - Its fur is the darkest, in ___", "\nOld Brock - A name"])
def test_a_row_among_rows_is_no_heading_for_its_capitals_or_a_gap(odd):
    lines = each("- {} - {}", ASKED).splitlines()
    assert len(pairs("\n".join([*lines[:2], f"{odd} for one in tales", *lines[2:]]))) == 6


def test_a_label_of_two_words_is_not_cut():
    listed = words(each("Answer: {}\nClue word: {}\n", DEFINED))
    assert [(word.answer, word.clue) for word in listed.entries] == DEFINED
    assert [problem.text for problem in listed.problems] == []


@pytest.mark.parametrize("foot", ["* means a hard one", "\nGood luck!\nFor classroom use only"])
def test_the_last_remark_below_sayings_is_a_note(foot):
    sayings = ["Better late than never", "Look before you leap", "Practice makes perfect"]
    sayings += ["Home sweet home", "Let sleeping dogs lie", "Many hands make light work"]
    assert [answer for answer, _ in pairs("\n".join([*sayings, foot]))] == sayings


def test_the_last_word_of_a_numbered_sentence_may_wrap():
    rows = [(answer, f"{clue[:-1].lower()} in the wild.") for answer, clue in ASKED]
    rows += [("weasel", "a hunter " + "of very great skill " * 4), ("ferret", "a tame polecat")]
    text = each("{n}. {}: {}", rows).replace(" wild.", "\nwild.")
    assert pairs(text) == [(answer, clue.strip()) for answer, clue in rows]


def test_the_first_sign_parts_a_row_whose_clue_has_the_usual_one():
    clue = "a small and fierce hunter: it eats mice"
    assert pairs(each("{}: {}", DEFINED) + f"\nwolverine- {clue}")[-1] == ("wolverine", clue)


def test_a_quiz_may_have_another_sign_after_each_question():
    signs = " - ", ": ", " ", "\t", " = "
    lines = (clue + sign + answer for (answer, clue), sign in zip(ASKED, signs, strict=True))
    assert pairs("\n".join(lines)) == ASKED


@pytest.mark.parametrize("number", ["[{n}] ", "[{n}]. ", "#{n} ", "#{n}: "])
def test_a_number_may_have_brackets_or_a_sign(number):
    assert pairs(each(number + "{} - {}", DEFINED)) == DEFINED


LONG = [(answer, f"{clue[:-1]} when nobody is there to see") for answer, clue in ASKED]


@pytest.mark.parametrize("between", [", ", ";", "\t", " → ", "\n"])
def test_a_wrapped_clue_is_whole_whatever_parts_it_from_its_answer(between):
    text = "\n".join(answer + between + textwrap.fill(clue, 62) for answer, clue in LONG)
    assert pairs(text) == LONG


def test_a_row_with_a_long_answer_is_not_the_rest_of_a_clue():
    rows = [
        row
        for answer, clue in LONG
        for row in [(answer, clue), (f"{answer} of the north", "a cold one")]
    ]
    assert pairs(each("{},{}", rows)) == rows


def test_translations_on_alternate_lines_may_have_articles():
    rows = [("el perro", "dog"), ("el gato", "cat"), ("la vaca", "cow"), ("el caballo", "horse")]
    rows += [("la oveja", "sheep"), ("el cerdo", "pig")]
    assert pairs(each("{}\n{}", rows)) == rows


def test_the_first_word_may_be_the_only_one_with_a_clue():
    assert pairs("\n".join(["vole - it digs tunnels", *BARE]))[0] == ("vole", "it digs tunnels")


def test_numbered_headings_may_be_parted_as_the_rows_are():
    text = f"Part 1: Rivers\n{each('{}: {}', CLUED)}\nPart 2: Woods\n{each('{}: {}', ASKED[3:])}"
    assert pairs(text) == CLUED + ASKED[3:]


def test_a_bulleted_word_is_no_heading_where_the_file_marks_its_own():
    text = (
        "# Fruit\n\n* apple：苹果\n* pear 梨\n* plum 李子\n\n* Green Melon 甜瓜\n\n* grape 葡萄\n\n"
    )
    text += "# Drinks\n\n* tea 茶\n* water 水\n\n* milk\n* juice 果汁"
    answers = ["apple", "pear", "plum", "Green Melon", "grape", "tea", "water", "milk", "juice"]
    assert [answer for answer, _ in pairs(text)] == answers


def test_dashes_may_be_typed_with_and_without_spaces_throughout():
    rows = [("furtive", "secret"), ("indigent", "poor"), ("pungent", "strong smell")]
    rows += [("livid", "angry"), ("pugilist", "boxer"), ("morose", "gloomy"), ("assail", "attack")]
    lines = (("-", " - ")[n % 2].join(row) for n, row in enumerate(rows))
    assert pairs("\n".join(lines)) == rows


def test_the_rule_of_a_markdown_table_may_have_a_tab():
    assert pairs("| Word | Meaning |\n|:---:\t|---|\n" + each("| {} | {} |", CLUED)) == CLUED


def test_riddles_come_before_their_answers_in_any_language():
    riddles = [
        ("vache", "Elle donne du lait"),
        ("coq", "Il chante le matin"),
        ("poule", "Elle pond des œufs"),
        ("cheval", "Il galope dans le pré"),
    ]
    assert pairs(each("• {1} → {0}", riddles)) == riddles


def test_bare_numbers_may_have_a_slip():
    numbers = [1, 2, 3, 4, 4, 5, 6, 7, 8, 9]
    text = "\n".join(f"{n} {word} - It is wild" for n, word in zip(numbers, BARE, strict=True))
    assert [answer for answer, _ in pairs(text)] == BARE


def test_a_clue_that_breaks_off_at_a_little_word_goes_on_below():
    rows = [
        *CLUED,
        ("badger", "It digs a deep hole and sleeps in the day"),
        ("vole", "It is small"),
    ]
    assert pairs(each("{n}) {} - {}", rows).replace(" the day", " the\nday")) == rows


def test_a_worksheet_may_be_typed_unevenly():
    lines = ["otter (n.) - it swims", "stoat (n.)- it hunts rabbits", "mink - it dives deep"]
    lines += ["badger: it digs holes", "vole: it is small", "pine marten: it climbs trees"]
    lines += ["weasel goes pop at night"]
    listed = words("\n".join(f"{n}) {line}" for n, line in enumerate(lines, 1)))
    assert [word.clue for word in listed.entries][1::5] == ["it hunts rabbits", "goes pop at night"]
    assert listed.entries[5].answer == "pine marten"
    assert 7 in [each.line for each in listed.problems if each.kind == "ambiguous"]


@pytest.mark.parametrize(
    "text",
    [
        "Phase 3 - animals\n\n" + " ".join(BARE),
        "Hi all, good day!\n\n" + " / ".join(BARE) + "\n\nKisses, Carol",
        "Week 3\nWord\tLook, say, cover\tWrite\tCheck\n" + "\t\t\t\n".join(BARE),
    ],
)
def test_bare_words_among_other_lines(text):
    assert pairs(text) == [(word, "") for word in BARE]


def test_words_in_columns_may_be_phrases():
    rows = ["Cake | Best Man | Honeymoon", "First Dance | Vows | Toast", "Rings | Veil | Top Table"]
    assert [answer for answer, _ in pairs("\n".join(rows))] == " | ".join(rows).split(" | ")


def test_a_heading_is_the_answer_if_the_long_entry_below_it_uses_it():
    entry = "## {0}\n\n1. {1}\n\n   * We saw the {0} at dawn.\n\n2. A second sense {n}\n\n"
    entry += "   * Is that the {0} by the tree?\n   * I have never seen a {0} before.\n"
    assert pairs("# Monday\n\n" + each(entry, ASKED)) == ASKED


def test_one_card_of_three_lines_does_not_undo_the_pairs():
    cards = [f"{word}\nel {word[::-1]}" for word in BARE]
    cards[4] += "\nla comadreja"
    assert [answer for answer, _ in pairs("\n\n".join(cards))] == BARE


def test_questions_may_be_numbered_with_a_q():
    told = [(answer, clue.replace("Which of them", "It").rstrip("?")) for answer, clue in ASKED]
    assert pairs(each("Q{n} {1} - {0}", told)) == told


def test_numbered_phrases_are_never_answers_and_clues_in_turn():
    sights = "Eiffel Tower,Colosseum,Stonehenge,Acropolis,Taj Mahal,Great Wall of China,Angkor Wat"
    sights += ",Mount Fuji,Machu Picchu,Statue of Liberty,Niagara Falls,Panama Canal"
    rows = [(sight, "") for sight in sights.split(",")]
    assert pairs(each("{n}. {}", rows)) == rows


@pytest.mark.parametrize(("form", "rest"), [("{n}. {} = {}", "away"), ("{} → {}", "well away")])
def test_one_clue_alone_may_be_wrapped(form, rest):
    long = ("Badger", f"it comes out only after dark and then it always keeps {rest}")
    rows = [*((answer.title(), clue) for answer, clue in CLUED), long, ("Vole", "It is small")]
    assert pairs(each(form, rows).replace(f" {rest}", f"\n{rest}")) == rows


def test_three_labels_in_small_letters_head_their_words():
    text = "land: {}, {}, {}, {}\nwater: {}, {}, {}\ntrees: {}, {}, {}".format(*BARE)
    assert pairs(text) == [(word, "") for word in BARE]


def test_a_year_in_brackets_is_not_the_answer():
    films = ["Death on the Nile", "Five Little Pigs", "Evil Under the Sun", "Peril at End House"]
    text = "\n".join(f"{film} ({1930 + n})" for n, film in enumerate(films))
    assert [answer.partition(" (")[0] for answer, _ in pairs(text)] == films


def test_dots_that_lead_to_the_clue_may_be_few():
    rows = [*CLUED, ("badger", "It digs"), ("wolverine", "It is fierce"), ("vole", "It is small")]
    text = "\n".join(f"{answer} {'.' * (12 - len(answer))} {clue}" for answer, clue in rows)
    assert pairs(f"Animals\n\n{text}") == rows


@pytest.mark.parametrize("row", ["{1}\t{0}", "{1},{0}", "{1}   {0}"])
def test_a_clue_that_ends_in_a_little_word_takes_no_row_from_below(row):
    lines = [row.format(clue, answer) for answer, clue in CLUED]
    lines.insert(0, "vole - the small word that comes after a")
    assert {"otter", "vole"} <= {answer for answer, _ in pairs("\n".join(lines))}


@pytest.mark.parametrize("place", [0, 1, 5, len(BARE)])
def test_a_line_with_only_the_anchor_of_a_link_is_a_blank_line(place):
    def with_line(text):
        return pairs("\n".join([*BARE[:place], text, *BARE[place:]]))

    assert with_line("<a name=top></a>") == with_line("")
    assert with_line("<a name=top></a>")[-9:] == [(word, "") for word in BARE[1:]]


def test_no_section_of_json_is_left_out_in_silence():
    sections = {
        "river": [{"word": word, "translation": word[::-1]} for word in BARE[:4]],
        "wood": [{"word": word, "meaning": word[::-1]} for word in BARE[4:6]],
        "authors": [{"by": "Class 4"}],
    }
    listed = words(json.dumps(sections))
    assert [(x.answer, x.clue) for x in listed.entries] == [(x, x[::-1]) for x in BARE[:6]]
    assert any("are not used: authors" in problem.message for problem in listed.problems)


def test_a_list_may_be_in_square_brackets_with_no_quotation_marks():
    assert pairs("[" + ",\n".join(BARE) + "]") == [(word, "") for word in BARE]


def test_a_few_sections_of_json_may_be_short():
    text = '{"easy": ["cat", "dog", "sun"], "hard": ["lynx", "myth", "hymn"], '
    text += '"long": ["umbrella", "dinosaur", "elephant"]}'
    expected = "cat dog sun lynx myth hymn umbrella dinosaur elephant".split()
    assert pairs(text) == [(word, "") for word in expected]


def test_a_count_above_alternate_lines_is_no_clue():
    assert pairs(f"{len(ASKED)}\n" + each("{}\n{}", ASKED)) == ASKED


def test_a_clue_such_as_the_front_makes_no_header():
    rows = [("Bow", "the front"), ("Stern", "the back"), ("Jib", "a small sail"), *ASKED]
    assert pairs(each("* __{}__ - {}", rows)) == rows


@pytest.mark.parametrize("sign", ["  ", " - "])
def test_a_header_may_name_the_numbers_too(sign):
    header = sign.join(["No.", "Term", "Meaning"])
    assert pairs(f"{header}\n" + each(f"{{n}}{sign}{{}}{sign}{{}}", ASKED)) == ASKED


def test_a_stop_may_follow_q_and_a():
    assert pairs("Round 4\n" + each("Q{n}. {1}\nA. {0}", ASKED)) == ASKED


def test_a_cloze_note_that_opens_with_its_term_has_one_answer():
    text = "{{c1::Simile}}: it compares with {{c2::like}}\n{{c1::Stanza}}: a {{c2::group}} of lines"
    assert pairs(text) == [("Simile", "it compares with like"), ("Stanza", "a group of lines")]


def test_the_alphabet_above_a_list_is_no_answer():
    text = "abcdefghijklmnopqrstuvwxyzåäö\n" + "\n".join(BARE)
    assert pairs(text) == [(word, "") for word in BARE]


def test_a_separator_that_parts_nothing_is_not_named():
    assert "tab" not in words("\n".join(BARE), separator="tab").how["separator"]


def test_a_rule_may_be_padded_as_a_spreadsheet_saves_it():
    text = "Word,Hint,Page\n----------,,\n" + each("{},{},{n}", ASKED)
    assert [problem for problem in words(text).problems if problem.severity == "error"] == []


def test_a_small_letter_may_follow_a_dash_that_is_the_lists_bullet():
    rows = [(answer.capitalize(), clue) for answer, clue in ASKED] + [("vole", "It gnaws")]
    assert pairs(each("-{}: {}", rows)) == rows


def test_a_verbs_forms_stay_together_before_a_semicolon():
    rows = [
        ("go,went,gone", "gehen"),
        ("see,saw,seen", "sehen"),
        ("eat,ate,eaten", "essen,fressen"),
    ]
    assert pairs(each("{};{}", rows)) == rows


def test_works_that_are_cited_are_notes():
    cited = "Works Cited:\nHolt, Ann. A Book of Otters. Riverside Press, 2001.\n"
    cited += "Vale, Tom. Stoats and Their Ways. Hedgerow Books, 1967."
    rows = ASKED + [(f"{answer} cub", f"{clue} Its young") for answer, clue in ASKED]
    assert pairs(each("{}: {}", rows) + "\n\n" + cited) == rows


def test_a_key_may_be_on_one_line():
    gaps = [(answer, clue.replace("Which of them", "The ______")[:-1]) for answer, clue in ASKED]
    key = " ".join(f"{n}. {answer}" for n, (answer, _) in enumerate(gaps, 1))
    assert pairs(f"Fill in the blanks.\n\n{each('{n}. {1}', gaps)}\n\nAnswers: {key}") == gaps


def test_a_symbol_is_the_clue_to_its_name():
    metals = [("Iron", "Fe"), ("Copper", "Cu"), ("Gold", "Au"), ("Silver", "Ag"), ("Lead", "Pb")]
    assert pairs(each("{1}\t{0}", metals)) == metals


def test_an_old_grid_with_dashes_for_its_gaps_is_set_aside():
    grid = [word.center(12, "-") for word in BARE[:7]]
    assert [answer for answer, _ in pairs("\n".join([*grid, "", *BARE]))] == BARE


def test_an_email_gives_its_subject_and_not_its_signature():
    top = "From: Dana <dana@example.org>\nTo: Year 5\nSubject: Weasel vocab\n\nHi all,\n\n"
    listed = words(top + each("{} - {}", ASKED) + "\n\nThanks,\nDana\n\nDana Reed")
    assert [word.answer for word in listed.entries] == [answer for answer, _ in ASKED]
    assert listed.title == "Weasel vocab"


def test_a_line_for_the_name_is_no_answer_even_before_there_are_any():
    assert "Name" not in dict(pairs("Spelling list\nName: ____"))


@pytest.mark.parametrize("form", ["{} is for {}", "{} {}"])
def test_an_alphabet_gives_its_words(form):
    listed = ["Ant", "Brown bear", "Cat", "Dog", "Eel", "Fox"]
    assert pairs("\n".join(form.format(x[0], x) for x in listed)) == [(x, "") for x in listed]


def test_a_section_of_json_may_be_shorter_than_the_others():
    words = [*BARE, *"oak ash elm yew fir pine lime beech birch alder hazel holly".split()]
    parts = words[:6], words[6:12], words[12:15], words[15:]
    text = json.dumps({f"Set {name}": part for name, part in zip("ABCD", parts, strict=True)})
    assert [answer for answer, _ in pairs(text)] == words


def test_a_first_row_with_the_category_of_others_is_no_header():
    rows = [
        "Os piratas,filme",
        "A ilha do tesouro perdido,filme",
        "tartaruga,animal",
        "trator,carro",
    ]
    rows += ["jipe,carro", "O rei da selva,filme", "pato,animal", "coelho,animal"]
    assert [answer for answer, _ in pairs("\n".join(rows))] == [x.split(",")[0] for x in rows]
