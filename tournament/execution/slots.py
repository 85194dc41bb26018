"""From a slot of a schedule to a leg, and from its result to what the store keeps.

Both steps run wherever the leg is played. A cluster's organiser derives only each leg's seed.
"""

from dataclasses import dataclass, replace

from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.games import GAMES, Rules, RuleValues
from bscore.tournament.model.leg import RECORD_ALL, Leg, LegResult
from bscore.tournament.schedule.match import Slot
from bscore.tournament.schedule.seeding import leg_from_seed, leg_seed
from bscore.tournament.storage.recordings import Spool
from bscore.tournament.storage.records import StoredLeg


@dataclass(frozen=True)
class Terms:
    """All that the legs of one contest have in common."""

    game: str
    rule_values: RuleValues
    #: None on a cluster's worker.
    seed: str | None
    #: How many finals lie between this contest and the first, whose seed it may share.
    stage: int
    record: int | str
    entrants: dict[str, Entrant]

    @property
    def rules(self) -> Rules:
        return GAMES[self.game].rules(**self.rule_values)

    def players(self, slot: Slot) -> list[Entrant]:
        return [self.entrants[name] for name in slot.match.bots]

    def leg(self, slot: Slot, *, by_names_alone: bool = False) -> Leg:
        return self.leg_from_seed(slot, self.leg_seed(slot, by_names_alone=by_names_alone))

    def leg_seed(self, slot: Slot, *, by_names_alone: bool = False) -> str:
        """The deals depend on the bots' files, so a resubmission never meets cards that it knows.

        The first release dealt `by_names_alone`.
        """
        assert self.seed is not None
        identity: tuple[object, ...] = int(self.seed), slot.match.bots, slot.tables.start
        if not by_names_alone:
            identity += [bot.identity for bot in self.players(slot)], self.stage
        return leg_seed(identity)

    def leg_from_seed(self, slot: Slot, seed: str) -> Leg:
        record = self.record if isinstance(self.record, int) else RECORD_ALL
        return leg_from_seed(self.rules, self.players(slot), slot.seatings(), seed, record=record)


class Fixture:
    """A slot's leg, whose recorded games are packed as they come."""

    def __init__(self, slot: Slot, leg: Leg) -> None:
        self._bots = slot.match.bots
        self.recordings = Spool(leg)
        self.leg = replace(leg, spill=self.recordings)

    def finish(self, result: LegResult) -> StoredLeg:
        self.recordings.take(result.recordings)
        return StoredLeg.of(self._bots, result)
