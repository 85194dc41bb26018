"""What Linux says of a process under /proc."""

import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

assert sys.platform == "linux"

#: Its own pages, in memory or swapped out. Pages of files, such as libraries, are left out:
#: processes share them, and the system takes them back when it needs to.
_MEMORY = re.compile(rb"\n(?:RssAnon|RssShmem|VmPTE|VmSwap):\s+(\d+)")
#: Where the kernel is too old, or only imitates Linux, to tell those apart.
_ALL_RESIDENT = re.compile(rb"\nVmRSS:\s+(\d+)")
_STATE = re.compile(rb"\nState:\s+(\w)")
_THREADS = re.compile(rb"\nThreads:\s+(\d+)")


class Reading(NamedTuple):
    alive: bool
    #: Whether any of its threads is running, or waiting for a core.
    running: bool
    memory: int
    threads: int


class Status:
    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._descriptor = os.open(f"/proc/{pid}/status", os.O_RDONLY)

    def read(self) -> Reading:
        try:
            first = _parse(os.pread(self._descriptor, 16384, 0))
            if first.running or first.threads <= 1:
                return first
            threads = [_read_thread(path) for path in Path(f"/proc/{self._pid}/task").iterdir()]
        except (ProcessLookupError, FileNotFoundError):
            return _GONE
        # The first thread can end before the others, and then says nothing of their memory.
        alive, running, memory, _ = map(max, zip(first, *threads, strict=True))
        return Reading(bool(alive), bool(running), memory, first.threads)

    def close(self) -> None:
        os.close(self._descriptor)


_GONE = Reading(alive=False, running=False, memory=0, threads=0)


def _read_thread(folder: Path) -> Reading:
    try:
        return _parse((folder / "status").read_bytes())
    except (ProcessLookupError, FileNotFoundError):
        return _GONE


def _parse(status: bytes) -> Reading:
    [state], [threads] = _STATE.findall(status), _THREADS.findall(status)
    sizes = (_MEMORY if b"\nRssAnon:" in status else _ALL_RESIDENT).findall(status)
    return Reading(state not in b"ZX", state == b"R", 1024 * sum(map(int, sizes)), int(threads))
