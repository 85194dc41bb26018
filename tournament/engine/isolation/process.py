"""The one owner of a worker's life: it starts it, gives it orders, samples it and ends it."""

import contextlib
import json
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import dataclass
from typing import TypeVar

import msgspec

from bscore.tournament.engine.isolation.capture import Capture
from bscore.tournament.engine.isolation.health import Health, cannot_start
from bscore.tournament.engine.isolation.launcher import (
    START_TIMEOUT,
    Ending,
    Launcher,
    SandboxConfig,
    SpawnRequest,
    Usage,
    describe_missing,
)
from bscore.tournament.engine.isolation.scratch import ScratchDir
from bscore.tournament.engine.isolation.watchdog import (
    Violation,
    Watchdog,
    judge_resources,
    out_of_memory,
)
from bscore.tournament.model import native
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.errors import SandboxMissing, TournamentError
from bscore.tournament.model.native import BotFailure
from bscore.tournament.settings import SANDBOX_VARIABLE
from bscore.tournament.worker import messages
from bscore.tournament.worker.messages import Width, worker_path

Answer = TypeVar("Answer")

#: Windows reports a crash as an exit code of at least this.
_WINDOWS_CRASH = 0xC0000000
_KILLED = -9
#: What is printed for this slot, which is never open, is dropped.
NOWHERE = -1


@dataclass
class Machine:
    """What all the processes of an executor share."""

    sandbox: SandboxConfig
    launcher: Launcher
    health: Health
    #: Once it is set, each process is stopped at its next check.
    cancelled: threading.Event
    #: Seconds between checks on a process.
    tick: float


@dataclass(eq=False)
class BotTraits:
    """What has been learnt of a bot. It decides how its legs share processes, never how they go."""

    with_numpy: bool
    #: It only ever narrows.
    width: Width = Width.MANY
    #: Whether it prints as it plays, so that its output needs marks to say whose it is.
    prints: bool = False
    #: Whether it has tried to write in its folder, so that it had better not wait for its copy.
    writes: bool = False
    #: How much longer a process's first import took than its latest.
    packages_seconds: float = 0.0
    #: The wall time spent so far in waiting for it to load and to decide.
    seconds: float = 0.0


class BotProcess:
    """Only one thread uses it at a time."""

    def __init__(self, entrant: Entrant, traits: BotTraits, machine: Machine) -> None:
        self.entrant, self.traits, self._machine = entrant, traits, machine
        self._limits = machine.sandbox.limits
        self._main = worker_path(entrant.main)
        #: Its CPU clock, and the seconds for which it had been waited for, at its last sample.
        self._sampled = 0.0, 0.0
        self._ending: Ending | None = None
        #: What its legs are told once it has stopped, unless it has a fault of its own by then.
        self._failure = BotFailure("crash", "its process was stopped")
        self.has_stopped = False
        self.memory = self._peak_memory = 0
        self._running = contextlib.ExitStack()
        try:
            self._launch()
            self.protections = self._await_confinement()
            # Only the sandbox can keep a process from the original until it has its copy.
            if not (is_confined := all(self.protections.values())):
                self._scratch_dir.reveal_copy()
            if traits.writes or not is_confined:
                self._scratch_dir.copy(entrant.folder)
        except BaseException as error:
            self.stop()
            raise cannot_start(error) if isinstance(error, OSError) else error from None

    @property
    def _folder(self) -> str:
        return self._scratch_dir.places.folder

    def fail(self, failure: BotFailure | None, when: str = "") -> BotFailure:
        """Stop it for this failure, or for having died or hung up. Returns its first failure."""
        if not self.has_stopped:
            self.traits.width = Width.FRESH
            self._failure = failure or self._exit_fault(when)
            self.stop()
        return self._failure

    def imports(self) -> list[str]:
        """The top-level modules that it says that it has looked for."""
        return self._scratch_dir.imports()

    def pause(self) -> None:
        self._child.pause()

    def resume(self) -> None:
        self._child.resume()

    def stop(self) -> None:
        """Its legs' next questions will find that it has hung up."""
        if self.has_stopped:
            return
        self.has_stopped = True
        self.memory = 0
        self._running.close()

    def _launch(self) -> None:
        keep, launcher = self._running, self._machine.launcher
        self._scratch_dir = ScratchDir(launcher.workspace, launcher.passed_at)
        keep.callback(self._scratch_dir.close)
        self._capture = Capture()
        keep.callback(self._capture.close)
        self._capture.expect(NOWHERE)
        try:
            sandbox, descriptors = self._machine.sandbox, self._scratch_dir.descriptors
            request = SpawnRequest(sandbox, self.traits.with_numpy, descriptors)
            self._child = launcher.launch(self._capture.writer, request)
        finally:
            os.close(self._capture.writer)
        keep.callback(self._end)
        self.worker = native.Worker.remote(self._child.ends, self._machine.tick)
        keep.callback(self.worker.close)

    def _await_confinement(self) -> dict[str, bool]:
        """No bot has run yet, so whatever goes wrong here is not its fault."""
        setup = messages.Setup(
            original=worker_path(self.entrant.folder),
            main=self._main,
            parameters=self.entrant.parameters,
            scratch=self._scratch_dir.places.scratch,
            progress=self._scratch_dir.places.progress,
            limits=vars(self._limits),
        )
        self.worker.post(json.dumps(setup).encode())
        deadline, answer = time.monotonic() + START_TIMEOUT, None
        with contextlib.suppress(EOFError):
            while not (answer := self.worker.answer()) and time.monotonic() < deadline:
                self._sample()
        if not answer:
            self._await_death()
            reason = self._capture.last_words() or "it ended"
            raise TournamentError(f"cannot start a bot's process: {reason}")
        protections: dict[str, bool] = json.loads(answer)
        sandbox, missing = self._machine.sandbox, describe_missing(protections)
        if missing and sandbox.require_sandbox:
            raise TournamentError(f"--require-sandbox: {missing}")
        if missing and sandbox.must_confine(self.entrant):
            raise SandboxMissing(
                f"{self.entrant.name} is not run, because {missing}. To run bots that you trust, "
                f"give --no-require-sandbox or set {SANDBOX_VARIABLE}=0"
            )
        return protections

    def _order(
        self,
        order: messages.Order,
        expected: type[Answer],
        watchdog: Watchdog,
        on_tick: Callable[[], None],
        *,
        always_samples: bool,
    ) -> Answer:
        """An order runs the bot's code, so it has the time for loading. Raises its failure."""
        main, began = self._main.encode(errors="replace").decode(), time.monotonic()
        self.worker.post(json.dumps(order).encode())
        try:
            while True:
                answer = self.worker.answer()
                is_quick = answer is not None and not always_samples
                usage = (
                    Usage(True, self._child.cpu(), 0, self.memory) if is_quick else self._sample()
                )
                violation = watchdog.judge_import(usage)
                if violation := violation or (None if is_quick else self._judge_resources(usage)):
                    place = "" if ", line " in violation.reason else f"{main}: "
                    raise self.fail(BotFailure(violation.kind, place + violation.reason))
                if answer is not None:
                    return msgspec.convert(json.loads(answer), expected)
                if not usage.alive and began + 1 < time.monotonic():
                    raise EOFError  # A process that it started holds the channel open.
                on_tick()
        except EOFError:
            death = self.fail(None, when=" while loading")
            raise BotFailure(death.kind, f"{main}: {death.message}") from None
        except (ValueError, RecursionError):
            raise self.fail(
                BotFailure("crash", f"{main}: it wrote to the referee's channel")
            ) from None
        finally:
            self.traits.seconds += time.monotonic() - began

    def _sample(self) -> Usage:
        if self._machine.cancelled.is_set():
            raise CancelledError
        self._capture.visit()
        self._note_usage(usage := self._child.usage())
        return usage

    def _note_usage(self, usage: Usage) -> None:
        waited = self.worker.usage()[1]
        self.traits.seconds += waited - self._sampled[1]
        self._sampled = usage.cpu, waited
        self.memory, self._peak_memory = usage.memory, max(self._peak_memory, usage.memory)

    def _judge_resources(self, usage: Usage) -> Violation | None:
        if self._scratch_dir.is_copy_wanted:
            self.traits.writes = True
            try:
                self._scratch_dir.copy(self.entrant.folder)
            except OSError as error:  # The bot can be in the way.
                self._machine.health.examine(self.entrant, str(error))
        scratch = self._scratch_dir.scratch_size(self._child.pid, self._limits.scratch_allowed)
        violation = judge_resources(self._limits, usage, scratch)
        if violation == (memory := out_of_memory(self._limits)) and (place := self._locate(usage)):
            return Violation(memory.kind, f"{place}: {memory.reason}")
        return violation

    def _locate(self, usage: Usage) -> str | None:
        """The line of its own that a doomed process has reached, if it can say so at once."""
        if not self._child.pid:
            return None
        os.kill(self._child.pid, messages.SHOW_STACK)
        deadline, cpu = time.monotonic() + 1, usage.cpu + 0.02
        while (now := self._child.usage()).alive and now.cpu < cpu and time.monotonic() < deadline:
            time.sleep(0.001)
        self._capture.visit()
        return self._capture.innermost_frame(f"{self._folder}{os.sep}")

    def _await_death(self) -> bool:
        """A dying process closes its channel first. Says whether it has died."""
        deadline = time.monotonic() + 1
        while (is_alive := self._child.usage().alive) and time.monotonic() < deadline:
            self._capture.visit()
            time.sleep(0.001)
        self._capture.visit()
        return not is_alive

    def _exit_fault(self, when: str) -> BotFailure:
        hung_up = not self._await_death()
        index = self._scratch_dir.progress().begun - self.worker.usage()[0] - 1
        question = index if 0 <= index < 2**16 else None
        code, peak_memory = self._end()
        # Where the system refuses memory at the limit, native code dies without saying why.
        was_refused = sys.platform == "win32" and peak_memory > 0.9 * self._limits.memory_limit
        if code == messages.OUT_OF_MEMORY or was_refused:
            kind, reason = out_of_memory(self._limits)
            return BotFailure(kind, reason + when, question)
        if code == _KILLED and not hung_up:
            self._machine.health.examine_kill(self.entrant)
        how = "closed its channel to the referee" if hung_up else _describe_exit(code)
        last_words = self._tidy(self._capture.last_words())
        last_words = last_words.replace(self._scratch_dir.places.scratch, "$TMPDIR")
        death = f"its process {how}{when}"
        return BotFailure("crash", f"{last_words} ({death})" if last_words else death, question)

    def _end(self) -> Ending:
        self._ending = self._ending or self._child.end()
        return self._ending

    def _tidy(self, text: str) -> str:
        """Without the folder, which differs from run to run."""
        return text.replace(f"{self._folder}{os.sep}", "")


def _describe_exit(code: int) -> str:
    if code >= _WINDOWS_CRASH:
        return f"crashed with Windows status 0x{code:X}"
    if code >= 0:
        return f"exited with code {code}"
    return f"was killed by signal {-code} ({signal.strsignal(-code)})"
