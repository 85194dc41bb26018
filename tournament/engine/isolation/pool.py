"""The bots' processes that this machine keeps, within a budget, and hands from heat to heat."""

import os
import re
import sys
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from bscore.tournament.engine.isolation.health import Health, cannot_start, capacity
from bscore.tournament.engine.isolation.launcher import Launcher, SandboxConfig
from bscore.tournament.engine.isolation.process import BotTraits, Machine
from bscore.tournament.engine.isolation.shared import SharedProcess
from bscore.tournament.engine.isolation.watchdog import CLOSEST_TICK, tick_for
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.leg import LegSpec
from bscore.tournament.worker.messages import Width

#: The processes that are kept for each job, for each seat at a table.
_PROCESSES_PER_SEAT = 28
#: The share of them that a heat may have. The rest leave room for those that are costly to start.
_SHARE_IN_A_HEAT = 0.85
#: The share of the machine's memory beyond which no more processes are kept.
_SHARE_OF_MEMORY = 0.25
#: Seconds of imports that are worth some trouble not to repeat.
_COSTLY_IMPORT = 0.2
#: A batch hook is given NumPy's arrays.
_NEEDS_NUMPY = re.compile(rb"numpy|scipy|_batch")

_STAT = Path("/proc/thread-self/stat")
_taken: set[int] = set()
_lock = threading.Lock()


class ProcessPool:
    """A process that no heat has is paused, so it uses no CPU."""

    def __init__(self, sandbox: SandboxConfig) -> None:
        self.jobs, self._processes_per_job = capacity(sandbox, _PROCESSES_PER_SEAT * sandbox.seats)
        try:
            launcher = new_launcher(self.jobs)
        except OSError as error:
            raise cannot_start(error) from None
        health = Health(sandbox, launcher.workspace)
        self.machine = Machine(
            sandbox, launcher, health, threading.Event(), tick_for(sandbox.limits)
        )
        self._memory_per_job = _SHARE_OF_MEMORY * launcher.machine_memory() / self.jobs
        self._lock = threading.Lock()
        #: By each entrant's name and digest.
        self.traits: dict[tuple[str, str], BotTraits] = {}
        self._resident: set[SharedProcess] = set()
        #: Those that no heat has, from the one that has waited longest.
        self._idle: list[SharedProcess] = []
        self._awaited: set[SharedProcess] = set()

    def traits_of(self, bot: Entrant) -> BotTraits:
        if (key := (bot.name, bot.digest)) not in self.traits:
            self.traits.setdefault(key, BotTraits(with_numpy=_names_numpy(bot)))
        return self.traits[key]

    def keeps_apart(self, bot: Entrant) -> bool:
        """Whether a bot's legs are best played together, apart from its place in the field."""
        traits = self.traits_of(bot)
        # In a large field, its opponents' processes would cost more than its import.
        is_small_field = len(self.traits) <= self._processes_per_job
        return traits.width < Width.MANY or (is_small_field and _is_costly(traits))

    def fits_in_a_heat(self, processes: Collection[SharedProcess], more: int) -> bool:
        """Whether a heat that has these may take so many more."""
        most = int(_SHARE_IN_A_HEAT * self._processes_per_job)
        return _fit(processes, most - more, self._memory_per_job)

    def take(
        self, bot: Entrant, leg: LegSpec | None = None, on_tick: Callable[[], None] | None = None
    ) -> SharedProcess:
        """An idle process that can play the leg, or else a new one.

        Given `on_tick`, it may wait for one that another heat has.
        """
        traits = self.traits_of(bot)
        awaited = self._await(traits, leg, on_tick) if leg and on_tick else None
        with self._lock:
            self._awaited -= {awaited}
            own = [each for each in self._idle if each.traits is traits]
            fit = (each for each in own if leg and each.admits(leg) and each not in self._awaited)
            if process := next(fit, None):
                self._idle.remove(process)
                process.resume()
                return process
            spent = [each for each in own if leg and each.is_spent_for(leg)]
            surplus = self._remove_surplus(spent, room_for=1)
        _stop(surplus)
        process = SharedProcess(bot, traits, self.machine)
        with self._lock:
            self._resident.add(process)
        return process

    def give_back(self, process: SharedProcess) -> None:
        """It has no legs."""
        is_done = process.has_stopped or process.traits.width is Width.FRESH
        if not is_done:
            process.pause()
        with self._lock:
            self._idle.append(process)
            surplus = self._remove_surplus([process] * is_done, room_for=0)
        _stop(surplus)

    def stop_idle(self) -> None:
        with self._lock:
            surplus = self._remove_surplus(list(self._idle), room_for=0)
        _stop(surplus)

    def close(self) -> None:
        """Call it once every heat has ended."""
        with ExitStack() as stack:
            stack.callback(self.machine.launcher.close)
            _stop(self._resident)

    def _await(
        self, traits: BotTraits, leg: LegSpec, on_tick: Callable[[], None]
    ) -> SharedProcess | None:
        """Reserve a process that is costly to start, if there is one for each job already."""
        if not _is_costly(traits):
            return None
        with self._lock:
            own = [each for each in self._resident if each.traits is traits]
            fit = [each for each in own if each.admits(leg) and each not in self._awaited]
            if len(own) < self.jobs or not fit or any(each in self._idle for each in fit):
                return None
            self._awaited.add(process := fit[0])
        # It may still be importing, and then has a leg to play.
        deadline = time.monotonic() + 2 * traits.packages_seconds
        while not (process in self._idle or process.has_stopped or time.monotonic() > deadline):
            time.sleep(CLOSEST_TICK)
            on_tick()
        return process

    def _remove_surplus(self, doomed: list[SharedProcess], room_for: int) -> list[SharedProcess]:
        """These, and as many other idle processes as the budget calls for."""
        for process in doomed:
            self._idle.remove(process)
            self._resident.remove(process)
        most = self.jobs * self._processes_per_job - room_for
        while self._idle and not _fit(self._resident, most, self.jobs * self._memory_per_job):
            doomed.append(process := min(self._idle, key=lambda idle: _is_costly(idle.traits)))
            self._idle.remove(process)
            self._resident.remove(process)
        return doomed


def _fit(processes: Collection[SharedProcess], most: int, memory: float) -> bool:
    return len(processes) <= most and sum(process.memory for process in processes) <= memory


def _is_costly(traits: BotTraits) -> bool:
    return traits.packages_seconds > _COSTLY_IMPORT


def _stop(processes: Collection[SharedProcess]) -> None:
    with ExitStack() as stack:
        for process in processes:
            stack.callback(process.stop)


def _names_numpy(bot: Entrant) -> bool:
    """If this is wrong either way, only time is lost."""
    with suppress(OSError):
        return any(_NEEDS_NUMPY.search(file.read_bytes()) for file in bot.folder.rglob("*.py"))
    return False


def new_launcher(jobs: int) -> Launcher:
    if sys.platform == "linux":
        from bscore.tournament.engine.isolation.forking import ForkingLauncher

        return ForkingLauncher()
    from bscore.tournament.engine.isolation.spawning import SpawningLauncher

    return SpawningLauncher(jobs)


@contextmanager
def own_core() -> Iterator[None]:
    """Pin the calling thread to a core that no other heat has, where there is one and we may.

    A heat's referee and bots take turns, so one core is all that it can use. Left alone, the system
    wakes each of them on whichever core is idle, which costs more than a small batch does.
    """
    with ExitStack() as undo:
        if sys.platform == "linux":
            with _lock, suppress(OSError):
                allowed = os.sched_getaffinity(0)
                if free := allowed - _taken:
                    # The present core is the system's choice, made knowing all the machine's load.
                    core = min(free & {_present_core()} or free)
                    os.sched_setaffinity(0, {core})
                    _taken.add(core)
                    undo.callback(_taken.remove, core)
                    undo.callback(os.sched_setaffinity, 0, allowed)
        yield


def _present_core() -> int:
    return int(_STAT.read_bytes().rpartition(b") ")[2].split()[36])
