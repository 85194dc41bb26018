"""Every setting, each declared once."""

import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from bscore import BscoreError
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import DEFAULT_GAME, GAMES, Game, Rules
from bscore.tournament.settings import units
from bscore.tournament.settings.declaration import (
    BOTS,
    SWITCH,
    Kind,
    Setting,
    declared_in,
    number,
    path,
)
from bscore.tournament.settings.limits import Limits


def available_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _game(value: object) -> Game:
    if game := GAMES.get(str(value).strip().lower()):
        return game
    raise ValueError(" or ".join(GAMES))


def _record(value: object) -> int | str:
    if str(value).strip().lower() == "all":
        return "all"
    try:
        return units.whole(0, 10**9)(value)
    except ValueError as error:
        raise ValueError(f"'all' or {error}") from None


def _paths_or_none(read: Callable[[object], tuple[Path, ...]]) -> Kind:
    """`none` overrules a config file, or what a run remembers."""

    def read_either(value: object) -> tuple[Path, ...]:
        paths, nothing = read(value), Path("none")
        if nothing in paths and len(paths) > 1:
            raise ValueError("either paths or 'none'")
        return () if nothing in paths else paths

    return Kind(read_either, "PATH|none", repeatable=True, is_path=True)


USUAL_ROUNDS = 1000
_USUAL_TABLES = ", ".join(f"{game.table_sizes[0]} in {name}" for name, game in GAMES.items())


@dataclass(frozen=True, kw_only=True)
class Settings:
    bots: Annotated[tuple[Path, ...], Setting(BOTS, "A bot, or a folder of bots.")] = ()
    house: Annotated[bool, Setting(SWITCH, "Add the house bots that are not entered.")] = False
    #: None, where nobody chose, lets a stored run go on with the files that it holds.
    shared: Annotated[
        tuple[Path, ...] | None,
        Setting(_paths_or_none(units.paths), "A file or folder that every single-file bot gets."),
    ] = None
    game: Annotated[
        Game, Setting(Kind(_game, "|".join(GAMES)), "The game to play.", DEFAULT_GAME.name)
    ] = DEFAULT_GAME
    #: None where nobody chose it. `contest_rounds` fills that in.
    rounds: Annotated[
        int | None, Setting(number(1, 10**9), "Games that each pair shares.", str(USUAL_ROUNDS))
    ] = None
    table_size: Annotated[
        int | None, Setting(number(0, 10**9, "K"), "Seats at a table.", _USUAL_TABLES)
    ] = None
    games_per_table: Annotated[
        int, Setting(number(1, 100_000), "Games that one bot instance plays.")
    ] = 60
    seed: Annotated[
        int | None,
        Setting(number(0, 2**128 - 1, "S"), "Fixes the deals and bots' luck.", "128 random bits"),
    ] = None
    with_seed: Annotated[
        bool, Setting(SWITCH, "Put the seed in the JSON, even if you did not type it.")
    ] = False
    #: None, likewise, lets it go on with the baselines that it holds.
    baseline: Annotated[
        tuple[Path, ...] | None,
        Setting(_paths_or_none(units.bots), "A bot that anchors the ratings and takes no rank."),
    ] = None
    gauntlet: Annotated[bool, Setting(SWITCH, "Have each entrant meet only the baselines.")] = False
    games: Annotated[
        int | None, Setting(number(1, 10**12), "Play about N games at most, as evenly as can be.")
    ] = None
    from_: Annotated[
        Path | None, Setting(path("DIR"), "Enter the leaders of this run, as they played there.")
    ] = None
    top: Annotated[int | None, Setting(number(1, 10**6), "How many leaders --from enters.")] = None
    keep_last: Annotated[
        bool, Setting(SWITCH, "Where an upload is rejected, play its last good version.")
    ] = False
    title: Annotated[str | None, Setting(Kind(units.text, "TEXT"), "A title for the page.")] = None
    require_sandbox: Annotated[
        bool | None,
        Setting(SWITCH, "Refuse to run a bot that cannot be confined.", "all but house bots"),
    ] = None
    record: Annotated[
        int | Literal["all"], Setting(Kind(_record, "N|all"), "Games to record in each leg.")
    ] = 5
    jobs: Annotated[
        int, Setting(number(1, 1024, "J"), "Legs to play at once.", "the cores available")
    ] = field(default_factory=available_cores)
    cluster: Annotated[
        str | None,
        Setting(Kind(units.text, "ADDRESS"), "Play on the Dask cluster with this scheduler."),
    ] = None
    insecure_cluster: Annotated[
        bool, Setting(SWITCH, "Accept a scheduler that is neither on loopback nor under TLS.")
    ] = False
    out: Annotated[
        Path | None,
        Setting(path("DIR"), "The run's folder. Give it again to resume.", "new, under runs/"),
    ] = None
    config: Annotated[
        Path | None, Setting(path("FILE"), "A TOML file of these settings. Flags win.")
    ] = None

    #: The game's own options, where they were given.
    options: Mapping[str, object] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)
    #: It lifts every limit, so it is not declared: no config file can turn it on.
    debug: bool = False

    @property
    def contest_rounds(self) -> int:
        return self.rounds or USUAL_ROUNDS

    def rules(self, seats: int | None = None) -> Rules:
        """The rules for so many seats, or else for the table size that is set or usual."""
        if seats is None:
            seats = self.game.table_sizes[0] if self.table_size is None else self.table_size
        try:
            return self.game.rules(seats, **self.options)
        except BscoreError as error:
            raise UsageError(f"{self.game.title}: {error}") from None


def _variations() -> Iterator[tuple[str, Setting]]:
    """The games' own options. A game's `Rules` has the last word on their values."""
    for game in GAMES.values():
        for name, default in game.defaults().items():
            kind = SWITCH if isinstance(default, bool) else number(0, 10**9)
            text = f"{game.name.title()}: {game.options[name].help}"
            yield name, Setting(kind, text).with_default(default)


VARIATIONS = dict(_variations())
LIMITS = dict(declared_in(Limits))
SETTINGS = dict(declared_in(Settings)) | VARIATIONS | LIMITS
