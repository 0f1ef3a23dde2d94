"""The squares of other libraries' objects. They are known by name, so that none is imported."""

from itertools import count, product
from typing import Any

_MOST_CELLS = 10**6
_BY_POSITION, _BY_LABEL = {"_iLocIndexer", "_iAtIndexer"}, {"_LocIndexer", "_AtIndexer"}
"""The classes of a DataFrame's `iloc` and `iat`, and of its `loc` and `at`."""


def unpacked(value: Any) -> Any:
    """Rows, or a dict by the pair that the script subscripts it with. Anything else is itself."""
    kind = type(value)
    if is_picture(value):
        return _pixels(value)
    if is_graph(value):
        return {node: [*value[node]] for node in value}
    if not kind.__module__.startswith("pandas"):
        return value
    if kind.__name__ == "DataFrame":
        return {(col, row): it for (row, col), it in _cells(value).items()}
    if kind.__name__ in _BY_POSITION:
        return value.obj.to_numpy()
    return _cells(value.obj) if kind.__name__ in _BY_LABEL else value


def is_graph(value: Any) -> bool:
    """Whether it is a graph of NetworkX's with no one-way edges, or the `adj` of any."""
    kind = type(value)
    return kind.__module__.startswith("networkx") and kind.__name__ in ("Graph", "AdjacencyView")


def _cells(frame: Any) -> dict[tuple[Any, Any], Any]:
    """By the labels of the row and the column, a row at a time."""
    if frame.ndim != 2 or frame.size > _MOST_CELLS:
        return {}
    return dict(zip(product(frame.index, frame.columns), frame.to_numpy().flat, strict=True))


def is_picture(value: Any) -> bool:
    return type(value).__module__.startswith("PIL.") or type(value).__name__ == "PixelAccess"


def _pixels(picture: Any) -> dict[tuple[int, int], Any] | None:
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
    return {it: pixels[it] for it in points} if width * height <= _MOST_CELLS else None
