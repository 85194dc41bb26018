"""Learns how often each seat's claims of each size were lies, and calls those that mostly were."""

from collections import Counter

from bscore.cheat import Play

GAME = "cheat"


class Bot:
    def __init__(self):
        self.lies, self.shown = Counter(), Counter()

    def act(self, view):
        if view.hand is None:
            return Play(1, view.ranks[0])
        rank = max(view.ranks, key=view.hand.count)
        soon = view.upcoming_ranks
        last = max(view.hand, key=lambda card: soon.index(card.rank) if soon else 0)
        return Play(view.hand.of_rank(rank) or last, rank)

    def challenge(self, view):
        claim = view.claim
        if view.hand is None or view.hand.count(claim.rank) + claim.count > 4:
            return True
        kind = claim.seat, claim.count
        return (self.lies[kind] + 2) / (self.shown[kind] + 3) > 0.55

    def observe(self, reveal):
        kind = reveal.claim.seat, reveal.claim.count
        self.shown[kind] += 1
        self.lies[kind] += not reveal.held
