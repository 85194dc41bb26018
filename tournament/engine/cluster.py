"""Plays legs on a Dask cluster. This is the organiser's side, and `cluster_worker` is the other."""

import contextlib
import logging
import queue
import secrets
import time
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future
from itertools import islice
from typing import Any, TypeAlias

import distributed

from bscore.tournament.engine import cluster_worker
from bscore.tournament.engine.backlog import Backlog
from bscore.tournament.engine.cluster_worker import (
    Replies,
    TaskMessage,
    decode_replies,
    whole_build,
)
from bscore.tournament.engine.executor import (
    HEARTBEAT_EVERY,
    Executor,
    Heartbeat,
    add_remedies,
    do_nothing,
)
from bscore.tournament.engine.local import LocalExecutor
from bscore.tournament.entrants.snapshot import pack
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.leg import RECORD_ALL, LegResult, LegSpec

Task: TypeAlias = "distributed.Future[Any]"

log = logging.getLogger("bscore")

#: Seconds: to reach the scheduler, and between counts of its workers.
_CONNECT_TIMEOUT = 5
_RECOUNT = 2
#: Dask gives a task up after a few lost workers. A heat is offered again this many times.
_ATTEMPTS = 5
#: A task costs the organiser and the scheduler milliseconds, so it should last seconds.
_TASK_SECONDS = 0.5, 10.0
_MOST_LEGS = 1000


class DaskExecutor(Executor):
    """Each task is a heat, whose players are all entrants.

    A leg that a worker declines is played at `home`, where its bots passed screening.
    """

    def __init__(self, address: str, home: LocalExecutor) -> None:
        try:
            self._client = distributed.Client(
                address, timeout=_CONNECT_TIMEOUT, set_as_default=False
            )
        except (OSError, ValueError, ImportError) as error:
            raise TournamentError(f"cannot reach a Dask scheduler at {address}: {error}") from None
        self._home = home
        self._run = secrets.token_hex(8)
        self._files: dict[str, Task] = {}
        self._tasks: set[Task] = set()
        self._threads, self._counted = 0, -float("inf")
        self._seconds: defaultdict[str, float] = defaultdict(float)
        #: A running mean of a leg's length, once one has been played.
        self._leg_seconds: float | None = None

    def check(self) -> None:
        with _cluster_errors():
            self._client.run_on_scheduler(cluster_worker.check_build, whole_build())
            self._client.run(cluster_worker.check_build, whole_build())
        self.width()
        if not self._threads:
            log.info("Waiting for a worker to join the cluster")

    def close(self) -> None:
        with contextlib.suppress(Exception):  # The scheduler may be gone.
            if self._client.status == "running":
                self._client.cancel(list(self._tasks))
                self._client.run(cluster_worker.leave, self._run, on_error="ignore")
            self._client.close(timeout=_CONNECT_TIMEOUT)

    def width(self) -> int:
        if time.monotonic() - self._counted > _RECOUNT:
            with _cluster_errors():
                self._threads = sum(self._client.nthreads().values())
            self._counted = time.monotonic()
        return max(1, self._threads)

    def games_in_play(self) -> int:
        return self._home.games_in_play()

    def seconds_by_bot(self) -> Mapping[str, float]:
        return self._seconds

    def play(
        self, legs: Iterable[LegSpec], *, count: int = 0, heartbeat: Heartbeat = do_nothing
    ) -> Iterator[tuple[LegSpec, LegResult]]:
        declined: list[LegSpec] = []
        reasons: set[str] = set()
        for heat, replies in self._play_tasks(iter(legs), count, heartbeat):
            for leg, reply in zip(heat, replies, strict=True):
                if isinstance(reply, LegResult):
                    self._note_times(leg, reply)
                    add_remedies(leg, reply)
                    yield leg, reply
                    continue
                if reply not in reasons:
                    log.warning("%s. This machine will play those legs.", reply)
                reasons.add(reply)
                declined.append(leg)
        yield from self._home.play(declined, count=len(declined), heartbeat=heartbeat)

    def _play_tasks(
        self, legs: Iterator[LegSpec], left: int, heartbeat: Heartbeat
    ) -> Iterator[tuple[list[LegSpec], Replies]]:
        backlog, pending = Backlog(jobs=1), dict[Future[Replies], list[LegSpec]]()
        ended = queue.SimpleQueue[Future[Replies]]()
        while True:
            # More tasks than it has threads, because an adaptive cluster grows by its backlog.
            while len(pending) < 4 * self.width() + 4:
                for leg in islice(legs, max(0, backlog.lookahead + _MOST_LEGS - backlog.waiting)):
                    backlog.add(leg)
                if not (heat := backlog.take_oldest(1)):
                    break
                heat += backlog.take_oldest(self._heat_size(heat[0], left) - 1)
                left -= len(heat)
                pending[task := self._submit(heat)] = heat
                task.add_done_callback(ended.put)
            if not pending:
                return
            with contextlib.suppress(queue.Empty):
                task = ended.get(timeout=HEARTBEAT_EVERY)
                yield pending.pop(task), task.result()
            heartbeat()

    def _heat_size(self, first: LegSpec, left: int) -> int:
        # A task's recorded games come back in one message, which must stay small.
        if self._leg_seconds is None or first.record == RECORD_ALL:
            return 1
        # Tasks shrink towards the end, so that the workers finish together.
        shortest, longest = (int(seconds / self._leg_seconds) for seconds in _TASK_SECONDS)
        return max(1, min(max(shortest, left // (2 * self.width())), longest, _MOST_LEGS))

    def _note_times(self, leg: LegSpec, result: LegResult) -> None:
        self._leg_seconds = 0.9 * (self._leg_seconds or result.seconds) + 0.1 * result.seconds
        for bot, part in zip(leg.entrants.values(), result.players, strict=True):
            self._seconds[bot.name] += part.play_seconds

    def _submit(self, legs: list[LegSpec]) -> Future[Replies]:
        outcome: Future[Replies] = Future()
        message = TaskMessage.of(legs, self._home.sandbox)
        with _cluster_errors():
            files = {bot.digest: self._files_of(bot) for bot in message.entrants.values()}
            arguments = [whole_build(), self._run, message.encode(), *files.values()]
            self._attempt(arguments, outcome, _ATTEMPTS)
        return outcome

    def _attempt(self, arguments: list[object], outcome: Future[Replies], attempts: int) -> None:
        def collect(task: Task) -> None:
            self._tasks.discard(task)
            try:
                with _cluster_errors():
                    try:
                        outcome.set_result(decode_replies(task.result()))
                    except distributed.KilledWorker:
                        if attempts == 1:
                            raise
                        self._attempt(arguments, outcome, attempts - 1)
            except TournamentError as error:
                outcome.set_exception(error)

        # A worker that is being shut down can lose its bots' processes first, hence the retries.
        task = self._client.submit(cluster_worker.play, *arguments, pure=False, retries=2)
        self._tasks.add(task)
        task.add_done_callback(collect)

    def _files_of(self, bot: Entrant) -> Task:
        """They are sent once, and the cluster holds them."""
        if bot.digest not in self._files:
            key, files = f"bscore-files-{self._run}-{bot.digest}", (bot.digest, pack(bot))
            with warnings.catch_warnings(action="ignore"):  # Dask frowns on large arguments.
                self._files[bot.digest] = self._client.submit(cluster_worker.hold, files, key=key)
        return self._files[bot.digest]


@contextlib.contextmanager
def _cluster_errors() -> Iterator[None]:
    try:
        yield
    except TournamentError:
        raise
    except ModuleNotFoundError as error:
        raise TournamentError(
            f"part of the cluster lacks {error.name}: install this commit of bscore there"
        ) from None
    except Exception as error:
        reason = f"{type(error).__name__}: {error}".strip().partition("\n")[0].rstrip(".")
        if "scheduler-connection-lost" in reason:
            reason = "its scheduler has gone"
        raise TournamentError(
            f"the cluster failed: {reason}. To resume, give the run's folder as --out"
        ) from None
