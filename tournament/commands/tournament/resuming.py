"""What a run takes over from the contest that its folder already holds."""

from dataclasses import replace

from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.games import Rules, game_of
from bscore.tournament.settings.declaration import spelt
from bscore.tournament.settings.settings import Settings
from bscore.tournament.storage.records import StoredContest


def continuing(settings: Settings, stored: StoredContest | None) -> Settings:
    """The settings with the stored seed and table size. Other rules or another seed are refused."""
    if stored is None:
        return settings
    # A default table size goes by the field, which may have grown or shrunk since.
    if settings.table_size is None and stored.rules["seats"] in settings.game.table_sizes:
        settings = replace(settings, table_size=stored.rules["seats"])
    was = _fixed(stored.game_rules(), stored.settings["games_per_table"])
    for name, value in _fixed(settings.rules(), settings.games_per_table).items():
        if was[name] != value:
            raise TournamentError(
                f"{settings.out} was played with {spelt(name, was[name])}, not "
                f"{spelt(name, value)}: keep its rules, or give --out a new folder"
            )
    if settings.seed not in (None, int(stored.seed)):
        raise TournamentError(
            f"{settings.out} was played with another seed: leave out --seed to go on with that "
            "one, or give --out a new folder"
        )
    return replace(settings, seed=int(stored.seed))


def _fixed(rules: Rules, games_per_table: object) -> dict[str, object]:
    """The settings that a folder keeps for good."""
    game = game_of(rules)
    options = game.arguments(rules)
    seats = options.pop("seats")
    return {"game": game.name, "table_size": seats, "games_per_table": games_per_table, **options}
