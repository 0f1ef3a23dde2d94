"""Put in the picture what a verdict holds against a search that has no finding."""

from dataclasses import replace

from mazerender.grade.answers import as_way
from mazerender.grade.mazes import GivenMaze
from mazerender.grade.verdicts import Judgement
from mazerender.model.findings import Finding
from mazerender.model.maze import Square
from mazerender.model.trace import Trace

_CAUSES_OF_AN_ANSWER = {"wrong-path": "answer", "missed-path": "denied"}


def with_its_answer(trace: Trace, judgement: Judgement, given: GivenMaze) -> Trace:
    """A sound search that then answers wrongly must not be drawn as a plain success."""
    if trace.findings or not (judgement.finding and trace.solved):
        return trace
    if judgement.finding == "longer-path":
        return _with_better_way(trace, given)
    if not (cause := _CAUSES_OF_AN_ANSWER.get(judgement.finding)):
        return trace
    return _with_last_finding(trace, judgement.finding, cause, [trace.path[-1]])


def _with_better_way(trace: Trace, given: GivenMaze) -> Trace:
    """It is marked where it first leaves the script's own path, or takes a short cut along it."""
    best = as_way(given.best, trace.maze, rim=1)
    parting = next((it for it, own in zip(best, trace.path, strict=False) if it != own), None)
    if not parting:  # it found the best, and returns another
        return _with_last_finding(trace, "wrong-path", "answer", [trace.path[-1]])
    return _with_last_finding(trace, "missed-path", "better", [parting, *best])


def _with_last_finding(trace: Trace, kind: str, cause: str, squares: list[Square]) -> Trace:
    facts = {"square": str(trace.program.coordinates(squares[0]))}
    finding = Finding(kind, len(trace.steps) - 1, None, facts, tuple(squares), cause)
    return replace(trace, findings=(finding,))
