"""Plays legs on this machine."""

import contextlib
import json
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Self

from bscore.tournament import native
from bscore.tournament.entrants.entrant import Entrant
from bscore.tournament.games import Rules
from bscore.tournament.isolation.conditions import Conditions
from bscore.tournament.isolation.cores import own_core
from bscore.tournament.isolation.launcher import Launcher, new_launcher
from bscore.tournament.isolation.process import BotProcess
from bscore.tournament.leg import FAULT_KINDS, Fault, Leg, LegResult, Performance


class Venue:
    """The local executor. A leg takes one thread, whose referee runs without the GIL.

    Closing it stops the legs in play and leaves no process behind.
    """

    def __init__(self, conditions: Conditions) -> None:
        self._conditions = conditions
        self._cancelled = threading.Event()
        self._launchers: dict[int, Launcher] = {}
        self._meters: set[native.Meter] = set()
        self.threads = ThreadPoolExecutor(conditions.jobs, thread_name_prefix="leg")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        self._cancelled.set()
        self.threads.shutdown(cancel_futures=True)
        for launcher in list(self._launchers.values()):
            launcher.close()

    def width(self) -> int:
        return self._conditions.jobs

    def games_in_play(self) -> int:
        return sum(meter.games for meter in self._meters.copy())

    def submit(self, leg: Leg) -> Future[LegResult]:
        return self.threads.submit(self.play, leg)

    def play(self, leg: Leg) -> LegResult:
        """Play a leg on the calling thread."""
        began, meter = time.monotonic(), native.Meter()
        with contextlib.ExitStack() as stack:
            self._meters.add(meter)
            stack.callback(self._meters.discard, meter)
            players = [
                stack.enter_context(self.process(bot, leg.rules, seed))
                if isinstance(bot, Entrant)
                else bot
                for bot, seed in zip(leg.players, leg.player_seeds, strict=True)
            ]
            stack.enter_context(own_core())
            played = native.play_leg(
                leg.rules, leg.tables, players, leg.record, leg.until_fault, meter
            )
        processes = {n: bot for n, bot in enumerate(players) if isinstance(bot, BotProcess)}
        faults: list[list[Fault]] = [[] for _ in players]
        for fault in played["faults"]:
            faults[fault["player"]].append(Fault(*map(fault.get, Fault._fields)))  # type: ignore[arg-type]
        return LegResult(
            winners=played["winners"],
            capped=played["capped"],
            performances=[
                _performance(tally, len(players), faults[n], processes.get(n))
                for n, tally in enumerate(json.loads(played["tallies"]))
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
            self._launchers[thread] = new_launcher(self._conditions.jobs)
        launcher = self._launchers[thread]
        return BotProcess(
            bot, rules, seed, self._conditions, launcher, self._cancelled, rehearse=rehearse
        )


def _performance(
    tally: dict[str, Any], seats: int, faults: list[Fault], process: BotProcess | None
) -> Performance:
    return Performance(
        decisions=tally["decisions"],
        forfeits=tally["forfeits"],
        faults=dict(zip(FAULT_KINDS, tally["faults"], strict=True)),
        places=tally["places"][:seats],
        profile=tally["profile"],
        first_faults=faults,
        output=process.output if process else "",
        cpu=process.cpu if process else 0.0,
    )
