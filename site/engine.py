"""The site's Python, its packages and its fonts, as the parts that `worker.js` fetches."""

import io
import json
import re
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, get_args

import deflate
from typesetter import without_fonts

import gridwright
from gridwright.letters.languages import EMOJI_FAMILY
from gridwright.options.looks import FONTS, ThemeName
from gridwright.options.themes import named

HERE = Path(__file__).resolve().parent
PYODIDE = HERE / "node_modules" / "pyodide"
_FONTS = "gridwright/printing/fonts"

# What the first grid does without: each part's modules and folders.
_LATER = {
    "print": ["typst", "segno", _FONTS],
    "words": [
        "snowballstemmer",
        "stop_words",
        "gridwright/words/data/wordnet.sqlite",
        "gridwright/words/data/vectors",
    ],
    "newspaper": [
        "gridwright/recipes/v2/newspaper/words.txt",
        "gridwright/recipes/v3/newspaper/words.txt",
        "gridwright/words/data/forms.tsv",
    ],
    "languages": ["gridwright/words/data/common"],
    "pictures": ["gridwright/pictures/data"],
    "topics": ["gridwright/topics/lists"],
    "files": ["mammoth", "cobble", "python_calamine", "xlsxwriter", "puz", "pypdf", "chardet"],
}
_DESKTOP_ONLY = ("cli", "disk", "web", "api.py", "__main__.py", "__pycache__")
_UNUSED_STANDARD = """_pyrepl pydoc_data pydoc.py unittest doctest.py pdb.py xmlrpc wsgiref
    multiprocessing mailbox.py imaplib.py smtplib.py ftplib.py poplib.py _pydecimal.py
    _pydatetime.py _pyio.py pickletools.py optparse.py http/server.py http/cookiejar.py
    bdb.py tarfile.py configparser.py logging/config.py logging/handlers.py profile.py pstats.py
    trace.py""".split()
_UNUSED = [*(f"stdlib/{name}" for name in _UNUSED_STANDARD), "packages/pydantic/v1", "packages/bin"]
_NEEDLESS = re.compile(r"\.pyi$|/RECORD$|/sboms/|/table_grapheme_overrides/_known_")
# Each font stands for the family that `languages.noto_family` names, where that is another.
_FAMILIES = {
    **{f"Noto Sans {region.title()}": f"Noto Sans CJK {region}" for region in ("JP", "KR", "SC")},
    "Noto Sans Math": "Noto Sans Symbols",
    "Noto Sans Symbols 2": "Noto Sans Symbols",
}
_FOR_ANY_LIST = "Noto Sans Symbols"  # as a clue in any language may need them


class Part(NamedTuple):
    name: str
    data: bytes  # gzipped
    about: dict[str, Any]


def fetch_packages(target: Path) -> None:
    """Pyodide and the fonts into `node_modules`, and the wheels into `target`."""
    npm = [shutil.which("npm") or "npm", "install", "--silent", "--no-package-lock"]
    subprocess.run([*npm, "--ignore-scripts"], cwd=HERE, check=True)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip += ["--root-user-action", "ignore", "--no-deps", "--no-compile", "--only-binary", ":all:"]
    pip += ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
    subprocess.run([*pip, "--target", target, "-r", HERE / "requirements.txt"], check=True)


def copy_core(target: Path) -> None:
    desktop_only = shutil.ignore_patterns(*_DESKTOP_ONLY)
    shutil.copytree(Path(gridwright.__file__).parent, target / "gridwright", ignore=desktop_only)


def parts(stage: Path) -> Iterator[Part]:
    fetch_packages(stage / "packages")
    copy_core(stage / "packages")
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", stage / "stdlib")
    for unused in _UNUSED:
        shutil.rmtree(stage / unused, ignore_errors=True)
        (stage / unused).unlink(missing_ok=True)
    subprocess.run(["node", HERE / "compile.mjs", stage], check=True)
    files = _files(stage / "packages")
    [typst] = (path for path in files if re.fullmatch(r"typst/.*\.so", path))
    module = without_fonts(files.pop(typst))
    for family in [*_theme_families(), EMOJI_FAMILY]:
        own = {p: files.pop(p) for p in _under([f"{_FONTS}/{family.replace(' ', '')}"], files)}
        about: dict[str, Any] = {"kind": "font", "provides": [family], "isStocked": True}
        yield Part(family.lower().replace(" ", "-"), _packed(zipped(own)), about)
    for name, provides in _LATER.items():
        own = {path: files.pop(path) for path in _under(provides, files)}
        about = {"kind": name, "provides": provides, "isStocked": name != "topics"}
        if name == "words":  # it has the topics too, for when there is no network
            own |= {path: files[path] for path in _under(_LATER["topics"], files)}
        if name == "topics":
            about["spare"] = "words"
        if name == "print":  # the module goes first and bare, as unzipping copies it three times
            about["module"] = {"path": typst, "bytes": len(module)}
            yield Part(name, _packed(module + zipped(own)), about)
        else:
            yield Part(name, _packed(zipped(own)), about)
    wasm, stdlib = (PYODIDE / "pyodide.asm.wasm").read_bytes(), zipped(_files(stage / "stdlib"))
    about = {"kind": "python", "provides": [], "wasm": len(wasm), "stdlib": len(stdlib)}
    about["isStocked"] = True
    yield Part("python", _packed(wasm + stdlib + zipped(files)), about)
    yield from _fonts()


def _theme_families() -> list[str]:
    """All but the standard one, which comes with the typesetter."""
    themes = map(named, get_args(ThemeName))
    used = {f for t in themes for f in (t.font, t.title_font, t.heading_font, t.letter_font)}
    return sorted(used - {FONTS["standard"]})


def _under(names: Sequence[str], paths: Iterable[str]) -> list[str]:
    return [path for path in paths if re.match(rf"({'|'.join(names)})([/.-]|$)", path)]


def font_packages() -> list[Path]:
    """Those that are asked for, as npm may leave one that no longer is."""
    wanted = json.loads((HERE / "package.json").read_bytes())["dependencies"]
    fonts = (name for name in wanted if name.startswith("@expo-google-fonts/"))
    return [HERE / "node_modules" / name for name in sorted(fonts)]


def _fonts() -> Iterator[Part]:
    families: dict[str, dict[str, bytes]] = {}
    for package in font_packages():
        name = package.name.replace("-", " ").title()
        family = _FAMILIES.get(name, name)
        weights = ["400Regular"] + ["700Bold"] * (name not in _FAMILIES)
        paths = [path for weight in weights for path in package.glob(f"{weight}/*.ttf")]
        own = {path.name: path for path in paths} | {f"{name}.txt": package / "LICENSE_FONT"}
        families.setdefault(family, {}).update(
            {f"{_FONTS}/{file}": path.read_bytes() for file, path in own.items()}
        )
    for family, files in families.items():
        about = {"kind": "font", "provides": [family], "isStocked": family == _FOR_ANY_LIST}
        data = _packed(zipped(files), level=6)  # no first sheet waits for these
        yield Part(family.lower().replace(" ", "-"), data, about)


def _files(folder: Path) -> dict[str, bytes]:
    """Less what only an installer, a type checker or a terminal needs."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not _NEEDLESS.search(path.as_posix())
    }


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Not compressed: a browser inflates the whole far faster than its Python could."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return data.getvalue()


def _packed(data: bytes, level: int = 10) -> bytes:
    """Gzip is all that every browser can unpack, and libdeflate packs it tighter than zlib."""
    return bytes(deflate.gzip_compress(data, level))
