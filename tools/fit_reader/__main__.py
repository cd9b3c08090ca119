"""Fits the trees by which the reader tells answers from the lines round them, and picks a title.

uv run --group dev --with lightgbm --with scikit-learn tools/fit_reader [no-answer] [title]
"""

import json
import random
import sys
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

import lightgbm
import numpy
from sklearn.feature_extraction import DictVectorizer

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "benchmarks"))

import clutter  # noqa: E402
import generated  # noqa: E402
import labelled  # noqa: E402

from gridwright.intake.roles.evidence import Survey  # noqa: E402

LISTS = list(labelled.lists_in(ROOT / "tools/labelled"))
WORDINGS = list(clutter.wordings(ROOT / "tools/wording").values())
TOPICS = list(labelled.topics_in(ROOT / "src/gridwright/topics/lists"))
GENERATED = 8_000
FRAMES = 12  # for each list of bare words
SETTINGS = {
    "objective": "binary",
    "learning_rate": 0.1,
    "feature_fraction": 0.3,
    "min_data_in_leaf": 30,
    "lambda_l2": 5,
    "max_bin": 63,
    "use_missing": False,
    "deterministic": True,
    "force_col_wise": True,
    "verbose": -1,
}


def typed_lists(chance):
    for n, lines in enumerate(LISTS):
        of_its_kind = LISTS[max(0, n - 40) : n + 40]
        yield from labelled.variants(chance, lines, of_its_kind)
    for lines in TOPICS:
        yield from labelled.clean_variants(chance, lines)
    for lines in [*TOPICS, *filter(labelled.has_bare_words, LISTS)] * FRAMES:
        yield labelled.short_and_framed(chance, lines, LISTS)


def examples():
    chance = random.Random(1)
    with Pool() as pool:
        yield from pool.imap(labelled.example, list(typed_lists(chance)), chunksize=100)
    for _ in range(GENERATED):
        yield generated.example(chance, WORDINGS)


def evidence_of(lines):
    return list(map(Survey(lines).evidence, range(len(lines))))


def as_lists(node):
    """A leaf is its weight. A fork is its evidence, its limit, and the trees on either side."""
    if "leaf_value" in node:
        return round(node["leaf_value"], 3)
    low, high = as_lists(node["left_child"]), as_lists(node["right_child"])
    return [node["split_feature"], round(node["threshold"], 4), low, high]


def fit(question, table, names, labels, trees, leaves):
    model = lightgbm.train(
        SETTINGS | {"num_leaves": leaves}, lightgbm.Dataset(table, labels), trees
    )
    rows = [names, *(as_lists(tree["tree_structure"]) for tree in model.dump_model()["tree_info"])]
    text = "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    (ROOT / f"src/gridwright/intake/roles/trees/{question}.jsonl").write_text(text, "utf-8")


def fit_no_answers():
    cases = [(lines, odd) for lines, odd in examples() if len(lines) > 2]
    columns = DictVectorizer(sparse=False, dtype=numpy.float32)
    columns.fit(each for lines, _ in cases[::5] for each in evidence_of(lines))
    table = numpy.vstack([columns.transform(evidence_of(lines)) for lines, _ in cases])
    labels = [n in odd for lines, odd in cases for n in range(len(lines))]
    fit("no-answer", table, columns.feature_names_, labels, trees=400, leaves=24)


def fit_titles():
    """Second, as it chooses among the lines that the other trees set aside."""
    chance = random.Random(1)
    cases = []
    for lines in LISTS:
        cases += labelled.title_examples(chance, lines, chance.choice(WORDINGS))
    evidence, labels = zip(*cases, strict=True)
    counts = Counter(name for each in evidence for name in each)
    columns = DictVectorizer(sparse=False, dtype=numpy.float32)
    # No tree can use a word that is rarer than a leaf is small.
    columns.fit([{name: 1 for name, n in counts.items() if n >= SETTINGS["min_data_in_leaf"]}])
    table = columns.transform(evidence)
    fit("title", table, columns.feature_names_, list(labels), trees=300, leaves=12)


if __name__ == "__main__":
    asked = sys.argv[1:] or ["no-answer", "title"]
    if "no-answer" in asked:
        fit_no_answers()
    if "title" in asked:
        fit_titles()
