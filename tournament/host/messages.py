"""What the runner and a bot's process say before play: a line of JSON each time.

The runner sends a `Setup`. The process confines itself and says which protections hold. Told to
go ahead, it loads the bot and sends a `Loaded`, which is not trusted: the bot has run by then.
"""

import json
from typing import TypedDict

from bscore.tournament.model.bots import Parameters

#: The exit code of a process with too little memory left to say so.
OUT_OF_MEMORY = 77

#: What play goes over: the socket of the greeting, or an incoming and an outgoing pipe.
Ends = int | tuple[int, int]

GO_AHEAD = b"\n"

#: Modules that are slow to import and safe to fork with.
PRELOADABLE = ("numpy", "numpy.random")


class Setup(TypedDict):
    game: str
    rules: dict[str, int]
    folder: str
    main: str
    parameters: Parameters
    #: Of the global generators. It is derived one way, so it says nothing of the deals.
    seed: int
    #: Whether to make one player at once, to see that it can be done.
    rehearse: bool
    scratch: str
    #: A file in whose eight bytes the process counts the questions that it has begun.
    progress: str
    hidden: list[str]
    #: The fields of `Limits`.
    limits: dict[str, float]


class Loaded(TypedDict):
    #: Why the bot cannot play, or "".
    failure: str
    out_of_memory: bool
    hooks: list[str]
    preload: list[str]


def encode(message: object) -> bytes:
    return json.dumps(message).encode() + b"\n"
