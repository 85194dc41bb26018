"""Calls when the chance that the claimant was dealt such cards makes it worth the pile."""

from math import comb

from bscore.cheat import Play

GAME = "cheat"


def act(view):
    if view.hand is None:
        return Play(1, view.ranks[0])
    rank = max(view.ranks, key=view.hand.count)
    soon = view.upcoming_ranks
    last = max(view.hand, key=lambda card: soon.index(card.rank) if soon else 0)
    return Play(view.hand.of_rank(rank) or last, rank)


def challenge(view):
    if view.hand is None:
        return True
    claim, mine = view.claim, view.hand | view.my_pile_cards
    out, unseen = 4 - mine.count(claim.rank), 52 - len(mine)
    size = view.sizes[claim.seat] + claim.count
    ways = (
        comb(out, k) * comb(unseen - out, size - k) for k in range(claim.count, min(out, size) + 1)
    )
    return sum(ways) / comb(unseen, size) <= 1 / (1 + view.pile_size / 2)
