"""The squares of other libraries' objects. They are known by name, so that none is imported."""

from itertools import count
from typing import Any

_MOST_PIXELS = 10**6


def is_picture(value: Any) -> bool:
    return type(value).__module__.startswith("PIL.") or type(value).__name__ == "PixelAccess"


def pixels_of(picture: Any) -> dict[tuple[int, int], Any] | None:
    """By (x, y), a row at a time. What `Image.load` gives does not tell its size."""
    pixels = picture.load() if hasattr(picture, "load") else picture

    def has(x: int, y: int) -> bool:
        try:
            return pixels[x, y] is not None
        except (IndexError, TypeError):
            return False

    width = next(x for x in count() if not has(x, 0))
    height = next(y for y in count() if not has(0, y))
    points = ((x, y) for y in range(height) for x in range(width))
    return {it: pixels[it] for it in points} if width * height <= _MOST_PIXELS else None
