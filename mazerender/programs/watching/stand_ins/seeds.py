"""Seed the random generators, and again wherever a script asks for a seed from the system."""

import random
from collections.abc import Callable
from itertools import count
from types import ModuleType
from typing import Any

_SEEDS = 2**32
"""As many as NumPy has."""


def seed_python(seed: int) -> None:
    random.seed(seed)
    seed_as_told, seeds = random.Random.seed, count(seed + 1)

    def seed_or_next(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed_as_told(self, next(seeds) % _SEEDS if a is None else a, version)

    random.Random.seed = seed_or_next  # type: ignore[method-assign]
    vars(random).update(seed=vars(random)["_inst"].seed)


def seed_numpy(module: ModuleType, seed: int) -> None:
    module.seed(seed % _SEEDS)
    for name in "seed", "default_rng":
        setattr(module, name, _Seeded(getattr(module, name), seed))


class _Seeded:
    """A function whose seed, if it is left out, is the next number after ours."""

    def __init__(self, function: Callable[..., Any], seed: int) -> None:
        self._function, self._seeds = function, count(seed + 1)

    def __call__(self, seed: Any = None, *more: Any, **named: Any) -> Any:
        if seed is None:
            seed = next(self._seeds) % _SEEDS
        return self._function(seed, *more, **named)
