"""Find the goal: what the script compares its square with, or else where it declares success."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from mazerender.programs.interpreting.courses.frontier import still_waiting
from mazerender.programs.interpreting.courses.fronts import MANY_PLACES
from mazerender.programs.interpreting.courses.looks import SAMPLE
from mazerender.programs.interpreting.courses.turns import Course, Unreadable
from mazerender.programs.interpreting.mazes.asked_goal import is_looked_for
from mazerender.programs.interpreting.mazes.doors import doors_left_by, doors_sought
from mazerender.programs.interpreting.mazes.fit import RARE, Fit
from mazerender.programs.interpreting.mazes.grids import ScriptGrid, Symbol
from mazerender.programs.interpreting.mazes.implied_goal import implied_goal
from mazerender.programs.interpreting.mazes.walls import USUAL_WALLS
from mazerender.programs.interpreting.pairs import Pair, distance, move_between
from mazerender.programs.watching.events import COMPARE, EITHER, Event

_GOAL_MARKS: dict[Symbol, str] = {"S": "EG", "s": "eg", "A": "B"}
_LIKE_WALLS = {*USUAL_WALLS, *"01", 0, 1} - {*"Xx"}  # a lone X marks the exit


_Places = dict[Pair, set[int]]
"""Squares, each with the sites that compare with it."""


class Goals(NamedTuple):
    squares: list[Pair]
    sites: frozenset[int] = frozenset()
    """The comparisons by which the script knows that it has arrived."""
    mistaken: Sequence[Pair] = ()
    """What the script takes for its goal, where the maze plainly marks another."""
    symbol: Symbol = None
    """What it is known by, where that is not its place."""

    def is_found_by(self, event: Event) -> bool:
        """A test such as `in ".E"` holds on floor too."""
        if event[0] != COMPARE or event[1] not in self.sites or not event[4]:
            return False
        return self.symbol is None or self.symbol in event[2:4]


def find_goals(course: Course, fit: Fit, tests: dict[int, set[Symbol]]) -> Goals:
    """What the script says outranks what it does, so that a false claim of success shows."""
    grid, symbol = fit.grid, _stated_symbol(course, fit, tests)
    walls = {_likeliest_wall(fit), *(it for it in fit.refused if grid.counts[it] > RARE)}
    is_sure = symbol and grid[symbol.squares[0]] not in walls
    compared, half_compared = _compared_places(course, grid)
    stated = _stated_place(course, grid, compared, has_rival=bool(is_sure))
    stated = stated or (symbol if is_sure else _half_stated_place(course, fit, half_compared))
    if course.is_two_ended:
        other_end = course.fronts[1][0].square
        if stated and other_end not in stated.squares:
            raise Unreadable(MANY_PLACES)
        return Goals([other_end])
    if stated:
        return _checked(stated, course, fit)
    if square := implied_goal(course, fit):
        return _checked(Goals([square]), course, fit)
    if symbol and len(symbol.squares) == 1 and str(grid[symbol.squares[0]]).isalpha():
        return symbol
    if (marked := _marked_goal(fit)) and is_looked_for(course, grid[marked]):
        return Goals([marked])
    unmatched = _never_matched(course, fit, tests)
    if unmatched.squares:
        return unmatched
    return Goals(doors_sought(course, fit) or doors_left_by(course, fit))


def _likeliest_wall(fit: Fit) -> Symbol:
    counts = fit.grid.counts
    return max(fit.refused, key=lambda it: (counts[it], it in _LIKE_WALLS, str(it)), default=None)


def _marked_goal(fit: Fit) -> Pair | None:
    """The one E or G of a maze whose one S is where the search starts."""
    counts = fit.grid.counts
    marks = [it for it in _GOAL_MARKS.get(fit.start_symbol, "") if counts[it]]
    is_plain = len(marks) == counts[fit.start_symbol] == 1 and counts[marks[0]] == 1
    return fit.grid.squares_of(marks[0])[0] if is_plain else None


def _checked(goals: Goals, course: Course, fit: Fit) -> Goals:
    """A script that seeks a square like any other, in a maze that marks its goal, is mistaken."""
    grid, marked = fit.grid, _marked_goal(fit)
    if not marked or any(it in grid and grid.counts[grid[it]] <= RARE for it in goals.squares):
        return goals
    stops_there = not course.is_loop or not course.turns[-1].goes_on
    if stops_there and not goals.sites and distance(marked, goals.squares[0]) == 1:
        return Goals([marked])  # it is content to be next door
    return Goals([marked], goals.sites, goals.squares) if goals.sites or stops_there else goals


def _never_matched(course: Course, fit: Fit, tests: dict[int, set[Symbol]]) -> Goals:
    """The marked goal, if the script asks each square for a symbol that none has."""
    matched = {it[1] for turn in course.turns for it in turn.events if it[0] == COMPARE and it[4]}
    absent = {site for site, test in tests.items() if test.isdisjoint(fit.grid.counts)}
    marked = _marked_goal(fit)
    return (
        Goals([marked], frozenset(absent - matched)) if marked and absent - matched else Goals([])
    )


def _compared_places(course: Course, grid: ScriptGrid) -> tuple[_Places, _Places]:
    """Those that it compares its square with: as a whole, and by either row or column."""
    compared: dict[int, list[tuple[Pair, Pair, Pair]]] = defaultdict(list)
    for turn in course.turns[:SAMPLE] + course.turns[SAMPLE:][-SAMPLE:]:
        for event in turn.events:
            if event[0] == COMPARE and isinstance(event[2], tuple | list | dict):
                left, right = map(course.selector.find, event[2:4])
                if left and right:
                    compared[event[1]].append((turn.square, left, right))
    whole: _Places = defaultdict(set)
    half: _Places = defaultdict(set)
    for site, rows in compared.items():
        place = _fixed_place(rows, grid)
        if place and place != course.start:
            (half if course.log.sites[site].detail == EITHER else whole)[place].add(site)
    return whole, half


def _half_stated_place(course: Course, fit: Fit, sites: _Places) -> Goals | None:
    """With `or` for `and`, a script stops short of the square that it means."""
    grid, last = fit.grid, course.turns[-1]
    places = [it for it in sites if it in grid and grid[it] not in fit.refused]
    if len(places) != 1 or not fit.is_like_a_maze:
        return None
    is_in_line = move_between(last.square, places[0]).count(0) == 1
    is_broken_off = course.is_loop and not (last.goes_on or course.ran_out or course.is_cut_short)
    if is_in_line and is_broken_off:
        return Goals(places, mistaken=[last.square])
    return Goals(places, frozenset(sites[places[0]]))


def _stated_place(
    course: Course, grid: ScriptGrid, sites: _Places, has_rival: bool
) -> Goals | None:
    """A square that the search does not stop at counts only if nothing else may be the goal."""
    if has_rival or any(it in grid for it in sites):
        sites = {it: its for it, its in sites.items() if it in grid or grid.is_sparse}
    passed = course.gone_on_from | {it.square for it in course.turns if it.returned is False}
    if course.is_loop and not course.is_cut_short:
        passed.discard(course.turns[-1].square)  # it may look around to trace its path back
    places = [it for it in sites if it not in passed] or ([] if has_rival else list(sites))
    if len(places) > 1:  # it may also compare each neighbour with those that wait
        waiting = still_waiting(course)
        places = [it for it in places if it not in waiting] or places
    found = frozenset(site for place in places for site in sites[place])
    return Goals(places, found) if places else None


def _fixed_place(rows: list[tuple[Pair, Pair, Pair]], grid: ScriptGrid) -> Pair | None:
    """The operand that never changes, if the other one follows the search."""
    best, most, usual = None, (0.0, False), grid.alignment
    has_matched = any(left == right for _, left, right in rows)
    for fixed, moving in (2, 1), (1, 2):
        if len({row[fixed] for row in rows}) > 1:
            continue
        for way in usual, usual.swapped:
            gaps = [distance(row[0], way.square(*row[moving])) for row in rows]
            score = gaps.count(0) + 0.99 * gaps.count(1)
            place = way.square(*rows[0][fixed])
            is_possible = place in grid or grid.is_sparse or not has_matched
            if (score, place in grid) > most and score >= 0.85 * len(rows) and is_possible:
                best, most = place, (score, place in grid)
    return best


def _stated_symbol(course: Course, fit: Fit, tests: dict[int, set[Symbol]]) -> Goals | None:
    grid, commonest = fit.grid, _likeliest_wall(fit)
    walls = {commonest} if grid.counts[commonest] > RARE or len(fit.refused) > 1 else set()
    for test in tests.values():
        if test & walls and not test & fit.floor:
            walls = walls | test
    most = RARE if len(grid.counts) > 2 else 1  # or there would be nothing left to be a wall
    stated = [
        symbol
        for symbol in dict.fromkeys(it for test in tests.values() for it in test)
        if 0 < grid.counts[symbol] <= (1 if symbol in fit.floor else most)
        if symbol not in walls and symbol != fit.start_symbol
        if symbol not in set(USUAL_WALLS) or grid.counts[symbol] == 1
    ]
    if not stated:
        return None
    # It may also test for a key, a coin or a door.
    ending = implied_goal(course, fit) if len(stated) > 1 else None
    known = grid[ending] if ending else None
    marks = set(_GOAL_MARKS.get(fit.start_symbol, ""))

    def doubt(it: Symbol) -> tuple[int, ...]:
        return it not in marks, it != known, it in fit.floor, grid.counts[it], it in _LIKE_WALLS

    symbol = min(stated, key=doubt)
    sites = frozenset(site for site, test in tests.items() if symbol in test)
    return Goals(grid.squares_of(symbol), sites, symbol=symbol)
