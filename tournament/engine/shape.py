"""The contest that a check or a comparison stands for.

A bot's memory lasts for one leg, so a contest's length decides how many instances it holds at once
and how much it can learn. A verdict carries over only from legs of the contest's own shape.
"""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from bscore.tournament.entrants.discovery import discover
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.leg import Seating
from bscore.tournament.model.text import counted
from bscore.tournament.schedule import RoundRobin
from bscore.tournament.settings import Settings, gather_settings


@dataclass(frozen=True)
class ContestShape:
    rounds: int
    games_per_table: int
    seats: int
    #: The bots in the contest. The more there are, the more line-ups share a pair's rounds.
    field: int
    #: Whether someone gave the length.
    chosen: bool

    @classmethod
    def of(cls, settings: Settings, field: int = 0) -> Self:
        """`field` is the fewest bots that the contest can have."""
        seats = settings.rules().seats
        field = max(field, seats, _listed_bots(settings) if seats > 2 else 0)
        chosen = settings.rounds is not None
        return cls(settings.contest_rounds, settings.games_per_table, seats, field, chosen)

    def legs(self) -> Iterator[list[Seating]]:
        """The tables of each leg of one match, longest first, and then of the same again."""
        names = [str(bot) for bot in range(self.field)]
        match = next(RoundRobin(names, self.seats, self.rounds, self.games_per_table).each_match())
        while True:
            yield from map(list, match.table_ranges())

    def describe(self) -> str:
        tables = next(self.legs())
        return (
            f"This stands for a contest of {counted(self.rounds, 'round')}, in which a bot "
            f"lives for {counted(games_at(tables), 'game')} at {counted(len(tables), 'table')}."
            f"{'' if self.chosen else ' For another length, give --rounds.'}"
        )


def games_at(tables: list[Seating]) -> int:
    return sum(table.games for table in tables)


def _listed_bots(settings: Settings) -> int:
    """The entrants that the contest's config file names. An author seldom has them."""
    if settings.config:
        contest = gather_settings({"config": settings.config})
        with contextlib.suppress(UsageError):
            if contest.bots:
                return len(discover(contest.bots, contest.game, house=contest.house).bots)
    return 0
