"""Memory in long work: a book of 1,000 puzzles, and a server that makes class sets all day."""

import random
import tempfile
from pathlib import Path

import httpx
import psutil
from common import lists, measured, pool, serving, table, typed


def books(folder):
    chance, words = random.Random(1), list(pool().items())
    paths = [folder / f"list-{number}.txt" for number in range(1000)]
    for path in paths:
        path.write_text(typed(dict(chance.sample(words, 14))), "utf-8")
    rows = []
    for kind in "crossword", "wordsearch":
        (few, some), (many, most) = (
            measured("book", *paths[:count], "--kind", kind, "-o", folder / "book.pdf")
            for count in (100, 1000)
        )
        rows.append([kind, f"{some:.0f}", f"{most:.0f}", f"{many / few:.1f}"])
    table(["book", "MB for 100", "MB for 1,000", "time for 1,000 over 100"], rows)


def class_sets():
    """The largest worker, as each set ends."""
    held = []
    with serving("--workers", "2") as server:
        for seed in range(100):
            order = {"text": typed(lists(12)[0]), "count": 30, "kind": "wordsearch"}
            order["wordsearch"] = {"seed": 30 * seed}
            reply = httpx.post(
                f"{server.url}api/class-set", json=order, timeout=300, trust_env=False
            )
            if '"pdf"' not in reply.text:
                raise RuntimeError(reply.text)
            workers = psutil.Process(server.pid).children()
            held.append(max(worker.memory_info().rss for worker in workers) / 2**20)
    table(
        ["class sets of 30", "1 to 3", "4 to 50", "51 to 100"],
        [["most MB in a worker", *(f"{max(p):.0f}" for p in (held[:3], held[3:50], held[50:]))]],
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        books(Path(folder))
    class_sets()
