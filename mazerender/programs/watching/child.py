"""Run a job's file as Python would, and note how it ends."""

import atexit
import builtins
import io
import marshal
import os
import sys
import threading
from functools import partial
from pathlib import Path
from types import ModuleType

from .calls import WATCHER
from .clock import Clock
from .event_writer import ending_of, exit_at_once
from .events import EVENTS, JOB, STACK_DUMP, ChildJob, Ending
from .imports import Importer, window_starred
from .stand_ins import curses, seeds, system, turtle, typed_input
from .watcher import Watcher

_MEMORY = 4 * 2**30


def main(folder: str, preloaded: set[str]) -> None:
    job = ChildJob(*marshal.loads(Path(folder, JOB).read_bytes()))
    events = Path(folder, EVENTS).open("wb", buffering=0)  # noqa: SIM115
    clock = Clock(job.seconds, Path(folder, STACK_DUMP).open("w"))  # noqa: SIM115
    _limit_memory()
    if job.solver:
        from .solver import SolverWatcher, run_solver

        watcher = SolverWatcher(events, job.most_events)
        importer = _prepare(job, watcher, clock)
        load = partial(_run_file, job, importer, _module_name(job))
        _shut_down(watcher, run_solver(job, watcher, load))
    else:
        script_watcher = Watcher(events, job.most_events)
        importer = _prepare(job, script_watcher, clock)
        importer.namesakes.set_aside(Path(job.file).parent, preloaded)
        system.follow_threads(script_watcher)
        _shut_down(script_watcher, _ending_of_script(job, script_watcher, importer))


def _ending_of_script(job: ChildJob, watcher: Watcher, importer: Importer) -> Ending:
    try:
        _run_script(job, watcher, importer)
    except SystemExit as request:
        if isinstance(request.code, str):
            print(request.code, file=sys.stderr)
        how = "exited"
    except BaseException as error:
        if library := window_starred(error):
            return ending_of(error)._replace(how="window", error=library)
        return ending_of(error)
    else:
        how = "finished"
    atexit._run_exitfuncs()  # while they are still watched
    return Ending(how)


def _shut_down(watcher: Watcher, ending: Ending) -> None:
    """Python then closes what the script left open, unless it would first wait for a thread."""
    watcher.write_ending(ending)
    atexit._run_exitfuncs()
    if _other_threads():
        exit_at_once()
    # Python resets the builtins before it runs any `__del__`.
    files = {site.file for site in watcher.sites}
    for module in [*sys.modules.values()]:
        if type(module) is ModuleType and vars(module).get("__file__") in files:
            setattr(module, WATCHER, watcher)


def _other_threads() -> list[threading.Thread]:
    """Those that Python waits for."""
    return [
        it for it in threading.enumerate() if not it.daemon and it is not threading.main_thread()
    ]


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if resource.getrlimit(resource.RLIMIT_DATA)[0] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))


def _prepare(job: ChildJob, watcher: Watcher, clock: Clock) -> Importer:
    home = Path(job.file).parent
    setattr(builtins, WATCHER, watcher)
    sys.argv = [job.file, *job.arguments]
    sys.path.insert(0, str(home))
    sys.meta_path.insert(0, importer := Importer(home, watcher, job.seed))
    system.install(watcher)
    typed_input.install(clock)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal could have shown what a file or a pipe may lack the encoding for.
        sys.stdout.reconfigure(errors="backslashreplace")
        system.end_last_line()
    threading.excepthook = lambda failure: _end_thread(failure.exc_value, watcher)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=watcher.stop_writing)
    seeds.seed_python(job.seed)
    os.environ["MPLBACKEND"] = "Agg"
    if not (home / "turtle.py").exists():
        turtle.install(watcher.move)
    if not (home / "curses.py").exists():
        curses.install(on_read=lambda *_: watcher.stop("window", "curses"))
    clock.start()
    return importer


def _end_thread(error: BaseException | None, watcher: Watcher) -> None:
    if error and not isinstance(error, SystemExit):
        watcher.end(ending_of(error))


def _run_script(job: ChildJob, watcher: Watcher, importer: Importer) -> None:
    """With --call, the file is imported, so that what it keeps for `__main__` stays idle."""
    module = _run_file(job, importer, _module_name(job) if job.call else "__main__")
    if job.call:
        result = eval(compile(job.call, "--call", "eval"), vars(module) | (job.names or {}))
        watcher.show(0, result)
    threading._shutdown()  # type: ignore[attr-defined]  # ends pools, and waits for threads


def _module_name(job: ChildJob) -> str:
    """That of the file when it is imported. `__main__.py` must not pass for the main module."""
    return Path(job.file).stem.replace("__main__", "main")


def _run_file(job: ChildJob, importer: Importer, name: str) -> ModuleType:
    module = ModuleType(name)
    module.__file__ = job.file
    if name == "__main__":
        vars(module).update(__builtins__=builtins)  # any other module is given its dict
    if name == "__main__" or name not in sys.modules:
        sys.modules[name] = module
    exec(importer.load(job.file), vars(module))
    return module
