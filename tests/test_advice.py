import re
from dataclasses import replace

import pytest
from advice import first_senses, scores
from samples import ROOT, SPACE, kinds, words

import gridwright
from gridwright.advice import bank
from gridwright.advice.clues import check_clue


def advice(text, **reading):
    return [kind for _, kind in kinds(gridwright.check(words(text, **reading)))]


def test_every_starter_clue_gets_its_verdict():
    assert all(right == total for right, total in scores("clues-starter.tsv").values())


def test_giveaways_are_found_and_false_alarms_are_rare():
    rates = {label: right / total for label, (right, total) in scores("clues-own.tsv").items()}
    assert rates["answer-in-clue"] >= 0.95
    assert rates["fair"] >= 0.98


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("fr", "chanteur, Les chanteurs de l'opéra"),
        ("de", "Kind, Viele Kinder spielen"),
        ("es", "jardín, Hay jardines bonitos"),
        ("ru", "книга, Много книг на полке"),
    ],
)
def test_forms_of_the_answer_are_found_in_other_languages(language, line):
    assert "answer-in-clue" in advice(line, language=language)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("vague-clue", "comet, Seen at night\nmeteor, Seen at night"),
        ("vague-clue", "lion, A big cat\ntiger, Striped hunter"),
        ("other-answer-in-clue", "comet, Not a meteor\nmeteor, Shooting star"),
        ("long-clue", f"comet, {'very ' * 30}icy"),
        ("near-duplicate", "plant\nplants"),
        ("no-shared-letters", "cat\ntar\njuly"),
        ("few-shared-letters", "jazz\ncat\ntrain\nrain"),
        ("list-size", "cat\ntar"),
        ("same-lengths", "cat\ntar\nrat\nant\ntan\ncan"),
        ("spelling", "elefant\nmonkey\ngirafe\ntiger\nzebra\nlion"),
    ],
)
def test_each_kind_of_advice_is_given_and_can_be_ignored(kind, text):
    assert kind in advice(text)
    assert kind not in [problem.kind for problem in gridwright.check(words(text), ignore=[kind])]


def test_names_are_not_taken_for_misspellings():
    assert "spelling" not in advice("Marya\nmonkey\ntiger\nzebra\nlion")


def test_the_examples_need_no_warning():
    for path in (ROOT / "examples").iterdir():
        assert [p for p in gridwright.check(gridwright.read(path)) if p.severity != "note"] == []


def test_advice_changes_nothing_and_blocks_nothing():
    puzzle = gridwright.make_crossword(words("garden, A garden\nrose, A flower"))
    assert sorted(entry.clue for entry in puzzle.entries) == ["A flower", "A garden"]


def test_the_first_suggestion_fits_the_rest_of_the_list():
    assert "planet" in gridwright.suggest(words("mercury\nvenus\nmars\nsaturn"))["mercury"][0]
    assert "metal" in gridwright.suggest(words("mercury\niron\nzinc\ncopper"))["mercury"][0]
    results = [right for _, right in first_senses()]
    assert sum(results) >= 0.9 * len(results)


def test_filled_clues_are_marked_and_pass_the_checks():
    bare = words([word.answer for word in gridwright.read(SPACE).entries])
    puzzle = gridwright.make_crossword(bare, fill_clues=True)
    assert all(entry.clue and entry.suggested for entry in puzzle.entries)
    assert not {"answer-in-clue", "long-clue"} & {problem.kind for problem in puzzle.problems}


def test_a_suggested_word_links_a_stranded_one_in(run):
    answers = ["cat", "tar", "race", "july"]
    offered = run("suggest", "-", input="\n".join(answers)).stdout.split("add one of: ")[1]
    assert not gridwright.make_crossword(words([*answers, offered.split(",")[0]])).unplaced


@pytest.mark.parametrize(
    "text", ["car start park arm garden tart dart farm", "know love take have", "pencil rubber pen"]
)
def test_no_adult_sense_is_suggested(text):
    offers = gridwright.suggest(words(text.split()))
    assert all(offers.values())
    assert not re.search("sex|intercourse|contracept|prostitut", str(offers))


def test_a_word_with_only_an_adult_sense_is_never_filled_in_unasked():
    listed = words(["brothel", "hashish", "garden"], language="en")
    assert gridwright.suggest(listed)["brothel"]
    filled = gridwright.make_crossword(listed, fill_clues=True).entries
    assert [entry.answer for entry in filled if entry.clue] == ["garden"]


def test_a_spanish_list_gets_no_english_senses():
    assert not any(gridwright.suggest(words("pan red pie leche queso huevo".split())).values())


def test_the_bank_is_sorted_and_each_clue_is_short_and_passes_the_checks():
    banked = list(bank.everything())
    assert len(banked) >= 4000
    assert [each.word for each in banked] == sorted(each.word for each in banked)
    rows = [f"{each.word}\t{clue}" for each in banked for clue in each.clues if len(each.word) > 1]
    assert [row for row in rows if len(row.partition("\t")[2]) >= 60] == []
    assert len({row.partition("\t")[2] for row in rows}) == len(rows), "a clue serves two words"
    listed = words(rows[:1], separator="tab")
    for row in rows:
        answer, clue = row.split("\t")
        assert not any(check_clue(replace(listed.entries[0], answer=answer, clue=clue), "en")), row
