"""A sentence for how a search ended."""

from typing import NamedTuple

from mazerender.language import Phrase, counted, phrase
from mazerender.model.steps import Action
from mazerender.model.trace import Trace
from mazerender.searches.wall_follower import CIRCLING

_EXCUSES = {CIRCLING: phrase("going in a circle")}
"""Those of the built-in searches, which can be translated."""


class Outcome(NamedTuple):
    alone: Phrase
    """As a sentence of its own."""
    within: Phrase
    """As the end of a longer one."""


def of_search(trace: Trace) -> Outcome:
    if not (trace.goals or trace.algorithm or trace.findings or trace.fault):
        return _of_flood(trace)
    alone, within = _answer(trace)
    after = counted(
        "{outcome}, after visiting {count} square",
        "{outcome}, after visiting {count} squares",
        trace.visited_count,
        outcome=within,
    )
    return Outcome(alone, after)


def of_sweep(trace: Trace) -> Outcome:
    fields = {
        "squares": counted("{count} square", "{count} squares", trace.visited_count),
        "moves": counted("{count} move", "{count} moves", trace.moves),
    }
    alone = phrase("Visited {squares} in {moves}", **fields)
    return Outcome(alone, phrase("visited {squares} in {moves}", **fields))


def of_carving(trace: Trace) -> Outcome:
    squares = counted("{count} square", "{count} squares", len(trace.steps))
    return Outcome(
        phrase("Carved {squares}", squares=squares), phrase("carved {squares}", squares=squares)
    )


def _of_flood(trace: Trace) -> Outcome:
    """Someone's own search, with no goal to find."""
    squares = counted("{count} square", "{count} squares", trace.visited_count)
    return Outcome(
        phrase("Visited {squares}", squares=squares), phrase("visited {squares}", squares=squares)
    )


def _answer(trace: Trace) -> Outcome:
    if trace.findings or trace.fault:
        return _mistake(trace)
    if trace.solved:
        path = _path(trace)
        return Outcome(phrase("Found {path}", path=path), phrase("found {path}", path=path))
    if trace.maze.is_wall(trace.maze.start):
        return Outcome(phrase("The start is a wall"), phrase("the start is a wall"))
    if trace.goals and all(map(trace.maze.is_wall, trace.goals)):
        return Outcome(phrase("The goal is a wall"), phrase("the goal is a wall"))
    if not trace.maze.is_solvable:
        return Outcome(phrase("No way out"), phrase("no way out"))
    if not trace.excuse:
        return Outcome(phrase("Gave up"), phrase("gave up"))
    excuse = _EXCUSES.get(trace.excuse, trace.excuse)
    return Outcome(
        phrase("Gave up: {excuse}", excuse=excuse), phrase("gave up: {excuse}", excuse=excuse)
    )


def _path(trace: Trace) -> Phrase:
    length, cost = f"{trace.moves:,}", f"{trace.cost:,}"
    if trace.paths is not None and trace.paths > 1:
        return _paths(trace, trace.paths)
    if trace.maze.terrain:
        path = phrase("a path of length {length} that costs {cost}", length=length, cost=cost)
        better = phrase("{path}, but the cheapest costs {best}")
    else:
        path = phrase("a path of length {length}", length=length)
        better = phrase("{path}, but the shortest is {best}")
    if trace.cheapest is not None and trace.cheapest < trace.cost:
        return better.filled(path=path, best=f"{trace.cheapest:,}")
    return path


def _paths(trace: Trace, number: int) -> Phrase:
    calls, goals = trace.call_tree, trace.steps.of(Action.GOAL)
    lengths = calls.depths[calls.opened.searchsorted(goals) - 1].tolist() if trace.calls else []
    if trace.moves == min(lengths, default=None):
        paths = phrase("{number} paths, the shortest of length {length}")
    else:
        paths = phrase("{number} paths, one of length {length}")
    return paths.filled(number=f"{number:,}", length=f"{trace.moves:,}")


def _mistake(trace: Trace) -> Outcome:
    """A finding can be translated. A fault without one is in the words of a saved trace."""
    message: object
    if trace.fault and not trace.findings:
        message, line = trace.fault.message.removesuffix("."), trace.fault.line
    else:
        message, line = trace.findings[0].message, trace.findings[0].line
    if not line:
        return Outcome(
            phrase("Mistake: {message}", message=message),
            phrase("a mistake ({message})", message=message),
        )
    return Outcome(
        phrase("Line {line}: {message}", line=line, message=message),
        phrase("a mistake on line {line} ({message})", line=line, message=message),
    )
