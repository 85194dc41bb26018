"""What an organiser chooses, and how it is read from flags, config files and keywords."""

import difflib
import errno
import keyword
import os
import reprlib
import tomllib
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from bscore import BscoreError
from bscore.tournament.model import units
from bscore.tournament.model.bots import HOUSE_PREFIX
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import DEFAULT_GAME, GAMES, Game, Rules
from bscore.tournament.model.leg import RECORD_ALL
from bscore.tournament.model.limits import Limits
from bscore.tournament.model.results import Published
from bscore.tournament.model.seeds import fresh_seed
from bscore.tournament.model.units import (
    BOTS,
    SWITCH,
    Kind,
    Setting,
    declared_in,
    flag,
    location,
    number,
    read_as,
)

USUAL_ROUNDS = 1000
_USUAL_TABLES = ", ".join(f"{game.table_sizes[0]} in {name}" for name, game in GAMES.items())
LIMITS = dict(declared_in(Limits))
#: Settings that have been read, by name. Each has the type that its reader gives.
Values = dict[str, Any]
LONGEST_CONFIG = 1024**2
SANDBOX_VARIABLE = "BSCORE_REQUIRE_SANDBOX"
#: A config file is handed round, so it has no say in what is safe on this machine.
_NOT_FROM_CONFIG = ("require_sandbox", "insecure_cluster")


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


def _names(value: object) -> tuple[str, ...]:
    """An id may be a number in a config file. `none` overrules one, or what a run remembers."""
    given = (str(name) if type(name) is int else name for name in units.one_or_many(value))
    names = tuple(unicodedata.normalize("NFC", units.text(name)) for name in given)
    return () if names == ("none",) else names


@dataclass(frozen=True, kw_only=True)
class Settings:
    bots: Annotated[tuple[Path, ...], Setting(BOTS, "A bot, or a folder of bots.")] = ()
    house: Annotated[bool, Setting(SWITCH, "Add the house bots that are not entered.")] = False
    exclude: Annotated[
        tuple[str, ...],
        Setting(
            Kind(_names, "NAME|none", repeatable=True), "Leave out the entrant of this name or id."
        ),
    ] = ()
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
        Path | None,
        Setting(location("DIR"), "Enter the leaders of this run, as they played there."),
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
        Setting(location("DIR"), "The run's folder. Give it again to resume.", "new, under runs/"),
    ] = None
    config: Annotated[
        Path | None, Setting(location("FILE"), "A TOML file of these settings. Flags win.")
    ] = None

    #: The game's own options, where they were given.
    options: Mapping[str, object] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)
    #: Whether the seed is a config file's, which may be an open contest's secret.
    seed_is_secret: bool = False
    #: It lifts every limit, so it is not declared: no config file can turn it on.
    debug: bool = False

    @property
    def contest_rounds(self) -> int:
        return self.rounds or USUAL_ROUNDS

    @property
    def games_to_record(self) -> int:
        return RECORD_ALL if self.record == "all" else self.record

    def seed_or_fresh(self) -> int:
        return fresh_seed() if self.seed is None else self.seed

    def published(self, rules: Rules, **length: int) -> Published:
        """The conditions of a contest, as its folder and its results give them."""
        options = self.game.arguments(rules)
        return {
            **length,
            "table_size": options.pop("seats"),
            "games_per_table": self.games_per_table,
            **options,
            **asdict(self.limits),
            "record": self.record,
        }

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
SETTINGS = dict(declared_in(Settings)) | VARIATIONS | LIMITS


def read_values(given: Mapping[str, object], source: str | None = None) -> Values:
    """Read each setting that is not None. Errors speak of flags, or of keys in `source`."""
    values = {}
    for key, value in given.items():
        name = key.strip().lower().replace("-", "_")
        name += "_" * keyword.iskeyword(name)
        if name == "no_out_of_turn" and isinstance(value, bool):
            name, value = "out_of_turn", not value
        if name not in SETTINGS:
            raise UsageError(_unknown(key, name, source))
        if value is None:
            continue
        if name in values:
            raise UsageError(f"{source or 'the settings'}: {key} is set twice")
        subject = f"{source}: {key}" if source else flag(name)
        values[name] = read_as(subject, SETTINGS[name].kind.read, value)
    return values


def build_settings(values: Values) -> Settings:
    rest = dict(values)
    game: Game = rest.get("game", DEFAULT_GAME)
    limits = Limits(**{name: rest.pop(name) for name in LIMITS if name in rest})
    options = {name: rest.pop(name) for name in game.options if name in rest}
    for other in GAMES.values():
        for name, default in other.defaults().items():
            if (value := rest.pop(name, default)) != default:
                typed = flag(f"no_{name}" if value is False else name)
                raise UsageError(
                    f"{typed} is a rule of {other.title}: it needs --game {other.name}"
                )
    settings = Settings(limits=limits, options=options, **rest)
    settings.rules()
    return settings


def refuse_loops(values: Values) -> None:
    for name, value in values.items():
        if (kind := SETTINGS[name].kind).is_path:
            for path in value if kind.repeatable else [value]:
                try:
                    path.stat()
                except OSError as error:
                    if error.errno == errno.ELOOP:
                        raise UsageError(f"{flag(name)} {path}: its links go in a loop") from None


def _unknown(key: str, name: str, source: str | None) -> str:
    nearest = difflib.get_close_matches(name, [*SETTINGS, "no_out_of_turn"], n=1, cutoff=0.5)
    nearest = [known.rstrip("_") for known in nearest]
    typed = [known if "_" in key or not source else known.replace("_", "-") for known in nearest]
    hint = f"; did you mean {typed[0]!r}?" if typed else ""
    return f"{source + ': ' if source else ''}unknown setting {reprlib.repr(key)}{hint}"


def gather_settings(given: Mapping[str, object]) -> Settings:
    return build_settings(gather_values(given))


def gather_values(given: Mapping[str, object]) -> Values:
    """The values given, then those of the environment, then those of the `config` file."""
    values = _read_environment() | read_values(given)
    values = (_read_config(values["config"]) if "config" in values else {}) | values
    refuse_loops(values)
    return values


def _read_environment() -> Values:
    choice = os.environ.get(SANDBOX_VARIABLE, "").strip()
    if choice not in ("", "0", "1"):
        raise UsageError(f"{SANDBOX_VARIABLE} must be 0 or 1, not {choice!r}")
    return {"require_sandbox": choice == "1"} if choice else {}


def _read_config(path: Path) -> Values:
    try:
        with path.open("rb") as file:
            data = file.read(LONGEST_CONFIG + 1)
        if len(data) > LONGEST_CONFIG:
            raise UsageError(f"{path} is over 1 MiB, too long for a config file")
        table = tomllib.loads(data.decode("utf-8-sig"))
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    except UsageError:
        raise
    except (ValueError, RecursionError) as error:
        if isinstance(error, UnicodeDecodeError) or b"\0" in data:
            raise UsageError(f"the encoding of {path} is not UTF-8: save it as UTF-8") from None
        # Published conditions get pasted from web pages, and these spaces look like any others.
        hint = ". Retype its no-break spaces" if "\xa0".encode() in data else ""
        raise UsageError(f"{path} is not valid TOML: {error}{hint}") from None

    if section := next((key for key, value in table.items() if isinstance(value, dict)), None):
        raise UsageError(f"{path}: settings go at the top level, not under [{section}]")
    values = read_values(table, source=str(path))
    if "config" in values:
        raise UsageError(f"{path}: a config file cannot name another")

    def beside_config(named: Path) -> Path:
        return named if str(named).startswith(HOUSE_PREFIX) else path.parent / named

    for name, value in values.items():
        if (kind := SETTINGS[name].kind).is_path:
            values[name] = (
                tuple(map(beside_config, value)) if kind.repeatable else beside_config(value)
            )
    return {name: value for name, value in values.items() if name not in _NOT_FROM_CONFIG}
