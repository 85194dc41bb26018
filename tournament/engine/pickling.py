"""Pickles the state of a bot that was loaded from a path, whose modules `pickle` cannot import."""

import functools
import importlib
import io
import pickle
from collections.abc import Iterator
from types import FunctionType, ModuleType
from typing import Any

from bscore.tournament.model.hooks import LoadedBot
from bscore.tournament.worker.state import attributes_of, checksum

#: A module's name, and then the names that lead to something in it.
_Address = tuple[str, ...]


def pickle_state(bot: LoadedBot, fresh: LoadedBot, instances: object) -> bytes:
    """Its instances, and whatever in its modules and classes differs from a `fresh` copy's."""
    modules, fresh_modules = dict(bot.own_modules()), dict(fresh.own_modules())
    as_loaded = dict(_variables(fresh_modules))
    changed = {
        address: value
        for address, value in _variables(modules)
        if address not in as_loaded
        or _fingerprint(value, modules) != _fingerprint(as_loaded[address], fresh_modules)
    }
    return _StatePickler(modules).dumps((changed, instances))


def unpickle_state(bot: LoadedBot, state: bytes) -> Any:
    """Give a fresh copy of the bot its variables back, and return its instances."""
    modules = bot.own_modules()

    def find(address: _Address) -> object:
        module = modules.get(address[0]) or importlib.import_module(address[0])
        return functools.reduce(getattr, address[1:], module)

    class StateUnpickler(pickle.Unpickler):
        persistent_load = staticmethod(find)

    def restore() -> Any:
        changed, instances = StateUnpickler(io.BytesIO(state)).load()
        for (*holder, name), value in changed.items():
            setattr(find((*holder,)), name, value)
        return instances

    return bot.context.run(restore)


class _StatePickler(pickle.Pickler):
    def __init__(self, modules: dict[str, ModuleType]) -> None:
        self._modules, self._file = modules, io.BytesIO()
        super().__init__(self._file)

    def dumps(self, value: object) -> bytes:
        self.dump(value)
        return self._file.getvalue()

    def persistent_id(self, value: Any) -> _Address | None:
        if isinstance(value, ModuleType):
            return (value.__name__,)
        is_own = isinstance(value, type | FunctionType) and value.__module__ in self._modules
        if is_own and "<" not in value.__qualname__:
            return value.__module__, *value.__qualname__.split(".")
        return None


def _variables(modules: dict[str, ModuleType]) -> Iterator[tuple[_Address, object]]:
    for module_name, module in modules.items():
        for name, value in attributes_of(module).items():
            if isinstance(value, type) and value.__module__ == module_name:
                yield from (((module_name, name, n), v) for n, v in attributes_of(value).items())
            else:
                yield (module_name, name), value


def _fingerprint(value: object, modules: dict[str, ModuleType]) -> object:
    try:
        return _StatePickler(modules).dumps(value)
    except Exception:  # Unless it has changed, it need not be pickled.
        return checksum(value, modules)
