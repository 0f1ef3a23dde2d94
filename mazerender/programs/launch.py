"""Run a process in the surroundings asked for."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import IO, NamedTuple

_STANDARD_INPUT, _STANDARD_ERROR = 0, 2


class Surroundings(NamedTuple):
    """What a process is given. The defaults are this process's own."""

    folder: Path | None = None
    """The working folder. For a script, the default is the one that it is in."""
    input: bytes | None = None
    """Standard input."""
    environment: Mapping[str, str] | None = None
    prints: int | IO[bytes] = _STANDARD_ERROR
    """Where both of its streams go: what it prints is a note, not a result."""


def launch(
    command: Sequence[str | Path], surroundings: Surroundings, timeout: float | None
) -> None:
    environment = os.environ if surroundings.environment is None else surroundings.environment
    # One that shares our input stays in our job, so that it has the terminal and its signals.
    is_apart = surroundings.input is not None
    with (
        nullcontext() if is_apart else _terminal_kept(),
        subprocess.Popen(
            command,
            cwd=surroundings.folder,
            stdin=subprocess.PIPE if is_apart else None,
            stdout=surroundings.prints,
            stderr=surroundings.prints,
            env={**environment, "PYTHONHASHSEED": "0"},
            start_new_session=is_apart,
        ) as process,
    ):
        try:
            with suppress(subprocess.TimeoutExpired):
                process.communicate(surroundings.input, timeout)
        finally:
            process.kill()
            if sys.platform != "win32" and is_apart:
                with suppress(OSError):  # as when it has started no other process
                    os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def _terminal_kept() -> Iterator[None]:
    """A script that is stopped has no chance to turn the echo back on."""
    if sys.platform == "win32" or not os.isatty(_STANDARD_INPUT):
        yield
        return
    import termios

    before = termios.tcgetattr(_STANDARD_INPUT)
    try:
        yield
    finally:
        # To set it from a background job would stop that job.
        with suppress(termios.error):
            if termios.tcgetattr(_STANDARD_INPUT) != before:
                termios.tcsetattr(_STANDARD_INPUT, termios.TCSANOW, before)
