"""What the runner and a bot's process say before play.

The runner sends a `Setup`, marshalled, since that costs a new process the least to read. The
process confines itself and sends a line that says which protections hold. Then it loads the bot and
sends a `Loaded` as a line of JSON, which is not trusted: the bot has run by then.
"""

import os
from typing import TYPE_CHECKING, TypedDict

if TYPE_CHECKING:
    from bscore.tournament.model.bots import Parameters

#: The exit code of a process with too little memory left to say so.
OUT_OF_MEMORY = 77

#: Linux's SIGUSR2, at which a forked process prints where it is, and dies.
SHOW_STACK = 12

#: The bytes of the length that comes before a `Setup`.
LENGTH = 4

#: The most bytes in a line, and in a `CodeCache` that is worth keeping.
LONGEST_LINE, LARGEST_CODE_CACHE = 1 << 20, 1 << 18

#: A progress file holds a `Progress`, and from this place on the names in an `ImportLog`.
IMPORTS_AT, PROGRESS_FILE_SIZE = 32, 8192

#: In the order of the line that says which of them hold, with a byte of 1 or 0 for each.
PROTECTIONS = ("files", "network", "processes", "memory")

#: What play goes over: the socket of the handshake, or an incoming and an outgoing pipe.
Ends = int | tuple[int, int]


class ForkServerConfig(TypedDict):
    """What a fork server is told as it starts. It holds for every process forked from it."""

    #: Where modules are looked for.
    path: list[str]
    #: The folders that may only be listed, and the paths that may be read.
    listable: list[str]
    readable: list[str]
    #: The fields of `Limits`.
    limits: dict[str, float]
    workspace: str
    #: The installed modules to import, and the folder of the bots that will start with them.
    preload: list[str]
    snapshot_dir: str


class Setup(TypedDict):
    game: str
    rules: dict[str, int]
    folder: str
    main: str
    parameters: "Parameters"
    #: A `CodeCache` from an earlier process of this bot, or empty for none. None asks for one.
    code_cache: bytes | None
    #: Of the global generators. It is derived one way, so it says nothing of the deals.
    seed: int
    #: Whether this is screening, which makes one instance at once and notes what is imported.
    screening: bool
    scratch: str
    #: A file in which the process keeps its `Progress` and its `ImportLog`.
    progress: str
    #: The fields of `Limits`.
    limits: dict[str, float]
    #: Whether to leave the bot unloaded if a protection is missing.
    require_sandbox: bool


class Loaded(TypedDict, total=False):
    #: Why the bot cannot play.
    failure: str
    out_of_memory: bool
    hooks: list[str]
    #: In screening, what goes into the `Entrant`'s fields of these names.
    preload: list[str]
    packages: list[str]
    #: If it was asked for, in hexadecimal.
    code_cache: str


def worker_path(path: str | os.PathLike[str]) -> str:
    """A path as a bot's process spells it, which is in UTF-8 whatever the runner's locale."""
    return os.fsencode(path).decode("utf-8", "surrogateescape")
