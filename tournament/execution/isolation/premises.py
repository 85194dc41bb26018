"""What all the processes of one venue share."""

import contextlib
import threading
from collections.abc import Iterator

from bscore.tournament.execution.isolation.berth import Berth
from bscore.tournament.execution.isolation.conditions import Conditions
from bscore.tournament.execution.isolation.health import Health
from bscore.tournament.execution.isolation.launcher import Launcher
from bscore.tournament.execution.isolation.watchdog import CLOSEST_TICK, tick_for


class Premises:
    def __init__(
        self, conditions: Conditions, launcher: Launcher, cancelled: threading.Event
    ) -> None:
        self.conditions = conditions
        self.launcher = launcher
        self.cancelled = cancelled
        self.health = Health(conditions, launcher.workspace)
        #: By a bot's digest, once it has failed in a process that started with its packages:
        #: whether it does better when it imports them itself.
        self.better_afresh: dict[str, bool] = {}
        #: By a bot's folder and file, the code that its first process compiled.
        self.groundwork: dict[tuple[str, str], bytes] = {}
        #: Seconds between checks on a process.
        self.tick = tick_for(conditions.limits)
        self._vacant: list[Berth] = []
        self._door = threading.Lock()
        self._places = threading.Semaphore(conditions.jobs)

    @contextlib.contextmanager
    def among_others(self) -> Iterator[None]:
        with self._door:
            self._places.acquire()
        try:
            yield
        finally:
            self._places.release()

    @contextlib.contextmanager
    def alone(self) -> Iterator[None]:
        """Wait for the legs in play to end, keep others out, and watch the bots closely."""
        with self._door, contextlib.ExitStack() as places:
            for _ in range(self.conditions.jobs):
                places.enter_context(self._places)
            places.callback(setattr, self, "tick", self.tick)
            self.tick = CLOSEST_TICK
            yield

    @contextlib.contextmanager
    def berth(self) -> Iterator[Berth]:
        try:
            berth = self._vacant.pop()
        except IndexError:
            berth = Berth(self.launcher.workspace, self.launcher.passed_at)
        try:
            berth.reset()
            yield berth
        finally:
            if berth.is_clean():
                self._vacant.append(berth)
            else:
                berth.close()

    def close(self) -> None:
        for berth in self._vacant:
            berth.close()
        self.launcher.close()
