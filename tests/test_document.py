"""Each change to a document alters only what it names or reports."""

import random
from collections import Counter

import pytest
import rules
from samples import bench, words

from gridwright import GridwrightError
from gridwright.document import Document, apply, layouts
from gridwright.document import changes as do
from gridwright.document.views import document_of, puzzle_of
from gridwright.options import themes
from gridwright.pictures import supplied
from gridwright.puzzle import Row, saved

LOOKS = [("title", "A - B"), ("theme", "playful"), ("paper", "a5"), ("large_print", True)]
GENTLE = [
    ("reading", "language", "fr"),
    ("crossword", "islands", True),
    ("wordsearch", "filler", "decoys"),
    ("wordsearch", "bonus", ["zebra"]),
    ("wordsearch", "message", "Well done"),
]
HARSH = [("wordsearch", "size", 18), ("wordsearch", "difficulty", "hard"), ("crossword", "seed", 9)]
LEAVE_THE_GRID = (do.SetClue, do.SetPicture, do.Keep, do.Lock)


def any_change(chance, document, spare):
    row = chance.choice(document.answer_rows)

    def setting(group, name, value):
        is_set = name in getattr(document, group).given()
        return do.SetOption(group=group, name=name, value=None if is_set else value)

    def move():
        places = layouts.places(document, row.id)
        return do.Move(id=row.id, place=chance.choice(places)) if places else do.Keep(kept=True)

    def add_or_remove():
        if len(document.rows) > chance.randint(6, 12):
            return do.Remove(id=row.id)
        return do.AddRows(rows=(Row(None, next(spare), "New"),), after=row.id)

    makers = [
        add_or_remove,
        add_or_remove,
        move,
        move,
        lambda: do.SetAnswer(id=row.id, answer=next(spare)),
        lambda: do.SetAnswer(id=row.id, answer=row.answer.swapcase()),
        lambda: do.SetClue(id=row.id, clue=f"Clue, number: {chance.random():.3f}"),
        lambda: do.SetPicture(id=row.id, picture=chance.choice([supplied.named("horse"), None])),
        lambda: do.SetKind(kind=chance.choice(["crossword", "wordsearch"])),
        lambda: setting("looks", *chance.choice(LOOKS)),
        lambda: setting(*chance.choice(GENTLE + HARSH)),
        lambda: do.Keep(kept=chance.random() < 0.8),
        lambda: do.Lock(id=row.id, locked=chance.random() < 0.5),
        do.AnotherLayout,
    ]
    return chance.choice(makers)()


def check_rows(before, after, change):
    named = getattr(change, "id", None)
    old, new = ({row.id: row for row in each.rows} for each in (before, after))
    assert len(new) == len(after.rows)
    assert [row for row in after.rows if row.id in old and row.id != named] == [
        row for row in before.rows if row.id != named
    ]
    assert len(new.keys() - old.keys()) == len(getattr(change, "rows", ()))
    if named and not isinstance(change, do.Remove):
        for field in "answer", "clue", "picture":
            assert getattr(new[named], field) == getattr(change, field, getattr(old[named], field))


def check_options(before, after, change):
    for group in "reading", "looks", "crossword", "wordsearch":
        old, new = getattr(before, group).given(), getattr(after, group).given()
        differing = {(group, name) for name in {*old, *new} if old.get(name) != new.get(name)}
        if isinstance(change, do.SetOption) and change.name == "theme":
            assert {name for _, name in differing} <= {"theme", *themes.named("playful").options}
        elif isinstance(change, do.SetOption):
            assert differing <= {(change.group, change.name)}
        elif isinstance(change, do.AnotherLayout):
            assert differing <= {(before.kind, "seed")}
        else:
            assert not differing


def check_grids(before, outcome, change):
    after = outcome.document
    for kind, layout in before.layouts.items():
        assert kind == after.kind or after.layouts[kind] == layout
    then, now = before.layouts.get(after.kind), after.layout
    if then is None or isinstance(change, do.AnotherLayout):
        return
    if isinstance(change, LEAVE_THE_GRID) or getattr(change, "group", "") == "looks":
        assert (now.arrangement, now.code) == (then.arrangement, then.code)
    kinds = {note.kind for note in outcome.notes}
    if kinds & {"grid-lost", "laid-out"}:
        assert ("grid-lost" in kinds) == then.kept
        assert (getattr(change, "group", ""), getattr(change, "name", "")) not in [
            each[:2] for each in GENTLE if then.kept and each[1] != "message"
        ]
        return
    told = " ".join(note.message for note in outcome.notes)
    shifts = Counter()
    for row in after.answer_rows:
        old, new = then.arrangement.seats.get(row.id), now.arrangement.seats.get(row.id)
        was_retyped = old and then.answers[row.id] != now.answers[row.id]
        if not old or was_retyped or f'"{row.answer}"' in told:
            continue
        if not isinstance(change, do.Move) or change.id != row.id:
            assert new.place.direction == old.place.direction
            shifts[new.place.row - old.place.row, new.place.col - old.place.col] += 1
    assert len(shifts) <= 1


def check_saved(document):
    puzzle = puzzle_of(document, advised=False)
    lines = [f"{row.answer}\t{row.clue}" for row in document.answer_rows]
    lines += getattr(document.options, "bonus", ())
    each_an_answer = {"answer_line": tuple(range(1, len(lines) + 1))}
    rules.check(puzzle, words(lines, **each_an_answer, **document.reading.spelling().changed()))
    [loaded] = saved.puzzles_in(puzzle.model_dump_json().encode())
    reopened = apply(document_of(loaded))
    again = puzzle_of(reopened.document, advised=False)
    assert (again.grid, again.code, reopened.notes) == (puzzle.grid, puzzle.code, ())
    assert [(e.id, e.answer, e.clue, e.picture) for e in again.entries] == [
        (e.id, e.answer, e.clue, e.picture) for e in puzzle.entries
    ]


@pytest.mark.parametrize("seed", range(4))
def test_random_changes_undos_and_reloads_alter_only_what_they_name_or_report(seed):
    chance = random.Random(seed)
    spare = iter([word.answer for word in bench(100)[seed].entries])
    rows = tuple(Row(None, next(spare), "A clue") for _ in range(9))
    quick = do.SetOption(group="crossword", name="effort", value="quick")
    history = [apply(Document(), quick, do.SetList(rows=rows)).document]
    made = 0
    while made < 120:
        before = history[-1]
        if chance.random() < 0.1:
            history = history[:-1] or history
            continue
        if chance.random() < 0.2:
            stored = before.model_dump_json()
            before = apply(Document.model_validate_json(stored)).document
            assert before.model_dump_json() == stored
        change = any_change(chance, before, spare)
        try:
            outcome = apply(before, change)
        except GridwrightError:
            assert isinstance(change, do.AnotherLayout)
            continue
        check_rows(before, outcome.document, change)
        check_options(before, outcome.document, change)
        if not outcome.fault:
            check_grids(before, outcome, change)
            check_saved(outcome.document)
            history.append(outcome.document)
        made += 1
