"""Where control is in a frame. The code and the stack both show this, and so they agree."""

from enum import Enum, auto
from typing import NamedTuple

from mazerender.model.replay import State
from mazerender.model.steps import Action

_ENTERING = Action.CALL, Action.VISIT, Action.JUMP, Action.GOAL


class Stage(Enum):
    """How far the newest call has got."""

    CALLING = auto()
    RUNNING = auto()
    RETURNING = auto()
    RETURNED = auto()

    @property
    def is_in_caller(self) -> bool:
        return self in (Stage.CALLING, Stage.RETURNED)


class MarkedLines(NamedTuple):
    """Line numbers, or 0 for none."""

    running: int
    related: int = 0
    """The other end of the newest call, or the line where a loop took its square."""


def newest_call(state: State) -> int | None:
    """The step of the call that has just ended, or else of the last one that is open."""
    if state.returned:
        return state.returned.call
    return state.stack[-1] if state.stack else None


def stage_of(state: State, is_early: bool) -> Stage:
    is_held = state.finished or state.finding is not None
    if not state.returned:
        is_entering = len(state.stack) > 1 and state.last_action in _ENTERING
        return Stage.CALLING if is_entering and is_early and not is_held else Stage.RUNNING
    if state.stack and state.finding and state.finding.kind == "crash":
        return Stage.RETURNED  # a call that crashes does not return, so this is in its caller
    if is_held or not state.stack:
        return Stage.RETURNING
    if state.rejected:
        return Stage.CALLING if is_early else Stage.RETURNING
    return Stage.RETURNING if is_early else Stage.RETURNED


def marked_lines(state: State, is_early: bool, is_move: bool) -> MarkedLines:
    trace, program = state.trace, state.trace.program
    if state.finding and state.finding.line:
        return MarkedLines(state.finding.line)
    if state.finished:
        mistake = trace.findings[0] if trace.findings else trace.fault
        return MarkedLines((mistake.line or 0) if mistake else program.last_line)
    if not state.position:
        return MarkedLines(0)
    line = int(program.lines[state.returned.step if state.returned else state.position - 1])
    call = newest_call(state)
    if call is None:
        pushing = _line_that_pushed(state) if is_move else 0
        return MarkedLines(pushing or line, _line_that_took_the_square(state))
    has_caller = len(state.stack) > (0 if state.returned else 1)
    calling = int(program.call_lines[call]) if has_caller else 0
    return {
        Stage.CALLING: MarkedLines(calling),
        Stage.RETURNED: MarkedLines(calling, line),
    }.get(stage_of(state, is_early), MarkedLines(line, calling))


def _line_that_pushed(state: State) -> int:
    """0 unless a move has pushed. Its later looks at walls have moments of their own."""
    actions, step = state.trace.steps.actions, state.position - 1
    while step and actions[step] == Action.REJECT:
        step -= 1
    return int(state.trace.program.lines[step]) if actions[step] == Action.PUSH else 0


def _line_that_took_the_square(state: State) -> int:
    trace = state.trace
    if not state.visits or state.tracing_back:
        return 0
    before = max(int(trace.visits[state.visits - 1]) - 1, 0)
    return int(trace.program.lines[before]) if trace.steps.actions[before] == Action.POP else 0
