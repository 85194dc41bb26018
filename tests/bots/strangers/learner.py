"""Learns, for a whole leg, how often each kind of bid and of call has won, and picks the best."""

from collections import defaultdict

from bscore import CALL, exists

record = defaultdict(lambda: [1.0, 2.0])  # wins and tries


def rate(key):
    wins, tries = record[key]
    return wins / tries


class Bot:
    def __init__(self):
        self.calls, self.raises = [], []

    def act(self, view):
        odds, choices = view.chances(), {}
        follows = view.bid.rank if view.bid is not None else None
        for bid in view.raises[:36]:
            if odds[bid] > 0.03:
                choices[view.unknown, bid.rung, int(odds[bid] * 8), bid.rank == follows] = bid
        key = max(choices, key=lambda key: rate(key) + record[key][1] ** -0.5, default=None)
        if view.bid is not None:
            doubt = "call", view.unknown, view.bid.rung, int(odds[view.bid] * 16)
            self.calls.append((doubt, view.bid))
            if key is None or rate(doubt) > rate(key):
                return CALL
        self.raises.append(key)
        return choices[key]

    def observe(self, showdown):
        outcomes = [(key, not exists(bid, showdown.pool)) for key, bid in self.calls]
        outcomes += [(key, showdown.loser != showdown.seat) for key in self.raises]
        for key, won in outcomes:
            record[key][0] += won
            record[key][1] += 1
        self.calls, self.raises = [], []
