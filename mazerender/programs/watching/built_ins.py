"""Read a value as its built-in type would. The methods of a subclass are the script's own code."""

from collections import deque
from collections.abc import Iterator
from typing import Any

SEQUENCES = frozenset({tuple, list, deque})
COLLECTIONS = SEQUENCES | {set, frozenset}
_BUILT_INS = COLLECTIONS | {dict, str, bytes, bytearray, int}


def built_in(value: Any) -> Any:
    """Its class, or else the built-in or NumPy type which that class extends."""
    for base in type(value).__mro__:
        if base in _BUILT_INS or _is_numpy_base(base):
            return base
    return type(value)


def is_numpy(value: Any) -> bool:
    """Whether it is an array or a number of NumPy's, and not one of its other objects."""
    return _is_numpy_base(built_in(value))


def _is_numpy_base(kind: type) -> bool:
    return kind.__module__ == "numpy" and kind.__name__ in ("ndarray", "generic")


def is_sequence(value: Any) -> bool:
    return built_in(value) in SEQUENCES


def length_of(container: Any) -> int:
    length: int = built_in(container).__len__(container)
    return length


def item_of(sequence: Any, index: int) -> Any:
    return built_in(sequence).__getitem__(sequence, index)


def items_of(container: Any) -> Iterator[Any]:
    items: Iterator[Any] = built_in(container).__iter__(container)
    return items


def attributes(value: Any) -> dict[str, Any]:
    try:
        own: dict[str, Any] = object.__getattribute__(value, "__dict__")
    except AttributeError:
        slots = getattr(type(value), "__slots__", ())
        return {name: _slot(value, name) for name in slots if isinstance(name, str)}
    return own


def _slot(value: Any, name: str) -> Any:
    try:
        return object.__getattribute__(value, name)
    except AttributeError:
        return None
