"""The pairs played so far, and what they show."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from statistics import NormalDist

import numpy as np

from bscore.tournament.commands.compare.sprt import Sprt, mean_score, score_interval
from bscore.tournament.stats.noise import RISK, widest

#: A's half-points from each pair of games, 0 to 4, for each table of one round of the opponents.
Batch = Sequence[Sequence[int]]

_OUTCOMES = 5

#: The test looks after every batch, so it meets an estimate of the noise at its lowest.
_RISK_PER_LOOK = 0.001


class Verdict(Enum):
    A = "a"
    B = "b"
    LEVEL = "level"
    NO_WORSE = "no-worse"
    WORSE = "worse"
    UNDECIDED = "undecided"


@dataclass
class _Units:
    """Sums over the units of one size: pairs, tables or batches."""

    pairs: int = 0
    points: int = 0
    pairs_squared: int = 0
    points_squared: int = 0
    product: int = 0

    def add(self, pairs: int, points: int, times: int = 1) -> None:
        self.pairs += times * pairs
        self.points += times * points
        self.pairs_squared += times * pairs * pairs
        self.points_squared += times * points * points
        self.product += times * pairs * points

    @property
    def freedom(self) -> float:
        """One less than the number of units, and less again when their sizes differ."""
        return self.pairs**2 / self.pairs_squared - 1

    @property
    def variance(self) -> float:
        """Of the total points, if these units are independent. 0 for a single unit."""
        n, x = self.pairs, self.points
        squares = (
            n * n * self.points_squared - 2 * n * x * self.product + x * x * self.pairs_squared
        )
        return squares / (n * n - self.pairs_squared) if self.freedom else 0.0


class Evidence:
    """A bot that learns ties together the pairs of a table, and one with module globals those of a
    leg. Such pairs say less than independent ones would, so each counts for only a part of one.
    """

    def __init__(self, *, legs_vary: bool = True) -> None:
        self._legs_vary = legs_vary
        #: The pairs by A's score, worst first.
        self.counts = [0] * _OUTCOMES
        self._pairs, self._tables, self._batches = _Units(), _Units(), _Units()

    def add(self, batch: Batch) -> None:
        tables = [np.bincount(table, minlength=_OUTCOMES) for table in batch]
        for points, count in enumerate(np.sum(tables, axis=0).tolist()):
            self.counts[points] += count
            self._pairs.add(1, points, times=count)
        sums = [(len(table), int(np.sum(table))) for table in batch]
        for pairs, points in sums:
            self._tables.add(pairs, points)
        self._batches.add(*map(sum, zip(*sums, strict=True)))

    @property
    def games(self) -> int:
        return 2 * sum(self.counts)

    @property
    def score(self) -> float:
        return mean_score(self.counts)

    def design_effect(self) -> float:
        """How many pairs are worth one independent pair, allowing for doubt about that number."""
        levels = self._pairs, self._tables, self._batches if self._legs_vary else self._tables
        if not self._pairs.variance:
            return 1.0
        variance, t = widest(
            [np.array(level.variance) for level in levels],
            [np.array(1 / max(level.freedom, 1)) for level in levels],
            _RISK_PER_LOOK,
        )
        doubt = (t / _critical_z(_RISK_PER_LOOK)) ** 2
        return max(1.0, float(variance / self._pairs.variance * doubt))

    def llrs(self, sprt: Sprt) -> tuple[float, float]:
        """The log-likelihood ratios for A's lead and for B's."""
        counts = self._effective_counts()
        return sprt.llr(counts), sprt.llr(counts[::-1])

    def interval(self) -> tuple[float, float]:
        return score_interval(self._effective_counts(), _critical_z(RISK))

    def _effective_counts(self) -> list[float]:
        worth = 1 / self.design_effect()
        return [count * worth for count in self.counts]


def weigh(
    batches: Iterable[Batch], sprt: Sprt, *, fewest: int, legs_vary: bool
) -> tuple[Verdict, Evidence]:
    """Test each lead until one is accepted, all are rejected, or the batches run out."""
    evidence = Evidence(legs_vary=legs_vary)
    leads = [Verdict.NO_WORSE] if sprt.one_sided else [Verdict.A, Verdict.B]
    open_leads = leads
    for number, batch in enumerate(batches, 1):
        evidence.add(batch)
        if number < fewest:
            continue
        llrs = dict(zip(leads, evidence.llrs(sprt), strict=False))
        open_leads = [lead for lead in open_leads if llrs[lead] > sprt.lower]
        if not open_leads:
            return Verdict.WORSE if sprt.one_sided else Verdict.LEVEL, evidence
        for lead in open_leads:
            if llrs[lead] >= sprt.upper:
                return lead, evidence
    return Verdict.UNDECIDED, evidence


def _critical_z(risk: float) -> float:
    return NormalDist().inv_cdf(1 - risk / 2)
