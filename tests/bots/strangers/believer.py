"""Supposes that every bidder holds each rank that it has named, and plays the odds that follow."""

from bscore import CALL, Cards, Rank, chances

RANKS = list(Rank)


def believed(view):
    known, unknown = view.hand, view.unknown
    for seat, size in enumerate(view.sizes):
        named = [bid.rank for bidder, bid in view.history if bidder == seat != view.seat]
        for rank in list(dict.fromkeys(named))[:size]:
            spare = Cards.from_mask(0xF << 4 * RANKS.index(rank)) - known
            if spare:
                known, unknown = known | Cards([next(iter(spare))]), unknown - 1
    return chances(known, unknown)


def act(view):
    odds = believed(view)
    best = max(reversed(view.raises[:48]), key=odds.__getitem__, default=None)
    if best is None or (view.bid is not None and odds[best] < 1 - odds[view.bid]):
        return CALL
    return best


def challenge(view):
    return believed(view)[view.bid] < 0.05
