"""Hands batches of legs to a Dask scheduler."""

import contextlib
import logging
import secrets
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import replace
from typing import Any, TypeAlias

import distributed
from msgspec import msgpack

from bscore.tournament.entrants.snapshot import pack
from bscore.tournament.execution.cluster import worker
from bscore.tournament.execution.cluster.messages import Briefing, Order, Replies
from bscore.tournament.execution.isolation.conditions import Conditions
from bscore.tournament.execution.slots import Terms
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.build import whole_build
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.schedule.match import Slot

Task: TypeAlias = "distributed.Future[Any]"

log = logging.getLogger("bscore")

#: Seconds: to reach the scheduler, and between counts of its workers.
_CONNECT_TIMEOUT = 5
_RECOUNT = 2

#: Dask gives a task up after a few lost workers. A batch is offered again this many times.
_ATTEMPTS = 5


@contextlib.contextmanager
def open_cluster(address: str, conditions: Conditions) -> Iterator["Cluster"]:
    try:
        client = distributed.Client(address, timeout=_CONNECT_TIMEOUT, set_as_default=False)
    except (OSError, ValueError, ImportError) as error:
        raise TournamentError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    cluster = Cluster(client, conditions)
    try:
        cluster.check()
        yield cluster
    finally:
        cluster.close()


class Cluster:
    def __init__(self, client: distributed.Client, conditions: Conditions) -> None:
        self._conditions = conditions
        self._client = client
        self._run = secrets.token_hex(8)
        self._held: dict[str, Task] = {}
        self._tasks: set[Task] = set()
        self._threads, self._counted = 0, -float("inf")

    def check(self) -> None:
        with _cluster_errors():
            self._client.run_on_scheduler(worker.check_build, whole_build())
            self._client.run(worker.check_build, whole_build())
        self.threads()
        if not self._threads:
            log.info("Waiting for a worker to join the cluster")

    def close(self) -> None:
        with contextlib.suppress(Exception):  # The scheduler may be gone.
            if self._client.status == "running":
                self._client.cancel(list(self._tasks))
                self._client.run(worker.leave, self._run, on_error="ignore")
            self._client.close(timeout=_CONNECT_TIMEOUT)

    def threads(self) -> int:
        if time.monotonic() - self._counted > _RECOUNT:
            with _cluster_errors():
                self._threads = sum(self._client.nthreads().values())
            self._counted = time.monotonic()
        return max(1, self._threads)

    def width(self) -> int:
        """More tasks than it has threads, because an adaptive cluster grows by its backlog."""
        return 2 * self.threads() + 2

    def brief(self, terms: Terms) -> None:
        """Say what the slots that follow belong to."""
        self._terms = terms
        entrants = {name: replace(bot, source_folder=None) for name, bot in terms.entrants.items()}
        sent = replace(terms, seed=None, entrants=entrants)
        briefing = Briefing(sent, self._conditions).encode()
        with _cluster_errors():
            self._briefing = self._hold("briefing", lambda: briefing)

    def submit(self, slots: list[Slot]) -> Future[Replies]:
        outcome: Future[Replies] = Future()
        bots = {bot.digest: bot for slot in slots for bot in self._terms.players(slot)}
        orders = msgpack.encode([Order.of(slot, self._terms.leg_seed(slot)) for slot in slots])
        with _cluster_errors():
            files = map(self._files_of, bots.values())
            arguments = [whole_build(), self._run, self._briefing, orders, *files]
            self._attempt(arguments, outcome, _ATTEMPTS)
        return outcome

    def _attempt(self, arguments: list[object], outcome: Future[Replies], attempts: int) -> None:
        def collect(task: Task) -> None:
            self._tasks.discard(task)
            try:
                with _cluster_errors():
                    try:
                        outcome.set_result(msgpack.decode(task.result(), type=Replies))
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
        return self._hold(entrant.digest, lambda: (entrant.digest, pack(entrant)))

    def _hold(self, name: str, make: Callable[[], object]) -> Task:
        if name not in self._held:
            key = f"bscore-files-{self._run}-{name}"
            with warnings.catch_warnings(action="ignore"):  # Dask frowns on large arguments.
                self._held[name] = self._client.submit(worker.hold, make(), key=key)
        return self._held[name]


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
