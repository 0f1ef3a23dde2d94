"""What a script gets when it imports: its own modules watched, and no windows."""

import io
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from .events import SITES, Site
from .namesakes import Namesakes
from .stand_ins import matplotlib
from .stand_ins.seeds import seed_numpy
from .statements import instrumented
from .watcher import Watcher

_WINDOWS = {"pygame", "tkinter", "pyglet", "arcade", "curses"}
"""`curses` itself has a stand-in, and is here for its submodules."""
_STARRED = "__window_library__"
"""What `import *` from one leaves among a script's globals."""


def window_starred(error: BaseException) -> str:
    """The library whose `import *` would have defined a missing name, such as `Frame` or `K_UP`."""
    if not (isinstance(error, NameError) and (error.name or "")[:1].isupper()):
        return ""
    link = error.__traceback__
    while link and link.tb_next:
        link = link.tb_next
    return str(link.tb_frame.f_globals.get(_STARRED, "")) if link else ""


class Importer:
    """Instruments the modules in the script's folder, and stands in for those that open windows."""

    def __init__(self, folder: Path, watcher: Watcher, seed: int) -> None:
        self._folder, self._watcher = folder, watcher
        self._changes = matplotlib.CHANGES | {"numpy.random": partial(seed_numpy, seed=seed)}
        self.namesakes = Namesakes()

    def load(self, file: str) -> CodeType:
        sites = self._watcher.sites
        known, source = len(sites), Path(file).read_bytes()
        sites.append(Site(file, 1, "<module>"))  # so that every file has one
        try:
            with self.namesakes.put_back():
                return instrumented(source, file, sites, self._watcher.sees_values)
        finally:
            self._watcher.emit((SITES, 0, [tuple(it) for it in sites[known:]], file, source))

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        spec = None if name in sys.builtin_module_names else PathFinder.find_spec(name, path)
        if spec and isinstance(spec.loader, SourceFileLoader) and self._is_own(spec.loader.path):
            spec.loader = _WatchedLoader(name, spec.loader.path, self)
            return spec
        if name in self._changes and spec and spec.origin:
            spec.loader = _ChangingLoader(name, spec.origin, self._changes[name])
            return spec
        if name.split(".")[0] in _WINDOWS:
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def _is_own(self, file: str) -> bool:
        path = Path(file)
        libraries = sys.prefix, sys.base_prefix, Path(__file__).parents[2]
        inner = (it for it in libraries if not self._folder.is_relative_to(it))
        is_library = "site-packages" in path.parts or any(map(path.is_relative_to, inner))
        is_standard = path.is_relative_to(Path(io.__file__).parent)
        return path.is_relative_to(self._folder) and not (is_library or is_standard)

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        """It can be imported, and the script stops at its first use."""
        library, watcher = spec.name.split(".")[0], self._watcher

        class WindowLibrary(type):
            def __getattr__(cls, name: str) -> Any:
                if name.startswith("__"):
                    raise AttributeError(name)
                return cls

            def __call__(cls, *_: Any, **__: Any) -> Any:
                watcher.stop("window", library)

        module, anything = ModuleType(spec.name), WindowLibrary(library, (), {})
        vars(module).update(__getattr__=lambda name: anything, __file__="")
        starred = [_STARRED, "Tk"] if library == "tkinter" else [_STARRED]
        vars(module).update({_STARRED: library}, __all__=starred, __path__=[])
        return module

    def exec_module(self, module: ModuleType) -> None:
        pass


class _WatchedLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, importer: Importer) -> None:
        super().__init__(name, path)
        self._importer = importer

    def get_code(self, fullname: str) -> CodeType:
        return self._importer.load(self.path)


class _ChangingLoader(SourceFileLoader):
    """Changes a library as it is imported, which most scripts never need."""

    def __init__(self, name: str, path: str, change: Callable[[ModuleType], None]) -> None:
        super().__init__(name, path)
        self._change = change

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        self._change(module)
