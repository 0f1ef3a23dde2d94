"""A stem for each maze's outputs, such that no two mazes share a file on any file system."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from itertools import count
from pathlib import PurePosixPath

from mazerender.batch.manifest import GALLERY, MANIFEST

POSTER = "poster.png"
_DERIVED = re.compile(r"(.*)(-\d{4}|\.poster)")


def output_stems(formats: Mapping[str, tuple[str, ...]], numbered: bool) -> dict[str, str]:
    """a.txt gives a. Beside a.csv it keeps its suffix, and failing that it takes a number."""
    stems = {name: str(PurePosixPath(name).with_suffix("")) for name in formats}
    wanted = Counter(map(_folded, stems.values()))

    def clashes(stem: str, name: str) -> bool:
        derived = _DERIVED.fullmatch(_folded(stem))
        files = {f"{_folded(stem)}.{format}" for format in formats[name]}
        return not files.isdisjoint({GALLERY, MANIFEST}) or bool(
            derived and derived[1] in wanted and (numbered or derived[2] == ".poster")
        )

    for name in [n for n, stem in stems.items() if wanted[_folded(stem)] > 1 or clashes(stem, n)]:
        others = (name if n == 1 else f"{name}~{n}" for n in count(1))
        stems[name] = next(s for s in others if _folded(s) not in wanted and not clashes(s, name))
        wanted[_folded(stems[name])] += 1
    return stems


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
