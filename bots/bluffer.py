"""Fights for the opening bid and sets the floor high, above all for a desperate next player."""

from bscore import CALL, Bid, Call
from bscore.poker import View

DESPERATE = 5  # cards


def act(view: View) -> Bid | Call:
    if view.bid is not None and view.chance(view.bid) < 0.25:
        return CALL
    # A desperate player calls early, so give them a high bid that is still likely.
    # Anyone else gets a longer shot, and the longest from a hand that can afford to lose.
    nerve = 0.65 if next_size(view) >= DESPERATE else 0.25 + 0.05 * len(view.hand)
    bold = view.likely_raises(nerve)
    return bold[-1] if bold else view.safest_raise or CALL


def challenge(view: View) -> bool:
    """A right call wins the next opening too, so it pays to risk one while lives are cheap."""
    doubt = 0.1 if len(view.hand) >= DESPERATE else 0.25
    return view.bid is not None and view.chance(view.bid) < doubt


def next_size(view: View) -> int:
    after_me = view.sizes[view.seat + 1 :] + view.sizes[: view.seat]
    return next(size for size in after_me if size)
