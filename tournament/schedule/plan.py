"""What every kind of schedule offers, and how long its matches are."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass

from bscore.tournament.model.errors import UsageError
from bscore.tournament.schedule.match import Match, Slot, balanced_games, ceil, circles

#: Shares of a budget: the most that a plan spends, and the least that balance may leave it at.
_MOST_SPENT, _LEAST_SPENT = 1.05, 0.85


class Schedule(ABC):
    matches: int
    games: int
    legs: int
    #: The fewest and the most games that a pair of opponents shares.
    shared: tuple[int, int]

    @abstractmethod
    def each_match(self) -> Iterator[Match]:
        """The matches in order, without ever holding them all."""

    def __iter__(self) -> Iterator[Slot]:
        """Each leg's slot."""
        return (slot for match in self.each_match() for slot in match.slots())


@dataclass(frozen=True)
class Length:
    """How much to play: `rounds` games for each pair, as far as a `budget` of games allows."""

    rounds: int | None
    games_per_table: int
    budget: int | None = None

    def affords(self, games: int) -> int | None:
        """How many times the budget pays for so many games. It must pay for them once."""
        if self.budget is None:
            return None
        if times := int(self.budget * _MOST_SPENT) // games:
            return times
        raise UsageError(f"--games {self.budget:,} is too few: this field needs {games:,} or more")

    def match(self, seats: int, matches: int, meetings: int) -> Match:
        """One of so many equal matches, still unnamed, if each pair is in `meetings` of them."""
        blank = Match(("",) * seats, 0, self.games_per_table)
        if self.rounds and meetings:
            unit = balanced_games(seats)
            games = unit * ceil(self.rounds, unit * meetings)
            if self.budget is None or games * matches <= self.budget:
                return blank._replace(games=games)
        # Every bot opens equally often. Who sits after whom is balanced as far as games allow.
        assert self.budget
        openings = self.affords(seats * matches) or 1
        for rows in range(len(circles(seats)), 0, -1):
            games = seats * rows * (openings // rows)
            if games * matches >= _LEAST_SPENT * self.budget or openings % rows == 0:
                break
        return blank._replace(games=games, rows=rows)
