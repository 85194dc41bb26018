"""Climbs the rank that the table is on, one rung at a time, and calls when it holds none."""

from bscore import CALL


def act(view):
    if view.bid is None:
        return view.likely_raises(0.9)[-1]
    support = view.hand.count(view.bid.rank) + view.hand.wilds
    climb = view.raises[11:12]
    if climb and support and view.chance(climb[0]) > 0.1:
        return climb[0]
    safest = view.safest_raise
    return safest if safest and view.chance(safest) > 0.6 - view.chance(view.bid) else CALL
