"""Messages as the page shows them: an option goes by its label, and a fix is a button."""

from collections.abc import Iterable

from gridwright.document.changes import AnotherLayout, LayOut, SetKind, SetOption, WriteClue
from gridwright.geometry import Kind
from gridwright.messages import Fix, GridwrightError, Message, if_known, say
from gridwright.operations import page
from gridwright.operations.said import Said, group_of
from gridwright.puzzle import Problem, Severity, Unplaced, wording_of

_SHOWN_BESIDE_ITS_AIM = ("paper", "max_size")  # as is any number
_CANNOT_CROSS = ("no-shared-letters", "crossings-taken", "would-touch")


def of_problem(told: Problem, kind: Kind) -> page.Note:
    note = _note(told.severity, _without_lines(wording_of(told)), told.fixes, kind)
    if told.kind == "missing-clue" and told.id:  # on the page, a row's fix is for that row alone
        for button in note.buttons:
            button.changes = [WriteClue(id=told.id)]
    return note.model_copy(update={"kind": told.kind, "id": told.id})


def _without_lines(message: Message) -> Message:
    """The page's rows have no numbers, so a note names another row by its answer alone."""
    match message.key, message.values:
        case "common.sentences", {"sentences": (Message() as first, *others)}:
            return say("common.sentences", sentences=[_without_lines(first), *others])
        case "intake.twice", {"answer": answer}:
            return say("intake.twice-somewhere", answer=answer)
        case "intake.repeat-of-line", {"answer": answer, "first": other}:
            return say("intake.repeat", answer=answer, first=other)
        case "advice.forms-on-line", {"answer": answer, "other": other}:
            return say("advice.forms", answer=answer, other=other)
    return message


def why_left_out(word: Unplaced) -> Message:
    return if_known(word.wording) or say("common.sentences", sentences=[word.message, word.plain])


def of_unplaced(word: Unplaced, kind: Kind) -> page.Note:
    wording = why_left_out(word)
    match wording.values.get("sentences"):
        case (why, _advice) if word.reason in _CANNOT_CROSS:
            # A button finds a linking word, which is easier than the advice on its letters.
            wording = say("common.sentences", sentences=[why])
    note = _note("error", wording, word.fixes, kind)
    return note.model_copy(update={"kind": "left-out", "id": word.id, "reason": word.reason})


def of_error(error: GridwrightError, kind: Kind) -> page.Note:
    note = _note("error", error.wording, error.fixes, kind)
    if group := group_of(error.option, kind):
        return note.model_copy(update={"control": f"{group}.{error.option}"})
    return note


def _note(severity: Severity, wording: Message, fixes: Iterable[Fix], kind: Kind) -> page.Note:
    buttons = [button for fix in fixes if (button := _button(fix, kind))]
    return page.Note(severity=severity, text=Said.of(wording, kind), buttons=buttons)


def _button(fix: Fix, kind: Kind) -> page.Button | None:
    """None for a flag that only the command has."""
    if (group := group_of(fix.option, kind)) is None:
        return None
    button = page.Button(label=_label(fix, kind))
    if fix.option == "code":
        button.changes.append(LayOut())
    elif fix.option == "seed":
        button.changes.append(AnotherLayout())
    else:
        if group in ("crossword", "wordsearch") and group != kind:
            button.changes.append(SetKind(kind=group))
        if fix.value is None:
            button.control = f"{group}.{fix.option}"
        else:
            value = None if fix.value is False else fix.value
            button.changes.append(SetOption(group=group, name=fix.option, value=value))
    return button


def _label(fix: Fix, kind: Kind) -> str:
    aim = if_known(fix.wording) or say("common.text", text=fix.aim)
    is_number = isinstance(fix.value, int) and not isinstance(fix.value, bool)
    if is_number and fix.option == "text_size":
        aim = say("page.fix-with-points", aim=aim, points=str(fix.value))
    elif is_number or (fix.value and fix.option in _SHOWN_BESIDE_ITS_AIM):
        aim = say("page.fix-with-value", aim=aim, value=str(fix.value))
    return Said.of(aim, kind, is_button=True)
