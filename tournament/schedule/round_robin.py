"""The schedule in which every pair of bots meets."""

from collections.abc import Iterator, Sequence

from bscore.tournament.schedule.lineups import LineUps
from bscore.tournament.schedule.match import Match, Slot, balanced_games, ceil


class RoundRobin:
    def __init__(self, bots: Sequence[str], seats: int, rounds: int, games_per_table: int) -> None:
        self._bots = sorted(bots)
        self._games_per_table = games_per_table
        self._line_ups = LineUps(len(bots), seats)
        unit = balanced_games(seats)
        self._games = unit * ceil(rounds, unit * self._line_ups.fewest)
        self.shared = self._games * self._line_ups.fewest, self._games * self._line_ups.most

        self.matches = self.games = self.legs = 0
        for repeats, matches in self._line_ups.repeats().items():
            match = self._match(range(seats), repeats)
            self.matches += matches
            self.games += matches * match.games
            self.legs += matches * match.legs

    def __iter__(self) -> Iterator[Slot]:
        for line_up, repeats in self._line_ups:
            yield from self._match(line_up, repeats).slots()

    def _match(self, line_up: Sequence[int], repeats: int) -> Match:
        bots = tuple(self._bots[bot] for bot in line_up)
        return Match(bots, repeats * self._games, self._games_per_table)
