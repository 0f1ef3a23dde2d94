"""What went wrong in a search, if anything did: each mistake with its turn, line and squares."""

from collections.abc import Iterator
from itertools import pairwise

from mazerender.programs.interpreting.courses.turns import Turn
from mazerender.programs.interpreting.judging.blame import line_of_move
from mazerender.programs.interpreting.judging.endings import (
    bad_ending,
    has_overflowed,
    raises_to_give_up,
)
from mazerender.programs.interpreting.judging.missed_ways import missed_way
from mazerender.programs.interpreting.judging.mistake import Mistake
from mazerender.programs.interpreting.judging.paths import claimed_paths, first_break
from mazerender.programs.interpreting.mazes.implied_goal import is_success
from mazerender.programs.interpreting.pairs import distance
from mazerender.programs.interpreting.search import ScriptSearch
from mazerender.programs.watching.events import TEST


def find_mistakes(search: ScriptSearch, uses_result: bool) -> list[Mistake]:
    """`uses_result` says whether the script does anything with what the first call returns."""
    steps = [*_illegal_steps(search)]
    has_given_up = raises_to_give_up(search)
    ending = None if has_given_up else bad_ending(search)
    is_whole = has_given_up or not (search.course.is_cut_short or has_overflowed(search.course))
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
        if turn.square not in search.maze and "off-grid" not in kinds:
            kinds.add("off-grid")
            facts = {"square": str(turn.square)}
            squares = [search.placed(it) for it in (turn, turn.parent) if it]
            line, cause = line_of_move(search, turn), "" if square else "beyond"
            yield Mistake("off-grid", turn, line, squares, cause, facts)
        elif square and search.is_wall(square) and "through-wall" not in kinds:
            kinds.add("through-wall")
            yield Mistake("through-wall", turn, line_of_move(search, turn), [square])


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
