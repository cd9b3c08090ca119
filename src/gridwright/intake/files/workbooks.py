"""The tabs of a workbook, with each cell as it is shown: formatted, raised or lowered."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, fromstring

from gridwright.geometry import Square
from gridwright.intake.files.numbers import BUILT_IN, shown
from gridwright.intake.files.office import ODS, ZIP, measure, opening
from gridwright.intake.model import Fields, Styled
from gridwright.intake.styled import Run, of_runs
from gridwright.intake.text.lines import tidy
from gridwright.messages import GridwrightError, OptionError, say
from gridwright.puzzle import Style

_COVER_ROWS = 2
_COVER = re.compile(
    r"(?i)\W*(read ?me|instructions?|cover|about|notes?|info|help|how to.*|start here)\W*"
)
_SHIFTS: dict[str | None, Style] = {"superscript": "raised", "subscript": "lowered"}


@dataclass
class Tab:
    records: list[Fields] = field(default_factory=list)
    styled: dict[int, list[Styled]] = field(default_factory=dict)  # by line
    pictures: dict[int, list[bytes]] = field(default_factory=dict)  # by line
    stressed: set[int] = field(default_factory=set)  # lines in bold, or in merged cells
    listed: set[int] = field(default_factory=set)  # lines that Word gives a bullet or a number
    unformatted: bool = False  # whether it has fractions or dates whose form could not be read


@dataclass
class _Dress:
    """What the file says of a tab's cells besides their values. Rows and columns count from 1."""

    formats: dict[Square, str] = field(default_factory=dict)
    texts: dict[Square, Styled] = field(default_factory=dict)
    pictures: dict[int, list[bytes]] = field(default_factory=dict)
    stressed: set[Square] = field(default_factory=set)


def tabs_of(data: bytes, name: str) -> dict[str, Tab]:
    """The visible tabs that hold anything, in order."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    tabs = {}
    with opening(name):
        measure(data, name)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        dresses = _dresses(data)
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                continue
            dress = dresses.get(about.name, _Dress())
            tab = Tab(pictures=dress.pictures)
            sheet = workbook.get_sheet_by_name(about.name)
            with suppress(CalamineError):  # it knows none in an .ods, whose dress has them
                merged = sheet.merged_cell_ranges or ()
                tab.stressed = {top + 1 for (top, left), (_, right) in merged if right > left}
            for line, row in enumerate(sheet.to_python(skip_empty_area=False), 1):
                texts = []
                for column, value in enumerate(row if set(row) != {""} else (), 1):
                    plain = Styled(shown(value, dress.formats.get((line, column), "")))
                    cell = dress.texts.get((line, column), plain)
                    texts.append(tidy(cell.text))
                    if cell.spans:
                        tab.styled.setdefault(line, []).append(cell)
                    if not dresses and not isinstance(value, str) and not plain.text.isalnum():
                        tab.unformatted = True
                if any(texts):
                    tab.records.append(Fields(line, tuple(texts)))
                    if all((line, n) in dress.stressed for n, text in enumerate(texts, 1) if text):
                        tab.stressed.add(line)
            if tab.records:
                tabs[about.name] = tab
    return tabs


def is_cover(name: str, tab: Tab) -> bool:
    """Whether a tab only introduces the others."""
    is_prose = all(len(record.filled) == 1 for record in tab.records) and (
        sum(len(record.filled[0].split()) for record in tab.records) >= 5 * len(tab.records)
    )
    return bool(_COVER.fullmatch(name)) or (is_prose and len(tab.records) <= 6)


def choose_tab(tabs: dict[str, Tab], wanted: str | None, name: str) -> str:
    if not tabs:
        raise GridwrightError(say("files.empty-workbook", name=name))
    if wanted is None:  # the first that is more than a cover note
        return max(
            tabs,
            key=lambda t: (not is_cover(t, tabs[t]), min(len(tabs[t].records), _COVER_ROWS + 1)),
        )
    for tab in tabs:
        if tab.strip().casefold() == wanted.strip().casefold():
            return tab
    raise OptionError(say("files.no-such-tab", name=name, tab=wanted, tabs=list(tabs)))


def _dresses(data: bytes) -> dict[str, _Dress]:
    if not data.startswith(ZIP):
        return {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "content.xml" in archive.namelist():
            return dict(_of_ods(fromstring(archive.read("content.xml"))))
        return dict(_of_xlsx(archive))


def _attribute(element: Element | None, name: str) -> str:
    """By its name without a namespace."""
    named = element.attrib.items() if element is not None else ()
    return next((value for key, value in named if key.split("}")[-1] == name), "")


def _of_xlsx(archive: zipfile.ZipFile) -> Iterator[tuple[str, _Dress]]:
    def part(path: str) -> Element:
        return fromstring(archive.read(path) if path in archive.namelist() else "<none/>")

    def links(path: str) -> dict[str, str]:
        folder, file = posixpath.split(path)
        return {
            link.attrib["Id"]: posixpath.normpath(
                posixpath.join(folder, link.attrib["Target"])
            ).lstrip("/")
            for link in part(f"{folder}/_rels/{file}.rels")
        }

    styles = part("xl/styles.xml")
    own = {
        int(f.attrib["numFmtId"]): f.attrib["formatCode"] for f in styles.iterfind("{*}numFmts/*")
    }
    formats = [
        (BUILT_IN | own).get(int(xf.get("numFmtId", 0)), "")
        for xf in styles.iterfind("{*}cellXfs/*")
    ]
    bold_fonts = {
        str(n)
        for n, font in enumerate(styles.iterfind("{*}fonts/*"))
        if any(bold.get("val", "1") in ("1", "true") for bold in font.iterfind("{*}b"))
    }
    bold_styles = {
        str(n)
        for n, xf in enumerate(styles.iterfind("{*}cellXfs/*"))
        if xf.get("fontId") in bold_fonts
    }
    strings = [_rich_text(string) for string in part("xl/sharedStrings.xml")]
    for sheet in part("xl/workbook.xml").iterfind("{*}sheets/*"):
        path, dress = links("xl/workbook.xml").get(_attribute(sheet, "id"), ""), _Dress()
        for cell in part(path).iterfind("{*}sheetData/*/{*}c[@r]"):
            letters, digits = re.findall(r"[A-Z]+|\d+", cell.attrib["r"])
            at = int(digits), sum((ord(a) - 64) * 26**n for n, a in enumerate(reversed(letters)))
            dress.formats[at] = "".join(formats[int(cell.get("s", 0)) :][:1])
            if cell.get("s") in bold_styles:
                dress.stressed.add(at)
            is_shared = cell.get("t") == "s" and cell.findtext("{*}v")
            if text := strings[int(is_shared)] if is_shared else _rich_text(cell.find("{*}is")):
                dress.texts[at] = text
        for drawing in (to for to in links(path).values() if "drawings/drawing" in to):
            for anchor in sorted(part(drawing), key=lambda at: int(at.findtext("*/{*}col") or 0)):
                image = links(drawing).get(_attribute(anchor.find(".//{*}blip"), "embed"))
                rows = [int(row.text or 0) for row in anchor.iterfind("*/{*}row")]
                if image in archive.namelist() and rows:
                    # It may poke into the rows on each side, or hang far below its own.
                    row = rows[0] + (rows[-1] - rows[0] == 2)
                    dress.pictures.setdefault(row + 1, []).append(archive.read(image))
        yield sheet.attrib["name"], dress


def _rich_text(string: Element | None) -> Styled | None:
    runs: list[Run] = []
    for run in string.iterfind("{*}r") if string is not None else ():
        looks = {look.tag.split("}")[-1]: look.get("val", "1") for look in run.iterfind("{*}rPr/*")}
        styles = [_SHIFTS[shift]] if (shift := looks.get("vertAlign")) in _SHIFTS else []
        styles += ["bold"] if looks.get("b") in ("1", "true") else []
        styles += ["italic"] if looks.get("i") in ("1", "true") else []
        runs.append((run.findtext("{*}t") or "", styles))
    return of_runs(runs) if runs else None


def _of_ods(content: Element) -> Iterator[tuple[str, _Dress]]:
    """This format keeps each cell's text as it is shown."""
    looks: dict[str, list[Style]] = {}
    for style in content.iterfind(".//{*}style"):
        text = style.find("{*}text-properties")
        position = _attribute(text, "text-position")
        own = looks[_attribute(style, "name")] = []
        own += ["lowered"] if position.startswith(("sub", "-")) else []
        own += ["raised"] if re.match(r"super|[1-9]", position) else []
        own += ["bold"] if _attribute(text, "font-weight") == "bold" else []
        own += ["italic"] if _attribute(text, "font-style") == "italic" else []

    def runs(element: Element, styles: list[Style]) -> Iterator[Run]:
        yield element.text or " " * element.tag.endswith(("}s", "}tab", "}line-break")), styles
        for child in element:
            yield from runs(child, styles + looks.get(_attribute(child, "style-name"), []))
            yield child.tail or "", styles

    for table in content.iter(f"{ODS}table"):
        dress, line = _Dress(), 1
        for row in table.iter(f"{ODS}table-row"):
            column = 1
            for cell in row:
                paragraphs = cell.findall("{*}p")
                if paragraphs:
                    parts = (run for p in paragraphs for run in (*runs(p, []), ("\n", [])))
                    dress.texts[line, column] = of_runs(parts)
                is_merged = _attribute(cell, "number-columns-spanned") not in ("", "1")
                if is_merged or "bold" in looks.get(_attribute(cell, "style-name"), []):
                    dress.stressed.add((line, column))
                column += int(cell.get(f"{ODS}number-columns-repeated", 1))
            line += int(row.get(f"{ODS}number-rows-repeated", 1))
        yield table.get(f"{ODS}name", ""), dress
