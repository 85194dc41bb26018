"""Contests between bots: `bscore.tournament.run(bots="bots/", rounds=1000)`.

Only the names here are public. Every bot's process imports this package, so it loads nothing heavy.
"""

from typing import TYPE_CHECKING

from bscore.tournament.model.errors import TournamentError, UsageError

__all__ = [
    "Check",
    "Comparison",
    "Results",
    "TournamentError",
    "UsageError",
    "check",
    "compare",
    "run",
]

if TYPE_CHECKING:
    from bscore.tournament.api import check, compare, run
    from bscore.tournament.commands.check import Check
    from bscore.tournament.commands.compare import Comparison
    from bscore.tournament.model.results import Results
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from bscore.tournament import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
