"""Fits the contest's legs under the cap on games."""

from collections.abc import Iterator

from bscore.tournament.commands.check.rehearsal import Rehearsal, games_at
from bscore.tournament.schedule.match import Seating, balanced_games, ceil

#: A shortened comparison leaves room for so many batches, each of at least so many tables.
_BATCHES, _TABLES = 10, 6


def fitted(rehearsal: Rehearsal, pairs: int) -> Rehearsal:
    """The same contest or a shorter one, for so many pairs of games in each line-up.

    A length that was asked for is kept as long as one leg of it fits.
    """
    if games_at(next(rehearsal.legs())) * (1 if rehearsal.chosen else _BATCHES) <= pairs:
        return rehearsal
    unit = balanced_games(rehearsal.seats)
    rounds = max(1, pairs // _BATCHES // unit) * unit
    table = min(rehearsal.games_per_table, ceil(rounds, _TABLES))
    return Rehearsal(rounds, table, rehearsal.seats, field=rehearsal.seats, chosen=False)


def legs_within(rehearsal: Rehearsal, pairs: int) -> Iterator[list[Seating]]:
    """Whole legs for as long as they fit. If not even the first does, as much of it as will."""
    for number, tables in enumerate(rehearsal.legs()):
        if games_at(tables) > pairs:
            if number == 0:
                games = [table._replace(games=1) for table in tables for _ in range(table.games)]
                yield games[:pairs]
            return
        pairs -= games_at(tables)
        yield tables
