"""Whether a recursion un-marks a square as it backs out of it."""

from collections import defaultdict
from typing import Any

from mazerender.programs.interpreting.courses.looks import SAMPLE
from mazerender.programs.interpreting.courses.turns import Course
from mazerender.programs.interpreting.pairs import Pair
from mazerender.programs.interpreting.search import ScriptSearch
from mazerender.programs.watching.events import HAND, READ, REMOVING, WRITE


def unmarks(search: ScriptSearch) -> bool:
    """True if it takes back every mark that it makes, wherever it keeps them."""
    course = search.course
    verdicts = [*_in_tables(course), *_in_collections(search)]
    return all(verdicts) if verdicts and not _marks_copies(course) else _enters_again(course)


def _marks_copies(course: Course) -> bool:
    """Whether one statement marks several tables, as when each call is given its own copy."""
    tables = defaultdict(set)
    for turn in course.turns[:SAMPLE]:
        for event, _ in course.looks(turn) if turn.parent else ():
            if event[0] == WRITE:
                tables[event[1]].add(event[2])
    return len(course.roots) == 1 and any(len(it) > 1 for it in tables.values())


def _in_tables(course: Course) -> list[bool]:
    """For each table written to, whether some square got its first value back."""
    written: dict[int, dict[Pair, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for turn in course.turns[: 10 * SAMPLE]:
        for event, _ in course.looks(turn):
            if event[0] == WRITE:
                written[event[2]][event[3], event[4]].append(event[5])
    verdicts = []
    for number, squares in written.items():
        _, copy = course.copy_of(number)
        if copy is not None:
            firsts = ((_symbol(copy, square), values) for square, values in squares.items())
            verdicts.append(any(first in it and len(set(map(str, it))) > 1 for first, it in firsts))
    return verdicts


def _symbol(copy: Any, square: Pair) -> Any:
    try:
        return copy.get(square, False) if isinstance(copy, dict) else copy[square[0]][square[1]]
    except IndexError:
        return None


def _in_collections(search: ScriptSearch) -> list[bool]:
    """For each set or list that is asked about squares, whether they leave it again."""
    sites, maze = search.course.log.sites, search.grid.number
    asked, methods = set(), defaultdict(set)
    for turn in search.course.turns[: 10 * SAMPLE]:
        for event in turn.events:
            if event[0] == HAND:
                methods[sites[event[1]].name].add(sites[event[1]].detail)
            elif event[0] == READ and event[2] != maze and sites[event[1]].detail == "in":
                asked.add(sites[event[1]].name)
    for name, value in zip(search.site.names, search.course.turns[0].values, strict=False):
        if isinstance(value, tuple):
            methods.pop(name, None)  # `+=` makes a new one
    sets = {name for name, used in methods.items() if "add" in used}
    changed = [bool(methods[name] & REMOVING) for name in (asked | sets) & methods.keys()]
    # An argument that is asked but never changed is a path, made anew for each call.
    return changed or [True for name in asked if name in search.site.names and not methods]


def _enters_again(course: Course) -> bool:
    entered: set[Pair] = set()
    for turn in course.turns:
        if not turn.parent:
            entered.clear()
        if turn.goes_on and turn.has_returned:
            if turn.square in entered:
                return True
            entered.add(turn.square)
    return False
