"""Judges the limits, from the samples that a `BotProcess` takes of its worker."""

import time
from collections.abc import Callable
from typing import NamedTuple

from bscore.tournament.engine.isolation.launcher import Usage
from bscore.tournament.engine.isolation.scratch import Progress
from bscore.tournament.model.limits import Limits
from bscore.tournament.model.units import show_duration, show_size

#: The CPU allowance starts at one decision's limit plus this many seconds.
_GRACE = 0.5

#: Sleep uses no CPU but holds up a leg, so it draws on the allowance at this rate.
_SLEEP_RATE = 0.1

#: In this many seconds a bot can write only a few megabytes.
CLOSEST_TICK = 0.001


class Violation(NamedTuple):
    kind: str
    reason: str


def tick_for(limits: Limits) -> float:
    return min(0.02, max(0.002, limits.decision_timeout / 10))


def judge_resources(limits: Limits, usage: Usage, scratch: float) -> Violation | None:
    """Threads, `scratch` bytes and memory. Too much of any is a fault of the kind "memory"."""
    if usage.threads > limits.thread_limit:
        return Violation(
            "memory", f"it ran more than {limits.thread_limit} threads (--thread-limit)"
        )
    if scratch > limits.scratch_allowed:
        limit = show_size(limits.scratch_allowed)
        return Violation("memory", f"it kept more than {limit} of scratch files (--scratch-limit)")
    return out_of_memory(limits) if usage.memory > limits.memory_limit else None


def out_of_memory(limits: Limits) -> Violation:
    limit = show_size(limits.memory_limit)
    return Violation("memory", f"it needed more than {limit} (--memory-limit)")


class Watchdog:
    """Judges a process's time for one leg. Waiting for a core is never held against it.

    Whatever the process spends on other legs meanwhile is held against this one too. So no leg
    gets by on another's allowance, and one that is stopped wrongly is merely played again alone.

    Loading is the import, and then the warm-ups, in which the process makes an instance or calls a
    hook for the first time. What the import leaves of the time for loading excuses the warm-ups.
    Beyond that they count as deciding, so a bot that lies about them gains no more than the rest.
    """

    def __init__(
        self,
        limits: Limits,
        start_cpu: float,
        *,
        earlier_import: float = 0.0,
        earlier_warm_ups: int = 0,
        excuses_warm_ups: bool = True,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """If the process has had other legs, give the seconds of its first import, which this leg
        would have paid alone, and its `Progress.warm_up_cpu` so far.
        """
        self._limits, self._clock = limits, clock
        self._earlier_warm_ups = earlier_warm_ups
        self._excuses_warm_ups = excuses_warm_ups
        self._last = clock(), start_cpu
        self._task: object = "import"
        self._time_on_task = 0.0
        self._import_seconds = earlier_import
        #: The CPU that it had used when play began.
        self._start_cpu = start_cpu
        #: Seconds asleep in decisions and in warm-ups, and of CPU in past warm-ups and this one.
        self._asleep = self._asleep_in_warm_ups = self._past_warm_ups = self._present_warm_up = 0.0
        #: Whether a violation has blamed its loading in play.
        self.loaded_too_long = False

    def judge_import(self, usage: Usage) -> Violation | None:
        self._sample(usage, "import")
        self._import_seconds = max(self._import_seconds, self._time_on_task)
        self._start_cpu = usage.cpu
        if self._import_seconds > self._limits.load_timeout:
            return Violation("timeout", self._slow_loading())
        return None

    def judge_play(
        self, usage: Usage, progress: Progress, *, busy: bool, others: int = 0
    ) -> Violation | None:
        """`busy` says that the referee is waiting for the last question that it has begun.

        `others` is how many of the questions begun belong to other legs.
        """
        limits, in_warm_up = self._limits, busy and bool(progress.warming_up)
        cpu, asleep = self._sample(usage, (progress.begun, in_warm_up) if busy else None)
        self.note_warm_ups(progress)
        if in_warm_up:
            self._present_warm_up += cpu
            self._asleep_in_warm_ups += asleep
        elif busy:
            self._asleep += asleep

        overran = self.load_seconds > limits.load_timeout or not self._excuses_warm_ups
        longest = limits.decision_timeout + limits.mean_cpu * max(0, progress.rows - 1)
        if self._time_on_task > longest and (overran or not in_warm_up):
            call = f"a batch of {progress.rows} decisions" if progress.rows > 1 else "one decision"
            limit = show_duration(round(longest, 6))
            return self._timeout(f"{call} took more than {limit} (--decision-timeout)", in_warm_up)
        asleep = self._asleep + (self._asleep_in_warm_ups if overran else 0.0)
        spent = self.deciding_cpu(usage.cpu) + _SLEEP_RATE * asleep
        if spent > limits.decision_timeout + _GRACE + limits.mean_cpu * (progress.begun - others):
            limit = show_duration(limits.mean_cpu)
            reason = f"it used more than {limit} a decision on average (--mean-cpu)"
            return self._timeout(reason, overran and self._warm_up_cpu > spent / 2)
        return None

    def note_warm_ups(self, progress: Progress) -> None:
        """Take the process's own count of the warm-ups that have ended, in place of samples."""
        if (
            past := max(0, progress.warm_up_cpu - self._earlier_warm_ups) / 1e9
        ) != self._past_warm_ups:
            self._past_warm_ups, self._present_warm_up = past, 0.0

    @property
    def load_seconds(self) -> float:
        return self._import_seconds + self._warm_up_cpu + self._asleep_in_warm_ups

    def deciding_cpu(self, cpu: float) -> float:
        """How much of this reading of its CPU clock counts as deciding."""
        left = self._limits.load_timeout - self._import_seconds - self._asleep_in_warm_ups
        excused = min(self._warm_up_cpu, max(0.0, left)) if self._excuses_warm_ups else 0.0
        return max(0.0, cpu - self._start_cpu - excused)

    @property
    def _warm_up_cpu(self) -> float:
        return self._past_warm_ups + self._present_warm_up

    def _timeout(self, reason: str, is_loadings_fault: bool) -> Violation:
        if not is_loadings_fault:
            return Violation("timeout", reason)
        self.loaded_too_long = True
        counting = "counting its instances and the first call of each hook"
        return Violation("timeout", f"{self._slow_loading()}, {counting}, and {reason}")

    def _slow_loading(self) -> str:
        return f"loading took more than {show_duration(self._limits.load_timeout)} (--load-timeout)"

    def _sample(self, usage: Usage, task: object) -> tuple[float, float]:
        """Returns the seconds of CPU and of sleep since the last sample."""
        now = self._clock()
        elapsed, cpu = now - self._last[0], max(0.0, usage.cpu - self._last[1])
        self._last = now, usage.cpu
        # A longer gap between samples is a stall of the runner's or the machine's.
        idle = min(elapsed, 2 * tick_for(self._limits)) * usage.idle
        if task is not None and task == self._task:
            self._time_on_task += max(idle, min(cpu, elapsed))
        else:
            self._task, self._time_on_task = task, 0.0
        return cpu, max(0.0, idle - cpu)
