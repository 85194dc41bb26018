"""A BS (Cheat) bot: it lies only when it must, and calls a claim that its own hand rules out."""

from bscore.cheat import Play, View

GAME = "cheat"

CALL_ABOVE = 4  # A rank has four cards, so any more is a certain lie.


def act(view: View) -> Play:
    """My turn: put down 1 to 4 cards, and claim one of view.ranks."""
    if view.hand is None:  # Under --no-look I choose only how many.
        return Play(1, view.ranks[0])
    rank = max(view.ranks, key=view.hand.count)  # Only --sequential offers a choice.
    # There is no passing: with none of the rank, lie with one card.
    return Play(view.hand.of_rank(rank) or min(view.hand), rank)


def challenge(view: View) -> bool:
    """Someone else has played: call it a lie?"""
    if view.hand is None or view.claim is None:
        return True  # A blind play is almost never true.
    return view.hand.count(view.claim.rank) + view.claim.count > CALL_ABOVE
