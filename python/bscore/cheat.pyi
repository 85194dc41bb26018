"""BS, also called Cheat: its rules, a seat's view, and a game to step by hand."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, Protocol, Self, SupportsIndex, TypeAlias, final, overload

import numpy as np
from numpy.typing import NDArray

from bscore._core import Card, Cards, _CardsLike
from bscore._enums import Rank

__all__ = ["Claim", "Game", "Play", "Reveal", "Rules", "View", "Views"]

@final
class Rules:
    """What a host chooses: 3 to 6 seats, the variations, and the cap on plays."""

    def __new__(
        cls,
        seats: int = 4,
        *,
        sequential: bool = False,
        no_look: bool = False,
        max_plays: int = 1000,
    ) -> Self: ...
    @property
    def seats(self) -> int:
        """The number of seats."""
    @property
    def sequential(self) -> bool:
        """Whether the opener names any rank, and each play then one above or below the last."""
    @property
    def no_look(self) -> bool:
        """Whether a hand is a stack that its owner cannot see."""
    @property
    def max_plays(self) -> int:
        """The game ends once this many plays are settled, and the fewest cards wins."""

@final
class Play:
    """A move: 1 to 4 cards, or under no-look their number, and a rank where there is a choice."""

    def __new__(cls, cards: _CardsLike | int, rank: Rank | str | None = None) -> Self: ...
    @property
    def cards(self) -> Cards | None:
        """The cards to put down; None if only their number was given."""
    @property
    def count(self) -> int:
        """The number of cards."""
    @property
    def rank(self) -> Rank | None:
        """The rank to claim, if one was given."""

@final
class Claim:
    """What a player says that a play is."""

    def __new__(cls, seat: int, rank: Rank | str, count: int) -> Self: ...
    @property
    def seat(self) -> int:
        """Who played."""
    @property
    def rank(self) -> Rank:
        """The rank announced."""
    @property
    def count(self) -> int:
        """The number of cards."""

@final
class Reveal:
    """A play turned face up, because it was called or because it emptied a hand."""

    def __new__(
        cls,
        *,
        claim: Claim,
        cards: _CardsLike,
        caller: int | None = None,
        taker: int | None = None,
        winner: int | None = None,
        seat: int = 0,
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """My seat; the mover's, when a `Game` returns the reveal."""
    @property
    def table(self) -> int:
        """In `observe`, the table's number, as in a batch's `table` column; otherwise 0."""
    @property
    def claim(self) -> Claim:
        """What the play was said to be."""
    @property
    def cards(self) -> Cards:
        """What it was."""
    @property
    def caller(self) -> int | None:
        """Who called; None for a play that emptied a hand."""
    @property
    def held(self) -> bool:
        """Whether the claim was true."""
    @property
    def taker(self) -> int | None:
        """Who took the pile; None after a true final play, or a lie by a player who has left."""
    @property
    def winner(self) -> int | None:
        """The winner of the game, if this ended it."""

@final
class View:
    """All that one seat may see of a game. It never changes, so it may be kept.

    Build one to test a bot:
    `View(hand="Ac Kh", sizes=[2, 9, 9], history=[Claim(2, "Q", 1)], pile_size=1)`.
    """

    def __new__(
        cls,
        *,
        hand: _CardsLike | None,
        sizes: Iterable[int],
        seat: int = 0,
        history: Iterable[Claim | Reveal] = (),
        pile_size: int = 0,
        my_pile_cards: _CardsLike | None = None,
        picked_up: Iterable[_CardsLike] | None = None,
        given: Iterable[_CardsLike] | None = None,
        rules: Rules | None = None,
        rng: Random | None = None,
        game_number: int = 0,
        open: bool | None = None,
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """My seat. Play goes up the seats and round again."""
    @property
    def hand(self) -> Cards | None:
        """My cards; None under no-look."""
    @property
    def sizes(self) -> tuple[int, ...]:
        """The cards at each seat; 0 for a player who has left."""
    @property
    def history(self) -> Sequence[Claim | Reveal]:
        """Every claim and reveal of this game, oldest first."""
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
    def ranks(self) -> tuple[Rank, ...]:
        """The ranks that the next play may claim, ascending."""
    @property
    def upcoming_ranks(self) -> tuple[Rank, ...]:
        """The ranks that my next 13 plays must claim, soonest first; empty under sequential."""
    @property
    def claim(self) -> Claim | None:
        """The latest claim, which in `challenge` is the one to call; None before the first."""
    @property
    def open(self) -> bool:
        """Whether `claim` can still be called: true in `challenge`, and false in `act`."""
    @property
    def plays(self) -> int:
        """The plays made so far."""
    @property
    def pile_size(self) -> int:
        """The cards in the pile, the latest play included."""
    @property
    def my_pile_cards(self) -> Cards | None:
        """The cards that I put in the present pile; None under no-look."""
    @property
    def picked_up(self) -> tuple[Cards, ...]:
        """The revealed cards that each seat picked up. It may have played them since."""
    @property
    def given(self) -> tuple[Cards, ...]:
        """My own unrevealed cards that each seat took with a pile, and may have played since."""

@final
class Game:
    """A game to step by hand. An illegal move raises `IllegalMoveError` and changes nothing.

    After `play`, settle with `call` or `accept` whenever `challengers` is not empty.
    `hands` fixes the deal; under no-look, list each hand top first.
    """

    def __new__(
        cls,
        rules: Rules | None = None,
        *,
        seed: int | None = None,
        opener: int = 0,
        hands: Iterable[str | Iterable[Card | str]] | None = None,
    ) -> Self: ...
    @staticmethod
    def from_view(
        view: View,
        *,
        seed: int | None = None,
        hands: Iterable[str | Iterable[Card | str] | None] | None = None,
        last_play: str | Iterable[Card | str] | None = None,
    ) -> Game:
        """A game in which the view's seat sees just that view, with the hidden cards drawn.

        A card that has been seen goes only where the plays since then can have taken it.
        `hands` has an item for each seat: its cards, or None to have them drawn.
        `last_play` gives the cards of the play that can still be called.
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
        """The seat that must play; None while a play awaits callers, and after the end."""
    @property
    def challengers(self) -> tuple[int, ...]:
        """The seats that may call now."""
    @property
    def hands(self) -> tuple[Cards, ...]:
        """Each seat's cards."""
    @property
    def sizes(self) -> tuple[int, ...]:
        """The cards at each seat."""
    @property
    def pile(self) -> Cards:
        """The cards in the pile."""
    @property
    def over(self) -> bool:
        """Whether the game has ended."""
    @property
    def capped(self) -> bool:
        """Whether the cap on plays ended it."""
    @property
    def winner(self) -> int | None:
        """The seat that won; None until the end, and after a draw."""
    def view(self, seat: int | None = None) -> View:
        """What a seat may see; by default the seat that plays next."""
    def play(self, play: Play, /) -> Reveal | None:
        """Play for the seat whose turn it is. A play that empties a hand returns its reveal."""
    def call(self, seat: int) -> Reveal:
        """Call the last play."""
    def accept(self) -> None:
        """Let the last play stand uncalled."""
    def forfeit(self, *seats: int) -> None:
        """Put seats out of the game. Their hands leave play; the pile and the claim stand."""

_Numbers: TypeAlias = NDArray[np.int64]

_Ranks: TypeAlias = Rank | str | int | Sequence[Rank | str | int] | NDArray[np.integer]

class _Claims(Protocol):
    seat: _Numbers
    rank: _Numbers
    count: _Numbers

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
    def _answers(self, returned: object, challenge: bool) -> list[Play | bool]: ...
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
        """My cards, as masks; 0 under no-look."""
    @property
    def my_pile_cards(self) -> NDArray[np.uint64]:
        """The cards that I put in this pile, as masks; 0 under no-look."""
    @property
    def picked_up(self) -> NDArray[np.uint64]:
        """The revealed cards that each seat picked up, as masks, with a column for each seat."""
    @property
    def given(self) -> NDArray[np.uint64]:
        """My unrevealed cards that each seat took with a pile, likewise."""
    @property
    def plays(self) -> _Numbers:
        """The number of plays so far."""
    @property
    def pile_size(self) -> _Numbers:
        """The cards in the pile."""
    @property
    def ranks(self) -> _Numbers:
        """The ranks that the next play may claim: one column, or 13 under sequential, padded."""
    @property
    def upcoming_ranks(self) -> _Numbers:
        """The ranks of my next 13 plays, with a column for each; no columns under sequential."""
    @property
    def claim(self) -> _Claims:
        """The latest claim, as the columns `seat`, `rank` and `count`; -1 before the first."""
    def of_rank(self, ranks: _Ranks) -> NDArray[np.uint64]:
        """My cards of one rank in every row, or of each row's own rank, as masks."""
    def count(self, ranks: _Ranks) -> _Numbers:
        """The number of those cards."""
