"""How often a list, as people paste it, gives just the answers that they meant, and its title."""

import json
import re
import subprocess

from common import COMMAND, HERE


def letters(answer):
    """A bracket after it is a note, and gets no squares."""
    return "".join(filter(str.isalnum, re.sub(r"(?<=.)[(\[].*?[)\]]", "", answer).casefold()))


def checked(case):
    command = [*COMMAND, "check", "-", "--json"]
    done = subprocess.run(command, input=case["text"], capture_output=True, encoding="utf-8")
    return json.loads(done.stdout or '{"title": null, "entries": [], "problems": []}')


def has_its_answers(read, case):
    answers = [entry["answer"] for entry in read["entries"]]
    answers += [problem["text"] for problem in read["problems"] if problem["severity"] == "error"]
    is_clued = sum(bool(entry["clue"]) for entry in read["entries"]) > len(answers) / 2
    are_the_same = set(map(letters, answers)) == set(map(letters, case["answers"]))
    return are_the_same and is_clued == case["clued"]


def has_its_title(read, case):
    """Either may be a part of the other, as the line may have a label or a date as well."""
    ours, meant = letters(read["title"] or ""), letters(case["title"] or "")
    if not ours or not meant:
        return ours == meant
    return ours in meant or meant in ours


if __name__ == "__main__":
    cases = json.loads((HERE / "pasted.json").read_text("utf-8"))
    reads = list(zip(map(checked, cases), cases, strict=True))
    for part, is_right in ("answers", has_its_answers), ("title", has_its_title):
        wrong = [case["name"] for read, case in reads if not is_right(read, case)]
        print(f"{len(cases) - len(wrong)} of {len(cases)} have their {part}. Wrong:", *wrong)
