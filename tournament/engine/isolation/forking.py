"""Linux: processes from a fork server, which cost a tenth of what a new interpreter does."""

import contextlib
import errno
import json
import logging
import os
import re
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import NamedTuple

from bscore.tournament.engine.isolation.launcher import (
    START_TIMEOUT,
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
from bscore.tournament.worker.messages import ForkServerConfig, worker_path

assert sys.platform == "linux"

#: Seconds to wait for the system to have a process to spare. A bot that has taken them all as
#: threads is stopped well within that.
_FORK_PATIENCE = 2
log = logging.getLogger("bscore")
#: The threads that share each server with packages in it. A plain one is small, so each thread
#: has its own.
_GROUP_SIZE = 8
#: A group gets no further server with packages once it has so many, or they hold so many bytes.
_MOST_SERVERS, _MOST_MEMORY = 24, 2 * 1024**3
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
    def __init__(self, config: ForkServerConfig, workspace: Path) -> None:
        self._lock = threading.Lock()
        self._cores: set[int] = set()
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._errors = tempfile.TemporaryFile(dir=workspace)  # noqa: SIM115 (kept until `close`)
        with theirs, tempfile.TemporaryFile("w+", dir=workspace) as orders:
            json.dump(config, orders)
            orders.seek(0)
            # Some hashes, None's among them, are addresses, and they decide the order of sets.
            self.has_fixed_addresses = native.linux.fix_addresses(True)
            try:
                self._process = subprocess.Popen(
                    worker_command("fork_server", str(theirs.fileno()), worker_path(workspace)),
                    env=worker_environment(),
                    cwd=workspace,
                    pass_fds=[theirs.fileno()],
                    stdin=orders,
                    stdout=subprocess.DEVNULL,
                    stderr=self._errors,
                    process_group=0,  # Ctrl-C is the runner's to handle.
                )
            finally:
                native.linux.fix_addresses(False)

    def await_preloading(self) -> int | None:
        """How many of its modules are fit to be forked. None if it died or hung."""
        self._control.settimeout(START_TIMEOUT)
        try:
            return self._receive()
        finally:
            self._control.settimeout(None)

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

    def memory(self) -> int:
        with contextlib.closing(ProcStatus(self._process.pid)) as status:
            return status.read().memory

    def has_ended(self) -> bool:
        return self._process.returncode is not None

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._control.close()
        self._errors.close()

    def _receive(self) -> int | None:
        try:
            reply = self._control.recv(NUMBER.size)
        except OSError:
            return None
        return NUMBER.unpack(reply)[0] if reply else None


class _ServerGroup:
    """The fork servers with packages in them that some threads share."""

    def __init__(self) -> None:
        #: Held while one starts, so that no import is paid for twice.
        self.lock = threading.Lock()
        self.servers: dict[tuple[tuple[str, ...], Path], ForkServer] = {}
        self.memory = 0


class ForkServers:
    """Starts each fork server when it is first needed."""

    def __init__(self, workspace: Path) -> None:
        self._workspace = workspace
        self._lock = threading.Lock()
        self._public: ReadablePaths | None = None
        self._has_warned = False
        #: Each thread's number, in the order of their coming.
        self._threads: dict[int, int] = {}
        self._plain: dict[int, ForkServer] = {}
        self._groups: dict[int, _ServerGroup] = {}
        #: The part of each list of modules that has been found fit to fork.
        self._fit: dict[tuple[str, ...], tuple[str, ...]] = {}

    def server_for(self, request: SpawnRequest) -> ForkServer:
        with self._lock:
            number = self._threads.setdefault(threading.get_ident(), len(self._threads))
            group = self._groups.setdefault(number // _GROUP_SIZE, _ServerGroup())
        if request.preload and (server := self._with_packages(request, group)):
            return server
        if number not in self._plain or self._plain[number].has_ended():
            server = self._start(request._replace(preload=()))
            if server.await_preloading() is None:
                raise server.exit_error()
            self._plain[number] = server
        return self._plain[number]

    def close(self) -> None:
        shared = (server for group in self._groups.values() for server in group.servers.values())
        for server in (*self._plain.values(), *shared):
            server.close()

    def _with_packages(self, request: SpawnRequest, group: _ServerGroup) -> ForkServer | None:
        """One that holds as many of the bot's modules as survive a fork. None if that is none."""
        while modules := self._fit.get(request.preload, request.preload):
            key = modules, request.snapshot_dir
            if (server := group.servers.get(key)) and not server.has_ended():
                return server
            with group.lock:
                if group.servers.get(key) is not server:
                    continue  # Another thread has just started it.
                if modules != self._fit.get(request.preload, request.preload):
                    continue
                if len(group.servers) >= _MOST_SERVERS or group.memory >= _MOST_MEMORY:
                    return None
                server = self._start(request._replace(preload=modules))
                self._fit[request.preload] = modules[: server.await_preloading() or 0]
                if self._fit[request.preload] == modules:
                    group.servers[key] = server
                    group.memory += server.memory()
                else:
                    server.close()
        return None

    def _start(self, request: SpawnRequest) -> ForkServer:
        with self._lock:
            if self._public is None:
                self._public = readable_paths([*request.sandbox.hidden, str(self._workspace)])
        config = ForkServerConfig(
            path=list(map(worker_path, self._public.path)),
            listable=list(map(worker_path, self._public.listable)),
            readable=list(map(worker_path, self._public.readable)),
            limits=vars(request.sandbox.limits),
            workspace=worker_path(self._workspace),
            preload=list(request.preload),
            snapshot_dir=worker_path(request.snapshot_dir),
        )
        server = ForkServer(config, self._workspace)
        with self._lock:
            # From Python 3.12, the hash of None is a constant.
            if not (server.has_fixed_addresses or self._has_warned or sys.version_info >= (3, 12)):
                self._has_warned = True
                log.warning(
                    "this system refuses to fix addresses (Docker does by default), so a bot that "
                    "iterates over a set with None in it may play differently in each run. "
                    "Python 3.12 or later avoids that."
                )
        return server


class _ForkedProcess:
    """Its server waits for it only when asked to, so its id stays its own until `end`."""

    def __init__(
        self, server: ForkServer, link: socket.socket, output: int, request: SpawnRequest
    ) -> None:
        self._server = server
        with contextlib.ExitStack() as ours:
            # We hold both ends of its questions, so that writing one can never raise SIGPIPE.
            questions_out, questions_in = os.pipe()
            ours.callback(os.close, questions_out)
            ours.callback(os.close, questions_in)
            answers_out, answers_in = os.pipe()
            ours.callback(os.close, answers_out)
            try:
                theirs = [output, link.fileno(), questions_out, answers_in, *request.descriptors]
                self._pid = server.ask(0, theirs)
            finally:
                os.close(answers_in)
            if self._pid < 0:
                raise OSError(-self._pid, os.strerror(-self._pid))
            self._status = ProcStatus(self._pid)
            ours.callback(self._status.close)
            self._open_ends = ours.pop_all()
        self.pipes: tuple[int, int] | None = answers_out, questions_in

    def usage(self) -> Usage:
        alive, running, memory, threads = self._status.read()
        return Usage(alive, self.cpu(), float(not running), memory, threads, self._pid)

    def cpu(self) -> float:
        try:
            return time.clock_gettime(~self._pid << 3 | 2)  # As clock_getcpuclockid(3) makes it.
        except OSError:
            return 0.0

    def end(self) -> Ending:
        with self._open_ends:
            return Ending(self._server.ask(self._pid, []))


class ForkingLauncher:
    def __init__(self) -> None:
        self._open = contextlib.ExitStack()
        self.workspace = self._open.enter_context(temporary_folder())
        self.passed_at: tuple[str, str] | None = PASSED_AT
        self._servers = self._open.enter_context(contextlib.closing(ForkServers(self.workspace)))

    def launch(self, link: socket.socket, output: int, request: SpawnRequest) -> _ForkedProcess:
        deadline = time.monotonic() + _FORK_PATIENCE
        while True:
            try:
                return _ForkedProcess(self._servers.server_for(request), link, output, request)
            except OSError as error:
                if error.errno != errno.EAGAIN or time.monotonic() > deadline:
                    raise
            time.sleep(0.05)

    def close(self) -> None:
        self._open.close()
