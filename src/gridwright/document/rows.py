"""Changes to a document's rows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from gridwright import limits
from gridwright.document.layouts import keeping
from gridwright.document.model import Document, Source
from gridwright.geometry import Cells
from gridwright.intake.scoring import is_wordlike, wordiness
from gridwright.intake.text.forms import by_its_own_form
from gridwright.intake.text.separators import answer_and_clue
from gridwright.intake.tidying.signs import is_a_word_and_its_clue
from gridwright.letters.spelling import spell
from gridwright.messages import GridwrightError, say
from gridwright.puzzle import Role, Row, Span


def row_with(document: Document, id: str) -> Row:
    for row in document.rows:
        if row.id == id:
            return row
    raise GridwrightError(say("document.no-such-row"))


def cells_of(document: Document, answer: str) -> Cells:
    return spell(answer.strip(), document.reading.spelling()).cells


def own_clue(row: Row) -> str:
    return "" if row.clue_supplied else row.clue


def changed(document: Document, id: str, **fields: Any) -> Document:
    """Once one of its rows is edited, a list is no longer what its source says."""
    old = row_with(document, id)
    new = replace(old, **fields, in_doubt=False)  # the user has seen to it
    rows = tuple(new if row is old else row for row in document.rows)
    return document.but(rows=rows, source=document.source if old.added else None)


def with_answer(document: Document, id: str, answer: str) -> Document:
    """What was supplied for the old answer goes with it."""
    row = row_with(document, id)
    if row.added:
        raise GridwrightError(say("document.added-answer", answer=row.answer))
    if cells_of(document, answer) != cells_of(document, row.answer):
        if row.clue_supplied:
            document = changed(document, id, clue="", clue_supplied=False)
        if row.picture_supplied:
            document = changed(document, id, picture=None, picture_supplied=False)
    return changed(document, id, answer=answer)


def with_clue(document: Document, id: str, clue: str, spans: tuple[Span, ...]) -> Document:
    if row_with(document, id).added:  # another grid would not have the word
        document = keeping(document, True)
    return changed(document, id, clue=clue, spans=spans, clue_supplied=False)


def with_role(document: Document, id: str, role: Role) -> Document:
    row = row_with(document, id)
    if row.added:
        raise GridwrightError(say("document.added-answer", answer=row.answer))
    for other in document.rows:
        if role == "title" == other.role:  # a list has one title
            document = changed(document, other.id, role="note")
    if role != "answer":
        text = " – ".join(filter(None, [row.answer, own_clue(row)]))
        return changed(document, id, role=role, answer=text, clue="", spans=(), clue_supplied=False)
    if row.role == "answer":
        return document
    answer, clue = _parted_as(document.answer_rows, row.answer)
    return changed(document, id, role=role, answer=answer, clue=clue)


def _parted_as(others: Sequence[Row], text: str) -> tuple[str, str]:
    answer, clue = answer_and_clue(text)
    if not others:
        return answer, clue
    answers = [other.answer for other in others]
    if clue and is_wordlike(clue) and wordiness(answer) > 1 + max(map(wordiness, answers)):
        return clue, answer  # it was typed with its clue first
    have_clues = sum(bool(own_clue(other)) for other in others) > len(others) / 2
    if clue or not have_clues:
        return answer, clue
    if parted := by_its_own_form(answer):
        return parted
    if is_a_word_and_its_clue(answers, answer):
        answer, _, clue = answer.partition(" ")
    return answer, clue


def without(document: Document, id: str) -> Document:
    gone = row_with(document, id)
    rows = tuple(row for row in document.rows if row is not gone)
    if not gone.added:
        return document.but(rows=rows, source=_open_offers(document))
    banning = document.crossword.but(ban=[*document.crossword.ban, gone.answer])
    return keeping(document.but(rows=rows, crossword=banning), True)


def with_added(document: Document, rows: Sequence[Row], after: str | None) -> Document:
    old = document.rows
    at = len(old) if after is None else old.index(row_with(document, after)) + 1
    new = with_free_ids(rows, document)
    return document.but(rows=(*old[:at], *new, *old[at:]), source=_open_offers(document))


def _open_offers(document: Document) -> Source | None:
    """One row more or less does not settle whether the clues are words too."""
    notes = document.source.notes if document.source else ()
    offers = tuple(
        told
        for told in notes
        if told.wording and told.wording.key == "intake.taken-as-pair"
        if [each.option for each in told.fixes] == ["words_only"]
    )
    return Source(notes=offers) if offers else None


def with_list(document: Document, rows: Sequence[Row], source: Source | None) -> Document:
    twins = _twins(document, rows)
    newcomers = [replace(row, id="") for n, row in enumerate(rows) if n not in twins]
    with_ids = with_free_ids(newcomers, document)
    own = [
        _following(twins[n], row) if n in twins else next(with_ids) for n, row in enumerate(rows)
    ]
    added = [row for row in document.rows if row.added]
    start = source or Source()
    return document.but(
        rows=(*own, *added), source=source, topic=start.topic, passage=start.passage
    )


def _twins(document: Document, rows: Sequence[Row]) -> dict[int, Row]:
    """For each new row by its position, the old one that has its answer."""
    twins: dict[int, Row] = {}
    for by_clue in True, False:  # two sums may have one answer
        taken = {row.id for row in twins.values()}
        free: dict[object, list[Row]] = {}
        for old in document.rows:
            if not old.added and old.id not in taken:
                free.setdefault(_likeness(document, old, by_clue), []).append(old)
        for position, row in enumerate(rows):
            if position not in twins and (alike := free.get(_likeness(document, row, by_clue))):
                twins[position] = alike.pop(0)
    return twins


def _likeness(document: Document, row: Row, by_clue: bool) -> object:
    return row.role, cells_of(document, row.answer), row.clue if by_clue else ""


def _following(old: Row, new: Row) -> Row:
    """A list in plain text has no way to say that a picture or a supplied clue is to stay."""
    new = replace(new, id=old.id)
    if old.picture and not new.picture:
        new = replace(new, picture=old.picture, picture_supplied=old.picture_supplied)
    if old.clue_supplied and new.clue in ("", old.clue):
        new = replace(new, clue=old.clue, clue_supplied=True)
    return new


def with_free_ids(rows: Iterable[Row], document: Document) -> Iterator[Row]:
    """A layout that is not on show may still name a row that has gone, so its id is not free."""
    taken = {row.id for row in document.rows}
    taken.update(id for layout in document.layouts.values() for id in layout.answers)
    numbers = (str(number) for number in count(len(taken) + 1) if str(number) not in taken)
    for row in rows:
        id = row.id if row.id and row.id not in taken else next(numbers)
        taken.add(id)
        yield replace(row, id=id)


def with_centre_following(before: Document, document: Document) -> Document:
    """The middle words are named by their answers. They follow their rows, or go with them."""
    pair = document.crossword.centre
    if not pair or pair != before.crossword.centre:
        return document
    ids = {cells_of(before, row.answer): row.id for row in reversed(before.answer_rows)}
    answers = {row.id: row.answer for row in document.answer_rows}
    named = [ids.get(cells_of(before, answer)) for answer in pair]
    if None in named:  # it was at fault already
        return document
    now = [answers.get(id or "", "") for id in named]
    if [cells_of(document, a) for a in now] == [cells_of(document, a) for a in pair]:
        return document
    # The option parts its two answers by a comma, so it takes them as they are spelt.
    spelt = ["".join(cells_of(document, answer)) if "," in answer else answer for answer in now]
    is_whole = all(2 <= len(cells_of(document, answer)) <= limits.ANSWER_CELLS for answer in now)
    return document.but(crossword=document.crossword.but(centre=spelt if is_whole else None))
