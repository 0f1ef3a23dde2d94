"""A search that gets to its goal, and then has no path to show for it."""

from mazerender.programs.interpreting.courses.turns import Course, Turn
from mazerender.programs.interpreting.judging.labels import ends_in_path
from mazerender.programs.interpreting.judging.mistake import Mistake
from mazerender.programs.interpreting.judging.paths import claims_made
from mazerender.programs.interpreting.judging.statements import returned_in_place
from mazerender.programs.interpreting.search import Arrival, ScriptSearch
from mazerender.programs.watching.events import CLAIM, HAND, LEAVE, Event
from mazerender.programs.watching.sketches import LENGTH

_EVENTS_AFTERWARDS = 5000


def lost_path(search: ScriptSearch, arrival: Arrival) -> Mistake | None:
    course, place = search.course, [arrival.goal]
    end = course.spans[-1].end
    later = [] if course.is_run_again else course.log.events[end : end + _EVENTS_AFTERWARDS]
    events = *arrival.turn.events, *filter(None, [arrival.turn.ending]), *later
    for site in dict.fromkeys(it[1] for it in events if it[0] == LEAVE and it[2] is None):
        line = search.line_of(site)
        if line and (method := returned_in_place(search, line)):
            return Mistake("wrong-path", None, line, place, "in-place", {"method": method})
    named = [it for it in claims_made(search) if ends_in_path(course.log.sites[it[1]])]
    is_far = len(arrival.turn.lineage()) > 2  # a path may leave out both its ends
    is_due = is_far and not course.is_run_again and _accepts_its_way(course, arrival.turn)
    if named and is_due and all(_goes_nowhere(search, it) for it in named):
        return Mistake("wrong-path", None, search.line_of(named[0][1]), place, "empty")
    return None


def _accepts_its_way(course: Course, turn: Turn) -> bool:
    """Whether it stops at the goal or keeps a list there. It may ask more of a way than that."""
    kept = (it[2][0] for it in turn.events if it[0] == HAND)
    return turn is course.turns[-1] or any(isinstance(it, dict) and LENGTH in it for it in kept)


def _goes_nowhere(search: ScriptSearch, claim: Event) -> bool:
    """Whether it is empty or the start alone, on a line that only runs after the search."""
    course = search.course
    events = (course.log.events[n] for n in course.log.claims if n < course.spans[-1].end)
    if claim[0] != CLAIM or any(it[1] == claim[1] for it in events):
        return False
    pairs = map(course.selector.find, claim[2])
    return all(it and search.grid.alignment.square(*it) == course.start for it in pairs)
