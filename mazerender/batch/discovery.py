"""Which files in a folder are mazes."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from mazerender.batch.manifest import MANIFEST, is_ours
from mazerender.batch.settings import FILE_NAME, Settings, matches
from mazerender.errors import InputError, OptionError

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
_TOOLS = "__pycache__", "__MACOSX", "node_modules"


class Found(NamedTuple):
    """Paths within the folder, sorted."""

    mazes: list[str]
    passed_over: list[str]


def discover(folder: Path, out: Path, settings: Settings) -> Found:
    found, out = Found([], []), out.resolve()

    def refuse(error: OSError) -> None:
        raise InputError(f"This folder cannot be read: {error.strerror}.", error.filename)

    for root, folders, files in os.walk(folder, onerror=refuse):
        visible = [Path(root, name) for name in folders if name[0] != "." and name not in _TOOLS]
        shut = [path for path in visible if path.is_symlink() or is_ours(path / MANIFEST)]
        folders[:] = [path.name for path in visible if path not in shut]
        others = [path for path in shut if path.resolve() != out]
        in_output = folder.resolve() in out.parents and Path(root).resolve().is_relative_to(out)
        for path in [Path(root, name) for name in files if name[0] != "."] + others:
            name = path.relative_to(folder).as_posix()
            if name == FILE_NAME or any(matches(name, pattern) for pattern in settings.exclude):
                continue
            is_other = _PAPERWORK.fullmatch(path.name) or _NOT_MAZES.fullmatch(path.suffix)
            is_maze = path.is_file() and (name in settings.tables or not is_other)
            if is_maze and in_output:
                message = "This may be a maze, but is in the output folder. Name another with -o."
                raise OptionError(message, str(path))
            if not in_output:
                (found.mazes if is_maze else found.passed_over).append(name)
    return Found(sorted(found.mazes), sorted(found.passed_over))
