"""What bots' processes share: their launcher, their scratch folders and the machine itself."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from bscore.tournament.engine.isolation.health import Health, cannot_start
from bscore.tournament.engine.isolation.launcher import Launcher, SandboxConfig
from bscore.tournament.engine.isolation.scratch import ScratchDir
from bscore.tournament.engine.isolation.watchdog import CLOSEST_TICK, tick_for

_STAT = Path("/proc/thread-self/stat")
_taken: set[int] = set()
_lock = threading.Lock()


class ProcessPool:
    def __init__(self, sandbox: SandboxConfig, jobs: int) -> None:
        self.sandbox = sandbox
        try:
            self.launcher = new_launcher(jobs)
        except OSError as error:
            raise cannot_start(error) from None
        #: Once it is set, each process is stopped at its next check.
        self.cancelled = threading.Event()
        self.health = Health(sandbox, self.launcher.workspace)
        #: By a bot's folder and file, the code that its first process compiled.
        self.code_cache: dict[tuple[str, str], bytes] = {}
        #: Seconds between checks on a process.
        self.tick = tick_for(sandbox.limits)
        self._unused: list[ScratchDir] = []
        self._queue = threading.Lock()
        self._permits = threading.Semaphore(sandbox.jobs)

    @contextmanager
    def among_others(self) -> Iterator[None]:
        with self._queue:
            self._permits.acquire()
        try:
            yield
        finally:
            self._permits.release()

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Wait for the legs in play to end, keep others out, and watch the bots closely."""
        with self._queue, ExitStack() as permits:
            for _ in range(self.sandbox.jobs):
                permits.enter_context(self._permits)
            permits.callback(setattr, self, "tick", self.tick)
            self.tick = CLOSEST_TICK
            yield

    @contextmanager
    def scratch_dir(self) -> Iterator[ScratchDir]:
        try:
            scratch_dir = self._unused.pop()
        except IndexError:
            scratch_dir = ScratchDir(self.launcher.workspace, self.launcher.passed_at)
        try:
            scratch_dir.reset()
            yield scratch_dir
        finally:
            if scratch_dir.is_clean():
                self._unused.append(scratch_dir)
            else:
                scratch_dir.close()

    def close(self) -> None:
        for scratch_dir in self._unused:
            scratch_dir.close()
        self.launcher.close()


def new_launcher(jobs: int) -> Launcher:
    if sys.platform == "linux":
        from bscore.tournament.engine.isolation.forking import ForkingLauncher

        return ForkingLauncher()
    from bscore.tournament.engine.isolation.spawning import SpawningLauncher

    return SpawningLauncher(jobs)


@contextmanager
def own_core() -> Iterator[None]:
    """Pin the calling thread to a core that no other leg has, where there is one and we may.

    A leg's referee and bots take turns, so one core is all that it can use. Left alone, the system
    wakes each of them on whichever core is idle, which costs more than a small batch does.
    """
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
