"""What a Dask worker runs: each leg in a local venue, with the bots confined as anywhere."""

import re
import shutil
import tempfile
import threading
import time
from dataclasses import replace
from pathlib import Path

import distributed
from msgspec import msgpack

from bscore.tournament.entrants.snapshot import unpack
from bscore.tournament.execution.cluster.messages import Briefing, Declined, Delivered, Files, Order
from bscore.tournament.execution.isolation.health import missing_packages
from bscore.tournament.execution.screening import screen_all
from bscore.tournament.execution.slots import Fixture
from bscore.tournament.execution.venue import Venue
from bscore.tournament.model.bots import Entrant, Rejection
from bscore.tournament.model.build import whole_build
from bscore.tournament.model.errors import SandboxMissing, TournamentError
from bscore.tournament.model.leg import LegResult
from bscore.tournament.schedule.match import Slot

#: Seconds without a leg after which a run's organiser is taken to have gone.
_ABANDONED = 600

_MISSING_MODULE = re.compile(r"No module named '(\w+)")


class _Visit:
    """One run's venue and entrants on this worker, kept from leg to leg."""

    def __init__(self, briefing: Briefing) -> None:
        worker = distributed.get_worker()
        self.shelf = Path(tempfile.mkdtemp(dir=worker.local_directory)).resolve()
        hidden = (*briefing.conditions.hidden, str(self.shelf.parent))
        self.venue = Venue(replace(briefing.conditions, hidden=hidden, jobs=worker.state.nthreads))
        self.tasks = 0
        self.last_used = time.monotonic()
        self._terms = briefing.terms
        self._name = f"the worker {worker.name}"
        self._screened: dict[str, Entrant | Rejection] = {}

    def shelve(self, digest: str, files: dict[str, bytes]) -> None:
        if not (self.shelf / digest).exists():
            unpack(files, self.shelf / digest)

    def play(self, order: Order) -> Delivered | Declined:
        try:
            return self._play(order.slot, order.seed)
        except SandboxMissing:
            return Declined(f"{self._name} has no sandbox")

    def _play(self, slot: Slot, seed: str) -> Delivered | Declined:
        entrants = {}
        for bot in map(self._screen, self._terms.players(slot)):
            if isinstance(bot, Rejection):
                return Declined(f"{self._name} cannot load {bot.name}: {bot.reason}")
            entrants[bot.name] = bot
        fixture = Fixture(slot, replace(self._terms, entrants=entrants).leg_from_seed(slot, seed))
        result = self.venue.submit(fixture.leg).result()
        if module := _module_that_was_missed(result):
            return Declined(f"{self._name} lacks {module}, which a bot imports as it plays")
        seconds = [part.load_seconds + part.play_seconds for part in result.performances]
        return Delivered(fixture.finish(result), list(fixture.recordings), result.seconds, seconds)

    def is_abandoned(self) -> bool:
        return not self.tasks and time.monotonic() - self.last_used > _ABANDONED

    def _screen(self, bot: Entrant) -> Entrant | Rejection:
        if bot.name not in self._screened:
            if missing := missing_packages(bot.packages):
                return Rejection(bot.name, f"{missing[0]} is not installed there")
            copy = replace(bot, shelf=self.shelf)
            [self._screened[bot.name]] = screen_all([copy], self.venue, self._terms.rules)
        return self._screened[bot.name]


_visits: dict[str, _Visit] = {}
_lock = threading.Lock()


def check_build(build: str) -> None:
    if build != whole_build():
        raise TournamentError(
            f"part of the cluster has bscore {whole_build()}, but this is {build}: "
            "install the same commit everywhere"
        )


def hold(value: object) -> object:
    """As a task, a value can be sent again when the workers that held it are lost."""
    return value


def play(build: str, run: str, briefing: bytes, orders: bytes, *files: Files) -> bytes:
    """Nothing is decoded until the builds are known to match."""
    check_build(build)
    for stale in [name for name, visit in _visits.copy().items() if visit.is_abandoned()]:
        leave(stale)
    with _lock:
        visit = _visits[run] = _visits.get(run) or _Visit(Briefing.decode(briefing))
        for entry in files:
            visit.shelve(*entry)
        visit.tasks += 1
    try:
        return msgpack.encode(list(map(visit.play, msgpack.decode(orders, type=list[Order]))))
    finally:
        with _lock:
            visit.tasks -= 1
            visit.last_used = time.monotonic()


def leave(run: str) -> None:
    """Stop a run's legs on this worker, and remove its processes and files."""
    if visit := _visits.pop(run, None):
        visit.venue.close()
        shutil.rmtree(visit.shelf, ignore_errors=True)


def _module_that_was_missed(result: LegResult) -> str | None:
    """A module that a bot failed to import, and that this worker really lacks."""
    faults = (fault for part in result.performances for fault in part.first_faults)
    named = (name for fault in faults for name in _MISSING_MODULE.findall(fault.summary))
    return next(iter(missing_packages(list(named))), None)
