"""All that the environments know about each game."""

from typing import Any, NamedTuple

from bscore import WrongTypeError, cheat, poker
from bscore.env._cheat import CheatDecision
from bscore.env._decision import Decision
from bscore.env._poker import PokerDecision


class Encoding(NamedTuple):
    #: The environment's name. Its version moves with any change to the numbers.
    name: str
    #: The module with the game's `Rules`, `View` and `Game`.
    library: Any
    decision: type[Decision]


_ENCODINGS = (
    Encoding("bs_poker_v0", poker, PokerDecision),
    Encoding("bs_cheat_v0", cheat, CheatDecision),
)


def encoding_for_rules(rules: object) -> Encoding:
    return _find(rules, "Rules")


def encoding_for_view(view: object) -> Encoding:
    return _find(view, "View")


def _find(value: object, kind: str) -> Encoding:
    for encoding in _ENCODINGS:
        if isinstance(value, getattr(encoding.library, kind)):
            return encoding
    raise WrongTypeError(f"expected a poker.{kind} or a cheat.{kind}, not {type(value).__name__}")
