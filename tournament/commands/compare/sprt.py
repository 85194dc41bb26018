"""The generalised sequential probability ratio test on scores, with logistic Elo.

`counts` tallies equally spaced scores from 0 to 1; a pair of games has five. Nothing is assumed
about their distribution: each hypothesis gets the likeliest one that has its mean.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from bscore.tournament.model.errors import UsageError

_HALVINGS = 45
_WIDEST_ELO = 1000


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
