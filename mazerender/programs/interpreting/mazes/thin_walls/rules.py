"""Rules that tell each move that a search made from each that it declined, along one axis."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from mazerender.programs.interpreting.courses.crossings import Crossings, Move
from mazerender.programs.interpreting.courses.turns import Course
from mazerender.programs.interpreting.mazes.thin_walls.entries import answers
from mazerender.programs.interpreting.pairs import Alignment, Pair, around, move_between, moved
from mazerender.programs.watching.events import READ

_SAMPLED_MOVES, _MANY_MOVES, _MOST_TABLES = 400, 8, 8


@dataclass(eq=False)
class ReadTable:
    name: str
    number: int
    copy: Any
    reads: set[tuple[Pair, Pair]]
    """Each is the square of a turn, and a key that the turn reads."""
    _known: dict[Pair, dict[Hashable, Any]] = field(default_factory=dict)

    def parts(self, key: Pair) -> dict[Hashable, Any]:
        if key not in self._known:
            self._known[key] = dict(answers(self.entries.get(key), key))
        return self._known[key]

    @cached_property
    def entries(self) -> dict[Pair, Any]:
        if isinstance(self.copy, dict):
            return self.copy
        rows = enumerate(self.copy)
        return {(r, c): it for r, row in rows for c, it in enumerate(row) if it != "\n"}


class Lookup(NamedTuple):
    """Where a table keeps the wall below a square, or the one to its right."""

    table: ReadTable
    swaps: bool
    scale: int
    offset: Pair

    def key(self, square: Pair) -> Pair:
        scaled = moved((self.scale * square[0], self.scale * square[1]), self.offset)
        return Alignment(self.swaps).square(*scaled)

    def is_read_from(self, square: Pair, neighbour: Pair) -> bool:
        return any((it, self.key(square)) in self.table.reads for it in (square, neighbour))

    def covers(self, square: Pair) -> bool:
        return isinstance(self.table.copy, dict) or self.key(square) in self.table.entries

    def parts(self, square: Pair) -> dict[Hashable, Any]:
        return self.table.parts(self.key(square))

    def extent(self, axis: int) -> int:
        """How many squares the maze has along an axis on which this wall does not lie."""
        length = 1 + max(Alignment(self.swaps).square(*it)[axis] for it in self.table.entries)
        return -((self.offset[axis] - length) // self.scale)


class WallRule(NamedTuple):
    lookup: Lookup
    part: Hashable
    when_open: Any
    is_tested: bool = False
    """Whether it fits a move declined, or too many moves made for that to be chance."""

    @property
    def subject(self) -> Hashable:
        return self.lookup.table.number, self.part

    def open_keys(self) -> set[Pair]:
        table = self.lookup.table
        return {it for it in table.entries if table.parts(it).get(self.part) == self.when_open}

    def is_open(self, square: Pair) -> bool:
        return bool(self.lookup.parts(square).get(self.part) == self.when_open)


def tables_read(course: Course) -> list[ReadTable]:
    read: dict[int, set[tuple[Pair, Pair]]] = defaultdict(set)
    for turn in course.turns:
        for event in turn.events:
            if event[0] == READ:
                read[event[2]].add((turn.square, event[3:5]))
    most_read = sorted(read, key=lambda it: -len(read[it]))[:_MOST_TABLES]
    copies = ((it, course.copy_of(it)) for it in most_read)
    tables = (ReadTable(name, it, copy, read[it]) for it, (name, copy) in copies if copy)
    squares = {turn.square for turn in course.turns}
    return [table for table in tables if 2 * len(table.entries) >= max(len(squares), 4)]


def fitting_rules(
    tables: list[ReadTable], crossings: Crossings, step: Pair, scale: int
) -> Iterator[WallRule]:
    made, declined = (_along(step, moves) for moves in crossings)
    offsets = [(0, 0), step] if scale == 1 else [step, moved(step, (1, 1))]
    for table, swaps, offset in product(tables, (False, True), offsets):
        lookup = Lookup(table, swaps, scale, offset)
        is_read = 2 * sum(lookup.is_read_from(it, moved(it, step)) for it in made) >= len(made) > 0
        if not (is_read and all(map(lookup.covers, [*made, *declined]))):
            continue
        opened, closed = ([*map(lookup.parts, squares)] for squares in (made, declined))
        for part in dict.fromkeys(it for parts in (*opened, *closed) for it in parts):
            values = {parts.get(part) for parts in opened}
            if len(values) == 1 and values.isdisjoint(parts.get(part) for parts in closed):
                rule = WallRule(lookup, part, values.pop())
                if closed or _has_many_walls(rule, made):
                    yield rule._replace(is_tested=bool(closed) or len(made) >= _MANY_MOVES)


def _has_many_walls(rule: WallRule, made: list[Pair]) -> bool:
    lookup = rule.lookup
    beside = [
        it for square in made for it in around(square) if lookup.key(it) in lookup.table.entries
    ]
    walls = sum(not rule.is_open(it) for it in beside)
    return 5 * walls >= len(beside)


def _along(step: Pair, moves: set[Move]) -> list[Pair]:
    """The upper or left square of each move along an axis."""
    return [min(it) for it in sorted(moves) if move_between(*sorted(it)) == step][:_SAMPLED_MOVES]
