"""The way that a script could have found."""

from collections.abc import Sequence

from mazerender.model.maze import Maze
from mazerender.programs.interpreting.pairs import SIDES, Pair, moved
from mazerender.programs.interpreting.search import ScriptSearch


def way_out(search: ScriptSearch) -> list[Pair]:
    """A shortest path, by only right and down, say, if those are all that the script tries."""
    moves = [it for it in SIDES if it in search.course.moves]
    others = (moved(it, side) for it in search.course.gone_on_from for side in {*SIDES} - {*moves})
    has_chosen = any(it in search.maze for it in others)  # in a corner there are only two
    is_by_design = len(moves) == 2 and moved(*moves) != (0, 0) and has_chosen
    is_by_design = is_by_design and not _breaks_off(search, moves)
    return shortest_way(search.maze, moves if is_by_design else SIDES)


def _breaks_off(search: ScriptSearch, moves: list[Pair]) -> bool:
    """Whether it leaves some square for good without trying even those directions."""
    course = search.course
    tried = {it.square for it in course.turns}
    tried |= {square for turn in course.turns for _, square in course.looks(turn)}
    beside = (moved(square, move) for square in course.gone_on_from for move in moves)
    return any(it in search.maze and it not in tried for it in beside)


def shortest_way(maze: Maze, moves: Sequence[Pair]) -> list[Pair]:
    came_from: dict[Pair, Pair | None] = {maze.start: None}
    found: list[Pair] = [maze.start]
    for square in found:
        if square in maze.goals:
            path: list[Pair] = [square]
            while before := came_from[path[-1]]:
                path.append(before)
            return path[::-1]
        for there in (moved(square, it) for it in moves):
            if there not in came_from and maze.connects(maze.index(square), maze.index(there)):
                came_from[there] = square
                found.append(there)
    return []
