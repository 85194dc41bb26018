"""Reads a bid as evidence of the bidder's hand, and learns at showdowns how far to trust it."""

from collections import defaultdict

from bscore import CALL, Bid, Call, chance
from bscore.poker import Showdown, View

BANDS = 8


class Bot:
    def __init__(self) -> None:
        # For each seat and band of chance: how much truer its bids were than the odds said.
        self.surprise: defaultdict[tuple[int, int], float] = defaultdict(float)
        self.seen: defaultdict[tuple[int, int], int] = defaultdict(int)

    def belief(self, view: View) -> float:
        """The chance that the standing bid is true, given who made it."""
        if view.bid is None or view.bidder is None:
            return 1.0
        odds = view.chance(view.bid)
        if odds in (0.0, 1.0):
            return odds
        key = view.bidder, int(odds * BANDS)
        # Until showdowns say otherwise, people bid what they hold.
        return odds + (self.surprise[key] + 0.8 * (1 - odds)) / (self.seen[key] + 2)

    def act(self, view: View) -> Bid | Call:
        safest = view.safest_raise
        if safest is None or view.chance(safest) + 0.15 < 1 - self.belief(view):
            return CALL
        return safest

    def challenge(self, view: View) -> bool:
        return self.belief(view) < 0.15

    def observe(self, showdown: Showdown) -> None:
        if showdown.bidder != showdown.seat:
            hand = showdown.hands[showdown.seat]
            odds = chance(showdown.bid, hand, len(showdown.pool) - len(hand))
            key = showdown.bidder, int(odds * BANDS)
            self.surprise[key] += showdown.held - odds
            self.seen[key] += 1
