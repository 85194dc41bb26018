"""Round-robins between bots: `bscore.tournament.run(bots="bots/", rounds=1000)`.

Only the names here are public. Every bot's process imports this package, so it loads nothing heavy.
"""

from typing import Any

from bscore.tournament.errors import TournamentError, UsageError

__all__ = ["TournamentError", "UsageError", "run"]


def run(bots: Any = None, **settings: Any) -> dict[str, Any]:
    """Play a tournament and return what its `results.json` holds.

    `bots` is a path or a list of them. The other settings are the flags of `bscore tournament`,
    with underscores: `rounds=1000, table_size=4, decision_timeout="250ms", config="contest.toml"`.
    Raises `UsageError` for bad settings and `TournamentError` if it cannot be played.
    """
    from bscore.tournament.config import gather_settings
    from bscore.tournament.runner import play_tournament

    return play_tournament(gather_settings({"bots": bots, **settings}))
