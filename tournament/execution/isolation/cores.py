"""Keeps a leg on one core.

Its referee and bots take turns, so one core is all that it can use. Left alone, the system wakes
each of them on whichever core is idle, which costs more than a small batch does.
"""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_STAT = Path("/proc/thread-self/stat")

_taken: set[int] = set()
_lock = threading.Lock()


@contextmanager
def own_core() -> Iterator[None]:
    """Pin the calling thread to a core that no other leg has, where there is one and we may."""
    with ExitStack() as undo:
        if sys.platform == "linux":
            with _lock, suppress(OSError):
                allowed = os.sched_getaffinity(0)
                if free := allowed - _taken:
                    # The present core is the system's choice, made knowing all the machine's load.
                    core = min(free & {_present_core()} or free)
                    os.sched_setaffinity(0, {core})
                    _taken.add(core)
                    undo.callback(_taken.remove, core)
                    undo.callback(os.sched_setaffinity, 0, allowed)
        yield


def _present_core() -> int:
    return int(_STAT.read_bytes().rpartition(b") ")[2].split()[36])
