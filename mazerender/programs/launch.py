"""Run a process in the surroundings asked for, and leave nothing of it behind."""

import os
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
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
    with suppress(subprocess.TimeoutExpired), _terminal_kept(surroundings):
        subprocess.run(
            command,
            cwd=surroundings.folder,
            input=surroundings.input,
            stdout=surroundings.prints,
            stderr=surroundings.prints,
            env={**environment, "PYTHONHASHSEED": "0"},
            timeout=timeout,
        )


@contextmanager
def _terminal_kept(surroundings: Surroundings) -> Iterator[None]:
    """A script that is stopped has no chance to turn the echo back on."""
    if sys.platform == "win32" or surroundings.input is not None or not os.isatty(_STANDARD_INPUT):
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
