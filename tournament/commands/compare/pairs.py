"""Pairs of legs with the same deals and the same luck, in which B takes A's place.

No process plays two legs with one seed, so no bot can remember the cards.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypedDict

from bscore.tournament.engine.executor import Executor
from bscore.tournament.engine.shape import ContestShape, games_at
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.games import Rules
from bscore.tournament.model.leg import LegResult, LegSpec, PlayerResult, Seating, leg_seed
from bscore.tournament.model.seeds import derive
from bscore.tournament.schedule import balanced_games, ceil
from bscore.tournament.stats.sprt import Batch, Evidence, Sprt, Verdict, weigh

#: A shortened comparison leaves room for so many batches, each of at least so many tables.
_BATCHES, _TABLES = 10, 6


class MirroredLegs(NamedTuple):
    """The leg in which A is player 0, and the one in which B is."""

    first: LegSpec
    second: LegSpec


class PlayedPair(NamedTuple):
    legs: MirroredLegs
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

    def batches(self, legs: Iterable[list[Seating]]) -> Iterator[list[MirroredLegs]]:
        """A batch for the tables of each leg."""
        # A changed bot gets new cards, and neither the order of A and B nor any name matters.
        bots = sorted(bot.identity for bot in (self.a, self.b, *self.field))
        root = derive("compare", self.seed, bots, "").hex()
        for batch, tables in enumerate(legs):
            yield [
                self._mirror(first, second, tables, (root, batch, line_up))
                for line_up, (first, second) in enumerate(self._players(batch))
            ]

    def side(self, player: int, leg: int) -> int | None:
        """0 for A and 1 for B, given a player's number in the first or second leg of a mirror."""
        return None if self.field and player else (player + leg) % 2

    def score(self, played: PlayedPair) -> list[list[int]]:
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
    ) -> MirroredLegs:
        # With `reseed`, one different move does not shift the luck of every later game at a table.
        leg = LegSpec(self.rules, first, tables, leg_seed(identity), self.record, reseed=True)
        return MirroredLegs(leg, replace(leg, players=second))


def player_names(leg: LegSpec) -> list[str]:
    return [bot.name for bot in leg.entrants.values()]


def fitted(shape: ContestShape, pairs: int) -> ContestShape:
    """The same contest or a shorter one, for so many pairs of games in each line-up.

    A length that was asked for is kept as long as one leg of it fits.
    """
    if games_at(next(shape.legs())) * (1 if shape.chosen else _BATCHES) <= pairs:
        return shape
    unit = balanced_games(shape.seats)
    rounds = max(1, pairs // _BATCHES // unit) * unit
    table = min(shape.games_per_table, ceil(rounds, _TABLES))
    return replace(shape, rounds=rounds, games_per_table=table, field=shape.seats)


def legs_within(shape: ContestShape, pairs: int) -> Iterator[list[Seating]]:
    """Whole legs for as long as they fit. If not even the first does, as much of it as will."""
    for number, tables in enumerate(shape.legs()):
        if games_at(tables) > pairs:
            if number == 0:
                games = [table._replace(games=1) for table in tables for _ in range(table.games)]
                yield games[:pairs]
            return
        pairs -= games_at(tables)
        yield tables


def decide(
    executor: Executor,
    pairing: Pairing,
    legs: Iterable[list[Seating]],
    sprt: Sprt,
    take: Callable[[PlayedPair], None],
) -> tuple[Verdict, Evidence]:
    """Play until the test ends. `take` is given each pair of legs that the verdict rests on."""

    def batches() -> Iterator[Batch]:
        for batch in play_batches(executor, pairing.batches(legs)):
            for played in batch:
                take(played)
            batch.sort(key=lambda played: player_names(played.legs.first))
            yield list(map(pairing.score, batch))

    scope = max(bot.scope for bot in (pairing.a, pairing.b, *pairing.field))
    return weigh(batches(), sprt, scope, samples=1 if pairing.field else 2)


def play_batches(
    executor: Executor, batches: Iterable[list[MirroredLegs]]
) -> Iterator[list[PlayedPair]]:
    batches, ahead = itertools.tee(batches)
    results = executor.play_in_order(leg for batch in ahead for mirror in batch for leg in mirror)
    for batch in batches:
        yield [PlayedPair(mirror, (next(results), next(results))) for mirror in batch]


class OpponentRow(TypedDict):
    bot: str
    #: The games that A played with it, and that B did too.
    games: int
    #: A's and B's.
    wins: list[int]


class Totals:
    """What a comparison counts besides its evidence. Each list holds A's figure and then B's."""

    def __init__(self, pairing: Pairing) -> None:
        self._pairing = pairing
        self._games_with = Counter[str]()
        self._wins_with: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0])
        self.games = self.draws = 0
        self.wins = [0, 0]
        self.sides = [PlayerResult(), PlayerResult()]
        self.opponents: defaultdict[str, PlayerResult] = defaultdict(PlayerResult)

    def add(self, played: PlayedPair) -> None:
        names = player_names(played.legs.first)
        opponents = set(names[1:] if self._pairing.field else ())
        self._games_with.update(dict.fromkeys(opponents, played.results[0].games))
        for leg, result in enumerate(played.results):
            self.games += result.games
            self.draws += result.games - sum(wins := result.wins)
            for player, part in enumerate(result.players):
                if (side := self._pairing.side(player, leg)) is None:
                    self.opponents[names[player]] += part
                    continue
                self.sides[side] += part
                self.wins[side] += wins[player]
                for opponent in opponents:
                    self._wins_with[opponent][side] += wins[player]

    def by_opponent(self) -> list[OpponentRow]:
        return [
            {"bot": name, "games": games, "wins": self._wins_with[name]}
            for name, games in sorted(self._games_with.items())
        ]
