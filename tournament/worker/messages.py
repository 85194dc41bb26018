"""The orders that the runner gives a worker, and their answers. Each is one message of JSON.

The first order is a `Setup`. The worker confines itself, and answers with the protections that
hold. Then come an `Open` and a `Close` for each leg, and between them the referee's requests, and
in screening a `Look`. No answer after the first is trusted, because the bot has run by then.
"""

import enum
import os
from typing import TYPE_CHECKING, NamedTuple, TypedDict

if TYPE_CHECKING:
    from bscore.tournament.model.bots import Parameters

#: The exit code of a process with too little memory left to say so.
OUT_OF_MEMORY = 77

#: Linux's SIGUSR2, at which a forked process prints where it is, and dies.
SHOW_STACK = 12

#: A progress file holds a `Progress`, and from this place on the names in an `ImportLog`.
IMPORTS_AT, PROGRESS_FILE_SIZE = 32, 8192

PROTECTIONS = ("files", "network", "processes", "memory")

#: In a worker's output, this and then a slot's byte say whose the output after them is.
SLOT_MARK = b"\0\x1f"

#: What a channel goes over: a socket, or an incoming and an outgoing pipe.
Ends = int | tuple[int, int]


class Width(enum.IntEnum):
    """How a bot's legs can share a process, and each still come out as it would alone."""

    #: Each leg needs a process of its own.
    FRESH = 0
    #: One leg at a time, in a process that stays.
    ONE = 1
    #: Many legs at once.
    MANY = 2


class Places(NamedTuple):
    """The paths by which a process reaches its files."""

    #: The bot's own files.
    folder: str
    scratch: str
    #: The folder in which the runner puts a copy of the bot's files.
    copies: str
    progress: str


class ForkServerConfig(TypedDict):
    """What a fork server is told as it starts. It holds for every process forked from it."""

    #: Where modules are looked for.
    path: list[str]
    #: The folders that may only be listed, and the paths that may be read.
    listable: list[str]
    readable: list[str]
    #: The fields of `Limits`.
    limits: dict[str, float]
    with_numpy: bool


class Setup(TypedDict):
    #: The entrant's folder, which no process may change.
    original: str
    main: str
    parameters: "Parameters"
    scratch: str
    #: A file in which the process keeps its `Progress` and its `ImportLog`.
    progress: str
    #: The fields of `Limits`.
    limits: dict[str, float]


class Open(TypedDict):
    """Load the bot anew, for a leg that is to have this slot."""

    open: int
    #: Where the bot's files are. It depends on which protections hold.
    folder: str
    game: str
    rules: dict[str, int]
    #: Of the global generators. It is derived one way, so it says nothing of the deals.
    seed: int
    #: Whether to print a `SLOT_MARK` each time that the worker turns to this leg.
    marked: bool
    #: Whether this is screening, which makes one instance at once and watches its state.
    screening: bool


class Opened(TypedDict, total=False):
    #: Why the bot cannot play.
    failure: str
    out_of_memory: bool
    hooks: list[str]
    #: In screening, the installed packages that have been imported.
    packages: list[str]


class Close(TypedDict):
    """Forget the leg in this slot. The answer is the `Width` that the process is left fit for."""

    close: int


class Look(TypedDict):
    """Look at the state of the bot that is being screened in this slot. The answer is a `Scope`."""

    look: int


Order = Open | Close | Look


def worker_path(path: str | os.PathLike[str]) -> str:
    """A path as a bot's process spells it, which is in UTF-8 whatever the runner's locale."""
    return os.fsencode(path).decode("utf-8", "surrogateescape")
