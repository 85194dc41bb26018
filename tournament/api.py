"""The commands as Python functions. Keywords stand for flags, and each returns its JSON."""

import os
from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from bscore.tournament.commands.check import Check, as_data, check_bots
from bscore.tournament.commands.compare import MAX_GAMES, CompareOptions, Comparison, compare_bots
from bscore.tournament.commands.tournament import debug_tournament, play_tournament
from bscore.tournament.commands.tournament.resuming import tournament_settings
from bscore.tournament.entrants.discovery import bots_settings
from bscore.tournament.model.results import Results
from bscore.tournament.report.page import as_html, as_text
from bscore.tournament.stats.sprt import Sprt

__all__ = ["Check", "Comparison", "Results", "check", "compare", "run"]

BotPath = str | os.PathLike[str]
BotPaths = BotPath | Iterable[BotPath]
Value = bool | int | float | BotPaths | None


def run(bots: BotPaths | None = None, *, debug: bool = False, **settings: Value) -> Results:
    """Play a tournament and return what its `results.json` holds, and always the seed.

    `bots` is a path or a list of them. The other settings are the flags of `bscore tournament`,
    with underscores: `rounds=1000, table_size=4, decision_timeout="250ms", config="contest.toml"`.
    With `debug`, the bots play in this process, unconfined, and nothing is stored.
    Raises `UsageError` for bad settings and `TournamentError` if it cannot be played.
    """
    play = debug_tournament if debug else play_tournament
    chosen = tournament_settings({"bots": bots, **settings}, debug=debug)
    return cast(Results, _ShownResults(play(chosen)))


def check(
    bots: BotPaths | None = None, *, strict: bool = False, debug: bool = False, **settings: Value
) -> Check:
    """Test bots for faults, and return what `bscore check --json` prints.

    A bot that fails raises nothing: look at `passed`.
    """
    chosen = replace(bots_settings({"bots": bots, **settings}), debug=debug)
    return as_data(check_bots(chosen, strict=strict), chosen)


def compare(
    a: BotPath,
    b: BotPath,
    *,
    against: BotPaths = (),
    elo0: float = Sprt.elo0,
    elo1: float = Sprt.elo1,
    alpha: float = Sprt.alpha,
    beta: float = Sprt.beta,
    max_games: int = MAX_GAMES,
    **settings: Value,
) -> Comparison:
    """Find out which of two bots is stronger, and return what `bscore compare --json` prints."""
    chosen = bots_settings({**settings, "bots": (a, b)})
    sprt = Sprt(elo0, elo1, alpha, beta)
    return compare_bots(chosen, CompareOptions.of(chosen, settings, sprt, max_games, against))


class _ShownResults(dict[str, object]):
    """A plain dictionary to a program, and a table to IPython and Jupyter."""

    def _repr_mimebundle_(self, **_choices: object) -> dict[str, str]:
        results = cast(Results, self)
        return {"text/plain": as_text(results), "text/html": as_html(results)}

    def __reduce__(self) -> tuple[type, tuple[dict[str, object]]]:
        return dict, (dict(self),)
