"""One run of Typst over a template and its data."""

import json
import weakref
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any, Literal

import typst

from gridwright.letters.languages import primary
from gridwright.messages import GridwrightError, say
from gridwright.options.looks import FONTS
from gridwright.printing.assets import Assets, folder_of
from gridwright.printing.drawing import Data
from gridwright.printing.typefaces import typefaces
from gridwright.puzzle.saved import attachment_name
from gridwright.sheets import Worksheet
from gridwright.sheets.page import Page

_FONT_FIELDS = ("font", "title_font", "heading_font", "letter_font")


@cache
def _templates() -> dict[str, bytes]:
    return {
        path.name: path.read_bytes() for path in (Path(__file__).parent / "templates").iterdir()
    }


def _style(page: Page, assets: Assets, for_printer: bool) -> Data:
    looks, theme, scale = page.looks, page.theme, page.scale
    style = asdict(theme) | {"title_font": looks.title_font or theme.title_font}
    body = looks.font or (FONTS["low-vision"] if looks.large_print and not looks.theme else None)
    for name in _FONT_FIELDS:
        if (
            body
            and getattr(theme, name) == theme.font
            and not (name == "title_font" and looks.title_font)
        ):
            style[name] = body
    comfortable = page.ladder(True)[4].text
    return style | {
        "width": page.width,
        "height": page.height,
        "margin": page.margin,
        "scale": scale,
        "title_scale": max(0.62, scale) * (0.85 if page.bound else 1),
        "note": comfortable
        if looks.large_print
        else min(comfortable, theme.text[1] * max(0.8, scale)),
        "rule": max(0.75, theme.rule * max(0.7, scale)),
        "outline": max(0.75, theme.outline * max(0.7, scale)),
        "least_type": 7 if for_printer else 5,
        "least_rule": 0.75 if for_printer else 0.3,
        "line_art": looks.line_art,
        "large_logo": looks.large_logo,
        "large": looks.large_print,
        "bound": page.bound,
        "logo": assets.picture(looks.logo) if looks.logo else None,
    }


class Document:
    def __init__(
        self,
        template: str,
        first: Worksheet,
        sides: Sequence[Data],
        assets: Assets,
        *,
        page: Page,
        title: str,
        carried: Sequence[Worksheet] = (),
        tagged: bool = True,
        for_printer: bool = False,
        own: Data,
    ) -> None:
        """`carried` sheets go in as saved puzzles. `own` is what this template alone reads."""
        pages = list(dict.fromkeys([page, *(side["page"] for side in sides)]))
        styles = [_style(each, assets, for_printer) for each in pages]
        saved = {attachment_name(n): sheet.saved() for n, sheet in enumerate(carried, 1)}
        job = own | {
            "title": title,
            "tagged": tagged,
            "language": primary(
                first.tongue if first.looks.sheet_language is None else first.language
            ),
            "attachments": list(saved),
            "sides": [side | {"page": None, "style": pages.index(side["page"])} for side in sides],
        }
        names = (style[name] for style in styles for name in _FONT_FIELDS)
        own_title = title if title == first.title else ""  # a book's is another option
        faces = typefaces(names, first.tongue, json.dumps(job, ensure_ascii=False), own_title)
        for style in styles:
            style |= {name: faces.families[style[name]] for name in _FONT_FIELDS}
            style["spaced"] = (
                not first.page_right_to_left and first.language != "hi"
            )  # joined letters
        self._tagged = tagged
        self._folder = folder_of(_templates() | assets.files | saved)
        weakref.finalize(self, self._folder.cleanup)
        inputs = {"job": json.dumps(job | {"styles": styles})}
        self._compiler = typst.Compiler(
            Path(self._folder.name) / template, font_paths=faces.fonts, sys_inputs=inputs
        )

    def notes(self, *labels: str) -> dict[str, list[Any]]:
        """What the template noted under each label as it laid the pages out."""
        queries = "".join(f"{name}: query(<{name}>).map(note => note.value), " for name in labels)
        try:
            notes: dict[str, list[Any]] = json.loads(self._compiler.eval(f"({queries})"))
        except RuntimeError as error:
            raise _failed(error) from None
        return notes

    def compiled(
        self, format: Literal["pdf", "png", "svg"], dots_per_inch: int = 300
    ) -> list[bytes]:
        """A PDF, or a picture of each page."""
        try:
            result = self._compiler.compile(
                format=format,
                ppi=dots_per_inch,
                pdf_standards=["ua-1"] if self._tagged else [],
                pdf_tags=self._tagged,
            )
        except RuntimeError as error:
            raise _failed(error) from None
        return result if isinstance(result, list) else [result or b""]


def _failed(error: RuntimeError) -> GridwrightError:
    return GridwrightError(say("printing.failed", reason=str(error)))
