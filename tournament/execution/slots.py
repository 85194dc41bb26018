"""From a slot of a schedule to a leg, and from its result to what the store keeps.

Both steps run wherever the leg is played, so that a cluster's organiser does neither.
"""

from dataclasses import dataclass, replace

from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.games import GAMES, Rules, RuleValues
from bscore.tournament.model.leg import RECORD_ALL, Leg, LegResult
from bscore.tournament.schedule.match import Slot
from bscore.tournament.schedule.seeding import seeded_leg
from bscore.tournament.storage.recordings import Spool
from bscore.tournament.storage.records import StoredLeg


@dataclass(frozen=True)
class Terms:
    """All that the legs of one contest have in common."""

    game: str
    rule_values: RuleValues
    seed: str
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
        """The deals depend on the bots' files, so a resubmission never meets cards that it knows.

        The first release dealt `by_names_alone`.
        """
        players = self.players(slot)
        identity: tuple[object, ...] = int(self.seed), slot.match.bots, slot.tables.start
        if not by_names_alone:
            identity += [bot.identity for bot in players], self.stage
        record = self.record if isinstance(self.record, int) else RECORD_ALL
        return seeded_leg(self.rules, players, slot.seatings(), identity, record=record)


class Fixture:
    """A slot's leg, whose recorded games are packed as they come."""

    def __init__(self, terms: Terms, slot: Slot) -> None:
        self._bots = slot.match.bots
        leg = terms.leg(slot)
        self.recordings = Spool(leg)
        self.leg = replace(leg, spill=self.recordings)

    def finish(self, result: LegResult) -> StoredLeg:
        self.recordings.take(result.recordings)
        return StoredLeg.of(self._bots, result)
