"""Cut a maze out of the corner of an array that was made big enough for any input."""

from dataclasses import replace

from mazerender.programs.interpreting.courses.turns import Course
from mazerender.programs.interpreting.mazes.fit import Fit
from mazerender.programs.interpreting.mazes.grids import MISSING, ScriptGrid
from mazerender.programs.interpreting.mazes.walls.usual import USUAL_WALLS
from mazerender.programs.interpreting.pairs import Pair, around

_LEAST_SPARE = 3
"""Fewer unused rows or columns may be a rim, or a bound that is too tight."""
_LEAST_ARRAY = 20


def without_padding(fit: Fit, course: Course, goals: list[Pair]) -> Fit:
    grid = fit.grid
    used = [it for it in (course.start, *course.gone_on_from, *goals) if it in grid]
    height, width = (max(axis) + 1 for axis in zip(*used, strict=True))
    if grid.is_sparse or min(grid.height - height, grid.width - width) < _LEAST_SPARE:
        return fit
    filler = grid.rows[-1][-1]
    for symbol in grid.counts.keys() - {filler}:
        used += grid.squares_of(symbol)
    height, width = (max(axis) + 1 for axis in zip(*used, strict=True))
    gets_near = any(not course.gone_on_from.isdisjoint(around(goal)) for goal in goals)
    turns_back = fit.unexplained > 0 or not (gets_near or course.is_cut_short)
    if not _is_padded(grid, height, width, turns_back):
        return fit
    rows = [row[:width] for row in grid.rows[:height]]
    if min(map(min, used)) == 1:  # it counts from one
        rows = [[MISSING] * width, *([MISSING, *row[1:]] for row in rows[1:])]
    return replace(fit, grid=replace(grid, rows=rows), unexplained=0)


def without_unused_rim(fit: Fit, course: Course, goals: list[Pair]) -> Fit:
    """A script that counts from one leaves row 0 and column 0 blank, and perhaps the last too."""
    grid = fit.grid
    looked = course.squares_read(course.turns)
    used = {course.start, *course.gone_on_from, *goals, *looked}

    def unused(row: int, col: int) -> set[Pair]:
        squares = {(row, it) for it in range(grid.width)} | {(it, col) for it in range(grid.height)}
        symbols = {grid[it] for it in squares}
        is_blank = len(symbols) == 1 and symbols <= fit.floor - {*USUAL_WALLS}
        return squares if is_blank and squares.isdisjoint(used) else set()

    # It must come right up to them, and turn back.
    firsts = [min(axis) for axis in zip(*course.gone_on_from, strict=True)]
    if firsts != [1, 1] or grid.is_sparse or grid.sides or not (rim := unused(0, 0)):
        return fit
    rim |= unused(grid.height - 1, grid.width - 1)
    rows = [
        [MISSING if (r, c) in rim else it for c, it in enumerate(row)]
        for r, row in enumerate(grid.rows)
    ]
    return replace(
        fit, grid=replace(grid, rows=rows), refused=fit.refused | {MISSING}, unexplained=0
    )


def _is_padded(grid: ScriptGrid, height: int, width: int, turns_back: bool) -> bool:
    """Whether the search turns back at nothing, or leaves most of a large array alone."""
    if turns_back:
        return min(grid.height - height, grid.width - width) >= _LEAST_SPARE
    return grid.height >= max(2 * height, _LEAST_ARRAY) and grid.width >= max(
        2 * width, _LEAST_ARRAY
    )
