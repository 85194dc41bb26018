"""Cards, bids, exact chances and referees for BS Poker and BS (Cheat)."""

from bscore import _late, cheat, poker
from bscore._core import (
    CALL,
    LADDER,
    Bid,
    Call,
    Card,
    Cards,
    Deck,
    best_bid,
    chance,
    chances,
    exists,
    true_bids,
    witness,
)
from bscore._core import __version__ as __version__
from bscore._errors import BscoreError, IllegalMoveError, ParseError, WrongTypeError

__all__ = [
    "CALL",
    "LADDER",
    "Bid",
    "BscoreError",
    "Call",
    "Card",
    "Cards",
    "Deck",
    "IllegalMoveError",
    "ParseError",
    "Rank",
    "Rung",
    "WrongTypeError",
    "best_bid",
    "chance",
    "chances",
    "cheat",
    "exists",
    "poker",
    "true_bids",
    "witness",
]

# Type checkers take this name as true. Importing it from `typing` would slow every bot's start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from bscore import batch as batch
    from bscore._enums import Rank, Rung
else:

    def __getattr__(name: str) -> object:
        """Loads on first use what needs `enum` or NumPy, each slower to import than the rest."""
        if name == "batch":
            import bscore.batch as value
        elif name in ("Rank", "Rung"):
            value = globals()[name] = _late.attribute("bscore._enums", name)
        else:
            raise AttributeError(f"module 'bscore' has no attribute {name!r}")
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__, "batch"})
