"""Starts an interpreter that cannot outlive the runner, even if the runner is killed.

Windows has job objects for that. macOS has nothing like them, so a shell stands guard there.
"""

import contextlib
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from bscore.tournament.execution.isolation.launcher import host_command, host_environment

if sys.platform == "win32":
    from bscore.tournament.host.job_object import Job

    @contextlib.contextmanager
    def tethered_host(
        link: socket.socket, output: int, folder: Path
    ) -> Iterator[subprocess.Popen[bytes]]:
        """A host that talks over `link`. On leaving, it is killed with all that it started."""
        _, *arguments = host_command("standalone")
        # A virtual environment's python.exe only starts the real one, which is the process that
        # must get the socket and be watched. So start that, and tell it whose place it takes.
        interpreter = sys._base_executable  # type: ignore[attr-defined]
        with contextlib.closing(Job()) as job:
            process = subprocess.Popen(
                [interpreter, *arguments],
                env=host_environment() | {"__PYVENV_LAUNCHER__": sys.executable},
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
    def tethered_host(
        link: socket.socket, output: int, folder: Path
    ) -> Iterator[subprocess.Popen[bytes]]:
        """A host that talks over `link`. On leaving, it is killed with all that it started."""
        # In a group of its own, Ctrl-C does not reach it either.
        with subprocess.Popen(_GUARD, env={}, stdin=subprocess.PIPE, process_group=0) as guard:
            try:
                yield subprocess.Popen(
                    host_command("standalone", str(link.fileno())),
                    env=host_environment(),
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
