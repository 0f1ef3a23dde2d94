"""Which files in a folder are mazes."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from mazerender.batch.manifest import MANIFEST, is_ours
from mazerender.batch.settings import FILE_NAME, Settings, matches
from mazerender.errors import InputError

_PAPERWORK = re.compile(
    r"(readme|licen[cs]e)([-_.].*)?|(copying|notice|changelog|changes|contributing|authors|todo"
    r"|makefile|dockerfile|requirements|cmakelists)(\.\w+)?|thumbs\.db|~\$.*|.*~",
    re.IGNORECASE,
)
_NOT_MAZES = re.compile(
    r"\.(md|rst|tex|html?|css|pdf|docx?|pptx?|ipynb|toml|ya?ml|ini|cfg|lock|log|scen|bak|orig"
    r"|py|pyc|java|class|jar|c|cc|cpp|h|hpp|js|ts|sh|bat|o|exe|gif|mp4|svg|ttf|otf|ttc|zip|gz)",
    re.IGNORECASE,
)
_TOOL_FOLDERS = "__pycache__", "__MACOSX", "node_modules"


class Found(NamedTuple):
    """Paths within the folder, sorted."""

    mazes: list[str]
    passed_over: list[str]


def discover(folder: Path, out: Path, settings: Settings) -> Found:
    found = Found([], [])

    def refuse(error: OSError) -> None:
        raise InputError(f"This folder cannot be read: {error.strerror}.", error.filename)

    for root, folders, files in os.walk(folder, onerror=refuse):
        links = [name for name in folders if Path(root, name).is_symlink()]
        folders[:] = [name for name in folders if _is_searched(Path(root, name), out)]
        for path in (Path(root, name) for name in files + links if not name.startswith(".")):
            name = path.relative_to(folder).as_posix()
            if name == FILE_NAME or any(matches(name, pattern) for pattern in settings.exclude):
                continue
            is_other = _PAPERWORK.fullmatch(path.name) or _NOT_MAZES.fullmatch(path.suffix)
            is_maze = path.is_file() and (name in settings.tables or not is_other)
            (found.mazes if is_maze else found.passed_over).append(name)
    return Found(sorted(found.mazes), sorted(found.passed_over))


def _is_searched(folder: Path, out: Path) -> bool:
    is_output = folder.resolve() == out.resolve() or is_ours(folder / MANIFEST)
    return not (folder.name.startswith(".") or folder.name in _TOOL_FOLDERS or is_output)
