"""Finds out whether a bot keeps state, by comparing checksums of all that it can reach.

Comparing its moves would not do: a learner's first games are often played before it acts on
anything that it has learnt, and a bot that draws on `random` at each move plays otherwise although
it keeps nothing.
"""

import _pickle
import _random
import binascii
import warnings
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from types import FunctionType, GeneratorType, ModuleType
from typing import Any

from bscore.tournament.model.hooks import LoadedBot, Scope
from bscore.tournament.worker.generators import noting_draws

#: Classes of other packages' generators. What these hold changes no chance.
_GENERATORS = {"Generator", "RandomState", "BitGenerator"}


class StateWatch:
    """Follows one bot through any number of legs."""

    def __init__(self) -> None:
        self._scope, self._draws_as_it_loads = Scope.GAME, False
        #: The first checksum of each of its modules, and under None of an instance.
        self._checksums: dict[str | None, int | None] = {}
        self._instance: object = None
        self._instances_scope = Scope.TABLE

    def load(self, load: Callable[[], LoadedBot]) -> LoadedBot:
        """A style that is drawn from a few may come out the same in every leg that is watched.

        So any draw counts, but only in the latest load: some packages draw as they are imported.
        """
        bot, self._draws_as_it_loads = noting_draws(load)
        return bot

    def watched(self, bot: LoadedBot) -> LoadedBot:
        """The same bot, of which the first instance is watched."""
        self._instances_scope = Scope.LEG if bot.in_batches else Scope.TABLE
        self._instance = None

        def new_instance() -> object:
            if self._instance is not None:
                return bot.new_instance()
            self._instance, has_drawn = noting_draws(bot.new_instance)
            if has_drawn:
                self._scope = max(self._scope, self._instances_scope)
            self.look({})
            return self._instance

        return replace(bot, new_instance=new_instance)

    def look(self, modules: Mapping[str, ModuleType]) -> Scope:
        """The scope that it has shown so far, given the bot's own modules as they now are."""
        for name, module in modules.items():
            self._compare(name, attributes_of(module), modules, Scope.LEG)
        if self._instance is not None:
            home = [type(self._instance).__module__]
            self._compare(None, self._instance, home, self._instances_scope)
        return Scope.LEG if self._draws_as_it_loads else self._scope

    def _compare(self, name: str | None, value: object, own: Collection[str], scope: Scope) -> None:
        if scope > self._scope:
            now = checksum(value, own)
            if now is None or now != self._checksums.setdefault(name, now):
                self._scope = scope


def checksum(value: object, own_modules: Collection[str]) -> int | None:
    """None if there is no telling what it holds."""
    pickler = _Checksum(own_modules)
    with warnings.catch_warnings(action="ignore"), suppress(Exception):
        pickler.dump(value)
        return pickler.sum
    return None


class _Checksum(_pickle.Pickler):
    """Pickles into a checksum. Code counts by its name, and a bot's own also by what it holds."""

    def __init__(self, own_modules: Collection[str]) -> None:
        self._own, self.sum = own_modules, 0
        super().__init__(self, protocol=5)

    def write(self, data: Any) -> None:
        contiguous = data.raw() if isinstance(data, _pickle.PickleBuffer) else data
        self.sum = binascii.crc32(contiguous, self.sum)

    def reducer_override(self, value: Any) -> Any:
        if value is str:
            return NotImplemented
        if isinstance(value, GeneratorType):
            return str, (), value.gi_frame and value.gi_frame.f_locals
        if isinstance(value, type | FunctionType):
            is_own = value.__module__ in self._own
            return str, (value.__qualname__,), _holdings(value) if is_own else None
        if not _is_generator(value):
            with suppress(Exception):
                # A cache of answers changes no move, but with no argument it may hold a style.
                if callable(value) and (wrapped := getattr(value, "__wrapped__", None)):
                    is_one_value = hasattr(value, "cache_info") and not wrapped.__code__.co_argcount
                    return str, (), (wrapped, is_one_value and value.cache_info().currsize)
                if hasattr(value, "detach") and hasattr(value, "numpy"):
                    return str, (), value.detach().numpy()  # A tensor's pickle has its address.
                if isinstance(parts := value.__reduce_ex__(5), tuple):
                    return parts
        return str, (type(value).__name__,)


def attributes_of(owner: ModuleType | type) -> dict[str, object]:
    """Without the entries that Python adds, or that an import in a hook does."""
    return {
        name: value
        for name, value in vars(owner).items()
        if not isinstance(value, ModuleType)
        and (isinstance(value, FunctionType) or not name.startswith("__"))
    }


def _holdings(code: type | FunctionType) -> object:
    if isinstance(code, type):
        return attributes_of(code)
    cells = []
    for cell in code.__closure__ or ():
        with suppress(ValueError):  # It is empty.
            cells.append(cell.cell_contents)
    return code.__defaults__, code.__kwdefaults__, vars(code), cells


def _is_generator(value: object) -> bool:
    classes = type(value).__mro__
    return _random.Random in classes or any(
        each.__name__ in _GENERATORS and each.__module__.startswith(("numpy", "torch"))
        for each in classes
    )
