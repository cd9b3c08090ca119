"""The page's HTML, with a control for each field of the option models."""

from typing import Any, NamedTuple

import jinja2

from gridwright import limits, options
from gridwright.export import FORMATS
from gridwright.languages import HABITS
from gridwright.options import NOT_FOR, OPTIONS, Binding, Looks, Options, Reading
from gridwright.worksheet.labels import all_labels

_IN_VIEW = ("title", "paper", "language", "difficulty", "word_bank", "first_letters", "large_print")
_ELSEWHERE = ("code", "tab", "shape_image")  # these have controls of their own
# Fields that take any text, of which the page offers the usual values. Its script names languages.
_OFFERED = {
    "language": tuple(dict.fromkeys([*all_labels(), *HABITS])),
    "sheet_language": tuple(all_labels()),
    "font": tuple(options.FONTS),
}
_NAMES = {"a4": "A4", "a3": "A3", "page": "On its own page", "file": "In its own file"}


class Control(NamedTuple):
    name: str  # "looks.title"
    label: str
    help: str
    type: str  # checkbox, select, checkboxes, number or text
    default: Any
    choices: dict[str, str]
    kind: str  # of puzzle, where only one has a use for it


def _controls(group: str, model: type[Options]) -> dict[str, Control]:
    controls = {}
    for name, field in model.model_fields.items():
        listed = _OFFERED.get(name) or options.choices(field)
        is_own = group != "options" or all(name in m.model_fields for m in OPTIONS.values())
        kinds = [
            kind
            for kind, model_of_kind in OPTIONS.items()
            if name not in NOT_FOR[kind] and (is_own or name in model_of_kind.model_fields)
        ]
        choosing = "checkboxes" if options.is_several(field) else "select"
        typing = "number" if options.is_number(field) else "text"
        controls[name] = Control(
            name=f"{group}.{name}",
            label=field.title or name,
            help=(field.description or "").removesuffix(" Repeatable."),
            type="checkbox" if field.annotation is bool else choosing if listed else typing,
            default=field.default,
            choices={value: _shown(name, value) for value in listed},
            kind=kinds[0] if len(kinds) == 1 else "",
        )
    return {name: control for name, control in controls.items() if name not in _ELSEWHERE}


def _shown(name: str, value: str) -> str:
    return (
        value if name == "directions" else _NAMES.get(value, value.replace("-", " ").capitalize())
    )


def page() -> str:
    looks = _controls("looks", Looks)
    grid = {
        name: c for model in OPTIONS.values() for name, c in _controls("options", model).items()
    }
    reading = _controls("reading", Reading) | {"ignore": grid.pop("ignore")}
    common = [g.pop(name) for name in _IN_VIEW for g in (looks, grid, reading) if name in g]
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__), autoescape=True, trim_blocks=True
    )
    return environment.get_template("page.html").render(
        common=common,
        grid=grid.values(),
        looks=looks.values(),
        reading=reading.values(),
        binding=_controls("binding", Binding).values(),
        formats=FORMATS,
        limits=limits,
        letter_regions=options.LETTER_REGIONS,
    )
