"""The parts of a picture. `PANELS` holds those that users ask for by name."""

from collections.abc import Callable

from mazerender.draw.panels.base import Lane, Panel
from mazerender.draw.panels.code import CodePanel
from mazerender.draw.panels.legend import Legend
from mazerender.draw.panels.sentences import Caption
from mazerender.draw.panels.stack import StackPanel
from mazerender.draw.panels.stats import Stats

LANE_PANELS: dict[str, Callable[[Lane], Panel]] = {
    "code": CodePanel,
    "stack": StackPanel,
    "caption": Caption,
    "stats": Stats,
}
SHARED_PANELS: dict[str, Callable[[list[Lane]], Panel]] = {"legend": Legend}
PANELS = *LANE_PANELS, *SHARED_PANELS
WITH_COORDINATES = "stack", "caption"
