"""Word searches: ours beside two peers, each grid checked by the same rules."""

import random
from statistics import mean

from common import lists, peer, pool, table, timed

import gridwright
from gridwright.recipes import LATEST, RECIPES
from gridwright.recipes.recipe import Order
from gridwright.recipes.v1.wordsearch import vocabulary

SIZES = (8, 12, 20, 30, 50, 100, 200)
PEERS = ("word-search-generator", "@blex41/word-search")
RUDE = vocabulary.rude_words("en", {})


def ours(words):
    answers = [tuple(answer) for answer in words]
    seconds, hidden = timed(RECIPES[LATEST].wordsearch, Order(answers, 1, {"difficulty": "hard"}))
    tight = gridwright.make_wordsearch(
        gridwright.parse("\n".join(words)), size="smallest", difficulty="hard"
    )
    placed = ["".join(cells) for cells in hidden.places]
    return {"seconds": seconds, "smallest": tight.width, "grid": hidden.grid, "placed": placed}


def lines_of(grid):
    """Every row, column and diagonal, both ways, as one text."""
    lines = {}
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            for key in enumerate((r, c, r + c, r - c)):
                lines[key] = lines.get(key, "") + cell
    text = " ".join(lines.values())
    return f"{text} {text[::-1]}"


def strays(word, made):
    """How often a word shows, beyond where it is an answer or a part of one."""
    within = " ".join(f"{answer} {answer[::-1]}" for answer in made["placed"])
    return lines_of(made["grid"]).count(word) - within.count(word)


def packing():
    """Letters of answers to a square, on lists that no engine was tuned on."""
    chance, choices = random.Random(2), {"size": "smallest", "difficulty": "hard"}
    drawn = [[tuple(answer) for answer in chance.sample(list(pool()), 100)] for _ in range(10)]
    for number, recipe in RECIPES.items():
        grids = (recipe.wordsearch(Order(answers, 1, choices)) for answers in drawn)
        held = mean(sum(map(len, made.places)) / sum(map(len, made.grid)) for made in grids)
        print(f"Recipe {number}, 100 words at the smallest size: {held:.3f} letters a square")


def main():
    runs = {}
    for size in SIZES:
        own = runs["gridwright", size] = [ours(words) for words in lists(size)]
        # The npm peer has no default size, so it is given ours.
        jobs = [
            {"answers": list(w), "side": len(m["grid"])}
            for w, m in zip(lists(size), own, strict=True)
        ]
        runs |= {(name, size): peer(name, jobs) for name in PEERS}

    def smallest(run):
        sides = [made["smallest"] for made in run if made["smallest"]]
        failed = len(run) - len(sides)
        return f"{mean(sides):.1f}" + "*" * bool(failed) if sides else "fails"

    def seconds(name, size):
        return mean(made["seconds"] for made in runs[name, size])

    def faults(name):
        grids = [(size, made) for size in SIZES for made in runs[name, size]]
        return [
            sum(len(made["placed"]) < size for size, made in grids),
            sum(any(strays(word, made) > 0 for word in made["placed"]) for _, made in grids),
            sum(any(strays("".join(word), made) > 0 for word in RUDE) for _, made in grids),
        ]

    names = (*PEERS, "gridwright")
    table(["smallest side", *SIZES], [[n, *(smallest(runs[n, s]) for s in SIZES)] for n in names])
    table(
        ["of 52 grids", "drop a word", "repeat a word", "spell a rude word"],
        [[n, *faults(n)] for n in names],
    )
    ratios = [
        [n, *(f"{seconds(n, s) / seconds('gridwright', s):.1f}" for s in SIZES)] for n in PEERS
    ]
    table(["time over ours", *SIZES], ratios)
    packing()


if __name__ == "__main__":
    main()
