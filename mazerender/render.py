"""The pipeline: file -> Maze -> Trace -> beats -> frames -> output."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from mazerender.draw.layout import check_canvas
from mazerender.draw.scene import Scene
from mazerender.film import Film
from mazerender.limits import LIMITS, Limits
from mazerender.maze import Maze
from mazerender.options import Options
from mazerender.outputs import FORMATS, check_at_is_used, format_of
from mazerender.recorder import record
from mazerender.searches import SEARCHES
from mazerender.solver import run_solver
from mazerender.sources import Source, path_of, read
from mazerender.staging import check_targets, publish
from mazerender.story.script import Script
from mazerender.trace import Trace
from mazerender.tracefile import Recording

Progress = Callable[[int, int], None]
"""Told the frames drawn so far, and their total."""


def run_pipeline(
    source: Source,
    targets: Sequence[Path],
    options: Options,
    limits: Limits = LIMITS,
    progress: Progress | None = None,
) -> tuple[Film, list[Path]]:
    inputs = [*filter(None, [path_of(source)]), *options.files.values()]
    formats = {format_of(target) for target in targets}
    check_targets(targets, inputs)
    if options.at:
        check_at_is_used(targets)
    found = read(source, options, limits)
    if isinstance(found, Recording):
        options = options.over(found.options)
    else:
        cell = options.cell or 1
        check_canvas(options.size or (found.cols * cell, found.rows * cell), limits)
    look = options.look()
    traces = _search(found, options, lines="code" in options.panel or "json" in formats)
    scene = Scene(Script(traces, options.probes), look, limits)
    clip = options.from_, options.to
    film = Film(
        scene, clip, options.pace(), options.at, options.loop, look.title, options.portable, limits
    )
    return film, write(film, targets, inputs, progress)


def run_search(source: Source, options: Options, limits: Limits = LIMITS) -> Trace:
    """The pipeline as far as the trace. Of a saved race, that is the first lane's."""
    return _search(read(source, options, limits), options)[0]


def _search(found: Maze | Recording, options: Options, lines: bool = False) -> list[Trace]:
    if isinstance(found, Recording):
        return found.traces
    traces = [record(SEARCHES[name], found, options.order, lines) for name in options.searches]
    return [*traces, run_solver(options.solver, found, options.order)] if options.solver else traces


def write(
    film: Film,
    targets: Sequence[Path],
    inputs: Sequence[Path] = (),
    progress: Progress | None = None,
) -> list[Path]:
    formats = {target: FORMATS[format_of(target)] for target in targets}
    total, done = sum(format.plan(film) for format in formats.values()), count(1)
    film.on_frame = lambda: progress(next(done), total) if progress else None
    return publish({target: partial(it.write, film) for target, it in formats.items()}, inputs)
