"""manifest.json: what was built from what. It is also all that an incremental run remembers."""

import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any, TypedDict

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
    sha256: str | None
    recipe: str | None
    """A hash of all that the outputs depend on."""
    error: str | None
    result: dict[str, Any] | None
    outputs: list[Output]


def sha256(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def is_ours(path: Path) -> bool:
    if not path.is_file() or path.is_symlink():
        return False
    with path.open("rb") as file:
        return bool(_SIGNATURE.search(file.read(256)))


def manifest_text(entries: list[Entry]) -> Iterator[str]:
    manifest = {"generator": "mazerender", "version": VERSION, "mazes": entries}
    yield from json.JSONEncoder(indent=1).iterencode(manifest)
    yield "\n"


def read_manifest(path: Path) -> dict[str, Entry]:
    """The entries by maze. A damaged manifest only means that everything is built again."""
    try:
        manifest = json.loads(path.read_bytes()) if is_ours(path) else {}
        if manifest["version"] > VERSION:
            raise InputError("A newer mazerender wrote this. Upgrade, or remove it.", str(path))
        return {entry["maze"]: entry for entry in manifest["mazes"] if _is_sound(entry)}
    except (ValueError, KeyError, TypeError, RecursionError):
        return {}


def _is_sound(entry: Entry) -> bool:
    files = [PurePosixPath(output["file"]) for output in entry["outputs"]]
    return (
        entry.keys() == Entry.__required_keys__
        and all(output.keys() == Output.__required_keys__ for output in entry["outputs"])
        and not any(file.is_absolute() or ".." in file.parts for file in files)
        and (
            entry["result"] is None or {"solvable", "size", "description"} <= entry["result"].keys()
        )
    )
