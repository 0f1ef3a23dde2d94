"""The hooks for subscripts and comparisons. Each does what the script asked for, and notes it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, BinaryIO

from . import events
from .built_ins import is_numpy
from .cell_lists import may_hold_cells, place_names, square_of
from .event_writer import EventWriter
from .events import COMPARE, OUT_OF_RANGE, READ, TEST, Event, Site
from .flat_tables import FlatTables
from .libraries import is_graph, is_picture
from .repetition import Repetition
from .sketches import PLAIN, as_pair, is_plain, sketch
from .tables import RowOf, Tables

_MOST_REPEATS = 24
"""Between two calls or turns, a site that reports more often is going over a whole grid."""


class ExpressionWatcher(EventWriter):
    def __init__(self, file: BinaryIO, most_events: int, repetition: Repetition | None) -> None:
        super().__init__(file, most_events, repetition)
        self.sites: list[Site] = []
        self._repeats: dict[int, int] = {}
        self._sites_without_cells: set[int] = set()
        self._tables = Tables(self._emit_copy, self.stop)
        self._flat_tables = FlatTables(self._emit_copy, self.sites)

    def _emit_copy(self, event: Event) -> None:
        self.emit(event)  # which is replaced when a thread starts

    def _report(self, event: Event) -> None:
        count = self._repeats[event[1]] = self._repeats.get(event[1], 0) + 1
        if count <= _MOST_REPEATS:
            self.emit(event)

    def test(self, site: int, value: Any) -> bool:
        outcome = bool(value)
        self._report((TEST, site, outcome))
        return outcome

    def equal(self, site: int, left: Any, right: Any) -> Any:
        result = left == right
        self._report((COMPARE, site, sketch(left, 2), sketch(right, 2), sketch(result, 0) is True))
        return result

    def unequal(self, site: int, left: Any, right: Any) -> Any:
        result = left != right
        self._report((COMPARE, site, sketch(left, 2), sketch(right, 2), sketch(result, 0) is False))
        return result

    def identical(self, site: int, left: Any, right: Any) -> bool:
        self._report((COMPARE, site, sketch(left, 2), sketch(right, 2), left is right))
        return left is right

    def both_equal(self, site: int, operands: Callable[[], tuple[Any, ...]]) -> bool:
        """Note `a == b and c == d` as one comparison of pairs, though Python may stop half way."""
        try:
            left, right = map(as_pair, operands())
        except Exception:
            return True
        if left and right:
            self._report((COMPARE, site, left, right, left == right))
        return True

    def contains(self, site: int, item: Any, container: Any) -> bool:
        if not is_plain(item) and (pair := as_pair(item)):
            number = self._tables.number(site, self.sites[site].name, container, by_member=True)
            result = item in container
            self._report((READ, site, number, *pair, result))
            return result
        result = item in container
        if type(container) in (str, list, tuple, set, frozenset) and len(container) <= 12:
            symbols = [sketch(it, 0) for it in container]
            self._report((COMPARE, site, sketch(item, 0), symbols, result))
        return result

    def case(self, site: int, subject: Any, symbols: tuple[Any, ...]) -> Any:
        symbol, listed = sketch(subject, 0), [sketch(it, 0) for it in symbols]
        self._report((COMPARE, site, symbol, listed, symbol in listed))
        return subject

    def read(self, site: int, table: Any, row: Any, col: Any) -> Any:
        if type(row) is not int and not is_plain(row) and as_pair(row):
            return self.read_at(site, table, row)[col]
        try:
            value = table[row][col]
        except IndexError:
            self.note(READ, site, table, (row, col), OUT_OF_RANGE)
            raise
        self.note(READ, site, table, (row, col), value)
        return value

    def read_three(self, site: int, outer_site: int, table: Any, *keys: Any) -> Any:
        """The square may be the first two keys, as with its four walls, or the last two."""
        inner = self.read_at(outer_site, table, keys[0])
        value = self.read(site, inner, keys[1], keys[2])
        if type(inner) is list:
            self.note(READ, outer_site, table, keys[:2], inner[keys[1]])
        return value

    def read_at(self, site: int, table: Any, key: Any) -> Any:
        value = table[key]
        if not is_plain(key):
            # A picture's third subscript is a channel.
            is_channel = type(key) is tuple and len(key) == 3 and is_numpy(table)
            self.note(READ, site, table, key[:2] if is_channel else key, value, is_one_key=True)
        elif type(value) not in PLAIN and (square := self._square_of_cell(site, table, value)):
            self.note(READ, site, table, square, value)
        elif type(key) is int:
            self.note_in_line(READ, site, table, key, value)
            if type(value) is str and len(value) > 1 and type(table) in (list, tuple):
                self._tables.learn_row(value, RowOf(self.sites[site].name, table, key))
        return value

    def _square_of_cell(self, site: int, table: Any, cell: Any) -> tuple[int, int] | None:
        if site in self._sites_without_cells or not may_hold_cells(table):
            return None
        if names := place_names(table):
            return square_of(cell, names)
        self._sites_without_cells.add(site)  # such as a queue, which is read far too often to ask
        return None

    def pixel(self, site: int, picture: Any, point: Any) -> Any:
        """Note what `picture.getpixel(point)` is about to give."""
        if is_picture(picture) and (pair := as_pair(point)):
            with suppress(IndexError):
                self.note(READ, site, picture, pair, picture.getpixel(pair))
        return point

    def node(self, site: int, graph: Any, node: Any) -> Any:
        """Note what `graph.neighbors(node)` is about to give."""
        if is_graph(graph) and node in graph:
            self.note(READ, site, graph, node, [*graph[node]])
        return node

    def key(self, site: int, table: Any, key: Any, default: Any = None) -> Any:
        """Note what `table.get(key, default)` is about to give."""
        if isinstance(table, dict) and not is_plain(key) and as_pair(key):
            self.note(READ, site, table, key, dict.get(table, key, default))
        return key

    def target(self, site: int, table: Any, *keys: Any) -> "Target":
        return Target(self, site, table, keys)

    def note(
        self, kind: int, site: int, table: Any, key: Any, value: Any, is_one_key: bool = False
    ) -> None:
        is_pair = type(key) is tuple and len(key) == 2 and type(key[0]) is type(key[1]) is int
        if pair := key if is_pair else as_pair(key):
            number = self._tables.copied.get(id(table))
            if number is None:
                number = self._tables.number(
                    site, self.sites[site].name, table, is_one_key=is_one_key
                )
            symbol = value if type(value) in PLAIN else sketch(value, 1)
            self._report((kind, site, number, pair[0], pair[1], symbol))

    def note_in_line(self, kind: int, site: int, line: Any, index: int, value: Any) -> None:
        """For one subscript: on a row of some table, or on a whole maze in a flat list."""
        if row := self._tables.row_of(line):
            number = self._tables.number(site, row.name, row.table)
            symbol = value if type(value) in PLAIN else sketch(value, 1)
            self._report((kind, site, number, row.position, index, symbol))
        # A string from a list may be a row, or a whole maze among several.
        may_be_flat = type(value) in PLAIN and (not row or type(line) is str)
        if may_be_flat and (flat := self._flat_tables.number(site, line)):
            self._report((events.FLAT, site, flat, kind, index, value))


class Target:
    """Stands for `table[row][col]` or `table[key]` on the left of an assignment."""

    def __init__(
        self, watcher: ExpressionWatcher, site: int, table: Any, keys: tuple[Any, ...]
    ) -> None:
        self._watcher, self._site, self._table, self._keys = watcher, site, table, keys
        self._holder = table[keys[0]] if len(keys) == 2 else table

    @property
    def value(self) -> Any:
        return self._holder[self._keys[-1]]

    @value.setter
    def value(self, value: Any) -> None:
        key = self._keys if len(self._keys) == 2 else self._keys[0]
        if not is_plain(key):
            is_one_key = len(self._keys) == 1
            self._watcher.note(events.WRITE, self._site, self._table, key, value, is_one_key)
        elif type(key) is int:
            self._watcher.note_in_line(events.WRITE, self._site, self._table, key, value)
        self._holder[self._keys[-1]] = value
