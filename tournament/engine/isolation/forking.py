"""Linux: processes from a fork server, which cost a tenth of what a new interpreter does."""

import contextlib
import errno
import json
import logging
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import NamedTuple

from bscore.tournament.engine.isolation.launcher import (
    Ending,
    SpawnRequest,
    Usage,
    worker_command,
    worker_environment,
)
from bscore.tournament.engine.isolation.readable import ReadablePaths, readable_paths
from bscore.tournament.model import native
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.store.disk import temporary_folder
from bscore.tournament.worker.fork_server import NUMBER, PASSED_AT
from bscore.tournament.worker.messages import Ends, ForkServerConfig, Places, worker_path

assert sys.platform == "linux"

#: Seconds to wait for the system to have a process to spare. A bot that has taken them all as
#: threads is stopped well within that.
_FORK_PATIENCE = 2
log = logging.getLogger("bscore")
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


class ProcStatus:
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


class ForkServer:
    def __init__(self, workspace: Path) -> None:
        """It does its imports, and then waits to be configured."""
        self._lock = threading.Lock()
        self._cores: set[int] = set()
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._errors = tempfile.TemporaryFile(dir=workspace)  # noqa: SIM115 (kept until `close`)
        with theirs:
            # Some hashes, None's among them, are addresses, and they decide the order of sets.
            self.has_fixed_addresses = native.linux.fix_addresses(True)
            try:
                self._process = subprocess.Popen(
                    worker_command("fork_server", str(theirs.fileno()), worker_path(workspace)),
                    env=worker_environment(),
                    cwd=workspace,
                    pass_fds=[theirs.fileno()],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=self._errors,
                    process_group=0,  # Ctrl-C is the runner's to handle.
                )
            finally:
                native.linux.fix_addresses(False)

    def configure(self, config: ForkServerConfig) -> None:
        assert self._process.stdin
        # If it has died, the first request says why.
        with contextlib.suppress(BrokenPipeError), self._process.stdin as orders:
            orders.write(json.dumps(config).encode())

    def ask(self, request: int, descriptors: list[int]) -> int:
        with self._lock:
            # It and its next child belong on the cores of the thread that it works for.
            if (cores := os.sched_getaffinity(0)) != self._cores and not self.has_ended():
                with contextlib.suppress(OSError):
                    os.sched_setaffinity(self._process.pid, cores)
                self._cores = cores
            with contextlib.suppress(OSError):
                socket.send_fds(self._control, [NUMBER.pack(request)], descriptors)
                if (reply := self._receive()) is not None:
                    return reply
            raise self.exit_error()

    def exit_error(self) -> TournamentError:
        last_words = ""
        if not self.has_ended():
            self._errors.seek(0)
            last_words = self._errors.read().decode(errors="replace").strip().rpartition("\n")[2]
            self.close()
        reason = last_words or "it was killed"
        return TournamentError(f"the process that starts the bots has ended: {reason}")

    def has_ended(self) -> bool:
        return self._process.returncode is not None

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        if self._process.stdin:
            self._process.stdin.close()
        self._control.close()
        self._errors.close()

    def _receive(self) -> int | None:
        try:
            reply = self._control.recv(NUMBER.size)
        except OSError:
            return None
        return NUMBER.unpack(reply)[0] if reply else None


class _ForkedProcess:
    """Its server waits for it only when asked to, so its id stays its own until `end`."""

    def __init__(self, server: ForkServer, output: int, request: SpawnRequest) -> None:
        self._server = server
        with contextlib.ExitStack() as ours:
            # We hold both ends of its questions, so that writing one can never raise SIGPIPE.
            questions_out, questions_in = os.pipe()
            ours.callback(os.close, questions_out)
            ours.callback(os.close, questions_in)
            answers_out, answers_in = os.pipe()
            ours.callback(os.close, answers_out)
            try:
                theirs = [output, questions_out, answers_in, *request.descriptors]
                self.pid = server.ask(0, theirs)
            finally:
                os.close(answers_in)
            if self.pid < 0:
                raise OSError(-self.pid, os.strerror(-self.pid))
            self._status = ProcStatus(self.pid)
            ours.callback(self._status.close)
            self._open_ends = ours.pop_all()
        self.ends: Ends = answers_out, questions_in

    def usage(self) -> Usage:
        alive, running, memory, threads = self._status.read()
        return Usage(alive, self.cpu(), float(not running), memory, threads)

    def cpu(self) -> float:
        try:
            return time.clock_gettime(~self.pid << 3 | 2)  # As clock_getcpuclockid(3) makes it.
        except OSError:
            return 0.0

    def pause(self) -> None:
        with contextlib.suppress(ProcessLookupError):  # It has died with its server.
            os.kill(self.pid, signal.SIGSTOP)

    def resume(self) -> None:
        with contextlib.suppress(OSError):
            os.sched_setaffinity(self.pid, os.sched_getaffinity(0))
        with contextlib.suppress(ProcessLookupError):
            os.kill(self.pid, signal.SIGCONT)

    def end(self) -> Ending:
        with self._open_ends:
            return Ending(self._server.ask(self.pid, []))


class ForkingLauncher:
    """It has a fork server with NumPy and one without, each started when it is first needed."""

    def __init__(self) -> None:
        self._open = contextlib.ExitStack()
        self.workspace = self._open.enter_context(temporary_folder())
        self.passed_at: Places | None = PASSED_AT
        self._lock = threading.Lock()
        self._public: ReadablePaths | None = None
        self._servers: dict[bool, ForkServer] = {}

    def prepare(self, request: SpawnRequest) -> None:
        self._server_for(request)

    def launch(self, output: int, request: SpawnRequest) -> _ForkedProcess:
        deadline = time.monotonic() + _FORK_PATIENCE
        while True:
            try:
                return _ForkedProcess(self._server_for(request), output, request)
            except OSError as error:
                if error.errno != errno.EAGAIN or time.monotonic() > deadline:
                    raise
            time.sleep(0.05)

    def machine_memory(self) -> int:
        """In a container, what that is allowed."""
        memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
        with contextlib.suppress(OSError, ValueError):
            memory = min(memory, int(Path("/sys/fs/cgroup/memory.max").read_text()))
        return memory

    def close(self) -> None:
        self._open.close()

    def _server_for(self, request: SpawnRequest) -> ForkServer:
        with self._lock:
            if (server := self._servers.get(request.with_numpy)) and not server.has_ended():
                return server
            server = ForkServer(self.workspace)
            self._open.callback(server.close)
            if self._public is None:
                self._public = readable_paths([*request.sandbox.hidden, str(self.workspace)])
            config = ForkServerConfig(
                path=list(map(worker_path, self._public.path)),
                listable=list(map(worker_path, self._public.listable)),
                readable=list(map(worker_path, self._public.readable)),
                limits=vars(request.sandbox.limits),
                with_numpy=request.with_numpy,
            )
            server.configure(config)
            # From Python 3.12, the hash of None is a constant.
            if not (server.has_fixed_addresses or self._servers or sys.version_info >= (3, 12)):
                log.warning(
                    "this system refuses to fix addresses (Docker does by default), so a bot that "
                    "iterates over a set with None in it may play differently in each run. "
                    "Python 3.12 or later avoids that."
                )
            self._servers[request.with_numpy] = server
            return server
