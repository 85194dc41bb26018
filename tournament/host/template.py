"""The clean process that bots' processes are forked from, on Linux.

It never holds a bot's code or a seed: each child gets its setup through its own link. It ends
when the runner does, however that happens, and takes its children with it.
"""

import contextlib
import gc
import importlib
import os
import signal
import socket
import struct
import sys
from pathlib import Path
from typing import NoReturn

from bscore import Cards, Rank, chances
from bscore.tournament.host.confinement import confine, public_paths
from bscore.tournament.host.removal import remove_tree
from bscore.tournament.host.session import host_bot
from bscore.tournament.model import native

#: A request: 0 to fork, with the child's output, link and pipes attached, or a child to end.
REQUEST = struct.Struct("q")
#: A reply: the new child or minus an errno; or the ended child's exit code and peak memory.
REPLY = struct.Struct("qq")

#: Standard modules that many bots import, so that no leg pays for them.
_COMMON = ("bisect", "collections", "copy", "heapq", "itertools", "math")


def main(control_descriptor: str, workspace: str, *preload: str) -> None:
    control = socket.socket(fileno=int(control_descriptor))
    native.linux.hide_clone3()
    for name in (*_COMMON, *preload):
        importlib.import_module(name)
    _warm_chances()
    public_paths()
    gc.freeze()  # A collection in a child would touch, and so copy, every page.
    children: set[int] = set()
    with contextlib.suppress(ConnectionError):
        _serve(control, children)
    for child in children:
        _end(child)
    remove_tree(Path(workspace))
    os._exit(0)


def _serve(control: socket.socket, children: set[int]) -> None:
    template = os.getpid()
    while True:
        request, descriptors, _, _ = socket.recv_fds(control, REQUEST.size, 4)
        if not request:
            return
        if child := REQUEST.unpack(request)[0]:
            children.remove(child)
            control.send(REPLY.pack(*_end(child)))
            continue
        try:
            child = os.fork()
        except OSError as error:
            child = -(error.errno or 1)
        if child == 0:
            control.close()
            _become_bot(template, *descriptors)
        if child > 0:
            children.add(child)
        for descriptor in descriptors:
            os.close(descriptor)
        control.send(REPLY.pack(child, 0))


def _become_bot(template: int, output: int, link: int, questions: int, answers: int) -> NoReturn:
    native.linux.die_with_parent()
    if os.getppid() != template:
        os._exit(1)
    os.setpgid(0, 0)
    for standard in (sys.stdout, sys.stderr):
        os.dup2(output, standard.fileno())
    os.close(output)
    channel = socket.socket(socket.AF_UNIX, socket.SOCK_STREAM, 0, link)
    host_bot(channel, (questions, answers), confine)


def _end(child: int) -> tuple[int, int]:
    os.kill(child, signal.SIGKILL)
    # Where seccomp is missing, a bot can have children of its own.
    with contextlib.suppress(ProcessLookupError):
        os.killpg(child, signal.SIGKILL)
    _, status, usage = os.wait4(child, 0)
    return os.waitstatus_to_exitcode(status), usage.ru_maxrss * 1024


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
