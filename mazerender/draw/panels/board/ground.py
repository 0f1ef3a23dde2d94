"""What lies under a search and never changes, and from that, how each square appears."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazerender.draw.palette import DISTANCE_SHADES, TERRAIN_TINTS, WALL_SHADES, Pixels
from mazerender.draw.panels.board.tiles import Appearance
from mazerender.model.marks import NONE, UNCARVED, front, is_visited, status
from mazerender.model.maze import SIDES, WALL, Maze
from mazerender.model.reach import distances, steps_of_front
from mazerender.model.steps import Action, Integers
from mazerender.model.trace import Kind, Trace
from mazerender.narration.kinds import KINDS

_OPEN_BORDER = 0.25
"""A maze with more of its border open than this needs a line to show where it ends."""
_MARKS = 2**16


class _Facts(NamedTuple):
    """Those of one square. They are stored as one number, so that like squares are soon found."""

    is_wall: int
    wall_shade: int
    tint: int
    thin_walls: int
    edges: int
    is_start: int
    is_goal: int
    shade_from_start: int
    shade_from_goal: int


_CHOICES = _Facts(2, WALL_SHADES, TERRAIN_TINTS, 16, 16, 2, 2, DISTANCE_SHADES, DISTANCE_SHADES)


class Ground:
    def __init__(self, trace: Trace, seed: int, grid: bool) -> None:
        self._has_thin_walls = trace.maze.has_thin_walls
        self._is_shaded = KINDS[trace.kind].shades_visited
        self._codes = np.pad(np.ravel_multi_index(_columns(trace, seed, grid), _CHOICES), 1).ravel()
        self._appearance = cache(self._decode)

    def appearance(self, index: int, mark: int) -> Appearance:
        return self._appearance(self._codes.item(index), mark)

    def appearances(
        self, indices: Integers, marks: NDArray[np.uint16]
    ) -> tuple[list[Appearance], Integers]:
        """The different appearances among many squares, and which of them each square has."""
        keys = self._codes[indices] * _MARKS + marks[indices]
        distinct, which = np.unique(keys, return_inverse=True)
        return [self._appearance(*divmod(key, _MARKS)) for key in distinct.tolist()], which

    def _decode(self, code: int, mark: int) -> Appearance:
        facts = _Facts(*map(int, np.unravel_index(code, _CHOICES)))
        start, goal = bool(facts.is_start), bool(facts.is_goal)
        if facts.is_wall:
            return Appearance(mark, facts.wall_shade, edges=facts.edges, start=start, goal=goal)
        if status(mark) == UNCARVED:
            return Appearance(NONE, facts.wall_shade, edges=facts.edges)
        shade = facts.shade_from_goal if front(mark) else facts.shade_from_start
        return Appearance(
            mark,
            tint=facts.tint,
            shade=shade if self._is_shaded and is_visited(mark) else None,
            thin_walls=facts.thin_walls if self._has_thin_walls else None,
            edges=facts.edges,
            start=start,
            goal=goal,
        )


def wall_shades(rows: int, cols: int, seed: int) -> Pixels:
    """A shade for each square, from a hash of the seed and its position alone."""
    mixed = np.arange(rows, dtype=np.uint32)[:, None] * 0x9E3779B1 + (seed * 0x632BE5AB) % 2**32
    mixed = mixed ^ np.arange(cols, dtype=np.uint32) * 0x85EBCA6B
    for factor in 0x7FEB352D, 0x846CA68B:
        mixed ^= mixed >> 16
        mixed *= factor
    return ((mixed >> 16) % WALL_SHADES).astype(np.uint8)


def tints(maze: Maze) -> list[int]:
    """The tint for each of the maze's costs. The least is floor, and the others are far apart."""
    ranked = sorted(set(maze.costs))
    spread = [0, *np.linspace(1, TERRAIN_TINTS - 1, len(ranked) - 1).round().astype(int).tolist()]
    return [spread[ranked.index(cost)] for cost in maze.costs]


def _columns(trace: Trace, seed: int, grid: bool) -> tuple[Pixels, ...]:
    """In the order of `_Facts`, each by row and column."""
    maze = trace.maze
    cells = np.frombuffer(maze.cells, np.uint8).reshape(maze.rows, maze.cols)
    is_wall = cells == WALL
    can_be_wall = is_wall | (trace.kind is Kind.CARVING)
    tint, start, goal = (np.zeros_like(cells) for _ in range(3))
    if maze.terrain:
        tint.flat[:] = np.array(tints(maze))[np.frombuffer(maze.terrain, np.uint8)]
    start[maze.start] = True
    for square in trace.goals:
        goal[square] = True
    return (
        is_wall.view(np.uint8),
        np.where(can_be_wall, wall_shades(maze.rows, maze.cols, seed), 0),
        tint,
        np.where(is_wall, 0, cells),
        _edges(is_wall, always=grid or maze.has_thin_walls),
        start,
        goal,
        *_shades(trace),
    )


def _edges(is_wall: NDArray[np.bool_], always: bool) -> Pixels:
    """The bit of each side on which a square ends the maze, if a line is to be drawn there."""
    edges = np.zeros(is_wall.shape, np.uint8)
    borders = np.s_[:1, :], np.s_[-1:, :], np.s_[:, :1], np.s_[:, -1:]
    if always or np.concatenate([~is_wall[it].ravel() for it in borders]).mean() > _OPEN_BORDER:
        for side, border in zip(SIDES, borders, strict=True):
            edges[border] |= side.bit
    return edges


def _shades(trace: Trace) -> Pixels:
    """For each front, the farther the deeper. The farthest that is visited takes the deepest."""
    maze = trace.maze
    shades = np.zeros((2, maze.rows + 2, maze.cols + 2), np.uint8)
    if KINDS[trace.kind].shades_visited:
        for number in (0, 1) if trace.has_two_fronts else (0,):
            visited = trace.steps.squares[steps_of_front(trace, number, Action.VISIT, Action.JUMP)]
            away = distances(trace, number)[visited].clip(0)
            shades[number].flat[visited] = away * DISTANCE_SHADES // (away.max(initial=0) + 1)
    return shades[:, 1:-1, 1:-1]
