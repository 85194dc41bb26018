"""Other systems: a new interpreter for each process, watched through psutil."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from bscore.tournament.engine.isolation.launcher import (
    Ending,
    Usage,
    worker_command,
    worker_environment,
)
from bscore.tournament.settings import available_cores
from bscore.tournament.store.disk import temporary_folder
from bscore.tournament.worker.messages import Ends, Places

#: Seconds. To count one process's threads, Windows lists those of the whole machine.
_COUNT_THREADS_EVERY = 0.5


class SpawningLauncher:
    def __init__(self, jobs: int) -> None:
        self._open = contextlib.ExitStack()
        self.workspace = self._open.enter_context(temporary_folder())
        self.passed_at: Places | None = None
        # These systems don't say whether a process sleeps or waits for a core, so share time out.
        self._core_share = min(1.0, available_cores() / jobs)

    def prepare(self, _request: object) -> None:
        """Its processes share nothing."""

    def launch(self, output: int, _request: object) -> "_SpawnedProcess":
        ours, theirs = socket.socketpair()
        with contextlib.ExitStack() as cleanup, theirs:
            cleanup.enter_context(ours)
            process = cleanup.enter_context(start_worker(theirs, output, self.workspace))
            watched = psutil.Process(process.pid)
            return _SpawnedProcess(process, watched, ours, cleanup.pop_all(), self._core_share)

    def machine_memory(self) -> int:
        return psutil.virtual_memory().total

    def close(self) -> None:
        self._open.close()


class _SpawnedProcess:
    def __init__(
        self,
        process: subprocess.Popen[bytes],
        watched: psutil.Process,
        link: socket.socket,
        cleanup: contextlib.ExitStack,
        core_share: float,
    ) -> None:
        self.ends: Ends = link.fileno()
        self.pid = 0
        self._process = process
        self._watched = watched
        self._cleanup = cleanup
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
                return Usage(True, self.cpu(), self._core_share, memory, self._threads)
        return Usage(alive=False, cpu=0.0, idle=0.0, memory=0)

    def cpu(self) -> float:
        try:
            return sum(self._watched.cpu_times()[:2])
        except psutil.Error:
            return 0.0

    def pause(self) -> None:
        with contextlib.suppress(psutil.Error):
            self._watched.suspend()

    def resume(self) -> None:
        with contextlib.suppress(psutil.Error):
            self._watched.resume()

    def end(self) -> Ending:
        with contextlib.suppress(psutil.Error):
            for descendant in self._watched.children(recursive=True):  # Any that left the group.
                descendant.kill()
        self._process.kill()
        self._cleanup.close()
        return Ending(self._process.wait(), self._peak_memory)


if sys.platform == "win32":
    from bscore.tournament.worker.job_object import JobObject

    @contextlib.contextmanager
    def start_worker(
        link: socket.socket, output: int, folder: Path
    ) -> Iterator[subprocess.Popen[bytes]]:
        """A worker that talks over `link`. On leaving, it is killed with all that it started."""
        _, *arguments = worker_command("main")
        # A virtual environment's python.exe only starts the real one, which is the process that
        # must get the socket and be watched. So start that, and tell it whose place it takes.
        interpreter = sys._base_executable  # type: ignore[attr-defined]
        with contextlib.closing(JobObject()) as job:
            process = subprocess.Popen(
                [interpreter, *arguments],
                env=worker_environment() | {"__PYVENV_LAUNCHER__": sys.executable},
                cwd=folder,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                creationflags=subprocess.CREATE_NEW_PROCESS_GROUP,  # Ctrl-C is the runner's.
            )
            assert process.stdin
            # It waits for the socket, so no bot runs before it is in the job.
            with process.stdin:
                job.add(process.pid)
                process.stdin.write(link.share(process.pid))
            yield process

else:
    #: Waits for the runner's end of its input to close, then kills its own process group. It is a
    #: process, because a thread of the bot's would need a lock that a long C call never gives up.
    _GUARD = ("/bin/sh", "-c", "trap '' HUP; read _; kill -s KILL 0")

    @contextlib.contextmanager
    def start_worker(
        link: socket.socket, output: int, folder: Path
    ) -> Iterator[subprocess.Popen[bytes]]:
        """A worker that talks over `link`. On leaving, it is killed with all that it started."""
        # In a group of its own, Ctrl-C does not reach it either.
        with subprocess.Popen(_GUARD, env={}, stdin=subprocess.PIPE, process_group=0) as guard:
            try:
                yield subprocess.Popen(
                    worker_command("main", str(link.fileno())),
                    env=worker_environment(),
                    cwd=folder,
                    pass_fds=[link.fileno()],
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    process_group=guard.pid,
                )
            finally:
                # macOS refuses to signal a group whose members are all dead.
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.killpg(guard.pid, signal.SIGKILL)
