"""Calls whoever holds the fewest cards, half the time, and trusts everyone else."""

from bscore.cheat import Play

GAME = "cheat"


def act(view):
    if view.hand is None:
        return Play(1, view.ranks[-1])
    rank = max(view.ranks, key=view.hand.count)
    return Play(view.hand.of_rank(rank) or view.rng.choice(list(view.hand)), rank)


def challenge(view):
    leads = view.sizes[view.claim.seat] == min(filter(None, view.sizes))
    return leads and view.rng.random() < 0.5
