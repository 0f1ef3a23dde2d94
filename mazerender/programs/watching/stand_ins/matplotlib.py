"""Matplotlib with no window: it draws only when a script asks for the picture."""

import time
import warnings
from collections.abc import Callable
from itertools import islice
from types import ModuleType
from typing import Any

_MOST_FRAMES = 20_000
_animations: list[Any] = []


def _keep_the_backend(module: ModuleType) -> None:
    vars(module).update(use=lambda *_, **__: None)


def _skip_redrawing(module: ModuleType) -> None:
    """These two are all that `pause`, `draw` and `ion` spend their time in."""
    module.FigureCanvasBase.draw_idle = lambda *_, **__: None
    module.FigureCanvasBase.start_event_loop = lambda _, timeout=0: time.sleep(max(timeout, 0))


def _draw_when_read(module: ModuleType) -> None:
    """A script may take the pixels that a `pause` would have drawn."""

    def drawing_first(read: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def draw_and_read(canvas: Any) -> Any:
            if canvas.figure.stale:
                canvas.draw()
            return read(canvas)

        return draw_and_read

    canvas = module.FigureCanvasAgg
    for name in {"buffer_rgba", "tostring_argb", "tostring_rgb"} & vars(canvas).keys():
        setattr(canvas, name, drawing_first(getattr(canvas, name)))


def _note_animations(module: ModuleType) -> None:
    make = module.FuncAnimation.__init__

    def make_and_note(self: Any, *given: Any, **named: Any) -> None:
        make(self, *given, **named)
        _animations.append(self)

    module.FuncAnimation.__init__ = make_and_note
    warnings.filterwarnings("ignore", "Animation was deleted")


def _show_nothing(module: ModuleType) -> None:
    def show(*_: Any, block: bool | None = None) -> None:
        """An animation's frames are asked for, as a search may be what yields them."""
        while block is not False and _animations:
            for _frame in islice(_animations.pop(0).new_frame_seq(), _MOST_FRAMES):
                pass

    vars(module).update(show=show)


CHANGES: dict[str, Callable[[ModuleType], None]] = {
    "matplotlib": _keep_the_backend,
    "matplotlib.backend_bases": _skip_redrawing,
    "matplotlib.backends.backend_agg": _draw_when_read,
    "matplotlib.animation": _note_animations,
    "matplotlib.pyplot": _show_nothing,
}
"""What is done to each module, once it has been imported."""
