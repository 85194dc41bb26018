"""Plays legs on this machine, with each entrant in a confined process of its own."""

import functools
import logging
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from bscore.tournament.engine.executor import (
    Executor,
    Heartbeat,
    Outcome,
    Work,
    add_remedies,
    do_nothing,
    keep_busy,
    referee,
)
from bscore.tournament.engine.isolation.health import (
    NoRoom,
    cannot_start,
    jobs_that_fit,
    missing_packages,
)
from bscore.tournament.engine.isolation.launcher import SandboxConfig, describe_missing
from bscore.tournament.engine.isolation.pool import ProcessPool, own_core
from bscore.tournament.engine.isolation.process import BotProcess
from bscore.tournament.entrants.snapshot import with_remedy
from bscore.tournament.model import native
from bscore.tournament.model.bots import Entrant, Rejection
from bscore.tournament.model.games import Rules
from bscore.tournament.model.leg import LegResult, LegSpec
from bscore.tournament.model.native import BotFailure

log = logging.getLogger("bscore")


class LocalExecutor(Executor):
    """A leg takes one thread. Closing it stops the legs in play and leaves no process behind."""

    def __init__(self, sandbox: SandboxConfig) -> None:
        self.sandbox = sandbox
        self._jobs = jobs_that_fit(sandbox)
        self._pool = ProcessPool(sandbox, self._jobs)
        self._threads = ThreadPoolExecutor(self._jobs, thread_name_prefix="leg")
        self._lock = threading.Lock()
        self._in_play: dict[native.Meter, Collection[BotProcess]] = {}
        self._seconds: defaultdict[str, float] = defaultdict(float)
        #: By a bot's digest, once it has failed in a process that started with its packages:
        #: whether it does better when it imports them itself.
        self._better_afresh: dict[str, bool] = {}

    def close(self) -> None:
        self._pool.cancelled.set()
        self._threads.shutdown(cancel_futures=True)
        self._pool.close()

    def width(self) -> int:
        return self._jobs

    def games_in_play(self) -> int:
        return sum(meter.games for meter in self._in_play.copy())

    def seconds_by_bot(self) -> Mapping[str, float]:
        with self._lock:
            seconds = self._seconds.copy()
            for processes in self._in_play.values():
                _add_waits(processes, seconds)
        return seconds

    def screen(self, bots: Iterable[Entrant], rules: Rules) -> list[Entrant | Rejection]:
        """Load each bot once, as it will be loaded to play."""
        protections: dict[str, bool] = {}

        def screen(bot: Entrant) -> Entrant | Rejection:
            bare = replace(bot, preload=(), packages=())
            process = BotProcess(bare, rules, 0, self._pool, screening=True)
            try:
                with own_core(), process:  # As in a leg: libraries count the cores.
                    process.start()
            except BotFailure as failure:
                reason, _, traceback = with_remedy(bot, failure.message).partition("\n")
                details = "\n".join(filter(None, [traceback, process.output]))
                return Rejection(bot.name, reason, details)
            finally:
                protections.update({} if bot.is_house else process.protections)
            preload, claimed = process.load_report.preload, process.load_report.packages
            invented = missing_packages(claimed)
            packages = tuple(name for name in claimed if name not in invented)
            return replace(
                bot, preload=preload, packages=packages, imports=(*sorted(process.imports),)
            )

        screened = [each.result() for each in [self._submit(screen, bot) for bot in bots]]
        if missing := describe_missing(protections):
            log.warning("%s", missing)
        return screened

    def play(
        self, legs: Iterable[LegSpec], *, count: int = 0, heartbeat: Heartbeat = do_nothing
    ) -> Iterator[tuple[LegSpec, LegResult]]:
        submit = functools.partial(self._submit, self.play_one)
        return keep_busy(submit, legs, lambda: 2 * self._jobs, heartbeat)

    def play_one(self, leg: LegSpec) -> LegResult:
        """On the calling thread, so a player in this process can use the terminal."""
        if len(leg.entrants) < len(leg.players):
            return self._attempt(leg)  # A player in this process cannot be taken back to its start.
        try:
            with self._pool.among_others():
                return self._play_forked_or_afresh(leg)
        except NoRoom:
            with self._pool.alone():
                return self._play_forked_or_afresh(leg)

    def _submit(self, work: Callable[[Work], Outcome], item: Work) -> Future[Outcome]:
        try:
            return self._threads.submit(work, item)
        except RuntimeError as error:
            if "can't start new thread" not in str(error):
                raise
            raise cannot_start(error) from None

    def _play_forked_or_afresh(self, leg: LegSpec) -> LegResult:
        """The first time that a bot fails in a process that started with its packages, the leg is
        played again without that shortcut, in case the fault lies with a package that was forked.
        """
        better_afresh = self._better_afresh
        bots = [
            replace(bot, preload=()) if better_afresh.get(bot.digest) else bot
            for bot in leg.entrants.values()
        ]
        first = self._attempt(replace(leg, players=bots))
        suspects = [
            player
            for player, bot in enumerate(bots)
            if bot.preload and _faults(first, player) and better_afresh.get(bot.digest, True)
        ]
        if not suspects:
            return first
        for player in suspects:
            bots[player] = replace(bots[player], preload=())
        second = self._attempt(replace(leg, players=bots))
        for player in suspects:
            better_afresh.setdefault(
                bots[player].digest, _faults(second, player) < _faults(first, player)
            )
        return second

    def _attempt(self, leg: LegSpec) -> LegResult:
        began, meter = time.monotonic(), native.Meter()
        players: list[native.Player] = []
        processes: dict[int, BotProcess] = {}
        for player, bot in enumerate(leg.players):
            if isinstance(bot, Entrant):
                processes[player] = BotProcess(bot, leg.rules, leg.globals_seed(player), self._pool)
                players.append(native.Player.Remote(processes[player]))
            else:
                players.append(native.Player.Local(bot))
        with own_core(), self._running(meter, processes.values()):
            result = referee(leg, players, meter)
            for player, process in processes.items():
                if faults := result.players[player].first_faults:
                    messages = "\n".join(fault.message for fault in faults)
                    self._pool.health.examine(process.entrant, messages)
        for player, process in processes.items():
            result.players[player] = process.with_usage(result.players[player])
        add_remedies(leg, result)
        protections = next((process.protections for process in processes.values()), {})
        return replace(result, protections=protections, seconds=time.monotonic() - began)

    @contextmanager
    def _running(self, meter: native.Meter, processes: Collection[BotProcess]) -> Iterator[None]:
        with self._lock:
            self._in_play[meter] = processes
        try:
            with ExitStack() as stack:
                for process in processes:
                    process.rivals = [rival for rival in processes if rival is not process]
                    stack.enter_context(process)
                yield
        finally:
            with self._lock:
                _add_waits(self._in_play.pop(meter), self._seconds)


def _faults(result: LegResult, player: int) -> int:
    return sum(result.players[player].faults.values())


def _add_waits(processes: Iterable[BotProcess], seconds: defaultdict[str, float]) -> None:
    for process in processes:
        seconds[process.entrant.name] += process.start_seconds + process.play_seconds
