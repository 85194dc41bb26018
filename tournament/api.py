"""The commands as Python functions. Keywords stand for flags, and each returns its JSON."""

import os
from collections.abc import Iterable

from bscore.tournament.commands.tournament.runner import play_tournament
from bscore.tournament.model.results import Results
from bscore.tournament.settings.config import gather_settings

__all__ = ["Results", "run"]

BotPath = str | os.PathLike[str]
Value = bool | int | float | BotPath | Iterable[BotPath] | None


def run(bots: BotPath | Iterable[BotPath] | None = None, **settings: Value) -> Results:
    """Play a tournament and return what its `results.json` holds.

    `bots` is a path or a list of them. The other settings are the flags of `bscore tournament`,
    with underscores: `rounds=1000, table_size=4, decision_timeout="250ms", config="contest.toml"`.
    Raises `UsageError` for bad settings and `TournamentError` if it cannot be played.
    """
    return play_tournament(gather_settings({"bots": bots, **settings}))
