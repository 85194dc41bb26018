"""The legs that share a bot's process. Each has its own copy of the bot's modules, and its own
streams of the global generators. Installed packages are imported once, and shared.
"""

import _thread
import builtins
import functools
import os
import sys
from collections.abc import Callable
from types import ModuleType

import bscore
from bscore.tournament.model import native
from bscore.tournament.model.games import GAMES
from bscore.tournament.model.hooks import LoadedBot, Scope
from bscore.tournament.worker.generators import (
    GENERATORS,
    GeneratorState,
    seed_global,
    seed_globals,
    seed_on_import,
)
from bscore.tournament.worker.imports import is_standard, place_of
from bscore.tournament.worker.loader import BotImporter, NotABot, find_hooks
from bscore.tournament.worker.messages import SLOT_MARK, Open, Opened, Setup, Width
from bscore.tournament.worker.output_filter import OutputFilter
from bscore.tournament.worker.state import StateWatch

#: A process that holds so many files open could soon have too few left for a leg.
_MANY_FILES = 128
#: The modules in which a bot is likely to keep something that would outlast its leg.
_COMMON = builtins, sys, bscore


class SharedLegs:
    def __init__(
        self,
        folder: str,
        setup: Setup,
        server: native.Server,
        explain: Callable[[BaseException], str],
    ) -> None:
        self._setup, self._server, self._explain = setup, server, explain
        self._folder = folder + os.sep
        self._importer = BotImporter(folder, setup["main"])
        sys.path_hooks.insert(0, self._importer.finder_for)
        self._output = os.dup(1)
        #: By slot.
        self._seeds: dict[int, int] = {}
        self._generators: dict[str, GeneratorState | None] = {}
        self._own, self._packages = {"__main__"}, {"numpy"} & sys.modules.keys()
        self._has_own_library, self._watch = False, StateWatch()
        self._working_folder: str | None = None
        self.switch = native.Switch(sys.modules, self._note_imports)
        self.switch.add_entry(sys.modules, "__main__")
        seed_on_import(lambda: self._seeds.get(self.switch.current or 0, 0))
        self._note_generators()
        self._known, self._names = set(sys.modules), [set(vars(each)) for each in _COMMON]

    def open(self, order: Open) -> Opened:
        slot, game = order["open"], GAMES[order["game"]]
        mark = functools.partial(os.write, self._output, SLOT_MARK + bytes([slot]))
        self.switch.prepare(slot, mark if order["marked"] else None)
        self.switch.enter(slot)
        self._seeds[slot] = order["seed"]
        seed_globals(order["seed"])

        def load() -> LoadedBot:
            return find_hooks(self._importer.run(), game, self._explain, self._setup["parameters"])

        try:
            bot = self._watch.load(load) if order["screening"] else load()
            if order["screening"]:
                bot.new_instance()
                bot = self._watch.watched(bot)
        except NotABot as reason:
            return {"failure": f"{self._setup['main']}: {reason}"}
        except BaseException as error:
            is_memory = isinstance(error, MemoryError)
            return {"failure": self._explain(error), "out_of_memory": is_memory}
        self._server.open(slot, game.rules(**order["rules"]), bot, OutputFilter)
        self._working_folder = self._working_folder or _working_folder()
        if not order["screening"]:
            return {"hooks": list(bot.hooks)}
        self._note_imports()
        return {"hooks": list(bot.hooks), "packages": sorted(self._packages)}

    def look(self, slot: int) -> Scope:
        self.switch.enter(slot)
        self.switch.note_imports()
        return self._watch.look(self._own_modules())

    def close(self, slot: int) -> Width:
        self.switch.enter(slot)
        self.switch.note_imports()
        width = self._width()
        self._server.close(slot)
        # A module and its functions refer to each other, so its data would wait for a collection.
        for module in self._own_modules().values():
            vars(module).clear()
        for name in self._own:
            sys.modules.pop(name, None)
        del self._seeds[slot]
        self.switch.close(slot)
        return width

    def _own_modules(self) -> dict[str, ModuleType]:
        """Those of the present leg."""
        names = (name for name in self._own if name != "__main__")
        return {
            name: sys.modules[name]
            for name in names
            if place_of(sys.modules.get(name)).startswith(self._folder)
        }

    def _width(self) -> Width:
        """What the legs so far have left the process fit for."""
        states = self._generators.values()
        os.close(free_descriptor := os.dup(self._output))
        if (
            _thread._count()
            or self._has_own_library
            or free_descriptor > _MANY_FILES
            or _working_folder() != self._working_folder
            or self._has_new_names()
            or not all(state.is_in_use() for state in states if state)
        ):
            return Width.FRESH
        return Width.MANY if all(states) else Width.ONE

    def _has_new_names(self) -> bool:
        # Packages keep private names there, and bscore adds its own as they are used.
        return any(
            not name.startswith("_")
            and name not in bscore.__all__
            and not isinstance(vars(module)[name], ModuleType)
            for module, names in zip(_COMMON, self._names, strict=True)
            if len(vars(module)) != len(names)
            for name in vars(module).keys() - names
        )

    def _note_imports(self) -> None:
        """Sort the modules that are new into the bot's own and the installed."""
        for name in sys.modules.keys() - self._known:
            self._known.add(name)
            if (place := place_of(sys.modules[name])).startswith(self._folder):
                self._own.add(name)
                self.switch.add_entry(sys.modules, name)
                # A native library keeps its state, however often it is imported.
                self._has_own_library |= place.endswith((".so", ".pyd"))
            elif place and "." not in name and not is_standard(name):
                self._packages.add(name)
        self._note_generators()

    def _note_generators(self) -> None:
        for name, generator in GENERATORS.items():
            if name in self._generators or name in self._own or name not in sys.modules:
                continue
            if state := self._generators.setdefault(name, generator.locate(sys.modules[name])):
                for block in state.blocks:
                    self.switch.add_block(block)
                for owner, key in state.entries:
                    self.switch.add_entry(owner, key, owner[key])
                self._seed_other_legs(name)

    def _seed_other_legs(self, generator: str) -> None:
        """The present leg has imported it. Each other gets it as if that had done so."""
        if (present := self.switch.current) is not None:
            for slot in self._seeds.keys() - {present}:
                self.switch.enter(slot)
                seed_global(generator, self._seeds[slot])
            self.switch.enter(present)


def _working_folder() -> str:
    try:
        return os.getcwd()  # noqa: PTH109 (a Path costs more than all the rest)
    except OSError:  # It has been removed.
        return ""
