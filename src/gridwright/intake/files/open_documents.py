"""A text from LibreOffice, as the elements that mammoth makes of a Word file."""

import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from mammoth import documents as word

from gridwright import limits

_NOT_IN_THE_TEXT = ("annotation", "note", "tracked-changes", "title", "desc")
_LONGEST_GAP = 100  # spaces

Properties = dict[str, str]  # by their names, less the namespace


def blocks_of(data: bytes) -> list[Any]:
    """Its paragraphs and tables."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    content = fromstring(archive.read("content.xml"))
    styles = {}
    for style in content.iterfind("{*}automatic-styles/{*}style"):
        own = _properties(style, *style.iterfind("{*}text-properties"))
        styles[own["name"]] = own
    return _Converter(archive, styles).children(content.findall("{*}body")[0], {})


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _properties(*elements: Element) -> Properties:
    return {_local(name): value for each in elements for name, value in each.attrib.items()}


@dataclass
class _Converter:
    archive: zipfile.ZipFile
    styles: dict[str, Properties]

    def children(self, parent: Element, look: Properties) -> list[Any]:
        holds_text = _local(parent.tag) in ("p", "h", "span", "a") or not len(parent)
        parts = [_run(parent.text, look)] if holds_text and parent.text else []
        for child in parent:
            parts += self._converted(child, look)
            if holds_text and child.tail:
                parts.append(_run(child.tail, look))
        return parts

    def _converted(self, element: Element, look: Properties) -> Iterator[Any]:
        kind, own = _local(element.tag), _properties(element)
        style = self.styles.get(own.get("style-name", ""), {})
        if kind in ("p", "h"):
            name = style.get("parent-style-name") or own.get("style-name")
            if kind == "h":
                name = f"heading {own.get('outline-level', 1)}"
            children = self.children(element, style)
            yield word.paragraph(children, style_name=name, numbering=look.get("listed"))
        elif kind == "list-item":
            yield from self.children(element, {"listed": "yes"})
        elif kind == "table":
            yield word.table(self.children(element, {}))
        elif kind == "table-row":
            yield word.table_row(self.children(element, {}))
        elif kind == "table-cell":
            spans = (int(own.get(f"number-{way}-spanned", 1)) for way in ("columns", "rows"))
            copies = min(int(own.get("number-columns-repeated", 1)), limits.COLUMNS + 1)
            yield from [word.table_cell(self.children(element, {}), *spans)] * copies
        elif kind == "s":
            yield word.text(" " * min(int(own.get("c", 1)), _LONGEST_GAP))
        elif kind == "tab":
            yield word.tab()
        elif kind == "line-break":
            yield word.line_break
        elif kind == "frame" and (images := element.findall("{*}image")):
            path = _properties(images[-1]).get("href")  # any before it is the same, as a drawing
            if path in self.archive.namelist():
                yield word.Image(None, None, partial(self.archive.open, path))
        elif kind not in (*_NOT_IN_THE_TEXT, "covered-table-cell"):
            yield from self.children(element, look | style)


def _run(text: str, look: Properties) -> Any:
    position = look.get("text-position", "0")
    shift = "subscript" if position.startswith(("sub", "-")) else "superscript"
    return word.run(
        [word.text(re.sub(r"[ \t\r\n]+", " ", text))],
        is_bold=look.get("font-weight") == "bold",
        is_italic=look.get("font-style") == "italic",
        vertical_alignment=None if position.startswith("0") else shift,
    )
