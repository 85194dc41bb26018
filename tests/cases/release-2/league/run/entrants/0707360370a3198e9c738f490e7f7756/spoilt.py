from bscore import CALL


def act(view):
    if view.bid is not None and view.chance(view.bid) < 0.5:
        return CALL
    return view.safest_raise or CALL
