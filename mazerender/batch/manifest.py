"""manifest.json: what was built from what. It is also all that an incremental run remembers."""

import hashlib
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple, TypedDict

from mazerender.errors import InputError

MANIFEST, GALLERY = "manifest.json", "index.html"
VERSION = 1
_SIGNATURE = re.compile(
    rb'"generator":\s*"mazerender"|<meta name="generator" content="mazerender">'
)


class Output(TypedDict):
    file: str
    format: str
    sha256: str


class Entry(TypedDict):
    maze: str
    """Its path in the folder. For grade, the student's name comes first, as a folder's would."""
    sha256: str | None
    recipe: str | None
    """A hash of all that the outputs depend on."""
    error: str | None
    result: dict[str, Any] | None
    outputs: list[Output]


class Written(NamedTuple):
    """A file that some run wrote, and the name of what it was made from."""

    file: str
    sha256: str
    source: str


class Manifest(NamedTuple):
    folder: str | None
    entries: list[Entry]
    leftovers: list[Written]
    """Files that earlier runs wrote, which are still there and which no entry lists."""
    command: str = "batch"

    def written(self) -> Iterator[Written]:
        yield from self.leftovers
        for entry in self.entries:
            for output in entry["outputs"]:
                yield Written(output["file"], output["sha256"], entry["maze"])

    def orphans(self) -> list[Written]:
        """The leftovers whose source is gone. A file about the whole folder is its own source."""
        sources = {entry["maze"] for entry in self.entries}
        return [it for it in self.leftovers if it.source not in sources and it.source != it.file]

    def text(self) -> Iterator[str]:
        manifest = {
            "generator": "mazerender",
            "version": VERSION,
            **({} if self.command == "batch" else {"command": self.command}),
            "folder": self.folder,
            "mazes": self.entries,
            "leftovers": [leftover._asdict() for leftover in self.leftovers],
        }
        yield from json.JSONEncoder(indent=1).iterencode(manifest)
        yield "\n"


def new_entry(maze: str) -> Entry:
    return Entry(maze=maze, sha256=None, recipe=None, error=None, result=None, outputs=[])


def read_manifest(path: Path) -> Manifest:
    """A damaged manifest counts as an empty one."""
    try:
        manifest = json.loads(path.read_bytes()) if is_ours(path) else {}
        if manifest["version"] > VERSION:
            raise InputError("A newer mazerender wrote this. Upgrade, or remove it.", str(path))
        return parse_manifest(manifest)
    except (ValueError, KeyError, TypeError, RecursionError):
        return Manifest(None, [], [])


def parse_manifest(data: Any) -> Manifest:
    """Raises KeyError or TypeError if any of it is unsound."""
    leftovers = [Written(**leftover) for leftover in dict(data).get("leftovers", [])]
    manifest = Manifest(data.get("folder"), data["mazes"], leftovers, data.get("command", "batch"))
    if not (all(map(_is_entry, manifest.entries)) and all(map(_is_inside, manifest.written()))):
        raise TypeError
    return manifest


def sha256(path: Path) -> str | None:
    """None unless it is a plain file that can be read. Opening a FIFO would wait for ever."""
    try:
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        pass
    return None


def is_ours(path: Path) -> bool:
    # Path.is_file would raise inside a folder that cannot be read.
    if not os.path.isfile(path) or path.is_symlink():  # noqa: PTH113
        return False
    with path.open("rb") as file:
        return bool(_SIGNATURE.search(file.read(256)))


def _is_entry(entry: Entry) -> bool:
    return (
        set(entry) == Entry.__required_keys__
        and isinstance(entry["maze"], str)
        and isinstance(entry["result"], dict | None)
        and all(set(output) == Output.__required_keys__ for output in entry["outputs"])
    )


def _is_inside(written: Written) -> bool:
    file = PurePosixPath(written.file)
    is_text = all(isinstance(field, str) for field in written)
    return is_text and not file.is_absolute() and ".." not in file.parts
