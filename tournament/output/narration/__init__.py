"""A recorded game told step by step. The library referees it again; no bot is run."""

from bscore import BscoreError
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.games import GAMES
from bscore.tournament.model.recording import RecordedGame
from bscore.tournament.output.narration.frames import Frame

__all__ = ["Frame", "narrate", "suspense"]


def narrate(game: RecordedGame) -> list[Frame]:
    """The frames of a game, from the first deal to the result."""
    try:
        return list(GAMES[game["game"]].part(__package__).frames(game))
    except BscoreError as error:
        raise TournamentError(f"the record of game {game['id']} is damaged: {error}") from error


def suspense(game: RecordedGame) -> float:
    """How well a game would hold a spectator, beside others of its kind and its size of table."""
    score: float = GAMES[game["game"]].part(__package__).suspense(game)
    return score
