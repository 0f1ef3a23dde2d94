"""One search of a file: its steps, and what is said about them."""

from typing import Any

import numpy as np

from mazerender.language import phrase, verbatim
from mazerender.limits import TRACE_CHARACTERS, Limits
from mazerender.model.audit import audit
from mazerender.model.findings import SENTENCES, Finding
from mazerender.model.maze import Maze, Side, Square
from mazerender.model.replay import State
from mazerender.model.trace import Fault, Kind, Program, Trace
from mazerender.recording import Recorder
from mazerender.searches import SEARCHES
from mazerender.tracefile.members import check_keys, listed, member, one_of, table
from mazerender.tracefile.steps import index_of, read_step

KEYS = (
    *("kind", "steps", "path", "search", "algorithm", "order", "excuse", "fault", "findings"),
    *("function", "before", "after", "failure", "container", "column_first"),
    *("module", "source", "lines", "last_line"),
)
_KINDS = {kind.value: kind for kind in Kind if kind is not Kind.CARVING}


class BadStep(ValueError):
    def __init__(self, number: int, message: str) -> None:
        super().__init__(f"Step {number + 1}: {message}")
        self.number = number


def read_run(run: dict[str, Any], maze: Maze, limits: Limits) -> Trace:
    """Raises ValueError with the cause."""
    check_keys(run, KEYS)
    path = [["path", *_square(square, maze)] for square in reversed(listed(run, "path"))]
    steps = listed(run, "steps") + path
    if len(steps) > limits.saved_steps:
        raise ValueError(f"It has {len(steps):,} steps; the limit is {limits.saved_steps:,}.")
    lines = listed(run, "lines")
    if (lines or table(run, "source")) and len(lines) != len(steps):
        raise ValueError('"lines" must hold a line number for each step.')

    recorder, ends = Recorder(maze), []
    for number, step in enumerate(steps):
        try:
            read_step(step, lines[number] if lines else 0, recorder)
        except ValueError as error:
            raise BadStep(number, str(error)) from None
        ends.append(len(recorder) - 1)
    for finding in listed(run, "findings"):
        recorder.find(_finding(finding, maze, ends))

    trace = _finish(recorder, run)
    if breach := audit(trace):
        given = recorder.number_as_given(breach.step)
        raise BadStep(int(np.searchsorted(ends, given)), breach.message)
    if trace.fault and path:
        raise ValueError('A search with a "fault" cannot also have a path.')
    if implied := implied_path(trace):
        recorder.path(implied)
        return _finish(recorder, run)
    return trace


def implied_path(trace: Trace) -> list[int]:
    """The way back from the goal, for a search with no calls that reached it and gave no path."""
    maze, squares = trace.maze, trace.steps.squares
    arrivals = trace.visits[np.isin(squares[trace.visits], [*map(maze.index, trace.goals)])]
    if trace.solved or trace.fault or trace.findings or trace.calls or not len(arrivals):
        return []
    state = State(trace)
    state.advance(int(arrivals[0]) + 1)
    path = [state.here]
    while (before := state.came_from.get(path[-1], path[-1])) != path[-1]:
        path.append(before)
    return path[::-1] if maze.square(path[-1]) == maze.start else []


def _finish(recorder: Recorder, run: dict[str, Any]) -> Trace:
    algorithm, name = member(run, "algorithm", ""), member(run, "search", "")
    title = one_of(algorithm, SEARCHES, "algorithm").title if algorithm else phrase("Recorded")
    order = member(run, "order", "")
    if order and sorted(order) != sorted("NSWE"):
        raise ValueError('"order" must give N, S, W and E once each.')
    recorder.excuse = member(run, "excuse", "")
    return recorder.finish(
        one_of(run.get("kind"), _KINDS, "kind"),
        verbatim(name) if name else title,
        _program(run),
        algorithm="" if name else algorithm,
        order=tuple(Side[letter] for letter in order),
        fault=_fault(table(run, "fault")),
    )


def _program(run: dict[str, Any]) -> Program:
    source = table(run, "source")
    if not all(key.isdecimal() and isinstance(line, str) for key, line in source.items()):
        raise ValueError('"source" must give the text of each line by its number.')
    return Program(
        member(run, "function", "search"),
        member(run, "container", ""),
        {int(key): " ".join(line.split("\n")) for key, line in source.items()},
        before=member(run, "before", ""),
        after=member(run, "after", ""),
        failure=member(run, "failure", "False"),
        last_line=member(run, "last_line", 0),
        module=member(run, "module", ""),
        column_first=member(run, "column_first", False),
    )


def _fault(found: dict[str, Any]) -> Fault | None:
    if not found:
        return None
    return Fault(member(found, "message", "It failed."), member(found, "line", 0) or None)


def _finding(found: object, maze: Maze, ends: list[int]) -> Finding:
    if not isinstance(found, dict):
        raise ValueError('Each of the "findings" must be an object.')
    check_keys(found, Finding._fields)
    step, facts = member(found, "step", -1), table(found, "facts")
    if not -1 <= step < len(ends):
        raise ValueError('A finding\'s "step" must be the number of a step, from 0.')
    if any(type(it) not in (str, int) or len(str(it)) > TRACE_CHARACTERS for it in facts.values()):
        raise ValueError('A finding\'s "facts" must be short texts or whole numbers.')
    kind, cause = member(found, "kind", ""), member(found, "cause", "")
    one_of(cause, one_of(kind, SENTENCES, "finding"), "cause")
    squares = tuple(_square(square, maze) for square in listed(found, "squares"))
    line = member(found, "line", 0) or None
    finding = Finding(kind, ends[step] if step >= 0 else -1, line, facts, squares, cause)
    try:
        str(finding.message)
    except KeyError as error:
        raise ValueError(f"A finding of the kind {kind} needs the fact {error}.") from None
    return finding


def _square(found: object, maze: Maze) -> Square:
    match found:
        case [row, col] if type(row) is type(col) is int:
            return maze.square(index_of(maze, row, col))
    raise ValueError('A "path" or "squares" must be a list of squares such as [1, 2].')
