"""Stage one for a black-and-white PNG or BMP, at any number of pixels a square."""

from io import BytesIO

import numpy as np
from numpy.typing import NDArray

from mazerender.errors import InputError
from mazerender.limits import Limits
from mazerender.reading.grid import Codes, Grid, Mask, check_size

Lengths = NDArray[np.intp]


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
    ys, xs = _centres(_bands(dark), _bands(dark.T))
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


def _bands(dark: Mask) -> Lengths:
    """The height of each run of identical rows."""
    changes = np.flatnonzero((dark[1:] != dark[:-1]).any(axis=1)) + 1
    return np.diff(np.concatenate([[0], changes, [len(dark)]]))


def _centres(down: Lengths, across: Lengths) -> tuple[Lengths, Lengths]:
    """The pixel in the middle of each row of squares, and of each column."""
    scale = int(np.gcd.reduce(np.concatenate([down, across])))
    if _alternate(down // scale) and _alternate(across // scale):
        return down.cumsum() - (down + 1) // 2, across.cumsum() - (across + 1) // 2
    return np.arange(scale // 2, down.sum(), scale), np.arange(scale // 2, across.sum(), scale)


def _alternate(bands: Lengths) -> bool:
    """Whether bands are walls of one width between wide corridors of another, to a pixel."""
    walls, corridors = bands[::2], bands[1::2]
    if len(bands) < 5 or len(walls) == len(corridors):
        return False
    return bool(corridors.min() > 2 and np.ptp(walls) <= 1 and np.ptp(corridors) <= 1)
