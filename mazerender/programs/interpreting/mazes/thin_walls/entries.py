"""What a script may ask of a square's entry: an attribute, a key, a bit, a letter or a member."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any, TypeGuard

from mazerender.programs.interpreting.pairs import Pair, move_between

Route = tuple[Any, ...]
_BITS, _MOST_LETTERS = 8, 8
_MEMBER = "member"


def answers(entry: Any, key: Pair, route: Route = ()) -> Iterator[tuple[Hashable, Any]]:
    """Each thing that may be asked of an entry, with its answer."""
    if _is_pair(entry):
        yield (*route, "leads"), move_between(key, entry)
        if _MEMBER not in route:  # then it may be two flags, and not a neighbour
            yield from (((*route, n), it) for n, it in enumerate(entry))
    elif isinstance(entry, dict):
        yield from _members(filter(_is_pair, entry), key, route)
        for name, part in entry.items():
            yield from answers(part, key, (*route, name))
    elif isinstance(entry, tuple | list):
        yield from _members(entry, key, route)
        for n, part in enumerate(entry):
            yield from answers(part, key, (*route, n))
    else:
        yield route, entry
    if type(entry) is int:
        yield from (((*route, "bit", n), True) for n in range(_BITS) if entry & 2**n)
    elif type(entry) is str and len(entry) <= _MOST_LETTERS:
        for n, letter in enumerate(entry):
            yield (*route, n), letter
            yield (*route, "has", letter), True


def _members(items: Iterable[Any], key: Pair, route: Route) -> Iterator[tuple[Hashable, Any]]:
    """What a collection holds, wherever in it."""
    found = (it for item in items for it in answers(item, key, (_MEMBER,)))
    return (((*route, "has", it), True) for it in found)


def _is_pair(value: Any) -> TypeGuard[Pair]:
    return type(value) is tuple and [*map(type, value)] == [int, int]
