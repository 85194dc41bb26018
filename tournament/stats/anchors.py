"""Ratings that are measured against the baselines alone.

Real bots fit no one scale well, so in a fit to all the games a newcomer moves everyone's rating,
even when the mean is pinned. Here the baselines are rated by how they share wins among
themselves, and each entrant by how it shares wins with them. No other entrant comes into it.
"""

import numpy as np

from bscore.tournament.stats.noise import ratio
from bscore.tournament.stats.ratings import Fit, Ratings, contested, equal_weights
from bscore.tournament.stats.tally import Bools, Floats, Seating, Tally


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
    seating = Seating(tally.bots, tally.lineups[match])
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
