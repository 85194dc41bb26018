"""Bids only what its own hand proves, and calls when it can prove nothing higher."""

from bscore import CALL, Bid, Call
from bscore.poker import View


def act(view: View) -> Bid | Call:
    certain = view.likely_raises(1.0)
    return certain[-1] if certain else CALL
