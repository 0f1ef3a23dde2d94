"""A search in its author's own words: its calls, its values, and the line that sums it up."""

from itertools import groupby
from typing import Any

from mazerender.programs.interpreting.courses.looks import SAMPLE
from mazerender.programs.interpreting.courses.turns import Turn
from mazerender.programs.interpreting.mazes.grids import MISSING, Symbol
from mazerender.programs.interpreting.search import ScriptSearch
from mazerender.programs.watching.sketches import LENGTH, TYPE

_LONGEST_VALUE, _LONGEST_ARGUMENT, _LONGEST_CALL = 28, 12, 36
_LONGEST_FLOAT, _MOST_GOALS = 10, 4


class CallTexts:
    """Shows the square and any short value that changes. All else goes by its parameter's name."""

    def __init__(self, search: ScriptSearch) -> None:
        course, site = search.course, search.site
        self._site, self._selector = site, course.selector
        route, sample = course.selector.route, course.turns[:SAMPLE]
        holders = route[:1] or (course.selector.first, course.selector.second)
        self._names: dict[int, str | None] = {}
        for n, name in enumerate(site.names):
            values = [turn.values[n] for turn in sample]
            is_plain = all(not isinstance(it, dict | list) for it in values)
            is_shown = n in holders or (is_plain and values.count(values[0]) < len(values))
            if is_shown or name not in ("self", "cls"):
                self._names[n] = None if is_shown else name
        if len(self.of(sample[-1])) > _LONGEST_CALL:
            self._names = _abridged(self._names)

    def of(self, turn: Turn) -> str:
        function = (turn.function or self._site).function
        if turn.is_caller:
            return function if function == "<module>" else f"{function}(…)"
        parts = [
            name or self._keyword(n) + self._argument(turn, n) for n, name in self._names.items()
        ]
        return f"{function}({', '.join(parts)})"

    def _keyword(self, n: int) -> str:
        name = self._site.names[n]
        return f"{name}=" if name in self._site.keywords else ""

    def _argument(self, turn: Turn, n: int) -> str:
        value = turn.values[n]
        if type(value) is int:
            return str(value)
        if self._selector.route[:1] == (n,) and isinstance(value, dict):
            square = self._selector.pick(turn.values)
            return f"[…, {square}]" if value[TYPE] == "list" else f"{value[TYPE]}{square}"
        return shown(value, _LONGEST_ARGUMENT)


def _abridged(names: dict[int, str | None]) -> dict[int, str | None]:
    """Each run of names gives way to one ellipsis, so that the values keep their places."""
    kept: dict[int, str | None] = {}
    for is_value, group in groupby(names, key=lambda n: names[n] is None):
        run = [*group]
        kept |= dict.fromkeys(run) if is_value else {run[0]: "…"}
    return kept


def shown(value: Any, longest: int = _LONGEST_VALUE) -> str:
    text = _spelt(value)
    return text if len(text) <= longest else f"{text[: longest - 2]}…{text[-1]}"


def _spelt(value: Any) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(_spelt, value))})"
    if isinstance(value, list):
        return f"[{', '.join(map(_spelt, value))}]"
    if isinstance(value, float) and len(repr(value)) > _LONGEST_FLOAT:
        return f"{value:.4g}"  # to cut it would lose its exponent
    if not isinstance(value, dict):
        return repr(value)
    if 0 not in value:
        return f"{value[TYPE]}(…)"
    ends = [value[0]] if value[LENGTH] == 1 else [value[0], value[-1]]
    return f"[{(', …, ' if value[LENGTH] > 2 else ', ').join(map(_spelt, ends))}]"


def summary(search: ScriptSearch) -> str:
    """What was found, such as: wander(row, col) on garden.rows, 9×13; wall +; start (5, 4)."""
    course, site, maze = search.course, search.site, search.maze
    selector = course.selector
    if course.is_loop:
        within = "" if site.function == "<module>" else f" in {site.function}"
        subject = f"the loop on line {site.line}{within},"
    else:
        places = selector.route[:1] or (selector.first, selector.second)
        names = [name for n, name in enumerate(site.names) if n in places] or site.names
        subject = f"{site.function}({', '.join(names)})"
    ends = maze.start, *maze.goals
    start, *goals = (f"{it}, a wall" if maze.is_wall(it) else str(it) for it in ends)
    no_goal = "no goal seen (name one with --goal)"
    for sought in search.goals.squares[:1]:
        no_goal = f"its goal {sought} is off the grid"
    if len(goals) > _MOST_GOALS:
        goals[_MOST_GOALS:] = [f"and {len(goals) - _MOST_GOALS} more"]
    parts = [
        f"{subject} on {search.grid.name}, {maze.rows}×{maze.cols}",
        _walls(search),
        f"start {start}",
        f"goal {' '.join(goals)}" if goals else no_goal,
    ]
    if search.is_column_first:
        parts.append("the picture and findings give (column, row), as it does")
    return "; ".join(parts)


def _walls(search: ScriptSearch) -> str:
    walls, sites = search.walls - {MISSING}, search.course.log.sites
    if not walls:
        return "walls between squares" if search.maze.has_thin_walls else "no wall"
    is_a_set = {sites[it].detail for it in search.grid_sites} == {"in"}
    if is_a_set and all(isinstance(it, bool) for it in walls):
        return "its squares are the walls" if True in walls else "its squares are the floor"
    return f"wall {' '.join(sorted(map(_symbol, walls))[:8])}"


def _symbol(symbol: Symbol) -> str:
    if isinstance(symbol, float):
        return f"{symbol:g}"
    text = str(symbol)
    return text if text.strip() and text.isprintable() else repr(text)
