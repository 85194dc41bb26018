"""Calls a bid whose chance is below a threshold, and otherwise makes the safest raise."""

from bscore import CALL, Bid, Call
from bscore.poker import View

CALL_BELOW = 0.3
POUNCE_BELOW = 0.1


def act(view: View) -> Bid | Call:
    if view.bid is not None and view.chance(view.bid) < CALL_BELOW:
        return CALL
    return view.safest_raise or CALL


def challenge(view: View) -> bool:
    return view.bid is not None and view.chance(view.bid) < POUNCE_BELOW
