"""What an organiser chooses. Flags, config files and `run` all come through here."""

import difflib
import os
import reprlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal

from bscore import BscoreError
from bscore.tournament import units
from bscore.tournament.errors import UsageError
from bscore.tournament.games import DEFAULT_GAME, GAMES, Game, Rules


def available_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


@dataclass(frozen=True, kw_only=True)
class Limits:
    """What one bot's process may use, in seconds and bytes."""

    load_timeout: float = 10.0
    decision_timeout: float = 1.0
    mean_cpu: float = 0.005
    memory_limit: int = 1024**3
    output_limit: int = 64 * 1024
    file_limit: int = 16 * 1024**2


@dataclass(frozen=True, kw_only=True)
class Settings:
    bots: tuple[Path, ...] = ()
    house: bool = False
    game: Game = DEFAULT_GAME
    rounds: int = 1000
    table_size: int | None = None
    #: The game's own options, where they differ from its defaults.
    options: Mapping[str, Any] = field(default_factory=dict)
    games_per_table: int = 60
    seed: int | None = None
    limits: Limits = field(default_factory=Limits)
    require_sandbox: bool = False
    record: int | Literal["all"] = 5
    jobs: int = field(default_factory=available_cores)
    cluster: str | None = None
    out: Path | None = None
    config: Path | None = None
    #: It lifts every limit, so it has no reader: no config file can turn it on.
    debug: bool = False

    def rules(self, seats: int) -> Rules:
        try:
            return self.game.rules(seats, **self.options)
        except BscoreError as error:
            raise UsageError(f"{self.game.title}: {error}") from None


def _paths(value: Any) -> tuple[Path, ...]:
    is_one = isinstance(value, str) or not isinstance(value, Iterable)
    return tuple(map(units.path, [value] if is_one else value))


def _game(value: Any) -> Game:
    if game := GAMES.get(str(value).strip().lower()):
        return game
    raise ValueError(" or ".join(GAMES))


def _record(value: Any) -> int | str:
    if str(value).strip().lower() == "all":
        return "all"
    try:
        return int(units.whole(0, 10**9)(value))
    except ValueError as error:
        raise ValueError(f"'all' or {error}") from None


#: How each setting is read. The game's `Rules` has the last word on its own.
READERS: dict[str, units.Reader] = {
    "bots": _paths,
    "house": units.switch,
    "game": _game,
    "rounds": units.whole(1, 10**9),
    "table_size": units.whole(0, 10**9),
    "out_of_turn": units.switch,
    "sequential": units.switch,
    "no_look": units.switch,
    "max_plays": units.whole(0, 10**9),
    "games_per_table": units.whole(1, 100_000),
    "seed": units.whole(0, 2**128 - 1),
    "load_timeout": units.duration,
    "decision_timeout": units.duration,
    "mean_cpu": units.duration,
    "memory_limit": units.size(64 * 1024**2),
    "output_limit": units.size(0),
    "file_limit": units.size(0),
    "require_sandbox": units.switch,
    "record": _record,
    "jobs": units.whole(1, 1024),
    "cluster": units.text,
    "out": units.path,
    "config": units.path,
}


def read_values(given: Mapping[str, Any], source: str | None = None) -> dict[str, Any]:
    """Read each setting that is not None. Errors speak of flags, or of keys in `source`."""
    values = {}
    for key, value in given.items():
        name = key.strip().lower().replace("-", "_")
        if name == "no_out_of_turn" and isinstance(value, bool):
            name, value = "out_of_turn", not value
        if name not in READERS:
            raise UsageError(_unknown(key, name, source))
        if value is None:
            continue
        if name in values:
            raise UsageError(f"{source or 'the settings'}: {key} is set twice")
        try:
            values[name] = READERS[name](value)
        except ValueError as expected:
            subject = f"{source}: {key}" if source else flag(name)
            raise UsageError(f"{subject} must be {expected}, not {reprlib.repr(value)}") from None
    return values


def build_settings(values: Mapping[str, Any]) -> Settings:
    """Settings from values that `read_values` has read."""
    rest = dict(values)
    game: Game = rest.get("game", DEFAULT_GAME)
    limits = Limits(**{f.name: rest.pop(f.name) for f in fields(Limits) if f.name in rest})
    options = {name: rest.pop(name) for name in game.options if name in rest}
    for other in GAMES.values():
        for name in other.options:
            default = getattr(other.rules(), name)
            if (value := rest.pop(name, default)) != default:
                spelt = flag(f"no_{name}" if value is False else name)
                raise UsageError(
                    f"{spelt} is a rule of {other.title}: it needs --game {other.name}"
                )
    settings = Settings(limits=limits, options=options, **rest)
    settings.rules(game.table_sizes[0] if settings.table_size is None else settings.table_size)
    return settings


def _unknown(key: str, name: str, source: str | None) -> str:
    nearest = difflib.get_close_matches(name, [*READERS, "no_out_of_turn"], n=1, cutoff=0.5)
    spelt = [known if "_" in key or not source else known.replace("_", "-") for known in nearest]
    hint = f"; did you mean {spelt[0]!r}?" if spelt else ""
    return f"{source + ': ' if source else ''}unknown setting {reprlib.repr(key)}{hint}"
