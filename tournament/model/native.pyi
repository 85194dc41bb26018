"""The Rust side of a leg."""

from collections.abc import Callable, Sequence
from mmap import mmap
from typing import Final, Protocol, TypedDict

from bscore.tournament.model.games import Rules
from bscore.tournament.model.hooks import LoadedBot
from bscore.tournament.model.leg import SeededTable
from bscore.tournament.model.results import Transcript

MAX_TABLES: Final[int]
#: A hash of the Rust source that the extension was built from.
SOURCE: Final[str]

#: The values that each byte of a choice can take: its question, row, column, answer and effect.
CHOICE_SHAPE: Final[tuple[int, int, int, int, int]]
EFFECT_COST: Final[int]
EFFECT_PAID: Final[int]
QUESTION_CALL_IN_TURN: Final[int]
QUESTION_CALL_OUT_OF_TURN: Final[int]
QUESTION_CLAIM_RASHLY: Final[int]

class BotFailure(Exception):
    """A fault that ends a bot's process. `question` is its place in the batch, if known."""

    kind: Final[str]
    message: Final[str]
    question: Final[int | None]
    def __init__(self, kind: str, message: str, question: int | None = None) -> None: ...

class _LegCounts(TypedDict):
    winners: list[bytes]
    capped: int
    #: For each player, the fields of a `PlayerResult` that the referee counts.
    tallies: list[dict[str, object]]
    recordings: list[tuple[int, int, bytes]]

class _Process(Protocol):
    """What the referee needs of a bot's process."""

    tick: float
    #: The referee sets it.
    play_seconds: float

    def start(self) -> tuple[int | tuple[int, int], list[str]]: ...
    def check(self, answered: int, pending: int) -> None: ...
    def exit_fault(self, answered: int) -> BotFailure: ...
    def stop(self) -> None: ...

class Player:
    """How the referee reaches a bot: in this process, or in another."""

    class Local(Player):
        def __init__(self, bot: LoadedBot) -> None: ...

    class Remote(Player):
        def __init__(self, process: _Process) -> None: ...

class Meter:
    @property
    def games(self) -> int: ...

def play_leg(
    rules: Rules,
    tables: Sequence[SeededTable],
    players: Sequence[Player],
    record: int,
    until_fault: bool,
    meter: Meter,
    *,
    spill: Callable[[list[tuple[int, int, bytes]]], None] | None = None,
    watched: tuple[int, int] | None = None,
) -> _LegCounts:
    """Referee a leg, with the GIL released."""

class _OutputFilter(Protocol):
    def unmute(self) -> None: ...
    def mute(self) -> None: ...

def serve(
    rules: Rules,
    bot: LoadedBot,
    ends: int | tuple[int, int],
    progress: mmap,
    output_filter: Callable[[], _OutputFilter],
) -> None:
    """Answer the referee for a bot until the referee hangs up."""

def transcript(rules: Rules, record: bytes) -> Transcript | None:
    """A recorded game; None if the record is damaged."""

def choices(rules: Rules, record: bytes, seat: int) -> bytes | None:
    """A seat's choices in a recorded game, as six bytes each; None if the record is damaged."""

class _Linux(Protocol):
    def restrict_files(self, list: list[str], read: list[str], write: list[str], /) -> bool: ...
    def restrict_syscalls(self) -> bool: ...
    def restrict_fork_server(self) -> bool: ...
    def drop_privileges(self, needed: list[str], /) -> None: ...
    def scratch_path(self) -> str: ...
    def die_with_parent(self) -> None: ...
    def fix_addresses(self, fixed: bool, /) -> bool: ...

linux: _Linux
"""The functions that exist only on Linux."""
