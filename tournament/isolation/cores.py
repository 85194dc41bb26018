"""Keeps a leg on one core.

Its referee and bots take turns, so one core is all that it can use. Left alone, the system wakes
each of them on whichever core is idle, which costs more than a small batch does.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

if sys.platform == "linux":
    import os
    import threading
    from pathlib import Path

    _taken: set[int] = set()
    _lock = threading.Lock()

    @contextmanager
    def own_core() -> Iterator[None]:
        """Pin the calling thread to a core that no other leg has, if there is one."""
        allowed = os.sched_getaffinity(0)
        with _lock:
            # The present core is the system's own choice, made knowing all the machine's load.
            free = allowed - _taken
            mine = free & {_present_core()} or set(sorted(free)[:1])
            _taken.update(mine)
        try:
            os.sched_setaffinity(0, mine or allowed)
            yield
        finally:
            os.sched_setaffinity(0, allowed)
            _taken.difference_update(mine)

    def _present_core() -> int:
        return int(Path("/proc/thread-self/stat").read_bytes().rpartition(b") ")[2].split()[36])

else:

    @contextmanager
    def own_core() -> Iterator[None]:
        yield
