"""The paths that a script gives as its answer, and which of them are true."""

from itertools import islice, pairwise
from typing import NamedTuple

from mazerender.model.maze import Maze
from mazerender.programs.interpreting.courses.frontier import ran_out
from mazerender.programs.interpreting.courses.turns import Turn
from mazerender.programs.interpreting.judging.labels import says_path, says_visits
from mazerender.programs.interpreting.judging.meant import is_route_meant, meant_as_path
from mazerender.programs.interpreting.judging.routes import followed
from mazerender.programs.interpreting.pairs import Pair, around, distance, move_between, moved
from mazerender.programs.interpreting.search import Arrival, ScriptSearch
from mazerender.programs.watching.events import CLAIM, HAND, RETURNS, ROUTE, Event, Site

_LONGEST_STRETCH, _MOST_ARRIVALS, _MOST_CLAIMS = 2048, 50, 100


class Claim(NamedTuple):
    squares: list[Pair]
    site: int
    has_start: bool = True
    """Whether the script listed the start, which is otherwise put in for it."""


def claimed_paths(search: ScriptSearch) -> tuple[list[Claim], list[Claim]]:
    """The lists from the start to a goal that it returns or prints: the true, and the false."""
    return _sorted_out(search, claims_made(search), search.arrival and search.arrival.turn)


def later_false_path(search: ScriptSearch, true: list[Claim]) -> tuple[Turn, Claim] | None:
    """In a search for every path, the first that is false on a line that has given a true one."""
    sites, goals = {claim.site for claim in true}, set(search.maze.goals)
    arrivals = (turn for turn in search.course.turns if turn.square in goals)
    for turn in islice(arrivals, _MOST_ARRIVALS):
        claims = [it for it in turn.events if it[0] in (CLAIM, ROUTE) and it[1] in sites]
        if false := _sorted_out(search, claims, turn)[1]:
            return turn, false[0]
    return None


def _sorted_out(
    search: ScriptSearch, claims: list[Event], arrival: Turn | None
) -> tuple[list[Claim], list[Claim]]:
    # A list that is printed as a log is one where it is returned, too.
    logs = [event[2] for event in claims if says_visits(search.course.log.sites[event[1]])]
    progress = _sites_of_progress(search)
    true, false = [], []
    for event in claims:
        squares = _route(search, event, arrival) if event[0] == ROUTE else _list(search, event)
        if squares and first_break(search.maze, squares) is None:
            true.append(Claim(squares, event[1]))
        elif squares and event[2] not in logs and event[1] not in progress:
            false.append(Claim(squares, event[1], _lists_start(search, event)))
    return true, false


def _lists_start(search: ScriptSearch, claim: Event) -> bool:
    if claim[0] == ROUTE:
        return True
    pairs = [it for it in map(search.course.selector.find, claim[2]) if it]
    return any(it[0] == search.course.start for it in _readings(search, pairs))


def _route(search: ScriptSearch, claim: Event, arrival: Turn | None) -> list[Pair]:
    """The squares that some moves lead over. Empty unless they are a path, or meant as one."""
    squares = _completed(search, followed(search.maze, claim[2]))
    is_true = first_break(search.maze, squares) is None
    return squares if is_true or (arrival and is_route_meant(search, claim, arrival)) else []


def _list(search: ScriptSearch, claim: Event) -> list[Pair]:
    """The same for a list of squares."""
    pairs = [search.course.selector.find(item) for item in claim[2]]
    if len(pairs) == 1:
        return _lone_end(search, pairs[0], claim)
    readings = _readings(search, [it for it in pairs if it]) if pairs and all(pairs) else []
    completed = (_filled_in(search.maze, _completed(search, it)) for it in readings)
    if sound := next((it for it in completed if first_break(search.maze, it) is None), None):
        return sound
    meant = meant_as_path(search, readings, claim)
    return _completed(search, meant) if meant else []


def _lone_end(search: ScriptSearch, pair: Pair | None, claim: Event) -> list[Pair]:
    """A list of the goal alone, from a search that stops there, is taken as a jump to it."""
    course, arrival = search.course, search.arrival
    if not (pair and arrival and arrival.turn is course.turns[-1] and len(search.maze.goals) == 1):
        return []
    if ran_out(course) or search.site.function == "<module>":
        return []  # it may be a list of the exits found, or of those sought
    site = course.log.sites[claim[1]]
    is_own = site.function == search.site.function or _is_built_at_goal(search, arrival, site)
    handed = (it for turn in arrival.turn.lineage()[:-1] for it in turn.events if it[0] == HAND)
    if not course.is_loop and any(course.log.sites[it[1]].name == site.name for it in handed):
        return []  # its callers have yet to add their squares
    is_goal = search.grid.alignment.square(*pair) == arrival.goal
    is_far = distance(course.start, arrival.goal) > 1
    return [course.start, arrival.goal] if is_own and is_goal and is_far else []


def _is_built_at_goal(search: ScriptSearch, arrival: Arrival, site: Site) -> bool:
    """Whether a helper that is called on the goal fills a list and prints it, as in retracing."""
    is_called_something_else = bool(site.label) and not says_path(site)
    if arrival.turn.square != arrival.goal or site.detail == RETURNS or is_called_something_else:
        return False
    filled = (search.course.log.sites[it[1]] for it in arrival.turn.events if it[0] == HAND)
    return any(it.function == site.function for it in filled)


def first_break(maze: Maze, path: list[Pair]) -> Pair | None:
    """The first square at which a list stops being a way from the start to a goal."""
    if path[0] != maze.start:
        return path[0]
    for here, there in pairwise(path):
        if there not in maze or not maze.connects(maze.index(here), maze.index(there)):
            return there
    return None if path[-1] in maze.goals else path[-1]


def claims_made(search: ScriptSearch) -> list[Event]:
    """Those made at the goal, and those made after the search but before its next run."""
    log, span = search.course.log, search.course.spans[-1]
    later = (it.begin for it in log.spans[span.site] if it.begin >= span.end)
    end = next(later, len(log.events))
    at_goal = search.arrival.turn.events if search.arrival else []
    after = [log.events[n] for n in log.claims if span.end - 3 <= n < end]
    claims = [*(it for it in at_goal if it[0] in (CLAIM, ROUTE)), *after]
    lasts, progress = {it[1]: it for it in claims}, _sites_of_progress(search)
    finished = (it for it in claims if it[1] not in progress or it is lasts[it[1]])
    return [*islice(finished, _MOST_CLAIMS)]


def _sites_of_progress(search: ScriptSearch) -> set[int]:
    """Those that print a list as it is built. One that is first printed whole, at the goal, is an
    answer, though the next answer may be a square longer."""
    at_goal = search.arrival.turn.events if search.arrival else []
    return {
        first[1]
        for first in search.course.log.growing_claims
        if len(first[2]) <= 2 or not any(it is first for it in at_goal)
    }


def _readings(search: ScriptSearch, pairs: list[Pair]) -> list[list[Pair]]:
    """A path may be given column first, or from the goal back."""
    usual = search.grid.alignment
    ways = usual, usual.swapped
    forward = [[way.square(*pair) for pair in pairs] for way in ways]
    forward = [[b for a, b in pairwise([None, *it]) if b and a != b] for it in forward]
    return [reading for it in forward for reading in (it, it[::-1])]


def _completed(search: ScriptSearch, path: list[Pair]) -> list[Pair]:
    """A path may leave out either end, or take one more step, out of a door."""
    start, goals = search.course.start, search.goals.squares
    if len(path) > 1 and path[-2] in goals and path[-1] not in search.maze:
        path = path[:-1]
    first = [] if path[0] == start else [start]
    last = [] if path[-1] in goals else [it for it in goals if distance(it, path[-1]) == 1][:1]
    return [*first, *path, *last]


def _filled_in(maze: Maze, path: list[Pair]) -> list[Pair]:
    """A path may leave out the squares along a straight stretch, if it never doubles back."""
    lengths = [distance(*pair) for pair in pairwise(path)]
    if lengths.count(2) > 2 and max(lengths) == 2:
        return path  # it loses every other square
    triples = zip(path, path[1:], path[2:], strict=False)
    if any(_is_mid_corridor(maze, *it) for it in triples):
        return path  # so it means to list them all
    whole = path[:1]
    for here, there in pairwise(path):
        length, (down, across) = distance(here, there), move_between(here, there)
        if (down and across) or length > _LONGEST_STRETCH:
            return path
        whole += [
            moved(here, (down * n // length, across * n // length)) for n in range(1, length + 1)
        ]
    return whole if len(set(whole)) == len(whole) else path


def _is_mid_corridor(maze: Maze, before: Pair, square: Pair, after: Pair) -> bool:
    """Whether it goes straight through a square that has no other way out."""
    if move_between(before, square) != move_between(square, after) or square not in maze:
        return False
    ways = {it for it in around(square) if maze.connects(maze.index(square), maze.index(it))}
    return ways == {before, after}
