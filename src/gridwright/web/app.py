"""The routes. Each hands its work to a lane, and keeps nothing."""

import asyncio
import json
import os
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, Response, StreamingResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from gridwright import storage
from gridwright.errors import GridwrightError
from gridwright.make import Checked
from gridwright.options import CONTROL_CHARACTER, Reading, describe
from gridwright.puzzle import Puzzle
from gridwright.web import batches, messages, tasks
from gridwright.web.guards import Guards
from gridwright.web.lanes import Busy, Lanes
from gridwright.web.page import page

_BIG_UPLOAD = 200_000  # bytes
_FILE_BODY = {"requestBody": {"content": {"application/octet-stream": {}}, "required": True}}
_STEPS: dict[int | str, dict[str, Any]] = {
    200: {"model": messages.Step, "description": "One of these on each line, as the work goes on."}
}

api = APIRouter(
    prefix="/api", responses={status: {"model": messages.Refusal} for status in (413, 422, 503)}
)


def create_app(workers: int | None = None) -> FastAPI:
    """The whole site, for any ASGI server. `workers` is how many processes make puzzles."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.lanes = Lanes(max(2, workers or min(8, os.cpu_count() or 2)))
        try:
            yield
        finally:
            app.state.lanes.close()

    # No /docs: it would load its script from another site.
    app = FastAPI(title="gridwright", version="1", lifespan=lifespan, docs_url=None, redoc_url=None)
    html = page()
    app.get("/", include_in_schema=False)(lambda: HTMLResponse(html))
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    app.include_router(api)
    app.add_middleware(Guards)
    for error in GridwrightError, RequestValidationError, ClientDisconnect:
        app.add_exception_handler(error, _refuse)
    return app


def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, Busy):
        return JSONResponse({"detail": str(error)}, 503, {"Retry-After": "5"})
    detail = str(error)
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        names = [part for part in fault["loc"] if isinstance(part, str)]
        is_option = len(names) > 2 and names[1] not in ("puzzle", "previous")
        detail = describe(names[2], fault) if is_option else f"{'.'.join(names)}: {fault['msg']}."
    return JSONResponse({"detail": "\n".join(CONTROL_CHARACTER.split(detail))}, 422)


async def _done(request: Request, heavy: bool, task: Callable[..., Any], *arguments: Any) -> Any:
    """The task's result. If the caller goes away first, as on each new keystroke, it is dropped."""

    async def result() -> Any:
        return [value async for value in request.app.state.lanes.run(heavy, task, *arguments)][-1]

    working, leaving = asyncio.ensure_future(result()), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()


async def _streamed(request: Request, task: Callable[..., Any], body: object) -> Response:
    steps = request.app.state.lanes.run(True, task, body)
    first = await anext(steps)  # so that a refusal still gets its own status

    async def lines() -> AsyncIterator[str]:
        async with aclosing(steps):
            yield first.model_dump_json(exclude_defaults=True) + "\n"
            try:
                async for step in steps:
                    yield step.model_dump_json(exclude_defaults=True) + "\n"
            except GridwrightError as error:
                yield json.dumps({"detail": str(error)}) + "\n"

    unbuffered = {"X-Accel-Buffering": "no"}
    return StreamingResponse(lines(), media_type="application/x-ndjson", headers=unbuffered)


def _is_big(puzzle: Puzzle) -> bool:
    return puzzle.width * puzzle.height > 1200 or sum(len(e.clue) for e in puzzle.entries) > 8000


@api.post("/check", response_model=Checked)
async def check(body: messages.CheckRequest, request: Request) -> Any:
    """How a list is read, with its problems and advice."""
    return await _done(request, messages.is_long(body.text), tasks.check, body)


@api.post("/suggest", response_model=messages.Suggestions)
async def suggest(body: messages.Order, request: Request) -> Any:
    """Clues for answers that have none, and words that would link in those that do not fit."""
    return await _done(request, body.is_heavy, tasks.suggestions, body)


@api.post("/clue", response_model=messages.Imported)
async def clue(body: messages.ClueRequest, request: Request) -> Any:
    """The list's text with a clue added to one answer."""
    return await _done(request, messages.is_long(body.text), tasks.with_clue, body)


@api.post("/import", response_model=messages.Imported, openapi_extra=_FILE_BODY)
async def import_file(
    request: Request, name: str = "", tab: str | None = None, encoding: str | None = None
) -> Any:
    """A file as text to edit. A saved puzzle comes with its settings."""
    data, reading = await request.body(), Reading.of(tab=tab, encoding=encoding)
    name = name[-200:] or "The file"
    return await _done(request, len(data) > _BIG_UPLOAD, tasks.imported, data, name, reading)


@api.post("/shape", response_model=list[str], openapi_extra=_FILE_BODY)
async def shape(request: Request) -> Any:
    """A picture as the rows that `shape_image` takes."""
    data = await request.body()
    return await _done(request, len(data) > _BIG_UPLOAD, storage.shape_in, data, "The file")


@api.post("/puzzle", response_model=messages.Made)
async def puzzle(body: messages.PuzzleRequest, request: Request) -> Any:
    """Make a puzzle, with its printed pages."""
    return await _done(request, body.is_heavy, tasks.puzzle, body)


@api.post("/preview", response_model=messages.Preview)
async def preview(body: messages.PreviewRequest, request: Request) -> Any:
    """The printed pages of a puzzle, or of its key."""
    return await _done(request, _is_big(body.puzzle), tasks.preview, body.puzzle, body.solved)


@api.post("/download", response_class=Response)
async def download(body: messages.DownloadRequest, request: Request) -> Response:
    """A puzzle as a file, or a zip of several. `Gridwright-Warnings` is a JSON list."""
    file: tasks.Download = await _done(request, _is_big(body.puzzle), tasks.download, body)
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.name)}",
        "Gridwright-Warnings": json.dumps(file.warnings),
    }
    return Response(file.data, media_type=file.media_type, headers=headers)


@api.post("/class-set", responses=_STEPS)
async def class_set(body: messages.SetRequest, request: Request) -> Response:
    """Different layouts of one list, as one PDF."""
    return await _streamed(request, batches.class_set, body)


@api.post("/book", responses=_STEPS)
async def book(body: messages.BookRequest, request: Request) -> Response:
    """A book, as a PDF."""
    return await _streamed(request, batches.book, body)
