"""The runner's hold on the templates that it forks bots' processes from, on Linux."""

import contextlib
import json
import logging
import os
import socket
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from bscore.tournament.execution.isolation.launcher import (
    HOST_TIMEOUT,
    Needs,
    host_command,
    host_environment,
)
from bscore.tournament.execution.isolation.procfs import Status
from bscore.tournament.execution.isolation.public import Public, survey
from bscore.tournament.host.messages import Charter, host_path
from bscore.tournament.host.template import NUMBER
from bscore.tournament.model import native
from bscore.tournament.model.errors import TournamentError

assert sys.platform == "linux"

log = logging.getLogger("bscore")

#: The threads that share each template with packages in it. A plain one is small, so each thread
#: has its own.
_CREW = 8

#: A crew gets no further template with packages once it has so many, or they hold so many bytes.
_MOST_TEMPLATES, _MOST_MEMORY = 24, 2 * 1024**3


class Template:
    def __init__(self, charter: Charter, workspace: Path) -> None:
        self._lock = threading.Lock()
        self._cores: set[int] = set()
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._errors = tempfile.TemporaryFile(dir=workspace)  # noqa: SIM115 (kept until `close`)
        with theirs, tempfile.TemporaryFile("w+", dir=workspace) as orders:
            json.dump(charter, orders)
            orders.seek(0)
            # Some hashes, None's among them, are addresses, and they decide the order of sets.
            self.has_fixed_addresses = native.linux.fix_addresses(True)
            try:
                self._process = subprocess.Popen(
                    host_command("template", str(theirs.fileno()), host_path(workspace)),
                    env=host_environment(),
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
        self._control.settimeout(HOST_TIMEOUT)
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
            raise self.obituary()

    def obituary(self) -> TournamentError:
        last_words = ""
        if not self.has_ended():
            self._errors.seek(0)
            last_words = self._errors.read().decode(errors="replace").strip().rpartition("\n")[2]
            self.close()
        reason = last_words or "it was killed"
        return TournamentError(f"the process that starts the bots has ended: {reason}")

    def memory(self) -> int:
        with contextlib.closing(Status(self._process.pid)) as status:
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


class Templates:
    """Starts each template when it is first needed."""

    def __init__(self, workspace: Path) -> None:
        self._workspace = workspace
        self._lock = threading.Lock()
        self._public: Public | None = None
        self._has_warned = False
        #: Each thread's number, in the order of their coming.
        self._threads: dict[int, int] = {}
        self._plain: dict[int, Template] = {}
        self._crews: dict[int, _Crew] = {}
        #: The part of each list of modules that has been found fit to fork.
        self._fit: dict[tuple[str, ...], tuple[str, ...]] = {}

    def template_for(self, needs: Needs) -> Template:
        with self._lock:
            number = self._threads.setdefault(threading.get_ident(), len(self._threads))
            crew = self._crews.setdefault(number // _CREW, _Crew())
        if needs.preload and (template := self._with_packages(needs, crew)):
            return template
        if number not in self._plain or self._plain[number].has_ended():
            template = self._start(needs._replace(preload=()))
            if template.await_preloading() is None:
                raise template.obituary()
            self._plain[number] = template
        return self._plain[number]

    def close(self) -> None:
        shared = (template for crew in self._crews.values() for template in crew.templates.values())
        for template in (*self._plain.values(), *shared):
            template.close()

    def _with_packages(self, needs: Needs, crew: "_Crew") -> Template | None:
        """One that holds as many of the bot's modules as survive a fork. None if that is none."""
        while modules := self._fit.get(needs.preload, needs.preload):
            key = modules, needs.shelf
            if (template := crew.templates.get(key)) and not template.has_ended():
                return template
            with crew.lock:
                if crew.templates.get(key) is not template:
                    continue  # Another thread has just started it.
                if modules != self._fit.get(needs.preload, needs.preload):
                    continue
                if len(crew.templates) >= _MOST_TEMPLATES or crew.memory >= _MOST_MEMORY:
                    return None
                template = self._start(needs._replace(preload=modules))
                self._fit[needs.preload] = modules[: template.await_preloading() or 0]
                if self._fit[needs.preload] == modules:
                    crew.templates[key] = template
                    crew.memory += template.memory()
                else:
                    template.close()
        return None

    def _start(self, needs: Needs) -> Template:
        with self._lock:
            if self._public is None:
                self._public = survey([*needs.conditions.hidden, str(self._workspace)])
        charter = Charter(
            path=list(map(host_path, self._public.path)),
            listable=list(map(host_path, self._public.listable)),
            readable=list(map(host_path, self._public.readable)),
            limits=vars(needs.conditions.limits),
            workspace=host_path(self._workspace),
            preload=list(needs.preload),
            shelf=host_path(needs.shelf),
        )
        template = Template(charter, self._workspace)
        with self._lock:
            # From Python 3.12, the hash of None is a constant.
            if not (
                template.has_fixed_addresses or self._has_warned or sys.version_info >= (3, 12)
            ):
                self._has_warned = True
                log.warning(
                    "this system refuses to fix addresses (Docker does by default), so a bot that "
                    "iterates over a set with None in it may play differently in each run. "
                    "Python 3.12 or later avoids that."
                )
        return template


class _Crew:
    """The templates with packages in them that some threads share."""

    def __init__(self) -> None:
        #: Held while one starts, so that no import is paid for twice.
        self.lock = threading.Lock()
        self.templates: dict[tuple[tuple[str, ...], Path], Template] = {}
        self.memory = 0
