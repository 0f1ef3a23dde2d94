"""Whether a list that is no path was meant as one. A script prints many lists for other ends."""

from itertools import pairwise

from mazerender.programs.interpreting.courses.turns import Turn
from mazerender.programs.interpreting.judging.routes import is_made_from
from mazerender.programs.interpreting.pairs import Pair, distance
from mazerender.programs.interpreting.search import ScriptSearch
from mazerender.programs.watching.events import READ, RETURNS, WRITE, Event


def is_route_meant(search: ScriptSearch, claim: Event, arrival: Turn) -> bool:
    """Moves that are only printed afterwards may be a log, as may a loop's list of every move."""
    course, (_, _, route, is_returned) = search.course, claim
    if course.is_loop and (course.is_walk or len(route) >= len(course.gone_on_from) - 1):
        return False
    is_answer = is_returned or any(it is claim for it in arrival.events)
    return is_answer and is_made_from(route, [it.square for it in arrival.lineage()])


def has_both_ends(search: ScriptSearch, squares: list[Pair], claim: Event) -> bool:
    """It may leave out the one end or the other. What is returned at the goal may run past it."""
    maze, arrival = search.maze, search.arrival
    if len(squares) == 2 and search.course.log.sites[claim[1]].function != search.site.function:
        return False  # it is more likely the start and the goal themselves
    if any(distance(squares[0], maze.start) + distance(squares[-1], it) <= 1 for it in maze.goals):
        return True
    is_returned = search.course.log.sites[claim[1]].detail == RETURNS
    if not (is_returned and arrival and any(it is claim for it in arrival.turn.events)):
        return False
    return squares[0] == maze.start and arrival.goal in squares


def is_record_of_visits(search: ScriptSearch, squares: list[Pair], claim: Event) -> bool:
    """Whether a list is plainly meant as the order of the search, and not as a path."""
    course = search.course
    sites, site = course.log.sites, course.log.sites[claim[1]]
    looks = [event for turn in course.turns[:20] for event, _ in course.looks(turn)]
    reads = [it for it in looks if it[0] == READ]
    is_asked = any(sites[it[1]].name == site.name for it in reads)
    if site.name and site.detail != RETURNS:  # it may be the same list by another name
        is_asked = is_asked or any(it[2] == claim[3] for it in reads)
    if course.is_loop and site.detail == RETURNS and not is_asked:
        return False  # it is the search's whole answer
    gaps = sum(distance(*pair) > 1 for pair in pairwise(squares))
    if 2 * gaps > len(squares) > len(set(squares)):
        return True
    if course.is_loop:
        return course.gone_on_from <= {course.start, *squares}
    return is_asked and not any(it[0] == WRITE for it in looks)
