"""Small, plain copies of a script's values. Making one never runs the script's own code.

A number, string, short tuple or short list is itself, but text such as "3,4" becomes its pair.
Anything else is a dict: its type's name under TYPE, and an object's attributes, or a
collection's LENGTH and its ends under 0 and -1.
"""

import re
from enum import Enum
from itertools import islice
from types import ModuleType
from typing import Any

from .built_ins import (
    COLLECTIONS,
    SEQUENCES,
    attributes,
    built_in,
    is_numpy,
    is_sequence,
    item_of,
    items_of,
    length_of,
)

TYPE, LENGTH = "", "#"
SCALARS = frozenset({int, bool, float, type(None)})
PLAIN = SCALARS | {str}
_MOST_ITEMS, _MOST_ATTRIBUTES, _MOST_CHARACTERS = 8, 16, 40
_MOST_MOVES, _DIRECTIONS = 1000, 4
_HUGE = 2**256
"""A number this large, such as a bit for each square seen, is neither a place nor a symbol."""
_SPELT_PAIR = re.compile(r"[(\[]?(-?[0-9]{1,4})(?:, ?|[_:|-])(-?[0-9]{1,4})[)\]]?")
"""Such as "3,4" or "(3, 4)", which stands for the pair."""


def is_plain(value: Any) -> bool:
    """Whether it is one number or symbol, and so cannot hold a square."""
    kind = type(value)
    return kind in SCALARS or (kind is str and not _SPELT_PAIR.fullmatch(value))


def sketch(value: Any, depth: int = 3) -> Any:
    kind = type(value)
    if kind is int:
        return value if abs(value) < _HUGE else {TYPE: "int"}
    if kind in SCALARS:
        return value
    if kind is str:
        if spelt := _SPELT_PAIR.fullmatch(value):
            return int(spelt[1]), int(spelt[2])
        is_short = len(value) <= _MOST_CHARACTERS
        return value if is_short or _may_be_moves(value) else value[:_MOST_CHARACTERS] + "…"
    if kind is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return value
    base = built_in(value)
    if base in SEQUENCES:
        return _sequence(value, depth)
    if base is dict or base in COLLECTIONS:
        return _collection(value, depth)
    if issubclass(kind, Enum):
        return sketch(value.value if isinstance(value.value, str | int) else value.name)
    if is_numpy(value):
        return sketch(_unpacked(value), depth) if _is_small_array(value) else {TYPE: "array"}
    if base in (int, str):
        return sketch(int.__int__(value) if base is int else str.__str__(value))
    if kind is complex and value.real.is_integer() and value.imag.is_integer():
        return int(value.real), int(value.imag)
    found = {TYPE: kind.__name__}
    if depth and not callable(value) and kind is not ModuleType:
        for name, part in islice(attributes(value).items(), _MOST_ATTRIBUTES):
            if type(name) is str:
                found[name] = sketch(part, depth - 1)
    return found


def _may_be_moves(text: str) -> bool:
    """Such as "LLUR", which may be all that says where a search is."""
    return len(text) <= _MOST_MOVES and text.isalpha() and len(set(text)) <= _DIRECTIONS


def sketch_square(value: Any, depth: int = 3) -> Any:
    """A table's entry for a square. Its small collections are whole: they may list its ways."""
    if type(value) in SCALARS or not depth:
        return sketch(value, 0)
    base = built_in(value)
    if base in COLLECTIONS and length_of(value) <= _MOST_ITEMS:
        return tuple(as_pair(it) or sketch_square(it, depth - 1) for it in items_of(value))
    if base is dict:
        parts = islice(dict.items(value), _MOST_ATTRIBUTES)
        keys = ((as_pair(key) or str(sketch(key, 0)), part) for key, part in parts)
        return {key: sketch_square(part, depth - 1) for key, part in keys}
    if is_numpy(value) or issubclass(type(value), Enum) or not attributes(value):
        return sketch(value, 1)
    # An object's neighbours are objects too, and need only say where they are.
    return sketch(value, 1) if depth < 2 else sketch_square(attributes(value), depth)


def _is_small_array(value: Any) -> bool:
    is_plain_type = value.dtype.kind in "biufU" and value.dtype.char != "g"  # a long double
    return bool(value.ndim <= 1 and value.size <= _MOST_ITEMS and is_plain_type)


def _unpacked(array: Any) -> Any:
    """An array of one item stands for that item, as the row that `numpy.where` gives does."""
    return array.item() if array.size == 1 else array.tolist()


def _sequence(value: Any, depth: int) -> Any:
    base = built_in(value)  # asked once, as this runs for nearly every event
    is_tuple, length = base is tuple, base.__len__(value)
    if not length:
        return () if is_tuple else []
    first, last = base.__getitem__(value, 0), base.__getitem__(value, length - 1)
    ends = {type(first), type(last)}
    is_record = is_tuple or type(first) in SCALARS or (len(ends) > 1 and ends != {tuple, list})
    if is_record and length <= _MOST_ITEMS and (depth or length == 2):
        items = [sketch(it, depth - 1) if depth else _scalar(it) for it in base.__iter__(value)]
        return tuple(items) if is_tuple else items
    found: dict[Any, Any] = {TYPE: "list", LENGTH: length}
    if depth:
        found[0], found[-1] = sketch(first, depth - 1), sketch(last, depth - 1)
    return found


def _scalar(value: Any) -> Any:
    return {TYPE: "list"} if is_sequence(value) else sketch(value, 0)


def _collection(value: Any, depth: int) -> Any:
    found: dict[Any, Any] = {TYPE: type(value).__name__, LENGTH: length_of(value)}
    if depth and isinstance(value, dict) and found[LENGTH] <= _MOST_ITEMS:
        found |= {k: sketch(v, depth - 1) for k, v in dict.items(value) if type(k) is str and k}
    return found


def as_pair(value: Any) -> tuple[int, int] | None:
    """Two integers, however they are held: in a tuple, a list, an array or an object."""
    found = sketch(value, 1)
    if isinstance(found, dict) and LENGTH not in found:
        found = [part for name, part in found.items() if name != TYPE]
    if isinstance(found, tuple | list) and len(found) == 2 and all(map(_is_whole, found)):
        return int(found[0]), int(found[1])
    return None


def _is_whole(number: Any) -> bool:
    """A turtle's place is in floats."""
    return type(number) is int or (type(number) is float and number.is_integer())


def lists_in(value: Any, depth: int = 1) -> list[Any]:
    """The lists of places that a result may hold: itself, or its parts. One of text is a log."""
    base = built_in(value)
    if base in SEQUENCES and length_of(value) and type(first := item_of(value, 0)) is not str:
        last = item_of(value, length_of(value) - 1)
        is_place = as_pair(first) or (not isinstance(first, tuple | list) and attributes(first))
        if is_place and (type(first) is type(last) or as_pair(last)):
            return [value]
    if depth and base in (tuple, list, dict) and length_of(value) <= _MOST_ITEMS:
        parts = dict.values(value) if base is dict else items_of(value)
        return [found for part in parts for found in lists_in(part, depth - 1)]
    return []
