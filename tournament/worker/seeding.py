"""Seeds the global generators before a bot is imported."""

import importlib.machinery
import random  # noqa: F401 (so that it is there to be seeded)
import sys
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import NamedTuple


class _Generator(NamedTuple):
    seed: Callable[[ModuleType, int], object]
    draw: Callable[[ModuleType], float]


#: By the module that holds each.
_GENERATORS = {
    "random": _Generator(lambda module, seed: module.seed(seed), lambda module: module.random()),
    "numpy.random": _Generator(
        lambda module, seed: module.seed(divmod(seed, 2**32)), lambda module: module.random()
    ),
    "torch": _Generator(
        lambda module, seed: module.default_generator.manual_seed(seed),
        lambda module: module.rand(1).item(),
    ),
}


def seed_now_and_on_import(seed: int) -> None:
    """Seed each generator that is loaded now, and each other whenever it is, if it ever is."""
    _on_import.seed = seed
    if _on_import not in sys.meta_path:
        sys.meta_path.insert(0, _on_import)
    seed_globals(seed)


def seed_globals(seed: int) -> None:
    """Seed each generator that is loaded now."""
    for name, generator in _GENERATORS.items():
        if module := sys.modules.get(name):
            generator.seed(module, seed)


def are_untouched() -> bool:
    """Whether nothing has drawn from the generators, or seeded them, since we seeded them."""

    def draw_all() -> list[float]:
        loaded = [(sys.modules.get(name), generator) for name, generator in _GENERATORS.items()]
        draws = [generator.draw(module) for module, generator in loaded if module]
        seed_globals(_on_import.seed)
        return draws

    return draw_all() == draw_all()


class _SeedOnImport:
    seed = 0

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name not in _GENERATORS:
            return None
        spec = importlib.machinery.PathFinder.find_spec(name, path, target)
        # A bot's own torch.py is no package, and has no generator.
        if spec and spec.loader and spec.submodule_search_locations:
            execute = spec.loader.exec_module

            def execute_and_seed(module: ModuleType) -> None:
                execute(module)
                _GENERATORS[name].seed(module, self.seed)

            spec.loader.exec_module = execute_and_seed  # type: ignore[method-assign]
        return spec


_on_import = _SeedOnImport()
