"""A bot's process over one leg. The Rust referee calls on it by the clock, never per decision."""

import contextlib
import os
import signal
import socket
import sys
import time
from collections.abc import Sequence
from concurrent.futures import CancelledError
from typing import Self

from bscore.tournament.execution.isolation.capture import Capture
from bscore.tournament.execution.isolation.conditions import describe_missing
from bscore.tournament.execution.isolation.greeting import (
    Findings,
    Greeting,
    read_findings,
    read_protections,
)
from bscore.tournament.execution.isolation.health import cannot_start
from bscore.tournament.execution.isolation.launcher import HOST_TIMEOUT, Child, Ending, Needs, Usage
from bscore.tournament.execution.isolation.premises import Premises
from bscore.tournament.execution.isolation.watchdog import (
    Verdict,
    Watchdog,
    judge_space,
    out_of_memory,
)
from bscore.tournament.host import messages
from bscore.tournament.host.messages import host_path
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.errors import BotFailure, SandboxMissing, TournamentError
from bscore.tournament.model.games import Rules, game_of
from bscore.tournament.settings.config import SANDBOX_VARIABLE

#: Windows reports a crash as an exit code of at least this.
_WINDOWS_CRASH = 0xC0000000

_KILLED = -9


class BotProcess:
    """Starts, watches and ends a bot's process, again after each failure."""

    def __init__(
        self, entrant: Entrant, rules: Rules, seed: int, premises: Premises, *, rehearse: bool
    ) -> None:
        self.entrant = entrant
        self._file = self._folder, self._main = host_path(entrant.folder), host_path(entrant.main)
        self._premises, self._limits = premises, premises.conditions.limits
        self._rules, self._seed, self._rehearse = rules, seed, rehearse
        self._running = contextlib.ExitStack()
        self._ending: Ending | None = None
        #: When it was last sampled, while it is running.
        self._sampled_at: float | None = None
        #: A fault that was found while the referee was waiting for another bot.
        self._verdict: Verdict | None = None
        self._loaded_too_long = False
        self._begun = 0
        #: The leg's other processes, which can go on using memory while this one is being asked.
        self.rivals: Sequence[BotProcess] = ()
        #: Seconds between checks.
        self.tick = premises.tick
        self.protections: dict[str, bool] = {}
        self.findings = Findings([])
        #: The top-level modules that it has looked for.
        self.imports: set[str] = set()
        #: These are as in a `Performance`. The referee sets `play_seconds`.
        self.output, self.cpu, self.peak_memory = "", 0.0, 0
        self.load_seconds = self.play_seconds = 0.0
        #: The wall time that starting it has taken, so far.
        self.start_seconds = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()
        self.rivals = ()

    def start(self) -> tuple[messages.Ends, list[str]]:
        """Returns our ends of the way to it, and its hooks."""
        began = time.monotonic() - self.start_seconds
        try:
            self._launch()
            self._await_confinement()
            self._await_bot(began)
        except BotFailure as failure:
            self._premises.health.examine(self.entrant, failure.message)
            raise
        except OSError as error:
            raise cannot_start(error) from None
        finally:
            self.start_seconds = time.monotonic() - began
        return self._child.pipes or self._link.fileno(), self.findings.hooks

    def check(self, answered: int, pending: int) -> None:
        """Raise if it has broken a limit, with `pending` questions asked after those answered."""
        if self._verdict:
            raise BotFailure(*self._verdict)
        usage = self._sample()
        if pending and not usage.alive:
            raise self.autopsy(answered)
        # The bot can write its progress too, so believe no more than could be true.
        claim = self._berth.progress()
        self._begun = max(self._begun, min(max(claim.begun, answered + 1), answered + pending))
        progress = claim._replace(begun=self._begun, rows=min(claim.rows, pending))
        verdict = self._watchdog.judge_play(usage, progress, busy=pending > 0)
        if verdict := verdict or self._judge_space(usage):
            raise BotFailure(*verdict, self._begun - answered - 1 if pending else None)
        self._watch_rivals()

    def autopsy(self, answered: int = 0, when: str = "") -> BotFailure:
        """The fault of a process that has died or hung up."""
        if self._verdict:
            return BotFailure(*self._verdict)
        deadline = time.monotonic() + 1  # A dying process closes its channel first.
        while self._child.usage().alive and time.monotonic() < deadline:
            self._capture.visit()
            time.sleep(0.001)
        hung_up = self._child.usage().alive
        place = self._berth.progress().begun - answered - 1
        question = place if 0 <= place < 2**16 else None
        code, peak_memory = self._end()
        self.stop()
        # Where the system refuses memory at the limit, native code dies without saying why.
        was_refused = sys.platform == "win32" and peak_memory > 0.9 * self._limits.memory_limit
        if code == messages.OUT_OF_MEMORY or was_refused:
            kind, reason = out_of_memory(self._limits)
            return BotFailure(kind, reason + when, question)
        if code == _KILLED and not hung_up:
            self._premises.health.examine_kill(self.entrant)
        how = "closed its channel to the referee" if hung_up else _describe_exit(code)
        death, last_words = f"its process {how}{when}", self._tidy(self._capture.last_words())
        return BotFailure("crash", f"{last_words} ({death})" if last_words else death, question)

    def stop(self) -> None:
        self._running.close()

    def _launch(self) -> None:
        keep, conditions = self._running, self._premises.conditions
        self._berth = keep.enter_context(self._premises.berth())
        self._link, theirs = socket.socketpair()
        keep.enter_context(self._link)
        with theirs:
            self._capture = Capture(max(0, self._limits.output_limit - len(self.output)))
            keep.callback(self._keep_output)
            try:
                needs = Needs(
                    conditions, self.entrant.preload, self.entrant.shelf, self._berth.descriptors
                )
                launch = self._premises.launcher.launch
                self._child: Child = launch(theirs, self._capture.writer, needs)
            finally:
                os.close(self._capture.writer)
        self._ending, self._verdict, self._begun = None, None, 0
        keep.callback(self._end)
        self._greeting = Greeting(self._link, self.tick)
        self._greeting.send(self._setup(), HOST_TIMEOUT)

    def _setup(self) -> messages.Setup:
        game = game_of(self._rules)
        return messages.Setup(
            game=game.name,
            rules=game.arguments(self._rules),
            folder=self._folder,
            main=self._main,
            parameters=self.entrant.parameters,
            groundwork=b"" if self._rehearse else self._premises.groundwork.get(self._file),
            seed=self._seed,
            rehearse=self._rehearse,
            scratch=self._berth.scratch,
            progress=self._berth.counter,
            limits=vars(self._limits),
            require_sandbox=self._premises.conditions.must_confine(self.entrant),
        )

    def _await_confinement(self) -> None:
        """No bot has run yet, so whatever goes wrong here is not its fault."""
        deadline = time.monotonic() + HOST_TIMEOUT
        while (line := self._greeting.read_line()) is None:
            if not self._sample().alive or time.monotonic() > deadline:
                if (line := self._greeting.read_line()) is not None:
                    break
                self.stop()
                reason = self._capture.last_words() or "it ended"
                raise TournamentError(f"cannot start a bot's process: {reason}")
            self._watch_rivals()
        self.protections = read_protections(line)
        conditions, missing = self._premises.conditions, describe_missing(self.protections)
        if missing and conditions.require_sandbox:
            raise TournamentError(f"--require-sandbox: {missing}")
        if missing and conditions.must_confine(self.entrant):
            raise SandboxMissing(
                f"{self.entrant.name} is not run, because {missing}. To run bots that you trust, "
                f"give --no-require-sandbox or set {SANDBOX_VARIABLE}=0"
            )

    def _await_bot(self, began: float) -> None:
        main = self._main.encode(errors="replace").decode()
        self._watchdog = Watchdog(
            self._limits, self._child.cpu(), excuses_spells=not self._loaded_too_long
        )
        self._running.callback(self._close_books)
        line = None
        while line is None:
            line = self._greeting.read_line()
            usage = self._sample()
            self.start_seconds = time.monotonic() - began
            if not usage.alive and line is None and (line := self._greeting.read_line()) is None:
                death = self.autopsy(when=" while loading")
                raise BotFailure(death.kind, f"{main}: {death.message}")
            if verdict := self._watchdog.judge_import(usage) or self._judge_space(usage):
                is_placed = ", line " in verdict.reason
                raise BotFailure(verdict.kind, ("" if is_placed else f"{main}: ") + verdict.reason)
            self._watch_rivals()
        self.findings = read_findings(line, main)
        if not self._rehearse:
            self._premises.groundwork.setdefault(self._file, self.findings.groundwork)

    def _sample(self) -> Usage:
        if self._premises.cancelled.is_set():
            raise CancelledError
        self._capture.visit()
        usage = self._child.usage()
        self._sampled_at = time.monotonic()
        self.peak_memory = max(self.peak_memory, usage.memory)
        return usage

    def _judge_space(self, usage: Usage) -> Verdict | None:
        scratch = self._berth.scratch_size(usage.pid, self._limits.scratch_allowed)
        verdict = judge_space(self._limits, usage, scratch)
        if verdict and verdict == out_of_memory(self._limits) and (place := self._locate(usage)):
            return Verdict(verdict.kind, f"{place}: {verdict.reason}")
        return verdict

    def _watch_rivals(self) -> None:
        overdue = time.monotonic() - 2 * self.tick
        for rival in self.rivals:
            if rival._sampled_at is not None and rival._sampled_at < overdue:
                rival._verdict = rival._judge_space(rival._sample())
                if rival._verdict:
                    rival.stop()

    def _locate(self, usage: Usage) -> str | None:
        """The line of its own that a doomed process has reached, if it can say so at once."""
        if not usage.pid:
            return None
        os.kill(usage.pid, messages.SHOW_STACK)
        deadline, cpu = time.monotonic() + 1, usage.cpu + 0.02
        while (now := self._child.usage()).alive and now.cpu < cpu and time.monotonic() < deadline:
            time.sleep(0.001)
        self._capture.visit()
        return self._capture.innermost_frame(f"{self._folder}{os.sep}")

    def _end(self) -> Ending:
        self._sampled_at = None
        self._ending = self._ending or self._child.end()
        return self._ending

    def _close_books(self) -> None:
        watchdog = self._watchdog
        watchdog.note_spells(self._berth.progress())
        self.imports.update(self._berth.imports())
        self.load_seconds = max(self.load_seconds, watchdog.load_seconds)
        self._loaded_too_long |= watchdog.loaded_too_long
        if self._ending is None:
            usage = self._child.usage()
            self.cpu += watchdog.deciding_cpu(usage.cpu)
            self.peak_memory = max(self.peak_memory, usage.memory)

    def _keep_output(self) -> None:
        self._capture.close()
        self.output += self._tidy(self._capture.text(), scratch=False)

    def _tidy(self, text: str, *, scratch: bool = True) -> str:
        """Without the paths that differ from run to run."""
        if not text:
            return text
        text = text.replace(f"{self._folder}{os.sep}", "")
        return text.replace(self._berth.scratch, "$TMPDIR") if scratch else text


def _describe_exit(code: int) -> str:
    if code >= _WINDOWS_CRASH:
        return f"crashed with Windows status 0x{code:X}"
    if code >= 0:
        return f"exited with code {code}"
    return f"was killed by signal {-code} ({signal.strsignal(-code)})"
