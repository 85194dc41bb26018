"""The one way in which a command screens its bots and plays their legs."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import bscore
from bscore.tournament.entrants.kept import keep_copy
from bscore.tournament.entrants.snapshot import snapshot
from bscore.tournament.execution.debug import DebugVenue, screen_in_process
from bscore.tournament.execution.isolation.conditions import Conditions
from bscore.tournament.execution.isolation.public import refuse_if_public
from bscore.tournament.execution.screening import screen_all
from bscore.tournament.execution.venue import Venue
from bscore.tournament.model.bots import Entrant, Rejection, Submission
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.settings.settings import Settings
from bscore.tournament.storage.folder import DEFAULT_PARENT
from bscore.tournament.storage.temporary import remove_abandoned_folders, temporary_folder


@dataclass
class Session:
    """Bots that have been screened, and the venue on this machine in which they can play."""

    entrants: list[Entrant]
    rejected: list[Rejection]
    venue: Venue
    #: The folder of the copies, the rejected bots' included.
    shelf: Path
    settings: Settings

    def admit(self, submissions: Sequence[Submission]) -> None:
        """Copy these bots to the shelf, and load each once as it will be loaded to play."""
        settings, private = self.settings, _private(self.settings, self.shelf)
        copies = list(snapshot(submissions, self.shelf, private, settings.shared))
        if settings.debug:
            pairs = zip(submissions, copies, strict=True)
            screened = [screen_in_process(bot, copy, settings.game) for bot, copy in pairs]
        else:
            screened = screen_all(copies, self.venue, settings.rules())
        self.entrants += [bot for bot in screened if isinstance(bot, Entrant)]
        self.rejected += [bot for bot in screened if isinstance(bot, Rejection)]

    def require_all(self) -> list[Entrant]:
        """The entrants, for a command that cannot go on without any one of its bots."""
        if reasons := [f"{bot.name} cannot play: {bot.reason}" for bot in self.rejected]:
            raise TournamentError("; ".join(reasons))
        return self.entrants

    def move_to(self, shelf: Path) -> None:
        """Put the copies on a lasting shelf, beside any that are there."""
        shelf.mkdir(exist_ok=True)
        for copy in list(self.shelf.iterdir()):
            keep_copy(copy, shelf)
        self.entrants = [replace(entrant, shelf=shelf) for entrant in self.entrants]
        self.shelf = shelf


@contextmanager
def open_session(submissions: Sequence[Submission], settings: Settings) -> Iterator[Session]:
    """Admit the bots to a temporary shelf."""
    remove_abandoned_folders()
    with temporary_folder() as shelf:
        if settings.out:
            refuse_if_public(settings.out)
        hidden = tuple(
            sorted(map(str, _private(settings, shelf) | _sources(submissions, settings)))
        )
        conditions = Conditions(
            settings.limits, hidden, settings.require_sandbox, settings.jobs, settings.rules().seats
        )
        with (DebugVenue if settings.debug else Venue)(conditions) as venue:
            session = Session([], [], venue, shelf, settings)
            session.admit(submissions)
            yield session


def _private(settings: Settings, shelf: Path) -> frozenset[Path]:
    """What no bot is given, even as a shared file."""
    paths = (settings.config, settings.out, DEFAULT_PARENT, shelf)
    return frozenset(Path(os.path.realpath(path)) for path in paths if path)


def _sources(submissions: Sequence[Submission], settings: Settings) -> set[Path]:
    """Where the entries came from. The house bots are public, whether or not they play."""
    own = (bot.path.parent if bot.kept else bot.path for bot in submissions)
    paths = (*own, *(bot.archive for bot in submissions if bot.archive), *settings.bots)
    house = Path(bscore.__file__).parent / "house"
    return {Path(os.path.realpath(path)) for path in paths if not path.is_relative_to(house)}
