"""Keeps a place that plays legs busy, with few of them in existence at once."""

import queue
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from typing import Protocol, TypeVar

from bscore.tournament.model.leg import Leg, LegResult

Tag = TypeVar("Tag")
Work = TypeVar("Work", contravariant=True)
Outcome = TypeVar("Outcome")

_HEARTBEAT = 0.2


class Taker(Protocol[Work, Outcome]):
    def submit(self, work: Work, /) -> Future[Outcome]: ...

    def width(self) -> int:
        """How many pieces of work it can use at once."""


Executor = Taker[Leg, LegResult]


def play_all(
    executor: Taker[Work, Outcome],
    legs: Iterable[tuple[Tag, Work]],
    heartbeat: Callable[[], None] = lambda: None,
) -> Iterator[tuple[Tag, Outcome]]:
    """Yield each outcome as it comes, with the tag of its work."""
    waiting = iter(legs)
    tags: dict[Future[Outcome], Tag] = {}
    ended: queue.SimpleQueue[Future[Outcome]] = queue.SimpleQueue()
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
