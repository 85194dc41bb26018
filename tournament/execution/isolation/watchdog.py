"""The time limits, enforced from outside by sampling the process once a tick."""

import time

from bscore.tournament.execution.isolation.launcher import Usage
from bscore.tournament.settings.limits import Limits
from bscore.tournament.settings.units import show_duration, show_size

#: The CPU allowance starts at one decision's limit plus this many seconds.
_GRACE = 0.5

#: Sleep uses no CPU but holds up a leg, so it draws on the allowance at this rate.
_SLEEP_RATE = 0.1


def tick_for(limits: Limits) -> float:
    return min(0.05, max(0.002, limits.decision_timeout / 10))


class Watchdog:
    """Judges one process. Time that it spends waiting for a core is never held against it."""

    def __init__(self, limits: Limits, start_cpu: float) -> None:
        self._limits = limits
        self._last = time.monotonic(), start_cpu
        self._task: object = None
        self._time_on_task = 0.0
        self._asleep = 0.0
        #: The CPU that it had used when the allowance began.
        self.start_cpu = start_cpu

    def judge_loading(self, usage: Usage) -> tuple[str, str] | None:
        """The kind and the reason of a fault, if the process has committed one."""
        self._sample(usage, task="loading")
        if self._time_on_task > self._limits.load_timeout:
            limit = show_duration(self._limits.load_timeout)
            return "timeout", f"loading took more than {limit} (--load-timeout)"
        return self._judge_memory(usage)

    def judge_play(self, usage: Usage, begun: int, *, busy: bool) -> tuple[str, str] | None:
        """The same for a process that has begun so many questions, and is `busy` with the last."""
        limits = self._limits
        self._sample(usage, task=begun if busy else None)
        if self._time_on_task > limits.decision_timeout:
            limit = show_duration(limits.decision_timeout)
            return "timeout", f"one decision took more than {limit} (--decision-timeout)"
        spent = usage.cpu - self.start_cpu + _SLEEP_RATE * self._asleep
        if spent > limits.decision_timeout + _GRACE + limits.mean_cpu * begun:
            limit = show_duration(limits.mean_cpu)
            return "timeout", f"it used more than {limit} a decision on average (--mean-cpu)"
        return self._judge_memory(usage)

    def _judge_memory(self, usage: Usage) -> tuple[str, str] | None:
        if usage.memory > self._limits.memory_limit:
            return "memory", out_of_memory(self._limits)
        return None

    def _sample(self, usage: Usage, task: object) -> None:
        now = time.monotonic()
        elapsed, cpu = now - self._last[0], usage.cpu - self._last[1]
        self._last = now, usage.cpu
        # A longer gap between samples is a stall of the runner's or the machine's.
        idle = min(elapsed, 2 * tick_for(self._limits)) * usage.idle
        if task is not None:
            self._asleep += max(0.0, idle - cpu)
        if task is not None and task == self._task:
            self._time_on_task += max(idle, min(cpu, elapsed))
        else:
            self._task, self._time_on_task = task, 0.0


def out_of_memory(limits: Limits) -> str:
    return f"it needed more than {show_size(limits.memory_limit)} (--memory-limit)"
