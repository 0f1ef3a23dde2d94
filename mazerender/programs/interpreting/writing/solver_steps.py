"""The steps of a solver: those that its walk recorded, within the calls of its recursion."""

from collections import Counter
from itertools import islice, product
from typing import NamedTuple

from mazerender.model.maze import Maze
from mazerender.model.steps import Action, code
from mazerender.model.trace import Discipline, Kind
from mazerender.programs.interpreting.courses.turns import is_success
from mazerender.programs.interpreting.judging.failures import (
    MARK_SQUARES,
    SolverFailure,
    of_straying,
)
from mazerender.programs.interpreting.log import EventSpan, Log
from mazerender.programs.interpreting.writing.texts import shown
from mazerender.programs.watching.events import ENTER, LEAVE, LOOK, RECURSES, STEP, UNWIND, VALUE
from mazerender.recording import Recorder

_MOST_LAPS = 10
_STEPS = {code(action, detail): (action, detail) for action, detail in product(Action, range(4))}


class _Stop(Exception):
    pass


class _Call(NamedTuple):
    square: int | None
    """None for a call of another function."""
    line: int


def recursion_of(log: Log) -> int | None:
    """The site of the function that recurses on squares while the walk is used."""
    found = [spans[0] for spans in log.spans.values() if _searches(log, spans)]
    # A decorator's wrapper recurses too, but does not name itself.
    first = min(
        found, key=lambda it: (log.sites[it.site].detail != RECURSES, it.begin), default=None
    )
    return first.site if first else None


def _searches(log: Log, spans: list[EventSpan]) -> bool:
    events = log.events[spans[0].begin : spans[-1].end]
    actions = [_STEPS[it[3]][0] for it in islice((it for it in events if it[0] == STEP), 100)]
    # One that names itself, but is stopped in its first call, is a recursion all the same.
    recurses = any(it.recurses for it in spans) or actions.count(Action.VISIT) <= 1
    uses_walk = any(it[0] in (STEP, LOOK) for it in events)
    calls = [it[3] for it in events if it[:2] == (ENTER, spans[0].site)]
    has_squares = all(calls) and calls[0][0] is not None
    return has_squares and recurses and uses_walk and Action.PUSH not in actions


class SolverWriter:
    """Writes at most `most_steps` steps, so that a trace can be cut before a wrong one."""

    def __init__(
        self, log: Log, maze: Maze, file: str, function: int | None, most_steps: float
    ) -> None:
        self._log, self._maze, self._file, self._most_steps = log, maze, file, most_steps
        self.recorder, self.function = Recorder(maze), function
        self.declared = Kind.FRONTIER
        """The kind of the search, unless it recurses."""
        self.failure: SolverFailure | None = None
        self.dropped: SolverFailure | None = None
        """The first call that is told of a way, but does not pass that back."""
        self._told_depth = 0
        self.line, self.lines = 0, set[int]()
        self.seen: set[int] = set()
        self._goals = set(map(maze.index, maze.goals))
        self._frames: list[_Call] = []
        self._calls: list[int] = []
        self._entered, self._here = True, -1
        self._laps: Counter[int] = Counter()

    def write(self) -> None:
        try:
            for kind, site, *fields in self._log.events:
                if kind == STEP:
                    self._at_line(fields[0])
                    self._step(*_STEPS[fields[1]], fields[2])
                elif kind == LOOK and self._calls and fields[1] != self._calls[-1]:
                    # A call that looks around is on its square, whether or not it said so.
                    self._at_line(fields[0])
                    self._enter()
                elif kind == ENTER:
                    self._open(site, fields[0], *fields[1])
                elif kind in (LEAVE, UNWIND) and self._frames:
                    self._close(site, fields if kind == LEAVE else [])
                elif kind == VALUE and fields[0] == "discipline":
                    self.recorder.discipline = Discipline(fields[1])
                elif kind == VALUE and fields[0] == "kind":
                    self.declared = Kind(fields[1])
                elif kind == VALUE:
                    self.recorder.value(*fields)
        except _Stop:
            pass

    def _at_line(self, line: int) -> None:
        if line != self.line:
            self.line = line
            self.lines.add(line)
            self.recorder.at_line(line)

    def _check(self) -> None:
        if len(self.recorder) >= self._most_steps:
            raise _Stop

    def _note(self, action: Action, index: int, detail: int = 0) -> None:
        self._check()
        self.recorder.note(action, index, detail)

    def _step(self, action: Action, detail: int, index: int) -> None:
        if action is Action.VISIT:
            self.seen.add(index)
            if self._is_marking_its_start(index):
                return
            if not self._calls:
                self._here = index
                self._note(action, index, detail)
            elif index == self._calls[-1]:  # a visit to another square only marks it
                self._enter()
        elif action is Action.GOAL:
            self._reach(index)
        elif action not in (Action.CALL, Action.RETURN):  # @recorded's, which the watcher saw too
            self._note(action, index, detail)

    def _is_marking_its_start(self, index: int) -> bool:
        """A recursion that marks each square before its call does so for the first, too."""
        is_first = self.function is not None and not len(self.recorder)
        return is_first and index == self._maze.index(self._maze.start)

    def _open(self, site: int, line: int, square: tuple[int, int] | None = None) -> None:
        if site != self.function or not square:
            self._frames.append(_Call(None, line))
            return
        # The line is in the calling turn, whatever wrappers lie between the two.
        for frame in reversed(self._frames if self._calls else ()):
            if frame.square is not None:
                break
            line = frame.line
        self._at_line(line if self._calls else self._log.sites[site].line)
        if not (-1 <= square[0] <= self._maze.rows and -1 <= square[1] <= self._maze.cols):
            self._fail(of_straying(str(square), self.line))
        self._frames.append(_Call(self._maze.index(square), line))
        self._call(self._maze.index(square))

    def _close(self, site: int, returned: list[object]) -> None:
        index, place = self._frames.pop().square, self._log.sites[site]
        if not returned and self._log.ending.how != "finished":
            return
        if returned and place.file == self._file and (index is not None or not self._frames):
            self._at_line(place.line)
        if index is not None:
            self._return(index, returned[0] if returned else None)

    def _call(self, index: int) -> None:
        self._enter()
        self._calls.append(index)
        self._entered = False
        self._note(Action.CALL, index)

    def _enter(self) -> None:
        if not self._entered:
            self._entered, index = True, self._calls[-1]
            self.seen.add(index)
            self._note(Action.VISIT, index)
            self._laps[index] += 1
            if self._laps[index] >= _MOST_LAPS:
                square = self._maze.square(index)
                message = (
                    f"The search is going in a circle, with {_MOST_LAPS} calls on {square} "
                    f"open at once. {MARK_SQUARES}"
                )
                self._fail(SolverFailure(message, self.line, "endless", square=square))

    def _return(self, index: int, value: object) -> None:
        if is_success(value) and index in self._goals:
            self._enter()
        if self._entered:
            self._laps[index] -= 1
        if is_success(value):
            self._told_depth = len(self._calls) - 1
        elif self._told_depth == len(self._calls) and not self.dropped:
            square = self._maze.square(index)
            message = f"The call on {square} finds the goal, but does not return True."
            self.dropped = SolverFailure(message, self.line, "missed-path", "dropped", square)
        self._calls.pop()
        self._entered = True
        self._check()
        self.recorder.return_(index, is_success(value), "" if type(value) is bool else shown(value))

    def _reach(self, index: int) -> None:
        if self._calls and index != self._calls[-1]:
            # The goal was spotted from next door: show the last step as a call of its own.
            self._call(index)
            self._reach(index)
            self._return(index, True)
            return
        self._enter()
        if not self._calls and self._here != index:
            self._step(Action.VISIT, 0, index)
        self._note(Action.GOAL, index)

    def _fail(self, failure: SolverFailure) -> None:
        self.failure = failure
        raise _Stop
