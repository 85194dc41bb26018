"""A bot's process over one leg. The Rust referee calls on it by the clock, never per decision."""

import contextlib
import json
import os
import signal
import socket
import sys
import tempfile
import threading
import time
from concurrent.futures import CancelledError
from pathlib import Path
from typing import Self

from bscore.tournament.execution.isolation.capture import Capture
from bscore.tournament.execution.isolation.conditions import Conditions, describe_missing
from bscore.tournament.execution.isolation.launcher import Child, Ending, Launcher, Usage
from bscore.tournament.execution.isolation.watchdog import Watchdog, out_of_memory, tick_for
from bscore.tournament.host import messages
from bscore.tournament.host.removal import remove_tree
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.errors import BotFailure, TournamentError
from bscore.tournament.model.games import Rules, game_of
from bscore.tournament.model.loaded import HOOKS

_LONGEST_GREETING = 64 * 1024
#: Seconds for bscore's own part of a start, on a machine however busy.
_HOST_TIMEOUT = 120


class BotProcess:
    """Starts, watches and ends a bot's process, again after each failure."""

    def __init__(
        self,
        entrant: Entrant,
        rules: Rules,
        seed: int,
        conditions: Conditions,
        launcher: Launcher,
        cancelled: threading.Event,
        *,
        rehearse: bool = False,
    ) -> None:
        self._entrant = entrant
        self._conditions = conditions
        self._launcher = launcher
        self._cancelled = cancelled
        self._rules, self._seed, self._rehearse = rules, seed, rehearse
        self._running = contextlib.ExitStack()
        self._ending: Ending | None = None
        #: Seconds between checks.
        self.tick = tick_for(conditions.limits)
        #: What it printed, the CPU seconds of its decisions, and the seconds it took to start.
        self.output = ""
        self.cpu = 0.0
        self.start_seconds = 0.0
        self.protections: dict[str, bool] = {}
        #: The heavy modules that the bot imported.
        self.preload: tuple[str, ...] = ()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()

    def start(self) -> tuple[messages.Ends, list[str]]:
        """Returns our ends of the way to it, and its optional hooks."""
        began = time.monotonic()
        self._launch()
        self._await_confinement()
        hooks = self._await_bot()
        loaded = self._child.usage()  # This also notes its memory, should it die within a tick.
        self._watchdog = Watchdog(self._conditions.limits, loaded.cpu)
        self._running.callback(self._count_cpu)
        self._begun = 0
        self.start_seconds += time.monotonic() - began
        return self._child.pipes or self._channel.fileno(), hooks

    def check(self, answered: int, pending: int) -> None:
        """Raise if it has broken a limit, with `pending` questions asked after those answered."""
        usage = self._usage()
        if pending and not usage.alive:
            raise self.autopsy(answered)
        # The bot can write the counter too, so believe no more than could be true.
        self._begun = max(self._begun, min(max(self._progress(), answered + 1), answered + pending))
        if verdict := self._watchdog.judge_play(usage, self._begun, busy=pending > 0):
            raise BotFailure(*verdict, self._begun - answered - 1 if pending else None)

    def autopsy(self, answered: int = 0) -> BotFailure:
        """The fault of a process that has died or hung up."""
        deadline = time.monotonic() + 1  # A dying process closes its channel first.
        while self._child.usage().alive and time.monotonic() < deadline:
            time.sleep(0.001)
        hung_up = self._child.usage().alive
        place = self._progress() - answered - 1
        question = place if 0 <= place < 2**16 else None
        code, peak_memory = self._end()
        limits = self._conditions.limits
        if code == messages.OUT_OF_MEMORY or peak_memory > 0.9 * limits.memory_limit:
            return BotFailure("memory", out_of_memory(limits), question)
        how = "closed its channel to the referee" if hung_up else _describe_exit(code)
        return BotFailure("crash", f"its process {how}", question)

    def stop(self) -> None:
        self._running.close()

    def _launch(self) -> None:
        keep = self._running
        home = Path(tempfile.mkdtemp(dir=self._launcher.workspace))
        keep.callback(remove_tree, home)
        (home / "scratch").mkdir()
        self._counter = keep.enter_context((home / "progress").open("w+b", buffering=0))
        self._counter.write(bytes(32))
        self._channel, theirs = socket.socketpair()
        keep.enter_context(self._channel)
        capture = Capture(max(0, self._conditions.limits.output_limit - len(self.output)))
        keep.callback(self._keep_output, capture)
        try:
            self._child: Child = self._launcher.launch(
                theirs, capture.writer, self._entrant.preload
            )
        finally:
            theirs.close()
            os.close(capture.writer)
        self._ending = None
        keep.callback(self._end)
        self._inbox = b""
        self._channel.settimeout(_HOST_TIMEOUT)
        self._channel.sendall(messages.encode(self._setup(home)))
        self._channel.settimeout(self.tick)

    def _setup(self, home: Path) -> messages.Setup:
        game, limits = game_of(self._rules), self._conditions.limits
        return messages.Setup(
            game=game.name,
            rules=game.arguments(self._rules),
            folder=str(self._entrant.folder),
            main=self._entrant.main,
            parameters=self._entrant.parameters,
            seed=self._seed,
            rehearse=self._rehearse,
            scratch=str(home / "scratch"),
            progress=str(home / "progress"),
            hidden=list(self._conditions.hidden),
            limits=vars(limits),
        )

    def _await_confinement(self) -> None:
        """No bot has run yet, so whatever goes wrong here is not its fault."""
        deadline = time.monotonic() + _HOST_TIMEOUT
        while (line := self._read_line()) is None:
            if not self._usage().alive or time.monotonic() > deadline:
                self.stop()
                reason = self.output.strip().rpartition("\n")[2]
                raise TournamentError(f"cannot start a bot's process: {reason or 'it ended'}")
        self.protections = json.loads(line)
        if self._conditions.require_sandbox and (missing := describe_missing(self.protections)):
            raise TournamentError(f"--require-sandbox: {missing}")
        self._channel.sendall(messages.GO_AHEAD)

    def _await_bot(self) -> list[str]:
        main = self._entrant.main
        watchdog = Watchdog(self._conditions.limits, self._child.cpu())
        while (line := self._read_line()) is None:
            usage = self._usage()
            if not usage.alive and (line := self._read_line()) is None:
                death = self.autopsy()
                raise BotFailure(death.kind, f"{main}: {death.message} while loading")
            if line is not None:
                break
            if verdict := watchdog.judge_loading(usage):
                raise BotFailure(verdict[0], f"{main}: {verdict[1]}")
        try:
            loaded: messages.Loaded = json.loads(line)
            if loaded["failure"]:
                kind = "memory" if loaded["out_of_memory"] else "crash"
                raise BotFailure(kind, str(loaded["failure"]).encode(errors="replace").decode())
            self.preload = tuple(name for name in messages.PRELOADABLE if name in loaded["preload"])
            return [name for name in HOOKS if name in loaded["hooks"]]
        except (ValueError, TypeError, KeyError, RecursionError):
            raise BotFailure("crash", f"{main}: it wrote to the referee's channel") from None

    def _read_line(self) -> bytes | None:
        """The next line of the greeting, if it comes within a tick."""
        if b"\n" not in self._inbox:
            with contextlib.suppress(TimeoutError, ConnectionError):
                chunk = self._channel.recv(_LONGEST_GREETING)
                self._inbox += chunk
                if not chunk:
                    time.sleep(self.tick / 10)  # It is dying, or will run out of time.
        if b"\n" not in self._inbox and len(self._inbox) < _LONGEST_GREETING:
            return None
        line, _, self._inbox = self._inbox.partition(b"\n")
        return line

    def _usage(self) -> Usage:
        if self._cancelled.is_set():
            raise CancelledError
        return self._child.usage()

    def _progress(self) -> int:
        self._counter.seek(0)
        return int.from_bytes(self._counter.read(8), sys.byteorder)

    def _end(self) -> Ending:
        self._ending = self._ending or self._child.end()
        return self._ending

    def _count_cpu(self) -> None:
        if self._ending is None:
            self.cpu += max(0.0, self._child.cpu() - self._watchdog.start_cpu)

    def _keep_output(self, capture: Capture) -> None:
        self.output += capture.text().replace(f"{self._entrant.folder}{os.sep}", "")


def _describe_exit(code: int) -> str:
    if code >= 0:
        return f"exited with code {code}"
    return f"was killed by signal {-code} ({signal.strsignal(-code)})"
