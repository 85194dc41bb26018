"""A bot's process over one leg. The Rust referee calls on it by the clock, never per decision."""

import contextlib
import json
import marshal
import os
import signal
import socket
import sys
import time
from collections.abc import Sequence
from concurrent.futures import CancelledError
from dataclasses import replace
from typing import NamedTuple, Self

from bscore.tournament.engine.isolation.capture import Capture
from bscore.tournament.engine.isolation.health import cannot_start
from bscore.tournament.engine.isolation.launcher import (
    START_TIMEOUT,
    Child,
    Ending,
    SpawnRequest,
    Usage,
    describe_missing,
)
from bscore.tournament.engine.isolation.pool import ProcessPool
from bscore.tournament.engine.isolation.watchdog import (
    Violation,
    Watchdog,
    judge_resources,
    out_of_memory,
)
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.errors import SandboxMissing, TournamentError
from bscore.tournament.model.games import Rules, game_of
from bscore.tournament.model.hooks import HOOKS
from bscore.tournament.model.leg import PlayerResult
from bscore.tournament.model.native import BotFailure
from bscore.tournament.settings import SANDBOX_VARIABLE
from bscore.tournament.worker import messages
from bscore.tournament.worker.messages import worker_path

#: Windows reports a crash as an exit code of at least this.
_WINDOWS_CRASH = 0xC0000000

_KILLED = -9
_CHUNK = 65536
#: A version of `marshal`. Interning the keys would touch pages that a fork must then copy.
_WITHOUT_INTERNING = 2


class LoadReport(NamedTuple):
    """What a process says of the bot that it has loaded."""

    hooks: list[str]
    preload: tuple[str, ...] = ()
    packages: tuple[str, ...] = ()
    #: Never decoded here: it only goes back to the same bot.
    code_cache: bytes = b""


class Handshake:
    """The runner's side of what is said before play, which `worker/messages.py` describes."""

    def __init__(self, link: socket.socket, tick: float) -> None:
        self._link, self._tick = link, tick
        self._inbox = b""

    def send(self, setup: messages.Setup, timeout: float) -> None:
        data = marshal.dumps(setup, _WITHOUT_INTERNING)  # type: ignore[arg-type]
        self._link.settimeout(timeout)
        with contextlib.suppress(ConnectionError):  # Its death is noticed soon enough.
            self._link.sendall(len(data).to_bytes(messages.LENGTH) + data)
        self._link.settimeout(self._tick)

    def read_line(self) -> bytes | None:
        """The next line, if it comes within a tick."""
        if b"\n" not in self._inbox:
            chunk = b""
            try:
                chunk = self._link.recv(_CHUNK)
            except TimeoutError:
                return None
            except ConnectionError:
                pass
            self._inbox += chunk
            if not chunk:
                time.sleep(self._tick / 10)  # It is dying, or will run out of time.
        if b"\n" not in self._inbox and len(self._inbox) < messages.LONGEST_LINE:
            return None
        line, _, self._inbox = self._inbox.partition(b"\n")
        return line


class BotProcess:
    """Starts, watches and ends a bot's process, again after each failure."""

    def __init__(
        self,
        entrant: Entrant,
        rules: Rules,
        seed: int,
        pool: ProcessPool,
        *,
        screening: bool = False,
    ) -> None:
        self.entrant = entrant
        self._folder, self._main = worker_path(entrant.folder), worker_path(entrant.main)
        self._file = self._folder, self._main
        self._pool, self._limits = pool, pool.sandbox.limits
        self._rules, self._seed, self._screening = rules, seed, screening
        self._running = contextlib.ExitStack()
        self._ending: Ending | None = None
        #: When it was last sampled, while it is running.
        self._sampled_at: float | None = None
        #: A fault that was found while the referee was waiting for another bot.
        self._violation: Violation | None = None
        self._loaded_too_long = False
        self._begun = 0
        #: The leg's other processes, which can go on using memory while this one is being asked.
        self.rivals: Sequence[BotProcess] = ()
        #: Seconds between checks.
        self.tick = pool.tick
        self.protections: dict[str, bool] = {}
        self.load_report = LoadReport([])
        #: The top-level modules that it has looked for.
        self.imports: set[str] = set()
        #: These are as in a `PlayerResult`. The referee sets `play_seconds`.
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
            self._pool.health.examine(self.entrant, failure.message)
            raise
        except OSError as error:
            raise cannot_start(error) from None
        finally:
            self.start_seconds = time.monotonic() - began
        return self._child.pipes or self._link.fileno(), self.load_report.hooks

    def check(self, answered: int, pending: int) -> None:
        """Raise if it has broken a limit, with `pending` questions asked after those answered."""
        if self._violation:
            raise BotFailure(*self._violation)
        usage = self._sample()
        if pending and not usage.alive:
            raise self.exit_fault(answered)
        # The bot can write its progress too, so believe no more than could be true.
        claim = self._scratch_dir.progress()
        self._begun = max(self._begun, min(max(claim.begun, answered + 1), answered + pending))
        progress = claim._replace(begun=self._begun, rows=min(claim.rows, pending))
        violation = self._watchdog.judge_play(usage, progress, busy=pending > 0)
        if violation := violation or self._judge_resources(usage):
            raise BotFailure(*violation, self._begun - answered - 1 if pending else None)
        self._watch_rivals()

    def exit_fault(self, answered: int = 0, when: str = "") -> BotFailure:
        """The fault of a process that has died or hung up."""
        if self._violation:
            return BotFailure(*self._violation)
        deadline = time.monotonic() + 1  # A dying process closes its channel first.
        while self._child.usage().alive and time.monotonic() < deadline:
            self._capture.visit()
            time.sleep(0.001)
        hung_up = self._child.usage().alive
        index = self._scratch_dir.progress().begun - answered - 1
        question = index if 0 <= index < 2**16 else None
        code, peak_memory = self._end()
        self.stop()
        # Where the system refuses memory at the limit, native code dies without saying why.
        was_refused = sys.platform == "win32" and peak_memory > 0.9 * self._limits.memory_limit
        if code == messages.OUT_OF_MEMORY or was_refused:
            kind, reason = out_of_memory(self._limits)
            return BotFailure(kind, reason + when, question)
        if code == _KILLED and not hung_up:
            self._pool.health.examine_kill(self.entrant)
        how = "closed its channel to the referee" if hung_up else _describe_exit(code)
        death, last_words = f"its process {how}{when}", self._tidy(self._capture.last_words())
        return BotFailure("crash", f"{last_words} ({death})" if last_words else death, question)

    def stop(self) -> None:
        self._running.close()

    def watch_while_idle(self) -> None:
        """Stop it if it has taken too much space while the referee waits for another bot."""
        if self._sampled_at is not None and self._sampled_at < time.monotonic() - 2 * self.tick:
            self._violation = self._judge_resources(self._sample())
            if self._violation:
                self.stop()

    def with_usage(self, counted: PlayerResult) -> PlayerResult:
        """What the referee counted of the bot, with what its processes used."""
        return replace(
            counted,
            imports=sorted(self.imports),
            output=self.output,
            cpu=self.cpu,
            peak_memory=self.peak_memory,
            load_seconds=self.load_seconds,
            play_seconds=self.play_seconds,
        )

    def _launch(self) -> None:
        keep, sandbox = self._running, self._pool.sandbox
        self._scratch_dir = keep.enter_context(self._pool.scratch_dir())
        self._link, theirs = socket.socketpair()
        keep.enter_context(self._link)
        with theirs:
            self._capture = Capture(max(0, self._limits.output_limit - len(self.output)))
            keep.callback(self._keep_output)
            try:
                request = SpawnRequest(
                    sandbox,
                    self.entrant.preload,
                    self.entrant.snapshot_dir,
                    self._scratch_dir.descriptors,
                )
                launch = self._pool.launcher.launch
                self._child: Child = launch(theirs, self._capture.writer, request)
            finally:
                os.close(self._capture.writer)
        self._ending, self._violation, self._begun = None, None, 0
        keep.callback(self._end)
        self._handshake = Handshake(self._link, self.tick)
        self._handshake.send(self._setup(), START_TIMEOUT)

    def _setup(self) -> messages.Setup:
        game = game_of(self._rules)
        return messages.Setup(
            game=game.name,
            rules=game.arguments(self._rules),
            folder=self._folder,
            main=self._main,
            parameters=self.entrant.parameters,
            code_cache=b"" if self._screening else self._pool.code_cache.get(self._file),
            seed=self._seed,
            screening=self._screening,
            scratch=self._scratch_dir.scratch,
            progress=self._scratch_dir.counter,
            limits=vars(self._limits),
            require_sandbox=self._pool.sandbox.must_confine(self.entrant),
        )

    def _await_confinement(self) -> None:
        """No bot has run yet, so whatever goes wrong here is not its fault."""
        deadline = time.monotonic() + START_TIMEOUT
        while (line := self._handshake.read_line()) is None:
            if not self._sample().alive or time.monotonic() > deadline:
                if (line := self._handshake.read_line()) is not None:
                    break
                self.stop()
                reason = self._capture.last_words() or "it ended"
                raise TournamentError(f"cannot start a bot's process: {reason}")
            self._watch_rivals()
        self.protections = read_protections(line)
        sandbox, missing = self._pool.sandbox, describe_missing(self.protections)
        if missing and sandbox.require_sandbox:
            raise TournamentError(f"--require-sandbox: {missing}")
        if missing and sandbox.must_confine(self.entrant):
            raise SandboxMissing(
                f"{self.entrant.name} is not run, because {missing}. To run bots that you trust, "
                f"give --no-require-sandbox or set {SANDBOX_VARIABLE}=0"
            )

    def _await_bot(self, began: float) -> None:
        main = self._main.encode(errors="replace").decode()
        self._watchdog = Watchdog(
            self._limits, self._child.cpu(), excuses_warm_ups=not self._loaded_too_long
        )
        self._running.callback(self._record_usage)
        line = None
        while line is None:
            line = self._handshake.read_line()
            usage = self._sample()
            self.start_seconds = time.monotonic() - began
            if not usage.alive and line is None and (line := self._handshake.read_line()) is None:
                death = self.exit_fault(when=" while loading")
                raise BotFailure(death.kind, f"{main}: {death.message}")
            if violation := self._watchdog.judge_import(usage) or self._judge_resources(usage):
                is_placed = ", line " in violation.reason
                raise BotFailure(
                    violation.kind, ("" if is_placed else f"{main}: ") + violation.reason
                )
            self._watch_rivals()
        self.load_report = read_load_report(line, main)
        if not self._screening:
            self._pool.code_cache.setdefault(self._file, self.load_report.code_cache)

    def _sample(self) -> Usage:
        if self._pool.cancelled.is_set():
            raise CancelledError
        self._capture.visit()
        usage = self._child.usage()
        self._sampled_at = time.monotonic()
        self.peak_memory = max(self.peak_memory, usage.memory)
        return usage

    def _judge_resources(self, usage: Usage) -> Violation | None:
        scratch = self._scratch_dir.scratch_size(usage.pid, self._limits.scratch_allowed)
        violation = judge_resources(self._limits, usage, scratch)
        if violation == (memory := out_of_memory(self._limits)) and (place := self._locate(usage)):
            return Violation(memory.kind, f"{place}: {memory.reason}")
        return violation

    def _watch_rivals(self) -> None:
        for rival in self.rivals:
            rival.watch_while_idle()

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

    def _record_usage(self) -> None:
        watchdog = self._watchdog
        watchdog.note_warm_ups(self._scratch_dir.progress())
        self.imports.update(self._scratch_dir.imports())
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
        return text.replace(self._scratch_dir.scratch, "$TMPDIR") if scratch else text


def _describe_exit(code: int) -> str:
    if code >= _WINDOWS_CRASH:
        return f"crashed with Windows status 0x{code:X}"
    if code >= 0:
        return f"exited with code {code}"
    return f"was killed by signal {-code} ({signal.strsignal(-code)})"


def read_protections(line: bytes) -> dict[str, bool]:
    return dict(zip(messages.PROTECTIONS, map(bool, line), strict=True))


def read_load_report(line: bytes, main: str) -> LoadReport:
    """Decode a `Loaded`, which the bot may have written itself. Raises its failure to load."""
    try:
        loaded: messages.Loaded = json.loads(line)
        if "failure" in loaded:
            kind = "memory" if loaded.get("out_of_memory") else "crash"
            raise BotFailure(kind, str(loaded["failure"]).encode(errors="replace").decode())
        hooks = [name for name in HOOKS if name in loaded["hooks"]]
        preload = _modules(loaded.get("preload", []))
        packages = _modules(loaded.get("packages", []))
        return LoadReport(hooks, preload, packages, bytes.fromhex(loaded.get("code_cache", "")))
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise BotFailure("crash", f"{main}: it wrote to the referee's channel") from None


def _modules(names: list[str]) -> tuple[str, ...]:
    """Those that are the names of modules, and not of programs."""

    def is_module(name: str) -> bool:
        return all(part.isidentifier() and part != "__main__" for part in name.split("."))

    return tuple(filter(is_module, names))
