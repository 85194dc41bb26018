"""BS Poker: its rules, a seat's view, and a game to step by hand."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, Self, SupportsIndex, TypeAlias, final, overload

import numpy as np
from numpy.typing import NDArray

from bscore._core import Bid, Call, Cards, _BidLike, _CardsLike

__all__ = ["Game", "Rules", "Showdown", "View", "Views"]

@final
class Rules:
    """What a host chooses: 2 to 8 seats, and whether players may call out of turn."""

    def __new__(cls, seats: int = 2, *, out_of_turn: bool = True) -> Self: ...
    @property
    def seats(self) -> int:
        """The number of seats."""
    @property
    def out_of_turn(self) -> bool:
        """Whether a player may call without being next."""

@final
class View:
    """All that one seat may see of a deal. It never changes, so it may be kept.

    Build one to test a bot: `View(hand="Kh", sizes=[1, 1], history=[(1, "High Ace")])`.
    """

    def __new__(
        cls,
        *,
        hand: _CardsLike,
        sizes: Iterable[int],
        seat: int = 0,
        history: Iterable[tuple[int, _BidLike]] = (),
        rules: Rules | None = None,
        rng: Random | None = None,
        game_number: int = 0,
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """My seat. Play goes up the seats and round again."""
    @property
    def hand(self) -> Cards:
        """My cards."""
    @property
    def sizes(self) -> tuple[int, ...]:
        """The cards at each seat; 0 for a player who is out."""
    @property
    def history(self) -> tuple[tuple[int, Bid], ...]:
        """This deal's `(seat, bid)` pairs, from the opening bid on."""
    @property
    def rules(self) -> Rules:
        """The rules in force."""
    @property
    def rng(self) -> Random:
        """My seeded generator for this table."""
    @property
    def game_number(self) -> int:
        """The games that this table has finished: 0 in its first."""
    @property
    def bid(self) -> Bid | None:
        """The bid to beat; None when opening."""
    @property
    def bidder(self) -> int | None:
        """The seat that made `bid`; None when opening."""
    @property
    def unknown(self) -> int:
        """The number of cards in the other hands."""
    @property
    def raises(self) -> tuple[Bid, ...]:
        """The legal bids, ascending; empty after Mansion Aces."""
    @property
    def safest_raise(self) -> Bid | None:
        """The likeliest legal bid, the highest among equals; None after Mansion Aces."""
    def chance(self, bid: _BidLike) -> float:
        """The exact chance that a bid is true, given my hand and ignoring what bids reveal."""
    def chances(self) -> tuple[float, ...]:
        """The chance of each of the 204 bids, in ladder order. A `Bid` indexes it."""
    def likely_raises(self, at_least: float) -> tuple[Bid, ...]:
        """The legal bids whose chance is `at_least` or more, ascending."""

@final
class Showdown:
    """The end of a deal, with every hand face up."""

    def __new__(
        cls,
        *,
        hands: Iterable[_CardsLike],
        history: Iterable[tuple[int, _BidLike]],
        caller: int,
        seat: int = 0,
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """My seat; the caller's, when a `Game` returns the showdown."""
    @property
    def table(self) -> int:
        """In `observe`, the table's number, as in a batch's `table` column; otherwise 0."""
    @property
    def hands(self) -> tuple[Cards, ...]:
        """Each seat's cards; empty for a player who was already out."""
    @property
    def pool(self) -> Cards:
        """All hands together."""
    @property
    def history(self) -> tuple[tuple[int, Bid], ...]:
        """The deal's `(seat, bid)` pairs."""
    @property
    def bid(self) -> Bid:
        """The bid that was called."""
    @property
    def bidder(self) -> int:
        """The seat that made it."""
    @property
    def caller(self) -> int:
        """The seat that called it."""
    @property
    def held(self) -> bool:
        """Whether the bid was true."""
    @property
    def loser(self) -> int:
        """The seat that takes a card."""
    @property
    def winner(self) -> int | None:
        """The winner of the game, if this deal ended it."""

@final
class Game:
    """A game to step by hand. An illegal move raises `IllegalMoveError` and changes nothing.

    `hands` fixes the first deal, at any sizes; `seed` fixes the others.
    """

    def __new__(
        cls,
        rules: Rules | None = None,
        *,
        seed: int | None = None,
        opener: int = 0,
        hands: Iterable[_CardsLike] | None = None,
    ) -> Self: ...
    @staticmethod
    def from_view(
        view: View, *, seed: int | None = None, hands: Iterable[_CardsLike | None] | None = None
    ) -> Game:
        """A game in which the view's seat sees just that view, with the other hands drawn.

        `hands` has an item for each seat: its cards, or None to have them drawn.
        """
    def copy(self) -> Game:
        """A game that goes on as this one would, and that shares nothing with it."""
    def __copy__(self) -> Game: ...
    def __deepcopy__(self, memo: object) -> Game: ...
    def to_dict(self) -> dict[str, Any]:
        """The whole game, hidden cards too, in types that JSON can hold."""
    @classmethod
    def from_dict(cls, saved: dict[str, Any], /) -> Game:
        """The game that `to_dict` saved. An impossible one raises `BscoreError`."""
    @property
    def rules(self) -> Rules:
        """The rules in force."""
    @property
    def turn(self) -> int | None:
        """The seat that must bid or call; None once the game is over."""
    @property
    def challengers(self) -> tuple[int, ...]:
        """The seats that may call out of turn now."""
    @property
    def hands(self) -> tuple[Cards, ...]:
        """Each seat's cards in the deal in progress."""
    @property
    def sizes(self) -> tuple[int, ...]:
        """The cards at each seat; 0 for a player who is out."""
    @property
    def over(self) -> bool:
        """Whether the game has ended."""
    @property
    def winner(self) -> int | None:
        """The seat that won; None until the end, and after a draw."""
    def view(self, seat: int | None = None) -> View:
        """What a seat may see; by default the seat whose turn it is."""
    def play(self, answer: _BidLike | Call, /) -> Showdown | None:
        """Bid or call for the seat whose turn it is. A call returns its showdown."""
    def call(self, seat: int) -> Showdown:
        """Call the standing bid, in or out of turn. The next deal follows at once."""
    def forfeit(self, *seats: int) -> None:
        """Put seats out of the game. The others are dealt again."""

_Numbers: TypeAlias = NDArray[np.int64]

@final
class Views:
    """The decisions that wait for a batch hook, one for each table. It never changes.

    Each column is a read-only array with a row for each decision, and holds -1 where a `View`
    has `None`. Indexing or iterating builds each `View`.
    """

    def __new__(
        cls, views: Sequence[View], tables: Iterable[int] | None = None, *, challenge: bool = False
    ) -> Self:
        """A batch to test a hook with. By default its tables are numbered from 0.

        `challenge` tells `bscore.env` that it is for `challenge_batch`, as a contest's batches do.
        """
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[View]: ...
    def _answers(self, returned: object, challenge: bool) -> list[Bid | Call | bool]: ...
    @overload
    def __getitem__(self, key: SupportsIndex, /) -> View: ...
    @overload
    def __getitem__(self, key: slice, /) -> Views: ...
    @property
    def rules(self) -> Rules:
        """The rules, which all rows share."""
    @property
    def table(self) -> _Numbers:
        """Each row's table. In a contest it is below 256, and no two rows have the same."""
    @property
    def seat(self) -> _Numbers:
        """My seat."""
    @property
    def game_number(self) -> _Numbers:
        """The games that the table has finished."""
    @property
    def sizes(self) -> _Numbers:
        """The number of cards at each seat, with a column for each seat."""
    @property
    def hand(self) -> NDArray[np.uint64]:
        """My cards, as masks."""
    @property
    def bid(self) -> _Numbers:
        """The bid to beat, as its place on the ladder; -1 when opening."""
    @property
    def bidder(self) -> _Numbers:
        """The seat that made that bid; -1 when opening."""
    @property
    def unknown(self) -> _Numbers:
        """The number of cards in the other hands."""
    @property
    def safest_raise(self) -> _Numbers:
        """The likeliest legal bid, the highest among equals; -1 after Mansion Aces."""
    def chance(
        self, bids: _BidLike | Sequence[_BidLike | None] | NDArray[np.integer]
    ) -> NDArray[np.float64]:
        """The chance of one bid in every row, or of each row's own bid. It is NaN for -1."""
    def chances(self) -> NDArray[np.float64]:
        """The chance of every bid, with a column for each."""
