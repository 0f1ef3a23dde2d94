"""Check a trace that we did not record ourselves, so that nothing untrue is drawn.

Its calls must always nest. Its moves must be legal too, unless its findings own up to mistakes.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from mazerender.model.maze import OUTSIDE, SOLID, Maze
from mazerender.model.replay import State
from mazerender.model.steps import Action, Reason
from mazerender.model.trace import Kind, Trace

_VISITS = Action.VISIT, Action.JUMP
_ON_ANY = *_VISITS, Action.REJECT, Action.UNMARK, Action.ROUND, Action.GOAL, Action.PATH
_ACTIONS = {
    Kind.RECURSION: (*_ON_ANY, Action.CALL, Action.RETURN, Action.PROBE),
    Kind.FRONTIER: (*_ON_ANY, Action.PUSH, Action.POP),
    Kind.WALK: _ON_ANY,
    Kind.SWEEP: (Action.VISIT,),
    Kind.CARVING: (Action.CARVE,),
}


class Breach(NamedTuple):
    """The first step that breaks a rule. The steps before it are sound."""

    step: int
    message: str


def audit(trace: Trace) -> Breach | None:
    auditor = _Auditor(trace)
    for action, index, detail in auditor.state.upcoming():
        message = auditor.malformed(action, index)
        if not message and not trace.findings:
            message = auditor.untrue(action, index, detail)
        if message:
            return Breach(auditor.state.position, message)
    message = None if trace.fault or trace.findings else auditor.unfinished()
    return Breach(len(trace.steps), message) if message else None


def path_objection(maze: Maze, path: Sequence[int]) -> str | None:
    """Why some squares are not a path from the start to a goal."""
    if maze.square(path[0]) != maze.start:
        return f"The path claimed begins at {maze.square(path[0])}, not at the start."
    for here, there in pairwise(path):
        if not maze.connects(here, there):
            return f"The path claimed {_bad_move(maze, here, there)}."
    if maze.square(path[-1]) not in maze.goals:
        return f"The path claimed ends at {maze.square(path[-1])}, which is not a goal."
    return None


def _bad_move(maze: Maze, here: int, there: int) -> str:
    move = f"from {maze.square(here)} to {maze.square(there)}"
    if there - here not in maze.sides:
        return f"jumps {move}"
    return f"{'leaves the maze' if maze.rimmed[there] & OUTSIDE else 'goes through a wall'} {move}"


class _Auditor:
    """Each check is made before its step is taken."""

    def __init__(self, trace: Trace) -> None:
        self.state, self._trace, self._maze = State(trace), trace, trace.maze
        self._goals = set(map(self._maze.index, self._maze.goals))
        self._first_visit = int(trace.visits[0]) if len(trace.visits) else None
        self._has_path = len(trace.steps.of(Action.PATH)) > 0
        self._may_succeed: set[int] = set()
        """The calls that one of their own has returned True to."""

    def malformed(self, action: Action, index: int) -> str | None:
        state, kind = self.state, self._trace.kind
        if action not in _ACTIONS[kind]:
            return f"A search of the kind {kind.value} has no {action.name.lower()} steps."
        if state.tracing_back and action is not Action.PATH:
            return "The search goes on after its path."
        if kind is not Kind.RECURSION:
            return None
        newest = state.square_of(state.stack[-1]) if state.stack else None
        if action in _VISITS and newest is None:
            return "This step is outside the first call. Call the function on the start."
        if action in _VISITS and (state.entered or newest != index):
            return "A call may visit only its own square, and only once."
        if action in (Action.CALL, Action.PROBE) and not state.entered:
            return "A call makes another before it has visited its own square."
        if action is Action.RETURN and newest != index:
            return f"The newest open call is not on {self._maze.square(index)}."
        return None

    def untrue(self, action: Action, index: int, detail: int) -> str | None:
        state, square = self.state, self._maze.square
        match action:
            case Action.VISIT:
                return self._visit(index, front=detail)
            case Action.CALL if state.stack and index - state.here not in self._maze.sides:
                is_declared = Action.JUMP in self._trace.steps.actions[state.position :][:2]
                jump = _bad_move(self._maze, state.here, index)
                return None if is_declared else f"The search {jump}."
            case Action.JUMP if self._maze.rimmed[index] & SOLID:
                return f"{square(index)} is not floor."
            case Action.RETURN if detail:
                return self._success(index)
            case Action.PROBE | Action.REJECT:
                return self._rejection(index, Reason(detail))
            case Action.POP if all(it.square != index for it in state.frontiers[detail]):
                return f"{square(index)} is not in the frontier."
            case Action.GOAL if not (index in self._goals and index == state.here and state.visits):
                return f"{square(index)} is not a goal that the search stands on."
            case Action.PATH if not state.tracing_back:
                steps = self._trace.steps
                path = steps.squares[steps.of(Action.PATH)[::-1]]
                return path_objection(self._maze, path.tolist())
        return None

    def unfinished(self) -> str | None:
        trace = self._trace
        if self.state.stack:
            return "The steps end while calls are still open. Return from each."
        if trace.kind is Kind.SWEEP:
            is_covered = trace.visited_count == len(self._maze.reachable)
            return None if is_covered else "The sweep ends before it has covered the floor."
        return path_objection(self._maze, trace.path_indices.tolist()) if trace.solved else None

    def _visit(self, index: int, front: int) -> str | None:
        state, maze = self.state, self._maze
        if front and index in self._goals:
            return None  # the second front begins there
        is_first = state.position == self._first_visit or len(state.stack) == 1
        if is_first or not state.was_visited(state.here):
            if maze.square(index) == maze.start:
                return "The start is a wall." if maze.is_wall(maze.start) else None
            if is_first:
                return "The first visit is not to the start."
        if self._trace.kind is not Kind.FRONTIER:
            is_legal = maze.connects(state.here, index)
            return None if is_legal else f"The search {_bad_move(maze, state.here, index)}."
        if state.was_visited(index) or state.origin(index) is not None:
            return None
        near = [index + step for step in maze.sides if not maze.rimmed[index] & OUTSIDE]
        here = next(filter(state.was_visited, near), state.here)
        return f"The search {_bad_move(maze, here, index)}."

    def _success(self, index: int) -> str | None:
        stack = self.state.stack
        # A call may see the goal from next door, and then the path must be given.
        sees_goal = any(self._maze.connects(index, goal) for goal in self._goals if self._has_path)
        is_at_goal = (index in self._goals or sees_goal) and self.state.entered
        if not is_at_goal and stack[-1] not in self._may_succeed:
            square = self._maze.square(index)
            return f"The call on {square} returns True, but has found no path to the goal."
        self._may_succeed.update(stack[-2:-1])
        return None

    def _rejection(self, index: int, reason: Reason) -> str | None:
        cell, square = self._maze.rimmed[index], self._maze.square(index)
        if reason is Reason.OUTSIDE and not cell & OUTSIDE:
            return f"{square} is not outside the maze."
        if reason is Reason.WALL and not cell & SOLID:
            side = self._maze.sides.get(self.state.here - index)
            return None if side and cell & side.bit else f"{square} is not a wall."
        return None
