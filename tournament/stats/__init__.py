"""Standings from the sums of legs. docs/results.md explains the method."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from bscore.tournament.model.results import Rank, Statistics
from bscore.tournament.model.sums import LegSums
from bscore.tournament.stats.cycles import beats, find_cycles
from bscore.tournament.stats.noise import CONFIDENCE, Noise
from bscore.tournament.stats.ratings import Fit, elo_intervals
from bscore.tournament.stats.tally import Tally
from bscore.tournament.stats.win_rates import WinRates

__all__ = ["Analysis", "analyse"]


@dataclass(frozen=True)
class Analysis:
    """The standings, best first, and how they were reached."""

    standings: list[Rank]
    statistics: Statistics


def analyse(bots: Sequence[str], legs: Callable[[], Iterable[LegSums]]) -> Analysis:
    """Rank `bots`. The order of the bots and of the legs changes nothing."""
    names = sorted(bots)
    tally = Tally.of(names, legs())
    fit = Fit.of(tally)
    noise = Noise.of(tally, fit.chances)
    rates = WinRates.of(tally, noise)
    rating, rating_low, rating_high = elo_intervals(tally, fit, noise).round(2)

    order = np.lexsort((-rating, -rates.rate, rates.games == 0))
    ahead = [*rates.ahead(order[:-1], order[1:]), False]
    standings: list[Rank] = [
        {
            "bot": names[bot],
            "rank": 1 + int(np.count_nonzero(rates.rate > rates.rate[bot])),
            "games": int(rates.games[bot]),
            "wins": int(rates.wins[bot]),
            "win_rate": float(rates.rate[bot]),
            "win_rate_low": float(rates.low[bot]),
            "win_rate_high": float(rates.high[bot]),
            "rating": float(rating[bot]),
            "rating_low": float(rating_low[bot]),
            "rating_high": float(rating_high[bot]),
            "ahead_of_next": bool(ahead[row]),
        }
        for row, bot in enumerate(order)
    ]
    edges = beats(tally, noise)[np.ix_(order, order)]
    cycles = find_cycles(edges)
    unbeaten = np.flatnonzero(edges.sum(axis=1) == len(names) - 1)
    statistics: Statistics = {
        "method": f"cluster-robust by {noise.largest_unit}",
        "model": "Bradley-Terry" if tally.seats == 2 else "Luce",
        "confidence": CONFIDENCE,
        "cycles": [[standings[row]["bot"] for row in cycle] for cycle in cycles],
        "unbeaten": next((standings[row]["bot"] for row in unbeaten if row), None),
    }
    return Analysis(standings, statistics)
