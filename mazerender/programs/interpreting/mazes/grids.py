"""The tables that may be the maze, each as it was when the search began."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from mazerender.model.maze import WALL, Maze, Square
from mazerender.programs.interpreting.courses.looks import SAMPLE
from mazerender.programs.interpreting.courses.turns import Course
from mazerender.programs.interpreting.pairs import Alignment, Pair
from mazerender.programs.watching.events import HAND, OUT_OF_RANGE, READ, WRITE
from mazerender.programs.watching.sketches import TYPE

Symbol = str | int | float | bool | None
MISSING = "<missing>"
"""The symbol beyond the end of a short row."""
_MOST_SPARSE_SQUARES = 10**6
_SAMPLED_EVENTS, _SQUARES_TO_SHOW_AN_ORDER = 5000, 8


@dataclass
class ScriptGrid:
    name: str
    number: int
    rows: list[list[Symbol]]
    alignment: Alignment = field(default_factory=Alignment)
    """From the search's own pair to a row and a column."""
    reads: int = 0
    is_sparse: bool = False
    """Whether it was a set of places or a dict, whose size and way round are not its own."""
    is_layer: bool = False
    """Whether it is one attribute of a grid of objects."""

    @cached_property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    def __contains__(self, square: Pair) -> bool:
        return 0 <= square[0] < self.height and 0 <= square[1] < self.width

    def __getitem__(self, square: Pair) -> Symbol:
        return self.rows[square[0]][square[1]]

    def wrapped(self, square: Pair) -> Pair | None:
        """The square that Python's subscripts reach, with a negative one counting from the end."""
        row, col = square
        is_reached = -self.height <= row < self.height and -self.width <= col < self.width
        return (row % self.height, col % self.width) if is_reached else None

    @cached_property
    def counts(self) -> Counter[Symbol]:
        found: Counter[Symbol] = Counter()
        for row in self.rows:
            found.update(row)
        return found

    def squares_of(self, symbol: Symbol) -> list[Pair]:
        rows = (it for it in enumerate(self.rows) if symbol in it[1])
        return [(r, c) for r, row in rows for c, it in enumerate(row) if it == symbol]

    def as_maze(self, walls: set[Symbol], start: Pair, goals: list[Pair]) -> Maze:
        cells = bytearray(WALL if symbol in walls else 0 for row in self.rows for symbol in row)
        for row, col in start, *goals:
            cells[row * self.width + col] = 0
        squares = tuple(Square(*goal) for goal in goals)
        return Maze(self.height, self.width, bytes(cells), Square(*start), squares)


def grids_read(course: Course) -> tuple[list[ScriptGrid], bool]:
    """Those that the search reads around its square, and whether all that it reads are plain."""
    ways: dict[int, Counter[Alignment]] = defaultdict(Counter)
    for turn in course.turns[:SAMPLE] + course.turns[-1:]:
        for event, _ in course.looks(turn):
            if event[0] == READ:
                ways[event[2]][course.alignments[event[1]].inverse] += 1
    grids, are_plain = [], True
    for number, counts in ways.items():
        alignment = counts.most_common(1)[0][0]
        found = [*_grids(course, number, alignment)]
        _, copy = course.log.table(number, course.spans[0]) or ("", None)
        is_empty = isinstance(copy, dict) and len(copy) < 2  # such as a dict of predecessors
        are_plain = are_plain and (is_empty or (bool(found) and not found[0].is_layer))
        grids += [replace(it, reads=counts.total()) for it in found if _is_fresh(course, it)]
    return grids, are_plain


def grids_in_reach(course: Course) -> Iterator[ScriptGrid]:
    """Every grid that the script had by then, either way round: it may search a graph of one."""
    for number in list(course.log.copies)[:50]:
        for swaps in False, True:
            yield from (it for it in _grids(course, number, Alignment(swaps)) if not it.is_sparse)


def _grids(course: Course, number: int, alignment: Alignment) -> Iterator[ScriptGrid]:
    spans = course.spans
    name, copy = course.log.table(number, replace(spans[0], end=spans[-1].end)) or ("", None)
    is_sparse = isinstance(copy, dict)
    if isinstance(copy, dict) and _has_columns_first(number, copy, course):
        copy = {(row, col): symbol for (col, row), symbol in copy.items()}
        alignment = alignment.swapped
    rows = _filled(copy, course, alignment) if isinstance(copy, dict) else _trimmed(copy or [])
    if not rows or len(rows) * len(rows[0]) < 2:
        return
    kinds = {kind for row in rows for kind in map(type, row)}
    if kinds.isdisjoint({dict, list, tuple}):
        yield ScriptGrid(name, number, rows, alignment, is_sparse=is_sparse)
    elif kinds == {dict}:
        for key in rows[0][0].keys() - {TYPE}:
            layer = [[cell.get(key) for cell in row] for row in rows]
            if not any(isinstance(it, dict | list | tuple) for row in layer for it in row):
                yield ScriptGrid(name, number, layer, alignment, is_sparse=is_sparse, is_layer=True)


def _has_columns_first(number: int, squares: dict[Pair, Any], course: Course) -> bool:
    """Whether a dict or set is filled or printed with its first number running fastest."""
    events, begin, end = course.log.events, course.spans[0].begin, course.spans[-1].end
    before, after = events[: min(begin, _SAMPLED_EVENTS)], events[end : end + _SAMPLED_EVENTS]
    handed, asked = defaultdict(list), defaultdict(list)
    for event in before:
        if event[0] == HAND and (pair := course.selector.find(event[2][0])) in squares:
            handed[event[1]].append(pair)
    for event in *before, *after:
        if event[0] == READ and event[2] == number:
            asked[event[1]].append(event[3:5])
    printings = ([*dict.fromkeys(pairs)] for pairs in asked.values())
    return any(
        pairs == sorted(pairs, key=lambda it: it[::-1]) != sorted(pairs)
        for pairs in ([*squares], *handed.values(), *printings)
        if len(pairs) >= _SQUARES_TO_SHOW_AN_ORDER
    )


def _trimmed(rows: list[list[Any]]) -> list[list[Any]]:
    """Without the line ends and last blank lines of a file, and with short rows made up."""
    rows = [row[:-1] if row[-1:] == ["\n"] else row for row in rows]
    while rows and not rows[-1]:
        rows.pop()
    width = max(map(len, rows), default=0)
    return [row + [MISSING] * (width - len(row)) for row in rows]


def _filled(symbols: dict[Pair, Any], course: Course, alignment: Alignment) -> list[list[Any]]:
    walked = [alignment.square(*turn.square) for turn in course.turns if turn.goes_on]
    if not course.is_cut_short:
        walked += [alignment.square(*course.turns[-1].square)] if course.is_loop else []
        walked += [alignment.square(*it.square) for it in course.turns if it.returned is True]
    squares = [*symbols, *walked]
    if len(symbols) < 2 or min(map(min, squares)) < 0:
        return []
    height, width = (max(axis) + 1 for axis in zip(*squares, strict=True))
    if height * width > _MOST_SPARSE_SQUARES:
        return []
    absent = False if all(it is True for it in symbols.values()) else MISSING
    return [[symbols.get((r, c), absent) for c in range(width)] for r in range(height)]


def _is_fresh(course: Course, grid: ScriptGrid) -> bool:
    """Whether the copy agrees with what the search first read, so that it is the same table."""
    if grid.is_sparse or grid.is_layer:
        return True
    events = course.log.events[course.spans[0].begin : course.spans[0].end][: 20 * SAMPLE]
    first: dict[Pair, tuple[Any, ...]] = {}
    for event in events:
        if event[0] in (READ, WRITE) and event[2] == grid.number:
            first.setdefault(grid.wrapped((event[3], event[4])) or (-1, -1), event)
    agreements = [
        event[5] in (grid[square], OUT_OF_RANGE, "\n")
        for square, event in first.items()
        if event[0] == READ and square in grid
    ]
    return agreements.count(False) <= max(1, len(agreements) // 10)
