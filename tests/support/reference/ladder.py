"""The ladder, and an existence test that tries every assignment of the wilds."""

from collections import Counter
from itertools import combinations_with_replacement

RANKS = "23456789TJQKA"
DECK = [rank + suit for rank in RANKS for suit in "cdhs"]
WORDS = dict(
    zip(
        RANKS[1:],
        "Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split(),  # noqa: SIM905
        strict=True,
    )
)
RUNGS = {
    "High": (1, 0),
    "Pair": (2, 0),
    "Triple": (3, 0),
    "Full House": (3, 2),
    "Quad": (4, 0),
    "Evens": (4, 2),
    "Fuller House": (4, 3),
    "Five of a Kind": (5, 0),
    "Odds": (5, 3),
    "Fullest House": (5, 4),
    "Six of a Kind": (6, 0),
    "Higher Evens": (6, 4),
    "Seven of a Kind": (7, 0),
    "Manor": (7, 4),
    "Higher Odds": (7, 5),
    "Eight of a Kind": (8, 0),
    "Mansion": (8, 4),
}


def _name(rung, rank):
    ending = "" if rung == "High" else "es" if rank == "6" else "s"
    return f"{rung} {WORDS[rank]}{ending}"


CLAIMS = {_name(rung, rank): (rank, *RUNGS[rung]) for rung in RUNGS for rank in WORDS}
BIDS = list(CLAIMS)


def exists(bid, pool):
    """`bid` is a name in BIDS, and `pool` a list of cards like "Th"."""
    rank, named, other = CLAIMS[bid]
    naturals = [card[0] for card in pool if card[0] != "2"]
    for stand_ins in combinations_with_replacement(WORDS, len(pool) - len(naturals)):
        counts = Counter([*naturals, *stand_ins])
        if counts[rank] >= named and any(counts[r] >= other for r in WORDS if r != rank):
            return True
    return False
