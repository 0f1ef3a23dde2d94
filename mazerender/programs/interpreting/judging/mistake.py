"""A mistake, before it has a step of the trace to stand on."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from mazerender.programs.interpreting.courses.turns import Turn
from mazerender.programs.interpreting.pairs import Pair


class Mistake(NamedTuple):
    kind: str
    turn: Turn | None
    """None for one that shows when the search is over."""
    line: int | None
    squares: Sequence[Pair]
    cause: str = ""
    facts: Mapping[str, str | int | Pair] = MappingProxyType({})
    on_leaving: bool = False
    """Whether it shows as the turn ends, and not as it begins."""
