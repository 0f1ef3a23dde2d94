"""Glyphs from fonts that install with mazerender, so that text is the same on every machine."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from mazerender.draw.palette import Pixels
from mazerender.errors import InputError, OptionError

SANS = "fontpkg_inter", "files/Inter[opsz,wght].ttf"
MONO = "fontpkg_jetbrains_mono", "files/JetBrainsMono[wght].ttf"
CJK = "noto_cjk_sans_otc", "NotoSansCJK-Regular.ttc"
SIMPLIFIED_CHINESE = 2
_AXES = {"sans": [14, 480], "bold": [14, 660], "mono": [500]}
_IN_NO_FONT = "\U0010ffff"


class Glyph(NamedTuple):
    coverage: Pixels
    left: int
    top: int
    """From the baseline."""
    advance: float


def installed(package: str, name: str) -> Path | None:
    spec = find_spec(package)
    return Path(spec.origin).parent / name if spec and spec.origin else None


class Face(dict[str, Glyph]):
    """Sans, bold or mono at one size. Each glyph comes from the first font that has it."""

    def __init__(self, name: str, size: int, own: Path | None) -> None:
        self._name, self._size = name, size
        self._own_font = own and _open_own(own, size)

    def __missing__(self, character: str) -> Glyph:
        described = f"{character!r} (U+{ord(character):04X})"
        if unicodedata.bidirectional(character) in ("R", "AL"):
            raise OptionError(
                f"Right-to-left text such as {described} cannot be set. Leave it out."
            )
        for font in self._fonts():
            glyph = _draw(font, character)
            if character == " " or not _same(glyph, _draw(font, _IN_NO_FONT)):
                self[character] = glyph
                return glyph
        remedy = "Name a font that has it with --font FILE"
        if not installed(*CJK):
            remedy += ", or for Chinese, Japanese and Korean install mazerender's cjk extra"
        raise OptionError(f"No font has the character {described}. {remedy}.")

    def _fonts(self) -> Iterator[ImageFont.FreeTypeFont]:
        # Code stays in columns, so there the user's font only fills gaps.
        if self._name == "mono":
            yield _open("mono", self._size)
        if self._own_font:
            yield self._own_font
        yield _open("bold" if self._name == "bold" else "sans", self._size)
        yield _open("mono", self._size)
        if path := installed(*CJK):
            yield _open_cjk(path, self._size)


@lru_cache(32)
def _open(name: str, size: int) -> ImageFont.FreeTypeFont:
    path = installed(*(MONO if name == "mono" else SANS))
    font = _truetype(path, size)
    font.set_variation_by_axes([*_AXES[name]])
    return font


@lru_cache(16)
def _open_cjk(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return _truetype(path, size, SIMPLIFIED_CHINESE)


def _truetype(path: Path | None, size: int, index: int = 0) -> ImageFont.FreeTypeFont:
    # The other layout engine depends on what the system has installed.
    return ImageFont.FreeTypeFont(str(path), size, index, layout_engine=ImageFont.Layout.BASIC)


def _open_own(path: Path, size: int) -> ImageFont.FreeTypeFont:
    try:
        return _truetype(path, size)
    except OSError:
        cause = "This is not a font" if path.exists() else "There is no such file"
        raise InputError(f"{cause}. Give --font a .ttf, .otf or .ttc file.", str(path)) from None


@lru_cache(4096)
def _draw(font: ImageFont.FreeTypeFont, character: str) -> Glyph:
    left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
    image = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(image).text((-left, -top), character, 255, font, anchor="ls")
    return Glyph(np.asarray(image), left, top, font.getlength(character))


def _same(one: Glyph, other: Glyph) -> bool:
    return one[1:] == other[1:] and np.array_equal(one.coverage, other.coverage)
