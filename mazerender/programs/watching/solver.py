"""Run a function that takes a `walk`, and report each step that the walk records."""

import inspect
import pickle
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from operator import index as integer
from types import ModuleType
from typing import Any

import numpy as np

from mazerender.errors import suggest
from mazerender.model.maze import Maze, Square
from mazerender.model.trace import Discipline, Kind
from mazerender.recording import Recorder, Walk
from mazerender.recording.deep_recursion import room_to_recurse

from .event_writer import ending_of
from .events import ENTER, LEAVE, LOOK, RECURSES, STEP, VALUE, ChildJob, Ending
from .sketches import as_pair, sketch
from .solver_squares import Pair, SquareFinder
from .watcher import Watcher

_STACK = 250 * 2**20
_BETWEEN_CALLS = 8
"""How many wrappers and helpers may stand between a recursion's call and its caller."""


class SolverWatcher(Watcher):
    """Of a call's arguments it reports only the square, as a solver may make millions of calls."""

    sees_values = False

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        self.squares: list[Any] = []
        """For each open call, its square if it is one of a recursion."""
        self.start: Pair = (0, 0)
        self.last_visited: Pair | None = None
        self._finders: dict[int, SquareFinder] = {}

    def enter(self, site: int, *arguments: Any) -> None:
        if site not in self._finders:
            self._finders[site] = SquareFinder(len(arguments), self.start)
        finder, caller = self._finders[site], sys._getframe(2)
        origin = next(filter(None, islice(reversed(self.squares), _BETWEEN_CALLS)), None)
        square = finder.find(arguments, origin or self.last_visited)
        while caller.f_back and caller.f_code.co_filename != self.sites[site].file:
            caller = caller.f_back
        self.emit((ENTER, site, caller.f_lineno, [] if finder.has_misled else [square]))
        recurses = self._open[site] or self.sites[site].detail == RECURSES
        self.squares.append(square if recurses else None)
        self._open[site] += 1
        self.flush()

    def leave(self, site: int, function: int, value: Any) -> Any:
        self.emit((LEAVE, site, sketch(value, 2)))
        self._open[function] -= 1
        self.squares.pop()
        return value

    def unwind(self, site: int) -> None:
        super().unwind(site)
        del self.squares[-1:]


class _Reporting(Recorder):
    """Reports each step when `drain` is called, with the line of the solver that caused it."""

    def __init__(self, maze: Maze, watcher: Watcher, file: str, most_steps: int) -> None:
        super().__init__(maze)
        self._watcher, self._file, self._steps_left = watcher, file, most_steps

    def drain(self) -> None:
        for step in zip(self.codes, self.squares, strict=True):
            self._steps_left -= 1
            if self._steps_left < 0:
                self._watcher.stop("steps")
            self._watcher.emit((STEP, 0, self.line(), *step))
        del self.codes[:], self.squares[:]
        self._watcher.flush()

    def line(self) -> int:
        frame = sys._getframe(2)
        while frame.f_back and frame.f_code.co_filename != self._file:
            frame = frame.f_back
        return frame.f_lineno

    def note(self, *step: Any) -> None:
        super().note(*step)
        self.drain()

    def push(self, index: int, discipline: Discipline, priority: float = 0, front: int = 0) -> None:
        if discipline is not self.discipline:
            self._watcher.emit((VALUE, 0, "discipline", discipline.value))
        super().push(index, discipline, priority, front)

    def value(self, name: str, number: float) -> None:
        self._watcher.emit((VALUE, 0, name, float(number)))


class WatchedWalk(Walk):
    """A Walk for code that may be wrong, or right in another style than ours."""

    def __init__(self, recorder: _Reporting, watcher: SolverWatcher, *options: Any) -> None:
        super().__init__(recorder, *options)
        self._reporting, self._watcher = recorder, watcher

    def is_wall(self, square: Square) -> bool:
        # A thin wall lies between two squares, and the other is that of the newest call.
        asked = as_pair(square)
        calls = (it for it in reversed(self._watcher.squares) if it and it != asked)
        if origin := next(calls, None):
            self.at = self._maze.index(origin)
        return self._answer(super().is_wall, square)

    def has_seen(self, square: Square) -> bool:
        return self._answer(super().has_seen, square)

    def _answer(self, question: Callable[[Square], bool], square: Square) -> bool:
        self._watcher.emit((LOOK, 0, self._reporting.line(), self.locate(square)))
        answer = question(square)
        self._reporting.drain()
        return answer

    def visit(self, square: Square) -> None:
        self._watcher.last_visited = self._maze.square(self.locate(square))
        super().visit(square)
        self._reporting.drain()

    def declare_walker(self) -> None:
        self._watcher.emit((VALUE, 0, "kind", Kind.WALK.value))

    def neighbours(self, square: Square) -> list[Square]:
        return super().neighbours(Square(*square))

    def locate(self, square: Square) -> int:
        row, col = map(integer, square)
        if not (-1 <= row <= self._maze.rows and -1 <= col <= self._maze.cols):
            self._watcher.stop("strayed", text=f"({row}, {col})")
        return super().locate(Square(row, col))


def run_solver(job: ChildJob, watcher: SolverWatcher, load: Callable[[], ModuleType]) -> Ending:
    name, maze, most_steps, options = pickle.loads(job.solver)
    watcher.start = maze.start
    walk = WatchedWalk(_Reporting(maze, watcher, job.file, most_steps), watcher, *options)

    def solve() -> Ending:
        try:
            search = _function(load(), name, watcher)
            with room_to_recurse(maze):
                answer = _plain(search(walk, maze.start))
        except BaseException as error:
            return ending_of(error)
        return Ending("finished", text=str(walk.recorder.excuse), value=answer)

    # Recursion through any(...) or *args uses the C stack, and the main thread's is small.
    threading.stack_size(_STACK)
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(solve).result()


def _function(module: ModuleType, name: str, watcher: Watcher) -> Any:
    found = vars(module).get(name)
    if not callable(found):
        own = [key for key, it in vars(module).items() if _is_defined_in(module, it)]
        remedy = suggest(name, own) if own else f"Define {name}(walk, start)."
        watcher.stop("refused", text=f"There is no function named {name}. {remedy}")
    try:
        inspect.signature(found).bind(None, None)
    except TypeError:
        if not hasattr(found, "__wrapped__") or not _wrapper_takes_two(found):
            text = (
                f"A solver is called as {name}(walk, start), but this one is "
                f"{name}{inspect.signature(found)}. To draw a script as it is, use run."
            )
            watcher.stop("refused", text=text)
    except ValueError:
        pass  # it has no signature to check
    return found


def _is_defined_in(module: ModuleType, value: Any) -> bool:
    return getattr(value, "__module__", "") == module.__name__


def _wrapper_takes_two(function: Any) -> bool:
    """A decorator may supply arguments of its own."""
    code = getattr(function, "__code__", None)
    return code is not None and code.co_argcount == 2


def _plain(result: Any) -> bool | list[tuple[int, int]] | str:
    """A verdict, a path, or else the text of whatever was returned."""
    if result is None or (isinstance(result, int | np.bool_) and result in (False, True)):
        return bool(result)
    try:
        return [(integer(row), integer(col)) for row, col in result]
    except (TypeError, ValueError):
        return f"{result!r:.40}"
