"""The solver's player and learner. Saved bots import `Strategy`, `Team` and `Player`."""

from typing import Self, final

from bscore._core import Bid, Call
from bscore.poker import Showdown, View

__all__ = ["Model", "Player", "Strategy", "Team", "shipped"]

@final
class Strategy:
    """A heads-up strategy, read from its file's bytes."""

    def __new__(cls, data: bytes) -> Self: ...
    def __bytes__(self) -> bytes: ...

def shipped() -> Strategy:
    """The solved tables, which were the champion of bscore's first release."""

@final
class Team:
    """Players that share what they learn of one line-up."""

    def __new__(cls, strategy: Strategy) -> Self: ...

@final
class Player:
    """A bot for one table. On `explore` turns in a hundred it tries a raise at random."""

    def __new__(cls, team: Team, *, explore: int = 0) -> Self: ...
    def act(self, view: View) -> Bid | Call: ...
    def challenge(self, view: View) -> bool: ...
    def observe(self, showdown: Showdown) -> None: ...

@final
class Model:
    """How the opponent of those who report to it plays."""

    def __new__(cls) -> Self: ...
    def observe(self, showdown: Showdown) -> None: ...
    def respond(
        self, *, assumed: Strategy, present: Strategy, deals: int, seed: int, threads: int
    ) -> Strategy:
        """Improve `present`. Where nothing was seen, the opponent plays as `assumed` does."""
