"""Typer's parameters, made from the table of options so that no command repeats them."""

import inspect
import keyword
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from mazerender.limits import LIMITS
from mazerender.options.table import GROUPS, OPTIONS
from mazerender.outputs import FORMATS
from mazerender.sources import Upload

Command = TypeVar("Command", bound=Callable[..., None])

STANDARD_INPUT = "-"
MazeArgument = Annotated[
    str, typer.Argument(metavar="MAZE", help="A maze or a saved trace, or - for standard input.")
]
OutputOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        readable=False,
        help=f"A file to write: {', '.join(FORMATS)}. Repeats.",
    ),
]


def taking(names: Iterable[str] = OPTIONS) -> Callable[[Command], Command]:
    """Give a command these options, which arrive in its `**values`."""
    wanted = set(names)

    def decorate(command: Command) -> Command:
        *own, _ = inspect.signature(command).parameters.values()
        shared = [_parameter(n, title) for title in GROUPS for n in GROUPS[title] if n in wanted]
        command.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
        del command.__annotations__["values"]
        return command

    return decorate


def source_of(maze: str) -> Path | Upload:
    if maze == STANDARD_INPUT:
        return Upload(sys.stdin.buffer.read(LIMITS.file_bytes + 1), "standard input")
    return Path(maze)


def _parameter(name: str, title: str) -> inspect.Parameter:
    option = OPTIONS[name]
    kind: Any = bool if not option.metavar else str if option.takes == "one" else list[str]
    declared = typer.Option(
        None,
        f"--{name}" if option.metavar else f"--{name}/--no-{name}",
        metavar=option.metavar or None,
        help=option.help,
        rich_help_panel=title,
    )
    name += "_" * keyword.iskeyword(name)
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=declared, annotation=kind
    )
