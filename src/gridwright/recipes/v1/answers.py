"""Which answers go to an engine, and the fingerprint by which a code knows them."""

import hashlib
import json
import re
from collections.abc import Sequence

from gridwright.geometry import Cells
from gridwright.recipes.recipe import Order, Refusal, Spelt
from gridwright.recipes.v1.chance import Chance

_UNSEEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def refusal(answer: str, clue: str, spelt: Spelt) -> Refusal | None:
    if spelt.strays or _UNSEEN.search(answer + clue):
        return "bad-character"
    if len(spelt.cells) < 2:
        return "too-short"
    if len(spelt.cells) > 50 or max(map(len, spelt.cells)) > 32:
        return "too-long"
    return "too-long" if max(len(answer), len(clue)) > 1000 else None


def drawn(answers: Sequence[Cells], seed: int) -> list[int]:
    """Positions in an order that depends on the seed, and not on the order of the lines."""
    return Chance(seed).shuffled(sorted(range(len(answers)), key=answers.__getitem__))


def fingerprint(order: Order) -> int:
    """Twenty bits of the answers' cells, in any order, and of what is too big for a code."""
    extras = {"message": order.message, "ban": order.ban, "picture": order.picture}
    given = {name: value for name, value in extras.items() if value}
    text = json.dumps([sorted(order.answers), given], sort_keys=True)
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:3]) >> 4
