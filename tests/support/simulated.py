"""Tournaments whose truth is known, as the sums that the statistics read."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from bscore.tournament.sums import LegSums


@dataclass(frozen=True)
class Field:
    """Bots that win by the Luce model, with luck that lasts a whole table or a whole leg.

    A `*_luck` is the correlation that it puts between two games. It never moves a mean, because
    the chances are drawn from a Dirichlet distribution around the true ones.
    """

    elo: tuple[float, ...]
    seats: int = 2
    legs: int = 1
    tables: int = 10
    games: int = 60
    table_luck: float = 0.0
    leg_luck: float = 0.0
    draws: float = 0.0

    @property
    def names(self):
        return [f"bot{number:04}" for number in range(len(self.elo))]

    @property
    def lineups(self):
        return [list(lineup) for lineup in combinations(range(len(self.elo)), self.seats)]

    def chances(self, lineup):
        strengths = 10 ** (np.array([self.elo[bot] for bot in lineup]) / 400)
        return strengths / strengths.sum()

    def win_rates(self):
        total, matches = np.zeros((2, len(self.elo)))
        for lineup in self.lineups:
            total[lineup] += self.chances(lineup) * (1 - self.draws)
            matches[lineup] += 1
        return total / matches

    def ratings(self):
        return 1500 + np.array(self.elo) - np.mean(self.elo)

    def play(self, seed):
        rng = np.random.default_rng(seed)
        names = self.names
        for lineup in self.lineups:
            for _ in range(self.legs):
                chances = _swayed(rng, self.chances(lineup), self.leg_luck)
                chances = _swayed(rng, np.tile(chances, (self.tables, 1)), self.table_luck)
                games = np.full(self.tables, self.games)
                wins = rng.multinomial(rng.binomial(games, 1 - self.draws), chances)
                yield LegSums(tuple(names[bot] for bot in lineup), games, wins)


def leg(scores, *, draws=0, tables=1):
    """A leg of identical tables, from each bot's wins at one."""
    wins = np.tile(list(scores.values()), (tables, 1))
    return LegSums(tuple(scores), wins.sum(axis=1) + draws, wins)


def _swayed(rng, chances, correlation):
    if not correlation:
        return chances
    shares = rng.gamma(chances * (1 / correlation - 1))
    return shares / shares.sum(axis=-1, keepdims=True)
