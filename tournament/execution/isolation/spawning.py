"""Other systems: a new interpreter for each process, watched through psutil."""

import contextlib
import socket
import subprocess
import time

import psutil

from bscore.tournament.execution.isolation.launcher import Ending, Usage
from bscore.tournament.execution.isolation.tethered import tethered_host
from bscore.tournament.settings.settings import available_cores
from bscore.tournament.storage.temporary import temporary_folder

#: Seconds. To count one process's threads, Windows lists those of the whole machine.
_COUNT_THREADS_EVERY = 0.5


class SpawningLauncher:
    def __init__(self, jobs: int) -> None:
        self._open = contextlib.ExitStack()
        self.workspace = self._open.enter_context(temporary_folder())
        self.passed_at: tuple[str, str] | None = None
        # These systems don't say whether a process sleeps or waits for a core, so share time out.
        self._core_share = min(1.0, available_cores() / jobs)

    def launch(self, link: socket.socket, output: int, _needs: object) -> "_Child":
        with contextlib.ExitStack() as tether:
            process = tether.enter_context(tethered_host(link, output, self.workspace))
            return _Child(process, psutil.Process(process.pid), tether.pop_all(), self._core_share)

    def close(self) -> None:
        self._open.close()


class _Child:
    def __init__(
        self,
        process: subprocess.Popen[bytes],
        watched: psutil.Process,
        tether: contextlib.ExitStack,
        core_share: float,
    ) -> None:
        self.pipes: tuple[int, int] | None = None
        self._process = process
        self._watched = watched
        self._tether = tether
        self._core_share = core_share
        self._peak_memory = 0
        self._threads, self._counted = 1, time.monotonic()

    def usage(self) -> Usage:
        with contextlib.suppress(psutil.Error):
            if self._process.poll() is None:
                memory = self._watched.memory_info().rss
                self._peak_memory = max(self._peak_memory, memory)
                if time.monotonic() - self._counted > _COUNT_THREADS_EVERY:
                    self._threads, self._counted = self._watched.num_threads(), time.monotonic()
                cpu = sum(self._watched.cpu_times()[:2])
                return Usage(True, cpu, self._core_share, memory, self._threads)
        return Usage(alive=False, cpu=0.0, idle=0.0, memory=0)

    def cpu(self) -> float:
        return self.usage().cpu

    def end(self) -> Ending:
        with contextlib.suppress(psutil.Error):
            for descendant in self._watched.children(recursive=True):  # Any that left the group.
                descendant.kill()
        self._process.kill()
        self._tether.close()
        return Ending(self._process.wait(), self._peak_memory)
