"""Recognise a path that is spelt as moves, such as "DDRR" or ["down", "right"]."""

import re
from collections import deque
from typing import Any

_SPELLINGS = (
    ("u", "d", "l", "r"),
    ("n", "s", "w", "e"),
    ("up", "down", "left", "right"),
    ("north", "south", "west", "east"),
)
_SEPARATOR = re.compile(r"\s*(?:->|,|\s)\s*")
_LENGTHS, _MOST_ROUTES = range(5, 20_000), 8
"""Four moves or fewer may be a list of the directions themselves."""


def routes_in(value: Any, depth: int = 2) -> list[str]:
    """Those that a result is or holds, each in the letters N, S, W and E."""
    is_sequence = type(value) in (list, tuple, deque)
    if (is_sequence or type(value) is str) and (route := _route(value)):
        return [route]
    if not (is_sequence and depth):
        return []
    parts = (value[n] for n in range(min(len(value), _MOST_ROUTES)))
    return [route for part in parts for route in routes_in(part, depth - 1)]


def _route(value: Any) -> str:
    if len(value) not in _LENGTHS or type(value[-1]) is not str:
        return ""
    if type(value) is str:
        words = _SEPARATOR.split(value.strip())
        value = words if len(words) > 1 else words[0]
    # The start's own entry may be blank.
    moves = [it.lower() if type(it) is str else None for it in value if type(it) is not str or it]
    for spelling in _SPELLINGS:
        if len(moves) in _LENGTHS and {*moves} <= {*spelling}:
            return "".join("NSWE"[spelling.index(it)] for it in moves)
    return ""
