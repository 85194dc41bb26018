"""Bots as Python objects: load one, play a match in one call, or ask for a contest's limits.

`load` and `match` run bots in this process, with no limits and no confinement.
"""

# A bot may import this module, so each function imports what it needs when it is called.
from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from os import PathLike
    from typing import Any

    from bscore import cheat, poker
    from bscore.tournament.match import MatchResult
    from bscore.tournament.model.limits import Limits

__all__ = ["limits", "load", "match"]


def load(path: str | PathLike[str], *, game: str | None = None) -> type[Any]:
    """The bot at any path that a command takes, as a class whose methods are its hooks.

    Keywords given to the class go to the bot's own `Bot`. A batch bot gets `act` and `challenge`
    too. `game` chooses between house bots of one name, and is BS Poker by default.
    """
    from bscore.tournament.engine.loading import load_class

    return load_class(path, game)


def match(
    bots: Sequence[object],
    rules: poker.Rules | cheat.Rules | None = None,
    *,
    games: int = 1000,
    seed: int | None = None,
    games_per_table: int = 60,
) -> MatchResult:
    """Play one bot at each seat, under the tournament's referee and with its balanced seating.

    A bot is a path, an `act` function, a class, a partial of either, or an object with hooks.
    The game is BS Poker unless `rules` say otherwise. At three seats or more, `games` is rounded
    up until every bot has sat everywhere equally often.

    A bot's exception is raised as it is, and an illegal move raises `IllegalMoveError`.
    """
    from bscore.tournament.match import match_bots

    return match_bots(bots, rules, games, games_per_table, seed)


def limits() -> Limits | None:
    """The limits of the contest that this process plays in, in seconds and bytes; else None."""
    from bscore.tournament import worker
    from bscore.tournament.model.limits import Limits

    return Limits(**worker.limits) if worker.limits else None
