"""Notes what a bot imports: for fork servers to hold, and for a run to tell when it changes."""

import importlib.machinery
import mmap
import os
import sys
from collections.abc import Iterator, Sequence
from types import FrameType, ModuleType

from bscore.tournament.worker.messages import IMPORTS_AT

#: The one module of bscore's own that makes a bot's moves for it.
SOLVER = "bscore._solver"


def modules_being_run() -> Iterator[FrameType]:
    """The frames of the modules whose import is in progress, innermost first."""
    frame: FrameType | None = sys._getframe()
    while frame:
        # Code given to `exec` is named like this too, but has no file.
        if frame.f_code.co_name == "<module>" and not frame.f_code.co_filename.startswith("<"):
            yield frame
        frame = frame.f_back


def is_standard(module: str) -> bool:
    return module.partition(".")[0] in sys.stdlib_module_names


class ImportLog:
    """Writes down each top-level module that is looked for, where it outlasts the process."""

    def __init__(self, progress: mmap.mmap) -> None:
        self._progress, self._end = progress, IMPORTS_AT
        sys.meta_path.insert(0, self)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> None:
        if name.isidentifier() or name == SOLVER:
            entry = f" {name} ".encode()
            end = self._end + len(entry)
            if end <= len(self._progress) and self._progress.find(entry, IMPORTS_AT) < 0:
                self._progress[self._end : end], self._end = entry, end


class ImportWatch:
    """Watches from when it is made, which is before the bot in `folder` is imported."""

    def __init__(self, folder: str) -> None:
        self._folder = folder + os.sep
        self._path = list(sys.path)
        self._before = set(sys.modules)
        self._asked_for: list[str] = []
        #: Set once the bot has done something that a later import might depend on.
        self._has_prepared = False
        sys.meta_path.insert(0, self)
        sys.addaudithook(self._audit)

    def packages(self) -> list[str]:
        """The installed top-level packages that have been imported."""
        names = {name.partition(".")[0] for name in sys.modules.keys() - self._before}
        return sorted(name for name in names if self._is_installed(name))

    def preload(self) -> list[str]:
        """The modules that, imported in this order before the bot, would change nothing for it."""
        own = (name for name in sys.modules.keys() - self._before if self._is_own(name))
        find = importlib.machinery.PathFinder.find_spec
        if any("." not in name and find(name, self._path) for name in own):
            return []  # A fork server would give it the installed module in place of its own.
        return [name for name in dict.fromkeys(self._asked_for) if self._is_installed(name)]

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> None:
        if not self._has_prepared and self._is_the_bots_doing():
            self._asked_for.append(name)

    def _audit(self, event: str, _arguments: object) -> None:
        # Packages read their settings from the environment as they are imported.
        if event in ("os.putenv", "os.unsetenv") and self._is_the_bots_doing():
            self._has_prepared = True

    def _is_the_bots_doing(self) -> bool:
        files = (frame.f_code.co_filename for frame in modules_being_run())
        return all(file.startswith(self._folder) for file in files)

    def _is_own(self, name: str) -> bool:
        return self._place(name).startswith(self._folder)

    def _is_installed(self, name: str) -> bool:
        place = self._place(name)
        return bool(place) and not place.startswith(self._folder) and not is_standard(name)

    @staticmethod
    def _place(name: str) -> str:
        """A loaded module's file or folder, or ""."""
        spec = getattr(sys.modules.get(name), "__spec__", None)
        if not isinstance(spec, importlib.machinery.ModuleSpec):
            return ""
        if spec.has_location:
            return str(spec.origin)
        return next(iter(spec.submodule_search_locations or ()), "")
