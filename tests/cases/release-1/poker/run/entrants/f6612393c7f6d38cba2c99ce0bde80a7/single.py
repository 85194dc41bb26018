import thresholds

from bscore import CALL


def act(view):
    if view.bid is not None and view.chance(view.bid) < thresholds.CALL_BELOW:
        return CALL
    return view.safest_raise or CALL
