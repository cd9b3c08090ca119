"""A list in Markdown, as people really type it."""

import pytest
from samples import words

RIVERS = [
    ("Delta", "Land at the mouth of a river, built of what it carried"),
    ("Spring", "Where a river starts, often high in the hills"),
    ("Meander", "A wide bend that a river makes on flat land"),
    ("Bank", "The ground at either side of the water"),
    ("Estuary", "The wide part that meets the tide of the sea"),
    ("Weir", "A low dam that lets the water flow over it"),
    ("Ford", "A shallow place where people can wade across"),
    ("Lock", "Two gates that lift a boat to the next level"),
]


def each(form, rows=RIVERS):
    return "".join(form.format(answer=a, clue=c, n=n) for n, (a, c) in enumerate(rows, 1))


def pairs(text):
    return [(word.answer, word.clue) for word in words(text).entries]


@pytest.mark.parametrize(
    "heading",
    ['<a id="x{n}"></a>{answer}', '<a name="x{n}">{answer}</a>', "{answer} {{#x-{n}}}"],
)
def test_an_anchor_is_no_part_of_an_answer(heading):
    assert pairs("# Rivers\n\nSome words.\n\n" + each(f"## {heading}\n\n{{clue}}\n\n")) == RIVERS


@pytest.mark.parametrize("sign", [" - ", " -", ": ", " : ", " – ", " "])
def test_the_sign_after_an_answer_may_be_in_its_bold(sign):
    form = f"**{{answer}}{sign}**{{clue}}\n\n"
    assert pairs(each(form)) == RIVERS
    assert pairs(each("**{answer}** - {clue}\n\n", RIVERS[:6]) + each(form, RIVERS[6:])) == RIVERS


@pytest.mark.parametrize(
    "entry",
    [
        "## {answer}\n\n{clue}\n\nThere is more to say, and here it is said at length.\n\n"
        "See the other page too, which has a map.\n\nAnd this is for the keen reader alone.\n\n",
        "#### {answer}\n*{clue}*\n\n> We went there with the whole class\n\n![](x{n}.png)\n\n",
        "## {answer}\n\n### Definition\n\n{clue}\n\n### Example\n\nWe saw one on our trip.\n\n",
    ],
)
def test_a_heading_above_paragraphs_is_an_answer(entry):
    assert pairs("# Rivers\n\n" + each(entry)) == RIVERS


@pytest.mark.parametrize("item", ["- {}\n", "{}\n", "{} - It is found by the water\n"])
def test_a_heading_above_a_sentence_and_a_list_is_no_answer(item):
    sections = {name: [name.lower() + end for end in ("a", "en", "ist")] for name, _ in RIVERS}
    text = "".join(
        f"## {name}\n\nThese are the ones that we met first.\n\n"
        + "".join(map(item.format, listed))
        + "\n"
        for name, listed in sections.items()
    )
    assert [answer for answer, _ in pairs(text)] == [x for part in sections.values() for x in part]


def table(header, form, rows):
    return f"{header}\n|--|--|\n" + each(form + "\n", rows) + "\n"


FIRST = "| Word | Meaning |", "| {answer} | {clue} |"


@pytest.mark.parametrize("is_first", [False, True])
@pytest.mark.parametrize(
    "other",
    [
        ("| No | Word | Meaning |", "| {n} | {answer} | {clue} |"),
        ("| Meaning | Word |", "| {clue} | {answer} |"),
        ("| Word | Page | Meaning |", "| {answer} | {n} | {clue} |"),
        ("| Feature | Meaning |", "| {answer} | {clue} |"),
        ("| Feature | What it is |", "| {answer} | {clue} |"),
    ],
)
def test_each_table_may_have_columns_of_its_own(other, is_first):
    one, two = (other, FIRST) if is_first else (FIRST, other)
    assert pairs(table(*one, RIVERS[:5]) + "## More\n\n" + table(*two, RIVERS[5:])) == RIVERS


def test_a_small_table_of_other_matter_above_the_list_is_notes():
    text = "# Rivers\n\n| Level | Hours |\n|--|--|\n| A1 | 100 |\n\n" + table(*FIRST, RIVERS)
    assert pairs(text) == RIVERS
    assert "A1, 100" in [problem.text for problem in words(text).problems]


def test_tables_with_no_headers_keep_their_first_rows():
    rows = [(answer.lower(), clue.lower()) for answer, clue in RIVERS]
    tables = [
        table("| {} | {} |".format(*part[0]), FIRST[1], part[1:]) for part in (rows[:4], rows[4:])
    ]
    assert pairs("".join(tables)) == rows


BOLD = each("**{answer}**: {clue}\n\n")


@pytest.mark.parametrize(
    "other",
    [
        "Font: Viquipèdia\n\n",
        "← [Contents](./README.md) | [Lakes →](./lakes.md)\n\n",
        "<style>\nh1 { color: blue; }\nmargin: 0\n</style>\n\n",
        "|Term|Meaning|\n|:---|:---|\n|Pool||\n\n",
    ],
)
def test_what_stands_round_a_glossary_is_no_answer(other):
    for text in other + BOLD, BOLD + other:
        read = words("# Rivers\n\n" + text)
        assert [(word.answer, word.clue) for word in read.entries] == RIVERS
        assert [problem for problem in read.problems if problem.severity == "error"] == []


def test_a_last_entry_may_lack_its_bold():
    assert pairs(BOLD + "Pool: A deep and still part of a river")[-1][0] == "Pool"


def test_each_word_of_an_answer_may_have_its_own_bold():
    assert pairs(BOLD + "**Oxbow** **lake**: A bend that was cut off")[-1][0] == "Oxbow lake"


def test_a_heading_in_capitals_may_head_others_of_its_rank():
    entry = "# {answer}\n{clue}\n\n"
    text = "# NATURAL\n\n" + each(entry, RIVERS[:5]) + "# MAN-MADE\n\n" + each(entry, RIVERS[5:])
    assert pairs(text) == RIVERS


def test_a_few_rows_may_have_a_dash_for_a_bullet():
    text = each("{answer} - {clue}\n", RIVERS[:7]) + each("- {answer} - {clue}\n", RIVERS[7:])
    assert pairs(text) == RIVERS


@pytest.mark.parametrize(
    "entry",
    [
        "<b>{answer}</b>: {clue}\n",
        "<p><u>{answer}</u> - {clue}</p>\n",
        "<li><strong>{answer}</strong> - {clue}</li>\n",
        "<h3>{answer}</h3>\n<p>{clue}</p>\n",
        "<details><summary>{answer}</summary>\n{clue}\n</details>\n\n",
        "=={answer}== - {clue}\n",
        "{answer}\n?\n{clue}\n\n",
    ],
)
def test_tags_are_no_part_of_an_answer(entry):
    text = "<h1>Rivers</h1>\n\n" + each(entry)
    assert (words(text).title, pairs(text)) == ("Rivers", RIVERS)


@pytest.mark.parametrize(
    "head", ["{answer} *(n.)*", "{answer} <i>(n.)</i>", "**{answer}** (n.)", "**{answer}** _(n.)_"]
)
def test_a_class_in_a_bracket_stays_with_its_word(head):
    assert pairs(each(head + " - {clue}\n")) == [(f"{a} (n.)", clue) for a, clue in RIVERS]


def test_more_answers_may_follow_a_table():
    more = each("- **{answer}** - {clue}\n", RIVERS[6:])
    assert pairs(table(*FIRST, RIVERS[:6]) + "## More\n\n" + more) == RIVERS


def test_a_table_may_be_the_list_in_a_long_page():
    rows = RIVERS + [(f"Upper {answer.lower()}", f"{clue}, upstream") for answer, clue in RIVERS]
    prose = "".join(f"Here is what we said of it on day {n}, at length.\n\n" for n in range(40))
    assert pairs(table(*FIRST, rows) + prose) == rows


def test_one_table_may_be_in_html_and_have_two_lists_side_by_side():
    rows = [("Word", "Meaning") * 2, RIVERS[4] + RIVERS[5], RIVERS[6] + RIVERS[7]]
    cells = "".join("<tr><td>" + "</td><td>".join(row) + "</td></tr>" for row in rows)
    in_html = f"<table>{cells.replace('td>', 'th>', 8)}</table>"
    assert pairs(table(*FIRST, RIVERS[:4]) + in_html) == RIVERS


def test_some_answers_may_have_a_lower_heading():
    text = each("### {answer}\n{clue}.\n\n", RIVERS[:6]) + each(
        "#### {answer}\n{clue}.\n", RIVERS[6:]
    )
    assert pairs(text) == [(answer, f"{clue}.") for answer, clue in RIVERS]


@pytest.mark.parametrize(("head", "indent"), [("## ", ""), ("", "    ")])
def test_a_clue_below_its_answer_may_be_wrapped_by_hand(head, indent):
    lines = ["{clue}, as we", "saw it", "in May.", "", "There is more of it on our next page."]
    entry = head + "{answer}\n" + "".join(f"{indent}{line}\n" for line in lines) + "\n"
    entry = entry.replace("saw it", "saw it for ourselves when we went")
    end = ", as we saw it for ourselves when we went in May."
    assert pairs(each(entry)) == [(answer, clue + end) for answer, clue in RIVERS]


def test_an_answer_may_be_a_link():
    assert pairs(each("[{answer}](https://example.org/{n}): {clue}\n")) == RIVERS


def test_a_sentence_may_be_stressed_at_its_start():
    advice = "## How to use it\n\n**Look them up** when you meet them again.\n"
    assert pairs(each("**{answer}** - {clue}\n\n") + advice) == RIVERS


def test_later_terms_may_stand_above_their_clues():
    text = each("**{answer}** - {clue}\n\n", RIVERS[:5]) + each(
        "**{answer}**\n\n{clue}\n\n", RIVERS[5:]
    )
    assert pairs(text) == RIVERS


def test_what_is_quoted_below_an_entry_is_a_note():
    entry = "{n}. {answer} - {clue}\n   > like - pool{n}, reach, run\n   > unlike - hill{n}, peak\n"
    assert pairs(each(entry)) == RIVERS


def test_a_title_may_be_in_two_tags():
    assert words("<h1><strong>Rivers</strong></h1>\n\n" + BOLD).title == "Rivers"


def test_a_no_break_space_in_a_table_is_a_space():
    rows = [(answer, clue.replace(" ", "\xa0")) for answer, clue in RIVERS]
    assert pairs(table(*FIRST, rows)) == RIVERS


def test_a_heading_may_hold_its_own_clue():
    text = each("### {answer}: {clue}\n- Example: We saw the {answer} from the boat.\n\n")
    assert pairs(text) == RIVERS


def test_every_answer_may_be_a_link():
    listed = words("# Rivers\n\n" + each("* [{answer}](https://example.org/{answer})\n"))
    assert [word.answer for word in listed.entries] == [answer for answer, _ in RIVERS]


def test_a_dash_may_be_written_as_in_html():
    assert pairs(each("* **{answer}** &mdash; {clue}\n")) == RIVERS


def test_an_outer_item_with_no_clue_heads_the_rows_below_it():
    inner = "    - {answer}: {clue}\n"
    text = each("- {answer}: {clue}\n", RIVERS[:2]) + "- Further down\n" + each(inner, RIVERS[2:])
    assert pairs(text) == RIVERS


def test_bold_answers_below_a_table_may_have_their_clues_in_brackets():
    table = "| Word | Meaning |\n|---|---|\n" + each("| {answer} | {clue} |\n", RIVERS[:5])
    text = f"{table}\n## Built\n" + each("*   **{answer}** ({clue})\n", RIVERS[5:])
    assert pairs(text) == RIVERS


def test_bare_words_may_follow_entries_in_bold():
    bare = ["Rapids", "Source", "Channel", "Gorge"]
    text = each("- **{answer}**: {clue}\n") + "\n## More\n\n" + "".join(f"- {x}\n" for x in bare)
    assert [word.answer for word in words(text).entries] == [*dict(RIVERS), *bare]


def test_a_heading_with_its_own_sentence_may_head_a_list():
    sections = ["Water", "Land", "Boats", "Birds", "Fish"]
    rows = [(f"{answer}{'s' * n}", clue) for n in range(2) for answer, clue in RIVERS]
    text = "".join(
        f"## {name}\n\nHere are some sayings about {name.lower()} for you.\n\n"
        + each(f"* **{name} {{answer}}** – {{clue}}\n", rows)
        for name in sections
    )
    assert len(words(text).entries) == len(sections) * len(rows)


CLOTHES = ["- coat: It keeps you warm", "- sock: It has a heel", "- hat: It has a brim"]


def test_a_picture_between_entries_is_no_answer():
    lines = [*CLOTHES, "![](hats/1.jpg)", "![](hats/2.jpg)", "- tie: It has a knot"]
    listed = words([*lines, "- belt: It has a buckle", "- cap: It has a peak"])
    assert len(listed.entries) == 6
    assert [(told.line, told.kind) for told in listed.problems] == [
        (4, "not-used"),
        (5, "not-used"),
    ]


@pytest.mark.parametrize("setting", ["title: Clothes", 'title: "Clothes"', "title: 'Clothes'"])
def test_a_pages_settings_may_give_its_title(setting):
    listed = words(["---", "", "layout: page", setting, "", "---", "## Easy ones", *CLOTHES])
    assert (listed.title, len(listed.entries)) == ("Clothes", 3)


def test_the_head_of_a_table_in_html_is_its_header():
    rows = "".join(
        f"<tr><td>{a}</td><td>{b}</td></tr>" for a, b in [("ki", "tree"), ("umi", "sea")]
    )
    listed = words(f"<table><thead><tr><td>Ours</td><td>Theirs</td></tr></thead>{rows}</table>")
    assert [word.answer for word in listed.entries] == ["ki", "umi"]


def test_a_table_that_starts_with_its_rule_has_no_header():
    table = each("| {answer} | {clue} |\n")
    assert pairs(f"# Rivers\n\n| --- | --- |\n{table}") == RIVERS


def test_an_entry_below_a_table_may_have_a_bracket():
    table = each("| {answer} | {clue} |\n", RIVERS[:6])
    below = each("**{answer} (noun):** {clue}\n\n", RIVERS[6:])
    listed = pairs(f"| Word | Meaning |\n| --- | --- |\n{table}\n{below}")
    assert listed[6:] == [(f"{answer} (noun)", clue) for answer, clue in RIVERS[6:]]


def test_a_letter_may_be_written_as_an_html_entity():
    text = "caf&eacute; - It&#39;s for coffee\n&Eacute;clair - A long bun\ncr&#232;me - Cream\n"
    rows = [("café", "It's for coffee"), ("Éclair", "A long bun"), ("crème", "Cream")]
    assert pairs(text) == rows


def test_an_entity_that_stands_alone_is_left_as_it_is():
    rows = [("acute", "Typed as &eacute; in a page"), ("less", "Typed as a&lt;b in a page")]
    assert pairs(each("{answer}\t{clue}\n", rows)) == rows


def test_a_pages_numbered_contents_are_no_answers():
    contents = "## Contents\n1. [Upstream](#up).\n2. [Downstream](#down).\n\n## Words\n"
    assert pairs(contents + each("1. {answer} - {clue}\n")) == RIVERS


def test_a_dash_may_have_a_backslash_before_it():
    text = each("**{answer}** - {clue}\n\n").replace(" - ", " \\- ", 2)
    assert pairs(text) == RIVERS
