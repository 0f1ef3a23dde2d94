"""Render maze searches with no display."""

from mazerender.api import Rendering, compare, load, render, solve
from mazerender.errors import InputError, MazerenderError, OptionError, WriteError
from mazerender.maze import Maze, Side, Square
from mazerender.recorder import PriorityQueue, Queue, Stack, Walk, path_to, recorded
from mazerender.trace import Trace

__all__ = [
    "InputError",
    "Maze",
    "MazerenderError",
    "OptionError",
    "PriorityQueue",
    "Queue",
    "Rendering",
    "Side",
    "Square",
    "Stack",
    "Trace",
    "Walk",
    "WriteError",
    "compare",
    "load",
    "path_to",
    "recorded",
    "render",
    "solve",
]
