"""A leg is some tables of one line-up, played at once by fresh bots. Here are its plan and result.

A `LegSpec` says all that there is to play, so a leg comes out the same on any executor.
"""

from bisect import insort
from collections.abc import Collection, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, zip_longest
from typing import NamedTuple, Self

from msgspec import Struct

from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.games import Rules
from bscore.tournament.model.hooks import LoadedBot
from bscore.tournament.model.seeds import derive, derive_number

FAULT_KINDS = ("error", "illegal", "timeout", "crash", "memory")
#: Those that end a process.
FATAL_FAULTS = FAULT_KINDS[2:]
#: The winner of a drawn game.
NOBODY = 255
#: More games than any leg has.
RECORD_ALL = 2**63

#: A bot's files, for the executor to load, or a bot that is already loaded in this process.
AnyBot = Entrant | LoadedBot


class Seating(NamedTuple):
    """One table of a leg."""

    #: The player at each seat, as an index into the leg's `players`.
    order: tuple[int, ...]
    games: int
    #: The seat that opens the first game.
    opener: int


class SeededTable(NamedTuple):
    """A table as the referee takes it."""

    seating: tuple[int, ...]
    games: int
    opener: int
    deal_seed: bytes
    #: The seed of each seat's `view.rng`.
    seat_seeds: tuple[int, ...]
    reseed: bool


def leg_seed(identity: object) -> str:
    """The seed of the leg that `identity` names, which holds the seed of its command.

    It gives away the deals of its own leg, and nothing of `identity` or of another leg.
    """
    return derive("leg", identity).hex()


@dataclass(frozen=True, eq=False)
class LegSpec:
    rules: Rules
    players: Sequence[AnyBot]
    seatings: Collection[Seating]
    #: From `leg_seed`. The deals and each bot's seeds derive from it separately.
    seed: str
    #: How many games to record, spread from first to last. A bot's first faults add theirs.
    record: int = 0
    #: Whether to stop at the first fault.
    until_fault: bool = False
    #: Whether each game seeds `view.rng` anew.
    reseed: bool = False
    #: How many of the first tables to leave out. The others keep their deals.
    skipped: int = 0
    #: Whether the entrants are shown no cards that are turned up, so that they cannot adapt.
    frozen: bool = False
    #: The table and number of a game to watch. It is recorded, bots' output is kept only from its
    #: calls, and play stops when it has ended.
    watched: tuple[int, int] | None = None

    def seeded_tables(self) -> list[SeededTable]:
        seats = range(len(self.players))
        return [
            SeededTable(
                *seating,
                deal_seed=self.deal_seed(table),
                seat_seeds=tuple(derive_number("seat", self.seed, table, seat) for seat in seats),
                reseed=self.reseed,
            )
            for table, seating in islice(enumerate(self.seatings), self.skipped, None)
        ]

    def deal_seed(self, table: int) -> bytes:
        return derive("deals", self.seed, table)

    def globals_seed(self, player: int) -> int:
        """The seed of the global generators that a player starts with."""
        return derive_number("process", self.seed, player)

    @cached_property
    def entrants(self) -> dict[int, Entrant]:
        """The players that are still to be loaded, by their indexes."""
        return {index: bot for index, bot in enumerate(self.players) if isinstance(bot, Entrant)}

    @cached_property
    def line_up(self) -> tuple[str, ...]:
        """The entrants' names, in order."""
        return tuple(sorted(bot.name for bot in self.entrants.values()))


class WatchedCall(NamedTuple):
    seat: int
    hook: str
    #: The length of the game's record at the time.
    recorded: int


@dataclass(frozen=True)
class Fault:
    """The store keeps it as it is, so these names are part of its format."""

    kind: str
    #: One line, then perhaps a traceback.
    message: str
    #: The table and number of a recorded game that it happened in or cost.
    game: tuple[int, int] | None = None
    #: The call that failed, with its view, and the moves that were open to it.
    question: str | None = None
    legal_moves: str | None = None

    @property
    def summary(self) -> str:
        return self.message.partition("\n")[0]


class Losses(Struct, array_like=True, order=True, gc=False):
    """How a bot fared when cards were turned up, at one pair of hand sizes.

    The store keeps it as a list, so the order of these fields is part of its format.
    """

    #: The bot's own cards, and those of the player that it called or that called it. Each is a
    #: range with both ends included. In BS Poker each size is a range of its own.
    own: tuple[int, int]
    rival: tuple[int, int]
    #: The times that it was the caller or the one called, won or lost.
    showdowns: int
    #: Those that it lost by calling a true claim, and by having a false one turned up.
    wrong_calls: int
    caught_bluffs: int


@dataclass
class PlayerResult:
    """One player's part in a leg, or in a sum of legs. By default, in none."""

    decisions: int = 0
    forfeits: int = 0
    faults: dict[str, int] = field(default_factory=lambda: dict.fromkeys(FAULT_KINDS, 0))
    #: The games that it finished first, second and so on.
    places: list[int] = field(default_factory=list)
    profile: dict[str, int] = field(default_factory=dict)
    #: Only the pairs of hand sizes at which it had a showdown, in ascending order.
    losses: list[Losses] = field(default_factory=list)
    #: The CPU seconds that its process spent on decisions, and the wall time that they took.
    cpu: float = 0.0
    play_seconds: float = 0.0

    #: The most bytes that its process held, and the seconds that it spent loading: its import, its
    #: instances and each hook's first call. A sum has the most of any leg.
    peak_memory: int = 0
    load_seconds: float = 0.0

    #: A sum has those of the first leg that had any.
    first_faults: list[Fault] = field(default_factory=list)

    #: These belong to one leg, and a sum has none. The `imports` are the top-level modules that
    #: its process looked for, beyond those that it started with. It has `written` these files
    #: in its own folder.
    output: str = ""
    imports: list[str] = field(default_factory=list)
    written: list[str] = field(default_factory=list)
    watched_calls: list[WatchedCall] = field(default_factory=list)

    @property
    def first_fault(self) -> str | None:
        """In one line."""
        return self.first_faults[0].summary if self.first_faults else None

    def take_usage(self, used: "PlayerResult") -> None:
        """Add what its processes used to what the referee counted."""
        self.cpu, self.play_seconds = used.cpu, used.play_seconds
        self.peak_memory, self.load_seconds = used.peak_memory, used.load_seconds
        self.output, self.imports, self.written = used.output, used.imports, used.written

    def __add__(self, other: "PlayerResult") -> "PlayerResult":
        total = PlayerResult()
        total += self
        total += other
        return total

    def __iadd__(self, other: "PlayerResult") -> Self:
        self.decisions += other.decisions
        self.forfeits += other.forfeits
        for counts, more in ((self.faults, other.faults), (self.profile, other.profile)):
            for name, count in more.items():
                counts[name] = counts.get(name, 0) + count
        self.places = list(map(sum, zip_longest(self.places, other.places, fillvalue=0)))
        add_losses(self.losses, other.losses)
        self.cpu += other.cpu
        self.play_seconds += other.play_seconds
        self.peak_memory = max(self.peak_memory, other.peak_memory)
        self.load_seconds = max(self.load_seconds, other.load_seconds)
        self.first_faults = self.first_faults or other.first_faults
        return self


def add_losses(total: list[Losses], more: Iterable[Losses]) -> None:
    """Add one bot's rows to the `total`."""
    known = {(row.own, row.rival): row for row in total}
    for row in more:
        if (sums := known.get((row.own, row.rival))) is None:
            insort(total, copy(row))
        else:
            sums.showdowns += row.showdowns
            sums.wrong_calls += row.wrong_calls
            sums.caught_bluffs += row.caught_bluffs


@dataclass(frozen=True)
class LegResult:
    """What came of a leg. The results of legs whose players are in the same order add with `+`."""

    #: For each table, a byte a game: the player that won, or `NOBODY`.
    winners: list[bytes]
    #: The games that a cap on their length ended.
    capped: int
    players: list[PlayerResult]
    #: Its share of its heat's wall time.
    seconds: float
    #: The recorded games, for `unpack_games`. They belong to one leg, and a sum has none.
    recordings: Iterable[bytes] = ()
    #: Which protections held, where a player had a process of its own. A sum has none.
    protections: dict[str, bool] = field(default_factory=dict)

    def __add__(self, other: "LegResult") -> "LegResult":
        return LegResult(
            winners=self.winners + other.winners,
            capped=self.capped + other.capped,
            players=[one + more for one, more in zip(self.players, other.players, strict=True)],
            seconds=self.seconds + other.seconds,
        )

    @property
    def table_games(self) -> list[int]:
        return list(map(len, self.winners))

    @property
    def table_wins(self) -> list[list[int]]:
        """For each table, each player's wins."""
        players = range(len(self.players))
        return [list(map(table.count, players)) for table in self.winners]

    @property
    def games(self) -> int:
        return sum(self.table_games)

    @property
    def wins(self) -> list[int]:
        return list(map(sum, zip(*self.table_wins, strict=True)))
