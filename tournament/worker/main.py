"""The life of a bot's process: confine itself, then obey orders and answer requests."""

import faulthandler
import json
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
from bscore.tournament.worker import messages
from bscore.tournament.worker.generators import set_aside_random
from bscore.tournament.worker.imports import ImportLog
from bscore.tournament.worker.legs import SharedLegs
from bscore.tournament.worker.loader import explain
from bscore.tournament.worker.messages import PROTECTIONS, Ends, Setup

#: Given back when memory runs out, so that there is room to say where.
_reserve = [bytes(8 * 1024**2)]

_CONFINED = (
    "(a bot reads only its own files and installed packages, writes only in its own folder and "
    "under tempfile.gettempdir(), and has no network or processes)"
)

#: Confines the process, and says which protections hold.
Confine = Callable[[Setup], dict[str, bool]]


def run_worker(ends: Ends, confine: Confine) -> NoReturn:
    status = 1
    try:
        _serve(native.Server(ends), confine)
        status = 0
    except MemoryError:
        status = messages.OUT_OF_MEMORY
    except BaseException as error:
        print(f"bscore's worker failed: {error!r}", file=sys.__stderr__, flush=True)
    finally:
        # No clean-up: a bot's threads and exit handlers must not keep the process alive.
        os._exit(status)


def _move_home(folder: str) -> None:
    """Make this the folder for temporary files, and the one that `~` stands for."""
    for name in ("HOME", "TMPDIR", "TEMP", "TMP", *(["USERPROFILE"] if os.name == "nt" else [])):
        os.environ[name] = folder
    tempfile.tempdir = folder


def _serve(server: native.Server, confine: Confine) -> None:
    setup: Setup = json.loads(server.next_order(None) or b"")
    descriptor = os.open(setup["progress"], os.O_RDWR)
    progress = mmap.mmap(descriptor, 0)
    os.close(descriptor)
    main = setup["main"]
    _move_home(setup["scratch"])
    sys.argv, sys.dont_write_bytecode = [main], True
    worker.limits.update(setup["limits"])
    server.report_to(progress)
    server.answer(json.dumps(confine(setup)).encode())
    if not (message := server.next_order(None)):
        return
    folder = json.loads(message)["folder"]
    os.chdir(f"{folder}/{main}".rpartition("/")[0])

    def describe(error: BaseException) -> str:
        if isinstance(error, MemoryError):
            _reserve.clear()
        text = explain(error, Path(folder), main).replace(setup["scratch"], "$TMPDIR")
        return (
            text.replace("\n", f" {_CONFINED}\n", 1) if isinstance(error, PermissionError) else text
        )

    legs = SharedLegs(folder, setup, server, describe)
    ImportLog(progress)
    while message:
        match order := json.loads(message):
            case {"close": slot}:
                answer: object = legs.close(slot)
            case {"look": slot}:
                answer = legs.look(slot)
            case _:
                answer = legs.open(order)
        server.answer(json.dumps(answer).encode())
        message = server.next_order(legs.switch)


def main(descriptor: str = "") -> None:
    if sys.platform == "win32":
        link = socket.fromshare(sys.stdin.buffer.read())
    else:
        link = socket.socket(fileno=int(descriptor))
        link.set_inheritable(False)
    faulthandler.enable()
    set_aside_random()
    run_worker(link.fileno(), _confine)


def _confine(setup: Setup) -> dict[str, bool]:
    # Whether or not a limit holds, the runner also polls the size of the process.
    protections = dict.fromkeys(PROTECTIONS, False)
    if sys.platform == "win32":
        from bscore.tournament.worker.job_object import limit_own_memory

        protections["memory"] = limit_own_memory(int(setup["limits"]["memory_limit"]))
    return protections
