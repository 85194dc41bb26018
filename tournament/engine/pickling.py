"""Pickles the state of a bot that was loaded from a path, whose modules `pickle` cannot import."""

import enum
import importlib
import io
import operator
import pickle
from collections.abc import Iterator
from contextlib import suppress
from types import FunctionType, ModuleType
from typing import Any

from bscore.tournament.model.hooks import LoadedBot
from bscore.tournament.worker.state import attributes_of, checksum

#: A module's name, and then the attributes and the indexes that lead to something in it.
_Address = tuple[Any, ...]
_Modules = dict[str, ModuleType]


def pickle_state(bot: LoadedBot, fresh: LoadedBot, instances: object) -> bytes:
    """Its instances and its variables, all together since they may share parts.

    A variable that cannot be pickled is left out if a `fresh` copy of the bot has the like.
    """
    modules = dict(bot.own_modules())
    as_loaded = dict(_variables(dict(fresh.own_modules())))
    saved: dict[_Address, object] = {}
    left_out: dict[int, _Address] = {}
    for address, value in _variables(modules):
        is_imported = address in as_loaded and value is as_loaded[address]
        if is_imported or _is_own_code(value, modules):
            continue
        try:
            _StatePickler(modules, {}).dumps(value)
        except Exception:
            if checksum(value, modules) != checksum(as_loaded.get(address), modules):
                raise
            left_out[id(value)] = address
        else:
            saved[address] = value
    return _StatePickler(modules, left_out).dumps((saved, instances))


def unpickle_state(bot: LoadedBot, state: bytes) -> Any:
    """Give a fresh copy of the bot its variables back, and return its instances."""
    modules = bot.own_modules()

    def find(address: _Address) -> object:
        found: Any = modules.get(address[0]) or importlib.import_module(address[0])
        for step in address[1:]:
            found = found[step] if isinstance(step, int) else getattr(found, step)
        return found

    class StateUnpickler(pickle.Unpickler):
        persistent_load = staticmethod(find)

    def restore() -> Any:
        saved, instances = StateUnpickler(io.BytesIO(state)).load()
        for (*holder, name), value in saved.items():
            setattr(find((*holder,)), name, value)
        return instances

    return bot.context.run(restore)


class _StatePickler(pickle.Pickler):
    def __init__(self, modules: _Modules, left_out: dict[int, _Address]) -> None:
        self._modules, self._left_out, self._file = modules, left_out, io.BytesIO()
        super().__init__(self._file)

    def dumps(self, value: object) -> bytes:
        self.dump(value)
        return self._file.getvalue()

    def persistent_id(self, value: Any) -> _Address | None:
        if isinstance(value, ModuleType):
            return (value.__name__,)
        if _is_own_code(value, self._modules):
            return value.__module__, *value.__qualname__.split(".")
        return self._left_out.get(id(value))


def _is_own_code(value: Any, modules: _Modules) -> bool:
    """Whether it is a class or a function, decorated or not, that its name leads to."""
    if not callable(value) or (module := modules.get(getattr(value, "__module__", ""))) is None:
        return False
    try:
        return operator.attrgetter(value.__qualname__)(module) is value
    except AttributeError:
        return False


def _variables(modules: _Modules) -> Iterator[tuple[_Address, object]]:
    """Those of its modules and classes, and the defaults and the closures of its functions."""

    def within(address: _Address, holder: Any) -> Iterator[tuple[_Address, object]]:
        if isinstance(holder, FunctionType):
            yield (*address, "__defaults__"), holder.__defaults__
            for number, cell in enumerate(holder.__closure__ or ()):
                with suppress(ValueError):  # It is empty.
                    yield (*address, "__closure__", number, "cell_contents"), cell.cell_contents
        elif isinstance(holder, ModuleType | type) and not isinstance(holder, enum.EnumType):
            for name, value in attributes_of(holder).items():
                yield (*address, name), value
                if _is_own_code(value, modules) and getattr(value, "__name__", "") == name:
                    yield from within((*address, name), value)

    for name, module in modules.items():
        yield from within((name,), module)
