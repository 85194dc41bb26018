"""A cluster as the place where a tournament is played."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice

from bscore.tournament.entrants.sharing import with_remedy
from bscore.tournament.execution.cluster.client import Cluster
from bscore.tournament.execution.cluster.messages import Declined
from bscore.tournament.execution.executor import play_all
from bscore.tournament.execution.ground import HomeGround, Job, Played
from bscore.tournament.execution.slots import Terms
from bscore.tournament.execution.venue import Venue
from bscore.tournament.model.bots import Entrant
from bscore.tournament.schedule.match import Slot
from bscore.tournament.storage.records import StoredLeg

log = logging.getLogger("bscore")

#: A task costs the organiser and the scheduler milliseconds, so it should last seconds.
_TASK_SECONDS = 10.0
_MOST_LEGS_PER_TASK = 1000


class ClusterGround:
    def __init__(self, cluster: Cluster, venue: Venue) -> None:
        self._cluster = cluster
        self._home = HomeGround(venue)
        self._seconds: defaultdict[str, float] = defaultdict(float)
        #: A running mean of a leg's length, once one has been played.
        self._leg_seconds: float | None = None

    def play(
        self, terms: Terms, jobs: Iterable[Job], count: int, heartbeat: Callable[[], None]
    ) -> Iterator[Played]:
        """A leg that a worker declines is played here, where its bots passed screening."""
        self._cluster.brief(terms)
        declined: list[Job] = []
        reasons: set[str] = set()
        for batch, replies in play_all(self._cluster, self._batches(terms, jobs, count), heartbeat):
            for job, reply in zip(batch, replies, strict=True):
                if isinstance(reply, Declined):
                    if reply.reason not in reasons:
                        log.warning("%s. This machine will play those legs.", reply.reason)
                    reasons.add(reply.reason)
                    declined.append(job)
                    continue
                self._leg_seconds = 0.9 * (self._leg_seconds or reply.seconds) + 0.1 * reply.seconds
                for bot, seconds in zip(reply.summary.bots, reply.seconds_by_player, strict=True):
                    self._seconds[bot] += seconds
                _add_remedies(terms.players(job.slot), reply.summary)
                yield Played(job, reply.summary, reply.recordings)
        yield from self._home.play(terms, declined, len(declined), heartbeat)

    def width(self) -> int:
        return self._cluster.threads()

    def games_in_play(self) -> int:
        return self._home.games_in_play()

    def seconds_by_bot(self) -> Mapping[str, float]:
        return self._seconds

    def _batches(
        self, terms: Terms, jobs: Iterable[Job], left: int
    ) -> Iterator[tuple[list[Job], list[Slot]]]:
        waiting = iter(jobs)
        while batch := list(islice(waiting, self._batch_size(terms, left))):
            left -= len(batch)
            yield batch, [job.slot for job in batch]

    def _batch_size(self, terms: Terms, left: int) -> int:
        # A task's recorded games come back in one message, which must stay small.
        if self._leg_seconds is None or terms.record == "all":
            return 1
        # Tasks shrink towards the end, so that the workers finish together.
        share = left // (2 * self.width())
        return max(1, min(int(_TASK_SECONDS / self._leg_seconds), share, _MOST_LEGS_PER_TASK))


def _add_remedies(players: Iterable[Entrant], summary: StoredLeg) -> None:
    """A worker cannot, since only this machine has the files that lie beside the bots."""
    for entrant, part in zip(players, summary.players, strict=True):
        for fault in part.first_faults:
            fault.message = with_remedy(entrant, fault.message)
