"""What the store holds, in format 1.

The field names here are the format, so they never change. A new field needs a default, which
older runs then take. Any other change needs a new `FORMAT` and a migration.
"""

import struct
import tempfile
import weakref
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import IO, NamedTuple, Self

from msgspec import Struct

import bscore
from bscore.tournament.model import native
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.games import GAMES, Rules
from bscore.tournament.model.leg import Fault, LegResult, Losses, PlayerResult, SeededTable
from bscore.tournament.model.owners import Owner
from bscore.tournament.model.results import Entry, Flag, PassedOver, Rejected
from bscore.tournament.model.seeds import derive

FORMAT = 1
#: The limits that every key holds, in this order. This list is part of the format.
_FIRST_LIMITS = (
    "load_timeout",
    "decision_timeout",
    "mean_cpu",
    "memory_limit",
    "output_limit",
    "file_limit",
)
#: Before each recorded game: its table, its number, the bot at each seat, and its length.
_HEADER = struct.Struct("<BI8sI")
#: The part of a leg's key that a game's id begins with.
_ID_LENGTH = 12


class StoredPlan(Struct):
    """What a schedule is made from, besides the bots and the size of a table."""

    rounds: int | None
    games_per_table: int
    budget: int | None = None
    gauntlet: bool = False
    #: Whether a gauntlet's baselines meet each other too.
    baselines_meet: bool = False


class StoredSources(Struct):
    """The settings that say who enters. A path is relative to the run's folder, where it can be."""

    bots: list[str] = []
    baseline: list[str] | None = None
    shared: list[str] | None = None
    house: bool = False
    keep_last: bool = False
    #: The names of the bots that came through `--from`.
    finalists: list[str] = []
    #: What `--exclude` was given, each with the id of the owner that it named, if any.
    exclude: dict[str, str] = {}


class StoredScreening(Struct):
    """What screening found of the entrant with this identity."""

    identity: str
    packages: tuple[str, ...]
    imports: tuple[str, ...]
    scope: int
    observes: bool


class StoredInputs(Struct):
    """What a run was made from. It only saves time, so a run can do without it."""

    #: Of the bots' files, the settings and bscore itself.
    digest: str
    #: The version of each module that a bot imported.
    modules: dict[str, str]
    screened: dict[str, StoredScreening]


class StoredContest(Struct):
    #: Of bscore.
    version: str
    game: str
    seed: str
    rules: dict[str, bool | int]
    settings: dict[str, bool | int | float | str]
    #: Each entrant's digest, which names its folder under `entrants/`.
    bots: dict[str, str]
    rejected: list[Rejected]
    #: The number that the schedule plans.
    legs: int
    title: str | None = None
    baselines: list[str] = []
    passed_over: list[PassedOver] = []
    entries: list[Entry] = []
    flags: list[Flag] = []
    #: Whether `bscore compare` played it, so that no tournament can go on from it.
    comparison: bool = False
    #: How many finals lie between it and the first round.
    stage: int = 0
    plan: StoredPlan | None = None
    sources: StoredSources | None = None
    #: The bots whose legs vary more than their tables can show.
    varying: list[str] = []
    #: Those of the bots that came through intake, whether or not they play.
    owners: list[Owner] = []
    #: The entrants that `--exclude` left out.
    excluded: list[str] = []
    #: Of `results.json`, once a finished run has written it.
    results_checksum: str = ""
    #: Once it has been played and reviewed to the end.
    inputs: StoredInputs | None = None

    def schedule_plan(self) -> StoredPlan:
        rounds, per_table = self.settings["rounds"], self.settings["games_per_table"]
        return self.plan or StoredPlan(int(rounds), int(per_table))

    def game_rules(self) -> Rules:
        """A rule that is newer than the run takes its default."""
        return GAMES[self.game].rules(**self.rules)


class StoredPlayer(Struct):
    decisions: int
    forfeits: int
    faults: dict[str, int]
    places: list[int]
    profile: dict[str, int]
    first_faults: list[Fault]
    output: str
    cpu: float
    losses: list[Losses] = []
    #: The version of each module that it imported, which `ImportVersions.note` fills in.
    #: None in a leg from before these were kept.
    imports: dict[str, str] | None = None

    @classmethod
    def of(cls, played: PlayerResult) -> Self:
        return cls(
            decisions=played.decisions,
            forfeits=played.forfeits,
            faults=played.faults,
            places=played.places,
            profile=played.profile,
            first_faults=played.first_faults,
            output=played.output,
            cpu=played.cpu,
            imports=dict.fromkeys(played.imports, ""),
            losses=played.losses,
        )

    def restored(self) -> PlayerResult:
        return PlayerResult(
            self.decisions,
            self.forfeits,
            self.faults,
            self.places,
            self.profile,
            self.losses,
            self.cpu,
        )


class StoredLeg(Struct):
    bots: list[str]
    #: For each table: its games, and each bot's wins.
    games: list[int]
    wins: list[list[int]]
    capped: int
    sandbox: dict[str, bool]
    players: list[StoredPlayer]
    #: The build that played it. None is the first release, which dealt by the bots' names alone.
    build: str | None = None
    #: Each bot's wins in each repeat of it.
    repeats: list[list[int]] = []

    @classmethod
    def of(cls, bots: Sequence[str], result: LegResult) -> Self:
        return cls(
            bots=list(bots),
            games=result.table_games,
            wins=result.table_wins,
            capped=result.capped,
            sandbox=result.protections,
            players=list(map(StoredPlayer.of, result.players)),
            build=native_build(),
        )


class LegKeys:
    """Two legs with one key must come to the same result, so the key holds all that can change a
    leg within one run. The rules and the seed are left out, because a run keeps to one of each.
    """

    def __init__(
        self, limits: Mapping[str, float], defaults: Mapping[str, float], record: int | str
    ) -> None:
        """A later limit counts only where it is not at its default, so it orphans no leg."""
        later = sorted(
            (name, value)
            for name, value in limits.items()
            if name not in _FIRST_LIMITS and value != defaults[name]
        )
        self._terms = derive({name: limits[name] for name in _FIRST_LIMITS}, record, *later).hex()

    def key(self, players: Iterable[Entrant], first: int, tables: int, games: int) -> str:
        bots = [(bot.name, bot.digest) for bot in players]
        return derive(self._terms, bots, (first, tables, games)).hex()[:32]


class Recording(NamedTuple):
    table: int
    number: int
    #: The player at each seat, padded to eight.
    seating: bytes
    record: bytes


class RecordingSpool:
    """A leg's recorded games, packed in parts. All but the last wait on disk, to spare memory."""

    def __init__(self, tables: Sequence[SeededTable]) -> None:
        self._seatings = [bytes(table.seating) for table in tables]
        self._file: IO[bytes] | None = None
        self._lengths: list[int] = []
        self._last = b""

    def add(self, games: Iterable[tuple[int, int, bytes]]) -> None:
        """Each game comes as its table, its number and its record."""
        if self._last:
            if self._file is None:
                self._file = tempfile.TemporaryFile()  # noqa: SIM115
                weakref.finalize(self, self._file.close)
            self._lengths.append(self._file.write(self._last))
        headed = (
            _HEADER.pack(table, number, self._seatings[table], len(record)) + record
            for table, number, record in games
        )
        # At the default level, packing would take longer than playing.
        self._last = zlib.compress(b"".join(headed), level=3)

    def __iter__(self) -> Iterator[bytes]:
        if self._file is not None:
            self._file.seek(0)
            yield from map(self._file.read, self._lengths)
        yield self._last


def unpack_games(parts: Iterable[bytes]) -> Iterator[Recording]:
    for data in map(zlib.decompress, parts):
        offset = 0
        while offset < len(data):
            table, number, seating, length = _HEADER.unpack_from(data, offset)
            offset += _HEADER.size + length
            yield Recording(table, number, seating, data[offset - length : offset])


def leg_id(key: str) -> str:
    return key[:_ID_LENGTH]


def game_id(key: str, table: int, game: int) -> str:
    return f"{leg_id(key)}-{table}-{game}"


def native_build() -> str:
    """The version of bscore, and a hash of the Rust source that is the same on every system."""
    return f"{bscore.__version__}+{native.SOURCE[:12]}"
