"""All that the commands do differently for each game."""

from bscore.tournament.games import cheat, poker
from bscore.tournament.games.support import GameSupport

#: By the names in `GAMES`.
SUPPORT: dict[str, GameSupport] = {"poker": poker, "cheat": cheat}
