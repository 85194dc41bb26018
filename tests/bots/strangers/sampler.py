"""Imagines deals, weighs each by how well it explains the bids, and makes the likeliest move."""

import numpy as np

from bscore import CALL, Rank, batch

DEALS = 64
RANKS = list(Rank)


def believed(view, bids):
    """The chance of each bid. A rival is five times likelier to name a rank that it holds."""
    rng = np.random.default_rng(view.rng.getrandbits(64))
    deck = [1 << card for card in range(52) if not view.hand.mask >> card & 1]
    cards = rng.permuted(np.tile(np.array(deck, np.uint64), (DEALS, 1)), axis=1)
    pools, weights, dealt = np.full(DEALS, view.hand.mask, np.uint64), np.ones(DEALS), 0
    for seat, size in enumerate(view.sizes):
        if seat != view.seat:
            hands = cards[:, dealt : dealt + size].sum(axis=1)
            pools, dealt = pools | hands, dealt + size
            for rank in {bid.rank for bidder, bid in view.history if bidder == seat}:
                weights *= np.where(hands & np.uint64(0xF << 4 * RANKS.index(rank) | 0xF), 5, 1)
    return batch.exists(np.array(bids)[:, None], pools) @ weights / weights.sum()


def act(view):
    raises = [int(bid) for bid in view.raises[:60]][::-1]
    *chances, standing = believed(view, [*raises, int(view.bid or 0)])
    if not raises or (view.bid is not None and max(chances) < 1 - standing):
        return CALL
    return raises[np.argmax(chances)]
