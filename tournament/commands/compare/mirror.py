"""Pairs of legs with the same deals and the same luck, in which B takes A's place.

Each leg has fresh processes, so no bot can remember the cards.
"""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.games import Rules
from bscore.tournament.model.leg import Leg, LegResult
from bscore.tournament.model.seeds import derive
from bscore.tournament.schedule.match import Seating
from bscore.tournament.schedule.seeding import seeded_leg


class Mirror(NamedTuple):
    """The leg in which A is player 0, and the one in which B is."""

    first: Leg
    second: Leg


class Played(NamedTuple):
    legs: Mirror
    results: tuple[LegResult, LegResult]


@dataclass(frozen=True)
class Pairing:
    """Who sits where.

    With a `field`, A and then B is player 0 among the same opponents. Without one they play each
    other, and at larger tables their copies share the seats, so that no third bot tilts the result.
    """

    a: Entrant
    b: Entrant
    field: Sequence[Entrant]
    rules: Rules
    seed: int
    record: int = 0

    @property
    def line_ups(self) -> int:
        """The mirrors in a batch, which meets every opponent equally often."""
        return len(self.field) or 1

    def batches(self, legs: Iterable[list[Seating]], label: str = "") -> Iterator[list[Mirror]]:
        """A batch for the tables of each leg. Batches with another label have other deals."""
        # A changed bot gets new cards, and neither the order of A and B nor any name matters.
        bots = sorted(bot.identity for bot in (self.a, self.b, *self.field))
        root = derive("compare", self.seed, bots, label).hex()
        for batch, tables in enumerate(legs):
            yield [
                self._mirror(first, second, tables, (root, batch, line_up))
                for line_up, (first, second) in enumerate(self._players(batch))
            ]

    def side(self, player: int, leg: int) -> int | None:
        """0 for A and 1 for B, given a player's number in the first or second leg of a mirror."""
        return None if self.field and player else (player + leg) % 2

    def score(self, played: Played) -> list[list[int]]:
        """A's half-points from each pair of games at each table, from 0 to 4."""
        players = range(self.rules.seats)
        points = {player: 2 * (self.side(player, 0) == 0) for player in players}
        # Against a field only wins count, as in a tournament.
        draw = 0 if self.field else 1
        first, second = played.results
        return [
            [
                2 + points.get(one, draw) - points.get(other, draw)
                for one, other in zip(*table, strict=True)
            ]
            for table in zip(first.winners, second.winners, strict=True)
        ]

    def _players(self, batch: int) -> Iterator[tuple[list[Entrant], list[Entrant]]]:
        seats = self.rules.seats
        if not self.field:
            yield ([self.a, self.b] * seats)[:seats], ([self.b, self.a] * seats)[:seats]
        circle = sorted(self.field, key=lambda bot: derive(batch, bot.identity))
        for start in range(len(circle)):
            others = list(itertools.islice(itertools.cycle(circle), start, start + seats - 1))
            yield [self.a, *others], [self.b, *others]

    def _mirror(
        self, first: list[Entrant], second: list[Entrant], tables: list[Seating], identity: object
    ) -> Mirror:
        leg = seeded_leg(self.rules, first, tables, identity, record=self.record)
        # One different move must not shift the luck of every later game at the table.
        leg = replace(leg, tables=[table._replace(reseed=True) for table in leg.tables])
        return Mirror(leg, replace(leg, players=second))


def names(leg: Leg) -> list[str]:
    return [bot.name for bot in leg.players if isinstance(bot, Entrant)]
