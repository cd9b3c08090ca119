"""Crosswords: ours at each effort, beside a greedy baseline and two peers, by the same rules."""

import random
import tempfile
from collections import Counter
from pathlib import Path
from statistics import mean

from common import HERE, group_count, laid_out, lists, measured, peer, pool, table, timed, typed
from PIL import Image, ImageDraw, ImageFont

from gridwright.geometry import Place, runs
from gridwright.recipes.v1.crossword.board import Board

SIZES = (8, 12, 20, 30, 50, 100, 200)
NPM_PEER = "crossword-layout-generator"
MOST_WORDS = {NPM_PEER: 50, "best": 100}  # beyond which a run takes minutes


def greedy(answers, tries=20):
    """Longest first, each where it crosses most, with retries: what most tools ship."""
    chance, boards = random.Random(1), []
    for _ in range(tries):
        first, *rest = sorted(answers, key=lambda cells: -len(cells) - 2 * chance.random())
        board = Board({first: Place(0, 0, "across")})
        for cells in rest * 2:
            fits = () if cells in board.places else board.fits(cells)
            ranked = [
                (sum(s in board.letters for s in p.squares(len(cells))), chance.random(), p)
                for p in fits
            ]
            board = Board({**board.places, cells: max(ranked)[2]}) if ranked else board
        boards.append(board)
    return max(boards, key=lambda board: (len(board.places), -len(board.letters))).places


def results(name, word_lists):
    """The seconds taken, and the board made, for each list."""
    if name in ("genxword", NPM_PEER):
        for made in peer(name, [list(words) for words in word_lists]):
            ways = ("across", "down")
            yield (
                made["seconds"],
                Board({tuple(a): Place(r, c, ways[d]) for a, r, c, d in made["places"]}),
            )
        return
    for words in word_lists:
        answers = [tuple(answer) for answer in words]
        if name == "greedy":
            seconds, places = timed(greedy, answers)
        else:
            seconds, places = timed(laid_out, answers, effort=name)
        yield seconds, Board(places)


def extent(board):
    return board.right - board.left + 1, board.bottom - board.top + 1


def figures(board):
    used = Counter(s for cells, place in board.places.items() for s in place.squares(len(cells)))
    width, height = extent(board)
    return sum(n > 1 for n in used.values()) / len(board.places), len(used) / (width * height)


def is_sound(board):
    """One group, in which every run of letters is an answer."""
    paths = Counter(place.squares(len(cells)) for cells, place in board.places.items())
    return Counter(runs(board.letters)) == paths and group_count(board.places) == 1


def draw(boards, path, cell=14):
    """One list as each generator laid it out, at one scale."""
    widths = [max(extent(board)[0], 14) + 2 for board in boards.values()]
    height = max(extent(board)[1] for board in boards.values()) + 4
    picture = Image.new("L", (sum(widths) * cell + cell, height * cell), "white")
    pen, font, left = ImageDraw.Draw(picture), ImageFont.load_default(11), 1
    for (name, board), width in zip(boards.items(), widths, strict=True):
        pen.text((left * cell, cell), f"{name}: {len(board.places)} words", font=font)
        for (row, col), letter in board.letters.items():
            x, y = (left + col - board.left) * cell, (3 + row - board.top) * cell
            pen.rectangle((x, y, x + cell, y + cell), outline="black")
            pen.text((x + cell / 2 + 1, y + cell / 2), letter, font=font, anchor="mm")
        left += width
    picture.save(path, optimize=True)


def main():
    names = ("greedy", "genxword", NPM_PEER, "quick", "normal", "best")
    made = {
        (name, size): list(results(name, lists(size)))
        for size in SIZES
        for name in names
        if size <= MOST_WORDS.get(name, size)
    }

    def row(name, cell):
        return [
            name,
            *(cell(made[name, size], size) if (name, size) in made else "" for size in SIZES),
        ]

    def quality(run, _):
        return " / ".join(
            f"{mean(each):.2f}" for each in zip(*(figures(b) for _, b in run), strict=True)
        )

    def seconds(run):
        return mean(taken for taken, _ in run)

    def faults(name):
        boards = [(size, b) for size in SIZES for _, b in made.get((name, size), ())]
        dropped = sum(len(board.places) < size for size, board in boards)
        return [f"{dropped} of {len(boards)}", sum(not is_sound(board) for _, board in boards)]

    table(
        ["words", *SIZES, "lists with a word dropped", "unsound grids"],
        [row(n, quality) + faults(n) for n in names],
    )
    relative = [
        row(n, lambda run, size: f"{seconds(run) / seconds(made['quick', size]):.1f}")
        for n in names
    ]
    table(["time over quick's", *SIZES], relative)
    growth = seconds(made["normal", 200]) / seconds(made["normal", 20])
    print(f"normal, 200 words over 20: {growth:.1f}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "list.txt")
        path.write_text(typed(dict(list(pool().items())[:500])), "utf-8")
        print(f"500 words to PDF: {measured('crossword', path)[1]:.0f} MB\n")
    shown = {
        name.replace("normal", "gridwright"): made[name, 20][0][1]
        for name in (*names[:3], "normal")
    }
    draw(shown, HERE.parent / "docs" / "pictures" / "peers.png")


if __name__ == "__main__":
    main()
