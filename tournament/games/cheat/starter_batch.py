"""A BS (Cheat) bot that decides for many tables at once. Each array has a row for each table.

It lies only when it must, and calls a claim that its own hand rules out.
"""

import numpy as np
from numpy.typing import NDArray

from bscore.cheat import Views

GAME = "cheat"

CALL_ABOVE = 4  # A rank has four cards, so any more is a certain lie.


def act_batch(views: Views) -> tuple[NDArray[np.uint64], NDArray[np.int64]]:
    """My turn at these tables: return the cards to put down, as masks, and the ranks to claim."""
    # Only --sequential offers a choice of ranks, and so more than one column.
    held = np.column_stack([views.count(ranks) for ranks in views.ranks.T])
    rank = views.ranks[np.arange(len(views)), held.argmax(axis=1)]
    if views.rules.no_look:  # Then I choose only how many.
        return np.ones(len(views), np.uint64), rank
    # There is no passing: with none of the rank, lie with the lowest card, which is the lowest bit.
    truthful = views.of_rank(rank)
    return np.where(truthful != 0, truthful, views.hand & -views.hand), rank


def challenge_batch(views: Views) -> NDArray[np.bool_]:
    """Someone else has played at these tables: call each play a lie?"""
    if views.rules.no_look:
        return np.ones(len(views), np.bool_)  # A blind play is almost never true.
    return views.count(views.claim.rank) + views.claim.count > CALL_ABOVE
