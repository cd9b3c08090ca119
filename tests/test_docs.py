"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest
from samples import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


@pytest.mark.parametrize(
    "page", [p for p in PAGES if blocks(p, "(?:sh|python)")], ids=lambda p: p.name
)
def test_the_examples_run(page, run, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    for line in "".join(blocks(page, "sh")).splitlines():
        words = shlex.split(line.removeprefix("uv run "), comments=True)
        if words[:1] == ["gridwright"] and words[1] != "serve":
            result = run(*words[1:])
            assert result.returncode == 0, f"{line}\n{result.stderr}"
    subprocess.run(
        [sys.executable, "-c", "".join(blocks(page, "python"))], cwd=tmp_path, check=True
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
