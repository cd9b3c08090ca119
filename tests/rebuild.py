"""Rebuild every stored puzzle from its answers and code. Run under each Python and hash seed."""

from pathlib import Path

import gridwright

STORED = sorted((Path(__file__).parent / "data" / "released").glob("*.json"))


def rebuilt(path):
    stored, listed = gridwright.load(path), gridwright.read(path)
    if stored.kind == "crossword":
        return gridwright.make_crossword(listed, code=stored.code, ban=stored.ban)
    bonus = [entry.answer for entry in stored.entries if entry.bonus]
    extras = {"message": stored.message, "ban": stored.ban, "bonus": bonus}
    return gridwright.make_wordsearch(listed, code=stored.code, **extras)


if __name__ == "__main__":
    changed = [path.name for path in STORED if rebuilt(path).grid != gridwright.load(path).grid]
    print(f"{len(STORED) - len(changed)} of {len(STORED)} codes rebuild their grids", *changed)
    raise SystemExit(bool(changed) or not STORED)
