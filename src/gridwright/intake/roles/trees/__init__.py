"""Weighing evidence by small decision trees, which `tools/fit_reader` writes.

A file has the names of the evidence on its first line, and then a tree to each line. A leaf is a
weight. A fork is a column of the evidence, a limit, and the trees for up to the limit and past it.
"""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Literal

Question = Literal["no-answer", "title"]


def weight(question: Question, evidence: Mapping[str, float]) -> float:
    """The log of the odds that the line is one. Evidence that is missing counts as 0."""
    names, *trees = _fitted(question)
    values = [evidence.get(name, 0) for name in names]
    total = 0.0
    for tree in trees:
        while isinstance(tree, list):
            column, limit, low, high = tree
            tree = low if values[column] <= limit else high
        total += tree
    return total


@cache
def _fitted(question: Question) -> list[Any]:
    text = files(__package__).joinpath(f"{question}.jsonl").read_text("utf-8")
    return list(map(json.loads, text.splitlines()))
