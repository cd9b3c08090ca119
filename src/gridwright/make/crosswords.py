"""Running the crossword engine, and putting its result into the user's words."""

from collections.abc import Mapping, Sequence

from gridwright.advice.lists import grid_shape
from gridwright.crossword import Progress, lay_out, size_limit
from gridwright.crossword.reasons import Diagnosis, Examiner
from gridwright.errors import GridwrightError
from gridwright.geometry import Cells, letters_of, numbering
from gridwright.make.request import Arrangement, Request, entry, unplaced
from gridwright.options import CrosswordOptions
from gridwright.puzzle import Unplaced
from gridwright.wordlist.model import Word, quoted


def arrange(request: Request[CrosswordOptions], progress: Progress | None) -> Arrangement:
    words = {word.cells: word for word in request.chosen}
    places = lay_out(list(words), request.options, progress)
    if not places:
        raise GridwrightError(
            f"Every answer is too long for a grid of {request.options.max_size}. "
            f"Give --max-size a side of {max(map(len, words))} or more."
        )
    letters = letters_of(places)
    height, width = (max(edge) + 1 for edge in zip(*letters, strict=True))
    numbers = numbering(place[:2] for place in places.values())
    left_out = [cells for cells in words if cells not in places]
    limit = size_limit(request.options)
    examiner = Examiner(places, left_out, limit)
    entries = [entry(words[cells], *place, numbers[place[:2]]) for cells, place in places.items()]
    return Arrangement(
        grid=tuple(tuple(letters.get((r, c)) for c in range(width)) for r in range(height)),
        entries=sorted(entries, key=lambda found: (found.direction, found.number)),
        unplaced=[_explained(words[c], examiner.diagnose(c), words, limit) for c in left_out],
        problems=list(grid_shape(width, height)) if request.options.aspect == "square" else [],
    )


def _either(items: Sequence[str], last: str = "or") -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {last} {items[-1]}"


def _explained(
    word: Word, found: Diagnosis, words: Mapping[Cells, Word], limit: tuple[int, int]
) -> Unplaced:
    name, size = quoted(word.answer), f"{limit[0]} by {limit[1]}"
    advice = (
        f"Add a word that has one of {', '.join(sorted(set(word.cells))[:12])} and one of "
        f"{', '.join(found.anchors[:12])}, with another letter between them."
    )
    if found.remove:
        advice = f"Remove {quoted(words[found.remove].answer)}. Or a{advice[1:]}"
    if found.reason == "too-long":
        message = f"{name} needs {len(word.cells)} squares, but the grid may be only {size}."
        advice = f"Give --max-size a side of {len(word.cells)} or more, or use a shorter answer."
    elif found.reason == "no-shared-letters":
        message = f"{name} shares no letter with the words in the grid."
        if others := [quoted(words[cells].answer) for cells in found.group[:5]]:
            message += f" It belongs with {_either(others, 'and')}, also left out."
    elif found.reason == "no-room" and found.size:
        message = f"{name} could cross the grid only by making it larger than {size}."
        roomier = f"{max(found.size[0], limit[0])}x{max(found.size[1], limit[1])}"
        advice = f"Use --max-size {roomier} or more, or remove some other words."
    elif found.reason == "crossings-taken":
        message = (
            f"{name} shares only {_either(found.shared, 'and')} with the grid, already crossed."
        )
    else:
        message = (
            f"{name} would touch another word wherever it crossed "
            f"{_either(found.shared)} in the grid."
        )
    if found.reason in ("crossings-taken", "would-touch") and max(limit) < 100:
        advice += " A larger --max-size may also let it in."
    return unplaced(word, found.reason, message, advice)
