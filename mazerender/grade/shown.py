"""Put in the picture what a verdict holds against a search that has no finding."""

from dataclasses import replace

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
    finding = Finding(judgement.finding, len(trace.steps) - 1, None, {}, (trace.path[-1],), cause)
    return replace(trace, findings=(finding,))


def _with_better_way(trace: Trace, given: GivenMaze) -> Trace:
    """It is marked where it first leaves the script's own path, or takes a short cut along it."""
    rim = 0 if given.maze.start in (trace.maze.start, *trace.maze.goals) else 1
    best = [Square(row + rim, col + rim) for row, col in given.best]
    best = best if best[0] == trace.maze.start else best[::-1]
    parting = next((it for it, own in zip(best, trace.path, strict=False) if it != own), None)
    if not parting:
        return trace
    facts, squares = {"square": str(parting)}, (parting, *best)
    finding = Finding("missed-path", len(trace.steps) - 1, None, facts, squares, "better")
    return replace(trace, findings=(finding,))
