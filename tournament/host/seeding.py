"""Seeds the global generators before a bot is imported."""

import importlib.machinery
import random
import sys
from collections.abc import Sequence
from types import ModuleType

_NUMPY_RANDOM = "numpy.random"


def seed_globals(seed: int) -> None:
    """Seed `random` now, and `numpy.random` whenever it is loaded, if it ever is."""
    random.seed(seed)
    if loaded := sys.modules.get(_NUMPY_RANDOM):
        _seed_numpy(loaded, seed)
    else:
        sys.meta_path.insert(0, _SeedOnImport(seed))


def _seed_numpy(module: ModuleType, seed: int) -> None:
    module.seed(divmod(seed, 2**32))


class _SeedOnImport:
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name != _NUMPY_RANDOM:
            return None
        spec = importlib.machinery.PathFinder.find_spec(name, path, target)
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_seed(module: ModuleType) -> None:
                execute(module)
                _seed_numpy(module, self._seed)

            spec.loader.exec_module = execute_and_seed  # type: ignore[method-assign]
        return spec
