"""Standings from the sums of legs. docs/results.md explains the method."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from bscore.tournament.model.results import Rank, Statistics
from bscore.tournament.model.sums import LegSums
from bscore.tournament.stats.anchors import anchored_ratings
from bscore.tournament.stats.cycles import beats, find_cycles
from bscore.tournament.stats.noise import CONFIDENCE, Noise
from bscore.tournament.stats.ratings import Fit, Ratings
from bscore.tournament.stats.tally import Tally
from bscore.tournament.stats.win_rates import WinRates

__all__ = ["Analysis", "analyse"]


@dataclass(frozen=True)
class Analysis:
    """The standings, best first and with the baselines among them, and how they were reached."""

    standings: list[Rank]
    statistics: Statistics
    _names: list[str] = field(repr=False)
    _rates: WinRates = field(repr=False, compare=False)

    def separated(self, one: str, other: str) -> bool:
        """Whether the games tell two bots' win rates apart, by the test of `ahead_of_next`."""
        pair = np.array([self._names.index(one), self._names.index(other)])
        return bool(self._rates.ahead(pair, pair[::-1]).any())


def analyse(
    bots: Sequence[str], legs: Callable[[], Iterable[LegSums]], baselines: Collection[str] = ()
) -> Analysis:
    """Rank `bots`, but for the `baselines`, which anchor the ratings.

    A bot may fill several seats of a leg, and each then counts among its games. The order of the
    bots and of the legs changes nothing.
    """
    names = sorted({*bots, *baselines})
    is_baseline = np.array([name in baselines for name in names], np.bool_)
    tally = Tally.of(names, legs())
    fit = Fit.of(tally)
    noise = Noise.of(tally, fit.chances)
    rates = WinRates.of(tally, noise)
    ratings = anchored_ratings(tally, is_baseline) if baselines else Ratings.of(tally, fit)
    rating, rating_low, rating_high = ratings.elo_intervals(tally, noise).round(2)

    order = np.lexsort((-rating, -rates.rate, rates.games == 0))
    ranked = order[~is_baseline[order]]
    ahead = np.zeros(len(names), np.bool_)
    ahead[ranked[:-1]] = rates.ahead(ranked[:-1], ranked[1:])
    ranks = 1 + (rates.rate[ranked] > rates.rate[:, None]).sum(axis=1)
    standings: list[Rank] = [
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
    }
    return Analysis(standings, statistics, names, rates)
