"""Keeps the table honest: calls whenever the pile is small enough for a wrong call to be cheap."""

from bscore.cheat import Play, View

GAME = "cheat"

CHEAP_PILE = 3


def act(view: View) -> Play:
    if view.hand is None:
        return Play(1, view.ranks[0])
    rank = max(view.ranks, key=view.hand.count)
    return Play(view.hand.of_rank(rank) or max(view.hand), rank)


def challenge(view: View) -> bool:
    if view.hand is None or view.claim is None:
        return True  # A blind play is almost never true.
    held = view.hand.count(view.claim.rank)
    return held + view.claim.count > 4 or (held >= 2 and view.pile_size <= CHEAP_PILE)
