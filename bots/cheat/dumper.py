"""Sheds four cards a turn, whatever they are, and counts on a timid table."""

from bscore.cheat import Play, View

GAME = "cheat"


def act(view: View) -> Play:
    # The last play is always turned up, so keep one card back for a chance that it is true.
    count = min(4, max(1, view.sizes[view.seat] - 1))
    if view.hand is None:
        return Play(count, view.ranks[0])
    rank = max(view.ranks, key=view.hand.count)
    true_first = sorted(view.hand, key=lambda card: card.rank is not rank)
    return Play(true_first[:count], rank)


def challenge(view: View) -> bool:
    return view.claim is not None and view.sizes[view.claim.seat] == 1
