"""The one seam between a run and the place where its legs are played."""

import queue
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from typing import Protocol, TypeVar

from bscore.tournament.model.leg import Leg, LegResult

Tag = TypeVar("Tag")

_HEARTBEAT = 0.2


class Executor(Protocol):
    def submit(self, leg: Leg) -> Future[LegResult]: ...

    def width(self) -> int:
        """The legs that it can play at once."""

    def games_in_play(self) -> int:
        """The finished games of unfinished legs, as far as it can tell."""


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
