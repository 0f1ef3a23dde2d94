"""The obvious ways to draw the same moves on the same canvas, with none of mazerender.

usage: rivals.py imageio|save_all|save_all_tuned TRACE.json OUTPUT
"""

import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

CELL, LINE, DOT = 50, 12, 19
OPENING_FRAMES, HOLD_FRAMES = 20, 60


def frames(trace: dict, mode: str) -> Iterator[Image.Image]:
    cells = trace["maze"]["cells"]
    image = Image.new(mode, (len(cells[0]) * CELL, len(cells) * CELL), "white")
    draw, grays = ImageDraw.Draw(image), random.Random(0)

    def centre(square: list[int]) -> tuple[int, int]:
        return square[1] * CELL + CELL // 2, square[0] * CELL + CELL // 2

    for row, symbols in enumerate(cells):
        for col in (col for col, symbol in enumerate(symbols) if symbol == "#"):
            box = col * CELL, row * CELL, (col + 1) * CELL - 1, (row + 1) * CELL - 1
            draw.rectangle(box, (grays.randint(100, 150),) * 3)
    draw.circle(centre(trace["maze"]["start"]), DOT, "blue")
    draw.circle(centre(trace["maze"]["goals"][0]), DOT, "green")

    trail: list[list[int]] = []
    previous = None
    for kind, row, col, *value in trace["steps"]:
        if kind == "visit":
            trail.append([row, col])
            draw.line([*map(centre, trail[-2:])], "blue", LINE)
        elif kind == "return" and previous != "reject":
            draw.line([*map(centre, trail[-2:])], "green" if value[0] else "red", LINE)
            trail.pop()
        if kind == "visit" or (kind == "return" and previous != "reject"):
            frame = image.copy()
            ImageDraw.Draw(frame).circle(centre(trail[-1] if trail else [row, col]), LINE, "black")
            yield frame
        previous = kind


def main(way: str, trace_file: str, output: str) -> None:
    trace = json.loads(Path(trace_file).read_text())
    if way.startswith("save_all"):
        first, *rest = frames(trace, "P")
        tuning = {"optimize": False} if way.endswith("tuned") else {}
        first.save(output, save_all=True, append_images=rest, duration=40, loop=0, **tuning)
        return
    import imageio.v3 as iio
    import numpy as np

    arrays = [np.asarray(frame) for frame in frames(trace, "RGB")]
    if output.endswith(".gif"):
        iio.imwrite(output, arrays, duration=40, loop=0)
    else:
        held = arrays[:1] * OPENING_FRAMES + arrays[1:-1] + arrays[-1:] * HOLD_FRAMES
        iio.imwrite(output, held, fps=25)


if __name__ == "__main__":
    main(*sys.argv[1:])
