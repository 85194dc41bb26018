"""Pairs of legs with the same deals and the same luck, in which A and B change places.

Each leg has fresh processes, so no bot can remember the cards. At larger tables copies of A and B
share the seats, so that no third bot tilts the result.
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bscore.tournament.commands.compare.evidence import Batch
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.games import Rules
from bscore.tournament.model.leg import Leg, LegResult
from bscore.tournament.schedule.match import Match, Seating
from bscore.tournament.schedule.seeding import seeded_leg

#: Few, so that a clear case ends early. Legs that grew would let the latest outweigh the rest,
#: which doubles the test's errors where a bot plays each leg differently.
TABLES_PER_LEG = 6

#: Tables are shortened where the cap on games would allow fewer.
_TABLES_WANTED = 64


def side(player: int, leg: int) -> int:
    """0 for A and 1 for B, given a player's number in the first or second leg of a pair."""
    return (player + leg) % 2


def mirrored_legs(
    rules: Rules, bots: Sequence[Entrant], seed: int, *, pairs: int, games_per_table: int
) -> Iterator[tuple[Leg, Leg]]:
    """The legs of each batch, for so many pairs of games in all."""
    players = range(rules.seats)
    first, second = ([bots[side(player, leg)] for player in players] for leg in (0, 1))
    seatings = _seatings(rules.seats, pairs, min(games_per_table, pairs // _TABLES_WANTED or 1))
    for batch in itertools.count():
        if not (tables := list(itertools.islice(seatings, TABLES_PER_LEG))):
            return
        leg = seeded_leg(rules, first, tables, ("compare", seed, batch))
        # One different move must not shift the luck of every later game at the table.
        leg = replace(leg, tables=[table._replace(reseed=True) for table in leg.tables])
        yield leg, replace(leg, players=second)


def score_pairs(results: Sequence[LegResult]) -> Batch:
    """A's half-points from each pair: 2 for a win and 1 for a draw."""
    players = range(len(results[0].performances))
    first, second = ({player: 2 - 2 * side(player, leg) for player in players} for leg in (0, 1))
    return [
        [first.get(one, 1) + second.get(other, 1) for one, other in zip(*table, strict=True)]
        for table in zip(results[0].winners, results[1].winners, strict=True)
    ]


def _seatings(seats: int, games: int, games_per_table: int) -> Iterator[Seating]:
    """A tournament's balanced seatings, cut off after exactly so many games."""
    endless = Match(tuple(map(str, range(seats))), games * seats**2, games_per_table)
    for table, played in enumerate(range(0, games, games_per_table)):
        yield endless.seating(table)._replace(games=min(games_per_table, games - played))
