"""The life of a bot's process: confine, load, answer, exit."""

import _socket
import faulthandler
import json
import marshal
import mmap
import os
import socket
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from bscore.tournament import worker
from bscore.tournament.model import native
from bscore.tournament.model.games import GAMES
from bscore.tournament.model.hooks import LoadedBot
from bscore.tournament.worker import messages
from bscore.tournament.worker.imports import ImportLog, ImportWatch
from bscore.tournament.worker.loader import CodeCache, NotABot, explain, find_hooks, import_bot
from bscore.tournament.worker.messages import LARGEST_CODE_CACHE, PROTECTIONS, Ends, Loaded, Setup
from bscore.tournament.worker.output_filter import OutputFilter
from bscore.tournament.worker.seeding import seed_now_and_on_import

#: Given back when memory runs out, so that there is room to say where.
_reserve = [bytes(8 * 1024**2)]

_CONFINED = (
    "(a bot reads only its own files and installed packages, writes only under "
    "tempfile.gettempdir(), and has no sockets or processes)"
)

#: Confines the process, and says which protections hold.
Confine = Callable[[Setup], dict[str, bool]]


def run_worker(channel: _socket.socket, ends: Ends, confine: Confine) -> NoReturn:
    status = 1
    try:
        _serve_bot(channel, ends, confine)
        status = 0
    except MemoryError:
        status = messages.OUT_OF_MEMORY
    except BaseException as error:
        print(f"bscore's worker failed: {error!r}", file=sys.__stderr__, flush=True)
    finally:
        # No clean-up: a bot's threads and exit handlers must not keep the process alive.
        os._exit(status)


def move_home(folder: str) -> None:
    """Make this the folder for temporary files, and the one that `~` stands for."""
    for name in ("HOME", "TMPDIR", "TEMP", "TMP", *(["USERPROFILE"] if os.name == "nt" else [])):
        os.environ[name] = folder
    tempfile.tempdir = folder


def _serve_bot(channel: _socket.socket, ends: Ends, confine: Confine) -> None:
    setup = _receive_setup(channel)
    descriptor = os.open(setup["progress"], os.O_RDWR)
    progress = mmap.mmap(descriptor, 0)
    os.close(descriptor)
    folder, main = setup["folder"], setup["main"]
    os.chdir(f"{folder}/{main}".rpartition("/")[0])
    move_home(setup["scratch"])
    sys.argv, sys.dont_write_bytecode = [main], True
    worker.limits.update(setup["limits"])
    protections = confine(setup)
    channel.sendall(bytes([protections[name] for name in messages.PROTECTIONS]) + b"\n")
    if setup["require_sandbox"] and not all(protections.values()):
        return

    def describe(error: BaseException) -> str:
        if isinstance(error, MemoryError):
            _reserve.clear()
        text = explain(error, Path(folder), main).replace(setup["scratch"], "$TMPDIR")
        return (
            text.replace("\n", f" {_CONFINED}\n", 1) if isinstance(error, PermissionError) else text
        )

    bot, loaded = _load(setup, progress, describe)
    channel.sendall(_encode(loaded))
    if bot:
        rules = GAMES[setup["game"]].rules(**setup["rules"])
        native.serve(rules, bot, ends, progress, OutputFilter)


def _receive_setup(channel: _socket.socket) -> Setup:
    def receive(length: int) -> bytes:
        data = b""
        while len(data) < length and (chunk := channel.recv(length - len(data))):
            data += chunk
        return data

    setup: Setup = marshal.loads(receive(int.from_bytes(receive(messages.LENGTH))))
    return setup


def _encode(loaded: Loaded) -> bytes:
    if len(loaded) == 1 and "hooks" in loaded:  # Nearly every leg's, which can spare the encoder.
        return b'{"hooks": ["%s"]}\n' % '", "'.join(loaded["hooks"]).encode()
    return json.dumps(loaded).encode() + b"\n"


def _load(
    setup: Setup, progress: mmap.mmap, describe: Callable[[BaseException], str]
) -> tuple[LoadedBot | None, Loaded]:
    loaded = Loaded()
    given = setup["code_cache"]
    code_cache = CodeCache(*marshal.loads(given)) if given else CodeCache([], {})
    seed_now_and_on_import(setup["seed"])
    ImportLog(progress)
    watch = ImportWatch(setup["folder"]) if setup["screening"] else None
    try:
        module = import_bot(setup["folder"], setup["main"], code_cache)
        bot = find_hooks(module, GAMES[setup["game"]], describe, setup["parameters"])
        if watch:
            bot.new_instance()
            loaded["preload"], loaded["packages"] = watch.preload(), watch.packages()
    except NotABot as reason:
        loaded["failure"] = f"{setup['main']}: {reason}"
    except BaseException as error:
        loaded["failure"] = describe(error)
        loaded["out_of_memory"] = isinstance(error, MemoryError)
    else:
        loaded["hooks"] = list(bot.hooks)
        if given is None and len(done := marshal.dumps((*code_cache,))) < LARGEST_CODE_CACHE:
            loaded["code_cache"] = done.hex()
        return bot, loaded
    return None, loaded


def main(descriptor: str = "") -> None:
    if sys.platform == "win32":
        link = socket.fromshare(sys.stdin.buffer.read())
    else:
        link = socket.socket(fileno=int(descriptor))
        link.set_inheritable(False)
    faulthandler.enable()
    run_worker(link, link.fileno(), _confine)


def _confine(setup: Setup) -> dict[str, bool]:
    # Whether or not a limit holds, the runner also polls the size of the process.
    protections = dict.fromkeys(PROTECTIONS, False)
    if sys.platform == "win32":
        from bscore.tournament.worker.job_object import limit_own_memory

        protections["memory"] = limit_own_memory(int(setup["limits"]["memory_limit"]))
    return protections
