"""The Rust side of a heat."""

from collections.abc import Callable, Sequence
from mmap import mmap
from types import ModuleType
from typing import Any, Final, Protocol, TypedDict

from _typeshed import WriteableBuffer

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
    #: Its share of the referee's own time.
    seconds: float

class Worker:
    """A bot as a heat reaches it. Only the thread whose heat has it may use it."""

    @staticmethod
    def local(rules: Rules, bot: LoadedBot) -> Worker: ...
    @staticmethod
    def remote(ends: int | tuple[int, int], tick: float) -> Worker:
        """A channel over copies of these ends, which never waits for longer than `tick`."""

    def post(self, order: bytes) -> None: ...
    def answer(self) -> bytes | None:
        """The answer to the order, if it comes within a tick.

        Raises `EOFError` if the worker has hung up, and `ValueError` if it sent something else.
        """

    @property
    def pending(self) -> int:
        """The questions that it has been sent and has not answered."""

    def usage(self, slot: int | None = None) -> tuple[int, float]:
        """The questions that it has answered and their seconds, in all or in one slot."""

    def close(self) -> None: ...

class Event:
    """Why `Heat.run` has returned. `rust/arena/src/heat.rs` describes each."""

    class Room(Event): ...

    class Tick(Event):
        awaited: tuple[int, int] | None

    class Failed(Event):
        leg: int
        player: int
        failure: BotFailure | None

    class Spill(Event):
        leg: int

    class Ended(Event):
        leg: int

class Heat:
    """The referees of some legs, each known by the number that `add` gave it."""

    def __init__(self, tick: float) -> None: ...
    def add(
        self,
        rules: Rules,
        tables: Sequence[SeededTable],
        record: int,
        until_fault: bool,
        watched: tuple[int, int] | None,
    ) -> int: ...
    def to_start(self, leg: int) -> int | None:
        """The player that must `start` or `fail` before the leg can go on."""

    def start(
        self, leg: int, worker: Worker, name: bytes, slot: int, hooks: Sequence[str]
    ) -> None: ...
    def fail(self, leg: int, failure: BotFailure) -> None: ...
    def run(self, wants_legs: bool, *, keeps_gil: bool = False) -> Event:
        """Play. Keeping the GIL is quicker where every player is in this process."""

    def games(self) -> int: ...
    def take_recordings(self, leg: int) -> list[tuple[int, int, bytes]]: ...
    def remove(self, leg: int, rules: Rules) -> _LegCounts: ...

class Switch:
    """Gives each slot its own values of some entries of dictionaries and some blocks of memory."""

    def __init__(self, modules: dict[str, ModuleType], on_import: Callable[[], None]) -> None:
        """`on_import` is called before a slot is left, if the number of `modules` has changed."""

    def add_entry(self, owner: dict[str, Any], key: str, *default: object) -> None:
        """The present slot keeps its value. The others have the default, or else lack the key."""

    def add_block(self, block: WriteableBuffer) -> None:
        """A slot begins with what the block holds when it is first entered."""

    def add_own_module(self, name: str, has_imported: bool) -> None:
        """The present slot gets this name to itself, and keeps its module if it `has_imported`."""

    @property
    def current(self) -> int | None: ...
    def prepare(self, slot: int, on_entry: Callable[[], object] | None) -> None:
        """Make the slot if it is new, and say what is called as it is entered.

        It is not called on coming from a slot that has the very same.
        """

    def enter(self, slot: int) -> None: ...
    def note_imports(self) -> None:
        """Call `on_import` now, if it is due."""

    def close(self, slot: int) -> None:
        """Forget the slot."""

class FolderEntry:
    """Calling it makes the folder the working one. It holds that open."""

    def __init__(self, folder: str) -> None: ...
    def __call__(self) -> None: ...

class _OutputFilter(Protocol):
    def unmute(self) -> None: ...
    def mute(self) -> None: ...

class Server:
    """A worker's end of its channel."""

    def __init__(self, ends: int | tuple[int, int]) -> None: ...
    def report_to(self, progress: mmap) -> None: ...
    def open(
        self, slot: int, rules: Rules, bot: LoadedBot, output_filter: Callable[[], _OutputFilter]
    ) -> None: ...
    def close(self, slot: int) -> None: ...
    def answer(self, answer: bytes) -> None:
        """It is sent by the next call of `next_order`."""

    def next_order(self, switch: Switch | None) -> bytes | None:
        """Answer the referee's requests until an order comes. None once the runner hangs up."""

def transcript(rules: Rules, record: bytes) -> Transcript | None:
    """A recorded game; None if the record is damaged."""

def choices(rules: Rules, record: bytes, seat: int) -> bytes | None:
    """A seat's choices in a recorded game, as six bytes each; None if the record is damaged."""

class _Linux(Protocol):
    def restrict_files(self, list: list[str], read: list[str], write: list[str], /) -> bool: ...
    def restrict_syscalls(self) -> bool: ...
    def restrict_fork_server(self) -> bool: ...
    def drop_privileges(self, needed: list[str], /) -> None: ...
    def open_own_folder(self, folder: str, /) -> None: ...
    def fixed_paths(self) -> tuple[str, str, str]:
        """How a process spells its own folder, its scratch folder and the folder for its copy."""

    def die_with_parent(self) -> None: ...
    def fix_addresses(self, fixed: bool, /) -> bool: ...

linux: _Linux
"""The functions that exist only on Linux."""
