"""The maze as a saved trace holds it: square for square, with no legend to interpret."""

from typing import Any

import numpy as np

from mazerender.limits import Limits
from mazerender.model.maze import WALL, Maze, Side, Square
from mazerender.tracefile.format import CELLS

_FROM_TEXT = bytes.maketrans(CELLS.encode(), bytes(range(len(CELLS))))


def exact_maze(found: dict[str, Any], limits: Limits) -> Maze:
    """Raises ValueError with the cause."""
    try:
        rows, text = found["cells"], "".join(found["cells"])
        start, *goals = (Square(*square) for square in (found["start"], *found["goals"]))
        terrain = bytes.fromhex("".join(found.get("terrain", ())))
        costs = tuple(found.get("costs", (1,)))
    except (KeyError, TypeError, ValueError):
        raise ValueError('The "maze" needs rows of "cells", a "start" and "goals".') from None
    if len(text) > limits.squares:
        raise ValueError(f"The maze has {len(text):,} squares; the limit is {limits.squares:,}.")
    if not (isinstance(rows, list) and len(set(map(len, rows))) == 1 and set(text) <= set(CELLS)):
        raise ValueError(f'The maze\'s "cells" must be rows of equal length, made of {CELLS}.')
    cells = text.encode().translate(_FROM_TEXT)
    maze = Maze(len(rows), len(rows[0]), cells, start, tuple(goals), terrain, costs)
    for square in start, *goals:
        if not (type(square.row) is type(square.col) is int and square in maze):
            raise ValueError(f"The start or goal {square} is not a square of the maze.")
    if not costs or not all(type(cost) is int and 0 < cost < 2**31 for cost in costs):
        raise ValueError('The maze\'s "costs" must be whole numbers from 1 up.')
    if terrain and (len(terrain) != len(cells) or max(terrain) >= len(costs)):
        raise ValueError('The maze\'s "terrain" must pick one of its "costs" for each square.')
    grid = np.frombuffer(cells, np.uint8).reshape(maze.rows, maze.cols)
    for lines, side in (grid, Side.S), (grid.T, Side.E):
        differ = (lines[:-1] & side.bit > 0) != (lines[1:] & side.back.bit > 0)
        if (differ & (lines[:-1] != WALL) & (lines[1:] != WALL)).any():
            raise ValueError("A thin wall must be set on both of the squares that it parts.")
    return maze
