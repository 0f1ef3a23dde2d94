"""Folders of different mazes, each the size of 301.txt."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import FLOOR, MAZERENDER, Command, Result, run, side_by_side

_FILL = """
import sys
from pathlib import Path
from mazerender.generators import GENERATORS, Grid, as_text, carve
for seed in range(int(sys.argv[2])):
    maze = carve(GENERATORS["wilson"], Grid(21, 33), 0.05, seed).maze
    Path(sys.argv[1], f"{seed}.txt").write_text(as_text(maze))
"""
_SHELL_LOOP = 'for maze in "$1"/*.txt; do "$0" render "$maze" -o "$2/${maze##*/}.gif" || exit; done'


def batch(folder: Path) -> Iterator[Result]:
    def command(mazes: int, *options: str) -> Command:
        source = folder / str(mazes)
        if not source.exists():
            source.mkdir()
            subprocess.check_call([sys.executable, "-c", _FILL, source, str(mazes)])
        return [MAZERENDER, "batch", source, "-o", folder / f"out{mazes}", *options]

    work = "Batch of 200"
    one, two = side_by_side(*(command(200, "--force", "--jobs", n) for n in "12"), rounds=3)
    loop = run(["sh", "-c", _SHELL_LOOP, MAZERENDER, folder / "200", folder / "loop"])
    floor, rerun = side_by_side(FLOOR, command(200))
    many = run(command(2000, "--jobs", "2"))
    yield Result(work, "times faster than a shell loop", loop.seconds / two.seconds, least=4)
    yield Result(work, "two workers against one", one.seconds / two.seconds, least=1.6)
    yield Result(work, "rerun with no change, in floors", rerun.seconds / floor.seconds, most=3)
    yield Result(
        "Batch of 2,000", "times the memory of 200", many.megabytes / two.megabytes, most=1.2
    )
