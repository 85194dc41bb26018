"""Makes the lowest raise that is likelier than not, to hear as many bids as it can."""

from bscore import CALL


def act(view):
    likely = view.likely_raises(0.5)
    if likely:
        return likely[0]
    return CALL if view.chance(view.bid) < 0.4 else view.safest_raise or CALL
