"""Runs a Python peer on the lists from standard input, in the peers' own environment."""

import json
import random
import sys
import time
from unittest.mock import MagicMock


def genxword(answers):
    # Only its search is used, so the drawing libraries that it imports need not be installed.
    sys.modules.update(dict.fromkeys(["gi", "gi.repository", "cairo"], MagicMock()))
    from genxword.calculate import Crossword
    from genxword.control import Genxword

    start = time.perf_counter()
    control = Genxword(auto=True)
    control.wordlist = [[answer, ""] for answer in sorted(answers, key=len, reverse=True)]
    control.grid_size()
    search = Crossword(control.nrow, control.ncol, "-", control.wordlist)
    search.compute_crossword()
    places = [[answer, row, col, down] for answer, _, row, col, down in search.best_wordlist]
    return {"seconds": time.perf_counter() - start, "places": places}


def word_search_generator(job):
    from word_search_generator import WordSearch

    answers = job["answers"]

    def make(size):
        return WordSearch(",".join(answers), level=3, size=size)

    start = time.perf_counter()
    made = make(None)
    seconds = time.perf_counter() - start
    sides = range(max(5, *map(len, answers)), WordSearch.MAX_PUZZLE_SIZE + 1)
    too_many = len(answers) > WordSearch.MAX_PUZZLE_WORDS
    fitting = () if too_many else (s for s in sides if not make(s).unplaced_words)
    placed = [word.text for word in made.placed_words]
    return {
        "seconds": seconds,
        "smallest": next(iter(fitting), None),
        "grid": made.puzzle,
        "placed": placed,
    }


if __name__ == "__main__":
    random.seed(1)
    make = genxword if sys.argv[1] == "genxword" else word_search_generator
    print(json.dumps([make(each) for each in json.load(sys.stdin)]))
