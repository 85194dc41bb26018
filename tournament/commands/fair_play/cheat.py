"""The trials that tell Cheat's bots apart."""

from bscore.house.cheat import chaos, counter, doubter, dumper, tipster
from bscore.tournament.commands.check.trial import Trial, house

#: The rows of positions in which letting a claim pass can be held against a bot: those where its
#: own cards disprove the claim. Any other call rightly depends on how the claimant tends to play.
SUSPECT_PASSES = slice(10, None)

_OPPONENTS = house(tipster, chaos, dumper, counter, doubter)


def likeness(_seats: int) -> tuple[Trial, Trial]:
    return (
        Trial("briefly", _OPPONENTS, tables=2, games=1),
        Trial("at length", _OPPONENTS, tables=4, games=4),
    )
