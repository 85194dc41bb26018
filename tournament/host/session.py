"""The life of a bot's process: confine, load, answer, exit."""

import faulthandler
import json
import mmap
import os
import socket
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from bscore.tournament.host import contest, messages
from bscore.tournament.host.explain import explain
from bscore.tournament.host.loader import NotABot, find_hooks, import_bot
from bscore.tournament.host.messages import Ends, Loaded, Setup
from bscore.tournament.host.seeding import seed_globals
from bscore.tournament.model import native
from bscore.tournament.model.games import GAMES
from bscore.tournament.model.loaded import LoadedBot

#: Given back when memory runs out, so that there is room to say where.
_RESERVE = 8 * 1024**2

_CONFINED = (
    "(a bot reads only its own files, writes only under tempfile.gettempdir(), "
    "and has no sockets or processes)"
)

#: Confines the process, and says which protections hold.
Confine = Callable[[Setup], dict[str, bool]]


def host_bot(channel: socket.socket, ends: Ends, confine: Confine) -> NoReturn:
    status = 1
    try:
        _host(channel, ends, confine)
        status = 0
    except MemoryError:
        status = messages.OUT_OF_MEMORY
    except BaseException as error:
        print(f"bscore's host failed: {error!r}", file=sys.__stderr__, flush=True)
    finally:
        # No clean-up: a bot's threads and exit handlers must not keep the process alive.
        os._exit(status)


def _host(channel: socket.socket, ends: Ends, confine: Confine) -> None:
    with channel.makefile("rb") as lines:
        setup: Setup = json.loads(lines.readline())
    with Path(setup["progress"]).open("r+b") as file:
        progress = mmap.mmap(file.fileno(), 0)
    folder, main = Path(setup["folder"]), setup["main"]
    os.chdir((folder / main).parent)
    os.environ.update(dict.fromkeys(("HOME", "TMPDIR", "TEMP", "TMP"), setup["scratch"]))
    sys.argv, sys.dont_write_bytecode = [main], True
    contest.limits.update(setup["limits"])
    faulthandler.enable()
    reserve = mmap.mmap(-1, _RESERVE)
    channel.sendall(messages.encode(confine(setup)))
    if channel.recv(1) != messages.GO_AHEAD:
        return

    def describe(error: BaseException) -> str:
        if isinstance(error, MemoryError):
            reserve.close()
        text = explain(error, folder, main).replace(setup["scratch"], "$TMPDIR")
        return (
            text.replace("\n", f" {_CONFINED}\n", 1) if isinstance(error, PermissionError) else text
        )

    bot, loaded = _load(setup, describe)
    channel.sendall(messages.encode(loaded))
    if bot:
        rules = GAMES[setup["game"]].rules(**setup["rules"])
        native.serve(rules, bot, ends, progress)


def _load(
    setup: Setup, describe: Callable[[BaseException], str]
) -> tuple[LoadedBot | None, Loaded]:
    loaded = Loaded(failure="", out_of_memory=False, hooks=[], preload=[])
    seed_globals(setup["seed"])
    try:
        module = import_bot(Path(setup["folder"]), setup["main"], as_main=True)
        bot = find_hooks(module, GAMES[setup["game"]], describe, setup["parameters"])
        if setup["rehearse"]:
            bot.new_player()
    except NotABot as reason:
        loaded["failure"] = f"{setup['main']}: {reason}"
    except BaseException as error:
        loaded["failure"] = describe(error)
        loaded["out_of_memory"] = isinstance(error, MemoryError)
    else:
        loaded["hooks"] = list(bot.hooks)
        loaded["preload"] = [name for name in messages.PRELOADABLE if name in sys.modules]
        return bot, loaded
    return None, loaded
