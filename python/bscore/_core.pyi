from collections.abc import Callable, Iterable, Iterator
from types import ModuleType
from typing import Final, Self, SupportsIndex, TypeAlias, final

from bscore._enums import Rank, Rung

_BidLike: TypeAlias = Bid | str | SupportsIndex
_CardsLike: TypeAlias = Cards | Card | str | Iterable[Card | str]

__version__: Final[str]
CALL: Final[Call]
LADDER: Final[tuple[Bid, ...]]
arena: ModuleType
cheat: ModuleType
poker: ModuleType
_batch: ModuleType
_env: ModuleType
_Rng: Callable[[int], object]
_solver: ModuleType

@final
class Call:
    """The type of `CALL`, the move that challenges the standing bid."""

@final
class Bid:
    """A claim about the pool: a rung and a rank. Bids order by rung, then rank.

    `Bid("triple kings")`, `Bid(Rung.TRIPLE, Rank.KING)` and `Bid(34)` are the same object.
    `int(bid)` is its place on the ladder, from 0 to 203, so a bid can index a sequence.
    """

    def __new__(cls, bid: _BidLike | Rung, rank: Rank | str | None = None, /) -> Self: ...
    @property
    def rung(self) -> Rung:
        """The kind of hand claimed."""
    @property
    def rank(self) -> Rank:
        """The rank of the bigger group."""
    @property
    def groups(self) -> tuple[int, ...]:
        """The size of each group, the named one first: `(3, 2)` for a Full House."""
    def __index__(self) -> int: ...
    def __lt__(self, other: Bid, /) -> bool: ...
    def __le__(self, other: Bid, /) -> bool: ...
    def __gt__(self, other: Bid, /) -> bool: ...
    def __ge__(self, other: Bid, /) -> bool: ...

@final
class Card:
    """One of the 52 cards: `Card("Th")`, `Card("10♥")`. Cards order by rank, then suit.

    `int(card)` is its bit in a mask: `4 * rank + suit`.
    """

    def __new__(cls, card: Card | str, /) -> Self: ...
    @property
    def rank(self) -> Rank:
        """The rank on its face. A wild card is `Rank.TWO`."""
    @property
    def suit(self) -> str:
        """One of `c`, `d`, `h` and `s`."""
    def __int__(self) -> int: ...
    def __lt__(self, other: Card, /) -> bool: ...
    def __le__(self, other: Card, /) -> bool: ...
    def __gt__(self, other: Card, /) -> bool: ...
    def __ge__(self, other: Card, /) -> bool: ...

@final
class Cards:
    """An immutable set of cards: `Cards("Kh 2c")` or `Cards(["Kh", "2c"])`.

    It iterates in ascending order, and has a set's operators: `<=` means "is a subset of".
    A card given twice is an error.
    """

    def __new__(cls, cards: _CardsLike = (), /) -> Self: ...
    @staticmethod
    def from_mask(mask: SupportsIndex, /) -> Cards:
        """The cards whose bits are set; see `mask`."""
    @property
    def mask(self) -> int:
        """Bit `4 * rank + suit` for each card, with Two as 0, Ace as 12, and suits `c d h s`."""
    @property
    def wilds(self) -> int:
        """The number of twos."""
    def count(self, rank: Rank | str, /) -> int:
        """The number of cards of this rank, with no wilds standing in."""
    def of_rank(self, rank: Rank | str, /) -> Cards:
        """The cards of this rank, with no wilds standing in."""
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Card]: ...
    def __contains__(self, card: Card | str, /) -> bool: ...
    def __or__(self, other: Cards, /) -> Cards: ...
    def __and__(self, other: Cards, /) -> Cards: ...
    def __sub__(self, other: Cards, /) -> Cards: ...
    def __xor__(self, other: Cards, /) -> Cards: ...
    def __ror__(self, other: Cards, /) -> Cards: ...
    def __rand__(self, other: Cards, /) -> Cards: ...
    def __rsub__(self, other: Cards, /) -> Cards: ...
    def __rxor__(self, other: Cards, /) -> Cards: ...
    def __lt__(self, other: Cards, /) -> bool: ...
    def __le__(self, other: Cards, /) -> bool: ...
    def __gt__(self, other: Cards, /) -> bool: ...
    def __ge__(self, other: Cards, /) -> bool: ...

@final
class Deck:
    """A deck that is shuffled afresh for every deal.

    A `seed` from 0 to 2**128 - 1 fixes its deals; without one, the system provides it.
    A copy or a pickle goes on to deal what the original would.
    """

    def __new__(cls, seed: int | None = None) -> Self: ...
    def deal(self, sizes: Iterable[int], *, exclude: _CardsLike | None = None) -> list[Cards]:
        """Shuffle all 52 cards but those in `exclude`, then deal a hand of each size."""
    def shuffled(self, *, exclude: _CardsLike | None = None) -> list[Card]:
        """All 52 cards but those in `exclude`, in a new order."""

def exists(bid: _BidLike, pool: _CardsLike) -> bool:
    """Whether the pool holds at least the cards that the bid claims, with twos wild."""

def true_bids(pool: _CardsLike) -> tuple[Bid, ...]:
    """Every bid that is true of the pool, ascending."""

def best_bid(pool: _CardsLike) -> Bid | None:
    """The highest bid that is true of the pool; None for no cards."""

def witness(bid: _BidLike, pool: _CardsLike) -> Cards | None:
    """Cards of the pool that make the bid true, with as few wilds as possible; None if false."""

def chance(
    bid: _BidLike, hand: _CardsLike, unknown: int, *, exclude: _CardsLike | None = None
) -> float:
    """The exact chance that the bid is true of the hand plus `unknown` more cards.

    `exclude` names cards that are out of play, and so cannot be among the unknown ones.
    """

def chances(
    hand: _CardsLike, unknown: int, *, exclude: _CardsLike | None = None
) -> tuple[float, ...]:
    """The chance of each of the 204 bids, in ladder order. A `Bid` indexes it."""

def _rank(value: object) -> Rank: ...
def _rung(value: object) -> Rung: ...
