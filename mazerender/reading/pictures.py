"""Stage one for a black-and-white PNG or BMP, at any number of pixels a square."""

from io import BytesIO
from math import gcd

import numpy as np
from numpy.typing import NDArray

from mazerender.errors import InputError
from mazerender.limits import Limits
from mazerender.reading.grid import Codes, Grid, Mask, check_size

Pixels = NDArray[np.intp]


def is_picture(data: bytes) -> bool:
    return data.startswith(b"\x89PNG") or (data.startswith(b"BM") and b"\0" in data[:18])


def grid_of_picture(data: bytes, limits: Limits) -> Grid:
    shades = _luminance(data, limits)
    darkest, lightest = int(shades.min()), int(shades.max())
    contrast = lightest - darkest
    if contrast < 64:
        raise InputError("The picture is all one shade. Draw black walls on a white floor.")
    inside = _within_margin(shades < darkest + contrast / 2)
    shades = shades[inside]
    dark = shades < darkest + contrast / 2
    ys, xs = ((cuts[:-1] + cuts[1:]) // 2 for cuts in _lattice(_edges(dark), _edges(dark.T)))
    check_size(len(ys) * len(xs), limits)
    squares = shades[np.ix_(ys, xs)]
    grey = (squares > darkest + contrast / 4) & (squares < lightest - contrast / 4)
    if grey.any():
        row, col = divmod(int(grey.argmax()), len(xs))
        raise InputError(
            f"The pixel at x={xs[col] + inside[1].start}, y={ys[row] + inside[0].start} is neither "
            "dark nor light. Use only black and white, and give the ends with --start and --goal."
        )
    grid = Grid(dark[np.ix_(ys, xs)].astype(np.uint8), ("white", "black"), "picture squares")
    if dark.shape != squares.shape or inside[0].start:
        grid.notes.append("from {}×{} pixels".format(*dark.shape))
    return grid


def _luminance(data: bytes, limits: Limits) -> Codes:
    from PIL import BmpImagePlugin, Image, PngImagePlugin

    kind = BmpImagePlugin.BmpImageFile if data.startswith(b"BM") else PngImagePlugin.PngImageFile
    try:
        picture = kind(BytesIO(data))
        if picture.width * picture.height * len(picture.getbands()) > limits.file_bytes:
            raise InputError(
                f"The picture is {picture.width:,} pixels by {picture.height:,}, and unpacks to "
                f"more than the limit of {limits.file_bytes:,} bytes. Use fewer pixels a square."
            )
        if picture.mode == "I;16":
            return np.asarray(np.asarray(picture) >> 8, np.uint8)
        if not picture.has_transparency_data:
            return np.asarray(picture.convert("L"))
        paper, drawing = Image.new("L", picture.size, "white"), picture.convert("RGBA")
        paper.paste(drawing.convert("L"), mask=drawing.getchannel("A"))
        return np.asarray(paper)
    except InputError:
        raise
    except Exception:  # Pillow's decoders fail with many types.
        raise InputError("The picture is damaged. Save it again as a PNG or a BMP.") from None


def _within_margin(dark: Mask) -> tuple[slice, slice]:
    """The part of a picture inside its white margin, if it has one all around an outer wall."""
    ys, xs = np.flatnonzero(dark.any(axis=1)), np.flatnonzero(dark.any(axis=0))
    inside = slice(ys[0], ys[-1] + 1), slice(xs[0], xs[-1] + 1)
    box = dark[inside]
    has_margin = not any(edge.any() for edge in (dark[0], dark[-1], dark[:, 0], dark[:, -1]))
    has_wall = all(edge.mean() > 0.5 for edge in (box[0], box[-1], box[:, 0], box[:, -1]))
    return inside if has_margin and has_wall and not box.all() else (slice(0, None),) * 2


def _edges(dark: Mask) -> Pixels:
    """Where each run of identical rows begins, and where the last one ends."""
    changes = np.flatnonzero((dark[1:] != dark[:-1]).any(axis=1)) + 1
    return np.concatenate([[0], changes, [len(dark)]])


def _lattice(down: Pixels, across: Pixels) -> list[Pixels]:
    """Where the rows of squares are parted, and the columns: the coarsest fit to the edges."""
    axes = down, across
    bands = np.unique(np.concatenate([np.diff(edges) for edges in axes])).tolist()
    scale = gcd(*bands)
    if len(bands) > 1 and bands[1] > 2 * scale:  # Thin walls between wide corridors.
        wall, pitch = bands[0], bands[0] + bands[1]
        posts = [np.arange(0, edges[-1], pitch) for edges in axes]
        fit = [np.union1d(starts, starts + wall) for starts in posts]
        if all(len(cuts) > 5 and _fits(e, cuts, 0) for e, cuts in zip(axes, fit, strict=True)):
            return fit
    if scale == 1 and bands[0] > 2:  # Enlarged by a fraction, so that squares differ by a pixel.
        counts = [int(np.rint(np.diff(edges) / (bands[0] + 0.5)).sum()) for edges in axes]
        fit = [np.arange(n + 1) * e[-1] // n for e, n in zip(axes, counts, strict=True)]
        if all(_fits(edges, cuts, 1) for edges, cuts in zip(axes, fit, strict=True)):
            return fit
    return [np.arange(0, edges[-1] + 1, scale) for edges in axes]


def _fits(edges: Pixels, cuts: Pixels, slack: int) -> bool:
    return bool(edges[-1] == cuts[-1] and np.isin(edges, [cuts, cuts + slack]).all())
