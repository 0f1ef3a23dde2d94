"""The hooks that instrumented code calls. Each does what the script asked for, and notes it."""

import math
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, repeat
from types import FrameType, SimpleNamespace
from typing import Any, BinaryIO

from . import events
from .event_writer import EventWriter
from .events import BIND, COMPARE, ENTER, LEAVE, OUT_OF_RANGE, READ, TEST, Event, Site
from .repetition import Repetition
from .sketches import SCALARS, as_pair, lists_in, sketch
from .tables import Tables, is_picture

_PLAIN = SCALARS | {str}
_FRESH_LOOKS = 4
"""How many times each call or loop in the source has the tables copied again as it starts."""
_MOST_REPEATS = 24
"""Between two calls or turns, a site that reports more often is going over a whole grid."""


class Watcher(EventWriter):
    sees_values = True
    """Whether more than calls and returns is reported."""

    def __init__(self, file: BinaryIO, most_events: int) -> None:
        self.sites: list[Site] = []
        super().__init__(file, most_events, Repetition() if self.sees_values else None)
        self._repeats: dict[int, int] = {}
        self._tables = Tables(self.emit)
        self._open: Counter[int] = Counter()
        self._starts: Counter[tuple[int, int]] = Counter()
        self._has_replayed = self._has_looped = False

    def _report(self, event: Event) -> None:
        count = self._repeats[event[1]] = self._repeats.get(event[1], 0) + 1
        if count <= _MOST_REPEATS:
            self.emit(event)

    def enter(self, site: int, *arguments: Any) -> None:
        frame = sys._getframe(1)
        line = frame.f_back.f_lineno if frame.f_back else 0
        self.emit((ENTER, site, line, [it if type(it) is int else sketch(it) for it in arguments]))
        self._open[site] += 1
        self._repeats.clear()
        if self._open[site] == 1:
            self._start(site, line, frame)
        self.flush()

    def leave(self, site: int, function: int, value: Any) -> Any:
        if type(value) in SCALARS:
            self.emit((LEAVE, site, value))
        else:
            if self._open[function] == 1:
                self.show(site, value)
            self.emit((LEAVE, site, sketch(value)))
        self._open[function] -= 1
        return value

    def unwind(self, site: int) -> None:
        self._open[site] -= 1
        self.emit((events.UNWIND, site))

    def loop(self, site: int) -> None:
        frame = sys._getframe(1)
        self.emit((events.LOOP, site))
        self._has_looped = self.sees_values
        self._start(site, 0, frame)

    def turn(self, site: int) -> bool:
        values = self._values(site, sys._getframe(1))
        self.emit((events.TURN, site, [sketch(value) for value in values]))
        self._repeats.clear()
        self.flush()
        return True

    def look_up(self, site: int) -> SimpleNamespace:
        values = self._values(site, sys._getframe(1))
        return SimpleNamespace(**dict(zip(self.sites[site].names, values, strict=True)))

    def _values(self, site: int, frame: FrameType) -> list[Any]:
        near, far = frame.f_locals, frame.f_globals
        return [near.get(name, far.get(name)) for name in self.sites[site].names]

    def done(self, site: int) -> None:
        self.emit((events.DONE, site))

    def _start(self, site: int, line: int, frame: FrameType) -> None:
        self._starts[site, line] += 1
        if self._starts[site, line] <= _FRESH_LOOKS:
            self._tables.look_afresh()
            self._tables.offer(site, {**frame.f_locals})
            if self._starts[site, line] == 1:
                self._tables.offer(site, {**frame.f_globals})

    def bind(self, site: int, *values: Any) -> None:
        self.emit((BIND, site, [it if type(it) is int else sketch(it) for it in values]))
        self._repeats.clear()
        self.flush()

    def bind_names(self, site: int) -> None:
        """For names that may not have been assigned at all."""
        self.bind(site, *self._values(site, sys._getframe(1)))

    def hand(self, site: int, value: Any) -> Any:
        if type(value) not in _PLAIN or (self._has_replayed and type(value) is str):
            self.emit((events.HAND, site, [sketch(value)]))
        return value

    def hand_each(self, site: int, values: Any) -> Any:
        if type(values) in (list, tuple, set):
            for value in values:
                self.hand(site, value)
        elif type(values).__name__ == "generator":
            return (self.hand(site, value) for value in values)
        return values

    def replay(self, site: int, moves: Any) -> Iterator[tuple[bool, Any]]:
        """Each move, after whether it is to be reported."""
        if type(moves) is not str:
            return zip(repeat(True), moves)
        self._has_replayed = True
        self.emit((events.REPLAY, site, sketch(moves)))
        return zip(chain(repeat(False, len(moves) - 1), [True]), moves, strict=False)

    def move(self, turtle: int, origin: tuple[float, float], point: tuple[float, float]) -> None:
        """A turtle that a loop moves may be all that knows where the search is."""
        if self._has_looped and math.isfinite(sum((*origin, *point))):
            ends = [(round(x), round(y)) for x, y in (origin, point)]
            if ends[0] != ends[1]:
                self._report((events.MOVE, 0, turtle, *ends))

    def show(self, site: int, value: Any) -> Any:
        for found in lists_in(value):
            self.emit((events.CLAIM, site, [sketch(item, 2) for item in found]))
        return value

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
        if type(item) not in _PLAIN and (pair := as_pair(item)):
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
        if type(row) not in _PLAIN and as_pair(row):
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
        if type(key) not in _PLAIN:
            # A picture's third subscript is a channel.
            is_channel = type(key) is tuple and len(key) == 3 and type(table).__module__ == "numpy"
            self.note(READ, site, table, key[:2] if is_channel else key, value)
        return value

    def pixel(self, site: int, picture: Any, point: Any) -> Any:
        """Note what `picture.getpixel(point)` is about to give."""
        if is_picture(picture) and (pair := as_pair(point)):
            with suppress(IndexError):
                self.note(READ, site, picture, pair, picture.getpixel(pair))
        return point

    def key(self, site: int, table: Any, key: Any, default: Any = None) -> Any:
        """Note what `table.get(key, default)` is about to give."""
        if isinstance(table, dict) and type(key) not in _PLAIN and as_pair(key):
            self.note(READ, site, table, key, dict.get(table, key, default))
        return key

    def target(self, site: int, table: Any, *keys: Any) -> "Target":
        return Target(self, site, table, keys)

    def note(self, kind: int, site: int, table: Any, key: Any, value: Any) -> None:
        is_plain = type(key) is tuple and len(key) == 2 and type(key[0]) is type(key[1]) is int
        if pair := key if is_plain else as_pair(key):
            number = self._tables.copied.get(id(table))
            if number is None:
                number = self._tables.number(site, self.sites[site].name, table)
            symbol = value if type(value) in _PLAIN else sketch(value, 1)
            self._report((kind, site, number, pair[0], pair[1], symbol))


class Target:
    """Stands for `table[row][col]` or `table[key]` on the left of an assignment."""

    def __init__(self, watcher: Watcher, site: int, table: Any, keys: tuple[Any, ...]) -> None:
        self._watcher, self._site, self._table, self._keys = watcher, site, table, keys
        self._holder = table[keys[0]] if len(keys) == 2 else table

    @property
    def value(self) -> Any:
        return self._holder[self._keys[-1]]

    @value.setter
    def value(self, value: Any) -> None:
        key = self._keys if len(self._keys) == 2 else self._keys[0]
        if type(key) not in _PLAIN:
            self._watcher.note(events.WRITE, self._site, self._table, key, value)
        self._holder[self._keys[-1]] = value
