from bscore import CALL
import aid


def act(view):
    if view.bid is not None and view.chance(view.bid) < aid.BELOW:
        return CALL
    return view.safest_raise or CALL
