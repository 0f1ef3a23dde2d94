"""Which of a solver's arguments are the square that a call is on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from .sketches import as_pair

Pair = tuple[int, int]
_Reader = Callable[[Sequence[Any], Pair | None], Pair | None]


class SquareFinder:
    """For one function. Of the places that might hold it, those that move like a search are kept.

    It must answer as the solver runs, since a thin wall is asked about from the newest call.
    """

    def __init__(self, count: int, start: Pair) -> None:
        self._start = start
        self._readers: list[_Reader] = [partial(_whole, n) for n in range(count)]
        self._guesses: list[_Reader] = [
            *(partial(_halves, n) for n in range(count - 1)),
            *(partial(_end_of_path, n) for n in range(count)),
        ]
        """These are believed only as long as they fit."""
        self.has_misled = False
        """Whether a guess stopped fitting, so that the earlier calls were on no square either."""

    def find(self, arguments: Sequence[Any], origin: Pair | None) -> Pair | None:
        """`origin` is where the search stands, or None before its first step."""
        if len(self._readers) == 1 and not self._guesses:
            return self._readers[0](arguments, origin)
        squares = {it: it(arguments, origin) for it in (*self._readers, *self._guesses)}
        onward = [(origin, 1), (origin, 0)] if origin else []
        for place, moves in *onward, (self._start, 0):
            near = [it for it in squares if _distance(squares[it], place) == moves]
            if near:
                self._readers = [it for it in self._readers if it in near]
                self._guesses = [it for it in self._guesses if it in near]
                return squares[near[0]]
        self.has_misled, self._guesses = not self._readers, []
        return next(filter(None, map(squares.get, self._readers)), None)


def _distance(square: Pair | None, origin: Pair) -> int | None:
    return abs(square[0] - origin[0]) + abs(square[1] - origin[1]) if square else None


def _whole(n: int, arguments: Sequence[Any], _: Pair | None) -> Pair | None:
    return as_pair(arguments[n]) if isinstance(arguments[n], tuple | list) else None


def _halves(n: int, arguments: Sequence[Any], _: Pair | None) -> Pair | None:
    row, col = arguments[n : n + 2]
    return (row, col) if type(row) is type(col) is int else None


def _end_of_path(n: int, arguments: Sequence[Any], origin: Pair | None) -> Pair | None:
    """A path is its caller's with one square more, which a queue or a stack is not for long."""
    path = arguments[n]
    if type(path) not in (tuple, list) or not path:
        return None
    return as_pair(path[-1]) if len(path) == 1 or as_pair(path[-2]) == origin else None
