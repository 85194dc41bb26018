"""Follows the players' advice: lie while it is cheap, pad true plays, and watch the leader."""

from bscore.cheat import Play, View

GAME = "cheat"

SMALL_PILE = 4
NEARLY_OUT = 2


def act(view: View) -> Play:
    lying_is_cheap = view.pile_size <= SMALL_PILE
    if view.hand is None:
        return Play(min(2 if lying_is_cheap else 1, view.sizes[view.seat]), view.ranks[0])
    rank = max(view.ranks, key=view.hand.count)
    true = view.hand.of_rank(rank)
    spare = view.hand - true
    # One stray card hides well among true ones, but not in a last play, which is turned up.
    pad = lying_is_cheap and len(true) < 3 and len(spare) > 1 and view.rng.random() < 0.5
    return Play([*true, min(spare)] if pad or not true else true, rank)


def challenge(view: View) -> bool:
    if view.claim is None:
        return False
    if view.sizes[view.claim.seat] <= NEARLY_OUT:
        return True
    return view.hand is not None and view.hand.count(view.claim.rank) + view.claim.count > 4
