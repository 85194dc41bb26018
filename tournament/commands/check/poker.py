"""The corners of BS Poker, and opponents that steer a bot into them."""

from bscore import CALL, LADDER, Bid, Call
from bscore.house import bluffer, chaos, honest, odds
from bscore.poker import View
from bscore.tournament.commands.check.trial import Course, Trial, house, scripted


def _leap_to_the_top(view: View) -> Bid | Call:
    """Mansion Aces, or the bid that leaves only that."""
    return view.rng.choice(view.raises[-2:]) if view.raises else CALL


def _call_at_once(view: View) -> Bid | Call:
    return LADDER[0] if view.bid is None else CALL


def _creep_up(view: View) -> Bid | Call:
    return view.raises[0] if view.raises and len(view.history) < 16 else CALL


COURSE = Course(
    sizes=(3, 8),
    ordinary=Trial("in ordinary play", house(odds, chaos, bluffer), tables=2, games=60),
    dawdlers=(scripted(_creep_up),),
    corners=(
        Trial("against instant callers", (scripted(_call_at_once),), tables=4, games=1),
        Trial("facing Mansion Aces", (scripted(_leap_to_the_top),), tables=4, games=1),
        Trial("in long bidding", (scripted(_creep_up),), tables=2, games=1),
        Trial("fighting for its last life", house(bluffer, honest, odds), tables=4, games=2),
    ),
)
