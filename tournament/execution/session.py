"""The one way in which a command screens its bots and plays their legs."""

import importlib.util
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from bscore.tournament.entrants.snapshot import snapshot
from bscore.tournament.execution.debug import DebugVenue, screen_in_place
from bscore.tournament.execution.executor import Executor
from bscore.tournament.execution.isolation.conditions import Conditions
from bscore.tournament.execution.screening import screen_all
from bscore.tournament.execution.venue import Venue
from bscore.tournament.model.bots import Entrant, Rejection, Submission
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.settings.settings import Settings
from bscore.tournament.storage.folder import DEFAULT_PARENT


@dataclass
class Session:
    """Bots that have been screened, and the venue on this machine in which they can play."""

    entrants: list[Entrant]
    rejected: list[Rejection]
    venue: Venue
    #: The folder of the copies, the rejected bots' included.
    shelf: Path

    def require_all(self) -> list[Entrant]:
        """The entrants, for a command that cannot go on without any one of its bots."""
        if reasons := [f"{bot.name} cannot play: {bot.reason}" for bot in self.rejected]:
            raise TournamentError("; ".join(reasons))
        return self.entrants

    def move_to(self, shelf: Path) -> None:
        """Put the copies on a lasting shelf, beside any that are there."""
        shelf.mkdir(exist_ok=True)
        for copy in self.shelf.iterdir():
            shutil.rmtree(shelf / copy.name, ignore_errors=True)
            shutil.move(copy, shelf)
        self.shelf.rmdir()
        self.entrants = [replace(entrant, shelf=shelf) for entrant in self.entrants]
        self.shelf = shelf

    def executor(self, cluster: str | None) -> AbstractContextManager[Executor]:
        """The cluster at this address, or else the venue."""
        if not cluster or isinstance(self.venue, DebugVenue):
            return nullcontext(self.venue)
        if importlib.util.find_spec("distributed") is None:
            raise TournamentError(
                "--cluster needs Dask: install bscore with its cluster extra, bscore[cluster]"
            )
        from bscore.tournament.execution.cluster.client import open_cluster

        return open_cluster(cluster, self.venue.conditions)


@contextmanager
def open_session(submissions: Sequence[Submission], settings: Settings) -> Iterator[Session]:
    """Copy the bots to a temporary shelf, and load each once as it will be loaded to play."""
    shelf = Path(tempfile.mkdtemp(prefix="bscore-entrants-")).resolve()
    try:
        secrets = (settings.config, settings.out, DEFAULT_PARENT)
        private = {path.resolve() for path in secrets if path} | {shelf}
        hidden = tuple(sorted(map(str, private | {bot.path.resolve() for bot in submissions})))
        conditions = Conditions(settings.limits, hidden, settings.require_sandbox, settings.jobs)
        with (DebugVenue if settings.debug else Venue)(conditions) as venue:
            if settings.debug:
                screened = [screen_in_place(bot, settings.game, shelf) for bot in submissions]
            else:
                copies = list(snapshot(submissions, shelf, frozenset(private)))
                screened = screen_all(copies, venue, settings.rules())
            entrants = [bot for bot in screened if isinstance(bot, Entrant)]
            rejected = [bot for bot in screened if isinstance(bot, Rejection)]
            yield Session(entrants, rejected, venue, shelf)
    finally:
        shutil.rmtree(shelf, ignore_errors=True)
