"""What a script may ask of its process: to sleep, exit, start a thread or recurse deeply."""

import atexit
import os
import sys
import threading
import time
from contextlib import suppress
from typing import Any, NoReturn

from ..event_writer import EventWriter
from ..events import Ending

_OUR_FRAMES = 25
"""The watcher's own calls must not bring a RecursionError on early."""
_HIGHEST_LIMIT = 2**31 - 1


def install(writer: EventWriter) -> None:
    system, sleeper = _System(writer), _Sleeper()
    system.set_limit(sys.getrecursionlimit())
    vars(sys).update(getrecursionlimit=system.get_limit, setrecursionlimit=system.set_limit)
    vars(os).update(_exit=system.exit, system=system.run)
    vars(time).update(sleep=sleeper.sleep, time=sleeper.time, perf_counter=sleeper.perf_counter)


def end_last_line() -> None:
    """What the host prints next must not run on from something such as `print(x, end=" ")`."""
    stream, last = sys.stdout, "\n"
    write = stream.write

    def write_and_note(text: str, /) -> int:
        nonlocal last
        written = write(text)
        last = text[-1:] or last
        return written

    @atexit.register
    def finish() -> None:
        if last != "\n":
            with suppress(ValueError, OSError):  # it has been closed
                write("\n")

    vars(stream).update(write=write_and_note)


def follow_threads(writer: EventWriter) -> None:
    start = threading.Thread.start

    def announce_and_start(self: threading.Thread) -> None:
        writer.add_thread(self)
        start(self)

    threading.Thread.start = announce_and_start  # type: ignore[method-assign]


class _System:
    """As with a built-in, a bound method is given no `self` by a script's class."""

    def __init__(self, writer: EventWriter) -> None:
        self._writer, self._process = writer, os.getpid()
        self._exit, self._set_limit = os._exit, sys.setrecursionlimit
        self._limit, self._run = sys.getrecursionlimit(), os.system

    def exit(self, status: int) -> NoReturn:
        if os.getpid() == self._process:
            self._writer.write_ending(Ending("exited"))
        self._exit(status)

    def run(self, command: Any) -> int:
        """An animation in the terminal may clear it thousands of times, each by a new shell."""
        return 0 if command in ("clear", "cls") else self._run(command)

    def get_limit(self) -> int:
        return self._limit

    def set_limit(self, limit: int, /) -> None:
        has_room = 0 < limit <= _HIGHEST_LIMIT - _OUR_FRAMES
        self._set_limit(limit + _OUR_FRAMES if has_room else limit)
        self._limit = limit


class _Sleeper:
    """Puts the clocks forward, but for `monotonic`, by which libraries time out."""

    def __init__(self) -> None:
        self._time, self._perf_counter, self._skipped = time.time, time.perf_counter, 0.0

    def sleep(self, seconds: float, /) -> None:
        if threading.active_count() == 1:  # or else one that waits would use up another's time
            self._skipped += float(seconds)

    def time(self) -> float:
        return self._time() + self._skipped

    def perf_counter(self) -> float:
        return self._perf_counter() + self._skipped
