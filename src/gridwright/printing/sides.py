"""A worksheet as the data that the templates draw: one side for the puzzle, one for its key."""

import io
import re
from dataclasses import replace

from gridwright.intake.styled import runs_of
from gridwright.letters.languages import runs_right_to_left
from gridwright.messages import GridwrightError, say
from gridwright.pictures import data_uri
from gridwright.printing.assets import Assets
from gridwright.printing.drawing import Data, comic, grid
from gridwright.puzzle import Problem, problem
from gridwright.sheets import Item, Section, Worksheet
from gridwright.sheets.page import Page, Rung
from gridwright.sheets.play import play_link
from gridwright.sheets.table import Table, Tile

_BANK_BOX = 30  # more words than this are listed in columns instead
_QR_CHARACTERS = 2400
_QR_DOT = 0.36  # millimetres: about the least that a phone reads from paper
_QR_QUIET = 4  # blank dots all round, as the standard asks
_CAPTION = 24  # characters. With more, a clue stands beside its picture and not under it
_SMALLER = (16, 14, 12, 11, 10, 9, 8)  # points, to offer where the lists do not share the page


def side(sheet: Worksheet, solved: bool, page: Page, assets: Assets) -> Data:
    looks, labels = sheet.looks, sheet.labels
    title = sheet.key_title if solved else sheet.title
    instructions = "" if solved else _instructions(sheet, page)
    sections, table = list(sheet.lists(solved)), sheet.table_of(solved)
    if page.bound and len(sections) == 1 and sections[0].items and not sheet.is_crossword:
        sections = [sections[0]._replace(heading="")]  # the page on how to play has said it
    bank = [] if solved else sheet.bank
    if len(bank) > _BANK_BOX:
        sections.append(Section(labels["word_bank"], [Item(text=w) for w in bank], terse=True))
        bank = []
    ladder = page.ladder(sheet.is_crossword, True) if solved else _ladder(sheet, page)
    smaller = (
        replace(page, looks=looks.but(text_size=size))
        for size in _SMALLER
        if size < ladder[-1].text
    )
    offers = [_ladder(sheet, each)[-1] for each in smaller if not solved]
    return {
        "page": page,
        "solved": solved,
        "rtl": sheet.page_right_to_left,
        "title": title,
        "title_rtl": runs_right_to_left(title),
        "subtitle": sheet.subtitle,
        "subtitle_rtl": runs_right_to_left(sheet.subtitle),
        "folds": looks.fold and not page.bound,
        "instructions": instructions,
        "instructions_rtl": runs_right_to_left(instructions),
        "passage": [] if solved else list(sheet.passage),
        "passage_rtl": runs_right_to_left("".join(sheet.passage[:1])),
        "picture_alt": labels["picture"],
        "fields": [labels["name"], labels["date"]]
        if looks.name_line and not (solved or page.bound)
        else [],
        "footer": sheet.footer,
        "qr": _qr(sheet, assets) if looks.qr and not (solved or page.bound) else None,
        "ladder": [rung._asdict() for rung in ladder],
        "offers": [rung._asdict() for rung in offers[: 3 if looks.large_print else None]],
        "is_fixed": bool(looks.square) and not solved,
        "table": _table(table, sheet, assets) if table else None,
        "grid": None if table else grid(sheet, solved),
        "comic": None if solved else comic(sheet, assets),
        "blanks": _blanks(sheet, solved),
        "characters": sum(len(item.line) for section in sections for item in section.items),
        "bank": {"label": labels["word_bank"], "words": bank} if bank else None,
        "sections": [_section(section, len(sections) == 1, sheet, assets) for section in sections],
    }


def _instructions(sheet: Worksheet, page: Page) -> str:
    """A book says how to play once. But a fill-in could be taken for a crossword gone wrong."""
    if page.bound and sheet.how not in ("how_fill_in", "how_partly"):
        return sheet.looks.instructions or ""
    return sheet.instructions


def qr_warnings(sheet: Worksheet) -> list[Problem]:
    try:
        _link(sheet)
    except GridwrightError as error:
        message = say("common.sentences", sentences=[say("printing.no-qr"), error.wording])
        return [problem("no-qr", "warning", message)]
    return []


def _link(sheet: Worksheet) -> str:
    site = re.sub(r"(?<!/)/([^/]*\.html)?$", "", sheet.looks.qr or "")
    return play_link(sheet, f"{site}/play.html", _QR_CHARACTERS)


def _qr(sheet: Worksheet, assets: Assets) -> Data | None:
    import segno

    if qr_warnings(sheet):
        return None
    code = segno.make_qr(_link(sheet), error="l", boost_error=False)
    drawn = io.BytesIO()
    code.save(drawn, kind="png", border=_QR_QUIET, scale=8)
    return {
        "file": assets.picture(data_uri(drawn.getvalue(), "image/png")),
        "side": code.symbol_size(border=_QR_QUIET)[0] * _QR_DOT,
        "caption": sheet.labels["scan"],
    }


def _table(table: Table, sheet: Worksheet, assets: Assets) -> Data:
    def tile(tile: Tile) -> Data:
        return {
            "role": tile.role,
            "runs": runs_of(tile.text, tile.spans) if tile.text else [],
            "rtl": runs_right_to_left(tile.text + "".join(each.text for each in tile.letters)),
            "letters": tile.letters,
            "picture": tile.picture and assets.picture(tile.picture.data),
            "alt": sheet.labels["picture"],
        }

    rows = [[tile(each) for each in row] for row in table.rows]
    return {"rows": rows, "shares": table.shares, "is_card": table.is_card}


def _ladder(sheet: Worksheet, page: Page) -> list[Rung]:
    return page.puzzle_ladder(sheet.is_crossword, len(sheet.entries), sheet.has_pictures)


def solution(sheet: Worksheet, page: Page) -> Data:
    """All that the back of a book shows of a key."""
    return {
        "page": page,
        "solved": True,
        "rtl": sheet.page_right_to_left,
        "title": sheet.title,
        "grid": grid(sheet, True, bare=True),
        "blanks": _blanks(sheet, True),
    }


def _blanks(sheet: Worksheet, solved: bool) -> Data | None:
    if sheet.blanks is None:
        return None
    return {
        "label": sheet.blanks.label,
        "lengths": [len(word) for word in sheet.blanks.words if not solved],
        "numbered": sheet.is_crossword,
        "text": sheet.blanks.text if solved else "",
    }


def _section(section: Section, lone: bool, sheet: Worksheet, assets: Assets) -> Data:
    def item(item: Item) -> Data:
        return {
            "number": item.number,
            "answer": item.answer,
            "answer_rtl": runs_right_to_left(item.answer),
            "runs": runs_of(item.text, item.spans),
            "rtl": runs_right_to_left(item.text),
            # Without a mark, "5,3" is one number, and the first word's length would come last.
            "lengths": item.lengths.replace(",", ",\u200f")
            if sheet.page_right_to_left
            else item.lengths,
            "picture": item.picture and assets.picture(item.picture.data),
            "alt": sheet.alt(item),
        }

    items = section.items
    pictured = [each for each in items if each.picture]
    return {
        "heading": section.heading,
        "terse": section.terse and not pictured,
        "tiled": len(pictured) > len(items) / 3
        and all(len(each.text) <= _CAPTION for each in items),
        "captioned": any(each.line for each in pictured),
        "lone": lone,
        "boxed": sheet.is_numeric,
        "digits": max((len(str(each.number or "")) for each in items), default=0),
        "items": [item(each) for each in items],
    }
