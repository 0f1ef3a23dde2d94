"""Run a folder's stale jobs in worker processes, and keep the record of them."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import NamedTuple

from mazerender.batch.discovery import discover
from mazerender.batch.gallery import gallery_text
from mazerender.batch.jobs import Done, Job, do
from mazerender.batch.manifest import GALLERY, MANIFEST, is_ours, manifest_text, read_manifest
from mazerender.batch.plan import Task, plan
from mazerender.batch.settings import Request, Settings
from mazerender.errors import InputError, MazerenderError, OptionError, WriteError
from mazerender.staging import clear_leftovers, publish, text_writer
from mazerender.workers import Pool, WorkerLost


class Failure(NamedTuple):
    file: Path
    error: MazerenderError

    @property
    def is_in_file(self) -> bool:
        """Whether the error is about this file, rather than a theme, a solver or an output."""
        return self.error.file in (None, str(self.file))

    def __str__(self) -> str:
        if self.error.file == str(self.file):
            return str(self.error)
        return f"{self.file}: {self.error}"


class Batch:
    def __init__(self, folder: Path, out: Path, asked: Request, force: bool) -> None:
        if not folder.is_dir():
            cause = "This is a file: use render" if folder.exists() else "There is no such folder"
            raise InputError(f"{cause}. Give batch a folder of mazes.", str(folder))
        if out.resolve() == folder.resolve():
            raise OptionError("The outputs need a folder of their own. Name another with -o.")
        settings = Settings(folder)
        names, self.passed_over = discover(folder, out, settings)
        if not names:
            raise InputError("There are no mazes in this folder.", str(folder))
        settings.check_patterns(names)
        built = {} if force else read_manifest(out / MANIFEST)
        self.out, self.tasks = out, plan(folder, out, names, asked, settings, built)
        self._errors: dict[Path, MazerenderError] = {}

    def build(self, jobs: int, on_done: Callable[[Task], None]) -> None:
        self.out.mkdir(parents=True, exist_ok=True)
        pool, threads = Pool(), ThreadPoolExecutor(jobs)
        try:
            stale = [threads.submit(self._run, task, pool) for task in self.tasks if task.is_stale]
            for future in as_completed(stale):
                on_done(future.result())
        finally:
            # After Ctrl-C too, so that the next run picks up the rest.
            threads.shutdown(wait=False, cancel_futures=True)
            pool.close()
            threads.shutdown()
            self._write_index()

    def stale_files(self) -> list[Path]:
        stale = [t.job.target(format) for t in self.tasks if t.is_stale for format in t.job.formats]
        index = {} if stale else self._index()
        return stale + [path for path, text in index.items() if not _holds(path, text)]

    def failures(self) -> list[Failure]:
        errors = dict(self._errors)
        for task in self.tasks:
            if task.require_path and not (task.entry["result"] or {}).get("solvable", True):
                errors.setdefault(task.job.maze, InputError("There is no way from start to goal."))
        return [Failure(file, errors[file]) for file in sorted(errors)]

    def _run(self, task: Task, pool: Pool) -> Task:
        entry, job = task.entry, task.job
        try:
            if task.refusal:
                raise task.refusal
            entry["result"], outputs, fault = _in_worker(job, pool)
            entry["outputs"] += outputs
            if fault:
                solver = job.options.solver
                raise InputError(fault.message, solver and str(solver.file), solver and fault.line)
        except MazerenderError as error:
            if isinstance(error, WorkerLost) and pool.closed:
                return task
            self._errors[job.maze] = error
            # The manifest and gallery get published, so they hold no path of this machine.
            file = Path(error.file or job.maze).name
            entry["error"] = str(MazerenderError(error.message, file, error.line, error.column))
        return task

    def _index(self) -> dict[Path, str]:
        entries = [task.entry for task in self.tasks]
        for entry in entries:
            entry["outputs"].sort(key=lambda output: output["file"])
        return {
            self.out / MANIFEST: manifest_text(entries),
            self.out / GALLERY: gallery_text(entries),
        }

    def _write_index(self) -> None:
        for path, text in self._index().items():
            if (path.exists() or path.is_symlink()) and not is_ours(path):
                message = "mazerender did not write this, and left it. Name another folder with -o."
                self._errors[path] = WriteError(message)
            elif not _holds(path, text):
                publish({path: text_writer(text)})


def _in_worker(job: Job, pool: Pool) -> Done:
    worker = pool.borrow()
    try:
        return worker.call(do, job)
    except WorkerLost:
        clear_leftovers(job.out, worker.pid)
        raise
    finally:
        pool.give_back(worker)


def _holds(path: Path, text: str) -> bool:
    return path.is_file() and path.read_bytes() == text.encode()
