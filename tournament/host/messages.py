"""What the runner and a bot's process say before play: a line of JSON each time.

The runner sends a `Setup`. The process confines itself and says which protections hold. Then it
loads the bot and sends a `Loaded`, which is not trusted: the bot has run by then.
"""

import json
import os
from typing import TypedDict

from bscore.tournament.model.bots import Parameters

#: The exit code of a process with too little memory left to say so.
OUT_OF_MEMORY = 77

#: Linux's SIGUSR2, at which a process forked from a template prints where it is, and dies.
SHOW_STACK = 12

#: What play goes over: the socket of the greeting, or an incoming and an outgoing pipe.
Ends = int | tuple[int, int]


class Charter(TypedDict):
    """What a template is told as it starts. It holds for every process forked from it."""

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
    shelf: str


class Setup(TypedDict):
    game: str
    rules: dict[str, int]
    folder: str
    main: str
    parameters: Parameters
    #: Of the global generators. It is derived one way, so it says nothing of the deals.
    seed: int
    #: Whether this is screening, which makes one player at once and notes what is imported.
    rehearse: bool
    scratch: str
    #: A file in which the process keeps its `Progress`.
    progress: str
    #: The fields of `Limits`.
    limits: dict[str, float]
    #: Whether to leave the bot unloaded if a protection is missing.
    require_sandbox: bool


class Loaded(TypedDict):
    #: Why the bot cannot play, or "".
    failure: str
    out_of_memory: bool
    hooks: list[str]
    #: In screening, what goes into the `Entrant`'s fields of these names.
    preload: list[str]
    packages: list[str]


def encode(message: object) -> bytes:
    return json.dumps(message).encode() + b"\n"


def host_path(path: str | os.PathLike[str]) -> str:
    """A path as a bot's process spells it, which is in UTF-8 whatever the runner's locale."""
    return os.fsencode(path).decode("utf-8", "surrogateescape")
