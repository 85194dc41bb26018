"""Lies only when forced, and calls only a claim that its own hand disproves."""

from bscore.cheat import Play, View

GAME = "cheat"


def act(view: View) -> Play:
    if view.hand is None:
        return Play(1, view.ranks[0])
    rank = max(view.ranks, key=view.hand.count)
    return Play(view.hand.of_rank(rank) or min(view.hand), rank)


def challenge(view: View) -> bool:
    if view.hand is None or view.claim is None:
        return False
    return view.hand.count(view.claim.rank) + view.claim.count > 4
