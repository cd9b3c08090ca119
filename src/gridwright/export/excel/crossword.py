"""A crossword in a workbook. A square is two rows, as a cell cannot hold a number and a letter."""

from xlsxwriter.utility import xl_rowcol_to_cell

from gridwright.export.excel.tab import LEFT, SQUARE, SWITCH_ROW, TOP, Tab

_NUMBER_ROW = 11  # pixels
_CLUE_WIDTH = 44  # characters
_TIP = 255  # UTF-16 units, at most, in the tip of a selected cell


def draw(tab: Tab) -> None:
    sheet, cells = tab.sheet, tab.cells
    tips: dict[tuple[int, int], list[str]] = {}
    for section in sheet.sections:
        for item in section.items:
            for square in item.entry.squares if item.entry and item.number else ():
                tips.setdefault(square, []).append(f"{item.number} {section.heading}: {item.line}")
    for r in range(sheet.height):
        for c in range(sheet.width):
            top, col = TOP + 2 * r, LEFT + c
            if (box := sheet.boxes.get((r, c))) is None:
                if sheet.looks.blocks == "black":
                    cells.merge_range(top, col, top + 1, col, "", tab.style(bg_color="black"))
                continue
            edges = {"left": 1, "right": 1, "bg_color": "#E3E3E3" if box.mark else "white"}
            corner = sheet.corner((r, c))
            cells.write(top, col, corner, tab.style(top=1, font_size=7, **edges))
            look = {"align": "center", "font_size": 14, "num_format": "@", "locked": box.given}
            letter = sheet.shown((r, c), tab.solved)
            cells.write(top + 1, col, letter, tab.style(bottom=1, **look, **edges))
            if not tab.solved and (r, c) in tips:
                tip = {"validate": "any", "input_message": _cut("\n".join(tips[r, c]))}
                cells.data_validation(top + 1, col, top + 1, col, tip)
    rows = max(sheet.height, _lists(tab))
    for r in range(rows):
        cells.set_row_pixels(TOP + 2 * r, _NUMBER_ROW)
        cells.set_row_pixels(TOP + 2 * r + 1, SQUARE - _NUMBER_ROW)
    last = TOP + 2 * rows - 1, tab.lists + 3
    cells.ignore_errors({"number_stored_as_text": f"A1:{xl_rowcol_to_cell(*last)}"})
    tab.finish(*last)


def _cut(tip: str) -> str:
    return tip.encode("utf-16-le")[: 2 * _TIP].decode("utf-16-le", "ignore")


def _lists(tab: Tab) -> int:
    """Write the sections in two columns. Returns how many squares deep they go."""
    sections = tab.sheet.lists(tab.solved)
    depths = [0, 0]
    for index, section in enumerate(sections):
        side = 2 * index // len(sections)
        col = tab.lists + 2 * side
        tab.cells.set_column(col, col, 4)
        tab.cells.set_column(col + 1, col + 1, _CLUE_WIDTH)
        top = TOP + 2 * depths[side]
        heading = tab.style(bold=True, font_size=13)
        tab.cells.merge_range(top, col, top + 1, col + 1, section.heading, heading)
        depths[side] += 1
        for item in section.items:
            top, squares = TOP + 2 * depths[side], 1 + len(item.line) // (2 * _CLUE_WIDTH)
            bottom = top + 2 * squares - 1
            number = tab.style(bold=True, valign="top", align="center", font_size=10)
            tab.cells.merge_range(top, col, bottom, col, item.number or "", number)
            text = tab.style(text_wrap=True, valign="top", font_size=10)
            tab.cells.merge_range(top, col + 1, bottom, col + 1, item.line, text)
            tab.format(top, col + 1, item, text)
            depths[side] += squares
    return max(depths)


def add_switches(tab: Tab, key: Tab) -> None:
    sheet, labels = tab.sheet, tab.sheet.labels
    last = TOP + 2 * sheet.height - 1, LEFT + sheet.width - 1
    grid = TOP, LEFT, *last
    # Older Excel lets a colour rule see another sheet only through a name.
    tab.book.define_name("solution", f"={key.area(0, 0, *last)}")
    tab.book.define_name("checking", f"={tab.switch(LEFT, labels['check'], [tab.off, tab.on])}")
    own = xl_rowcol_to_cell(TOP, LEFT)
    tried = f'checking="{tab.on}",MOD(ROW()-{TOP},2)=0,{own}<>""'
    right = f"UPPER(TRIM({own}))=UPPER(INDEX(solution,ROW(),COLUMN()))"
    tab.colour(grid, f"=AND({tried},{right})", bg_color="#C6EFCE")
    tab.colour(grid, f"=AND({tried},NOT({right}))", bg_color="#FFC7CE", font_strikeout=True)
    ours, theirs = tab.area(*grid), key.area(*grid)
    given = sum(box.given for box in tab.sheet.boxes.values())
    score = (
        f'SUMPRODUCT((MOD(ROW({ours})-{TOP},2)=0)*({theirs}<>"")*'
        f"(UPPER(TRIM({ours}))=UPPER({theirs})))-{given}"
    )
    shown = f'"{labels["score"]}: "&({score})&" / {len(tab.sheet.boxes) - given}"'
    formula = f'=IF(checking="{tab.on}",{shown},"")'
    tab.cells.write_formula(SWITCH_ROW, LEFT + 6, formula, tab.style(bold=True), "")
    # With no password: it only makes Tab and Enter go from square to square.
    tab.cells.protect()
