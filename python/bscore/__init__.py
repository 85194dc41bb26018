"""Cards, bids, exact chances and referees for BS Poker and BS (Cheat)."""

from bscore import cheat, poker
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
from bscore._enums import Rank, Rung
from bscore._errors import BscoreError, IllegalMoveError, ParseError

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
    "best_bid",
    "chance",
    "chances",
    "cheat",
    "exists",
    "poker",
    "true_bids",
    "witness",
]
