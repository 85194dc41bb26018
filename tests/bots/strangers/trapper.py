"""Opens on a rank that it lacks half the time, and calls whoever follows it there."""

from bscore import CALL


def act(view):
    if view.bid is None:
        lacking = [bid for bid in view.likely_raises(0.1) if not view.hand.count(bid.rank)]
        if lacking and view.rng.random() < 0.5:
            return view.rng.choice(lacking[-12:])
        return view.safest_raise
    safest = view.safest_raise
    mine = any(seat == view.seat and bid.rank == view.bid.rank for seat, bid in view.history)
    belief = view.chance(view.bid) ** (0.8 if mine else 0.35)
    return CALL if safest is None or view.chance(safest) < 1 - belief else safest


def challenge(view):
    return view.chance(view.bid) < 0.02
