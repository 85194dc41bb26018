"""The generalised sequential probability ratio test on scores, with logistic Elo.

`counts` tallies equally spaced scores from 0 to 1; a pair of games has five. Nothing is assumed
about their distribution: each hypothesis gets the likeliest one that has its mean.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from statistics import NormalDist
from typing import Self

import numpy as np

from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.hooks import Scope
from bscore.tournament.stats.noise import RISK, critical_t, ratio

_HALVINGS = 45
_WIDEST_ELO = 1000
#: A's half-points from each pair of games, 0 to 4, at each table of a mirrored pair of legs.
Scores = Sequence[Sequence[int]]
#: Those of each line-up, always in the same order.
Batch = Sequence[Scores]
_MOST_POINTS = 4
#: The test looks after every batch, so it meets an estimate of the noise at its lowest.
_RISK_PER_LOOK = 0.003
#: What a hypothesis gives up, in log-likelihood, to cover every lead beyond its own as well.
_COST_OF_BEYOND = 3
#: A verdict from a few legs spends about a third of the risk, so the later ones must spend less.
_MARGIN_FOR_LEGS = 1.15
#: Legs that vary so many times as much as their tables explain are taken to hide some state.
_BEYOND_LUCK = 4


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
        """Each hypothesis also covers the leads beyond it, since a rout fits neither lead well."""
        mean, low, high = mean_score(counts), score_of(self.elo0), score_of(self.elo1)
        against_low = min(misfit(counts, low), _COST_OF_BEYOND if mean < low else math.inf)
        against_high = min(misfit(counts, high), _COST_OF_BEYOND if mean > high else math.inf)
        return against_low - against_high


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
    """Sums over the units of one size: pairs, tables or legs."""

    count: int = 0
    pairs: int = 0
    points: int = 0
    pairs_squared: int = 0
    points_squared: int = 0
    product: int = 0

    def add(self, pairs: int, points: int, times: int = 1) -> None:
        self.count += times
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

    def __init__(self, sprt: Sprt, scope: Scope, samples: int) -> None:
        """`scope` is the widest of any bot. A mirrored table or leg has so many `samples` of A."""
        self._sprt, self._scope, self._samples = sprt, scope, samples
        # If a coin decided whether a bot won or lost a whole unit, fewer would agree too often.
        risk = min(sprt.alpha, sprt.beta, RISK / 2)
        self._fewest_units = math.ceil(-math.log2(risk) / samples)
        #: The pairs by A's score, worst first.
        self.counts = [0] * (_MOST_POINTS + 1)
        self._pairs, self._tables = _Units(), _Units()
        #: By line-up, since some opponents suit A better than others.
        self._legs = defaultdict[int, _Units](_Units)

    def add(self, batch: Batch) -> None:
        for line_up, leg in enumerate(batch):
            counts = np.bincount(np.concatenate(leg), minlength=len(self.counts)).tolist()
            for points, count in enumerate(counts):
                self.counts[points] += count
                self._pairs.add(1, points, times=count)
            sums = [(len(table), int(np.sum(table))) for table in leg]
            for pairs, points in sums:
                self._tables.add(pairs, points)
            self._legs[line_up].add(*map(sum, zip(*sums, strict=True)))

    @property
    def games(self) -> int:
        return 2 * sum(self.counts)

    @property
    def score(self) -> float:
        return mean_score(self.counts)

    @property
    def is_enough(self) -> bool:
        """Whether it has the tables or the legs to tell how much they vary."""
        units = self._units()
        count = sum(each.count for each in units)
        return self._scope is Scope.GAME or count >= max(self._fewest_units, 2 * len(units))

    def design_effect(self) -> float:
        """How many pairs are worth one independent pair, allowing for doubt about that number."""
        # As between equals. The pairs of a rout hardly vary, and yet each says no less.
        pairs, units = self._pairs, self._units()
        usual = pairs.variance + pairs.count * (_MOST_POINTS * (self.score - 0.5)) ** 2
        # With this chance, a coin decides each unit whole and has so far always fallen alike.
        agreeing = 0.5 ** (self._samples * sum(each.count for each in units) - 1)
        hidden = agreeing * sum(each.pairs_squared for each in units) / pairs.count
        margin = _MARGIN_FOR_LEGS if self._scope is Scope.LEG else 1
        return max(1.0, margin * self._variance() / usual + hidden) if usual else 1.0

    def llrs(self) -> tuple[float, float]:
        """The log-likelihood ratios for A's lead and for B's."""
        worth = 1 / self.design_effect()
        counts = [count * worth for count in self.counts]
        return self._sprt.llr(counts), self._sprt.llr(counts[::-1])

    def interval(self) -> tuple[float, float]:
        """It holds although the test chose when to stop.

        The test stops where the total score crosses a straight line. By Ville's inequality, a line
        that lies z standard errors or more from the truth is crossed with chance exp(-z² / 2).
        """
        z = math.sqrt(-2 * math.log(RISK / 2))
        margin = z * math.sqrt(self._variance()) / (_MOST_POINTS * self._pairs.count)
        low, high = score_interval(self.counts, z)
        return max(0.0, min(low, self.score - margin)), min(1.0, max(high, self.score + margin))

    def _units(self) -> list[_Units]:
        """Those that are independent of each other."""
        if self._scope is Scope.LEG:
            return list(self._legs.values())
        return [self._tables if self._scope is Scope.TABLE else self._pairs]

    def _variance(self) -> float:
        """Of the total points."""
        units, legs = self._units(), list(self._legs.values())
        if not self.is_enough:
            return sum(each.pairs_squared for each in units) * (_MOST_POINTS / 2) ** 2
        variance = _cautious_variance(units)
        if legs[0].count > 2 and sum(each.variance for each in legs) > _BEYOND_LUCK * variance:
            return _cautious_variance(legs)
        return variance


def _cautious_variance(strata: Sequence[_Units]) -> float:
    """Widened by Student's t, with Satterthwaite's degrees of freedom."""
    variance = sum(each.variance for each in strata)
    doubt = sum(each.variance**2 / max(each.freedom, 1) for each in strata)
    t = critical_t(_RISK_PER_LOOK, ratio(np.array(doubt), np.array(variance**2)))
    return variance * (float(t) / _critical_z(_RISK_PER_LOOK)) ** 2


def weigh(
    batches: Iterable[Batch], sprt: Sprt, scope: Scope, *, samples: int = 2
) -> tuple[Verdict, Evidence]:
    """Test each lead until one is accepted, all are rejected, or the batches run out."""
    evidence = Evidence(sprt, scope, samples)
    leads = [Verdict.NO_WORSE] if sprt.one_sided else [Verdict.A, Verdict.B]
    open_leads = leads
    for batch in batches:
        evidence.add(batch)
        if not evidence.is_enough:
            continue
        llrs = dict(zip(leads, evidence.llrs(), strict=False))
        open_leads = [lead for lead in open_leads if llrs[lead] > sprt.lower]
        if not open_leads:
            return Verdict.WORSE if sprt.one_sided else Verdict.LEVEL, evidence
        for lead in open_leads:
            if llrs[lead] >= sprt.upper:
                return lead, evidence
    return Verdict.UNDECIDED, evidence


def _critical_z(risk: float) -> float:
    return NormalDist().inv_cdf(1 - risk / 2)
