"""A BS Poker bot that decides for many tables at once. Each array has a row for each table.

It calls a bid that looks unlikely, and otherwise makes the safest raise.
"""

import numpy as np
from numpy.typing import NDArray

from bscore.poker import Views

CALL = 204  # The bids are 0 to 203.
CALL_BELOW = 0.2
POUNCE_BELOW = 0.05


def act_batch(views: Views) -> NDArray[np.int64]:
    """My turn at these tables: return a higher bid, or CALL, for each."""
    # Where I open, views.bid is -1. Its chance is then NaN, which is never below anything.
    unlikely = views.chance(views.bid) < CALL_BELOW
    # Nothing beats Mansion Aces, so then the safest raise is -1.
    return np.where(unlikely | (views.safest_raise < 0), CALL, views.safest_raise)


def challenge_batch(views: Views) -> NDArray[np.bool_]:
    """Someone else's turn, at tables of three or more: call each bid out of turn?"""
    return views.chance(views.bid) < POUNCE_BELOW
