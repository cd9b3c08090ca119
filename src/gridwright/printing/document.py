"""One run of Typst over a template and its data."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import typst

from gridwright.errors import GridwrightError, OptionError
from gridwright.languages import primary
from gridwright.printing.sides import Data
from gridwright.printing.typefaces import typefaces
from gridwright.puzzle import attachment_name, to_json
from gridwright.worksheet import Worksheet

DOTS_PER_INCH = 300

_TEMPLATES = Path(__file__).parent / "templates"


class Document:
    def __init__(self, template: str, sheets: Sequence[Worksheet], **job: Any) -> None:
        """`job` holds what `templates/style.typ` reads."""
        first = sheets[0]
        if len({(sheet.looks.font, sheet.looks.large_print) for sheet in sheets}) > 1:
            raise OptionError("The puzzles of one PDF must agree on --font and --large-print.")
        job = {"title": first.title, "tagged": True, "halves": False, "book": None, **job}
        has_key = any(side["solved"] for side in job["sides"])
        carried = sheets if job.pop("attach", True) and job["tagged"] and has_key else ()
        language = first.puzzle.language
        faces = typefaces(first.looks, language, json.dumps(job, ensure_ascii=False))
        job |= {
            "fonts": faces.families,
            "language": primary(language if first.looks.sheet_language is None else first.language),
            "large_print": first.looks.large_print,
            "attachments": [
                (attachment_name(number), to_json(sheet.puzzle).decode())
                for number, sheet in enumerate(carried, 1)
            ],
        }
        self._tagged = job["tagged"]
        self._compiler = typst.Compiler(
            _TEMPLATES / template, font_paths=faces.fonts, sys_inputs={"job": json.dumps(job)}
        )

    def notes(self, *labels: str) -> dict[str, list[Data]]:
        """What the template noted under each label as it laid the pages out."""
        queries = "".join(f"{name}: query(<{name}>).map(note => note.value), " for name in labels)
        try:
            notes: dict[str, list[Data]] = json.loads(self._compiler.eval(f"({queries})"))
        except RuntimeError as error:
            raise _failed(error) from None
        return notes

    def compiled(self, format: Literal["pdf", "png", "svg"]) -> list[bytes]:
        """A PDF, or a picture of each page."""
        try:
            result = self._compiler.compile(
                format=format,
                ppi=DOTS_PER_INCH,
                pdf_standards=["ua-1"] if self._tagged else [],
                pdf_tags=self._tagged,
            )
        except RuntimeError as error:
            raise _failed(error) from None
        return result if isinstance(result, list) else [result or b""]


def _failed(error: RuntimeError) -> GridwrightError:
    return GridwrightError(
        f"The pages could not be set ({error}). Look for an unusual character in the list or title."
    )
