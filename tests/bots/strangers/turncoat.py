"""Earns trust with proven bids for some games, then spends it on bluffs, and so on."""

from bscore import CALL


def act(view):
    if view.bid is not None and view.chance(view.bid) < 0.12:
        return CALL
    if view.game_number % 20 >= 12:
        bluffs = [bid for bid in view.likely_raises(0.25) if not view.hand.count(bid.rank)]
        if bluffs:
            return bluffs[-1]
    proven = view.likely_raises(1.0)
    if proven:
        return proven[0]
    safest = view.safest_raise
    return safest if safest and view.chance(safest) > 0.7 - view.chance(view.bid) else CALL
