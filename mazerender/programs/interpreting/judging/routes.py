"""Follow a path that a script spells as moves."""

from itertools import product

from mazerender.model.maze import Maze, Side
from mazerender.programs.interpreting.pairs import Pair, distance, moved


def followed(maze: Maze, route: str) -> list[Pair]:
    """The squares of its best reading, up to and with the first that is no legal step.

    A script's up need not be the picture's, and it may list its moves from the goal back.
    """
    moves = [(Side[letter].down, Side[letter].across) for letter in route]
    readings = (
        [(down * a, across * b) for a, b in (it[::order] for it in moves[::way])]
        for way, order, down, across in product((1, -1), repeat=4)
    )
    walks = (_walk(maze, reading) for reading in readings)
    return max(walks, key=lambda it: (_is_whole(maze, it, len(route)), len(it)))


def _walk(maze: Maze, moves: list[Pair]) -> list[Pair]:
    squares: list[Pair] = [maze.start]
    for move in moves:
        squares.append(moved(squares[-1], move))
        if not maze.connects(*map(maze.index, squares[-2:])):
            break
    return squares


def _is_whole(maze: Maze, squares: list[Pair], moves: int) -> bool:
    """It may leave out its last move, or take one more, out of a door."""
    is_legal = len(squares) > moves and not maze.is_wall(squares[-1])
    return is_legal and any(distance(squares[-1], goal) <= 1 for goal in maze.goals)
