from bscore import CALL
import numpy as np


def act(view):
    if view.bid is not None and view.chance(view.bid) < np.float64(0.35):
        return CALL
    return view.safest_raise or CALL
