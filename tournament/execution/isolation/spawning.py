"""Other systems: a new interpreter for each process, watched through psutil."""

import contextlib
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil

from bscore.tournament.execution.isolation.launcher import (
    Ending,
    Usage,
    host_command,
    host_environment,
)
from bscore.tournament.host.removal import remove_tree
from bscore.tournament.settings.settings import available_cores


class SpawningLauncher:
    def __init__(self, jobs: int) -> None:
        self.workspace = Path(tempfile.mkdtemp(prefix="bscore-")).resolve()
        # These systems don't say whether a process sleeps or waits for a core, so share time out.
        self._core_share = min(1.0, available_cores() / jobs)

    def launch(self, link: socket.socket, output: int, preload: tuple[str, ...]) -> "_Child":
        process = subprocess.Popen(
            host_command("standalone", str(link.fileno())),
            env=host_environment(),
            cwd=self.workspace,
            pass_fds=[] if sys.platform == "win32" else [link.fileno()],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            # Ctrl-C is the runner's to handle.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert process.stdin
        with process.stdin:
            if sys.platform == "win32":
                process.stdin.write(link.share(process.pid))
        return _Child(process, self._core_share)

    def close(self) -> None:
        remove_tree(self.workspace)


class _Child:
    def __init__(self, process: subprocess.Popen[bytes], core_share: float) -> None:
        self.pipes: tuple[int, int] | None = None
        self._process = process
        self._watched = psutil.Process(process.pid)
        self._core_share = core_share
        self._peak_memory = 0

    def usage(self) -> Usage:
        with contextlib.suppress(psutil.Error):
            if self._process.poll() is None:
                memory = self._watched.memory_info().rss
                self._peak_memory = max(self._peak_memory, memory)
                return Usage(True, sum(self._watched.cpu_times()[:2]), self._core_share, memory)
        return Usage(alive=False, cpu=0.0, idle=0.0, memory=0)

    def cpu(self) -> float:
        return self.usage().cpu

    def end(self) -> Ending:
        with contextlib.suppress(psutil.Error):
            for descendant in self._watched.children(recursive=True):
                descendant.kill()
        self._process.kill()
        return Ending(self._process.wait(), self._peak_memory)
