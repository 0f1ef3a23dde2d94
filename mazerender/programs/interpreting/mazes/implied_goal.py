"""The goal of a script that names none: where it declares success, or what it asks about."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from mazerender.programs.interpreting.courses.looks import SAMPLE
from mazerender.programs.interpreting.courses.turns import Course, Turn
from mazerender.programs.interpreting.mazes.fit import RARE, Fit
from mazerender.programs.interpreting.pairs import Alignment, Pair, around, distance
from mazerender.programs.watching.events import BIND, COMPARE, READ, TEST, WRITE
from mazerender.programs.watching.sketches import LENGTH

_NEARBY = 200


def implied_goal(course: Course, fit: Fit) -> Pair | None:
    for find in _polled, _success, _set_apart, _looked_up_afterwards:
        if (square := find(course, fit)) and square in fit.grid and square != course.start:
            return square
    return None


def is_success(value: Any) -> bool:
    """Whether a returned value says that a way was found. Of several, the first speaks."""
    if isinstance(value, tuple) and value and (value[0] is None or value[0] is False):
        return False
    if isinstance(value, dict):
        return bool(value.get(LENGTH, 1))
    return bool(value) and value not in (-1, float("inf"))


def _polled(course: Course, fit: Fit) -> Pair | None:
    """The one square that it asks about again and again, as in `while goal not in seen`."""
    ways, asked = _ways_of_tables(course), defaultdict(list)
    for turn in course.turns[:SAMPLE]:
        for event in turn.events:
            if event[0] != READ or event[1] in course.alignments:
                continue
            if event[2] in ways or course.log.sites[event[1]].detail == "in":
                asked[event[1]].append(ways.get(event[2], fit.grid.alignment).square(*event[3:5]))
    fixed = (fit.grid.wrapped(it[0]) for it in asked.values() if len(it) > 2 and len(set(it)) == 1)
    return next((it for it in fixed if it and it != course.start), None)


def _ways_of_tables(course: Course) -> dict[int, Alignment]:
    return {
        event[2]: course.alignments[event[1]]
        for turn in course.turns[:SAMPLE]
        for event, _ in course.looks(turn)
        if event[0] in (READ, WRITE)
    }


def _success(course: Course, fit: Fit) -> Pair | None:
    """Where the search first returns success, or where it breaks off of its own accord."""
    for turn in () if course.is_loop else _leaves_that_succeed(course, fit):
        if turn.square not in fit.grid and turn.parent:
            return turn.parent.square  # it escapes by stepping off the edge
        return _spotted(course, turn, fit)
    last = course.turns[-1]
    if course.is_cut_short:
        return None
    if not course.is_loop:
        return None if last.has_returned else _spotted(course, last, fit)
    if course.ran_out:
        return _flagged(course, fit)
    is_new = all(turn.square != last.square for turn in course.turns[:-1])
    return _spotted(course, last, fit) if is_new and not _is_wall(last.square, fit) else None


def _flagged(course: Course, fit: Fit) -> Pair | None:
    """The square whose row or column is at last the one sought, so that a flag ends the loop."""
    *earlier, last = course.turns
    matched = {it[1] for turn in earlier for it in turn.events if it[0] == COMPARE and it[4]}
    square = last.square
    for event in last.events:
        if event[0] == BIND and (pair := course.selector.find(event[2])):
            square = fit.grid.alignment.square(*pair)
        is_first_match = event[0] == COMPARE and event[4] and event[1] not in matched
        if is_first_match and event[2] in square and distance(square, last.square) <= 1:
            return square
    return None


def _leaves_that_succeed(course: Course, fit: Fit) -> Iterator[Turn]:
    passed = course.gone_on_from
    refusals = (it for it in course.turns if not it.goes_on and it.square in passed)
    walls = (it for it in course.turns[:SAMPLE] if _is_wall(it.square, fit))
    failures = [turn.returned for turn in (*walls, *refusals)][:SAMPLE]
    leaves = [
        turn
        for turn in course.turns
        if is_success(turn.returned) and turn.returned not in failures
        if not any(is_success(child.returned) for child in turn.children)
    ]
    is_flood = len(leaves) > 1 and all(it.returned is True for it in course.turns if it.goes_on)
    return (it for it in leaves if not it.goes_on or (it.returned is True and not is_flood))


def _is_wall(square: Pair, fit: Fit) -> bool:
    grid = fit.grid
    return square in grid and grid[square] in fit.refused and grid.counts[grid[square]] > RARE


def _spotted(course: Course, turn: Turn, fit: Fit) -> Pair:
    """The square of a turn that ends the search, or the neighbour that it saw from there."""
    grid, tried = fit.grid, {it.square for it in course.turns}
    looks = [it for _, it in course.looks(turn) if distance(it, turn.square) == 1]
    untried = [it for it in looks if it in grid and it not in tried]
    # It may know by its numbers alone that the marked square is next door.
    unread = [it for it in around(turn.square) if it in grid and it not in tried]
    is_plain = turn.square in grid and grid.counts[grid[turn.square]] > RARE
    beside = [*unread, *untried] if is_plain else untried
    if marked := [it for it in beside if grid.counts[grid[it]] == 1]:
        return marked[-1]
    if untried and untried[-1] == looks[-1] and not _is_wall(looks[-1], fit):
        return looks[-1]
    return turn.square


def _set_apart(course: Course, fit: Fit) -> Pair | None:
    """A floor square where the script takes a branch that it takes for no other, and stops."""
    passed = course.gone_on_from
    apart, usual = [], set()
    for turn in course.turns:
        branches = {event for event in turn.events if event[0] == TEST}
        is_floor = turn.square in fit.grid and not _is_wall(turn.square, fit)
        if is_floor and turn.square not in passed and turn.returned is not False:
            apart.append((turn.square, branches))
        else:
            usual |= branches
    return next((square for square, branches in apart if branches - usual), None)


def _looked_up_afterwards(course: Course, fit: Fit) -> Pair | None:
    """A search that fills in a whole table of distances then reads off the one it wanted."""
    ways, events = _ways_of_tables(course), course.log.events
    begin, end = course.spans[-1].begin, course.spans[-1].end
    # A site that read before the search, too, is going over the grid for places to start from.
    busy = {*course.alignments, *(event[1] for event in events[max(begin - _NEARBY, 0) : begin])}
    reads = [
        event
        for event in events[end : end + _NEARBY]
        if event[0] == READ and event[2] in ways and event[1] not in busy
    ]
    read = (fit.grid.wrapped(ways[event[2]].square(*event[3:5])) for event in reads)
    squares = [it for it in dict.fromkeys(read) if it]
    if not squares or squares[0] == (0, 0):
        return None
    # It may also follow its table of predecessors back from there.
    leads_back = all(distance(*pair) == 1 for pair in pairwise(squares))
    is_single = all(event[1] != reads[0][1] for event in reads[1:])
    return squares[0] if leads_back or is_single else None
