"""Linux: processes forked from a template, which costs a tenth of a new interpreter."""

import contextlib
import mmap
import os
import socket
import subprocess
import tempfile
import time
from io import FileIO
from pathlib import Path

from bscore.tournament.execution.isolation.launcher import (
    Ending,
    Usage,
    host_command,
    host_environment,
)
from bscore.tournament.host.removal import remove_tree
from bscore.tournament.host.template import REPLY, REQUEST
from bscore.tournament.model import native
from bscore.tournament.model.errors import TournamentError


class ForkingLauncher:
    def __init__(self) -> None:
        self.workspace = Path(tempfile.mkdtemp(prefix="bscore-")).resolve()
        self._templates: dict[tuple[str, ...], _Template] = {}

    def launch(self, link: socket.socket, output: int, preload: tuple[str, ...]) -> "_Child":
        if preload not in self._templates or self._templates[preload].has_ended():
            self._templates[preload] = _Template(self.workspace, preload)
        return _Child(self._templates[preload], link, output)

    def close(self) -> None:
        for template in self._templates.values():
            template.close()
        remove_tree(self.workspace)


class _Template:
    def __init__(self, workspace: Path, preload: tuple[str, ...]) -> None:
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        # Some hashes, None's among them, are addresses, and they decide the order of sets.
        native.linux.fix_addresses(True)
        try:
            self._process = subprocess.Popen(
                host_command("template", str(theirs.fileno()), str(workspace), *preload),
                env=host_environment(),
                cwd=workspace,
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                process_group=0,  # Ctrl-C is the runner's to handle.
            )
        finally:
            native.linux.fix_addresses(False)
            theirs.close()

    def ask(self, request: int, descriptors: list[int]) -> tuple[int, int]:
        # It works for this thread alone, so it and its next child belong on the same cores.
        with contextlib.suppress(OSError):
            if not self.has_ended():
                os.sched_setaffinity(self._process.pid, os.sched_getaffinity(0))
        try:
            socket.send_fds(self._control, [REQUEST.pack(request)], descriptors)
            reply = self._control.recv(REPLY.size)
        except OSError:
            reply = b""
        if not reply:
            last_words = self.close().strip().rpartition("\n")[2] or "it was killed"
            raise TournamentError(f"the process that starts the bots has ended: {last_words}")
        first, second = REPLY.unpack(reply)
        return first, second

    def has_ended(self) -> bool:
        return self._process.returncode is not None

    def close(self) -> str:
        """End it, and return what it printed."""
        self._control.close()
        if self.has_ended():
            return ""
        return self._process.communicate()[1].decode(errors="replace")


class _Child:
    """Its template waits for it only when asked to, so its id stays its own until `end`."""

    def __init__(self, template: _Template, link: socket.socket, output: int) -> None:
        self._template = template
        with contextlib.ExitStack() as ours:
            # We hold both ends of its questions, so that writing one can never raise SIGPIPE.
            questions_out, questions_in = _pipe(ours)
            answers_out, answers_in = _pipe(ours)
            with answers_in:
                ends = [end.fileno() for end in (link, questions_out, answers_in)]
                self._pid, _ = template.ask(0, [output, *ends])
            if self._pid < 0:
                raise TournamentError(f"cannot start a bot's process: {os.strerror(-self._pid)}")
            self._open_ends = ours.pop_all()
        self.pipes: tuple[int, int] | None = answers_out.fileno(), questions_in.fileno()
        #: Bytes mapped but not in RAM, which the limit counts and the system's peak doesn't.
        self._unresident = 0

    def usage(self) -> Usage:
        try:
            states = {_state(thread) for thread in Path(f"/proc/{self._pid}/task").iterdir()}
            mapped, resident = Path(f"/proc/{self._pid}/statm").read_bytes().split()[:2]
            self._unresident = (int(mapped) - int(resident)) * mmap.PAGESIZE or self._unresident
        except OSError:
            states = {b"Z"}
        # It is not idle while any of its threads is running, or waiting for a core.
        return Usage(states != {b"Z"}, self.cpu(), idle=float(b"R" not in states), memory=0)

    def cpu(self) -> float:
        try:
            return time.clock_gettime(~self._pid << 3 | 2)  # As clock_getcpuclockid(3) makes it.
        except OSError:
            return 0.0

    def end(self) -> Ending:
        with self._open_ends:
            code, peak_resident = self._template.ask(self._pid, [])
        return Ending(code, peak_resident + self._unresident)


def _pipe(owner: contextlib.ExitStack) -> tuple[FileIO, FileIO]:
    reader, writer = os.pipe()
    return owner.enter_context(FileIO(reader)), owner.enter_context(FileIO(writer, "w"))


def _state(thread: Path) -> bytes:
    try:
        return (thread / "stat").read_bytes().rpartition(b") ")[2][:1]
    except OSError:
        return b"Z"
