"""From a line-up and its seatings to a leg with all its seeds."""

from collections.abc import Iterable, Sequence

from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.games import Rules
from bscore.tournament.model.leg import Leg, Table
from bscore.tournament.model.loaded import LoadedBot
from bscore.tournament.model.seeds import derive, derive_number
from bscore.tournament.schedule.match import Seating


def seeded_leg(
    rules: Rules,
    players: Sequence[Entrant | LoadedBot],
    seatings: Iterable[Seating],
    identity: object,
    *,
    record: int = 0,
) -> Leg:
    """A leg whose deals and bots' seeds all derive, separately, from `identity`."""
    return leg_from_seed(rules, players, seatings, leg_seed(identity), record=record)


def leg_seed(identity: object) -> str:
    """It gives away the deals of its own leg, and nothing of `identity` or of another leg."""
    return derive("leg", identity).hex()


def leg_from_seed(
    rules: Rules,
    players: Sequence[Entrant | LoadedBot],
    seatings: Iterable[Seating],
    root: str,
    *,
    record: int = 0,
) -> Leg:
    seats = range(len(players))
    tables = [
        Table(
            order,
            games,
            opener,
            deal_seed=derive("deals", root, number),
            seat_seeds=tuple(derive_number("seat", root, number, seat) for seat in seats),
        )
        for number, (order, games, opener) in enumerate(seatings)
    ]
    player_seeds = [derive_number("process", root, player) for player in seats]
    return Leg(rules, players, player_seeds, tables, record)
