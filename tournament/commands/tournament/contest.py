"""A tournament with everything decided: its entrants, its rules, its schedule and its seed."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

import bscore
from bscore.tournament.model.bots import Entrant, Rejection
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.leg import RECORD_ALL, Leg
from bscore.tournament.model.results import Published
from bscore.tournament.model.seeds import fresh_seed
from bscore.tournament.schedule.match import Slot
from bscore.tournament.schedule.plan import Schedule
from bscore.tournament.schedule.round_robin import RoundRobin
from bscore.tournament.schedule.seeding import seeded_leg
from bscore.tournament.settings.limits import Limits
from bscore.tournament.settings.settings import Settings
from bscore.tournament.storage.keys import LegKeys
from bscore.tournament.storage.records import StoredContest


class Contest:
    def __init__(
        self, settings: Settings, entrants: Sequence[Entrant], rejected: Sequence[Rejection]
    ) -> None:
        self.settings = settings
        self.entrants = {entrant.name: entrant for entrant in entrants}
        self.rejected = rejected
        self.seed = fresh_seed() if settings.seed is None else settings.seed
        self.rules = settings.rules(table_size(settings, entrants))
        self.schedule: Schedule = RoundRobin(
            list(self.entrants), self.rules.seats, settings.contest_rounds, settings.games_per_table
        )
        self._keys = LegKeys(asdict(settings.limits), asdict(Limits()), settings.record)

    def published_settings(self) -> Published:
        settings = self.settings
        options = settings.game.arguments(self.rules)
        return {
            "rounds": settings.contest_rounds,
            "table_size": options.pop("seats"),
            "games_per_table": settings.games_per_table,
            **options,
            **asdict(settings.limits),
            "record": settings.record,
        }

    def stored(self) -> StoredContest:
        return StoredContest(
            version=bscore.__version__,
            game=self.settings.game.name,
            seed=str(self.seed),
            rules=self.settings.game.arguments(self.rules),
            settings=self.published_settings(),
            bots={name: entrant.digest for name, entrant in self.entrants.items()},
            rejected=[{"bot": bot.name, "reason": bot.reason} for bot in self.rejected],
            legs=self.schedule.legs,
        )

    def keyed_slots(self) -> Iterator[tuple[str, Slot]]:
        """Each leg, with the key under which a run with the same rules and seed stores it."""
        for slot in self.schedule:
            yield self._keys.key(self._players(slot), slot.tables, slot.games), slot

    def leg(self, slot: Slot) -> Leg:
        identity = self.seed, slot.match.bots, slot.tables.start
        record = RECORD_ALL if self.settings.record == "all" else self.settings.record
        return seeded_leg(self.rules, self._players(slot), slot.seatings(), identity, record=record)

    def _players(self, slot: Slot) -> list[Entrant]:
        return [self.entrants[name] for name in slot.match.bots]


def table_size(settings: Settings, entrants: Sequence[Entrant]) -> int:
    """The size that is set, or else the first of the game's usual sizes that the field fills."""
    sizes = settings.game.table_sizes if settings.table_size is None else (settings.table_size,)
    bots = len(entrants)
    if bots < sizes[-1]:
        found = f"only {entrants[0].name}" if bots == 1 else f"only {bots}" if bots else "none"
        raise TournamentError(
            f"too few bots: a table needs {sizes[-1]}, and {found} can play (--house adds some)"
        )
    return next(size for size in sizes if size <= bots)
