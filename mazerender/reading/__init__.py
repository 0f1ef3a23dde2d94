"""Maze files to mazes."""

from collections.abc import Iterable
from typing import NamedTuple

from mazerender.errors import InputError
from mazerender.limits import LIMITS, Limits
from mazerender.maze import WALL, Maze, Square
from mazerender.reading.files import decode, read_file

__all__ = ["Hints", "decode", "read_file", "read_maze", "read_rows"]


class Hints(NamedTuple):
    """What --wall, --start, --goal and --cost say about a file."""

    walls: tuple[str, ...] = ()
    start: Square | str | None = None
    goals: tuple[Square | str, ...] = ()
    costs: tuple[tuple[str, int], ...] = ()
    needs_goal: bool = True


NO_HINTS = Hints()


def read_maze(data: bytes, name: str, hints: Hints = NO_HINTS, limits: Limits = LIMITS) -> Maze:
    lines = [line for line in decode(data).splitlines() if line.strip()]
    return read_rows([line.replace(" ", "") if "1" in line else line for line in lines], name)


def read_rows(
    rows: Iterable[Iterable[object]], name: str, hints: Hints = NO_HINTS, limits: Limits = LIMITS
) -> Maze:
    lines = ["".join(map(str, row)).rstrip() for row in rows]
    height, width = len(lines), max(map(len, lines), default=0)
    text = "".join(line.ljust(width) for line in lines)
    if text.count("S") != 1:
        raise InputError("A maze needs exactly one start. Mark it with S.", name)
    start = Square(*divmod(text.index("S"), width))
    goals = [Square(*divmod(at, width)) for at, symbol in enumerate(text) if symbol == "E"] or [
        Square(*divmod(at, width))
        for at, symbol in enumerate(text)
        if symbol == " " and (at // width in (0, height - 1) or at % width in (0, width - 1))
    ]
    cells = bytes(WALL * (symbol in "+#12") for symbol in text)
    return Maze(height, width, cells, start, tuple(goals), reading=f"{height}×{width} squares")
