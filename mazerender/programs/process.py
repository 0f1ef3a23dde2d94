"""Start the child, and collect what it left behind, however it ended."""

import gc
import marshal
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from mazerender.programs.interpreting.log import Log
from mazerender.programs.interpreting.threads import in_order_started
from mazerender.programs.launch import Surroundings, launch
from mazerender.programs.watching.events import END, EVENTS, JOB, STACK_DUMP, ChildJob, Ending

_GRACE = 10
_EVENTS_OF_AN_ENDLESS_RUN = 200_000
"""By then it has shown what it does, and the rest are not read."""
_LAST_BATCHES = 10
"""Each other thread of the script may finish writing one after that which holds the end."""
_START = """\
import sys
preloaded = set(sys.modules)
sys.path.insert(0, sys.argv[1])
from watching.child import main
del sys.path[0]
main(sys.argv[2], preloaded)
"""


def watch(job: ChildJob, surroundings: Surroundings) -> Log:
    with TemporaryDirectory(prefix="mazerender-") as name:
        folder = Path(name)
        (folder / JOB).write_bytes(marshal.dumps(tuple(job)))
        for file in EVENTS, STACK_DUMP:
            (folder / file).touch()
        # The child keeps its own time, as only it knows when it is waiting for typed input.
        timeout = None if surroundings.input is None else job.seconds + _GRACE
        command = sys.executable, "-BPu", "-c", _START, Path(__file__).parent, folder
        launch(command, surroundings, timeout)
        batches = _batches(folder / EVENTS)
        latest = chain.from_iterable(map(marshal.loads, reversed(batches[-_LAST_BATCHES:])))
        if last := next((event for event in latest if event[0] == END), None):
            ending = Ending(*last[2:])
        else:
            dump = (folder / STACK_DUMP).read_text("utf-8", "replace")
            silence = time.time() - (folder / EVENTS).stat().st_mtime
            ending = _death(dump)._replace(was_busy=silence < job.seconds / 2)
    is_endless = ending.how in ("steps", "time") and not job.solver
    events = chain.from_iterable(map(marshal.loads, batches))
    kept = islice(events, _EVENTS_OF_AN_ENDLESS_RUN if is_endless else None)
    written = [event for event in kept if event[0] != END]
    return Log.of(in_order_started(written, ending.how in ("finished", "exited")), ending)


@contextmanager
def without_collection() -> Iterator[None]:
    """Events are millions of small tuples, which the collector would go through again and again."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def _batches(path: Path) -> list[bytes]:
    """The events as they were written, which takes a tenth of the room."""
    batches = []
    with path.open("rb") as file, suppress(EOFError):
        while True:
            batches.append(marshal.load(file))
    return batches


def _death(dump: str) -> Ending:
    frames = [
        (re.sub(r"\\(x\w{2}|u\w{4}|U\w{8})", _unescaped, file), int(line))
        for file, line in re.findall(r'File "(.*)", line (\d+)', dump)
    ]
    return Ending("time" if dump.startswith("Timeout") else "died", frames=tuple(frames[::-1]))


def _unescaped(match: re.Match[str]) -> str:
    is_escape = re.fullmatch(r"[0-9a-f]+", match[1][1:])
    return chr(int(match[1][1:], 16)) if is_escape else match[0]
