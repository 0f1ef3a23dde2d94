"""A search, step by step. Every picture and count is derived from this one record."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazerender.language import Phrase
from mazerender.model.calls import Calls, find_calls
from mazerender.model.distances import least_cost
from mazerender.model.findings import Finding
from mazerender.model.maze import SOLID, Maze, Side, Square
from mazerender.model.steps import Action, Steps, code, count_before
from mazerender.model.taking import find_pops


class Kind(Enum):
    """How a search gets about. It is declared when the search is recorded."""

    RECURSION = "recursion"
    FRONTIER = "frontier"
    WALK = "walk"
    SWEEP = "sweep"
    CARVING = "carving"

    @property
    def seeks_goal(self) -> bool:
        return self not in (Kind.SWEEP, Kind.CARVING)


class Discipline(Enum):
    """Which of the squares in a frontier is taken next."""

    QUEUE = "queue"
    STACK = "stack"
    PRIORITY = "priority"


class Fault(NamedTuple):
    """Why the answer of a user's solver does not count, and on which line of its file."""

    message: str
    line: int | None = None


class Values(NamedTuple):
    """A number, such as g or a priority, for the squares of some of the steps."""

    steps: NDArray[np.int32]
    numbers: NDArray[np.float64]

    def at(self, step: int) -> float | None:
        place = count_before(self.steps, step)
        is_there = place < len(self.steps) and self.steps[place] == step
        return float(self.numbers[place]) if is_there else None


@dataclass(frozen=True, eq=False)
class Program:
    """The code behind a search. Without `source`, the columns of lines are empty."""

    function: str = "search"
    container: str = ""
    """The author's name for the frontier."""
    source: Mapping[int, str] = field(default_factory=dict)
    """The code that ran, by line number."""
    before: str = ""
    after: str = ""
    """The arguments that stand before and after the square in every call."""
    failure: str = "False"
    """What every call that fails gives back."""
    lines: NDArray[np.int32] = field(default_factory=lambda: np.zeros(0, np.int32))
    """By step. A call's is the line that makes it, and a probe's the line that returns."""
    call_lines: NDArray[np.int32] = field(default_factory=lambda: np.zeros(0, np.int32))
    """By step: for a call or a probe, the line that makes it."""
    last_line: int = 0
    """The line on which the search ended."""
    call_texts: Mapping[int, str] = field(default_factory=dict)
    """By step: a call or a probe with its arguments, where they are more than its square."""
    return_texts: Mapping[int, str] = field(default_factory=dict)
    """By step: what a return or a probe gave back, where that is not the usual."""
    module: str = ""
    """If a script imports its search, that file, from the script's folder."""
    column_first: bool = False
    """Whether it writes a square as (x, y). The picture's words then do so too."""

    def coordinates(self, square: tuple[int, int]) -> tuple[int, int]:
        row, col = square
        return (col, row) if self.column_first else (row, col)

    def file_of(self, script: Path) -> Path:
        """The file that the lines are in, given the script that was run."""
        return script.parent / (self.module or script.name)

    def call_text(self, step: int, square: Square) -> str:
        if step in self.call_texts:
            return self.call_texts[step]
        if self.before or self.after:
            return f"{self.function}({self.before}{self.coordinates(square)}{self.after})"
        return f"{self.function}{self.coordinates(square)}"

    def return_text(self, step: int, succeeded: bool) -> str:
        return self.return_texts.get(step, "True" if succeeded else self.failure)


@dataclass(frozen=True, eq=False)
class Trace:
    """The maze, the steps and the outcome."""

    maze: Maze
    kind: Kind
    title: Phrase
    steps: Steps = field(repr=False)
    algorithm: str = ""
    """The key of the built-in search whose title this is, if it is one's."""
    order: tuple[Side, ...] = ()
    """The order in which sides are tried, where that is known."""
    discipline: Discipline | None = None
    """That of the frontier, if one was recorded."""
    values: Mapping[str, Values] = field(default_factory=dict, repr=False)
    """By name: `priority`, `g`, `h` and `f` on pushes, and `limit` on rounds."""
    findings: tuple[Finding, ...] = ()
    program: Program = field(default_factory=Program, repr=False)
    excuse: str = ""
    """Why the search gave up, if it said."""
    fault: Fault | None = None

    @property
    def search(self) -> str:
        return str(self.title)

    @property
    def goals(self) -> tuple[Square, ...]:
        """Those of the maze, unless the search ignores them."""
        return () if self.kind is Kind.SWEEP else self.maze.goals

    @cached_property
    def visits(self) -> NDArray[np.int32]:
        """The steps that enter or expand a square."""
        return self.steps.of(Action.VISIT, Action.JUMP)

    @cached_property
    def first_visits(self) -> NDArray[np.int32]:
        """Those of the visits that are the first to their square."""
        first = np.full(len(self.maze.rimmed), len(self.steps), np.int32)
        squares = self.steps.squares[self.visits]
        np.minimum.at(first, squares, self.visits)
        found: NDArray[np.int32] = self.visits[first[squares] == self.visits]
        return found

    @cached_property
    def call_tree(self) -> Calls:
        return find_calls(self.steps)

    @cached_property
    def priorities(self) -> dict[int, float]:
        """By the step of each push, if the frontier is ordered by them."""
        if self.discipline is not Discipline.PRIORITY:
            return {}
        steps, numbers = self.values["priority"]
        return dict(zip(steps.tolist(), numbers.tolist(), strict=True))

    @cached_property
    def taken_at(self) -> dict[int, int]:
        """The step that pops each push. A built-in search needs none, as its ties are known."""
        return {} if self.algorithm else find_pops(self.steps, self.priorities)

    @cached_property
    def path_indices(self) -> NDArray[np.int32]:
        """The path that the search gave, or else the calls that handed its first success back."""
        steps = self.steps
        if self.fault:
            return steps.squares[:0]
        if self.kind is Kind.SWEEP:
            return steps.squares[self.visits]
        if len(given := steps.of(Action.PATH)):
            return steps.squares[given[::-1]]
        returns = steps.of(Action.RETURN)
        succeeded = steps.codes[returns] == code(Action.RETURN, True)
        depths = self.call_tree.depths[self.call_tree.returning[succeeded]]
        _, firsts = np.unique(np.minimum.accumulate(depths), return_index=True)
        reaches_the_root = len(depths) > 0 and len(firsts) == depths[0] + 1
        return steps.squares[returns[succeeded][firsts]] if reaches_the_root else steps.squares[:0]

    @cached_property
    def path(self) -> list[Square]:
        """From the start to the goal, or the whole sweep. Empty when no way was found."""
        return [self.maze.square(index) for index in self.path_indices.tolist()]

    @property
    def solved(self) -> bool:
        return len(self.path_indices) > 0

    @property
    def moves(self) -> int:
        """The length of the path."""
        return max(len(self.path_indices) - 1, 0)

    @property
    def route(self) -> str:
        """The path as a string of N, S, W and E, with a question mark where it jumps."""
        letters = {offset: side.name for offset, side in self.maze.sides.items()}
        moves = pairwise(self.path_indices.tolist())
        return "".join(letters.get(there - here, "?") for here, there in moves)

    @cached_property
    def cost(self) -> int:
        """The cost of each square stepped onto along the path, added up."""
        if not self.maze.terrain:
            return self.moves * self.maze.costs[0]
        return sum(self.maze.cost(square) for square in self.path[1:] if square in self.maze)

    @cached_property
    def visited(self) -> list[Square]:
        """The floor squares in the order first entered or expanded."""
        maze, indices = self.maze, self.steps.squares[self.first_visits].tolist()
        return [maze.square(it) for it in indices if not maze.rimmed[it] & SOLID]

    @property
    def visited_count(self) -> int:
        return len(self.first_visits)

    @cached_property
    def calls(self) -> int:
        """Every call, those that fail at once included."""
        return int(np.count_nonzero(self.steps.are(Action.CALL, Action.PROBE)))

    @cached_property
    def max_depth(self) -> int:
        """The most calls on the stack at once."""
        change = self.steps.are(Action.CALL).astype(np.int8) - self.steps.are(Action.RETURN)
        depths = change.cumsum(dtype=np.int32) + self.steps.are(Action.PROBE)
        return int(depths.max(initial=0))

    @cached_property
    def paths(self) -> int | None:
        """How many ways to a goal it found, if it un-marks squares and so can find several."""
        return len(self.steps.of(Action.GOAL)) if len(self.steps.of(Action.UNMARK)) else None

    @cached_property
    def cheapest(self) -> int | None:
        """What the best path costs, if the search trusted an estimate and so may have missed it."""
        return least_cost(self.maze) if "h" in self.values else None

    @cached_property
    def has_two_fronts(self) -> bool:
        return bool(self.steps.details[self.steps.of(Action.PUSH, Action.VISIT)].any())
