"""Reading a list otherwise once its rows have been edited, and so it has no text to read again."""

from dataclasses import replace

from gridwright.document import rows
from gridwright.document.changes import SetOption
from gridwright.document.model import Document
from gridwright.intake.headings import leads_the_pairs
from gridwright.intake.scoring import is_wordlike
from gridwright.puzzle import Role, Row


def as_asked(document: Document, change: SetOption) -> Document:
    source = document.source
    if change.group != "reading" or (source and (source.text or source.file)):
        return document
    if change.name == "separator" and change.value == "newline":
        return _in_pairs(document)
    if change.name == "words_only" and change.value:
        return _as_words(document)
    return document


def _in_pairs(document: Document) -> Document:
    answers = [row for row in document.answer_rows if row.answer.strip()]
    if any(map(rows.own_clue, answers)):
        return document
    if leads_the_pairs([row.answer for row in answers]):
        role: Role = "heading" if document.title else "title"
        document = rows.with_role(document, answers.pop(0).id, role)
    pairs = list(zip(answers[::2], answers[1::2], strict=False))
    clued = {row.id: _with_clue(row, below.answer) for row, below in pairs}
    gone = {below.id for _, below in pairs}
    kept = (clued.get(row.id, row) for row in document.rows if row.id not in gone)
    return document.but(rows=tuple(kept), source=None)


def _as_words(document: Document) -> Document:
    """A clue that is only a word, or several, becomes answers. A real clue stays."""
    whole: list[Row] = []
    for row in document.rows:
        words = [word.strip() for word in rows.own_clue(row).split(",") if word.strip()]
        if words and not row.added and all(map(is_wordlike, words)):
            whole += [_with_clue(row, ""), *(Row(None, word) for word in words)]
        else:
            whole.append(row)
    new = rows.with_free_ids((row for row in whole if not row.id), document)
    return document.but(rows=tuple(row if row.id else next(new) for row in whole), source=None)


def _with_clue(row: Row, clue: str) -> Row:
    return replace(row, clue=clue, spans=(), clue_supplied=False)
