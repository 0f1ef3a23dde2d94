"""Which sides of its squares a search is seen to cross, and which it plainly would not."""

from collections.abc import Iterable
from itertools import pairwise
from math import inf
from typing import NamedTuple

from mazerender.programs.interpreting.courses.frontier import find_frontiers
from mazerender.programs.interpreting.courses.turns import Course
from mazerender.programs.interpreting.pairs import Pair, distance, moved, without_detours

Move = tuple[Pair, Pair]
"""From a square to its neighbour."""


class Crossings(NamedTuple):
    made: set[Move]
    declined: set[Move]
    """From a square that it had finished with, to one that it had not yet reached."""


def find_crossings(course: Course) -> Crossings:
    moves = _moves(course)
    if any(distance(*move) > 1 for _, move in moves):
        return Crossings(set(), set())
    reached = {course.start: -1}
    for number, (_, there) in moves:
        reached.setdefault(there, number)
    # A move off the edge says nothing, as a check of bounds may be what stops it.
    rows, cols = (range(min(axis), max(axis) + 1) for axis in zip(*reached, strict=True))
    declined = {
        (here, there)
        for here, number in _finished(course).items()
        for there in (moved(here, it) for it in course.moves)
        if reached.get(there, inf) > number and there[0] in rows and there[1] in cols
    }
    return Crossings({move for _, move in moves if distance(*move) == 1}, declined)


def _moves(course: Course) -> list[tuple[int, Move]]:
    """Each with the number of the turn by which it was made."""
    turns = course.turns
    if not course.is_loop:
        return [(it.number, (it.parent.square, it.square)) for it in turns if it.parent]
    if course.is_walk:
        return [(here.number, (here.square, there.square)) for here, there in pairwise(turns)]
    return [
        (turn.number, (turn.square, entry.square))
        for frontier in find_frontiers(course)
        for turn in turns
        for _, entry in frontier.entries(course, turn)
    ]


def _finished(course: Course) -> dict[Pair, int]:
    """The number of the last turn that could have left each square."""
    turns = course.turns
    ends = [turn.number for turn in turns]
    for turn in reversed(turns):
        if turn.children:
            ends[turn.number] = ends[turn.children[-1].number]
    still_open: Iterable[Pair] = (turn.square for turn in turns[-1].lineage())
    if course.is_loop and course.is_walk:
        still_open = without_detours([turn.square for turn in turns])
    finished: dict[Pair, int] = {}
    for turn in turns:
        if turn.goes_on:
            finished[turn.square] = max(ends[turn.number], finished.get(turn.square, 0))
    for square in still_open:
        finished.pop(square, None)
    return finished
