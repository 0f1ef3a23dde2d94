"""A path that a recursion paints on a blank table, and forgets to take back from its dead ends."""

from mazerender.programs.interpreting.courses.looks import SAMPLE
from mazerender.programs.interpreting.courses.turns import Course, Turn
from mazerender.programs.interpreting.judging.labels import says_path, says_visits
from mazerender.programs.interpreting.judging.mistake import Mistake
from mazerender.programs.interpreting.judging.statements import lines_that_count
from mazerender.programs.interpreting.pairs import Pair
from mazerender.programs.interpreting.search import ScriptSearch
from mazerender.programs.watching.events import ENTER, HAND, READ, SHOWN, WRITE, Event, Site

_EVENTS_AFTERWARDS = 5000


def painted_dead_end(search: ScriptSearch) -> Mistake | None:
    course, arrival = search.course, search.arrival
    if course.is_loop or not arrival or arrival.turn is not course.turns[-1]:
        return None
    table, is_consulted = _only_record(course)
    if table is None or not _begins_blank(course, table):
        return None
    showings = _showings_at_the_end(search, table)
    if not showings or (is_consulted and not any(map(says_path, showings))):
        return None
    writes, path = _last_writes(course, table), arrival.turn.lineage()
    if not (end := _first_left_behind(course, writes, path)):
        return None
    line = search.line_of(writes[end.square][1])
    way = end.lineage()
    fork = max(len(set(way) & set(path)) - 1, 0)
    branch = [turn.square for turn in way[fork:]]
    return Mistake("wrong-path", None, line, [end.square, *branch], "dead-end")


def _only_record(course: Course) -> tuple[int | None, bool]:
    """The one table that may hold its path, and whether it also consults that table."""
    sites, turns = course.log.sites, course.turns[:SAMPLE]
    reads = [it for turn in turns for it in _before_last_call(turn) if it[0] == READ]
    looks = [it for turn in turns for it, _ in course.looks(turn)]
    written = {it[2] for it in looks if it[0] == WRITE}
    unread = written - {it[2] for it in reads}
    tables = unread or written
    filled = {sites[it[1]].name for it in looks if it[0] == HAND}
    has_list = not filled <= {sites[it[1]].name for it in reads}
    return min(tables) if len(tables) == 1 and not has_list else None, not unread


def _before_last_call(turn: Turn) -> list[Event]:
    """A later read decides nothing, as where `==` is typed for the `=` that would un-mark."""
    last_call = max((n for n, it in enumerate(turn.events) if it[0] == ENTER), default=0)
    return turn.events[:last_call]


def _begins_blank(course: Course, table: int) -> bool:
    """A copy of the maze, or a table of True and False, more likely shows what was explored."""
    _, rows = course.copy_of(table)
    symbols = [it for row in rows for it in row] if isinstance(rows, list) else []
    if len(symbols) < 2 or isinstance(symbols[1], bool):
        return False
    # The start may be painted beforehand, so one of the first two squares shows the blank.
    blanks = max(map(symbols.count, symbols[:2]))
    return blanks >= len(symbols) - 1


def _showings_at_the_end(search: ScriptSearch, table: int) -> list[Site]:
    """None of one that is printed all along, which is a picture of its progress."""
    course = search.course
    *earlier, last = course.turns
    end = course.spans[-1].end
    after = course.log.events[end : end + _EVENTS_AFTERWARDS]

    def sites(kind: int, events: list[Event]) -> list[Site]:
        return [course.log.sites[it[1]] for it in events if it[0] == kind and it[2] == table]

    if sites(WRITE, after) or any(sites(SHOWN, turn.events) for turn in earlier[:SAMPLE]):
        return []
    uses = [it for kind in (SHOWN, READ) for it in sites(kind, last.events + after)]
    counting = lines_that_count(search)
    return [] if any(map(says_visits, uses)) else [it for it in uses if it.line not in counting]


def _last_writes(course: Course, table: int) -> dict[Pair, Event]:
    span = course.spans[-1]
    events = course.log.events[span.begin : span.end]
    writes = (it for it in events if it[0] == WRITE and it[2] == table)
    return {square: it for it in writes if (square := course.square_of(it))}


def _first_left_behind(course: Course, writes: dict[Pair, Event], path: list[Turn]) -> Turn | None:
    """The far end of a branch that bears the path's symbol. The start and goal may bear others."""
    symbols = {square: symbol for square, (*_, symbol) in writes.items()}
    between = {turn.square for turn in path[1:-1]}
    if not between or not between <= symbols.keys():
        return None
    painted = {square for square, it in symbols.items() if it == symbols[path[1].square]}
    left = painted - {turn.square for turn in path} if between <= painted else set()
    turns = [turn for turn in course.turns if turn.square in left and turn.goes_on]
    parents = {turn.parent for turn in turns}
    return next((turn for turn in turns if turn not in parents), None)
