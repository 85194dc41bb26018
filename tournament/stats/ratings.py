"""Ratings from the Luce model, which at tables of two is Bradley–Terry.

A bot's chance of winning a game is its share of the table's `exp(strength)`. Draws are left out.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from bscore.tournament.stats.noise import Noise, multinomial, ratio
from bscore.tournament.stats.tally import Bools, Floats, Ints, LineUpTable, Tally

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
        """Of all the bots, to all the games."""
        everyone = np.ones(tally.lineups.shape, np.bool_)
        return cls.among(tally, tally.wins, everyone, np.full(tally.bots, np.nan))

    @classmethod
    def among(cls, seating: LineUpTable, wins: Ints, counted: Bools, known: Floats) -> Self:
        """Of the bots whose `known` strength is NaN, to the games that the `counted` seats won.

        This is Newton's method, halving any step that overshoots.
        """
        wins = wins * counted
        decided = wins.sum(axis=1, keepdims=True)
        free = np.flatnonzero(np.isnan(known))

        def log_chances(strengths: Floats) -> Floats:
            seated = strengths[seating.lineups]
            whole = np.logaddexp.reduce(np.where(counted, seated, -np.inf), axis=1, keepdims=True)
            return np.where(counted, seated - whole, 0)

        def log_likelihood(strengths: Floats) -> float:
            prior = -np.logaddexp(strengths / 2, -strengths / 2).sum()
            return float((wins * log_chances(strengths)).sum() + prior)

        strengths = np.nan_to_num(known)
        for _ in range(_MAX_STEPS):
            chances = np.exp(log_chances(strengths)) * counted
            lean = np.tanh(strengths / 2) / 2  # The chance against strength 0, less a half.
            slope = seating.per_bot(wins - decided * chances) - lean
            information = seating.per_pair(decided[:, :, None] * multinomial(chances))
            information += np.diag(0.25 - lean**2 + 1e-12)
            step = np.zeros_like(strengths)
            step[free] = np.linalg.solve(information[np.ix_(free, free)], slope[free])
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
    def of(cls, tally: Tally, fit: Fit) -> Self:
        """Ratings that average `MEAN_RATING` over the field."""
        games = tally.per_bot(tally.games[:, None])
        counted = contested(ratio(tally.per_bot(tally.wins), games))
        weights = equal_weights(counted if counted.sum() >= 2 else games > 0)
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
        # Only the matches that bear on a bot's rating say how well its noise is known.
        bearing = np.abs(self.surprise).sum(axis=2) > 0
        doubts = [
            level.inverse_freedom(level.variances * bearing, tally.per_bot)
            for level in noise.levels
        ]
        variance, t = noise.widest(variances, doubts)
        margin = t * np.sqrt(variance)
        ends: Floats = self.strengths + np.outer((0, -1, 1), margin)
        return MEAN_RATING + ELO_PER_STRENGTH * ends


def contested(win_rates: Floats) -> Bools:
    """Whether each bot both wins and loses often enough for its rating to be firm."""
    return (win_rates >= LOPSIDED) & (win_rates <= 1 - LOPSIDED)


def equal_weights(counted: Bools) -> Floats:
    return ratio(counted.astype(np.float64), np.array(counted.sum()))


def anchored_ratings(tally: Tally, baselines: Bools) -> Ratings:
    """`baselines` says which bots are. Those that never met another stay at `MEAN_RATING`."""
    anchors = baselines[tally.lineups]
    rivals = anchors & ((anchors & (tally.copies > 0)).sum(axis=1, keepdims=True) > 1)
    shared = tally.per_bot(rivals * (tally.wins * rivals).sum(axis=1, keepdims=True))
    rated = shared > 0
    among = Fit.among(tally, tally.wins, rivals, np.where(rated, np.nan, 0))
    weights = _weights(ratio(tally.per_bot(tally.wins * rivals), shared), rated)
    known = np.where(rated, among.strengths - weights @ among.strengths, 0)

    # A row for each entrant at each table with a baseline, in which the other entrants are absent.
    match, seat = np.nonzero(~anchors & anchors.any(axis=1, keepdims=True))
    own = np.eye(tally.seats, dtype=np.bool_)[seat]
    counted = anchors[match] | own
    seating = LineUpTable(tally.bots, tally.lineups[match])
    against = Fit.among(seating, tally.wins[match], counted, np.where(baselines, known, np.nan))

    surprise = rivals[:, :, None] * (
        np.eye(tally.seats) - among.chances[:, :, None] * rivals[:, None, :]
    )
    surprise[match, seat] = own - against.chances[own][:, None] * counted

    # An entrant's strength moves with its own surprise, and with the baselines that it met.
    inverse = np.linalg.inv(among.information) * np.outer(rated, rated)
    of_baselines = (inverse - weights @ inverse) * rated[:, None]
    firmness = np.diagonal(against.information)
    of_entrants = np.diag(1 / firmness) - against.information @ of_baselines / firmness[:, None]
    influence = np.where(baselines[:, None], of_baselines, of_entrants)
    scores = np.where(baselines[:, None], among.information, np.diag(firmness))
    return Ratings(
        strengths=against.strengths,
        textbook=(influence @ scores * influence).sum(axis=1),
        surprise=surprise,
        influence=influence,
    )


def _weights(win_rates: Floats, rated: Bools) -> Floats:
    """Of the baselines that average `MEAN_RATING`: the firmly rated, or else the best."""
    counted = rated & contested(win_rates)
    return equal_weights(counted if counted.any() else rated & (win_rates == win_rates.max()))
