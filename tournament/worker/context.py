"""What a bot has to itself in its caller's interpreter: its working folder and its modules.

Each bot has a slot of one `Switch`, as each leg does in a worker, and the caller has the first.
"""

import functools
import itertools
import os
import sys
import threading
import weakref
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

from bscore.tournament.model import native
from bscore.tournament.model.hooks import ANYWHERE, Context, LoadedBot, Outcome
from bscore.tournament.worker.imports import place_of

_CALLER = 0
_CHDIR = os.chdir


class _Interpreter:
    """The working folder and the modules are the whole process's, so threads take turns."""

    def __init__(self) -> None:
        self.turn = threading.RLock()
        self.switch = native.Switch(sys.modules, self.note_imports)
        for name in ("argv", "path", "path_importer_cache"):
            self.switch.add_entry(vars(sys), name, getattr(sys, name))
        self.switch.add_entry(sys.modules, "__main__", sys.modules["__main__"])
        self._contexts: dict[int, weakref.ref[ImportContext]] = {}
        self._known: set[str] = set()
        self.switch.prepare(_CALLER, None)
        self.switch.enter(_CALLER)

    def new_slot(self, context: "ImportContext") -> int:
        for slot in [slot for slot, context in self._contexts.items() if not context()]:
            self.switch.close(slot)
            del self._contexts[slot]
        slot = next(free for free in itertools.count(1) if free not in self._contexts)
        self._contexts[slot] = weakref.ref(context)
        self.note_imports()
        return slot

    def present(self) -> "ImportContext | None":
        reference = self._contexts.get(self.switch.current or _CALLER)
        return reference() if reference else None

    def way_back(self) -> int:
        """The present slot, made ready to be entered again."""
        slot, folder = self.switch.current or _CALLER, os.getcwd()  # noqa: PTH109 (a Path is slow)
        self.switch.prepare(slot, functools.partial(_CHDIR, folder))
        return slot

    def note_imports(self) -> None:
        names = set(sys.modules)
        if context := self.present():
            names -= context.adopt(names - self._known)
        self._known = names


_INTERPRETER = _Interpreter()
_SWITCH = _INTERPRETER.switch


class ImportContext(Context):
    """A bot's own working folder and helpers, so that each finds its `utils.py`."""

    def __init__(self, folder: Path, main: str) -> None:
        self._home = self.folder = str((folder / main).parent)
        with _INTERPRETER.turn:
            script = getattr(sys.modules["__main__"], "__file__", None)
            here, places = os.getcwd(), (".", script or ".", *sys.path)  # noqa: PTH109
            _, beside, *entries = _resolved(here, places)
            launched_from = {here, os.path.dirname(beside) if script else here}  # noqa: PTH120
            self._installed = [entry for entry in entries if entry not in launched_from]
            # The caller's own files may share a name with the bot's helpers, and give way to them.
            path = [*self._installed, self._home, *(e for e in entries if e in launched_from)]
            self._names = self._namesakes([self._home, *launched_from])
            if "/" in main:  # It may import a helper only after the caller has imported a namesake.
                helpers = {path.stem for path in Path(self._home).glob("*.py")}
                self._names |= helpers - sys.modules.keys() - sys.stdlib_module_names
            finders, caller = dict(sys.path_importer_cache), sys.modules["__main__"]

            def move_in() -> None:
                sys.argv, sys.path, sys.path_importer_cache = [main], path, finders
                sys.modules["__main__"] = caller
                for name in self._names:
                    _SWITCH.add_own_module(name, False)

            self.slot = _INTERPRETER.new_slot(self)
            self.go_by_path()
            self.run(move_in)

    def run(self, work: Callable[[], Outcome]) -> Outcome:
        with _INTERPRETER.turn:
            caller = _INTERPRETER.way_back()
            try:
                _SWITCH.enter(self.slot)
                outcome = work()
                self.note_folder()
                return outcome
            finally:
                _SWITCH.enter(caller)

    def modules(self) -> dict[str, ModuleType]:
        """The bot's own."""
        return self.run(
            lambda: {n: sys.modules[n] for n in sorted(self._names) if n in sys.modules}
        )

    def adopt(self, imported: set[str]) -> set[str]:
        """Take those of the modules that it has imported which are its own, and return them all."""
        for name in imported - self._names:
            if self._lies_in(self._home, sys.modules.get(name)):
                self._names.add(name)
                _SWITCH.add_own_module(name, True)
        return self._names

    def note_folder(self) -> None:
        if (folder := os.getcwd()) != self.folder:  # noqa: PTH109
            self.folder = folder
            self.go_by_path()

    def go_by_path(self) -> None:
        _SWITCH.prepare(self.slot, functools.partial(_CHDIR, self.folder))

    def _namesakes(self, folders: Sequence[str]) -> set[str]:
        """The modules that the caller has imported from `folders` under a name of the bot's."""
        stems = {name.partition(".")[0] for name in os.listdir(self._home)} - {"bscore"}  # noqa: PTH208
        if not (tops := stems & sys.modules.keys() - {"__main__"}):
            return set()
        return {
            name
            for name, module in list(sys.modules.items())
            if name.partition(".")[0] in tops
            and any(self._lies_in(folder, module) for folder in folders)
        }

    def _lies_in(self, folder: str, module: object) -> bool:
        place, top = place_of(module), folder.rstrip(os.sep) + os.sep
        # A virtual environment often lies beside the bot.
        installed = tuple(entry + os.sep for entry in self._installed if entry.startswith(top))
        return place.startswith(top) and not place.startswith(installed)


class Turns:
    """Lets a referee go straight from one bot's context to the next one's, until it is closed."""

    def __init__(self, bots: Sequence[LoadedBot]) -> None:
        #: While this thread has the turn, the slot and the `os.chdir` that it found.
        self._found: tuple[int, Any] | None = None
        contexts = {bot.context for bot in bots} - {ANYWHERE}
        self._contexts = {each for each in contexts if isinstance(each, ImportContext)}
        # The caller's own bot runs outside the turn, as it may wait for a thread that needs one.
        self._is_shared = contexts != self._contexts
        self.players = [replace(bot, on_visit=self._visitor(bot.context)) for bot in bots]
        # Bots in one folder get one entry, and so need not move.
        entry_of = functools.cache(native.FolderEntry)
        for context in self._contexts:
            with _INTERPRETER.turn:
                _SWITCH.prepare(context.slot, entry_of(context.folder))

    def take(self) -> None:
        """Before any play."""
        if self._contexts and not self._found:
            _INTERPRETER.turn.acquire()
            self._found = _SWITCH.current or _CALLER, os.chdir
            _INTERPRETER.way_back()
            # To ask for the working folder after each visit would cost more than a decision.
            os.chdir = _chdir_for_good  # type: ignore[assignment]

    def give_up(self) -> None:
        """Go back to the caller's context, and let other threads have a turn."""
        if self._found:
            (caller, os.chdir), self._found = self._found, None
            try:
                _SWITCH.enter(caller)
            finally:
                _INTERPRETER.turn.release()

    def close(self) -> None:
        self.give_up()
        for context in self._contexts:
            with _INTERPRETER.turn:
                context.go_by_path()

    def _visitor(self, context: Context) -> Callable[[], None] | None:
        if isinstance(context, ImportContext):
            enter = self._take_and_enter if self._is_shared else _SWITCH.enter
            return functools.partial(enter, context.slot)
        return self.give_up if self._contexts and context is not ANYWHERE else None

    def _take_and_enter(self, slot: int) -> None:
        self.take()
        _SWITCH.enter(slot)


def _chdir_for_good(path: str) -> None:
    _CHDIR(path)
    if context := _INTERPRETER.present():
        context.note_folder()
    else:
        _INTERPRETER.way_back()


@functools.lru_cache(maxsize=1)
def _resolved(here: str, paths: tuple[str, ...]) -> list[str]:
    return [os.path.realpath(os.path.join(here, path)) for path in paths]  # noqa: PTH118
