"""Plays at random: a coin decides whether to call, and any raise is as good as another."""

from bscore import CALL, Bid, Call
from bscore.poker import View


def act(view: View) -> Bid | Call:
    if view.bid is not None and (not view.raises or view.rng.random() < 0.5):
        return CALL
    return view.rng.choice(view.raises)


def challenge(view: View) -> bool:
    return view.rng.random() < 0.1
