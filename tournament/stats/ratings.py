"""Ratings from the Luce model, which at tables of two is Bradley–Terry.

A bot's chance of winning a game is its share of the table's `exp(strength)`. Draws are left out.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from bscore.tournament.stats.noise import Noise, multinomial, ratio
from bscore.tournament.stats.tally import Bools, Floats, Tally

ELO_PER_STRENGTH = 400 / math.log(10)
MEAN_RATING = 1500
# A bot that nearly always wins or loses is rated so loosely that, were it part of the mean, it
# would blur every other rating.
LOPSIDED = 0.01
_MAX_STEPS = 200
_TOLERANCE = 1e-7


@dataclass(frozen=True)
class Fit:
    """The likeliest strengths.

    Each bot is also given half a win and half a loss against a bot of strength 0, which keeps
    the unbeaten, the winless and those yet to play finite.
    """

    strengths: Floats  # (bots,)
    chances: Floats  # of winning a game that is not drawn: (matches, seats)
    information: Floats  # (bots, bots)

    @classmethod
    def of(cls, tally: Tally) -> Self:
        """Newton's method, halving any step that overshoots."""
        wins = tally.wins
        decided = wins.sum(axis=1, keepdims=True)

        def log_chances(strengths: Floats) -> Floats:
            seated = strengths[tally.lineups]
            whole: Floats = np.logaddexp.reduce(seated, axis=1, keepdims=True)
            return seated - whole

        def log_likelihood(strengths: Floats) -> float:
            prior = -np.logaddexp(strengths / 2, -strengths / 2).sum()
            return float((wins * log_chances(strengths)).sum() + prior)

        strengths = np.zeros(tally.bots)
        for _ in range(_MAX_STEPS):
            chances = np.exp(log_chances(strengths))
            lean = np.tanh(strengths / 2) / 2  # The chance against strength 0, less a half.
            slope = tally.per_bot(wins - decided * chances) - lean
            information = tally.per_pair(decided[:, :, None] * multinomial(chances))
            information += np.diag(0.25 - lean**2 + 1e-12)
            step = np.linalg.solve(information, slope)
            if slope @ step < _TOLERANCE**2:
                break
            before = log_likelihood(strengths)
            while log_likelihood(strengths + step) < before - abs(before) * 1e-12:
                step /= 2
            strengths = strengths + step
        return cls(strengths, chances, information)


@dataclass(frozen=True)
class Ratings:
    """Strengths on their final scale, and how luck would move them."""

    strengths: Floats  # with 0 at `MEAN_RATING`: (bots,)
    #: Their variances if the model held and games were independent: (bots,)
    textbook: Floats
    #: How far a win at the column's seat puts the row's above what was expected of it:
    #: (matches, seats, seats)
    surprise: Floats
    #: How far the column's surprise moves the row's strength: (bots, bots)
    influence: Floats

    @classmethod
    def of(cls, tally: Tally, fit: Fit, baselines: Bools) -> Self:
        """Ratings that average `MEAN_RATING` over the `baselines`, or else over the field."""
        anchors = _among_baselines(tally, baselines) if baselines.any() else _in_the_field(tally)
        weights = ratio(anchors.astype(np.float64), np.array(anchors.sum()))
        inverse = np.linalg.inv(fit.information)
        influence = inverse - weights @ inverse
        return cls(
            strengths=fit.strengths - weights @ fit.strengths,
            textbook=np.diagonal(influence) - influence @ weights,
            surprise=np.eye(tally.seats) - fit.chances[:, :, None],
            influence=influence,
        )

    def elo_intervals(self, tally: Tally, noise: Noise) -> Floats:
        """Three rows: the ratings, and the low and high ends of their intervals."""
        variances = [self.textbook]
        for level in noise.levels[1:]:
            scores = self.surprise @ level.covariance @ self.surprise.transpose(0, 2, 1)
            variances.append((self.influence @ tally.per_pair(scores) * self.influence).sum(axis=1))
        doubts = [level.inverse_freedom(level.variances, tally.per_bot) for level in noise.levels]
        variance, t = noise.widest(variances, doubts)
        margin = t * np.sqrt(variance)
        ends: Floats = self.strengths + np.outer((0, -1, 1), margin)
        return MEAN_RATING + ELO_PER_STRENGTH * ends


def _in_the_field(tally: Tally) -> Bools:
    games = tally.per_bot(tally.games[:, None])
    firm = _is_firm(ratio(tally.per_bot(tally.wins), games))
    return firm if firm.sum() >= 2 else games > 0


def _among_baselines(tally: Tally, baselines: Bools) -> Bools:
    """The firmly rated, or else the best.

    If they have met, only those games choose, so that no entrant can make the scale jump.
    """
    seated = baselines[tally.lineups] & (tally.copies > 0)
    wins = tally.wins * (seated & (seated.sum(axis=1, keepdims=True) > 1))
    shared = tally.per_bot(seated * wins.sum(axis=1, keepdims=True))
    if not shared.any():
        wins, shared = tally.wins, tally.per_bot(tally.games[:, None])
    win_rates = ratio(tally.per_bot(wins), shared) * baselines
    firm = _is_firm(win_rates)
    return firm if firm.any() else baselines & (win_rates == win_rates.max())


def _is_firm(win_rates: Floats) -> Bools:
    """Whether each bot both wins and loses often enough for its rating to be firm."""
    return (win_rates >= LOPSIDED) & (win_rates <= 1 - LOPSIDED)
