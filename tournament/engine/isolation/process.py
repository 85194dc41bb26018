"""The one owner of a worker's life: it starts it, gives it legs, watches it and ends it."""

import contextlib
import json
import os
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import dataclass, field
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
from bscore.tournament.model.games import game_of
from bscore.tournament.model.leg import LegSpec, PlayerResult
from bscore.tournament.model.native import BotFailure
from bscore.tournament.settings import SANDBOX_VARIABLE
from bscore.tournament.worker import messages
from bscore.tournament.worker.messages import Width, worker_path

Answer = TypeVar("Answer")

#: Windows reports a crash as an exit code of at least this.
_WINDOWS_CRASH = 0xC0000000
_KILLED = -9
#: A process takes no further leg beside those that it has, once it has so many or so many bytes.
_MOST_LEGS, _LARGE = 128, 128 * 1024**2
#: If its packages take longer to import, a process may play any number of games with a line-up.
_SLOW_IMPORT = 0.5
#: What is printed for this slot, which is never open, is dropped.
_NOWHERE = -1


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
    #: How much longer a process's first import took than its latest.
    packages_seconds: float = 0.0
    #: The wall time spent so far in waiting for it to load and to decide.
    seconds: float = 0.0


@dataclass(eq=False)
class RemotePlayer:
    """An entrant in one leg, over all the processes that it has there."""

    #: Only what its processes used, and not what the referee counts.
    used: PlayerResult = field(default_factory=PlayerResult)
    loaded_too_long: bool = False


@dataclass
class _Slot:
    player: RemotePlayer
    watchdog: Watchdog
    #: The seconds for which the process had been waited for, before this leg.
    waited: float
    has_overlapped: bool


class BotProcess:
    """Only one thread uses it at a time. Each of its legs has a slot, which is a small number."""

    def __init__(self, entrant: Entrant, traits: BotTraits, machine: Machine) -> None:
        self.entrant, self.traits, self._machine = entrant, traits, machine
        self._limits = machine.sandbox.limits
        self._folder, self._main = worker_path(entrant.folder), worker_path(entrant.main)
        self.slots: dict[int, _Slot] = {}
        #: The seeds of all its legs so far, and the tables that it has had with each line-up.
        self._seeds: set[str] = set()
        self._tables = Counter[tuple[str, ...]]()
        self._legs_opened, self._first_import = 0, 0.0
        self._is_marked = False
        #: How much it had printed when its last order was done.
        self._printed = 0
        #: Its CPU clock, and the seconds for which it had been waited for, at its last sample.
        self._sampled = 0.0, 0.0
        self._begun = 0
        self._ending: Ending | None = None
        #: What its legs are told once it has stopped, unless it has a fault of its own by then.
        self._failure = BotFailure("crash", "its process was stopped")
        self.has_stopped = False
        self.memory = self._peak_memory = 0
        self._running = contextlib.ExitStack()
        try:
            self._launch()
            self.protections = self._await_confinement()
        except BaseException as error:
            self.stop()
            raise cannot_start(error) if isinstance(error, OSError) else error from None

    @property
    def is_alone(self) -> bool:
        """Whether it has only ever had one leg, so that its faults are that leg's beyond doubt."""
        return self._legs_opened <= 1

    @property
    def has_room(self) -> bool:
        """Whether it can take a leg beside those that it has."""
        is_unreadable = self.traits.prints and not self._is_marked
        is_full = len(self.slots) >= _MOST_LEGS or self.memory > _LARGE
        return self.traits.width is Width.MANY and not (is_unreadable or is_full)

    def admits(self, leg: LegSpec) -> bool:
        """It never sees a deal twice, whatever it may have hidden from one leg for the next."""
        needs_fresh = self.traits.width is Width.FRESH or leg.watched
        return not (
            self.has_stopped or needs_fresh or leg.seed in self._seeds or self.is_spent_for(leg)
        )

    def is_spent_for(self, leg: LegSpec) -> bool:
        """Whether the leg would let it learn more of that line-up than one full leg could."""
        tables = self._tables[leg.line_up] + len(leg.seatings)
        return tables > native.MAX_TABLES and self.traits.packages_seconds <= _SLOW_IMPORT

    def open(
        self,
        player: RemotePlayer,
        leg: LegSpec,
        number: int,
        on_tick: Callable[[], None],
        *,
        screening: bool = False,
    ) -> tuple[int, messages.Opened]:
        """Load the bot as that player of the leg. Returns its slot, or else stops and raises."""
        self._note_output()
        if not self.slots:
            self._is_marked = screening or (self.traits.prints and self.traits.width is Width.MANY)
            self._is_marked &= not leg.watched
        self._legs_opened += 1
        self._seeds.add(leg.seed)
        self._tables[leg.line_up] += len(leg.seatings)
        watchdog = Watchdog(
            self._limits,
            self._child.cpu(),
            earlier_import=self._first_import,
            earlier_warm_ups=self._scratch_dir.progress().warm_up_cpu,
            excuses_warm_ups=not player.loaded_too_long,
        )
        slot = next(free for free in range(_MOST_LEGS + 1) if free not in self.slots)
        for other in self.slots.values():
            other.has_overlapped = True
        self.slots[slot] = _Slot(player, watchdog, self.worker.usage()[1], bool(self.slots))
        self._capture.open(slot, max(0, self._limits.output_limit - len(player.used.output)))
        game, began = game_of(leg.rules), self._child.cpu()
        order = messages.Open(
            open=slot,
            game=game.name,
            rules=game.arguments(leg.rules),
            seed=leg.globals_seed(number),
            marked=self._is_marked,
            screening=screening,
        )
        opened = self._order(order, messages.Opened, slot, watchdog, on_tick)
        if "hooks" not in opened:
            kind = "memory" if opened.get("out_of_memory") else "crash"
            raise self.fail(BotFailure(kind, opened.get("failure", "")))
        if self.is_alone:
            self._first_import = watchdog.load_seconds
        else:
            self.traits.packages_seconds = self._first_import - (self._child.cpu() - began)
        return slot, opened

    def close(self, slot: int, on_tick: Callable[[], None]) -> bool:
        """End a leg. Says whether it has gone as it would have alone, as far as can be told."""
        has_overlapped = self.slots[slot].has_overlapped
        self.check(is_due=not has_overlapped and not self.is_alone)
        if self.traits.width is Width.FRESH and not has_overlapped and not self.has_stopped:
            self.stop()
            return self.slots.pop(slot) is not None
        if self.has_stopped:
            del self.slots[slot]
            return self.is_alone
        self._note_output()
        self._record(slot, self._child.cpu())
        del self.slots[slot]
        try:
            watchdog = Watchdog(self._limits, self._child.cpu())
            width = self._order(messages.Close(close=slot), Width, _NOWHERE, watchdog, on_tick)
            width = min(width, self._scratch_dir.width(self._child.pid))
        except BotFailure:
            width = Width.FRESH
        self.traits.width = min(self.traits.width, width)
        is_sound = not has_overlapped or (width is Width.MANY and not self._capture.has_strays)
        if not is_sound:
            self.stop()
        return is_sound

    def check(self, *, awaited: bool = False, is_due: bool = False) -> None:
        """Stop it if it has broken a limit.

        Unless it is `awaited`, it is sampled only once it has worked for part of a tick. A process
        that does no work cannot come nearer to a limit.
        """
        if self.has_stopped:
            return
        answered, waited = self.worker.usage()
        work = max(self._child.cpu() - self._sampled[0], waited - self._sampled[1])
        if not (awaited or is_due or work > self._machine.tick / 2):
            return
        usage, pending = self._sample(), self.worker.pending
        self._note_output()
        if pending and not usage.alive:
            self.fail(None)
            return
        # The bot can write its progress too, so believe no more than could be true.
        claim = self._scratch_dir.progress()
        self._begun = min(max(self._begun, claim.begun, answered + 1), answered + pending)
        progress = claim._replace(begun=self._begun, rows=min(claim.rows, pending))
        violation = None
        for number, slot in self.slots.items():
            others = (self._begun if slot.has_overlapped else answered) - self.worker.usage(number)[
                0
            ]
            verdict = slot.watchdog.judge_play(usage, progress, busy=pending > 0, others=others)
            violation = violation or verdict
        if violation := violation or self._judge_resources(usage):
            self.fail(BotFailure(*violation, self._begun - answered - 1 if pending else None))
        elif self._capture.has_strays:
            self.stop()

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
        with self._running:
            if self.slots:
                cpu = self._child.cpu() if self._ending is None else 0.0
                self._note_usage(self._child.usage() if self._ending is None else None)
                self._end()
                self._capture.visit()
                for slot in self.slots:
                    self._record(slot, cpu)
        self.memory = 0

    def _launch(self) -> None:
        keep, launcher = self._running, self._machine.launcher
        self._scratch_dir = ScratchDir(launcher.workspace, launcher.passed_at)
        keep.callback(self._scratch_dir.close)
        self._capture = Capture()
        keep.callback(self._capture.close)
        self._capture.expect(_NOWHERE)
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
            folder=self._folder,
            main=self._main,
            parameters=self.entrant.parameters,
            scratch=self._scratch_dir.scratch,
            progress=self._scratch_dir.counter,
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
        order: messages.Open | messages.Close,
        expected: type[Answer],
        printing: int,
        watchdog: Watchdog,
        on_tick: Callable[[], None],
    ) -> Answer:
        """An order runs the bot's code, so it has the time for loading. Raises its failure."""
        main, began = self._main.encode(errors="replace").decode(), time.monotonic()
        self._capture.expect(printing)
        self.worker.post(json.dumps(order).encode())
        try:
            while True:
                answer = self.worker.answer()
                is_quick = answer is not None and not self.is_alone
                usage = (
                    Usage(True, self._child.cpu(), 0, self.memory) if is_quick else self._sample()
                )
                violation = watchdog.judge_import(usage)
                if violation := violation or (None if is_quick else self._judge_resources(usage)):
                    place = "" if ", line " in violation.reason else f"{main}: "
                    raise self.fail(BotFailure(violation.kind, place + violation.reason))
                if answer is not None:
                    decoded = msgspec.convert(json.loads(answer), expected)
                    break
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
        if not self._is_marked:
            self._capture.expect(next(iter(self.slots)) if len(self.slots) == 1 else None)
        self._printed = self._capture.size
        return decoded

    def _note_output(self) -> None:
        self._capture.visit()
        self.traits.prints |= self._capture.size > self._printed and bool(self.slots)

    def _sample(self) -> Usage:
        if self._machine.cancelled.is_set():
            raise CancelledError
        self._capture.visit()
        self._note_usage(usage := self._child.usage())
        return usage

    def _note_usage(self, usage: Usage | None) -> None:
        if usage:
            waited = self.worker.usage()[1]
            self.traits.seconds += waited - self._sampled[1]
            self._sampled = usage.cpu, waited
            self.memory, self._peak_memory = usage.memory, max(self._peak_memory, usage.memory)

    def _judge_resources(self, usage: Usage) -> Violation | None:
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
        last_words = last_words.replace(self._scratch_dir.scratch, "$TMPDIR")
        death = f"its process {how}{when}"
        return BotFailure("crash", f"{last_words} ({death})" if last_words else death, question)

    def _end(self) -> Ending:
        self._ending = self._ending or self._child.end()
        return self._ending

    def _record(self, number: int, cpu: float) -> None:
        """Add what a leg has used of this process to its player's account."""
        slot = self.slots[number]
        used, watchdog = slot.player.used, slot.watchdog
        watchdog.note_warm_ups(self._scratch_dir.progress())
        meanwhile = self.worker.usage()[1] - slot.waited
        seconds = self.worker.usage(number)[1] if slot.has_overlapped else meanwhile
        used.play_seconds += seconds
        used.cpu += watchdog.deciding_cpu(cpu) * (seconds / meanwhile if meanwhile else 1)
        used.load_seconds = max(used.load_seconds, watchdog.load_seconds)
        used.peak_memory = max(used.peak_memory, self._peak_memory)
        used.imports = sorted({*used.imports, *self.imports()})
        used.output += self._tidy(self._capture.take_text(number))
        slot.player.loaded_too_long |= watchdog.loaded_too_long

    def _tidy(self, text: str) -> str:
        """Without the folder, which differs from run to run."""
        return text.replace(f"{self._folder}{os.sep}", "")


def _describe_exit(code: int) -> str:
    if code >= _WINDOWS_CRASH:
        return f"crashed with Windows status 0x{code:X}"
    if code >= 0:
        return f"exited with code {code}"
    return f"was killed by signal {-code} ({signal.strsignal(-code)})"
