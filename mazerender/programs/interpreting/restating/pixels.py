"""Restate a turtle's pixels as rows and columns, for a script that keeps its maze in those."""

from math import gcd
from typing import Any, NamedTuple

from mazerender.programs.interpreting.log import Log
from mazerender.programs.interpreting.pairs import Pair
from mazerender.programs.watching.events import MOVE, READ, SITES, TABLE, WRITE, Event

_LEAST_PLACES, _LEAST_STEP = 8, 4


class Lattice(NamedTuple):
    """Evenly spaced points, with y upward."""

    step: int
    left: int
    top: int

    def square(self, x: Any, y: Any) -> Pair | None:
        if type(x) is not int or type(y) is not int:
            return None
        (row, down), (col, across) = (
            divmod(self.top - y, self.step),
            divmod(x - self.left, self.step),
        )
        return None if down or across else (row, col)

    def restated(self, value: Any) -> Any:
        """A sketch with each point in it replaced by its square."""
        if isinstance(value, dict):
            keys = (self.restated(key) for key in value)
            return dict(zip(keys, self.restated(list(value.values())), strict=True))
        if not isinstance(value, list | tuple):
            return value
        parts, n = [self.restated(part) for part in value], 0
        while n + 1 < len(parts):
            square = self.square(parts[n], parts[n + 1])
            if square:
                parts[n : n + 2] = square
            n += 2 if square else 1
        return type(value)(parts)


def in_squares(log: Log) -> Log | None:
    """None unless the places in the script's sets and lists lie on a lattice."""
    copies = (log.events[n][4] for places in log.copies.values() for n in places)
    points = {
        it
        for copy in copies
        if isinstance(copy, dict) and len(copy) >= _LEAST_PLACES
        for it in copy
    }
    if not points:
        return None
    left, top = min(x for x, _ in points), max(y for _, y in points)
    step = gcd(*(x - left for x, _ in points), *(top - y for _, y in points))
    if step < _LEAST_STEP:
        return None
    lattice = Lattice(step, left, top)
    return Log.of([_restated(event, lattice) for event in log.events], log.ending)


def _restated(event: Event, lattice: Lattice) -> Event:
    if event[0] in (READ, WRITE):
        return *event[:3], *(lattice.square(*event[3:5]) or event[3:5]), event[5]
    if event[0] in (SITES, MOVE) or (event[0] == TABLE and not isinstance(event[4], dict)):
        return event
    return *event[:2], *map(lattice.restated, event[2:])
