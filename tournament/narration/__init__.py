"""A recorded game told step by step. The library referees it again; no bot is run."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from bscore import BscoreError
from bscore.tournament.errors import TournamentError
from bscore.tournament.narration import cheat, poker
from bscore.tournament.narration.frames import Forfeit, Frame, Line

__all__ = ["Frame", "Line", "forfeits", "narrate"]


@dataclass(frozen=True)
class Narrator:
    """How to speak of one of the games."""

    frames: Callable[[Line], Iterator[Frame]]
    forfeits: Callable[[Line], list[Forfeit]]


_NARRATORS = {
    "poker": Narrator(poker.frames, poker.forfeits),
    "cheat": Narrator(cheat.frames, cheat.forfeits),
}


def narrate(line: Line) -> list[Frame]:
    """The frames of an exported game, from the first deal to the result."""
    try:
        return list(_NARRATORS[line["game"]].frames(line))
    except BscoreError as error:
        raise TournamentError(f"the record of game {line['id']} is damaged: {error}") from error


def forfeits(line: Line) -> list[Forfeit]:
    """The forfeits in an exported game, in the order that they happened."""
    return _NARRATORS[line["game"]].forfeits(line)
