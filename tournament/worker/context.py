"""What a bot has to itself even in an interpreter that it shares: its folder and its modules."""

import os
import sys
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple, Self

if TYPE_CHECKING:
    from _typeshed.importlib import PathEntryFinderProtocol

#: The working folder and the modules are the whole process's, so threads take turns.
_TURN = threading.RLock()


class _State(NamedTuple):
    cwd: str
    argv: list[str]
    path: list[str]
    finders: "dict[str, PathEntryFinderProtocol | None]"
    modules: dict[str, ModuleType]

    @classmethod
    def taken(cls, names: Collection[str]) -> Self:
        """The present state, with the modules of these names taken out of `sys.modules`."""
        cwd = os.getcwd()  # noqa: PTH109 (a Path costs more than all the rest)
        modules = {name: sys.modules.pop(name) for name in names if name in sys.modules}
        return cls(cwd, sys.argv, sys.path, sys.path_importer_cache, modules)

    def install(self) -> None:
        sys.argv, sys.path, sys.path_importer_cache = self.argv, self.path, self.finders
        sys.modules.update(self.modules)
        os.chdir(self.cwd)


@contextmanager
def restoring_context() -> Iterator[None]:
    """Gives the caller its own back, even if Ctrl-C came in the middle of a change."""
    with _TURN:
        own = _State.taken(())._replace(modules={"__main__": sys.modules["__main__"]})
    try:
        yield
    finally:
        with _TURN:
            own.install()


class ImportContext:
    """Inside `with`, a bot has its own working folder and helpers, so each finds its `utils.py`."""

    def __init__(self, folder: Path, main: str) -> None:
        self._home = (folder / main).parent
        script = getattr(sys.modules["__main__"], "__file__", "")
        launched_from = {Path.cwd(), Path(script).resolve().parent if script else Path.cwd()}
        entries = [Path(entry).resolve() for entry in sys.path]
        self._installed = [entry for entry in entries if entry not in launched_from]
        # The caller's own files may share a name with the bot's helpers, and give way to them.
        path = [*self._installed, self._home, *(e for e in entries if e in launched_from)]
        self._names = {"__main__", *self._namesakes({self._home, *launched_from})}
        own_main = {"__main__": sys.modules["__main__"]}
        finders = dict(sys.path_importer_cache)
        self._own = _State(str(self._home), [main], list(map(str, path)), finders, own_main)
        self._depth = 0

    def __enter__(self) -> None:
        _TURN.acquire()
        if self._depth == 0:
            try:
                self._swap_in()
            except BaseException:
                _TURN.release()
                raise
        self._depth += 1

    def __exit__(self, *_error: object) -> None:
        try:
            self._depth -= 1
            if self._depth == 0:
                self._swap_out()
        finally:
            _TURN.release()

    def modules(self) -> dict[str, ModuleType]:
        """The bot's own, outside `with`."""
        return {name: each for name, each in self._own.modules.items() if name != "__main__"}

    def _swap_in(self) -> None:
        self._callers = _State.taken(self._names)
        self._newest = next(reversed(sys.modules))
        try:
            self._own.install()
        except OSError:  # Its folder has gone.
            self._swap_out()
            raise

    def _swap_out(self) -> None:
        """Take the bot's own modules out of `sys.modules`. Installed packages stay."""
        for name in list(takewhile(self._newest.__ne__, reversed(sys.modules))):
            if name not in self._names and self._lies_in(self._home, sys.modules[name]):
                self._names.add(name)
        self._own = _State.taken(self._names)
        self._callers.install()

    def _namesakes(self, folders: Collection[Path]) -> list[str]:
        """The modules that the caller has imported from `folders` under a name of the bot's."""
        neighbours = {path.stem for path in self._home.iterdir()} - {"bscore"}
        return [
            name
            for name, module in list(sys.modules.items())
            if name.partition(".")[0] in neighbours
            and any(self._lies_in(folder, module) for folder in folders)
        ]

    def _lies_in(self, folder: Path, module: ModuleType) -> bool:
        facts = getattr(module, "__dict__", {})
        inside = Path(facts.get("__file__") or next(iter(facts.get("__path__", ())), ""))
        # A virtual environment often lies beside the bot.
        installed = [entry for entry in self._installed if folder in entry.parents]
        return inside.is_relative_to(folder) and not any(map(inside.is_relative_to, installed))
