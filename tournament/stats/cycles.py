"""Rings of bots in which each clearly beats the next, which no ranking can show."""

import numpy as np
from numpy.typing import NDArray

from bscore.tournament.stats.noise import RISK, Noise
from bscore.tournament.stats.tally import Tally

MAX_CYCLES = 5


def beats(tally: Tally, noise: Noise) -> NDArray[np.bool_]:
    """Whether the row's bot won clearly more than the column's, in the games that they shared.

    The risk is split among all the pairs, or a big field would always show cycles by luck. A win
    against copies of a bot counts once for each, so that equal bots come out level.
    """
    own_seats, other_seats = tally.copies[:, :, None], tally.copies[:, None, :]
    both = own_seats * other_seats
    wins = tally.per_pair(tally.wins[:, :, None] * other_seats)
    variances, doubts = [], []
    for level in noise.levels:
        own = level.variances[:, :, None] * other_seats**2
        of_lead = own + own.transpose(0, 2, 1) - 2 * both * level.covariance
        variances.append(tally.per_pair(of_lead))
        doubts.append(level.inverse_freedom(of_lead, tally.per_pair))
    decisive = tally.per_pair(tally.wins[:, :, None] * both)
    variances[0] = decisive + decisive.T  # McNemar's: what it would be if the two were equal.
    pairs = max(tally.bots * (tally.bots - 1) // 2, 1)
    variance, t = noise.widest(variances, doubts, RISK / pairs)
    return wins - wins.T - 1 > t * np.sqrt(variance)


def find_cycles(edges: NDArray[np.bool_]) -> list[list[int]]:
    """The shortest cycle through each node in turn, passing over nodes already in one."""
    cycles: list[list[int]] = []
    for node in range(len(edges)):
        if len(cycles) == MAX_CYCLES:
            break
        if not any(node in cycle for cycle in cycles) and (cycle := _shortest(edges, node)):
            cycles.append(cycle)
    return cycles


def _shortest(edges: NDArray[np.bool_], start: int) -> list[int] | None:
    """A breadth-first search out from `start`, then a walk back through its layers."""
    layers = [np.arange(len(edges)) == start]
    seen = layers[0].copy()
    while not (reached := edges[layers[-1]].any(axis=0))[start]:
        reached &= ~seen
        if not reached.any():
            return None
        layers.append(reached)
        seen |= reached
    walk = [start]
    for layer in reversed(layers):
        walk.append(int(np.argmax(layer & edges[:, walk[-1]])))
    return walk[:0:-1]
