"""The clean process that bots' processes are forked from, on Linux.

It never holds a bot's code or a seed: each child gets its setup through its own channel. It ends
when the runner does, however that happens, and takes its children with it.

A child pays for a copy of each page of memory that it touches, so whatever can be is done here.
"""

import _thread
import contextlib
import faulthandler
import functools
import gc
import importlib.util
import json
import os
import resource
import signal
import socket
import struct
import sys
from pathlib import Path
from typing import NoReturn

from bscore import Cards, Rank, chances
from bscore.tournament.model import native
from bscore.tournament.worker.generators import set_aside_random
from bscore.tournament.worker.imports import AfterImport, set_aside
from bscore.tournament.worker.main import Confine, run_worker
from bscore.tournament.worker.messages import SHOW_STACK, ForkServerConfig, Places, Setup

assert sys.platform == "linux"

#: A request: 0 to fork, with the child's descriptors attached, or a child to end.
#: Its reply: the new child or minus an errno; or the ended child's exit code.
NUMBER = struct.Struct("q")

#: Where a child finds its files. It opens the first itself, and is passed the others.
PASSED_AT = Places(*native.linux.fixed_paths(), progress="/proc/self/fd/62")
_PASSED_NUMBERS = [int(Path(path).name) for path in PASSED_AT[1:]]

#: Standard modules that many bots import, so that no process pays for them.
_COMMON = ("bisect", "collections", "copy", "ctypes", "heapq", "itertools", "math")
_MOST_DESCRIPTORS = 256
#: A file of Python's and one of ours, which stand for all that a bot may have to import.
_NEEDED = (os.__file__, __file__)
#: The addresses that a bot may reserve beyond its memory limit. The runner enforces the limit
#: itself. This only holds a runaway while the runner is suspended.
_SPARE_ADDRESSES = 16 * 1024**3


def main(control_descriptor: str, _workspace: str) -> None:
    """The workspace is an argument so that a list of processes shows which run each serves."""
    control = socket.socket(fileno=int(control_descriptor))
    config: ForkServerConfig = json.load(sys.stdin)
    with Path(os.devnull).open() as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # If it is ignored, no child can be waited for.
    _prepare(config)
    children: set[int] = set()
    with contextlib.suppress(ConnectionError):
        _serve_forks(control, children, functools.partial(_confine_worker, config))
    for child in children:
        _end(child)
    os._exit(0)


def _prepare(config: ForkServerConfig) -> None:
    sys.path[:], sys.argv, sys.dont_write_bytecode = config["path"], [""], True
    for name in (*_COMMON, *["numpy"] * config["with_numpy"]):
        importlib.import_module(name)
    # From NumPy 2, `np.random` is imported when it is first used.
    if config["with_numpy"] and "numpy.random" not in sys.modules:
        importlib.import_module("numpy.random")
        delattr(sys.modules["numpy"], "random")
        set_aside("numpy.random")
    set_aside_random()
    AfterImport(["multiprocessing.context"], _lock_as_threads_do)
    _confine_server(config)
    faulthandler.enable()
    faulthandler.register(SHOW_STACK, all_threads=False, chain=True)
    importlib.util.find_spec("no such module")  # This lists every folder on the path.
    _warm_chances()
    gc.freeze()  # A collection in a child would touch, and so copy, every page.


def _lock_as_threads_do(module: str) -> None:
    """`ThreadPool` makes a lock for processes, which needs a folder that all of them share."""
    context = sys.modules[module].BaseContext
    context.Lock, context.RLock = staticmethod(_thread.allocate_lock), staticmethod(_thread.RLock)


def _serve_forks(control: socket.socket, children: set[int], confine: Confine) -> None:
    server = os.getpid()
    while True:
        request, descriptors, _, _ = socket.recv_fds(control, NUMBER.size, 6)
        if not request:
            return
        if child := NUMBER.unpack(request)[0]:
            children.remove(child)
            control.send(NUMBER.pack(_end(child)))
            continue
        try:
            child = os.fork()
        except OSError as error:
            child = -(error.errno or 1)
        if child == 0:
            control.close()
            _become_bot(server, confine, *descriptors)
        if child > 0:
            children.add(child)
        for descriptor in descriptors:
            os.close(descriptor)
        control.send(NUMBER.pack(child))


def _become_bot(
    server: int,
    confine: Confine,
    output: int,
    questions: int,
    answers: int,
    *passed: int,
) -> NoReturn:
    native.linux.die_with_parent()
    if os.getppid() != server:
        os._exit(1)
    os.setpgid(0, 0)
    for standard in (1, 2):
        os.dup2(output, standard)
    os.close(output)
    for descriptor, number in zip(passed, _PASSED_NUMBERS, strict=True):
        os.dup2(descriptor, number)
        os.close(descriptor)
    run_worker((questions, answers), confine)


def _end(child: int) -> int:
    os.kill(child, signal.SIGKILL)
    # Where seccomp is missing, a bot can have children of its own.
    with contextlib.suppress(ProcessLookupError):
        os.killpg(child, signal.SIGKILL)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def _warm_chances() -> None:
    """Fill the table of chances for each shape of hand that BS Poker deals."""

    def hands(ranks: list[Rank], room: int, longest: int) -> list[list[str]]:
        return [[]] + [
            [ranks[0].value + suit for suit in "cdhs"[:count]] + rest
            for count in range(1, min(room, longest) + 1)
            for rest in hands(ranks[1:], room - count, count)
        ]

    for wilds in range(5):
        for naturals in hands(list(Rank)[1:], 6 - wilds, 4):
            chances(Cards(["2" + suit for suit in "cdhs"[:wilds]] + naturals), 0)


def _confine_server(config: ForkServerConfig) -> None:
    """Do once, in the fork server, all that is the same for every bot."""
    limits = config["limits"]
    _limit(resource.RLIMIT_AS, int(limits["memory_limit"]) + _SPARE_ADDRESSES)
    _limit(resource.RLIMIT_FSIZE, int(limits["file_limit"]))
    _limit(resource.RLIMIT_NOFILE, _MOST_DESCRIPTORS)
    _limit(resource.RLIMIT_CORE, 0)
    with contextlib.suppress(OSError):  # If the machine runs out of memory, bots go first.
        Path("/proc/self/oom_score_adj").write_text("1000")
    native.linux.restrict_fork_server()


def _confine_worker(config: ForkServerConfig, setup: Setup) -> dict[str, bool]:
    """Returns which protections hold."""
    # The system counts all of a user's threads together. Leave the runner some of them.
    tasks, _ = resource.getrlimit(resource.RLIMIT_NPROC)
    if tasks != resource.RLIM_INFINITY:
        _limit(resource.RLIMIT_NPROC, tasks - min(tasks // 4, 256))
    native.linux.open_own_folder(setup["original"])
    native.linux.drop_privileges([*_NEEDED, PASSED_AT.folder])
    is_scratch_hidden = not os.path.exists(setup["scratch"] + "/../.")  # noqa: PTH110
    files = is_scratch_hidden & native.linux.restrict_files(
        config["listable"],
        [*config["readable"], PASSED_AT.folder, "/proc/self/maps"],
        [setup["scratch"], PASSED_AT.copies, os.devnull],
    )
    syscalls = native.linux.restrict_syscalls()
    # Without Landlock, /proc is open, and other processes' memory with it.
    return {"files": files, "network": syscalls, "processes": syscalls and files, "memory": True}


def _limit(kind: int, value: int) -> None:
    _, ceiling = resource.getrlimit(kind)
    value = min(value, sys.maxsize if ceiling == resource.RLIM_INFINITY else ceiling)
    resource.setrlimit(kind, (value, value))
