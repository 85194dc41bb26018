"""Plays legs on this machine, in heats, with each entrant in a confined process."""

import logging
import queue
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from itertools import islice
from typing import ParamSpec

from bscore.tournament.engine.backlog import Backlog
from bscore.tournament.engine.executor import (
    HEARTBEAT_EVERY,
    Executor,
    Heartbeat,
    Outcome,
    do_nothing,
)
from bscore.tournament.engine.heat import Heat
from bscore.tournament.engine.isolation.health import cannot_start
from bscore.tournament.engine.isolation.launcher import (
    SandboxConfig,
    SpawnRequest,
    describe_missing,
)
from bscore.tournament.engine.isolation.pool import ProcessPool, own_core
from bscore.tournament.engine.isolation.watchdog import CLOSEST_TICK
from bscore.tournament.engine.screening import screen
from bscore.tournament.model.bots import Entrant, Rejection
from bscore.tournament.model.errors import NoRoom
from bscore.tournament.model.games import Rules
from bscore.tournament.model.leg import LegResult, LegSpec

Arguments = ParamSpec("Arguments")
_Played = tuple[LegSpec, LegResult | NoRoom]

log = logging.getLogger("bscore")

#: Where the caller may stop at any leg, at most one part in so many is played ahead of it.
_SPECULATION = 8


class LocalExecutor(Executor):
    """A heat takes one thread. Closing it stops the legs in play and leaves no process behind."""

    def __init__(self, sandbox: SandboxConfig) -> None:
        self.sandbox = sandbox
        self._pool = ProcessPool(sandbox)
        self._threads = ThreadPoolExecutor(self._pool.jobs, thread_name_prefix="heat")
        self._heats: set[Heat] = set()

    def close(self) -> None:
        self._pool.machine.cancelled.set()
        self._threads.shutdown(cancel_futures=True)
        self._pool.close()

    def width(self) -> int:
        return self._pool.jobs

    def games_in_play(self) -> int:
        return sum(heat.games for heat in self._heats.copy())

    def seconds_by_bot(self) -> Mapping[str, float]:
        seconds = defaultdict[str, float](float)
        for (name, _), traits in self._pool.traits.copy().items():
            if traits.seconds:
                seconds[name] += traits.seconds
        return seconds

    def prepare(self, bot: Entrant) -> None:
        """Begin whatever this bot's first process will wait for."""
        request = SpawnRequest(self.sandbox, self._pool.traits_of(bot).with_numpy, ())
        try:
            self._pool.machine.launcher.prepare(request)
        except OSError as error:
            raise cannot_start(error) from None

    def screen(self, bots: Iterable[Entrant], rules: Rules) -> list[Entrant | Rejection]:
        """Load each bot as it will be loaded to play."""
        tasks = [(bot, self._submit(screen, self._pool, bot, rules)) for bot in bots]
        protections: dict[str, bool] = {}
        for bot, task in tasks:
            protections |= {} if bot.is_house else task.result().protections
        if missing := describe_missing(protections):
            log.warning("%s", missing)
        return [task.result().bot for _, task in tasks]

    def play(
        self, legs: Iterable[LegSpec], *, count: int = 0, heartbeat: Heartbeat = do_nothing
    ) -> Iterator[tuple[LegSpec, LegResult]]:
        jobs, waiting = self._pool.jobs, iter(legs)
        backlog = Backlog(jobs, self._pool.keeps_apart)
        #: Each leg as it ends, and each heat.
        ended = queue.SimpleQueue[_Played | Future[None]]()
        crowded_out: list[LegSpec] = []
        heats = finished = 0
        try:
            while True:
                ahead = backlog.lookahead if count else max(2 * jobs, finished // _SPECULATION)
                for leg in islice(waiting, max(0, ahead - backlog.unfinished)):
                    backlog.unfinished += 1
                    backlog.add(leg)
                if not backlog.unfinished:
                    return
                if crowded_out and not heats:
                    ended.put((leg := crowded_out.pop(), self._play_on_its_own(leg)))
                backlog.is_paused = bool(crowded_out)
                for _ in range(0 if crowded_out else min(jobs - heats, backlog.waiting)):
                    self._submit(self._run_heat, backlog, ended.put).add_done_callback(ended.put)
                    heats += 1
                try:
                    event = ended.get(timeout=HEARTBEAT_EVERY)
                except queue.Empty:
                    event = None
                match event:
                    case Future():
                        heats -= 1
                        event.result()
                    case (leg, NoRoom()):
                        crowded_out.append(leg)
                    case (leg, LegResult() as result):
                        backlog.unfinished -= 1
                        finished += 1
                        yield leg, result
                heartbeat()
        finally:
            backlog.is_paused = True

    def play_one(self, leg: LegSpec) -> LegResult:
        """On the calling thread, so a player in this process can use the terminal."""
        [result] = self.play_heat([leg])
        return result

    def play_heat(self, legs: Sequence[LegSpec]) -> list[LegResult]:
        """The results of these legs, which are played on the calling thread."""
        backlog, played = Backlog(1, self._pool.keeps_apart), list[_Played]()
        backlog.unfinished = len(legs)
        for leg in legs:
            backlog.add(leg)
        self._run_heat(backlog, played.append)
        outcomes = dict(played)
        results = []
        for leg in legs:
            if isinstance(outcome := outcomes[leg], NoRoom):
                if len(legs) == 1:
                    raise outcome
                outcome = self.play_one(leg)
            results.append(outcome)
        return results

    def _play_on_its_own(self, leg: LegSpec) -> LegResult:
        """With no other bot's files about, and watching its own closely."""
        machine = self._pool.machine
        self._pool.stop_idle()
        usual, machine.tick = machine.tick, CLOSEST_TICK
        try:
            return self.play_one(leg)
        finally:
            machine.tick = usual

    def _run_heat(self, backlog: Backlog, deliver: Callable[[_Played], None]) -> None:
        with own_core(), closing(Heat(self._pool)) as heat:
            self._heats.add(heat)
            try:
                for leg, outcome in heat.play(backlog.take):
                    if outcome is None:
                        backlog.add(leg)
                    else:
                        deliver((leg, outcome))
            finally:
                self._heats.remove(heat)

    def _submit(
        self, work: Callable[Arguments, Outcome], *given: Arguments.args, **named: Arguments.kwargs
    ) -> Future[Outcome]:
        try:
            return self._threads.submit(work, *given, **named)
        except RuntimeError as error:
            if "can't start new thread" not in str(error):
                raise
            raise cannot_start(error) from None
