"""What a Dask worker runs: each leg in a local venue, with the bots confined as anywhere."""

import pickle
import shutil
import tempfile
import threading
import time
from dataclasses import replace
from pathlib import Path

import distributed

import bscore
from bscore.tournament.entrants.snapshot import unpack
from bscore.tournament.execution.isolation.conditions import Conditions
from bscore.tournament.execution.venue import Venue
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.leg import Leg, LegResult

#: Seconds without a leg after which a run's organiser is taken to have gone.
_ABANDONED = 600

Files = dict[str, bytes]


class _Visit:
    """One run's venue and entrants on this worker, kept from leg to leg."""

    def __init__(self, conditions: Conditions) -> None:
        worker = distributed.get_worker()
        self.shelf = Path(tempfile.mkdtemp(dir=worker.local_directory)).resolve()
        hidden = (*conditions.hidden, str(self.shelf.parent))
        self.venue = Venue(replace(conditions, hidden=hidden, jobs=worker.state.nthreads))
        self.legs_in_play = 0
        self.last_used = time.monotonic()

    def admit(self, entrant: Entrant, files: Files) -> Entrant:
        entrant = replace(entrant, shelf=self.shelf)
        if not entrant.folder.exists():
            unpack(files, entrant.folder)
        return entrant

    def is_abandoned(self) -> bool:
        return not self.legs_in_play and time.monotonic() - self.last_used > _ABANDONED


_visits: dict[str, _Visit] = {}
_lock = threading.Lock()


def check_version(version: str) -> None:
    if version != bscore.__version__:
        raise TournamentError(
            f"part of the cluster has bscore {bscore.__version__}, but this is {version}: "
            "install one version everywhere"
        )


def hold(files: Files) -> Files:
    """As a task, files can be sent again when the workers that held them are lost."""
    return files


def play(version: str, run: str, job: bytes, *files: Files) -> LegResult:
    """`job` stays pickled until the versions are known to match."""
    check_version(version)
    conditions: Conditions
    leg: Leg
    conditions, leg = pickle.loads(job)
    for stale in [name for name, visit in _visits.copy().items() if visit.is_abandoned()]:
        leave(stale)
    with _lock:
        visit = _visits[run] = _visits.get(run) or _Visit(conditions)
        entrants = [bot for bot in leg.players if isinstance(bot, Entrant)]
        players = [visit.admit(*entry) for entry in zip(entrants, files, strict=True)]
        visit.legs_in_play += 1
    try:
        return visit.venue.submit(replace(leg, players=players)).result()
    finally:
        with _lock:
            visit.legs_in_play -= 1
            visit.last_used = time.monotonic()


def leave(run: str) -> None:
    """Stop a run's legs on this worker, and remove its processes and files."""
    if visit := _visits.pop(run, None):
        visit.venue.close()
        shutil.rmtree(visit.shelf, ignore_errors=True)
