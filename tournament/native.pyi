"""The Rust side of a leg."""

from collections.abc import Sequence
from mmap import mmap
from typing import Final, Protocol, TypedDict

from bscore.tournament.games import Rules
from bscore.tournament.host.loader import LoadedBot
from bscore.tournament.isolation.process import BotProcess
from bscore.tournament.leg import Table

MAX_TABLES: Final[int]

class _Fault(TypedDict):
    player: int
    kind: str
    message: str
    game: tuple[int, int] | None
    question: str | None
    legal_moves: str | None

class _Played(TypedDict):
    winners: list[bytes]
    capped: int
    tallies: str
    faults: list[_Fault]
    recordings: list[tuple[int, int, bytes]]

class Meter:
    @property
    def games(self) -> int: ...

def play_leg(
    rules: Rules,
    tables: Sequence[Table],
    players: Sequence[BotProcess | LoadedBot],
    record: int,
    until_fault: bool,
    meter: Meter,
) -> _Played:
    """Referee a leg, with the GIL released."""

def serve(rules: Rules, bot: LoadedBot, ends: int | tuple[int, int], progress: mmap) -> None:
    """Answer the referee for a bot until the referee hangs up."""

def transcript(rules: Rules, record: bytes) -> str | None:
    """A recorded game as a JSON object; None if the record is damaged."""

class _Linux(Protocol):
    def restrict_files(self, list: list[str], read: list[str], write: list[str], /) -> bool: ...
    def restrict_syscalls(self) -> bool: ...
    def hide_clone3(self) -> bool: ...
    def die_with_parent(self) -> None: ...
    def fix_addresses(self, fixed: bool, /) -> None: ...

linux: _Linux
"""The functions that exist only on Linux."""
