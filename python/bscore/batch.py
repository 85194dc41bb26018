"""The evaluator over NumPy arrays: pools as `uint64` masks, bids as their places on the ladder.

Arguments broadcast against each other. Each may be an integer array, a single value or
nested lists of values, where a bid may also be a `Bid` or its name, and a pool `Cards` or
a string. Every function releases the GIL, and spreads a large batch over at most
`threads` threads: by default, one for each core.
"""

import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, SupportsIndex, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bscore import _core
from bscore._core import Bid, Card, Cards, _batch
from bscore._errors import BscoreError, WrongTypeError

__all__ = ["best_bid", "chance", "deal", "exists"]

_Bids: TypeAlias = ArrayLike | Bid | Sequence["_Bids"]
_Cards: TypeAlias = Cards | Card | str | Iterable[Card | str]
_Pools: TypeAlias = ArrayLike | Cards | Sequence["_Pools"]
_Answer = TypeVar("_Answer", bound=np.generic)

_READ_IN_PLACE = tuple(map(np.dtype, ["uint64", "int32", "int16", "uint8"]))


def exists(bids: _Bids, pools: _Pools, *, threads: int | None = None) -> NDArray[np.bool_]:
    """Whether each bid is true of its pool."""
    operands = [_Operand("bids", bids, _bid), _Operand("pools", pools, _mask)]
    return _judge(_batch.exists, operands, np.bool_, threads)


def best_bid(pools: _Pools, *, threads: int | None = None) -> NDArray[np.int16]:
    """The place on the ladder of each pool's highest true bid; -1 for no cards."""
    return _judge(_batch.best_bid, [_Operand("pools", pools, _mask)], np.int16, threads)


def chance(
    bids: _Bids,
    hands: _Pools,
    unknown: ArrayLike,
    *,
    exclude: _Pools | None = None,
    threads: int | None = None,
) -> NDArray[np.float64]:
    """The exact chance that each bid is true of its hand plus `unknown` more cards.

    `exclude` names cards that are out of play, and broadcasts as `hands` does.
    """
    operands = [
        _Operand("bids", bids, _bid),
        _Operand("hands", hands, _mask),
        _Operand("unknown", unknown, _unknown),
        _Operand("exclude", 0 if exclude is None else exclude, _mask),
    ]
    return _judge(_batch.chance, operands, np.float64, threads)


def deal(
    count: int,
    size: int,
    *,
    seed: int | None = None,
    exclude: SupportsIndex | _Cards | None = None,
    threads: int | None = None,
) -> NDArray[np.uint64]:
    """`count` pools of `size` cards, each from a fresh deck that lacks those in `exclude`.

    A seed gives the same pools for any `threads`, and a larger `count` only adds to them.
    """
    pools = _empty((_whole("count", count, least=0),), np.uint64)
    if isinstance(exclude, SupportsIndex):
        exclude = Cards.from_mask(exclude)
    _batch.deal(size, () if exclude is None else exclude, seed, pools, _threads(threads))
    return pools


class _Operand:
    """An argument as a contiguous integer array. `convert` checks one value of it."""

    def __init__(self, name: str, values: object, convert: Callable[[Any], int]) -> None:
        self.name, self.convert = name, convert
        try:
            # Left to itself, NumPy would turn [1, True] into integers and [1, "Kh"] into strings.
            self.array = np.asarray(values, None if hasattr(values, "__array__") else object)
        except ValueError as error:
            raise BscoreError(f"{name} is not an array: {error}") from None
        # `np.ma` is slow to import, so only a masked array brings it in.
        if hasattr(values, "recordmask") and np.ma.is_masked(values):
            raise WrongTypeError(f"{name} has masked items: fill them or leave them out")
        if self.array.dtype == object and set(map(type, self.array.flat)) == {int}:
            with suppress(OverflowError):
                self.array = self.array.astype(np.int64)
        if self.array.dtype.kind not in "iu":
            self.array = self.converted()

    def converted(self) -> NDArray[np.uint64]:
        """Checks and converts the values one by one."""
        numbers: list[int] = []
        try:
            numbers.extend(map(self.convert, self.array.flat))
        except BscoreError as error:
            raise type(error)(f"{self.label(len(numbers))}: {error}") from None
        return np.array(numbers, np.uint64).reshape(self.array.shape)

    def label(self, position: int) -> str:
        """How a user would write the value at this flat position: `pools[3, 1]`."""
        index = ", ".join(map(str, np.unravel_index(position, self.array.shape)))
        return f"{self.name}[{index}]" if index else self.name

    def native(self, shape: tuple[int, ...]) -> tuple[NDArray[Any], list[tuple[int, int]]]:
        """The flat array, and each axis's length in the result and here."""
        dtype = self.array.dtype
        array = self.array.view(np.uint64) if dtype == np.int64 else self.array
        array = np.require(array, dtype if dtype in _READ_IN_PLACE else np.uint64, ["C", "A"])
        own_shape = (1,) * (len(shape) - array.ndim) + array.shape
        return array.reshape(-1), list(zip(shape, own_shape, strict=True))

    def position_of(self, item: int, shape: tuple[int, ...]) -> int:
        """Where this operand keeps its value for an item of the result."""
        index = np.unravel_index(item, shape)[len(shape) - self.array.ndim :]
        return int(np.ravel_multi_index(index, self.array.shape, mode="clip")) if index else 0


def _judge(
    kernel: Callable[..., int | None],
    operands: list[_Operand],
    dtype: type[_Answer],
    threads: int | None,
) -> NDArray[_Answer]:
    try:
        shape = np.broadcast_shapes(*(operand.array.shape for operand in operands))
    except ValueError:
        shapes = " and ".join(
            f"{each.name} {each.array.shape}" for each in operands if each.array.shape
        )
        raise BscoreError(f"the shapes of {shapes} do not broadcast together") from None
    answers, threads = _empty(shape, dtype), _threads(threads)
    if not answers.size:
        # There is nothing to judge, but a bad value is refused all the same.
        for operand in operands:
            operand.converted()
        return answers
    flat = answers.reshape(-1).view(np.uint8 if dtype is np.bool_ else dtype)
    fault = kernel([operand.native(shape) for operand in operands], flat, threads)
    if fault is not None:
        raise _refusal(operands, fault, shape)
    # As NumPy's own functions do, give a scalar for scalars.
    return answers if shape else answers[()]


def _refusal(operands: list[_Operand], item: int, shape: tuple[int, ...]) -> BscoreError:
    """Why an item is out of range, in the words of a single call."""
    values, labels = [], []
    for operand in operands:
        position = operand.position_of(item, shape)
        labels.append(operand.label(position))
        try:
            values.append(operand.convert(operand.array.item(position)))
        except BscoreError as error:
            return BscoreError(f"{labels[-1]}: {error}")
    # Each value is fine alone, so the cards of a chance do not go together.
    if len(values) == 4:
        bid, hand, unknown, excluded = values
        culprit = labels[3] if hand & excluded else labels[2]
        try:
            _core.chance(bid, Cards.from_mask(hand), unknown, exclude=Cards.from_mask(excluded))
        except BscoreError as error:
            return BscoreError(f"{culprit} with {labels[1]}: {error}")
    return BscoreError("an array was changed while it was being read")


def _empty(shape: tuple[int, ...], dtype: type[_Answer]) -> NDArray[_Answer]:
    try:
        return np.empty(shape, dtype)
    except ValueError:
        raise BscoreError(f"a batch of shape {shape} is too large") from None


def _bid(value: Any) -> int:
    return int(Bid(value))


def _mask(value: Any) -> int:
    return (Cards(value) if isinstance(value, (Cards, str)) else Cards.from_mask(value)).mask


def _unknown(value: Any) -> int:
    return _whole("a number of cards", value, least=0)


def _threads(threads: int | None) -> int | None:
    return None if threads is None else _whole("threads", threads, least=1)


def _whole(name: str, value: SupportsIndex, *, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, (int, np.integer)):
        raise WrongTypeError(f"{name} must be a whole number, not {type(value).__name__}")
    if not least <= value <= sys.maxsize:
        raise BscoreError(f"{name} must be from {least} to {sys.maxsize}")
    return int(value)
