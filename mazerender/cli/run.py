import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from mazerender.cli.console import note, plain, progress_bar
from mazerender.cli.parameters import taking
from mazerender.cli.render import OutputOption
from mazerender.narration.report import report
from mazerender.narration.sentences import describe
from mazerender.options import parse_options
from mazerender.pipeline import RUNNING, render_script, search_script
from mazerender.programs import Script


@taking(RUNNING)
def run(
    file: Annotated[
        Path, typer.Argument(metavar="SCRIPT.py", readable=False, help="A script, as it is.")
    ],
    arguments: Annotated[
        list[str] | None, typer.Argument(metavar="[-- ARGS]", help="The script's own arguments.")
    ] = None,
    outputs: OutputOption = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object, and draw only for -o.")
    ] = False,
    function: Annotated[
        str, typer.Option(metavar="NAME", help="The search to draw, if there are several.")
    ] = "",
    call: Annotated[
        str, typer.Option(metavar="EXPR", help="Starts a file that only defines functions.")
    ] = "",
    **values: object,
) -> None:
    """Run a Python script and draw the search that it makes, by default to out/NAME.gif."""
    options = parse_options(values, RUNNING)
    advice = "Type it, or add < FILE."
    script = Script(file, arguments or (), call, function=function, advice_on_input=advice)
    files: list[Path] = []
    notes: list[str] = []
    if as_json and not outputs:
        trace = search_script(script, options)
    else:
        with _bar_once_drawing() as progress:
            targets = outputs or [Path("out", f"{file.stem}.gif")]
            animation, files, notes = render_script(script, targets, options, progress=progress)
        trace = animation.traces[0]
    note(f"{file}: {trace.maze.reading}")
    for text in str(describe([trace])), *notes:
        note(text)
    source = trace.program.file_of(file)
    for finding in trace.findings:
        place = f"{source}:{finding.line}" if finding.line else file
        note(f"{place}: {finding.kind}: {finding.message}.")
    print(json.dumps(report(trace)) if as_json else "\n".join(plain(str(it)) for it in files))


@contextmanager
def _bar_once_drawing() -> Iterator[Callable[[int, int], None]]:
    """Until the first frame is drawn, the terminal belongs to the script and its prompts."""
    with ExitStack() as stack:
        bars: list[Callable[[int, int], None]] = []

        def progress(done: int, total: int) -> None:
            if not bars:
                bars.append(stack.enter_context(progress_bar("Rendering")))
            bars[0](done, total)

        yield progress
