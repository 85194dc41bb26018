"""Linux: processes forked from a template, which costs a tenth of a new interpreter."""

import contextlib
import errno
import os
import socket
import sys
import time

from bscore.tournament.execution.isolation.launcher import Ending, Needs, Usage
from bscore.tournament.execution.isolation.procfs import Status
from bscore.tournament.execution.isolation.templates import Template, Templates
from bscore.tournament.host.template import PASSED_AT
from bscore.tournament.storage.temporary import temporary_folder

assert sys.platform == "linux"

#: Seconds to wait for the system to have a process to spare. A bot that has taken them all as
#: threads is stopped well within that.
_FORK_PATIENCE = 2


class ForkingLauncher:
    def __init__(self) -> None:
        self._open = contextlib.ExitStack()
        self.workspace = self._open.enter_context(temporary_folder())
        self.passed_at: tuple[str, str] | None = PASSED_AT
        self._templates = self._open.enter_context(contextlib.closing(Templates(self.workspace)))

    def launch(self, link: socket.socket, output: int, needs: Needs) -> "_Child":
        deadline = time.monotonic() + _FORK_PATIENCE
        while True:
            try:
                return _Child(self._templates.template_for(needs), link, output, needs)
            except OSError as error:
                if error.errno != errno.EAGAIN or time.monotonic() > deadline:
                    raise
            time.sleep(0.05)

    def close(self) -> None:
        self._open.close()


class _Child:
    """Its template waits for it only when asked to, so its id stays its own until `end`."""

    def __init__(self, template: Template, link: socket.socket, output: int, needs: Needs) -> None:
        self._template = template
        with contextlib.ExitStack() as ours:
            # We hold both ends of its questions, so that writing one can never raise SIGPIPE.
            questions_out, questions_in = os.pipe()
            ours.callback(os.close, questions_out)
            ours.callback(os.close, questions_in)
            answers_out, answers_in = os.pipe()
            ours.callback(os.close, answers_out)
            try:
                theirs = [output, link.fileno(), questions_out, answers_in, *needs.descriptors]
                self._pid = template.ask(0, theirs)
            finally:
                os.close(answers_in)
            if self._pid < 0:
                raise OSError(-self._pid, os.strerror(-self._pid))
            self._status = Status(self._pid)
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
            return Ending(self._template.ask(self._pid, []))
