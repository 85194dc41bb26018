"""The key under which a leg is stored.

Two legs with one key must come to the same result, so the key holds all that can change a leg
within one run. The rules and the seed are left out, because a run's folder keeps to one of each.
"""

from collections.abc import Iterable, Mapping

from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.seeds import derive

#: The limits that every key holds, in this order. This list is part of the format.
_FIRST_LIMITS = (
    "load_timeout",
    "decision_timeout",
    "mean_cpu",
    "memory_limit",
    "output_limit",
    "file_limit",
)


class LegKeys:
    def __init__(
        self, limits: Mapping[str, float], defaults: Mapping[str, float], record: int | str
    ) -> None:
        """A later limit counts only where it is not at its default, so it orphans no leg."""
        later = sorted(
            (name, value)
            for name, value in limits.items()
            if name not in _FIRST_LIMITS and value != defaults[name]
        )
        self._terms = derive({name: limits[name] for name in _FIRST_LIMITS}, record, *later).hex()

    def key(self, players: Iterable[Entrant], tables: range, games: int) -> str:
        bots = [(bot.name, bot.digest) for bot in players]
        return derive(self._terms, bots, (tables.start, len(tables), games)).hex()[:32]
