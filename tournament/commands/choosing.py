"""Settings for a command whose bots may choose the game."""

from collections.abc import Mapping

from bscore.tournament.entrants.declared import common_game
from bscore.tournament.settings.config import gather_values
from bscore.tournament.settings.reading import build_settings
from bscore.tournament.settings.settings import Settings


def bots_settings(given: Mapping[str, object]) -> Settings:
    """A contest's config file leaves the bots no say."""
    values = gather_values(given)
    if values.get("bots") and not values.keys() & {"game", "config"}:
        values["game"] = common_game(values["bots"], values)
    return build_settings(values)
