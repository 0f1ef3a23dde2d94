"""Each distinct patch once, packed into a few PNG sheets."""

from base64 import b64encode
from hashlib import blake2b

import numpy as np

from mazerender.draw.palette import Palette, Pixels
from mazerender.outputs.png import as_png

_SHEET_PIXELS = 2**22


class Sheets:
    def __init__(self, palette: Palette, width: int) -> None:
        self.places: list[tuple[int, int, int]] = []
        """The sheet, x and y of each patch."""
        self._palette, self._width = palette, width
        self._numbers: dict[tuple[bytes, int], int] = {}
        self._finished: list[str] = []
        self._start_sheet()

    def add(self, patch: Pixels) -> int:
        key = blake2b(patch.tobytes(), digest_size=16).digest(), patch.shape[1]
        if key not in self._numbers:
            if self._height * self._width > _SHEET_PIXELS:
                self.finish()
            self._numbers[key] = len(self.places)
            self._shelve(patch)
        return self._numbers[key]

    def finish(self) -> list[str]:
        """Close the open sheet, and give all of them in Base64."""
        sheet = np.zeros((self._height, self._width), np.uint8)
        for x, y, patch in self._waiting:
            sheet[y : y + patch.shape[0], x : x + patch.shape[1]] = patch
        self._finished.append(b64encode(as_png(self._palette.image(sheet))).decode())
        self._start_sheet()
        return self._finished

    def _start_sheet(self) -> None:
        self._waiting: list[tuple[int, int, Pixels]] = []
        self._shelves: dict[tuple[int, ...], tuple[int, int]] = {}
        self._height = 0

    def _shelve(self, patch: Pixels) -> None:
        """Patches of one shape share a shelf. They look alike, so they also compress well."""
        height, width = patch.shape
        x, y = self._shelves.get(patch.shape, (self._width, 0))
        if x + width > self._width:
            x, y = 0, self._height
            self._height += height
        self._shelves[patch.shape] = x + width, y
        self._waiting.append((x, y, patch.copy()))
        self.places.append((len(self._finished), x, y))
