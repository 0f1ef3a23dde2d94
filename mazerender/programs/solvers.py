"""Run a function that takes a `walk`, and judge its answer."""

import pickle
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mazerender.errors import InputError
from mazerender.language import verbatim
from mazerender.limits import TRACE_CHARACTERS
from mazerender.model.audit import Breach, audit, path_objection
from mazerender.model.maze import Maze, Side, Square
from mazerender.model.trace import Fault, Kind, Program, Trace
from mazerender.programs.interpreting.judging.failures import SolverFailure, of_breach, of_ending
from mazerender.programs.interpreting.judging.paths import first_break
from mazerender.programs.interpreting.judging.ways import shortest_way
from mazerender.programs.interpreting.log import Log
from mazerender.programs.interpreting.pairs import SIDES
from mazerender.programs.interpreting.writing.solver_steps import SolverWriter, recursion_of
from mazerender.programs.launch import Surroundings
from mazerender.programs.process import watch, without_collection
from mazerender.programs.source import code_around, read_source
from mazerender.programs.watching.events import LOOK, STEP, ChildJob
from mazerender.tracefile.runs import implied_path

SECONDS, SQUARES_A_SECOND = 10, 5000
STEPS_AT_LEAST, STEPS_A_SQUARE = 100_000, 50
_EVENTS_A_STEP = 20


def run_solver(
    file: Path, function: str, maze: Maze, order: tuple[Side, ...], heuristic: str, weight: float
) -> Trace:
    """A solver that goes wrong gives a trace with a fault; one that cannot start, an error."""
    text, squares = read_source(file), maze.rows * maze.cols
    seconds = SECONDS + squares // SQUARES_A_SECOND
    most_steps = max(STEPS_AT_LEAST, STEPS_A_SQUARE * squares)
    task = pickle.dumps((function, maze, most_steps, (order, heuristic, weight)))
    job = ChildJob(str(file.resolve()), seconds, _EVENTS_A_STEP * most_steps, solver=task)
    with without_collection():
        log = watch(job, Surroundings(input=b""))
        if log.ending.how == "refused":
            raise InputError(log.ending.text, str(file))
        judge = _Judge(file, function, text, maze, log, job, most_steps, recursion_of(log))
        trace = judge.trace()
        if trace.fault and judge.recursion is not None and log.ending.how == "finished":
            # Its calls may have been misread, and its visits and answer be right all the same.
            plain = judge._replace(recursion=None).trace()
            return trace if plain.fault else plain
        return trace


class _Judge(NamedTuple):
    file: Path
    function: str
    text: str
    maze: Maze
    log: Log
    job: ChildJob
    most_steps: int
    recursion: int | None
    """The site of the function whose calls are drawn."""

    def trace(self) -> Trace:
        """Cut the trace before its first wrong step, or else weigh its answer."""
        writer = self._written()
        bad_ending = of_ending(self.log, self.job, self.most_steps)
        if bad_ending and self._misreads_its_arguments():
            usage = f"A solver is called as {self.function}(walk, start)."
            bad_ending = bad_ending._replace(message=f"{bad_ending.message.rstrip('.')}. {usage}")
        failure = writer.failure or bad_ending or self._take_path(writer)
        trace = self._finished(writer, failure)
        if breach := audit(replace(trace, findings=())):
            return self._cut_before(breach, trace, writer)
        if failure:
            return trace
        if self.log.ending.value and (implied := implied_path(trace)):
            writer.recorder.path(implied)
            return self._finished(writer, None)
        failure = self._wrong_answer(trace, writer)
        return self._finished(writer, failure) if failure else trace

    def _misreads_its_arguments(self) -> bool:
        has_used_walk = any(event[0] in (STEP, LOOK) for event in self.log.events)
        return self.log.ending.error in ("TypeError", "AttributeError") and not has_used_walk

    def _cut_before(self, breach: Breach, trace: Trace, writer: SolverWriter) -> Trace:
        writer = self._written(writer.recorder.number_as_given(breach.step))
        return self._finished(writer, of_breach(breach, trace, writer.line or None))

    def _wrong_answer(self, trace: Trace, writer: SolverWriter) -> SolverFailure | None:
        maze, line = self.maze, writer.line or None
        if self.log.ending.value:
            message = "The solver claims a path, but has found none."
            return None if trace.solved else SolverFailure(message, line, "wrong-path", "no-path")
        if writer.dropped:
            return writer.dropped
        if not trace.excuse and maze.is_solvable:
            message = "The solver reports no path, but there is one."
            way = shortest_way(maze, SIDES)
            if missed := [it for it in way if maze.index(it) not in writer.seen]:
                return SolverFailure(message, line, "missed-path", square=Square(*missed[0]))
            return SolverFailure(message, line, "missed-path", "denied")
        if implied_path(trace):
            message = "The solver reaches the goal, but gives up."
            return SolverFailure(message, line, "missed-path", "denied")
        return None

    def _written(self, most_steps: float = float("inf")) -> SolverWriter:
        writer = SolverWriter(self.log, self.maze, self.job.file, self.recursion, most_steps)
        writer.write()
        return writer

    def _finished(self, writer: SolverWriter, failure: SolverFailure | None) -> Trace:
        recorder, ending = writer.recorder, self.log.ending
        lines = {*writer.lines, failure.line} if failure and failure.line else writer.lines
        source = code_around(lines, self.text) or dict(enumerate(self.text.split("\n"), 1))
        name = (
            self.function if writer.function is None else self.log.sites[writer.function].function
        )
        recorder.excuse = ending.text[:TRACE_CHARACTERS] if ending.how == "finished" else ""
        fault = Fault(failure.message[:TRACE_CHARACTERS], failure.line) if failure else None
        title, program = verbatim(self.file.name), Program(name, source=source)
        kind = writer.declared if writer.function is None else Kind.RECURSION
        trace = recorder.finish(kind, title, program, fault=fault)
        if failure:
            trace = replace(trace, findings=(failure.finding(len(trace.steps) - 1),))
        return trace

    def _take_path(self, writer: SolverWriter) -> SolverFailure | None:
        """Record a path that the solver returns, which must be real."""
        answer, maze, line = self.log.ending.value, self.maze, writer.line or None
        if isinstance(answer, str):
            message = f"The solver returns {answer}. Return True, False or a list of squares."
            return SolverFailure(message, line, "wrong-path", "value", facts={"value": answer})
        if not answer or answer is True:
            return None
        if outside := [it for it in answer if it not in maze]:
            message = f"The path claimed leaves the maze at {outside[0]}."
            return SolverFailure(message, line, "wrong-path", facts={"square": str(outside[0])})
        path = [maze.index(square) for square in answer]
        if objection := path_objection(maze, path):
            square = Square(*(first_break(maze, answer) or answer[-1]))
            return SolverFailure(objection, line, "wrong-path", square=square)
        if writer.function is not None and self._finished(writer, None).solved:
            return None
        # Otherwise there would be no search to show, and a race could be won unseen.
        if unseen := [it for it in path[1:-1] if it not in writer.seen]:
            square = maze.square(unseen[0])
            message = (
                f"The path claimed passes {square}, which was never visited. "
                "Call walk.visit on each square that the search expands."
            )
            return SolverFailure(message, line, "wrong-path", "unvisited", square)
        writer.recorder.path(path)
        return None
