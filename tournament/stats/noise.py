"""How much each match's wins would vary if the tournament were played with another seed.

Games are the smallest unit. A bot that learns ties together the games of a table, and one with
module globals ties together the tables of a leg, so the noise is measured between games, between
tables and between legs, and each figure takes whichever is largest for it.

Most matches have one leg. So where a bot's legs are known to vary, what is measured in some of its
matches stands for the rest.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np

from bscore.tournament.model.hooks import Scope
from bscore.tournament.stats.tally import Bools, Floats, Ints, Tally

CONFIDENCE = 0.95
RISK = 1 - CONFIDENCE
# With fewer, two tables that differ by luck would stretch an interval over nearly everything.
MIN_FREEDOM = 3
# With fewer, one odd pairing would pass for noise in every match.
MIN_MISFIT_FREEDOM = 5
# With fewer, a bot that draws one of two styles too often shows the same in every leg.
LEG_FREEDOM = 5
# So many tables in all say too little of how much a bot's tables vary.
_FEW_TABLES = 6
# The degrees of freedom from which tables are taken at their word. See `_steadied`.
_ENOUGH_FREEDOM = 6
# Multiples of the variance between games: what is assumed of a few tables, and what they must show
# to be believed in full.
_ASSUMED, _BEYOND_LUCK = 2, 3.5
# The logarithm of a critical value is nearly straight in 1 / degrees of freedom.
_INVERSE_FREEDOM = np.linspace(1e-9, 1, 65)
_LOG_T = np.linspace(-12, 32, 8000)


@dataclass(frozen=True)
class Level:
    """The noise as seen between units of one size."""

    covariance: Floats  # of a match's wins: (matches, seats, seats)
    #: The degrees of freedom behind it, or 0 for no estimate: (matches, seats or 1)
    freedom: Floats

    @classmethod
    def between(cls, products: Ints, totals: Ints) -> Self:
        """Compare each match's units with their own mean, so that the schedule adds no noise."""
        games, seats = totals[:, 0].astype(np.float64), totals.shape[1] - 1
        rates = totals[:, 1:] / games[:, None]
        identity = np.broadcast_to(np.eye(seats), (len(games), seats, seats))
        to_residual = np.concatenate((-rates[:, :, None], identity), axis=2)
        squares = to_residual @ products @ to_residual.transpose(0, 2, 1)
        units = games**2 / products[:, 0, 0]  # Fewer than their count when their sizes differ.
        unbias = ratio(units, units - 1)
        return cls(squares * unbias[:, None, None], freedom_of(units)[:, None])

    @classmethod
    def between_legs(cls, tally: Tally) -> Self:
        """Repeats show how legs differ, but add no wins whose noise would count."""
        level = cls.between(tally.by_leg, tally.with_repeats)
        counted = tally.counted_squares / tally.by_leg[:, 0, 0]
        return cls(level.covariance * counted[:, None, None], level.freedom)

    def otherwise(self, fallback: "Level") -> "Level":
        """Fill in the matches that have no estimate."""
        known = self.freedom.max(axis=1, keepdims=True) > 0
        return Level(
            np.where(known[..., None], self.covariance, fallback.covariance),
            np.where(known, self.freedom, fallback.freedom),
        )

    def inverse_freedom(self, variances: Floats, total: Callable[[Floats], Floats]) -> Floats:
        """Satterthwaite's 1 / degrees of freedom, for totals of the matches' `variances`."""
        # A figure for a pair of bots rests only on the matches that they share.
        freedom = self.freedom if variances.ndim == 2 else self.freedom.max(axis=1)[:, None, None]
        return ratio(total(ratio(variances**2, freedom)), total(variances) ** 2)

    @property
    def variances(self) -> Floats:
        return np.diagonal(self.covariance, axis1=1, axis2=2)


@dataclass(frozen=True)
class Noise:
    """The noise between games, between tables and between legs."""

    levels: tuple[Level, Level, Level]
    largest_unit: str  # of those that the run was big enough to compare
    #: The bots whose legs vary by an amount that the games cannot tell: (bots,)
    unmeasured: Bools

    @classmethod
    def of(cls, tally: Tally, chances: Floats, varying: Bools) -> Self:
        """`chances` are the ratings' predictions, for matches too short to check themselves.

        `varying` says which bots' legs are known to vary more than their tables show.
        """
        decided = tally.wins.sum() / max(tally.games.sum(), 1)
        expected = tally.pooled(chances) * decided
        predicted = multinomial(expected) * tally.games[:, None, None]
        by_game = Level.between(tally.by_game, tally.totals).otherwise(
            Level(predicted, np.zeros((len(predicted), 1)))
        )
        misfit = _misfit(tally, expected)
        by_table = Level.between(tally.by_table, tally.totals).otherwise(misfit)
        by_leg = Level.between_legs(tally)
        unit = "leg" if by_leg.freedom.any() else "table" if by_table.freedom.any() else "game"
        by_table = by_table.otherwise(by_game)
        pooled, unmeasured = _pooled(tally, varying, by_leg, misfit)
        return cls(
            (by_game, by_table, pooled.otherwise(by_leg.otherwise(by_table))), unit, unmeasured
        )

    def widest(
        self, variances: Sequence[Floats], inverse_freedoms: Sequence[Floats], risk: float = RISK
    ) -> tuple[Floats, Floats]:
        """Where the ratings' misfit stands in for tables, it is taken as it is."""
        return widest(variances, inverse_freedoms, risk, steadied=self.largest_unit != "game")


def widest(
    variances: Sequence[Floats],
    inverse_freedoms: Sequence[Floats],
    risk: float = RISK,
    *,
    steadied: bool = True,
) -> tuple[Floats, Floats]:
    """The largest of the variances between games, tables and legs, and the t to use with it.

    Only what a level adds to the one below rests on its few units, so two legs that agree do
    not bring on a large t.
    """
    games = np.maximum(variances[0], 0)
    tables = np.maximum(games, variances[1])
    legs = np.maximum(tables, variances[2])
    steady, measured = _steadied(games, tables, inverse_freedoms[1]) if steadied else (tables, 1)
    variance = steady + legs - tables
    doubt = (steady**2 - games**2) * measured * inverse_freedoms[1]
    doubt += (variance**2 - steady**2) * inverse_freedoms[2]
    return variance, critical_t(risk, np.minimum(ratio(doubt, variance**2), 1 / MIN_FREEDOM))


def _steadied(games: Floats, tables: Floats, inverse_freedom: Floats) -> tuple[Floats, Floats]:
    """The variance to use for tables, and the share of it that was measured and not assumed.

    Four tables of independent games show twice their true variance one time in eight, so a verdict
    would hang on that luck more than on the score. A few tables therefore get a fixed allowance,
    and bring on a large t only when they differ by more than luck explains.
    """
    few = np.interp(inverse_freedom, (1 / _ENOUGH_FREEDOM, 1 / MIN_FREEDOM), (0, 1))
    shown = np.where(
        games > 0, np.interp(ratio(tables, games), (_ASSUMED, _BEYOND_LUCK), (0, 1)), 1
    )
    return np.maximum(tables, games * _ASSUMED**few), 1 - few * (1 - shown)


def legs_vary(scope: Scope, tables: int) -> bool:
    """Whether a bot's noise must be measured between legs, since its tables cannot show it."""
    return scope is Scope.LEG or (scope is Scope.TABLE and tables <= _FEW_TABLES)


def freedom_of(units: Floats | float) -> Floats:
    """The degrees of freedom of a variance between so many units of equal worth."""
    return np.where(units > 1, np.maximum(units - 1, 1), 0)


def multinomial(chances: Floats) -> Floats:
    """The covariance of one game's wins, for each row of chances."""
    covariance: Floats = chances[:, :, None] * (np.eye(chances.shape[1]) - chances[:, None, :])
    return covariance


def ratio(above: Floats, below: Floats) -> Floats:
    """A quotient that is 0 where there is nothing to divide by."""
    quotient = np.zeros(np.broadcast_shapes(above.shape, below.shape))
    np.divide(above, below, out=quotient, where=below > 0)
    return quotient


def _misfit(tally: Tally, expected: Floats) -> Level:
    """Each match's distance from what the ratings predict, all counted as noise."""
    observed = int(np.count_nonzero(tally.copies)) - len(tally.games)
    freedom = observed - (int(np.count_nonzero(np.bincount(tally.lineups.ravel()))) - 1)
    spare = freedom / observed if freedom >= MIN_MISFIT_FREEDOM else 0.0
    residuals = tally.wins - expected * tally.games[:, None]
    squares = residuals[:, :, None] * residuals[:, None, :]
    return Level(ratio(squares, np.array(spare)), np.full((len(squares), 1), spare))


def _pooled(tally: Tally, varying: Bools, by_leg: Level, misfit: Level) -> tuple[Level, Bools]:
    """The noise between legs in the matches of the `varying` bots, and those that are unmeasured.

    A bot's design effect is the variance of its wins between legs, over that of independent games.
    """
    games, is_seated = tally.games[:, None], tally.copies > 0
    independent = Level(multinomial(tally.wins / games) * games[:, :, None], by_leg.freedom)

    def design_effects(level: Level) -> tuple[Floats, Floats]:
        weights = level.freedom * is_seated
        seen, usual = (tally.per_bot(weights * each.variances) for each in (level, independent))
        return ratio(seen, usual), tally.per_bot(weights)

    effect, freedom = design_effects(by_leg)
    # The misfit is too large wherever a bot does better against some rivals than its rating says.
    misfit_effect, misfit_freedom = design_effects(misfit)
    is_measured = freedom.round() >= LEG_FREEDOM
    unmeasured = varying & ~is_measured & (misfit_freedom < MIN_FREEDOM)
    effect = np.maximum(np.where(is_measured, effect, misfit_effect), 1) * varying
    freedom = np.where(is_measured, freedom, misfit_freedom)

    # What its bots show elsewhere weighs as much as one degree of freedom of a match's own.
    own, effects = by_leg.freedom, effect[tally.lineups]
    pooled = _inflated(independent.covariance, effects * is_seated)
    covariance = (own[..., None] * by_leg.covariance + pooled) / (own[..., None] + 1)
    # One estimate serves all the matches that a bot shares with the one that varies most.
    widest_bot = np.take_along_axis(tally.lineups, effects.argmax(axis=1, keepdims=True), axis=1)
    source = np.where(effects > 0, tally.lineups, widest_bot)
    shared = tally.per_pair(np.einsum("mi,mj->mij", *[np.sign(tally.copies)] * 2))
    freedom = ratio(freedom[source] * varying[source], shared[source, tally.lineups])

    # At the worst, one bot or another wins a whole leg.
    unknown = unmeasured[tally.lineups].any(axis=1)
    worst = multinomial(tally.copies / tally.seats) * tally.counted_squares[:, None, None]
    covariance[unknown], freedom[unknown] = worst[unknown], np.inf
    return Level(covariance, freedom), unmeasured & (tally.per_bot(games) > 0)


def _inflated(covariance: Floats, effects: Floats) -> Floats:
    """Multiply each seat's variance by its effect, if it has one. The others bear the difference.

    A bot's effect includes its rivals' swings, so seats that move together share it by their size.
    """
    variances = np.diagonal(covariance, axis1=1, axis2=2)
    together = ratio(covariance**2, variances[:, :, None] * variances[:, None, :])
    shares = ratio(effects, np.einsum("mij,mj->mi", together, effects))
    weights = ratio((effects - 1) * shares, variances)
    inflated: Floats = covariance + (covariance * weights[:, None, :]) @ covariance
    return inflated


def critical_t(risk: float, inverse_freedom: Floats) -> Floats:
    """The t that is exceeded in size with chance `risk`; the normal's at an inverse of 0.

    Less than one degree of freedom counts as one.
    """
    return np.exp(np.interp(inverse_freedom, _INVERSE_FREEDOM, _log_critical_values(risk)))


@lru_cache(maxsize=8)
def _log_critical_values(risk: float) -> list[float]:
    t = np.exp(_LOG_T)
    values = []
    for freedom in 1 / _INVERSE_FREEDOM:
        density = t * np.exp(-(freedom + 1) / 2 * np.log1p(t * t / freedom))
        tail = np.cumsum(density[::-1]) - density[::-1] / 2
        values.append(float(np.interp(risk * tail[-1], tail, _LOG_T[::-1])))
    return values
