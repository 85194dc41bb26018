# Saved on Windows.
from bscore import CALL


def act(view):
    return CALL if view.bid else view.safest_raise
