"""Find walls between squares, by what in the script's tables explains where it turned back.

A wall may be noted in a square's own entry or its neighbour's, in one table or two, or in a grid of
twice the size.
"""

from collections import defaultdict
from collections.abc import Hashable
from itertools import combinations, product

from mazerender.model.maze import SIDES, Side, Square
from mazerender.programs.interpreting.courses.crossings import Crossings, Move
from mazerender.programs.interpreting.courses.turns import Course
from mazerender.programs.interpreting.mazes.grids import ScriptGrid, Symbol
from mazerender.programs.interpreting.mazes.sparse import has_columns_first
from mazerender.programs.interpreting.mazes.thin_walls.rules import (
    Lookup,
    WallRule,
    fitting_rules,
    tables_read,
)
from mazerender.programs.interpreting.pairs import Alignment, Pair, moved

FLOOR = "<floor>"
_DOWN, _ACROSS = (1, 0), (0, 1)


def thin_walled_grid(course: Course, crossings: Crossings) -> ScriptGrid | None:
    """None unless one set of walls fits each axis better than any other."""
    tables = tables_read(course)
    for scale in 1, 2:
        down, across = ([*fitting_rules(tables, crossings, it, scale)] for it in (_DOWN, _ACROSS))
        # What is true on both axes, such as being floor, may be true of squares and not of sides.
        shared = (
            {it.subject for it in down} & {it.subject for it in across} if scale == 1 else set()
        )
        if not down or not across:
            continue
        lookups = _likeliest(down, across), _likeliest(across, down)
        height, width = lookups[1].extent(0), lookups[0].extent(1)
        if any(row >= height or col >= width for row, col in course.gone_on_from):
            continue
        below = _walls(down, shared, _DOWN, [*product(range(height - 1), range(width))])
        beside = _walls(across, shared, _ACROSS, [*product(range(height), range(width - 1))])
        if below is not None and beside is not None:
            return _grid(course, lookups, (height, width), below + beside)
    return None


def _likeliest(rules: list[WallRule], others: list[WallRule]) -> Lookup:
    """The table, and the way round, that the most rules on either axis have in common."""
    ways = [(it.lookup.table.number, it.lookup.swaps) for it in (*rules, *others)]
    return max((it.lookup for it in rules), key=lambda it: ways.count((it.table.number, it.swaps)))


def _walls(
    rules: list[WallRule], shared: set[Hashable], step: Pair, squares: list[Pair]
) -> list[Move] | None:
    """Most mazes note each wall on both its sides, and then the true rule has a twin."""
    alike = defaultdict(list)
    for rule in rules:
        alike[frozenset(it for it in squares if not rule.is_open(it))].append(rule)
    twinned = [walled for walled, its in alike.items() if _has_twins(its)]
    tested = [
        walled
        for walled, its in alike.items()
        if any(rule.is_tested and rule.subject not in shared for rule in its)
    ]
    best = twinned or tested
    return [(it, moved(it, step)) for it in best[0]] if len(best) == 1 else None


def _has_twins(rules: list[WallRule]) -> bool:
    """Whether one part of each square's entry always agrees with another of its neighbour's."""
    return any(
        a.lookup._replace(offset=b.lookup.offset) == b.lookup != a.lookup
        and a.part != b.part
        and a.open_keys() != b.open_keys()
        for a, b in combinations(rules, 2)
    )


def _grid(
    course: Course, lookups: tuple[Lookup, Lookup], size: Pair, walls: list[Move]
) -> ScriptGrid:
    """Its rows are those of the script's table."""
    first = lookups[0]
    table, alignment = first.table, Alignment(all(it.swaps for it in lookups))
    is_dict = isinstance(table.copy, dict)
    if is_dict and has_columns_first(table.number, table.copy, course):
        alignment = alignment.swapped
    height, width = alignment.square(*size)
    walled = {frozenset(alignment.square(*it) for it in wall) for wall in walls}

    def has_wall(square: Square, side: Side) -> bool:
        row, col = there = square.toward(side)
        return not (0 <= row < height and 0 <= col < width) or {square, there} in walled

    squares = map(Square._make, product(range(height), range(width)))
    sides = bytes(sum(side.bit for side in SIDES if has_wall(it, side)) for it in squares)
    name = " and ".join(dict.fromkeys(it.table.name for it in lookups))
    rows: list[list[Symbol]] = [[FLOOR] * width for _ in range(height)]
    return ScriptGrid(name, table.number, rows, alignment, sides=sides)
