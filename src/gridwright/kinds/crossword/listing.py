"""What stands with a crossword's grid: its clues or, if it has none, its words."""

from collections.abc import Callable, Mapping, Sequence

from gridwright.options import Looks
from gridwright.puzzle import Entry, Puzzle
from gridwright.recipes.lending import bare
from gridwright.sheets import Item, Lists, Section, alphabetical, clue_item, own_clue


def lists(puzzle: Puzzle, entries: Sequence[Entry], labels: Mapping[str, str]) -> Lists:
    def clue(entry: Entry) -> Item:
        item = clue_item(entry.number, entry, puzzle.looks, labels)
        return item if entry.clue or entry.picture else item._replace(text=f"[{labels['given']}]")

    secret = "solution", puzzle.column or puzzle.looks.solution_word
    places = {(entry.row, entry.col, entry.direction) for entry in puzzle.to_fit}
    to_fit = [entry for entry in entries if (entry.row, entry.col, entry.direction) in places]
    to_solve = [entry for entry in entries if (entry.row, entry.col, entry.direction) not in places]
    unit = labels["digits" if all(map(str.isdigit, puzzle.letters.values())) else "letters"]
    words = _by_length(to_fit, unit)
    if not to_solve:
        return Lists(words, words, "how_fill_in", True, False, secret)
    clues = _by_direction(to_solve, clue, labels)
    key = _by_direction(entries, _answered, labels)
    how = "how_crossword" if any(map(own_clue, to_solve)) else "how_pictures"
    if to_fit:
        how = "how_partly"
    return Lists(clues + words, key, how, False, True, secret)


def _answered(entry: Entry) -> Item:
    return Item(entry.number, entry.answer, own_clue(entry), "", entry, entry.spans)


def _by_direction(
    entries: Sequence[Entry], item: Callable[[Entry], Item], labels: Mapping[str, str]
) -> list[Section]:
    ordered = sorted(entries, key=lambda entry: entry.number or 0)
    sections = (
        Section(labels[way], [item(entry) for entry in ordered if entry.direction == way])
        for way in ("across", "down")
    )
    return [section for section in sections if section.items]


def _by_length(entries: Sequence[Entry], unit: str) -> list[Section]:
    by_length: dict[int, list[Item]] = {}
    for entry in alphabetical(entries):
        by_length.setdefault(len(entry.cells), []).append(Item(text=_to_fit(entry), entry=entry))
    return [Section(unit.format(n), items, terse=True) for n, items in sorted(by_length.items())]


def _to_fit(entry: Entry) -> str:
    """It starts with what goes in the squares, and has a letter for each: "Eis (das)"."""
    text = bare(entry.answer).removeprefix(entry.article).strip()
    if sum(map(str.isalnum, text)) < len(entry.cells):  # as with MUETZE
        return f"{''.join(entry.cells)} ({entry.answer})"
    return f"{text} ({entry.article})" if entry.article else entry.answer


def levels(puzzle: Puzzle) -> list[Looks]:
    helps = (False, False), (True, False), (False, True)
    return [Looks(first_letters=letters, word_bank=bank) for letters, bank in helps]
