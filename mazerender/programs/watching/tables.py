"""Copies of the values that a script looks into by row and column, any of which may be its maze."""

from collections.abc import Callable
from contextlib import suppress
from types import ModuleType
from typing import Any, NamedTuple

from .built_ins import (
    COLLECTIONS,
    attributes,
    built_in,
    is_numpy,
    is_sequence,
    item_of,
    items_of,
    length_of,
)
from .cell_lists import may_hold_cells, place_names, square_of
from .events import MOST_OBJECTS, TABLE, Event
from .libraries import unpacked
from .sketches import PLAIN, as_pair, sketch_square

_NEW_TABLES_A_SITE = 3
_MOST_SQUARES = 2048 * 2048


class RowOf(NamedTuple):
    """Where a line stands in a table, for a script that takes a row now and a column later."""

    name: str
    table: Any
    position: int


class Tables:
    """Numbers each table, and copies it when it is first used after each `look_afresh`."""

    def __init__(self, emit: Callable[[Event], None], stop: Callable[[str], None]) -> None:
        self._emit, self._stop = emit, stop
        self._objects_copied = 0
        self._numbers: dict[int, int] = {}
        self._kept: list[Any] = []  # so that no identity is used twice
        self.copied: dict[int, int] = {}
        """The number of each table whose copy is fresh, by its identity."""
        self._met_at: dict[int, list[int]] = {}
        self._rows: dict[int, RowOf] = {}

    def look_afresh(self) -> None:
        self.copied.clear()
        self._met_at.clear()

    def number(
        self, site: int, name: str, table: Any, by_member: bool = False, is_one_key: bool = False
    ) -> int:
        # A list of pairs is one table when subscripted, and another when asked for a member.
        sign = -1 if by_member and not isinstance(table, dict) else 1
        if (number := self.copied.get(sign * id(table))) is not None:
            return number
        met = self._met_at.setdefault(site, [])
        if len(met) >= _NEW_TABLES_A_SITE:
            return met[0]  # the script makes a copy of its own for every step
        inner_name, inner = (name, table) if by_member else _unwrapped(name, table)
        # An object that is given a whole pair may turn it round, so it is a table of its own.
        identity = sign * id(table if is_one_key else inner)
        if (number := self.copied.get(identity)) is None:
            number = self._numbers.setdefault(identity, len(self._numbers))
            copy = _members(inner) if by_member else _copy(inner)
            self._objects_copied += _objects_in(copy)
            if self._objects_copied > MOST_OBJECTS:
                self._stop("copies")
            self._emit((TABLE, site, number, inner_name, copy))
            if not by_member:
                self._learn_rows(inner_name, inner)
        self._kept += table, inner
        self.copied[sign * id(table)] = self.copied[identity] = number
        met.append(number)
        return number

    def number_of_collection(self, collection: Any) -> int | None:
        """None unless it has been asked for a member."""
        return self._numbers.get(-id(collection))

    def number_of_table(self, value: Any) -> int | None:
        """None unless it has been subscripted, or is a row of one that has."""
        row = self.row_of(value) if type(value) is list else None
        return self._numbers.get(id(row.table if row else value))

    def row_of(self, line: Any) -> RowOf | None:
        """None unless a line is still where it was last seen."""
        row = self._rows.get(id(line))
        is_inside = row and -len(row.table) <= row.position < len(row.table)
        return row if row and is_inside and row.table[row.position] is line else None

    def learn_row(self, text: str, row: RowOf) -> None:
        """One string may stand for several rows, so only the script's last subscript can tell."""
        self._rows[id(text)] = row

    def _learn_rows(self, name: str, table: Any) -> None:
        rows = enumerate(table if type(table) is list else ())
        found = {id(it): RowOf(name, table, n) for n, it in rows if type(it) is list}
        if found and len(found) == len(table):  # in `[[0] * n] * n` one list is every row
            self._rows |= found

    def offer(self, site: int, values: dict[str, Any]) -> None:
        """Copy the grids among some values now, in case the script never subscripts them."""
        held = {
            f"{name}.{key}": it
            for name, value in values.items()
            if not callable(value) and type(value) is not ModuleType
            for key, it in attributes(value).items()
        }
        for name, value in (values | held).items():
            with suppress(Exception):  # the script has not asked for this, and must not be blamed
                self._copy_if_a_grid(site, name, value)
            self._met_at.pop(site, None)

    def _copy_if_a_grid(self, site: int, name: str, value: Any) -> None:
        if type(value) is str and value.strip().count("\n") >= 2 and name != "__doc__":
            self.number(site, name, value)
        elif _has_rows(value):
            self.number(site, name, value, by_member=_lists_pairs(value))


def _has_rows(value: Any) -> bool:
    if is_numpy(value):
        return bool(value.ndim == 2 and value.size)
    has_two = isinstance(value, list | tuple) and length_of(value) >= 2
    first = _items(item_of(value, 0)) if has_two else None
    return isinstance(first, list | tuple | str) and length_of(first) >= 2


def _lists_pairs(rows: Any) -> bool:
    return as_pair(item_of(rows, 0)) is not None


def _unwrapped(name: str, table: Any) -> tuple[str, Any]:
    """An object that can be subscripted stands for the one grid that it holds."""
    if isinstance(table, list | tuple | dict):
        return name, table
    parts = attributes(table).items()
    held = [(f"{name}.{key}", it) for key, it in parts if _has_rows(_items(it))]
    return held[0] if len(held) == 1 else (name, table)


def _items(value: Any, depth: int = 2) -> Any:
    """What a home-made array or a dict by number keeps. Anything else is itself."""
    if isinstance(value, dict) and _is_numbered(value):
        return [dict.get(value, n, []) for n in range(max(dict.keys(value)) + 1)]
    if isinstance(value, list | tuple | str | dict) or not hasattr(type(value), "__getitem__"):
        return value
    if type(value).__name__.startswith("py_object_Array"):
        try:
            return value[:]
        except ValueError:  # ctypes has not been given them yet
            return value
    held = [it for it in attributes(value).values() if hasattr(type(it), "__getitem__")]
    return _items(held[0], depth - 1) if len(held) == 1 and depth else value


def _is_numbered(table: dict[Any, Any]) -> bool:
    """Whether its keys count up from 0 or from 1."""
    keys = dict.keys(table)  # a subclass's own methods are the script's code
    if len(keys) < 2 or any(type(it) is not int for it in keys):
        return False
    return min(keys) in (0, 1) and max(keys) - min(keys) == len(keys) - 1


def _copy(table: Any) -> Any:
    table = _items(unpacked(table))
    if is_numpy(table):
        fits = table.ndim in (2, 3) and table.size <= _MOST_SQUARES
        return [_row(row) for row in table.tolist()] if fits else None
    if isinstance(table, dict):
        return {pair: sketch_square(it) for key, it in dict.items(table) if (pair := as_pair(key))}
    if isinstance(table, str):
        table = str.strip(table, "\n").splitlines()
    if not is_sequence(table):
        return None
    if may_hold_cells(table) and (names := place_names(table)):
        return {square: sketch_square(it) for it in table if (square := square_of(it, names))}
    rows = [_row(row) for row in items_of(table)]
    return rows if sum(map(len, rows)) <= _MOST_SQUARES else None


def _objects_in(copy: Any) -> int:
    rows = [[*copy.values()]] if isinstance(copy, dict) else copy or []
    return sum(len(row) for row in rows if row and type(row[0]) is dict)


def _members(table: Any) -> Any:
    if built_in(table) not in COLLECTIONS:
        return _copy(table)
    return {pair: True for item in items_of(table) if (pair := as_pair(item))}


def _row(row: Any) -> list[Any]:
    row = _items(row)
    if is_numpy(row) or type(row).__module__ == "array":
        row = row.tolist()
    if not (is_sequence(row) or isinstance(row, str | bytes | bytearray)):
        return []
    items = [*items_of(row)]
    return items if PLAIN.issuperset(map(type, items)) else [*map(sketch_square, items)]
