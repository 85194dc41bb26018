"""The seam between a tournament and the place where its slots are played."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple, Protocol

from bscore.tournament.execution.executor import play_all
from bscore.tournament.execution.slots import Fixture, Terms
from bscore.tournament.execution.venue import Venue
from bscore.tournament.schedule.match import Slot
from bscore.tournament.storage.records import StoredLeg


class Job(NamedTuple):
    key: str
    #: Its place in the schedule.
    position: int
    slot: Slot


class Played(NamedTuple):
    job: Job
    summary: StoredLeg
    recordings: Iterable[bytes]


class Ground(Protocol):
    def play(
        self, terms: Terms, jobs: Iterable[Job], count: int, heartbeat: Callable[[], None]
    ) -> Iterator[Played]:
        """Yield each of the `count` jobs as it ends, and call `heartbeat` meanwhile."""

    def width(self) -> int:
        """The legs that it can play at once."""

    def games_in_play(self) -> int:
        """The finished games of unfinished legs, as far as it can tell."""

    def seconds_by_bot(self) -> Mapping[str, float]:
        """The time spent so far in waiting for each bot."""


class HomeGround:
    """This machine."""

    def __init__(self, venue: Venue) -> None:
        self._venue = venue

    def play(
        self, terms: Terms, jobs: Iterable[Job], count: int, heartbeat: Callable[[], None]
    ) -> Iterator[Played]:
        fixtures = ((job, Fixture(job.slot, terms.leg(job.slot))) for job in jobs)
        legs = (((job, fixture), fixture.leg) for job, fixture in fixtures)
        for (job, fixture), result in play_all(self._venue, legs, heartbeat):
            yield Played(job, fixture.finish(result), fixture.recordings)

    def width(self) -> int:
        return self._venue.width()

    def games_in_play(self) -> int:
        return self._venue.games_in_play()

    def seconds_by_bot(self) -> Mapping[str, float]:
        return self._venue.seconds_by_bot()
