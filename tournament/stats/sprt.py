"""The generalised sequential probability ratio test on scores, with logistic Elo.

`counts` tallies equally spaced scores from 0 to 1; a pair of games has five. Nothing is assumed
about their distribution: each hypothesis gets the likeliest one that has its mean.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from statistics import NormalDist
from typing import Self

import numpy as np

from bscore.tournament.model.errors import UsageError
from bscore.tournament.stats.noise import RISK, widest

_HALVINGS = 45
_WIDEST_ELO = 1000
#: A's half-points from each pair of games, 0 to 4, for each table of one round of the opponents.
Batch = Sequence[Sequence[int]]
_OUTCOMES = 5
#: The test looks after every batch, so it meets an estimate of the noise at its lowest.
_RISK_PER_LOOK = 0.001


@dataclass(frozen=True)
class Sprt:
    """A test of "it leads by `elo1`" against "it leads by only `elo0`"."""

    elo0: float = 0.0
    elo1: float = 10.0
    #: The chance of accepting `elo1` when `elo0` is true, and the reverse.
    alpha: float = 0.05
    beta: float = 0.05

    def __post_init__(self) -> None:
        if not -_WIDEST_ELO <= self.elo0 < self.elo1 <= _WIDEST_ELO:
            raise UsageError(
                f"the bounds must keep to -{_WIDEST_ELO} <= --elo0 < --elo1 <= {_WIDEST_ELO}"
            )
        if not (0 < self.alpha < 0.5 and 0 < self.beta < 0.5):
            raise UsageError("--alpha and --beta must lie between 0 and 0.5, as 0.05 does")

    @property
    def lower(self) -> float:
        """The log-likelihood ratio that accepts `elo0`."""
        return math.log(self.beta) - math.log1p(-self.alpha)

    @property
    def upper(self) -> float:
        """The log-likelihood ratio that accepts `elo1`."""
        return math.log1p(-self.beta) - math.log(self.alpha)

    @property
    def one_sided(self) -> bool:
        """Whether it asks only if A is no worse than B. Both bots can lead by a negative amount."""
        return self.elo0 < 0

    def scaled(self, scale: float) -> Self:
        """The same test, for scores that a lead moves only `scale` times as far from a half."""
        elo0, elo1 = (elo_of(score_of(elo), 1 / scale) or 0.0 for elo in (self.elo0, self.elo1))
        return self if scale == 1 else replace(self, elo0=elo0, elo1=elo1)

    def llr(self, counts: Sequence[float]) -> float:
        return misfit(counts, score_of(self.elo0)) - misfit(counts, score_of(self.elo1))


def score_of(elo: float) -> float:
    return 1 / (1 + math.pow(10, -elo / 400))


def elo_of(score: float, scale: float = 1) -> float | None:
    """None for a clean sweep, which no finite lead explains. `Sprt.scaled` explains `scale`."""
    score = 0.5 + (score - 0.5) / scale
    return 400 * math.log10(score / (1 - score)) if 0 < score < 1 else None


def mean_score(counts: Sequence[float]) -> float:
    return sum(count * score for count, score in _seen(counts)) / sum(counts)


def misfit(counts: Sequence[float], mean: float) -> float:
    """The log-likelihood that is lost by requiring this mean.

    The best such distribution divides each frequency by `1 + tilt * (score - mean)`. Where the
    tilt reaches an end of its range, the remaining weight goes to a score of 0 or 1, seen or not,
    so outcomes that never occur need no special care.
    """
    gaps = [(count, score - mean) for count, score in _seen(counts)]
    tilt = _boundary(
        lambda tilt: sum(count * gap / (1 + tilt * gap) for count, gap in gaps) > 0,
        inside=-1 / (1 - mean),
        outside=1 / mean,
    )
    return sum(count * math.log1p(tilt * gap) for count, gap in gaps)


def score_interval(counts: Sequence[float], z: float) -> tuple[float, float]:
    """The means that a likelihood-ratio test at `z` standard errors would not reject."""
    mean = mean_score(counts)

    def reach(end: float) -> float:
        if mean == end:
            return end
        return _boundary(lambda score: 2 * misfit(counts, score) < z * z, inside=mean, outside=end)

    return reach(0.0), reach(1.0)


def _seen(counts: Sequence[float]) -> list[tuple[float, float]]:
    return [(count, step / (len(counts) - 1)) for step, count in enumerate(counts) if count]


def _boundary(holds: Callable[[float], bool], *, inside: float, outside: float) -> float:
    """Where a condition stops holding, by bisection. Neither end is tried."""
    for _ in range(_HALVINGS):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if holds(middle) else (inside, middle)
    return (inside + outside) / 2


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
