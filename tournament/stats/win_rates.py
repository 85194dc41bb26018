"""Win rates, their intervals, and whether two of them differ."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bscore.tournament.stats.noise import Noise, ratio
from bscore.tournament.stats.tally import Floats, Tally


@dataclass(frozen=True)
class WinRates:
    """Each bot's share of its games won."""

    games: Floats
    wins: Floats
    rate: Floats
    low: Floats
    high: Floats
    covariances: list[Floats]  # of the rates, at each level of noise: (bots, bots)

    @classmethod
    def of(cls, tally: Tally, noise: Noise) -> Self:
        """Wilson's intervals, with the measured variance in place of the binomial's."""
        games = tally.per_bot(tally.games[:, None])
        wins = tally.per_bot(tally.wins)
        rate = ratio(wins, games)
        variance, t = noise.widest(
            [tally.per_bot(level.variances) for level in noise.levels],
            [level.inverse_freedom(level.variances, tally.per_bot) for level in noise.levels],
        )
        design_effect = np.maximum(ratio(variance, wins * (1 - rate)), 1)
        padding = t**2 * design_effect
        centre = (wins + padding / 2) / (games + padding)
        margin = np.sqrt(t**2 * variance + padding**2 / 4) / (games + padding)
        low, high = np.clip(centre - margin, 0, rate), np.clip(centre + margin, rate, 1)
        covariances = [
            ratio(tally.per_pair(level.covariance), np.outer(games, games))
            for level in noise.levels
        ]
        return cls(games, wins, rate, low, high, covariances)

    def ahead(self, upper: NDArray[np.intp], lower: NDArray[np.intp]) -> NDArray[np.bool_]:
        """Whether Newcombe's interval for each difference of rates lies above 0."""
        down, up = (self.rate - self.low)[upper], (self.high - self.rate)[lower]
        correlation = self._correlation(upper, lower)
        margin = np.sqrt(np.maximum(down**2 + up**2 - 2 * correlation * down * up, 0))
        # Without the continuity correction, 4–0 would count as a clear result.
        half_game = ratio(np.array(0.5), self.games)
        lead = self.rate[upper] - self.rate[lower] - half_game[upper] - half_game[lower]
        return lead > margin

    def _correlation(self, upper: NDArray[np.intp], lower: NDArray[np.intp]) -> Floats:
        """One bot's win is another's loss. Where nothing varied, assume that in full."""
        levels = np.array(
            [(c[upper, upper], c[lower, lower], c[upper, lower]) for c in self.covariances]
        )
        first, second, _ = np.maximum(levels.max(axis=0), 0)
        difference = (levels[:, 0] + levels[:, 1] - 2 * levels[:, 2]).max(axis=0)
        scale = 2 * np.sqrt(first * second)
        return np.where(scale > 0, ratio(first + second - difference, scale).clip(-1, 1), -1)
