"""What is true after N steps. This is the only interpreter of steps."""

from bisect import insort
from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mazerender.model.findings import Finding
from mazerender.model.marks import (
    ABANDONED,
    EXPLORED,
    FORWARD,
    NONE,
    ON_PATH,
    UNCARVED,
    WAITING,
    Marks,
    is_visited,
    segment,
    status,
)
from mazerender.model.maze import SOLID, Side
from mazerender.model.skipping import can_skip_calls, skip_calls
from mazerender.model.steps import Action, Integers, Reason, count_before
from mazerender.model.trace import Discipline, Kind, Trace

_WORTH_SKIPPING = 200
"""From this many steps on, array operations beat taking them one by one."""


class Waiting(NamedTuple):
    """A square in a frontier. These sort in the order in which they will be taken."""

    priority: float
    ticket: int
    square: int
    step: int


class Returned(NamedTuple):
    """A call that has ended. For a probe, the two steps are one."""

    call: int
    step: int
    square: int
    succeeded: bool


class Rejected(NamedTuple):
    square: int
    reason: Reason


class State:
    """A trace replayed up to `position`, the number of steps taken. Squares are indices."""

    def __init__(self, trace: Trace) -> None:
        self.trace, self.maze = trace, trace.maze
        self.position = 0
        self.marks = Marks(self.maze)
        self.here = self.maze.index(self.maze.start)
        self.heading = Side.E
        self.stack: list[int] = []
        """The step of each open call, the oldest first."""
        self.entered = True
        """Whether the newest call has visited its square."""
        self.frontiers: tuple[deque[Waiting], ...] = deque(), deque()
        """One from the start, and one from the goal. The next square to be taken is first."""
        self.front = 0
        self.came_from: dict[int, int] = {}
        self.pushed_from_here = 0
        self.returned: Returned | None = None
        """The call that the last step ended."""
        self.rejected: Rejected | None = None
        """The square that the last step turned down."""
        self.tracing_back = False
        self._may_reenter = not trace.algorithm and len(trace.visits) > trace.visited_count
        self._open: Counter[frozenset[int]] = Counter()
        """If so, how many open calls use each square, and each pair of them."""

        visits = {Kind.RECURSION: self._enter, Kind.FRONTIER: self._expand}
        self._handlers: dict[int, Callable[[int, int, int], None]] = {
            Action.CALL: self._call,
            Action.RETURN: self._return,
            Action.PROBE: self._probe,
            Action.VISIT: visits.get(trace.kind, self._walk),
            Action.JUMP: self._jump,
            Action.REJECT: self._reject,
            Action.UNMARK: self._unmark,
            Action.ROUND: self._round,
            Action.PUSH: self._push,
            Action.POP: self._pop,
            Action.GOAL: self._goal,
            Action.PATH: self._path,
            Action.CARVE: self._carve,
        }
        self.marks.fill(trace.steps.squares[trace.steps.of(Action.CARVE)], UNCARVED)
        self.marks.take_changed()

    def advance(self, position: int) -> Integers:
        """Take every step up to a later position, and give the squares whose marks may differ."""
        if position - self.position > _WORTH_SKIPPING and self._can_skip:
            self._take_steps(self.position if self.entered else self.position + 1)
            self.position = skip_calls(self.trace, self.marks, self.stack, self.position, position)
            self.here = self.square_of(self.stack[-1]) if self.stack else self.here
        self._take_steps(position)
        return self.marks.take_changed()

    def upcoming(self) -> Iterator[tuple[Action, int, int]]:
        """The action, square and detail of each step. It is taken once it has been looked at."""
        actions, steps = list(Action), self.trace.steps
        for step, action, index, detail in steps.between(self.position, len(steps)):
            yield actions[action], index, detail
            self._handlers[action](step, index, detail)
            self.position += 1

    @property
    def finished(self) -> bool:
        return self.position == len(self.trace.steps)

    @property
    def last_action(self) -> Action | None:
        return Action(self.trace.steps.actions[self.position - 1]) if self.position else None

    @property
    def bump(self) -> Side | None:
        """The side on which a neighbour has just been turned down."""
        return self.maze.sides.get(self.rejected.square - self.here) if self.rejected else None

    @property
    def finding(self) -> Finding | None:
        """The mistake that the last step shows."""
        return next((it for it in self.trace.findings if it.step == self.position - 1), None)

    @property
    def visits(self) -> int:
        return count_before(self.trace.visits, self.position)

    @property
    def visited(self) -> int:
        """How many different squares have been visited."""
        return count_before(self.trace.first_visits, self.position)

    @property
    def waiting(self) -> int:
        return sum(map(len, self.frontiers))

    def count(self, *actions: Action) -> int:
        """How many of the steps so far did any of these."""
        return count_before(self.trace.steps.of(*actions), self.position)

    def coordinates(self, index: int) -> tuple[int, int]:
        """A square as the picture names it."""
        return self.trace.program.coordinates(self.maze.square(index))

    def square_of(self, step: int) -> int:
        return int(self.trace.steps.squares[step])

    def was_visited(self, index: int) -> bool:
        return is_visited(self.marks[index])

    def origin(self, index: int) -> int | None:
        """The visited square from which a frontier search gets to this one, if there is any."""
        if self.maze.rimmed[index] & SOLID:
            return None
        around = (index + offset for offset in self.maze.sides)
        for origin in self.came_from.get(index, self.here), *around:
            if self.was_visited(origin) and self.maze.connects(origin, index):
                return origin
        return None

    def _take_steps(self, position: int) -> None:
        handlers = self._handlers
        for step, action, index, detail in self.trace.steps.between(self.position, position):
            handlers[action](step, index, detail)
        self.position = position

    def _call(self, step: int, index: int, _: int) -> None:
        self.stack.append(step)
        if self._may_reenter:
            self._open.update(self._used_by_newest_call())
        self.entered = False
        self.returned = self.rejected = None

    def _return(self, step: int, index: int, succeeded: int) -> None:
        used = self._used_by_newest_call() if self._may_reenter else None
        self.returned = Returned(self.stack.pop(), step, index, bool(succeeded))
        self.rejected = None
        if self.entered:
            outcome = ON_PATH if succeeded else ABANDONED
            if status(self.marks[index]) == NONE and not succeeded:
                outcome = NONE  # it was un-marked
            self.marks.set_status(index, outcome)
            self._move(self.square_of(self.stack[-1]) if self.stack else index, outcome)
        self.entered = True
        if used:
            self._release(used, succeeded)

    def _used_by_newest_call(self) -> set[frozenset[int]]:
        squares = [*map(self.square_of, self.stack[-2:])]
        return {frozenset(squares[-1:]), frozenset(squares)}

    def _release(self, used: set[frozenset[int]], succeeded: int) -> None:
        """What an older call on the stack still uses is not left behind."""
        self._open.subtract(used)
        for one, *other in (it for it in used if self._open[it] and not succeeded):
            if other:
                self.marks.join(one, other[0], FORWARD)
            else:
                self.marks.set_status(one, FORWARD)

    def _probe(self, step: int, index: int, reason: int) -> None:
        self.returned = Returned(step, step, index, succeeded=False)
        self.rejected = Rejected(index, Reason(reason))

    def _reject(self, step: int, index: int, reason: int) -> None:
        self.returned, self.rejected = None, Rejected(index, Reason(reason))

    def _enter(self, step: int, index: int, _: int) -> None:
        if len(self.stack) == 1:
            self.here = index  # a first call comes from nowhere
        self._arrive(index, FORWARD, FORWARD)

    def _walk(self, step: int, index: int, _: int) -> None:
        side = self.maze.sides.get(index - self.here)
        retraced = side is not None and segment(self.marks[self.here], side) != NONE
        if not self.was_visited(index):
            self.came_from[index] = self.here
        self._arrive(index, ABANDONED if retraced else FORWARD, FORWARD)

    def _expand(self, step: int, index: int, front: int) -> None:
        is_root = self.came_from.get(index) == index
        origin = None if is_root or self.was_visited(index) else self.origin(index)
        if origin is not None:
            self.came_from[index] = origin
        self.here = index if origin is None else origin
        self.front, self.pushed_from_here = front, 0
        self._arrive(index, EXPLORED, EXPLORED)

    def _jump(self, step: int, index: int, front: int) -> None:
        self.here, self.front, self.pushed_from_here = index, front, 0
        self._arrive(index, NONE, EXPLORED if self.trace.kind is Kind.FRONTIER else FORWARD)

    def _unmark(self, step: int, index: int, _: int) -> None:
        if self.stack and self.square_of(self.stack[-1]) == index:
            self.marks.set_status(index, NONE)  # its segment goes when its call returns
        else:
            self.marks.erase(index)

    def _round(self, step: int, index: int, _: int) -> None:
        self.marks.fill(np.flatnonzero(self.marks.all), NONE)
        self.came_from.clear()
        for frontier in self.frontiers:
            frontier.clear()
        self.here = index
        self.returned = self.rejected = None

    def _push(self, step: int, index: int, front: int) -> None:
        frontier, discipline = self.frontiers[front], self.trace.discipline
        # To join at one end takes no search.
        if discipline is Discipline.STACK:
            frontier.appendleft(Waiting(0, -step, index, step))
        else:
            waiting = Waiting(self.trace.priorities.get(step, 0), self._ticket(step), index, step)
            if frontier and waiting < frontier[-1]:
                insort(frontier, waiting)
            else:
                frontier.append(waiting)
        self.front = front
        self.pushed_from_here += 1
        self.rejected = None
        if not self.was_visited(index) and not self.maze.rimmed[index] & SOLID:
            # What is pushed before anything is visited is where its front begins.
            self.came_from[index] = self.here if self.was_visited(self.here) else index
            self.marks.set_status(index, WAITING, front)

    def _ticket(self, step: int) -> int:
        """Those that are never taken come last: in a queue the oldest first, or else the newest."""
        is_queue = self.trace.discipline is Discipline.QUEUE
        never = 2 * len(self.trace.steps) + (step if is_queue else -step)
        return self.trace.taken_at.get(step, never)

    def _pop(self, step: int, index: int, front: int) -> None:
        frontier = self.frontiers[front]
        place = next((n for n, waiting in enumerate(frontier) if waiting.square == index), None)
        if place is not None:
            del frontier[place]
        self.rejected = None

    def _goal(self, step: int, index: int, _: int) -> None:
        self.returned = self.rejected = None

    def _path(self, step: int, index: int, _: int) -> None:
        if not self.tracing_back:
            self.here, self.tracing_back = index, True
        self._arrive(index, ON_PATH, ON_PATH)

    def _carve(self, step: int, index: int, _: int) -> None:
        self.here = index
        self.marks.set_status(index, NONE)

    def _arrive(self, index: int, trail: int, mark: int) -> None:
        self.entered = True
        self.returned = self.rejected = None
        self._move(index, trail)
        self.marks.set_status(index, mark, self.front if mark == EXPLORED else 0)

    def _move(self, there: int, trail: int) -> None:
        self.heading = self.maze.sides.get(there - self.here, self.heading)
        self.marks.join(self.here, there, trail)
        self.here = there

    @cached_property
    def _can_skip(self) -> bool:
        return can_skip_calls(self.trace)
