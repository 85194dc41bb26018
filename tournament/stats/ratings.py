"""Ratings from the Luce model, which at tables of two is Bradley–Terry.

A bot's chance of winning a game is its share of the table's `exp(strength)`. Draws are left out.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from bscore.tournament.stats.noise import Noise, multinomial, ratio, widest
from bscore.tournament.stats.tally import Floats, Tally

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
        decided = tally.wins.sum(axis=1, keepdims=True)
        strengths = np.zeros(tally.bots)
        for _ in range(_MAX_STEPS):
            chances = np.exp(_log_chances(tally, strengths))
            lean = np.tanh(strengths / 2) / 2  # The chance against strength 0, less a half.
            slope = tally.per_bot(tally.wins - decided * chances) - lean
            information = tally.per_pair(decided[:, :, None] * multinomial(chances))
            information += np.diag(0.25 - lean**2 + 1e-12)
            step = np.linalg.solve(information, slope)
            if slope @ step < _TOLERANCE**2:
                break
            before = _log_likelihood(tally, strengths)
            while _log_likelihood(tally, strengths + step) < before - abs(before) * 1e-12:
                step /= 2
            strengths = strengths + step
        return cls(strengths, chances, information)


def elo_intervals(tally: Tally, fit: Fit, noise: Noise) -> Floats:
    """Three rows: the ratings, and the low and high ends of their intervals."""
    weights = _mean_weights(tally)
    inverse = np.linalg.inv(fit.information)
    influence = inverse - weights @ inverse  # of one more win on each rating
    textbook = np.diagonal(influence) - influence @ weights

    # A win moves the ratings by its surprise, and a draw does not move them.
    surprise = np.eye(tally.seats) - fit.chances[:, :, None]
    variances = [textbook]
    for level in noise.levels[1:]:
        scores = tally.per_pair(surprise @ level.covariance @ surprise.transpose(0, 2, 1))
        variances.append((influence @ scores * influence).sum(axis=1))
    doubts = [level.inverse_freedom(level.variances, tally.per_bot) for level in noise.levels]
    variance, t = widest(variances, doubts)

    centred = fit.strengths - weights @ fit.strengths
    margin = t * np.sqrt(variance)
    ends: Floats = np.array([centred, centred - margin, centred + margin])
    return MEAN_RATING + ELO_PER_STRENGTH * ends


def _mean_weights(tally: Tally) -> Floats:
    """Equal weights for the bots whose ratings average `MEAN_RATING`."""
    games = tally.per_bot(tally.games[:, None])
    rates = ratio(tally.per_bot(tally.wins), games)
    counted = (rates >= LOPSIDED) & (rates <= 1 - LOPSIDED)
    if counted.sum() < 2:
        counted = games > 0
    return ratio(counted.astype(np.float64), np.array(counted.sum()))


def _log_chances(tally: Tally, strengths: Floats) -> Floats:
    seated = strengths[tally.lineups]
    log_chances: Floats = seated - np.logaddexp.reduce(seated, axis=1, keepdims=True)
    return log_chances


def _log_likelihood(tally: Tally, strengths: Floats) -> float:
    prior = -np.logaddexp(strengths / 2, -strengths / 2).sum()
    return float((tally.wins * _log_chances(tally, strengths)).sum() + prior)
