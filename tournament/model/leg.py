"""A leg: tables of one line-up, played at once by fresh bot processes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol, Self

from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.games import Rules
from bscore.tournament.model.loaded import LoadedBot

if TYPE_CHECKING:
    from bscore.tournament.model.native import _Tally

FAULT_KINDS = ("error", "illegal", "timeout", "crash", "memory")

#: The winner of a drawn game.
NOBODY = 255

#: More games than any leg has.
RECORD_ALL = 2**63


class Table(NamedTuple):
    #: The player at each seat, by its place in the leg's `players`.
    seating: tuple[int, ...]
    games: int
    #: The seat that opens the first game.
    opener: int
    deal_seed: bytes
    #: The seed of each seat's `view.rng`.
    seat_seeds: tuple[int, ...]
    #: Whether each game seeds `view.rng` anew.
    reseed: bool = False


class Spill(Protocol):
    def take(self, recordings: list[tuple[int, int, bytes]], /) -> None: ...

    def clear(self) -> None:
        """Forget what was taken, since the leg is starting, perhaps not for the first time."""


@dataclass(frozen=True)
class Leg:
    rules: Rules
    #: An entrant plays in a process of its own, and a loaded bot in this one.
    players: Sequence[Entrant | LoadedBot]
    #: The seed of the global generators in each player's process.
    player_seeds: Sequence[int]
    tables: Sequence[Table]
    #: How many games to record, spread from first to last. A bot's first faults add theirs.
    record: int = 0
    #: Whether to stop at the first fault.
    until_fault: bool = False
    #: If set, it takes the recordings every few megabytes, and the result has only the rest.
    spill: Spill | None = None
    #: The table and number of a game to watch. It is recorded, bots' output is kept only from its
    #: calls, and play stops when its table has finished.
    watched: tuple[int, int] | None = None


class WatchedCall(NamedTuple):
    seat: int
    hook: str
    #: The length of the game's record at the time.
    recorded: int


class Printed(NamedTuple):
    """What a bot printed in one call of a hook."""

    seat: int
    hook: str
    #: The moves made before the call: bids and calls in BS Poker, and plays in Cheat.
    after: int
    text: str


class Fault(NamedTuple):
    kind: str
    #: One line, then perhaps a traceback.
    message: str
    #: The table and number of a recorded game that it happened in or cost.
    game: tuple[int, int] | None
    #: The call that failed, with its view, and the moves that were open to it.
    question: str | None
    legal_moves: str | None

    @property
    def summary(self) -> str:
        return self.message.partition("\n")[0]


class Losses(NamedTuple):
    """How a bot fared when cards were turned up, at one pair of hand sizes.

    A size is a range, both ends included. In BS Poker each size is a range of its own.
    """

    #: The bot's own cards, and those of the player that it called or that called it.
    own: tuple[int, int]
    rival: tuple[int, int]
    #: The times that it was the caller or the one called, won or lost.
    showdowns: int
    #: Those that it lost by calling a true claim, and by having a false one turned up.
    wrong_calls: int
    caught_bluffs: int


@dataclass(frozen=True)
class Performance:
    """One player's part in a leg."""

    decisions: int
    forfeits: int
    faults: dict[str, int]
    #: The games that it finished first, second and so on.
    places: list[int]
    profile: dict[str, int]
    first_faults: list[Fault]
    output: str = ""
    #: The CPU seconds that its process spent on decisions.
    cpu: float = 0.0
    #: The most bytes that its process held.
    peak_memory: int = 0
    #: The seconds that it spent loading: its import, its instances and each hook's first call.
    load_seconds: float = 0.0
    #: The wall time for which the referee waited for its answers.
    play_seconds: float = 0.0
    #: Only the pairs of hand sizes at which it had a showdown, in ascending order.
    losses: list[Losses] = field(default_factory=list)
    watched_calls: list[WatchedCall] = field(default_factory=list)
    #: The top-level modules that its process looked for, beyond those that it started with.
    imports: list[str] = field(default_factory=list)

    @classmethod
    def counted(cls, tally: "_Tally") -> Self:
        """What the referee counted. The figures of a bot's process are left at their defaults."""
        return cls(
            decisions=tally["decisions"],
            forfeits=tally["forfeits"],
            faults=tally["faults"],
            places=tally["places"],
            profile=tally["profile"],
            first_faults=[Fault(**fault) for fault in tally["first_faults"]],
            losses=[Losses(*row) for row in tally["losses"]],
            watched_calls=[WatchedCall(*call) for call in tally["watched_calls"]],
        )


@dataclass(frozen=True)
class LegResult:
    #: For each table, a byte a game: the player that won, or `NOBODY`.
    winners: list[bytes]
    #: The games that a cap on their length ended.
    capped: int
    performances: list[Performance]
    #: The table, the number and the record of each game that was kept.
    recordings: list[tuple[int, int, bytes]]
    protections: dict[str, bool]
    #: Wall time: in all, and in starting processes.
    seconds: float
    start_seconds: float

    @property
    def games(self) -> int:
        return sum(map(len, self.winners))
