"""An accident that ends a search is its ending, though `except` or a test runner catches it."""

from itertools import takewhile

from mazerender.programs.interpreting.judging.ways import way_out
from mazerender.programs.interpreting.log import Log
from mazerender.programs.interpreting.search import ScriptSearch
from mazerender.programs.watching.events import UNWIND, Ending

_NO_ACCIDENTS = {"SystemExit", "GeneratorExit"}
_NEVER_MEANT = {"NameError", "UnboundLocalError", "TypeError", "AttributeError", "RecursionError"}
"""Others may be: an IndexError can tell that a search has left the maze, or has nothing to take."""


def with_caught_error_as_ending(search: ScriptSearch) -> Log | None:
    log, span = search.course.log, search.course.spans[-1]
    if span.is_over or search.course.is_cut_short:
        return None
    latest = (log.events[n] for n in range(span.end - 1, span.begin, -1))
    unwound = [*takewhile(lambda it: it[0] == UNWIND, latest)]
    if not unwound:
        return None
    frames = tuple((log.sites[it[1]].file, it[4]) for it in unwound)
    error, text = unwound[0][2:4]
    ending = Ending("raised", error, text, frames)
    if log.is_deliberate(ending) or error in _NO_ACCIDENTS:
        return None
    is_accident = error in _NEVER_MEANT or (not search.arrival and way_out(search))
    return Log.of(log.events[: span.end], ending) if is_accident else None
