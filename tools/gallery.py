"""Make the manual's pictures of sheets and of the page. Needs poppler and Chromium."""

import io
import re
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

import gridwright
from gridwright import Looks, make_crossword, make_wordsearch

ROOT = Path(__file__).resolve().parent.parent
PICTURES = ROOT / "docs" / "pictures"


def page_of(puzzle, dpi, **looks):
    pdf = gridwright.render(puzzle, "pdf", Looks(**looks))
    command = ["pdftoppm", "-gray", "-r", str(dpi), "-l", "1", "-"]
    picture = Image.open(io.BytesIO(subprocess.check_output(command, input=pdf)))
    return ImageOps.expand(ImageOps.expand(picture, 1, "gray"), 6, "white")


def save_tiled(pages, columns, name):
    width, height = pages[0].size
    sheet = Image.new("L", (width * columns, height * -(-len(pages) // columns)), "white")
    for index, page in enumerate(pages):
        sheet.paste(page, (index % columns * width, index // columns * height))
    sheet.save(PICTURES / name, optimize=True)


def sheets():
    space, garden, weather = (
        gridwright.read(ROOT / f"examples/{n}.txt") for n in ("space", "garden", "weather")
    )
    kitchen = make_crossword(gridwright.read(ROOT / "examples/cocina.csv", language="es"))
    search = make_wordsearch(space, difficulty="hard")
    save_tiled(
        [page_of(make_crossword(space), 60), page_of(search, 60), page_of(search, 60, key="only")],
        3,
        "sheet.png",
    )
    young = {"font": "early-reader", "lowercase": True, "word_bank": True, "first_letters": True}
    gallery = [
        page_of(make_crossword(weather), 60, **young),
        page_of(make_crossword(space), 60, solution_word="star", blocks="black"),
        page_of(make_crossword(garden), 60),
        page_of(kitchen, 60, per_page=2),
        page_of(make_wordsearch(garden), 60, large_print=True),
        page_of(make_wordsearch(garden, shape="heart", message="With love"), 60),
    ]
    save_tiled(gallery, 3, "gallery.png")


def screenshot():
    command = [sys.executable, "-m", "gridwright", "serve", "--port", "0"]
    with (
        subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1300, "height": 950}, locale="en-GB")
            page.goto(re.search(r"http://\S+", server.stderr.readline())[0])
            page.locator("#clues button").nth(1).hover()
            page.screenshot(path=PICTURES / "page.png", animations="disabled")
        finally:
            server.terminate()


if __name__ == "__main__":
    sheets()
    screenshot()
