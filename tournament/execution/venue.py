"""Plays legs on this machine."""

import contextlib
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import Self, TypeVar

from bscore.tournament.entrants.sharing import with_remedy
from bscore.tournament.execution.isolation.conditions import Conditions
from bscore.tournament.execution.isolation.cores import own_core
from bscore.tournament.execution.isolation.health import NoRoom, cannot_start, jobs_that_fit
from bscore.tournament.execution.isolation.platforms import new_launcher
from bscore.tournament.execution.isolation.premises import Premises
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
        self._jobs = jobs_that_fit(conditions)
        self._threads = ThreadPoolExecutor(self._jobs, thread_name_prefix="leg")
        self._cancelled = threading.Event()
        self._lock = threading.Lock()
        self._premises: Premises | None = None
        self._in_play: dict[native.Meter, list[BotProcess]] = {}
        self._seconds: defaultdict[str, float] = defaultdict(float)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        self._cancelled.set()
        self._threads.shutdown(cancel_futures=True)
        if self._premises:
            self._premises.close()

    def width(self) -> int:
        return self._jobs

    def games_in_play(self) -> int:
        return sum(meter.games for meter in self._in_play.copy())

    def seconds_by_bot(self) -> dict[str, float]:
        """The wall time spent so far waiting for each entrant to load and to decide."""
        with self._lock:
            seconds = self._seconds.copy()
            for processes in self._in_play.values():
                _add_waits(processes, seconds)
        return dict(seconds)

    def submit(self, leg: Leg) -> Future[LegResult]:
        with _needing_threads():
            return self._threads.submit(self.play, leg)

    def each(self, work: Callable[[Item], Outcome], items: Iterable[Item]) -> Iterator[Outcome]:
        """`map`, on the venue's threads, for work that plays legs or starts processes."""
        items = list(items)
        with _needing_threads():
            return self._threads.map(work, items)

    def play(self, leg: Leg) -> LegResult:
        """Play a leg on the calling thread."""
        if not all(isinstance(bot, Entrant) for bot in leg.players):
            return self._play(leg)  # A player in this process cannot be taken back to its start.
        premises = self._open_premises()
        try:
            with premises.among_others():
                return self._play_forked_or_afresh(leg)
        except NoRoom:
            with premises.alone():
                return self._play_forked_or_afresh(leg)

    def process(
        self, bot: Entrant, rules: Rules, seed: int, *, rehearse: bool = False
    ) -> BotProcess:
        """A process for the calling thread to start."""
        return BotProcess(bot, rules, seed, self._open_premises(), rehearse=rehearse)

    def _play_forked_or_afresh(self, leg: Leg) -> LegResult:
        """The first time that a bot fails in a process that started with its packages, the leg is
        played again without that shortcut, in case the fault lies with a package that was forked.
        """
        entrants = [bot for bot in leg.players if isinstance(bot, Entrant)]
        better_afresh = self._open_premises().better_afresh
        entrants = [_afresh(bot) if better_afresh.get(bot.digest) else bot for bot in entrants]
        first = self._play(replace(leg, players=entrants))
        suspects = [
            number
            for number, (bot, part) in enumerate(zip(entrants, first.performances, strict=True))
            if bot.preload and _faults(part) and better_afresh.get(bot.digest, True)
        ]
        if not suspects:
            return first
        for number in suspects:
            entrants[number] = _afresh(entrants[number])
        second = self._play(replace(leg, players=entrants))
        for number in suspects:
            before, after = (_faults(result.performances[number]) for result in (first, second))
            better_afresh.setdefault(entrants[number].digest, after < before)
        return second

    def _play(self, leg: Leg) -> LegResult:
        began, meter = time.monotonic(), native.Meter()
        players: list[native.Player] = []
        processes: dict[int, BotProcess] = {}
        for number, (bot, seed) in enumerate(zip(leg.players, leg.player_seeds, strict=True)):
            if isinstance(bot, Entrant):
                processes[number] = self.process(bot, leg.rules, seed)
                players.append(native.Player.Remote(processes[number]))
            else:
                players.append(native.Player.Local(bot))
        if leg.spill:
            leg.spill.clear()
        with own_core(), self._running(meter, list(processes.values())):
            played = native.play_leg(
                *(leg.rules, leg.tables, players, leg.record, leg.until_fault, meter),
                spill=leg.spill.take if leg.spill else None,
                watched=leg.watched,
            )
            for number, process in processes.items():
                if faults := played["tallies"][number]["first_faults"]:
                    messages = "\n".join(fault["message"] for fault in faults)
                    self._open_premises().health.examine(process.entrant, messages)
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

    @contextlib.contextmanager
    def _running(self, meter: native.Meter, processes: list[BotProcess]) -> Iterator[None]:
        with self._lock:
            self._in_play[meter] = processes
        try:
            with contextlib.ExitStack() as stack:
                for process in processes:
                    process.rivals = [rival for rival in processes if rival is not process]
                    stack.enter_context(process)
                yield
        finally:
            with self._lock:
                _add_waits(self._in_play.pop(meter), self._seconds)

    def _open_premises(self) -> Premises:
        """Not before they are needed, since a venue may play only in this process."""
        with self._lock:
            try:
                self._premises = self._premises or Premises(
                    self.conditions, new_launcher(self._jobs), self._cancelled
                )
            except OSError as error:
                raise cannot_start(error) from None
            return self._premises


@contextlib.contextmanager
def _needing_threads() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        if "can't start new thread" not in str(error):
            raise
        raise cannot_start(error) from None


def _afresh(bot: Entrant) -> Entrant:
    return replace(bot, preload=())


def _faults(part: Performance) -> int:
    return sum(part.faults.values())


def _add_waits(processes: list[BotProcess], seconds: defaultdict[str, float]) -> None:
    for process in processes:
        seconds[process.entrant.name] += process.start_seconds + process.play_seconds


def _performance(tally: "native._Tally", process: BotProcess | None) -> Performance:
    counted = Performance.counted(tally)
    if process is None:
        return counted
    return replace(
        counted,
        first_faults=[
            fault._replace(message=with_remedy(process.entrant, fault.message))
            for fault in counted.first_faults
        ],
        imports=sorted(process.imports),
        output=process.output,
        cpu=process.cpu,
        peak_memory=process.peak_memory,
        load_seconds=process.load_seconds,
        play_seconds=process.play_seconds,
    )
