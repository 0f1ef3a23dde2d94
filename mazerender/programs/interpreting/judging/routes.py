"""Follow a path that a script spells as moves."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations, product

from mazerender.model.maze import Maze, Side
from mazerender.programs.interpreting.pairs import Pair, distance, move_between, moved


def followed(maze: Maze, route: str) -> list[Pair]:
    """The squares of its best reading, up to and with the first that is no legal step."""
    walks = (_walk(maze, moves) for moves in _readings(route))
    return max(walks, key=lambda it: (_is_whole(maze, it, len(route)), len(it)))


def is_made_from(route: str, path: list[Pair]) -> bool:
    """Whether it holds all of a path's moves in order, though among others or wrongly named."""
    moves = [move_between(*pair) for pair in pairwise(path)]
    directions = list(dict.fromkeys(moves))
    if len(directions) < 2:
        return False  # a straight line is in almost anything
    for letters in permutations(set(route), len(directions)):
        spelt = [letters[directions.index(move)] for move in moves]
        if holds_in_order(route, spelt) or holds_in_order(route[::-1], spelt):
            return True
    return False


def holds_in_order(whole: Sequence[object], parts: Sequence[object]) -> bool:
    found = 0
    for item in whole:
        if found < len(parts) and item == parts[found]:
            found += 1
    return found == len(parts)


def _readings(route: str) -> Iterator[list[Pair]]:
    """A script's up need not be the picture's, and it may list its moves from the goal back."""
    for letters, row_sign, col_sign in product((route, route[::-1]), (1, -1), (1, -1)):
        moves = [(row_sign * Side[it].down, col_sign * Side[it].across) for it in letters]
        yield moves
        yield [(across, down) for down, across in moves]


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
