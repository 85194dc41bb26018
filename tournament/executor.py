"""The one seam between a run and the place where its legs are played."""

import importlib.util
import queue
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager
from typing import Protocol, TypeVar

from bscore.tournament.debug import DebugVenue
from bscore.tournament.errors import TournamentError
from bscore.tournament.isolation.conditions import Conditions
from bscore.tournament.leg import Leg, LegResult
from bscore.tournament.settings import Settings
from bscore.tournament.venue import Venue

Tag = TypeVar("Tag")

_HEARTBEAT = 0.2


class Executor(Protocol):
    def submit(self, leg: Leg) -> Future[LegResult]: ...

    def width(self) -> int:
        """The legs that it can play at once."""

    def games_in_play(self) -> int:
        """The finished games of unfinished legs, as far as it can tell."""


def open_executor(settings: Settings, conditions: Conditions) -> AbstractContextManager[Executor]:
    if settings.debug:
        return DebugVenue(conditions)
    if settings.cluster:
        if importlib.util.find_spec("distributed") is None:
            raise TournamentError(
                "--cluster needs Dask: install bscore with its cluster extra, bscore[cluster]"
            )
        from bscore.tournament.cluster.client import open_cluster

        return open_cluster(settings.cluster, conditions)
    return Venue(conditions)


def play_all(
    executor: Executor,
    legs: Iterable[tuple[Tag, Leg]],
    heartbeat: Callable[[], None] = lambda: None,
) -> Iterator[tuple[Tag, LegResult]]:
    """Yield each leg's result as it ends. However many legs there are, few exist at once."""
    waiting = iter(legs)
    tags: dict[Future[LegResult], Tag] = {}
    ended: queue.SimpleQueue[Future[LegResult]] = queue.SimpleQueue()
    while True:
        while len(tags) < 2 * executor.width() and (job := next(waiting, None)):
            future = executor.submit(job[1])
            tags[future] = job[0]
            future.add_done_callback(ended.put)
        if not tags:
            return
        try:
            future = ended.get(timeout=_HEARTBEAT)
        except queue.Empty:
            pass
        else:
            yield tags.pop(future), future.result()
        heartbeat()
