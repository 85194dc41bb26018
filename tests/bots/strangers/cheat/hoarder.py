"""Calls freely early on, to collect whole sets of a rank, and then plays them out truthfully."""

from bscore.cheat import Play

GAME = "cheat"


def act(view):
    if view.hand is None:
        return Play(1, view.ranks[0])
    rank = max(view.ranks, key=view.hand.count)
    return Play(view.hand.of_rank(rank) or max(view.hand), rank)


def challenge(view):
    held = view.hand.count(view.claim.rank) if view.hand else 4
    return held + view.claim.count > 4 or (view.plays < 16 and len(view.hand) < 24)
