"""Which squares a search went on from, stopped at and passed over, whatever its grid is."""

from mazerender.programs.interpreting.courses.frontier import find_frontiers
from mazerender.programs.interpreting.courses.looks import SAMPLE
from mazerender.programs.interpreting.courses.turns import Course, is_success
from mazerender.programs.interpreting.mazes.grids import ScriptGrid, Symbol
from mazerender.programs.interpreting.pairs import Pair, moved
from mazerender.programs.watching.events import HAND, LEAVE, WRITE


class Trail:
    """Where a search went, in its own pairs."""

    def __init__(self, course: Course) -> None:
        self.start, self.origins = course.start, {turns[0].square for turns in course.fronts}
        self.gone_on_from = course.gone_on_from
        tried = {turn.square for turn in course.turns}
        self.stopped_at = tried - self.gone_on_from
        self.last = {course.turns[-1].square}
        unfinished = {turn.square for turn in course.turns[-1].lineage()}
        if course.is_loop:
            unfinished -= {turn.square for turn in course.turns[:-1]}
            tried |= _handed(course) | _given_a_distance(course)
        is_shut_in = len(tried) == 1 and not (course.is_cut_short or _returns_success(course))
        finished = self.gone_on_from if is_shut_in else self.gone_on_from - unfinished
        self.passed_over = {moved(it, move) for it in finished for move in course.moves} - tried
        gives_up = not finished and _gives_up_at_once(course)
        self.accepted = tried if gives_up and course.is_loop else self.gone_on_from
        """The squares that show what floor is."""
        if gives_up:
            self.passed_over = set(course.squares_read(course.turns)) - tried
        self._read = set(course.squares_read_next_door()) if len(course.turns) <= SAMPLE else set()

    def only_entered_unread(self, grid: ScriptGrid) -> set[Symbol]:
        """Those that a short search turns down whenever it looks first, yet may step on unread."""

        def symbols(squares: set[Pair]) -> set[Symbol]:
            placed = (grid.wrapped(grid.alignment.square(*it)) for it in squares & self._read)
            return {grid[it] for it in placed if it}

        return symbols(self.passed_over) - symbols(self.accepted) if grid.reads else set()


def _returns_success(course: Course) -> bool:
    """Whether a loop is broken off by a `return` of good news."""
    ending = course.log.events[course.spans[-1].end - 1]
    return course.is_loop and ending[0] == LEAVE and is_success(ending[2])


def _gives_up_at_once(course: Course) -> bool:
    """Whether it ends before it is done with any square, as by a `return` indented too far."""
    first, last = course.turns[0], course.turns[-1]
    if course.is_loop:
        has_returned = course.log.events[course.spans[-1].end - 1][0] == LEAVE
        return last.goes_on and has_returned and not _returns_success(course)
    return last.goes_on and first.has_returned and first.returned in (None, False)


def _handed(course: Course) -> set[Pair]:
    """Those put in its frontier or, if none is known, in any container."""
    sites = {site for frontier in find_frontiers(course) for site in frontier.sites}
    looks = (it for turn in course.turns for it in course.looks(turn))
    return {it for event, it in looks if event[0] == HAND and (event[1] in sites or not sites)}


def _given_a_distance(course: Course) -> set[Pair]:
    """Those that wait, in a loop that picks the nearest from a table and has no frontier."""
    if find_frontiers(course) or course.is_walk:
        return set()
    looks = (it for turn in course.turns for it in course.looks(turn))
    return {it for event, it in looks if event[0] == WRITE and type(event[5]) in (int, float)}
