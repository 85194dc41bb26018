"""What all the processes of one venue share."""

import contextlib
import threading
from collections.abc import Iterator

from bscore.tournament.execution.isolation.berth import Berth
from bscore.tournament.execution.isolation.conditions import Conditions
from bscore.tournament.execution.isolation.health import Health
from bscore.tournament.execution.isolation.launcher import Launcher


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
        self._vacant: list[Berth] = []

    @contextlib.contextmanager
    def berth(self) -> Iterator[Berth]:
        try:
            berth = self._vacant.pop()
        except IndexError:
            berth = Berth(self.launcher.workspace)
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
