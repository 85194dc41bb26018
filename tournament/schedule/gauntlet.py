"""The schedule in which each entrant meets only the baselines."""

from collections.abc import Iterator, Sequence

from bscore.tournament.schedule.match import Match
from bscore.tournament.schedule.plan import Length, Schedule


class Gauntlet(Schedule):
    """A match for each entrant and baseline, in which copies of the baseline fill the table."""

    def __init__(
        self, entrants: Sequence[str], baselines: Sequence[str], seats: int, length: Length
    ) -> None:
        self._entrants, self._baselines, self._seats = sorted(entrants), sorted(baselines), seats
        self.matches = len(entrants) * len(baselines)
        self._match = length.match(seats, self.matches, meetings=1)
        self.games, self.legs = self.matches * self._match.games, self.matches * self._match.legs
        self.shared = self._match.games, self._match.games

    def each_match(self) -> Iterator[Match]:
        for entrant in self._entrants:
            for baseline in self._baselines:
                bots = sorted([entrant, *[baseline] * (self._seats - 1)])
                yield self._match._replace(bots=tuple(bots))
