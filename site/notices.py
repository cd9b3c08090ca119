"""The site's page of credits, made from what it ships."""

import json
import re
import sysconfig
from collections.abc import Iterator
from html import escape
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

import engine

_NOTICE = re.compile(r"(?i)licen[cs]e|copying|notice|^OFL")
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>gridwright: credits and licences</title>
<style>
body {{ max-width: 50rem; margin: auto; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif; }}
pre {{ white-space: pre-wrap; overflow-wrap: anywhere; }}
</style>
<main>
<h1>Credits and licences</h1>
<p>The puzzles that you make are yours. This site is made of the following.</p>
{}
</main>
</html>
"""


class Credit(NamedTuple):
    name: str
    notice: str


def page(packages: Path) -> bytes:
    """`packages` is the folder of all that the site's Python is given."""
    every = [*_runtime(), *_packages(packages), *_data(packages / "gridwright"), *_fonts()]
    entries = (
        f"<details><summary>{escape(name)}</summary><pre>{escape(notice)}</pre></details>"
        for name, notice in every
    )
    return _PAGE.format("\n".join(entries)).encode()


def _runtime() -> Iterator[Credit]:
    yield Credit("gridwright: MIT", (engine.HERE.parent / "LICENSE").read_text("utf-8"))
    about = json.loads((engine.PYODIDE / "package.json").read_bytes())
    notice = (
        "Pyodide is used unchanged, under the Mozilla Public License 2.0: "
        f"https://mozilla.org/MPL/2.0/\nIts source is at {about['homepage']}\n"
        "It is built with Emscripten (MIT), which includes the musl C library (MIT)."
    )
    yield Credit(f"Pyodide {about['version']}: {about['license']}", notice)
    licence = Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_text("utf-8")
    changes = "Its standard library is compiled here, and some modules are left out."
    yield Credit("CPython: PSF-2.0", f"{changes}\n\n{licence}")


def _packages(folder: Path) -> Iterator[Credit]:
    for package in sorted(distributions(path=[str(folder)]), key=lambda each: each.name.lower()):
        about = package.metadata.json
        files = [Path(str(file.locate())) for file in package.files or ()]
        texts = [p.read_text("utf-8") for p in files if _NOTICE.search(p.name) and p.is_file()]
        fields = "license_expression", "license", "author", "author_email", "home_page"
        stated = [f"{name}: {about[name]}" for name in fields if name in about]
        stated += [each for each in about.get("classifier", ()) if each.startswith("License")]
        if package.name == "typst":
            stated.append("The fonts that Typst has built in are blanked, and so are not shipped.")
        yield Credit(f"{package.name} {package.version}", "\n\n".join(["\n".join(stated), *texts]))
        for bill in (path for path in files if path.name.endswith(".cyclonedx.json")):
            yield Credit(f"Libraries inside {package.name}", "\n".join(_components(bill)))


def _components(bill: Path) -> Iterator[str]:
    for each in json.loads(bill.read_bytes()).get("components", ()):
        licences = [own.get("expression") or str(own) for own in each.get("licenses", ())]
        parts = [f"{each['name']} {each['version']}", *licences, each.get("author")]
        yield ", ".join(filter(None, parts))


def _data(core: Path) -> Iterator[Credit]:
    for path in sorted(core.rglob("*")):
        if path.is_file() and _NOTICE.search(path.name):
            yield Credit(
                f"For gridwright's {path.relative_to(core).parts[0]}: {path.name}",
                path.read_text("utf-8"),
            )


def _fonts() -> Iterator[Credit]:
    for package in engine.font_packages():
        name = package.name.replace("-", " ").title()
        yield Credit(name, (package / "LICENSE_FONT").read_text("utf-8"))
