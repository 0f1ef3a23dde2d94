"""A picture that remembers which parts of it have changed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazerender.draw.palette import Pixels


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.y, self.y + self.height), slice(self.x, self.x + self.width)

    def centre(self, width: int, height: int) -> "Box":
        """A smaller box in the middle, on even pixels, where video keeps its colour sharp."""
        x, y = (self.width - width) // 2, (self.height - height) // 2
        x -= x and (self.x + x) % 2
        y -= y and (self.y + y) % 2
        return Box(self.x + x, self.y + y, width, height)


def bounds(boxes: Sequence[Box]) -> Box:
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    right = max(box.x + box.width for box in boxes)
    return Box(x, y, right - x, max(box.y + box.height for box in boxes) - y)


class Canvas:
    def __init__(self, width: int, height: int, background: int) -> None:
        self.pixels: Pixels = np.full((height, width), background, np.uint8)
        self.patches: list[Box] = []

    def paste(self, box: Box, pixels: Pixels | int) -> None:
        self.pixels[box.slices] = pixels
        self.patches.append(box)

    def take_patches(self) -> list[Box]:
        patches, self.patches = self.patches, []
        return patches
