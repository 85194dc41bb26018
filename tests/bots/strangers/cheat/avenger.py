"""Lies only when it must, and calls the next few plays of anyone who has been caught lying."""

from collections import Counter

from bscore.cheat import Play

GAME = "cheat"


class Bot:
    def __init__(self):
        self.grudges = Counter()

    def act(self, view):
        if view.hand is None:
            return Play(1, view.ranks[0])
        rank = max(view.ranks, key=view.hand.count)
        rarest = min(view.hand, key=lambda card: view.hand.count(card.rank))
        return Play(view.hand.of_rank(rank) or rarest, rank)

    def challenge(self, view):
        claim = view.claim
        self.grudges[claim.seat] -= 1
        held = view.hand.count(claim.rank) if view.hand else 0
        return held + claim.count > 4 or self.grudges[claim.seat] >= 0

    def observe(self, reveal):
        self.grudges[reveal.claim.seat] = 0 if reveal.held else 3
