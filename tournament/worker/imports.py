"""Notes what a bot imports, so that a run can tell when that changes."""

import importlib.machinery
import mmap
import sys
from collections.abc import Sequence
from types import ModuleType

from bscore.tournament.worker.messages import IMPORTS_AT

#: The one module of bscore's own that makes a bot's moves for it.
SOLVER = "bscore._solver"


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
    """Writes down each top-level module that is looked for, where it outlasts the process."""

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
