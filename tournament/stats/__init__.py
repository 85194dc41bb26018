"""Standings from the sums of legs. docs/results.md explains the method."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bscore.tournament.model.results import Ranking, Statistics
from bscore.tournament.stats.noise import CONFIDENCE, RISK, Noise, ratio
from bscore.tournament.stats.ratings import Fit, Ratings
from bscore.tournament.stats.tally import Floats, LegSums, Tally

MAX_CYCLES = 5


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


@dataclass(frozen=True)
class Analysis:
    """The standings, best first and with the baselines among them, and how they were reached."""

    standings: list[Ranking]
    statistics: Statistics


def analyse(
    bots: Sequence[str],
    legs: Iterable[LegSums],
    baselines: Collection[str] = (),
    varying: Collection[str] = (),
) -> Analysis:
    """Rank `bots`, but for the `baselines`, which anchor the ratings.

    The legs of the `varying` bots are known to vary more than their tables show.
    A bot may fill several seats of a leg, and each then counts among its games. The order of the
    bots and of the legs changes nothing.
    """
    names = sorted({*bots, *baselines})
    is_baseline = np.array([name in baselines for name in names], np.bool_)
    tally = Tally.of(names, legs)
    fit = Fit.of(tally)
    noise = Noise.of(tally, fit.chances, np.array([name in varying for name in names], np.bool_))
    rates = WinRates.of(tally, noise)
    ratings = Ratings.of(tally, fit, is_baseline)
    rating, rating_low, rating_high = ratings.elo_intervals(tally, noise).round(2)

    order = np.lexsort((-rating, -rates.rate, rates.games == 0))
    ranked = order[~is_baseline[order]]
    ahead = np.zeros(len(names), np.bool_)
    ahead[ranked[:-1]] = rates.ahead(ranked[:-1], ranked[1:])
    ranks = 1 + (rates.rate[ranked] > rates.rate[:, None]).sum(axis=1)
    standings: list[Ranking] = [
        {
            "bot": names[bot],
            "rank": None if is_baseline[bot] else int(ranks[bot]),
            "games": int(rates.games[bot]),
            "wins": int(rates.wins[bot]),
            "win_rate": float(rates.rate[bot]),
            "win_rate_low": float(rates.low[bot]),
            "win_rate_high": float(rates.high[bot]),
            "rating": float(rating[bot]),
            "rating_low": float(rating_low[bot]),
            "rating_high": float(rating_high[bot]),
            "ahead_of_next": bool(ahead[bot]),
        }
        for bot in order
    ]
    edges = beats(tally, noise)
    cycles = find_cycles(edges[np.ix_(order, order)])
    unbeaten = ranked[edges[np.ix_(ranked, ranked)].sum(axis=1) == len(ranked) - 1]
    statistics: Statistics = {
        "method": f"cluster-robust by {noise.largest_unit}",
        "model": "Bradley-Terry" if tally.seats == 2 else "Luce",
        "confidence": CONFIDENCE,
        "cycles": [[standings[row]["bot"] for row in cycle] for cycle in cycles],
        "unbeaten": next((names[bot] for bot in unbeaten if ranks[bot] > 1), None),
        "unmeasured": [names[bot] for bot in order if noise.unmeasured[bot]],
    }
    return Analysis(standings, statistics)


def beats(tally: Tally, noise: Noise) -> NDArray[np.bool_]:
    """Whether the row's bot won clearly more than the column's, in the games that they shared.

    The risk is split among all the pairs, or a big field would always show cycles by luck. A win
    against copies of a bot counts once for each, so that equal bots come out level.
    """
    own_seats, other_seats = tally.copies[:, :, None], tally.copies[:, None, :]
    both = own_seats * other_seats
    wins = tally.per_pair(tally.wins[:, :, None] * other_seats)
    variances, doubts = [], []
    for level in noise.levels:
        own = level.variances[:, :, None] * other_seats**2
        of_lead = own + own.transpose(0, 2, 1) - 2 * both * level.covariance
        variances.append(tally.per_pair(of_lead))
        doubts.append(level.inverse_freedom(of_lead, tally.per_pair))
    decisive = tally.per_pair(tally.wins[:, :, None] * both)
    variances[0] = decisive + decisive.T  # McNemar's: what it would be if the two were equal.
    pairs = max(tally.bots * (tally.bots - 1) // 2, 1)
    variance, t = noise.widest(variances, doubts, RISK / pairs)
    return wins - wins.T - 1 > t * np.sqrt(variance)


def find_cycles(edges: NDArray[np.bool_]) -> list[list[int]]:
    """The shortest cycle through each node in turn, passing over nodes already in one."""
    cycles: list[list[int]] = []
    for node in range(len(edges)):
        if len(cycles) == MAX_CYCLES:
            break
        if not any(node in cycle for cycle in cycles) and (cycle := _shortest(edges, node)):
            cycles.append(cycle)
    return cycles


def _shortest(edges: NDArray[np.bool_], start: int) -> list[int] | None:
    """A breadth-first search out from `start`, then a walk back through its layers."""
    layers = [np.arange(len(edges)) == start]
    seen = layers[0].copy()
    while not (reached := edges[layers[-1]].any(axis=0))[start]:
        reached &= ~seen
        if not reached.any():
            return None
        layers.append(reached)
        seen |= reached
    walk = [start]
    for layer in reversed(layers):
        walk.append(int(np.argmax(layer & edges[:, walk[-1]])))
    return walk[:0:-1]
