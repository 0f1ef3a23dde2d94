"""What the value of --call says. A sound search is not enough if its function then says wrong."""

import ast
import marshal
import math
import re
import warnings
from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from mazerender.grade import keep_answer
from mazerender.model.maze import Maze, Square
from mazerender.programs.watching.syntax import change_in_place

_NO_WAY = re.compile(
    r"(there is )?no (valid )?(path|route|solution|way out)( (was )?found| exists)?[.!]*"
    r"|(path|route|solution) (not found|does not exist|doesn't exist)[.!]*"
    r"|impossible|unreachable|unsolvable",
    re.IGNORECASE,
)


class Answer(NamedTuple):
    """Each part is left unsaid where the value does not plainly say it."""

    finds_way: bool | None = None
    path: list[Square] | None = None
    """The cheapest true path in it."""
    has_false_path: bool = False
    number: float | None = None


def keeping(call: str, file: Path) -> str:
    """The same expression, which also leaves its value in a file."""
    keep = f"__import__('runpy').run_path({keep_answer.__file__!r})['keep_answer']"
    return f"{keep}(({call}\n), {str(file)!r})"


def read_answer(file: Path, maze: Maze, visited: int = 0, none_means_no: bool = False) -> Answer:
    try:
        value = marshal.loads(file.read_bytes())
    except (OSError, EOFError, ValueError):  # There was no call, or it never returned.
        return Answer()
    parts = value if isinstance(value, list) else []
    lists = filter(_is_list_of_squares, [value, *parts])
    paths = [path for it in lists for path in _readings(it, maze) if is_way(path, maze)]
    if paths:
        return Answer(True, min(paths, key=lambda path: cost_of(path, maze)))
    if _is_list_of_squares(value):
        return Answer(True, has_false_path=True)
    if value is None:
        return Answer(False if none_means_no else None)
    if type(value) in (int, float):
        return answer_of_number(value)
    if isinstance(value, str):
        return answer_in_words(value)
    # Of several values the first speaks, unless it is the list of all the squares visited.
    first = parts[0] if parts else value
    if _is_list_of_squares(first) and len(first) < visited - 1:
        return Answer(True, has_false_path=True)
    if first == []:
        return Answer(False)
    is_row_of_grid = len(parts) > 2 and all(type(it) is bool for it in parts)
    return Answer(first) if type(first) is bool and not is_row_of_grid else Answer()


def answer_of_number(number: float) -> Answer:
    return Answer(False) if number < 0 or number == math.inf else Answer(number=number)


def answer_in_words(text: str) -> Answer:
    return Answer(False) if _NO_WAY.fullmatch(text.strip()) else Answer()


def cost_of(path: list[Square], maze: Maze) -> int:
    return sum(map(maze.cost, path[1:]))


def answers_by_returning(name: str | None, source: str) -> bool:
    """Whether the function called returns results and prints none, so that its None is a no."""
    with warnings.catch_warnings(action="ignore"):
        statements = ast.parse(source).body
    functions = [it for it in statements if isinstance(it, ast.FunctionDef) and it.name == name]
    nodes = [node for function in functions[-1:] for node in ast.walk(function)]
    if any(map(change_in_place, nodes)):
        return True
    if any(isinstance(it, ast.Name) and it.id == "print" for it in nodes):
        return False
    last = functions[-1].body[-1] if functions else None
    return isinstance(last, ast.Return) and not isinstance(last.value, ast.Call | None)


def _is_list_of_squares(value: Any) -> bool:
    if not (isinstance(value, list) and value):
        return False
    return all(isinstance(it, list) and [*map(type, it)] == [int, int] for it in value)


def _readings(pairs: list[list[int]], maze: Maze) -> Iterator[list[Square]]:
    """A path may be column first, counted from 1, backwards, without its ends, or its moves."""
    for ordered in pairs, [pair[::-1] for pair in pairs]:
        moves = accumulate(ordered, _moved, initial=maze.start)
        shifted = [[Square(row - by, col - by) for row, col in ordered] for by in (0, 1)]
        for squares in [*moves], *shifted, *(it[::-1] for it in shifted):
            path = [square for square, _ in groupby([maze.start, *squares])]
            if path[-1] in maze.goals:
                yield path
            else:
                yield from ([*path, it] for it in maze.goals if math.dist(it, path[-1]) == 1)


def _moved(square: Square, move: list[int]) -> Square:
    return Square(square.row + move[0], square.col + move[1])


def as_way(path: list[Square], maze: Maze, rim: int) -> list[Square]:
    """A path of one maze in another. A script may search from the goal, or add a rim of wall.

    `rim` is 1 from the given maze to the script's, and -1 the other way.
    """
    for shift in 0, rim:
        squares = [Square(row + shift, col + shift) for row, col in path]
        for reading in squares, squares[::-1]:
            if reading and is_way(reading, maze):
                return reading
    return path


def is_way(path: list[Square], maze: Maze) -> bool:
    if path[0] != maze.start or path[-1] not in maze.goals:
        return False
    steps = pairwise(map(maze.index, path))
    return all(it in maze for it in path) and all(maze.connects(*step) for step in steps)
