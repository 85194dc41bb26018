"""Goes by the odds, with three numbers that tune.py chooses."""

from bscore import CALL, Bid, Call
from bscore.poker import View


class Bot:
    def __init__(self, doubt: float = 0.5, nerve: float = 0.5, bluff: float = 0.0) -> None:
        self.doubt, self.nerve, self.bluff = doubt, nerve, bluff

    def act(self, view: View) -> Bid | Call:
        if view.bid is not None and view.chance(view.bid) < self.doubt:
            return CALL
        if (likely := view.likely_raises(self.nerve)) and view.rng.random() < self.bluff:
            return view.rng.choice(likely)
        return view.safest_raise or CALL
