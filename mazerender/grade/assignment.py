"""What the lecturer asks of every script: how it takes a maze, and what its path must be."""

import ast
from pathlib import PureWindowsPath
from typing import NamedTuple

from mazerender.errors import OptionError
from mazerender.programs.source import parse_call

_EXAMPLE = "solve(grid, start, goal)"


class Assignment(NamedTuple):
    call: str = ""
    maze_as: str = ""
    expect: str = "path"
    main: str = ""
    """The name of the file to run in a student's folder."""
    function: str = ""
    search_only: bool = False
    """Whether to leave its answer unread, for a question other than whether and how far."""

    def check(self) -> None:
        if self.expect not in ("path", "shortest"):
            raise OptionError(f"--expect cannot be {self.expect!r}. Choose from path, shortest.")
        parse_call(self.call, _EXAMPLE)
        path = PureWindowsPath(self.maze_as)  # which knows both kinds of slash
        if self.maze_as and (path.anchor or ".." in path.parts or not path.name):
            raise OptionError("--maze-as names a file in the script's folder, such as maze.txt.")

    @property
    def names_in_call(self) -> set[str]:
        call = parse_call(self.call, _EXAMPLE)
        return {it.id for it in ast.walk(call) if isinstance(it, ast.Name)} if call else set()

    @property
    def name_called(self) -> str | None:
        match parse_call(self.call, _EXAMPLE):
            case ast.Call(ast.Name(name)):
                return name
        return None
