"""The arrays that go to and from a policy."""

import operator
import reprlib
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bscore import BscoreError, WrongTypeError

Observation: TypeAlias = dict[str, NDArray[Any]]
Records: TypeAlias = NDArray[np.void]


def blank(widths: tuple[int, int], *rows: int) -> Observation:
    """Arrays for the bindings to fill: flat ones, unless a number of rows is given."""
    features, actions = widths
    return {
        "observation": np.empty((*rows, features), np.float32),
        "action_mask": np.empty((*rows, actions), np.int8),
    }


def action_array(actions: ArrayLike, rows: int) -> NDArray[np.int64]:
    """An action for each row, as the bindings read them."""
    try:
        array = np.asarray(actions)
    except ValueError as error:
        raise BscoreError(f"the actions are not an array: {error}") from None
    if array.dtype.kind not in "iu":
        raise WrongTypeError(f"the actions must be integers, not {array.dtype}")
    if array.shape != (rows,):
        raise BscoreError(f"the actions must have the shape ({rows},), not {array.shape}")
    return np.require(array, np.int64, ["C", "A"])


def whole_number(value: Any, what: str) -> int:
    if not isinstance(value, bool | np.bool_):
        try:
            return operator.index(value)
        except TypeError:
            pass
    raise WrongTypeError(f"{what} must be an integer, not {reprlib.repr(value)}")
