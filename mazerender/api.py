"""The Python API. Options go by the command line's names, with `from_` and `max_size`."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from mazerender.errors import OptionError
from mazerender.limits import LIMITS
from mazerender.model.maze import Maze
from mazerender.model.trace import Trace
from mazerender.options import Options, parse_options
from mazerender.pipeline import RUNNING, Rendered, render_script, run_pipeline, run_search
from mazerender.sources import Source, read

if TYPE_CHECKING:
    from mazerender.draw.animation import Animation

File = str | PathLike[str]


@dataclass(frozen=True)
class Rendering:
    """A finished run. In a notebook it shows itself."""

    description: str
    files: list[Path]
    notes: list[str]
    traces: list[Trace] = field(repr=False)
    animation: "Animation" = field(repr=False)

    @property
    def trace(self) -> Trace:
        return self.traces[0]

    def gif(self) -> bytes:
        from mazerender.outputs.gif import as_gif

        return as_gif(self.animation)

    def _repr_html_(self) -> str:
        from html import escape

        source = f"data:image/gif;base64,{b64encode(self.gif()).decode()}"
        return f'<img src="{source}" alt="{escape(self.description)}" style="max-width: 100%">'


def load(maze: Source, **options: object) -> Maze:
    """Read a maze from a file, from its text, or from a list of rows."""
    found = read(maze, parse_options(options), LIMITS)
    return found if isinstance(found, Maze) else found.traces[0].maze


def solve(maze: Source, **options: object) -> Trace:
    """Search a maze, and draw nothing."""
    return run_search(maze, parse_options(options))


def render(maze: Source, *outputs: File, **options: object) -> Rendering:
    """Draw a search, and write it to any outputs. The suffix of each picks its format."""
    return _render(maze, outputs, parse_options(options))


def compare(maze: Source, *outputs: File, **options: object) -> Rendering:
    """Draw a race of two to four searches. Each `lane` is a dict of a name and search options."""
    return _render(maze, outputs, parse_options(options, race=True))


def run(
    script: File,
    *outputs: File,
    args: Sequence[str] = (),
    input: str | bytes | None = None,
    call: str = "",
    function: str = "",
    **options: object,
) -> Rendering:
    """Run a Python script as it is, and draw its search. `input` is its standard input."""
    from mazerender.programs import Script, Surroundings

    if not isinstance(input, str | bytes | None):
        raise OptionError("input takes one text, with a line for each thing that is typed.")
    arguments, advice = [str(it) for it in args], "Give it as input=."
    rendered = render_script(
        Script(Path(script), arguments, call, function=function, advice_on_input=advice),
        [Path(output) for output in outputs],
        parse_options(options, RUNNING),
        Surroundings(input=input.encode() if isinstance(input, str) else input),
    )
    return _rendering(rendered)


def generate(
    squares: tuple[int, int] | str, *outputs: File, force: bool = False, **options: object
) -> Maze:
    """Make a random maze of so many rows and columns. An output holds it, or shows its carving."""
    from mazerender.generating import GENERATING, run_generator

    paths = [Path(output) for output in outputs]
    return run_generator(squares, paths, parse_options(options, GENERATING), force).maze


def _render(maze: Source, outputs: Sequence[File], options: Options) -> Rendering:
    return _rendering(run_pipeline(maze, [Path(output) for output in outputs], options))


def _rendering(rendered: Rendered) -> Rendering:
    animation, files, notes = rendered
    return Rendering(animation.description, files, notes, animation.traces, animation)
