"""Word searches: ours beside two peers, each grid checked by the same rules."""

from statistics import mean

from common import lists, peer, table, timed
from gridwright.wordsearch import hide, vocabulary

import gridwright
from gridwright.options import Spelling, WordsearchOptions

SIZES = (8, 12, 20, 30, 50, 100, 200)
PEERS = ("word-search-generator", "@blex41/word-search")
RUDE = vocabulary.rude_words("en", Spelling())


def ours(words):
    answers = [tuple(answer) for answer in words]
    alphabet = vocabulary.alphabet(answers, "en")
    seconds, hidden = timed(hide, answers, (), RUDE, alphabet, WordsearchOptions(difficulty="hard"))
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


if __name__ == "__main__":
    main()
