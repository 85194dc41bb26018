"""Keeps the cards for its next three turns, and sheds the others two at a time."""

from bscore.cheat import Play

GAME = "cheat"


def act(view):
    if view.hand is None:
        return Play(min(2, view.sizes[view.seat]), view.ranks[0])
    rank = max(view.ranks, key=view.hand.count)
    true = list(view.hand.of_rank(rank))
    keep = {rank, *view.upcoming_ranks[:4]}
    spare = [card for card in view.hand if card.rank not in keep]
    return Play(true + spare[: max(0, 2 - len(true))] or min(view.hand), rank)


def challenge(view):
    held = view.hand.count(view.claim.rank) if view.hand else 4
    return held + view.claim.count > 4 or view.sizes[view.claim.seat] <= 1
