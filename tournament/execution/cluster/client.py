"""The executor that hands legs to a Dask scheduler."""

import contextlib
import logging
import pickle
import secrets
import time
import warnings
from collections.abc import Iterator
from concurrent.futures import Future
from typing import Any, TypeAlias

import distributed

import bscore
from bscore.tournament.entrants.snapshot import pack
from bscore.tournament.execution.cluster import worker
from bscore.tournament.execution.isolation.conditions import Conditions
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.leg import Leg, LegResult

Task: TypeAlias = "distributed.Future[Any]"

log = logging.getLogger("bscore")

#: Seconds: to reach the scheduler, and between counts of its workers.
_CONNECT_TIMEOUT = 5
_RECOUNT = 2

#: Dask gives a task up after a few lost workers. A leg is offered again this many times.
_ATTEMPTS = 5


@contextlib.contextmanager
def open_cluster(address: str, conditions: Conditions) -> Iterator["_Cluster"]:
    try:
        client = distributed.Client(address, timeout=_CONNECT_TIMEOUT, set_as_default=False)
    except (OSError, ValueError, ImportError) as error:
        raise TournamentError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    cluster = _Cluster(client, conditions)
    try:
        cluster.check()
        yield cluster
    finally:
        cluster.close()


class _Cluster:
    def __init__(self, client: distributed.Client, conditions: Conditions) -> None:
        self._client = client
        self._conditions = conditions
        self._run = secrets.token_hex(8)
        self._files: dict[str, Task] = {}
        self._tasks: set[Task] = set()
        self._threads, self._counted = 0, -float("inf")

    def check(self) -> None:
        with _cluster_errors():
            self._client.run_on_scheduler(worker.check_version, bscore.__version__)
            self._client.run(worker.check_version, bscore.__version__)
        self.width()
        if not self._threads:
            log.info("Waiting for a worker to join the cluster")

    def close(self) -> None:
        with contextlib.suppress(Exception):  # The scheduler may be gone.
            if self._client.status == "running":
                self._client.cancel(list(self._tasks))
                self._client.run(worker.leave, self._run, on_error="ignore")
            self._client.close(timeout=_CONNECT_TIMEOUT)

    def width(self) -> int:
        if time.monotonic() - self._counted > _RECOUNT:
            with _cluster_errors():
                self._threads = sum(self._client.nthreads().values())
            self._counted = time.monotonic()
        return max(1, self._threads)

    def games_in_play(self) -> int:
        return 0

    def submit(self, leg: Leg) -> Future[LegResult]:
        outcome: Future[LegResult] = Future()
        with _cluster_errors():
            files = [self._files_of(bot) for bot in leg.players if isinstance(bot, Entrant)]
            job = pickle.dumps((self._conditions, leg))
            self._attempt([bscore.__version__, self._run, job, *files], outcome, _ATTEMPTS)
        return outcome

    def _attempt(self, arguments: list[object], outcome: Future[LegResult], attempts: int) -> None:
        def collect(task: Task) -> None:
            self._tasks.discard(task)
            try:
                with _cluster_errors():
                    try:
                        outcome.set_result(task.result())
                    except distributed.KilledWorker:
                        if attempts == 1:
                            raise
                        self._attempt(arguments, outcome, attempts - 1)
            except TournamentError as error:
                outcome.set_exception(error)

        # A worker that is being shut down can lose its bots' processes first, hence the retries.
        task = self._client.submit(worker.play, *arguments, pure=False, retries=2)
        self._tasks.add(task)
        task.add_done_callback(collect)

    def _files_of(self, entrant: Entrant) -> Task:
        if entrant.digest not in self._files:
            key = f"bscore-files-{self._run}-{entrant.digest}"
            with warnings.catch_warnings(action="ignore"):  # Dask frowns on large arguments.
                self._files[entrant.digest] = self._client.submit(
                    worker.hold, pack(entrant), key=key
                )
        return self._files[entrant.digest]


@contextlib.contextmanager
def _cluster_errors() -> Iterator[None]:
    try:
        yield
    except TournamentError:
        raise
    except ModuleNotFoundError as error:
        raise TournamentError(
            f"part of the cluster lacks {error.name}: install bscore there"
        ) from None
    except Exception as error:
        reason = f"{type(error).__name__}: {error}".strip().partition("\n")[0].rstrip(".")
        if "scheduler-connection-lost" in reason:
            reason = "its scheduler has gone"
        raise TournamentError(
            f"the cluster failed: {reason}. To resume, give the run's folder as --out"
        ) from None
