"""Find walls between squares, by what in the script's tables explains where it turned back.

A wall may be noted in a square's own entry or its neighbour's, in one table or two, or in a grid of
twice the size.
"""

from collections import defaultdict
from itertools import product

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
    """None unless the rules that fit each axis best all give the same walls."""
    tables = tables_read(course)
    down, across = ([*fitting_rules(tables, crossings, step, 1)] for step in (_DOWN, _ACROSS))
    # What is true on both axes, such as being floor, is true of squares and not of their sides.
    shared = {it.subject for it in down} & {it.subject for it in across}
    down, across = ([it for it in rules if it.subject not in shared] for rules in (down, across))
    if not down or not across:
        down, across = ([*fitting_rules(tables, crossings, step, 2)] for step in (_DOWN, _ACROSS))
    if not down or not across:
        return None
    height, width = across[0].lookup.extent(0), down[0].lookup.extent(1)
    below = _agreed(down, [*product(range(height - 1), range(width))])
    beside = _agreed(across, [*product(range(height), range(width - 1))])
    if below is None or beside is None:
        return None
    walls = [(it, moved(it, _DOWN)) for it in below] + [(it, moved(it, _ACROSS)) for it in beside]
    return _grid(course, (down[0].lookup, across[0].lookup), (height, width), walls)


def _agreed(rules: list[WallRule], squares: list[Pair]) -> frozenset[Pair] | None:
    """The squares with a wall. Most mazes note each on both sides, so a true rule has a twin."""
    offsets = defaultdict(set)
    for rule in rules:
        offsets[frozenset(it for it in squares if not rule.is_open(it))].add(rule.lookup.offset)
    most = max(map(len, offsets.values()))
    best = [walls for walls, its in offsets.items() if len(its) == most]
    return best[0] if len(best) == 1 else None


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
