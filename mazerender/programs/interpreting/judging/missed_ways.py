"""Where and why a search that never arrives left the way that exists."""

from mazerender.programs.interpreting.courses.frontier import still_waiting
from mazerender.programs.interpreting.courses.turns import Turn
from mazerender.programs.interpreting.judging.blame import (
    last_line,
    line_of_directions,
    line_that_turns_down,
    line_that_turns_down_unread,
)
from mazerender.programs.interpreting.judging.depth_limits import is_cut_off, runs_out_of_steps
from mazerender.programs.interpreting.judging.mistake import Mistake
from mazerender.programs.interpreting.judging.ways import way_out
from mazerender.programs.interpreting.pairs import Pair, move_between
from mazerender.programs.interpreting.search import ScriptSearch
from mazerender.programs.watching.events import WRITE


def missed_way(search: ScriptSearch) -> Mistake | None:
    course, way = search.course, way_out(search)
    expanded = {turn.square: turn for turn in course.turns if turn.goes_on}
    if not way or (not expanded and search.grid[course.start] in search.walls):
        return None
    if runs_out_of_steps(course) and not course.gone_on_from.intersection(search.maze.goals):
        return None
    reached = max((n for n, square in enumerate(way) if square in expanded), default=-1)
    square = way[min(reached + 1, len(way) - 1)]
    tried = [turn for turn in course.turns if turn.square == square]
    turn = expanded.get(square) or (tried[-1] if tried else expanded[way[reached]])
    squares = [square, *way]
    if square in expanded:
        line = line_that_turns_down(search, turn, square)
        return Mistake("missed-path", turn, line, squares, "unnoticed")
    if turn.number >= course.roots[-1].number and is_cut_off(course, turn):
        return None
    if not tried and square in still_waiting(course):
        last = course.turns[-1]
        return Mistake("missed-path", last, last_line(search), squares, "early", on_leaving=True)
    if not tried and (unread := line_that_turns_down_unread(search, turn, square)):
        return Mistake("missed-path", turn, unread, squares, on_leaving=True)
    if not tried and _never_moves_so(search, turn, square):
        return _lost_direction(search, turn, squares)
    if tried:
        return Mistake("missed-path", turn, line_that_turns_down(search, turn, square), squares)
    return _never_entered(search, turn, squares)


def _never_entered(search: ScriptSearch, last: Turn, squares: list[Pair]) -> Mistake:
    """`last` is the last turn on the square before, which may have had others."""
    course, square = search.course, squares[0]
    turns = [it for it in course.turns if it.square == last.square]
    turn = next((it for it in turns if _marks(search, it, square)), last)
    if _marks(search, turn, square):
        cause = "unqueued"
    else:
        cause = "" if any(it == square for _, it in course.looks(turn)) else "skipped"
    line = line_that_turns_down(search, turn, square)
    return Mistake("missed-path", turn, line, squares, cause, on_leaving=True)


def goal_past_the_edge(search: ScriptSearch) -> Mistake | None:
    """A goal that is one too far, as with `len(maze)` for the last row."""
    course, maze = search.course, search.maze
    if maze.goals or len(search.goals.squares) != 1 or any(map(search.matches, course.turns)):
        return None
    [(row, col)] = search.goals.squares
    nearest = min(row, maze.rows - 1), min(col, maze.cols - 1)
    is_just_past = max(row - nearest[0], col - nearest[1]) == 1
    turn = next((it for it in course.turns if it.square == nearest and it.goes_on), None)
    if not (is_just_past and turn):
        return None
    line, facts = line_that_turns_down(search, turn, nearest), {"goal": (row, col)}
    way = [search.placed(it) for it in turn.lineage()]
    return Mistake("missed-path", turn, line, [nearest, *way], "beyond", facts)


def _lost_direction(search: ScriptSearch, turn: Turn, squares: list[Pair]) -> Mistake:
    """Where a wrong sign makes two calls alike, either may be the slip, so both are named."""
    lines: dict[Pair, int] = {}
    for call in turn.children:
        if (other := lines.setdefault(call.square, call.line)) != call.line:
            twin = {"other": other}
            return Mistake(
                "missed-path", turn, call.line, squares, "repeated", twin, on_leaving=True
            )
    line, facts = line_of_directions(search, turn), {"origin": turn.square}
    return Mistake("missed-path", turn, line, squares, "untried", facts, on_leaving=True)


def _marks(search: ScriptSearch, turn: Turn, square: Pair) -> bool:
    """A list that it is appended to may only be that of the neighbours to try."""
    course = search.course
    events = (event for event, it in course.looks(turn) if it == square)
    return any(it[0] == WRITE or course.log.sites[it[1]].detail == "add" for it in events)


def _never_moves_so(search: ScriptSearch, turn: Turn, square: Pair) -> bool:
    return move_between(turn.square, square) not in search.course.moves
