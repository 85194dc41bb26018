"""Watches what a bot imports."""

import importlib.machinery
import mmap
import sys
from collections.abc import Callable, Container, Sequence
from types import ModuleType

from bscore.tournament.worker.messages import IMPORTS_AT

#: The one module of bscore's own that makes a bot's moves for it.
SOLVER = "bscore._solver"

_SET_ASIDE: dict[str, dict[str, ModuleType]] = {}


def is_standard(module: str) -> bool:
    return module.partition(".")[0] in sys.stdlib_module_names


def place_of(module: object) -> str:
    """A loaded module's file or folder, or "". A lazy module is not woken."""
    facts = object.__getattribute__(module, "__dict__") if isinstance(module, ModuleType) else {}
    spec = facts.get("__spec__")
    if isinstance(spec, importlib.machinery.ModuleSpec) and not spec.has_location:
        return next(iter(spec.submodule_search_locations or ()), "")
    return str(facts.get("__file__") or "")


class ImportLog:
    """Writes down each top-level module that is looked for, so that a run can tell its changes."""

    def __init__(self, progress: mmap.mmap) -> None:
        self._progress, self._end = progress, IMPORTS_AT
        sys.meta_path.insert(0, self)
        if "numpy" in sys.modules:  # The fork server has imported it for this bot.
            self.find_spec("numpy", None)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> None:
        if name.isidentifier() or name == SOLVER:
            entry = f" {name} ".encode()
            end = self._end + len(entry)
            if end <= len(self._progress) and self._progress.find(entry, IMPORTS_AT) < 0:
                self._progress[self._end : end], self._end = entry, end


def set_aside(name: str) -> None:
    """Take a loaded generator out of `sys.modules` until something imports it.

    Until then nothing can draw from it, so it need not be swapped, and most bots never do.
    """
    parts = [part for part in sys.modules if f"{part}.".startswith(f"{name}.")]
    _SET_ASIDE[name] = {part: sys.modules.pop(part) for part in parts}


class _SetAsideLoader:
    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules.update(_SET_ASIDE[module.__name__])


class AfterImport:
    """From its making, gives `work` each of these names as soon as its module is imported."""

    def __init__(self, names: Container[str], work: Callable[[str], object]) -> None:
        self._names, self._work = names, work
        sys.meta_path.insert(0, self)

    def close(self) -> None:
        sys.meta_path.remove(self)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name not in self._names:
            return None
        spec: importlib.machinery.ModuleSpec | None
        if name in _SET_ASIDE:
            spec = importlib.machinery.ModuleSpec(name, _SetAsideLoader())  # type: ignore[arg-type]
        else:
            spec = importlib.machinery.PathFinder.find_spec(name, path, target)
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_work(module: ModuleType) -> None:
                execute(module)
                self._work(name)

            spec.loader.exec_module = execute_and_work  # type: ignore[method-assign]
        return spec
