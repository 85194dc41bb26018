"""`Rank` and `Rung`. The bindings find their members by position."""

from enum import Enum

from bscore._core import _rank, _rung


class _Ordered(Enum):
    """Members compare in the order of their definition, and only with their own kind."""

    def __init__(self, _value: str) -> None:
        self._index = len(type(self)._member_names_)

    def __hash__(self) -> int:
        # Not by name or address, so that a set of members has one order in every process.
        return self._index

    def __int__(self) -> int:
        return self._index

    def __lt__(self, other: "_Ordered") -> bool:
        return self._index < other._index if type(other) is type(self) else NotImplemented

    def __le__(self, other: "_Ordered") -> bool:
        return self._index <= other._index if type(other) is type(self) else NotImplemented

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class Rank(_Ordered):
    """A card's rank: `Rank.KING`, `Rank("K")` or `Rank("king")`, but never a bare number.

    `int(rank)` runs from 0 for Two to 12 for Ace; `value` is its symbol.
    """

    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"

    @classmethod
    def _missing_(cls, value: object) -> "Rank":
        return _rank(value)

    def __str__(self) -> str:
        return self.name.title()


class Rung(_Ordered):
    """A kind of hand on the ladder: `Rung.TRIPLE`, `Rung("triple")` or `Rung("trips")`.

    `int(rung)` runs from 0 for High to 16 for Mansion.
    """

    HIGH = "High"
    PAIR = "Pair"
    TRIPLE = "Triple"
    FULL_HOUSE = "Full House"
    QUAD = "Quad"
    EVENS = "Evens"
    FULLER_HOUSE = "Fuller House"
    FIVE_OF_A_KIND = "Five of a Kind"
    ODDS = "Odds"
    FULLEST_HOUSE = "Fullest House"
    SIX_OF_A_KIND = "Six of a Kind"
    HIGHER_EVENS = "Higher Evens"
    SEVEN_OF_A_KIND = "Seven of a Kind"
    MANOR = "Manor"
    HIGHER_ODDS = "Higher Odds"
    EIGHT_OF_A_KIND = "Eight of a Kind"
    MANSION = "Mansion"

    @classmethod
    def _missing_(cls, value: object) -> "Rung":
        return _rung(value)

    def __str__(self) -> str:
        return self.value
