"""What the user has said of a maze, checked against the grid that the script searches."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from mazerender.model.maze import Maze, Square
from mazerender.programs.interpreting.courses.turns import Course, Unreadable
from mazerender.programs.interpreting.mazes.goals.found import Goals
from mazerender.programs.interpreting.mazes.grids import MISSING, ScriptGrid, Symbol
from mazerender.programs.interpreting.pairs import Pair
from mazerender.programs.interpreting.search import ScriptSearch


class Told(NamedTuple):
    """What the user has said, which settles what would otherwise be worked out."""

    walls: tuple[str, ...] = ()
    goals: tuple[Square | str, ...] = ()
    maze: Maze | None = None
    """The maze that the script was given, and so should be searching."""


def walls_as_told(grid: ScriptGrid, told: Told) -> set[Symbol]:
    walls = {symbol for name in told.walls for symbol in _symbols_named(name, grid)}
    return {MISSING, *walls} if walls else set()


def goals_as_told(found: Goals, grid: ScriptGrid, told: Told) -> Goals:
    squares = [it for goal in told.goals for it in _squares_named(goal, grid)]
    return _with_tests_of(found, squares) if squares else found


def in_given_maze(course: Course, grid: ScriptGrid, found: Goals, given: Maze) -> ScriptSearch:
    """The script may put a rim of wall round the maze, and may search from the goal back."""
    fitting = ((it, walls) for it in (0, 1) if (walls := _walls_of(given, grid, it, course.start)))
    margin, walls = next(fitting, (0, None))
    if walls is None:
        raise Unreadable(f"searches {grid.name}, which is not the maze that it was given")
    start, *goals = (Square(row + margin, col + margin) for row, col in (given.start, *given.goals))
    if course.start != start and course.start in goals:
        start, goals = Square(*course.start), [start]
    if course.start != start:
        raise Unreadable(f"starts at {Square(*course.start)}, but the maze's start is {start}")
    sought = found.mistaken or found.squares
    if (found.sites or course.is_two_ended) and set(goals).isdisjoint(sought):
        raise Unreadable(f"seeks {Square(*sought[0])}, which is not the maze's goal")
    if not margin and (grid.is_sparse or (grid.height, grid.width) == (given.rows, given.cols)):
        maze = replace(given, start=start, goals=tuple(goals))
    else:
        maze = grid.as_maze(walls, start, [*goals])
    return ScriptSearch(course, grid, walls, _with_tests_of(found, [*goals]), maze)


def _with_tests_of(found: Goals, squares: list[Pair]) -> Goals:
    """The script's comparisons tell of its arrival only if they are about these squares."""
    is_same = not set(squares).isdisjoint(found.squares)
    return found._replace(squares=squares) if is_same else Goals(squares)


def _walls_of(given: Maze, grid: ScriptGrid, margin: int, start: Pair) -> set[Symbol] | None:
    """None unless the script's grid tells the maze's walls from its floor, square for square."""
    spare = {grid.height - given.rows, grid.width - given.cols}
    if not (spare <= {margin, margin + 1} or (grid.is_sparse and not margin)):
        return None
    walls: set[Symbol] = set()
    floor: set[Symbol] = set()
    ends = {given.start, *given.goals}  # which may bear any mark by now
    for row, col in product(range(grid.height), range(grid.width)):
        square = row - margin, col - margin
        if (row, col) != start and square not in ends:
            is_floor = square in given and not given.rimmed[given.index(square)]
            (floor if is_floor else walls).add(grid[row, col])
    return {MISSING, *walls} if walls & floor <= {MISSING} else None


def _symbols_named(name: str, grid: ScriptGrid) -> list[Symbol]:
    def spellings(symbol: Symbol) -> tuple[str, ...]:
        return str(symbol), f"{symbol:g}" if isinstance(symbol, int | float) else str(symbol)

    if found := [symbol for symbol in grid.counts if name in spellings(symbol)]:
        return found
    raise Unreadable(f"searches {grid.name}, which has no symbol {name!r}")


def _squares_named(goal: Square | str, grid: ScriptGrid) -> list[Pair]:
    if isinstance(goal, str):
        return [it for symbol in _symbols_named(goal, grid) for it in grid.squares_of(symbol)]
    if goal not in grid:
        raise Unreadable(f"searches {grid.height}×{grid.width} squares, so {goal} is outside them")
    return [(goal.row, goal.col)]
