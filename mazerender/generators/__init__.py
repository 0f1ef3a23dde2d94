"""One algorithm a file. Each yields the passages of a maze with no loops."""

from mazerender.generators.backtracker import backtracker
from mazerender.generators.carving import as_text, carve
from mazerender.generators.grid import Generator, Grid
from mazerender.generators.kruskal import kruskal
from mazerender.generators.prim import prim
from mazerender.generators.wilson import wilson

__all__ = ["GENERATORS", "Grid", "as_text", "carve"]

GENERATORS: dict[str, Generator] = {
    "backtracker": backtracker,
    "prim": prim,
    "kruskal": kruskal,
    "wilson": wilson,
}
