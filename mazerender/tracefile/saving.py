"""Write a recording as JSON, a step to a line."""

import json
from typing import Any, TextIO

from mazerender.model.maze import Maze
from mazerender.model.trace import Trace
from mazerender.tracefile.format import CELLS, VERSION, Recording
from mazerender.tracefile.steps import written_lines, written_steps

_TO_TEXT = bytes.maketrans(bytes(range(len(CELLS))), CELLS.encode())


def save_recording(recording: Recording, file: TextIO) -> None:
    first, *others = recording.traces
    head = {"version": VERSION, "maze": _maze(first.maze), "options": recording.options}
    file.write("{\n" + _members(head))
    if others:
        file.write('"lanes": [{\n')
    _write_run(first, file)
    for trace in others:
        file.write("}, {\n")
        _write_run(trace, file)
    file.write("}]\n}\n" if others else "}\n")


def _members(members: dict[str, Any]) -> str:
    return "".join(f'"{key}": {json.dumps(value)},\n' for key, value in members.items() if value)


def _maze(maze: Maze) -> dict[str, Any]:
    rows = [slice(at, at + maze.cols) for at in range(0, len(maze.cells), maze.cols)]
    cells = maze.cells.translate(_TO_TEXT).decode()
    found = {"cells": [cells[row] for row in rows], "start": maze.start, "goals": maze.goals}
    if maze.terrain:
        return found | {"terrain": [maze.terrain[row].hex() for row in rows], "costs": maze.costs}
    return found


def _write_run(trace: Trace, file: TextIO) -> None:
    program = trace.program
    about = {
        "kind": trace.kind.value,
        "algorithm": trace.algorithm,
        "search": "" if trace.algorithm else trace.search,
        "order": "".join(side.name for side in trace.order),
        "excuse": trace.excuse,
        "fault": trace.fault._asdict() if trace.fault else None,
        "findings": [it._asdict() | {"facts": dict(it.facts)} for it in trace.findings],
        "function": program.function,
        "before": program.before,
        "after": program.after,
        "failure": program.failure if trace.calls else "",
        "container": program.container,
        "column_first": program.column_first,
        "module": program.module,
        "source": program.source,
        "lines": written_lines(trace),
        "last_line": program.last_line,
    }
    file.write(_members(about) + '"steps": [')
    encoder, separator = json.JSONEncoder(separators=(",", ":")), "\n"
    for step in written_steps(trace):
        file.write(separator + encoder.encode(step))
        separator = ",\n"
    file.write("\n]\n")
