"""Everything that a program may rely on, a line each."""

import dataclasses
import inspect

import typer
from pydantic import BaseModel

import gridwright
from gridwright.cli.commands import app
from gridwright.export import FORMATS
from gridwright.options.base import choices
from gridwright.web.app import create_app


def _python():
    for name in gridwright.__all__:
        thing = getattr(gridwright, name)
        yield f"python {name}"
        if inspect.isfunction(thing):
            for index, each in enumerate(inspect.signature(thing).parameters.values()):
                place = "keyword" if each.kind is each.KEYWORD_ONLY else f"position {index}"
                yield f"python {name}({each.name}): {place}"
        elif dataclasses.is_dataclass(thing):
            yield from (
                f"python {name}.{f.name}" for f in dataclasses.fields(thing) if f.name[0] != "_"
            )
        elif issubclass(thing, BaseModel):
            for field, about in thing.model_fields.items():
                yield f"python {name}.{field}"
                yield from (f"python {name}.{field} = {value}" for value in choices(about))


def _command():
    for name, command in typer.main.get_command(app).commands.items():
        flags = (flag for each in command.params for flag in each.opts + each.secondary_opts)
        yield from (f"command {name} {flag}" for flag in flags if flag.startswith("-"))
    yield from (f"format .{extension}" for extension in FORMATS)


def _api():
    spec = create_app().openapi()
    yield from (f"route {method} {path}" for path, ways in spec["paths"].items() for method in ways)
    for name, schema in spec["components"]["schemas"].items():
        if name.split("-")[0] not in [
            *gridwright.__all__,
            "HTTPValidationError",
            "ValidationError",
        ]:
            yield from (f"json {name}.{field}" for field in schema.get("properties", ()))


def lines():
    return sorted({*_python(), *_command(), *_api()})
