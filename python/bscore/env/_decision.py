"""One question put to one seat, as numbers in and numbers out."""

import operator
import reprlib
from abc import ABC, abstractmethod
from typing import Any, ClassVar, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bscore import Bid, Call, IllegalMoveError, WrongTypeError
from bscore.cheat import Play

Answer: TypeAlias = Bid | Call | Play | bool
Observation: TypeAlias = dict[str, NDArray[Any]]


class Decision(ABC):
    """A call of `act` or `challenge`, which actions answer one at a time.

    A game's last two actions are to call and to pass.
    """

    FEATURES: ClassVar[int]
    ACTIONS: ClassVar[int]

    def __init__(self, view: Any, challenge: bool) -> None:
        self.view = view
        self.challenge = bool(challenge)
        #: What the hook should return, once the actions are complete.
        self.answer: Answer | None = None
        self._mask = bytes(self.ACTIONS - 2) + b"\1\1" if challenge else self._moves()

    def observation(self) -> Observation:
        return {
            "observation": np.frombuffer(self._features(), np.float32),
            "action_mask": np.frombuffer(bytearray(self._mask), np.int8),
        }

    def take(self, action: SupportsIndex) -> None:
        """An action that the mask forbids raises, and changes nothing."""
        number = whole_number(action, "an action")
        if not (0 <= number < self.ACTIONS and self._mask[number]):
            raise IllegalMoveError(f"action {reprlib.repr(number)} is not in the action mask")
        self.answer = number == self.ACTIONS - 2 if self.challenge else self._apply(number)
        self._mask = self._moves() if self.answer is None else bytes(self.ACTIONS)

    @abstractmethod
    def _features(self) -> bytearray:
        """The bytes of `FEATURES` floats."""

    @abstractmethod
    def _moves(self) -> bytes:
        """The mask of the actions that are open to `act`."""

    @abstractmethod
    def _apply(self, action: int) -> Answer | None:
        """Take one of those actions."""


def whole_number(value: Any, what: str) -> int:
    if not isinstance(value, bool | np.bool_):
        try:
            return operator.index(value)
        except TypeError:
            pass
    raise WrongTypeError(f"{what} must be an integer, not {reprlib.repr(value)}")
