"""The files that a template reads besides its data."""

import tempfile
from collections.abc import Mapping
from pathlib import Path

from gridwright.pictures import content


def folder_of(files: Mapping[str, bytes]) -> "tempfile.TemporaryDirectory[str]":
    """Typst takes only text from memory."""
    folder = tempfile.TemporaryDirectory(prefix="gridwright-")
    for name, data in files.items():
        (Path(folder.name) / name).write_bytes(data)
    return folder


class Assets:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._names: dict[str, str] = {}

    def picture(self, uri: str) -> str:
        """Its name, which is only a number: a file's own name could give an answer away."""
        if uri not in self._names:
            data, extension = content(uri)
            self._names[uri] = f"picture-{len(self._names)}.{extension}"
            self.files[self._names[uri]] = data
        return self._names[uri]
