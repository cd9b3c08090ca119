"""All that the page can ask for, in one table. A server and a browser's worker both call it."""

import json
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import to_json

from gridwright.errors import GridwrightError
from gridwright.operations import messages
from gridwright.options.base import reason, refusal
from gridwright.pictures import Darkroom

_GROUPS = ("reading", "crossword", "wordsearch", "looks", "binding")


class Operation(NamedTuple):
    home: str  # "module.function" in this package, which is imported when it is first asked for
    request: type[messages.Message]
    is_long: bool = False  # whether it takes long whatever its size

    def __call__(self, request: Any, darkroom: Darkroom) -> Any:
        """The reply or, from one that reports its progress, an iterator whose last item is."""
        module, name = self.home.split(".")
        run: Callable[[Any, Darkroom], Any] = getattr(import_module(f"{__name__}.{module}"), name)
        return run(request, darkroom)

    def is_heavy(self, request: Any) -> bool:
        return self.is_long or bool(request.is_heavy)


OPERATIONS = {
    "read": Operation("lists.read", messages.FileRequest),
    "import": Operation("lists.imported", messages.FileRequest),
    "shape": Operation("lists.shape", messages.FileRequest),
    "check": Operation("lists.check", messages.CheckRequest),
    "suggest": Operation("lists.suggestions", messages.Order),
    "clue": Operation("lists.with_clue", messages.ClueRequest),
    "make": Operation("puzzles.document", messages.MakeRequest),
    "edit": Operation("puzzles.edit", messages.EditRequest),
    "places": Operation("puzzles.places", messages.PlacesRequest),
    "another": Operation("puzzles.another", messages.AnotherRequest),
    "puzzle": Operation("outputs.puzzle", messages.PuzzleRequest),
    "preview": Operation("outputs.preview", messages.PreviewRequest),
    "download": Operation("outputs.download", messages.DownloadRequest),
    "share": Operation("outputs.share", messages.ShareRequest),
    "class-set": Operation("batches.class_set", messages.SetRequest, is_long=True),
    "book-plan": Operation("batches.book_plan", messages.BookRequest, is_long=True),
    "book": Operation("batches.book", messages.BookRequest, is_long=True),
}


def refusal_of(fault: Any) -> GridwrightError:
    """What is wrong with a request, from the first of pydantic's faults."""
    names = [part for part in fault["loc"] if isinstance(part, str) and part != "body"]
    if len(names) > 1 and names[0] in _GROUPS:
        return refusal(names[1], fault)
    return GridwrightError(f"{'.'.join(names) or 'The request'}: {reason(fault)}.")


def parsed(name: str, body: str | bytes) -> messages.Message:
    try:
        return OPERATIONS[name].request.model_validate_json(body)
    except ValidationError as error:
        raise refusal_of(error.errors()[0]) from None


def failure(error: GridwrightError) -> str:
    fixes = [vars(fix) for fix in error.fixes]
    return json.dumps({"error": {"plain": error.plain, "option": error.option, "fixes": fixes}})


def replies(name: str, request: messages.Message, darkroom: Darkroom) -> Iterator[str]:
    """Lines of JSON for the page: any progress, and then a `reply` or an `error`."""
    try:
        reply = OPERATIONS[name](request, darkroom)
        for step in reply if isinstance(reply, Iterator) else ():
            reply = step
            yield from [json.dumps({"done": step.done, "total": step.total})] * bool(step.total)
        yield to_json({"reply": reply}).decode()
    except GridwrightError as error:
        yield failure(error)
