"""A BS Poker bot: it calls a bid that looks unlikely, and otherwise makes the safest raise."""

from bscore import CALL, Bid, Call
from bscore.poker import View

CALL_BELOW = 0.2
POUNCE_BELOW = 0.05


def act(view: View) -> Bid | Call:
    """My turn: return a higher bid, or CALL."""
    # view.bid is None when I open. A chance counts my own cards, but not what bids give away.
    if view.bid is not None and view.chance(view.bid) < CALL_BELOW:
        return CALL
    # Nothing beats Mansion Aces, so then there is no safest raise.
    return view.safest_raise or CALL


def challenge(view: View) -> bool:
    """Someone else's turn, at a table of three or more: call the bid out of turn?"""
    return view.bid is not None and view.chance(view.bid) < POUNCE_BELOW
