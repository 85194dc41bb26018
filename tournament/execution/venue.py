"""Plays legs on this machine."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import Self, TypeVar

from bscore.tournament.execution.isolation.conditions import Conditions
from bscore.tournament.execution.isolation.cores import own_core
from bscore.tournament.execution.isolation.launcher import Launcher
from bscore.tournament.execution.isolation.platforms import new_launcher
from bscore.tournament.execution.isolation.process import BotProcess
from bscore.tournament.model import native
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.games import Rules
from bscore.tournament.model.leg import Leg, LegResult, Performance

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


class Venue:
    """The local executor. A leg takes one thread, whose referee runs without the GIL.

    Closing it stops the legs in play and leaves no process behind.
    """

    def __init__(self, conditions: Conditions) -> None:
        self.conditions = conditions
        self._cancelled = threading.Event()
        self._launchers: dict[int, Launcher] = {}
        self._meters: set[native.Meter] = set()
        self._threads = ThreadPoolExecutor(conditions.jobs, thread_name_prefix="leg")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        self._cancelled.set()
        self._threads.shutdown(cancel_futures=True)
        for launcher in list(self._launchers.values()):
            launcher.close()

    def width(self) -> int:
        return self.conditions.jobs

    def games_in_play(self) -> int:
        return sum(meter.games for meter in self._meters.copy())

    def submit(self, leg: Leg) -> Future[LegResult]:
        return self._threads.submit(self.play, leg)

    def each(self, work: Callable[[Item], Outcome], items: Iterable[Item]) -> Iterator[Outcome]:
        """`map`, on the venue's threads, for work that plays legs or starts processes."""
        return self._threads.map(work, items)

    def play(self, leg: Leg) -> LegResult:
        """Play a leg on the calling thread."""
        began, meter = time.monotonic(), native.Meter()
        with contextlib.ExitStack() as stack:
            self._meters.add(meter)
            stack.callback(self._meters.discard, meter)
            players: list[native.Player] = []
            processes: dict[int, BotProcess] = {}
            for number, (bot, seed) in enumerate(zip(leg.players, leg.player_seeds, strict=True)):
                if isinstance(bot, Entrant):
                    processes[number] = stack.enter_context(self.process(bot, leg.rules, seed))
                    players.append(native.Player.Remote(processes[number]))
                else:
                    players.append(native.Player.Local(bot))
            stack.enter_context(own_core())
            played = native.play_leg(
                leg.rules, leg.tables, players, leg.record, leg.until_fault, meter
            )
        return LegResult(
            winners=played["winners"],
            capped=played["capped"],
            performances=[
                _performance(tally, processes.get(number))
                for number, tally in enumerate(played["tallies"])
            ],
            recordings=played["recordings"],
            protections=next((process.protections for process in processes.values()), {}),
            seconds=time.monotonic() - began,
            start_seconds=sum(process.start_seconds for process in processes.values()),
        )

    def process(
        self, bot: Entrant, rules: Rules, seed: int, *, rehearse: bool = False
    ) -> BotProcess:
        """A process for the calling thread to start."""
        thread = threading.get_ident()
        if thread not in self._launchers:
            self._launchers[thread] = new_launcher(self.conditions.jobs)
        launcher = self._launchers[thread]
        return BotProcess(
            bot, rules, seed, self.conditions, launcher, self._cancelled, rehearse=rehearse
        )


def _performance(tally: "native._Tally", process: BotProcess | None) -> Performance:
    counted = Performance.counted(tally)
    return replace(counted, output=process.output, cpu=process.cpu) if process else counted
