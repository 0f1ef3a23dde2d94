"""Notice a loop that moves diagonally."""

from collections import defaultdict

from mazerender.programs.interpreting.courses.turns import Turn
from mazerender.programs.interpreting.pairs import Pair, distance, move_between
from mazerender.programs.watching.events import READ

_SQUARE_AND_SIDES, _TURNS_TO_SEE_DIAGONALS = 5, 30


def looks_at_corners(turns: list[Turn]) -> bool:
    """Whether it reads some table all round its square, and not only at the four sides."""
    moves: dict[int, tuple[list[Pair], list[Pair]]] = defaultdict(lambda: ([], []))
    for turn in turns[:_TURNS_TO_SEE_DIAGONALS]:
        for event in turn.events:
            if event[0] == READ:
                as_given, swapped = moves[event[2]]
                as_given.append(move_between(turn.square, (event[3], event[4])))
                swapped.append(move_between(turn.square, (event[4], event[3])))
    return any(_reach_corners(min(ways, key=_length)) for ways in moves.values())


def _length(moves: list[Pair]) -> int:
    return sum(distance(move, (0, 0)) for move in moves)


def _reach_corners(moves: list[Pair]) -> bool:
    corners = [move for move in moves if all(move)]
    is_close = all(max(map(abs, move)) <= 1 for move in moves)
    return is_close and len(set(moves)) > _SQUARE_AND_SIDES and 5 * len(corners) >= len(moves)
