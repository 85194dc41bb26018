"""The global random generators: how to seed each, and where it keeps its state."""

import _random
import random  # noqa: F401 (so that it is there to be seeded)
import struct
import sys
from collections.abc import Callable
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from bscore import poker
from bscore.tournament.worker.imports import AfterImport, set_aside

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

Made = TypeVar("Made")

#: The words of a Mersenne Twister. Its position among them is at the end when it has been seeded.
_WORDS = 624
#: Its bytes, with that position.
_TWISTER = (_WORDS + 1) * 4


class GeneratorState(NamedTuple):
    """Where a generator's state lies.

    Copying that memory takes a hundredth of the time of `getstate` and `setstate`. And one
    generator then serves all legs, so a package that holds on to it draws from the right stream.
    """

    blocks: "list[WriteableBuffer]"
    #: Each dictionary and key.
    entries: list[tuple[dict[str, Any], str]]
    #: Whether the module still draws from there. It keeps the memory alive, too.
    is_in_use: Callable[[], bool]


class GlobalGenerator(NamedTuple):
    seed: Callable[[ModuleType, int], object]
    #: Gives None for a generator that cannot be swapped.
    locate: Callable[[ModuleType], GeneratorState | None] = lambda _: None
    position: Callable[[ModuleType], int] = lambda _: _WORDS


def _memory(address: int, size: int) -> "WriteableBuffer":
    import ctypes

    return memoryview((ctypes.c_char * size).from_address(address)).cast("B")


def _locate_random(module: ModuleType) -> GeneratorState | None:
    generator, header = module._inst, object.__basicsize__
    block = _memory(id(generator) + header, _random.Random.__basicsize__ - header)
    _, (*words, position), _ = generator.getstate()
    if bytes(block).rstrip(b"\0") != struct.pack("i624I", position, *words).rstrip(b"\0"):
        return None
    entries = [(vars(generator), "gauss_next")]
    return GeneratorState([block], entries, lambda: module._inst is generator)


def _locate_numpy(module: ModuleType) -> GeneratorState | None:
    generator, bits = module.mtrand._rand, module.get_bit_generator()
    if type(bits) is not module.MT19937:
        return None
    # Normal draws come in pairs, and the generator itself keeps the second, with a flag before it.
    state, spare = generator.get_state(), (1, 0.1234567890123456)
    generator.set_state((*state[:3], *spare))
    whole = bytes(_memory(id(generator), type(generator).__basicsize__))
    generator.set_state(state)
    if (offset := whole.find(packed := struct.pack("id", *spare))) < 0:
        return None
    blocks = [
        _memory(bits.ctypes.state_address, _TWISTER),
        _memory(id(generator) + offset, len(packed)),
    ]
    return GeneratorState(blocks, [], lambda: generator._bit_generator is bits)


def _position_in_numpy(module: ModuleType) -> int:
    """`get_state` would copy all the words."""
    if type(bits := module.get_bit_generator()) is not module.MT19937:
        return _WORDS
    return int(struct.unpack_from("i", _memory(bits.ctypes.state_address, _TWISTER), -4)[0])


def _seed_numba(module: ModuleType, seed: int) -> None:
    """Its `random` and its `numpy.random`. The public way would compile a function for each leg."""
    native = module._helperlib
    native.rnd_seed(native.rnd_get_py_state_ptr(), struct.pack("<QI", seed, 0))
    native.rnd_seed(native.rnd_get_np_state_ptr(), struct.pack("<QI", seed, 1))


#: By the module that holds each.
GENERATORS = {
    "random": GlobalGenerator(
        lambda module, seed: module.seed(seed),
        _locate_random,
        lambda module: module.getstate()[1][-1],
    ),
    "numpy.random": GlobalGenerator(
        lambda module, seed: module.seed(divmod(seed, 2**32)),
        _locate_numpy,
        _position_in_numpy,
    ),
    "torch": GlobalGenerator(lambda module, seed: module.default_generator.manual_seed(seed)),
    "numba": GlobalGenerator(_seed_numba),
    "tensorflow": GlobalGenerator(lambda module, seed: module.random.set_seed(seed % 2**31)),
}


def seed_globals(seed: int) -> None:
    """Seed each generator that is loaded now."""
    for name in GENERATORS:
        seed_global(name, seed)


def seed_global(name: str, seed: int) -> None:
    if module := _loaded(name):
        GENERATORS[name].seed(module, seed)


def noting_draws(make: Callable[[], Made]) -> tuple[Made, bool]:
    """What it makes, and whether it drew from the global generator of Python or of NumPy."""

    def positions() -> set[tuple[str, int]]:
        loaded = ((name, module) for name in GENERATORS if (module := _loaded(name)))
        return {(name, GENERATORS[name].position(module)) for name, module in loaded}

    before, made = positions(), make()
    return made, any(position != _WORDS for _, position in positions() - before)


def _loaded(name: str) -> ModuleType | None:
    module = sys.modules.get(name)
    # A bot's own torch.py is no package, and has no generator.
    return module if name == "random" or hasattr(module, "__path__") else None


def set_aside_random() -> None:
    _ = poker.View(hand="As", sizes=(1, 1)).rng  # The first `view.rng` imports its class.
    set_aside("random")


def seed_on_import(seed: Callable[[], int]) -> AfterImport:
    """Seed each generator as soon as it is imported."""
    return AfterImport(GENERATORS, lambda name: seed_global(name, seed()))
