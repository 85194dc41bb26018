"""The trials that tell BS Poker's bots apart."""

from bscore import Bid, Call
from bscore.house import bluffer, chaos, odds
from bscore.poker import View
from bscore.tournament.commands.check.trial import Trial, scripted
from bscore.tournament.schedule.match import ceil

#: The rows of positions in which letting a claim pass can be held against a bot: all of them.
SUSPECT_PASSES = slice(None)

_STYLES = odds, odds, bluffer, bluffer, chaos


def likeness(seats: int) -> tuple[Trial, Trial]:
    """A game at a larger table asks more of each bot, so there are fewer."""
    opponents = (scripted(_varied),)
    return (
        Trial("briefly", opponents, tables=ceil(16, (seats - 1) ** 2), games=1),
        Trial("at length", opponents, tables=4, games=ceil(40, seats - 1)),
    )


def _varied(view: View) -> Bid | Call:
    move: Bid | Call = view.rng.choice(_STYLES).act(view)
    return move
