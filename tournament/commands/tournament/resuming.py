"""What a run takes over from the contest that its folder already holds."""

import logging
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.build import native_build
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.games import Rules, game_of
from bscore.tournament.settings.declaration import spelt
from bscore.tournament.settings.settings import Settings
from bscore.tournament.storage.records import StoredContest

log = logging.getLogger("bscore")

_SOLVER = re.compile(rb"bscore.*\b_solver\b")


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
    return replace(settings, seed=int(stored.seed), title=settings.title or stored.title)


def warn_of_other_builds(bots: Iterable[Entrant], builds: Mapping[str, set[str | None]]) -> None:
    """A bot that hands its decisions to bscore's native code can change while its files do not."""
    for bot in bots:
        sources = (file.read_bytes() for file in bot.folder.rglob("*.py"))
        if builds[bot.name] - {native_build()} and any(_SOLVER.search(text) for text in sources):
            log.warning(
                "%s plays through bscore's native solver, and another build of bscore played some "
                "of its stored legs. To have them all played by this one, give --out a new folder.",
                bot.name,
            )


def _fixed(rules: Rules, games_per_table: object) -> dict[str, object]:
    """The settings that a folder keeps for good."""
    game = game_of(rules)
    options = game.arguments(rules)
    seats = options.pop("seats")
    return {"game": game.name, "table_size": seats, "games_per_table": games_per_table, **options}
