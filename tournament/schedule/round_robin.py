"""The schedule in which every pair of bots meets."""

from collections.abc import Iterator, Sequence

from bscore.tournament.schedule.lineups import LineUps
from bscore.tournament.schedule.match import Match
from bscore.tournament.schedule.plan import Length, Schedule


class RoundRobin(Schedule):
    def __init__(
        self,
        bots: Sequence[str],
        seats: int,
        rounds: int | None,
        games_per_table: int,
        budget: int | None = None,
    ) -> None:
        self._bots = sorted(bots)
        length = Length(rounds, games_per_table, budget)
        # The least that is fair: every bot plays in as many matches, and opens once in each.
        fewest_matches = 1 if len(bots) == seats else len(bots)
        laps = length.affords(seats * fewest_matches)
        self._line_ups = line_ups = LineUps(len(bots), seats, laps and laps * fewest_matches)
        repeats = line_ups.repeats()
        counted = sum(times * matches for times, matches in repeats.items())
        self._match = length.match(seats, counted, line_ups.fewest)
        self.shared = self._match.games * line_ups.fewest, self._match.games * line_ups.most
        self.matches, self.games = repeats.total(), counted * self._match.games
        self.legs = sum(matches * self._longer(times).legs for times, matches in repeats.items())

    def each_match(self) -> Iterator[Match]:
        for line_up, times in self._line_ups:
            yield self._longer(times)._replace(bots=tuple(self._bots[bot] for bot in line_up))

    def _longer(self, times: int) -> Match:
        return self._match._replace(games=times * self._match.games)
