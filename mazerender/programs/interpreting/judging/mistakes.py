"""What went wrong in a search, if anything did: each mistake with its turn, line and squares."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from mazerender.programs.interpreting.courses.frontier import still_waiting
from mazerender.programs.interpreting.courses.turns import Course, Turn, Unreadable
from mazerender.programs.interpreting.judging.missed_ways import missed_way
from mazerender.programs.interpreting.judging.mistake import Mistake
from mazerender.programs.interpreting.judging.paths import claimed_paths, first_break
from mazerender.programs.interpreting.mazes.implied_goal import is_success
from mazerender.programs.interpreting.pairs import Pair, distance
from mazerender.programs.interpreting.search import ScriptSearch
from mazerender.programs.watching.events import HAND, TEST, Ending

_LAPS = 5
"""A search that is on one square this often, and then cannot finish, is going in a circle."""
_MANY_TURNS, _DEEP = 2000, 300
_NOT_ITS_FAULT = {"EOFError", "ModuleNotFoundError", "KeyboardInterrupt"}


def find_mistakes(search: ScriptSearch, uses_result: bool) -> list[Mistake]:
    """`uses_result` says whether the script does anything with what the first call returns."""
    steps = [*_illegal_steps(search)]
    has_given_up = _raises_to_give_up(search)
    ending = None if has_given_up else _bad_ending(search)
    is_whole = has_given_up or not (search.course.is_cut_short or _has_overflowed(search.course))
    answer = _wrong_answer(search, uses_result) if is_whole and not steps else None
    return [*steps, *filter(None, [answer, ending])]


def _illegal_steps(search: ScriptSearch) -> Iterator[Mistake]:
    """The first of each kind."""
    arrived = search.arrival and search.arrival.turn
    kinds = set()
    for turn in search.course.turns:
        if not (turn.goes_on or turn is arrived):
            continue
        square = search.wrapped(turn.square)
        line = _line_of_move(search, turn)
        if turn.square not in search.maze and "off-grid" not in kinds:
            kinds.add("off-grid")
            facts = {"square": str(turn.square)}
            squares = [search.placed(it) for it in (turn, turn.parent) if it]
            yield Mistake("off-grid", turn, line, squares, "" if square else "beyond", facts)
        elif square and search.is_wall(square) and "through-wall" not in kinds:
            kinds.add("through-wall")
            yield Mistake("through-wall", turn, line, [square])


def _line_of_move(search: ScriptSearch, turn: Turn) -> int:
    """That of the call, or of the statement that handed the square to the container."""
    course = search.course
    if not (course.is_loop and turn.parent):
        return turn.line
    sites, located = course.log.sites, [*course.located(turn.parent)]
    uses = [(event, line) for event, line in located if course.square_of(event) == turn.square]
    pushes = [it for it in uses if it[0][0] == HAND and sites[it[0][1]].detail != "add"]
    return (pushes or uses)[-1][1] if uses else turn.line


def _raises_to_give_up(search: ScriptSearch) -> bool:
    """To try every square and then `raise` is one way to say that there is no path."""
    course, log = search.course, search.course.log
    if log.ending.how != "raised" or search.arrival or still_waiting(course):
        return False
    file, line = log.ending.frames[-1]
    source = log.sources.get(file, b"").splitlines()[line - 1 : line]
    is_deliberate = any(re.search(rb"(^|:)\s*raise\s", it) for it in source)
    return is_deliberate and (course.is_loop or course.turns[-1].has_returned)


def _bad_ending(search: ScriptSearch) -> Mistake | None:
    course, ending = search.course, search.course.log.ending
    lines = [line for file, line in ending.frames if file == search.site.file]
    line = lines[-1] if lines else None
    place = [search.placed(course.turns[-1])] if course.is_cut_short else []
    is_limit = ending.how in ("steps", "time") or ending.error == "MemoryError"
    if course.is_cut_short and is_limit and _may_yet_end(search):
        raise Unreadable("is still walking at the limit, and is not going in a circle")
    may_circle = is_limit or ending.how == "died" or ending.error == "RecursionError"
    if course.is_cut_short and may_circle and (circle := _circle(search)):
        return circle
    if _has_overflowed(course) and (circle := _circle(search)):
        return circle
    if is_limit:
        return _at_limit(course, line, place)
    if ending.how == "died":
        return Mistake("crash", None, line, place, "died")
    if ending.how == "raised" and ending.error not in _NOT_ITS_FAULT:
        return Mistake("crash", None, line, place, facts={"error": error_of(ending)})
    return None


def _may_yet_end(search: ScriptSearch) -> bool:
    """Whether a walk that could reach its goal never repeats itself, as when it goes by chance."""
    course = search.course
    if not (course.is_loop and course.is_walk and search.maze.is_solvable) or search.arrival:
        return False
    squares = [turn.square for turn in course.turns[-_MANY_TURNS:]]
    laps = range(1, len(squares) // 2 + 1)
    return len(squares) == _MANY_TURNS and all(squares[lap:] != squares[:-lap] for lap in laps)


def _has_overflowed(course: Course) -> bool:
    """Whether an exception unwinds a very deep stack, even if the script then catches it."""
    is_unwound = not course.is_loop and not course.spans[-1].is_over
    is_deep = is_unwound and len(course.turns[-1].lineage()) > _DEEP
    return is_deep and course.log.ending.how == "finished"


def _at_limit(course: Course, line: int | None, place: list[Pair]) -> Mistake | None:
    squares, span = {turn.square for turn in course.turns}, course.spans[-1]
    if course.is_cut_short and _MANY_TURNS < len(course.turns) < _LAPS * len(squares):
        raise Unreadable("is still searching at the limit. Give it a smaller maze")
    has_moved_on = course.log.spans[span.site][-1].begin > span.begin
    return None if has_moved_on else Mistake("endless", None, line, place, "limit")


def error_of(ending: Ending) -> str:
    """The exception, short enough for a sentence."""
    return f"{ending.error}: {ending.text}".removesuffix(": ").split("\n")[0][:200].rstrip(".")


def _circle(search: ScriptSearch) -> Mistake | None:
    course = search.course
    last = course.turns[-1]
    turns = course.turns[course.roots[-1].number :] if course.is_loop else last.lineage()
    turns = [turn for turn in turns if turn.goes_on] or turns
    counts = Counter(turn.square for turn in turns)
    circle = [
        it for it in dict.fromkeys(turn.square for turn in turns[-400:]) if counts[it] >= _LAPS
    ]
    squares, seen = set(circle), set()
    for turn in turns:
        if turn.square in seen and turn.square in squares:
            others = (search.wrapped(it) for it in circle if it != turn.square)
            marked = [search.placed(turn), *filter(None, others)]
            has_overflowed = course.log.ending.error == "RecursionError" or _has_overflowed(course)
            cause = "overflow" if has_overflowed else ""
            return Mistake("endless", turn, _line_of_move(search, turn), marked, cause)
        seen.add(turn.square)
    return None


def _wrong_answer(search: ScriptSearch, uses_result: bool) -> Mistake | None:
    if false_success := _false_success(search):
        return false_success
    if not search.arrival:
        return missed_way(search)
    chain = search.arrival.turn.lineage()
    # A bare return at the goal, among others that say False, is a True forgotten.
    is_forgotten = (
        chain[-1].has_returned and chain[-1].returned is None and chain[0].returned is False
    )
    if uses_result and (is_success(chain[-1].returned) or is_forgotten) and _is_failure(chain[0]):
        turn = next(it for it in reversed(chain) if not is_success(it.returned))
        squares = [turn.square, *(it.square for it in chain)]
        line = search.course.log.sites[turn.ending[1]].line if turn.ending else None
        return Mistake("missed-path", turn, line, squares, "dropped", on_leaving=True)
    true, false = claimed_paths(search)
    if true or not false:
        return None
    path, site = false[0].squares, search.course.log.sites[false[0].site]
    line = site.line if site.file == search.site.file else None
    place = first_break(search.maze, path) or path[-1]
    leaps = (here for here, there in pairwise(path) if there == place and distance(here, there) > 1)
    if origin := next(leaps, None):
        return Mistake("wrong-path", None, line, [place, *path], "gap", {"origin": str(origin)})
    return Mistake("wrong-path", None, line, [place, *path])


def _is_failure(turn: Turn) -> bool:
    return turn.has_returned and (turn.returned is None or turn.returned is False)


def _false_success(search: ScriptSearch) -> Mistake | None:
    turn = _first_true(search) or _at_mistaken_goal(search)
    if not turn or not search.maze.goals:
        return None
    path = [search.placed(it) for it in turn.lineage()]
    tests = (it for it in turn.events if it[0] == TEST and it[2])
    event = turn.ending or next(reversed([*tests]), None)
    line = search.course.log.sites[event[1]].line if event else turn.line
    place = next((it for it in search.goals.mistaken if distance(it, path[-1]) <= 1), path[-1])
    return Mistake("wrong-path", turn, line, [place, *path], "no-goal", on_leaving=True)


def _first_true(search: ScriptSearch) -> Turn | None:
    """The call that a recursion's True comes from, unless the goal made it say so."""
    turn, arrival = search.course.roots[-1], search.arrival
    if turn.returned is not True:
        return None
    while successes := [child for child in turn.children if child.returned is True]:
        turn = successes[0]
    has_gone_past = arrival and not search.goals.sites and arrival.turn in turn.lineage()[:-2]
    return turn if not arrival or (has_gone_past and not turn.children) else None


def _at_mistaken_goal(search: ScriptSearch) -> Turn | None:
    turns, goals = search.course.turns, search.goals
    if not goals.mistaken:
        return None
    if goals.sites:
        return next(filter(search.matches, turns), None)
    return next((turn for turn in turns if turn.square in goals.mistaken), None)
