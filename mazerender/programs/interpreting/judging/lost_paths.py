"""A search that gets to its goal, and then has no path to show for it."""

from mazerender.programs.interpreting.judging.labels import says_path
from mazerender.programs.interpreting.judging.mistake import Mistake
from mazerender.programs.interpreting.judging.paths import claims_made
from mazerender.programs.interpreting.judging.statements import returned_in_place
from mazerender.programs.interpreting.search import Arrival, ScriptSearch
from mazerender.programs.watching.events import CLAIM, LEAVE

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
    named = [it for it in claims_made(search) if says_path(course.log.sites[it[1]])]
    is_far = len(arrival.turn.lineage()) > 2  # a path may leave out both its ends
    if named and is_far and all(it[0] == CLAIM and not it[2] for it in named):
        return Mistake("wrong-path", None, search.line_of(named[0][1]), place, "empty")
    return None
