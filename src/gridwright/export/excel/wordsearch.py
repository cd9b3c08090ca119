"""A word search in a workbook. A hidden sheet works out which squares to light up."""

from xlsxwriter.utility import xl_range_abs, xl_rowcol_to_cell

from gridwright.export.excel.tab import LEFT, SQUARE, SWITCH_ROW, TOP, Tab
from gridwright.geometry import Square

_SHOWN, _FOUND, _CHOSEN = 1, 2, 3
_LIGHTS = {_SHOWN: "#BDD7EE", _FOUND: "#C6EFCE", _CHOSEN: "#FFD966"}
_TEXT_WIDTH = 50  # characters


def draw(tab: Tab) -> None:
    sheet, cells = tab.sheet, tab.cells
    for (r, c), box in sheet.boxes.items():
        marked = box.in_answer if tab.solved else box.given
        look = {"bold": marked, "bg_color": "#D9D9D9" if marked else "white"}
        style = tab.style(align="center", font_size=14, border=1, border_color="#BFBFBF", **look)
        cells.write(TOP + r, LEFT + c, box.letter, style)
    for r, c in sheet.ornaments:
        cells.write(TOP + r, LEFT + c, "★", tab.style(align="center", font_color="#999999"))
    cells.set_column(tab.lists, tab.lists, _TEXT_WIDTH)
    cells.set_column(tab.lists + 1, tab.lists + 1, 10)
    row = TOP - 1
    for section in sheet.lists(tab.solved):
        cells.write(row, tab.lists, section.heading, tab.style(bold=True, font_size=13))
        for item in section.items:
            row += 1
            text = f"{item.number}. {item.line}" if item.number else item.line
            long = len(text) > 2 * _TEXT_WIDTH  # a row is as tall as a square: two lines
            cells.write(row, tab.lists, text, tab.style(text_wrap=not long))
        row += 1
    last = max(row, TOP + sheet.height) - 1
    for r in range(TOP, last + 1):
        cells.set_row_pixels(r, SQUARE)
    tab.finish(last, tab.lists + 1)


def add_switches(tab: Tab, key: Tab) -> None:
    sheet, cells, labels = tab.sheet, tab.cells, tab.sheet.labels
    words, ticks = tab.lists, tab.lists + 1
    rows = {item.entry: row for row, item in enumerate(sheet.sections[0].items, TOP)}
    showing = tab.switch(LEFT, labels["solutions"], [tab.off, tab.on])
    if rows:
        _add_choices(tab, len(rows))
    lights = tab.book.add_worksheet("Lights")
    lights.hide()
    states: dict[Square, list[str]] = {}
    for index, entry in enumerate(sheet.entries):
        state = f'IF({showing}="{tab.on}",{_SHOWN},0)'
        if row := rows.get(entry):
            chosen = f"EXACT({tab.address(SWITCH_ROW, words)},{tab.address(row, words)})"
            state = f'IF({chosen},{_CHOSEN},IF({tab.address(row, ticks)}<>"",{_FOUND},{state}))'
        lights.write_formula(index, 0, f"={state}")
        for square in entry.squares:
            states.setdefault(square, []).append(xl_rowcol_to_cell(index, 0))
    for (r, c), of_words in states.items():
        lights.write_formula(TOP + r, LEFT + c, f"=MAX({','.join(of_words)})")
    last = TOP + sheet.height - 1, LEFT + sheet.width - 1
    # Older Excel lets a colour rule see another sheet only through a name.
    tab.book.define_name("lights", f"=Lights!{xl_range_abs(0, 0, *last)}")
    for state_number, colour in _LIGHTS.items():
        formula = f"=INDEX(lights,ROW(),COLUMN())={state_number}"
        tab.colour((TOP, LEFT, *last), formula, bg_color=colour, bold=True)
    cells.ignore_errors({"number_stored_as_text": f"A1:{xl_rowcol_to_cell(*last)}"})


def _add_choices(tab: Tab, count: int) -> None:
    """A cell in which to choose a word, and a box beside each word to tick."""
    cells, labels = tab.cells, tab.sheet.labels
    words, ticks, last = tab.lists, tab.lists + 1, TOP + count - 1
    box = tab.style(border=1, bg_color="#FFF8DC", align="center", num_format="@")
    label = tab.style(bold=True, align="right", indent=1)
    cells.merge_range(SWITCH_ROW, words - 3, SWITCH_ROW, words - 1, labels["reveal"], label)
    cells.write_blank(SWITCH_ROW, words, None, box)
    choices = {"validate": "list", "source": f"={xl_range_abs(TOP, words, last, words)}"}
    cells.data_validation(SWITCH_ROW, words, SWITCH_ROW, words, choices)
    cells.write(TOP - 1, ticks, labels["found"].capitalize(), tab.style(align="center"))
    for row in range(TOP, last + 1):
        cells.write_blank(row, ticks, None, box)
    tick = {"validate": "list", "source": ["✓"], "show_error": False}  # an x will do too
    cells.data_validation(TOP, ticks, last, ticks, tick)
    ticked = f'={xl_rowcol_to_cell(TOP, ticks, col_abs=True)}<>""'
    tab.colour((TOP, words, last, words), ticked, font_strikeout=True, bg_color=_LIGHTS[_FOUND])
