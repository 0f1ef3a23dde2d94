"""Why a solver is stopped: in English for its author, and as a finding for the picture."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from mazerender.model.audit import Breach
from mazerender.model.findings import Finding
from mazerender.model.maze import WALL, Square
from mazerender.model.replay import State
from mazerender.model.steps import Action
from mazerender.model.trace import Trace
from mazerender.programs.interpreting.judging.endings import error_of
from mazerender.programs.interpreting.log import Log
from mazerender.programs.watching.events import ChildJob

MARK_SQUARES = "Mark each square with walk.visit, and turn back when walk.has_seen it."


class SolverFailure(NamedTuple):
    message: str
    line: int | None
    kind: str
    cause: str = ""
    square: Square | None = None
    facts: Mapping[str, str] = MappingProxyType({})

    def finding(self, step: int) -> Finding:
        squares = (self.square,) if self.square else ()
        facts = {"square": str(self.square)} if self.square else dict(self.facts)
        return Finding(self.kind, step, self.line, facts, squares, self.cause)


def of_straying(place: str, line: int | None) -> SolverFailure:
    message = f"The search strays to {place}, far outside the maze."
    return SolverFailure(message, line, "off-grid", "far", facts={"square": place})


def of_ending(log: Log, job: ChildJob, most_steps: int) -> SolverFailure | None:
    """None if the solver returned."""
    ending = log.ending
    line = next((line for file, line in reversed(ending.frames) if file == job.file), None)
    match ending.how:
        case "raised":
            own = (it for it in reversed(ending.frames) if it[0] in log.sources)
            file, its_line = next(own, (job.file, line))
            where = "" if file == job.file else f" at {Path(file).name}:{its_line}"
            message = f"The solver raised {ending.error}{where}: {ending.text}".removesuffix(": ")
            return SolverFailure(message, line, "crash", facts={"error": error_of(ending)})
        case "died" | "exited":
            message = "The solver crashed the interpreter, or ended it."
            return SolverFailure(message, line, "crash", "died")
        case "window":
            message = f"The solver uses {ending.error}, which needs a window."
            return SolverFailure(message, line, "crash", "window", facts={"library": ending.error})
        case "time":
            message = f"The solver is still running after {job.seconds} s."
            return SolverFailure(
                f"{message} Look for a loop that never ends.", line, "endless", "limit"
            )
        case "steps":
            message = f"The search is still going after {most_steps:,} steps. {MARK_SQUARES}"
            return SolverFailure(message, line, "endless", "limit")
        case "strayed":
            return of_straying(ending.text, line)
    return None


def of_breach(breach: Breach, trace: Trace, line: int | None) -> SolverFailure:
    for _, action, index, _ in trace.steps.between(breach.step, breach.step + 1):
        state = State(trace)
        state.advance(breach.step)
        kind, cause = _mistake_of_step(state, Action(action), index)
        return SolverFailure(breach.message, line, kind, cause, trace.maze.square(index))
    return SolverFailure(breach.message, line, "wrong-path", "no-path")


def _mistake_of_step(state: State, action: Action, index: int) -> tuple[str, str]:
    maze = state.trace.maze
    if action is Action.RETURN:
        return "wrong-path", "no-goal"
    if action not in (Action.VISIT, Action.CALL):
        return "wrong-path", "step"
    if action is Action.VISIT and maze.square(index) not in maze:
        return "off-grid", "beyond"
    if action is Action.VISIT and maze.rimmed[index] & WALL:
        return "through-wall", ""
    if not state.visits:
        return "wrong-path", "start" if maze.square(index) != maze.start else "step"
    if index - state.here not in maze.sides:
        return "wrong-path", "jump"
    return ("wrong-path", "step") if maze.connects(state.here, index) else ("through-wall", "thin")
