"""The operations on the page's document: reading rows for it, changing it, and advising on it."""

import base64
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from gridwright import intake, limits, topics
from gridwright.advice import suggest
from gridwright.document import Document, Outcome, apply, layouts
from gridwright.document.changes import Rebuild, SetList
from gridwright.document.model import File, Source
from gridwright.document.views import puzzle_of, words_of
from gridwright.geometry import Place
from gridwright.intake import WordList, earlier
from gridwright.intake.files import workbooks
from gridwright.intake.words import rows_of
from gridwright.make import starting
from gridwright.make.linking import linking_words
from gridwright.make.packs import usual_sheets
from gridwright.make.request import OtherAnswers
from gridwright.messages import GridwrightError, Message, fix, if_known, say
from gridwright.operations import notes, page, wire
from gridwright.operations.lists import pictures_for
from gridwright.operations.said import Said
from gridwright.options import Reading
from gridwright.pictures import Darkroom
from gridwright.puzzle import Problem, Puzzle, Row, problem
from gridwright.recipes import code
from gridwright.topics import search
from gridwright.words.phrases import LITTLE_IN_ANY_LANGUAGE

_MOST_KEPT = 500_000  # bytes of a file, which then goes to and fro with every change
_LONGEST_NAME = 5  # words, in a topic's name with no "of" or "the"


def read(request: page.ReadRequest, darkroom: Darkroom) -> page.Read:
    """Rows for a document. What cannot be read is still kept, with a note that says why."""
    file = request.file
    source = Source(text=None if file else request.text)
    if not file and not request.text.strip():
        return page.Read(source=source)
    rows, size = [], None
    try:
        words = _words_in(request, darkroom)
        rows, size = _rows(words), words.size
        found = [each for each in words._findings.problems if not _is_seen_in_the_rows(each)]
        learnt = words._findings
        source = Source(
            text=source.text,
            tabs=_tabs(request),
            topic=learnt.topic,
            passage=learnt.passage,
            nearest=_nearest(request, words),
            how=tuple(learnt.how.values()),
        )
    except GridwrightError as error:
        found = [problem("unreadable", "error", error.wording, *error.fixes)]
    source = source.model_copy(update={"notes": tuple(map(_of_no_row, found))})
    if file and (len(file.data) <= _MOST_KEPT or len(source.tabs) > 1):
        kept = File(name=file.name, data=base64.b64encode(file.data).decode())
        source = source.model_copy(update={"file": kept})
    told = [notes.of_problem(each, "crossword") for each in source.notes]
    return page.Read(rows=rows, source=source, size=size, notes=told)


def _words_in(request: page.ReadRequest, darkroom: Darkroom) -> WordList:
    # The document supplies its pictures and shows its markup, so that both can be switched off.
    reading = request.reading.but(pictures=None, markup=None)
    if request.file:
        return starting.from_bytes(request.file.data, request.file.name, reading, darkroom)
    if (name := _as_a_name(request)) and (topic := search.best(name, topics.language_for(reading))):
        return topics.words_of(topic, reading)
    return starting.from_text(request.text, reading, darkroom)


def _as_a_name(request: page.ReadRequest) -> str:
    """A text that could be the name of a topic: one short line, and no word with its clue."""
    text, reading = request.text.strip().removeprefix(topics.PREFIX), request.reading
    if not request.may_name_a_topic or request.file or reading.words_only or reading.separator:
        return ""
    return text if re.fullmatch(r"[^\n\t,;=|]{3,70}", text) else ""


def _nearest(request: page.ReadRequest, words: WordList) -> tuple[str, ...] | None:
    name = _as_a_name(request)
    if not name or words._findings.topic:
        return None
    if any(" " in word.clue for word in words.entries):  # "owl - hunts at night"
        return None
    answers = {word.answer.lower() for word in words.entries}
    if len(answers) > _LONGEST_NAME and answers.isdisjoint(LITTLE_IN_ANY_LANGUAGE):
        return None
    nearest = search.nearest(name, topics.language_for(request.reading))
    return tuple(topic.title for topic in nearest)


def _is_seen_in_the_rows(told: Problem) -> bool:
    is_set_aside = told.kind == "not-used" and bool(told.text)
    return is_set_aside or told.kind == "markup" or "answer_line" in [f.option for f in told.fixes]


def _rows(words: WordList) -> list[Row]:
    """With no lines, as the page shows none."""
    rows = sorted([*words._aside, *rows_of(words)], key=_place_of)
    if words.title and not any(row.role == "title" for row in rows):
        rows.insert(0, Row(None, words.title, role="title"))
    return [replace(row, line=None, id="") for row in rows]


def _place_of(row: Row) -> tuple[int, bool]:
    """A label stands before the words on its line, and a question before its choices."""
    return row.line or 0, bool(row.answer)


def _of_no_row(told: Problem) -> Problem:
    fixes = () if told.kind == "topic" else told.fixes  # the page has its own button for more words
    plain = {} if fixes else {"message": told.plain or told.message}
    return told.model_copy(update={"line": None, "id": "", "fixes": fixes, **plain})


def _tabs(request: wire.FileRequest) -> tuple[str, ...]:
    file = request.file
    if not file or not intake.is_workbook(file.data):
        return ()
    tabs = workbooks.tabs_of(file.data, file.name)
    return tuple(dict.fromkeys([workbooks.choose_tab(tabs, request.reading.tab, file.name), *tabs]))


def change(request: page.ChangeRequest, darkroom: Darkroom) -> page.Shown:
    match request.changes:
        case [Rebuild() as rebuild]:
            return shown(rebuilt(request.document, rebuild.code))
    return shown(apply(request.document, *request.changes))


def rebuilt(document: Document, typed: str) -> Outcome:
    """The reader of lists has changed since some codes were made, so each reading is tried."""
    rebuild = Rebuild(code=typed)
    try:
        return apply(document, rebuild)
    except GridwrightError as error:
        refusal = error
    for words in _other_readings(document):
        with suppress(GridwrightError):
            return apply(document, SetList(rows=tuple(_rows(words))), rebuild)
    if isinstance(refusal, OtherAnswers) and code.decode(typed).kind == "wordsearch":
        message = fix(say("page.fix-give-message"), "message")
        raise GridwrightError(refusal.wording, message, fix(say("page.fix-give-bonus"), "bonus"))
    raise GridwrightError(refusal.wording)


def _other_readings(document: Document) -> Iterator[WordList]:
    text = document.source.text if document.source else None
    if not text:
        return
    for reading in document.reading, Reading(words_only=True):
        with suppress(GridwrightError):
            words = intake.from_text(text, reading.but(pictures=None, markup=None))
            yield words
            yield from earlier.other_readings(words)


def shown(outcome: Outcome, advised: bool = False) -> page.Shown:
    """Unless `advised`, it has no advice on the clues, and so does not wait for WordNet."""
    document, kind, fault = outcome.document, outcome.document.kind, outcome.fault
    source = document.source or Source()
    view = page.Shown(
        document=document,
        notes=[notes.of_problem(each, kind) for each in source.notes],
        told=[notes.of_problem(each, kind) for each in outcome.notes if each.kind != "laid-out"],
        how=[Said.of(each, kind) for each in source.how if _still_holds(each, document)],
    )
    if not document.answer_rows:
        return view
    try:
        view.puzzle = None if fault else puzzle_of(document, advised)
    except GridwrightError as error:
        fault = error
    if view.puzzle:
        view.notes += _notes_on(view.puzzle)
        view.usual_sheets = usual_sheets(words_of(document), document.crossword, document.looks)
    elif fault:
        view.fault = notes.of_error(fault, kind)
        view.notes += [notes.of_problem(each, kind) for each in words_of(document).problems]
    return view


def _still_holds(how: Message, document: Document) -> bool:
    if how.key == "intake.how-no-clues":
        return not any(row.clue for row in document.answer_rows)
    return bool(if_known(how))


def _notes_on(puzzle: Puzzle) -> list[page.Note]:
    left_out = [notes.of_unplaced(word, puzzle.kind) for word in puzzle.unplaced]
    # The page shows both of these in the rows themselves.
    told = [each for each in puzzle.problems if each.kind not in ("added-words", "suggested-clue")]
    return [*left_out, *(notes.of_problem(each, puzzle.kind) for each in told)]


def advice(request: page.OfDocument, darkroom: Darkroom) -> Sequence[page.Note]:
    return shown(Outcome(request.document), advised=True).notes


def places(request: page.PlacesRequest, darkroom: Darkroom) -> list[Place]:
    return layouts.places(request.document, request.id)


def offers(request: page.OfDocument, darkroom: Darkroom) -> page.Offers:
    """Clues and pictures for rows that have neither, and words to link in those that do not fit."""
    document = request.document
    words = words_of(document)
    entries = words.entries[: limits.ANSWERS]
    pictures = {word.id: found for word, found in pictures_for(entries, words.spelling).items()}
    try:
        clues = suggest.offers(entries, words.title or "", words.spelling, document.options)
    except GridwrightError:
        if not pictures:
            raise
        clues = {word: [] for word in entries}
    offered = page.Offers(clues={word.id: each for word, each in clues.items()}, pictures=pictures)
    if document.kind == "crossword":
        puzzle = puzzle_of(document, advised=False)
        links = linking_words(puzzle)
        offered.links = {word.id: links.get(word.answer, []) for word in puzzle.unplaced}
    return offered
