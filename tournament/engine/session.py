"""How a command begins: its bots are copied and screened, and it gets an executor for them."""

import logging
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import bscore
from bscore.tournament.engine.executor import do_nothing
from bscore.tournament.engine.inprocess import InProcessExecutor
from bscore.tournament.engine.isolation.launcher import SandboxConfig
from bscore.tournament.engine.isolation.readable import refuse_if_readable
from bscore.tournament.engine.local import LocalExecutor
from bscore.tournament.entrants.snapshot import keep_copy, snapshot
from bscore.tournament.model.bots import Entrant, Rejection, Submission
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.settings import Settings
from bscore.tournament.store.disk import remove_abandoned_folders, temporary_folder
from bscore.tournament.store.folder import DEFAULT_PARENT

log = logging.getLogger("bscore")

#: Given the copies, it gives by name those that need no screening, as screening would.
Recall = Callable[[Sequence[Entrant]], Mapping[str, Entrant]]


def _nothing(_copies: Sequence[Entrant]) -> Mapping[str, Entrant]:
    return {}


@dataclass
class Session:
    """Bots that have been screened, and an executor on this machine that can play them."""

    entrants: list[Entrant]
    rejected: list[Rejection]
    executor: LocalExecutor | InProcessExecutor
    #: The folder of the copies, the rejected bots' included.
    snapshot_dir: Path
    settings: Settings
    #: Whether screening was left out, because an earlier run's findings still hold.
    is_recalled: bool = False

    def admit(
        self,
        submissions: Sequence[Submission],
        recall: Recall = _nothing,
        meanwhile: Callable[[], None] = do_nothing,
    ) -> None:
        """Copy these bots, and screen the copies. `meanwhile` is called as processes start."""
        settings, private = self.settings, _private(self.settings, self.snapshot_dir)
        copies = list(snapshot(submissions, self.snapshot_dir, private, settings.shared))
        bots = [bot for bot in copies if isinstance(bot, Entrant)]
        known = recall(bots)
        outcomes = self._screen([bot for bot in bots if bot.name not in known], meanwhile)
        # A bot that was rejected is tried again. If it passes, the contest has changed after all.
        if known and any(isinstance(bot, Entrant) for bot in outcomes.values()):
            outcomes |= self._screen([bot for bot in bots if bot.name in known])
        elif known:
            self.is_recalled = True
        screened = [
            outcomes.get(bot) or known[bot.name] if isinstance(bot, Entrant) else bot
            for bot in copies
        ]
        self.entrants += [bot for bot in screened if isinstance(bot, Entrant)]
        self.rejected += [bot for bot in screened if isinstance(bot, Rejection)]

    def prepare_to_play(self) -> None:
        """The executor learns from screening how each bot's legs can share a process."""
        if self.is_recalled:
            self.is_recalled = False
            self._screen(self.entrants)

    def require_all(self) -> list[Entrant]:
        """The entrants, for a command that cannot go on without any one of its bots."""
        if reasons := [f"{bot.name} cannot play: {bot.reason}" for bot in self.rejected]:
            raise TournamentError("; ".join(reasons))
        return self.entrants

    def keep_copies(self, snapshot_dir: Path) -> None:
        """Put copies in a lasting folder too, beside any that are there."""
        snapshot_dir.mkdir(exist_ok=True)
        for copy in self.snapshot_dir.iterdir():
            keep_copy(copy, snapshot_dir)

    def _screen(
        self, bots: list[Entrant], meanwhile: Callable[[], None] = do_nothing
    ) -> dict[Entrant, Entrant | Rejection]:
        if bots and isinstance(self.executor, LocalExecutor):
            self.executor.prepare(bots[0])
            meanwhile()
        return dict(zip(bots, self.executor.screen(bots, self.settings.rules()), strict=True))


@contextmanager
def open_session(
    submissions: Sequence[Submission],
    settings: Settings,
    *,
    recall: Recall = _nothing,
    meanwhile: Callable[[], None] = do_nothing,
) -> Iterator[Session]:
    """The copies that play go when the session ends."""
    remove_abandoned_folders()
    with temporary_folder() as snapshot_dir, ExitStack() as stack:
        if settings.out:
            refuse_if_readable(settings.out)
        executor: LocalExecutor | InProcessExecutor = InProcessExecutor()
        if not settings.debug:
            hidden = _private(settings, snapshot_dir) | _sources(submissions, settings)
            sandbox = SandboxConfig(
                limits=settings.limits,
                hidden=tuple(sorted(map(str, hidden))),
                require_sandbox=settings.require_sandbox,
                jobs=settings.jobs,
                seats=settings.rules().seats,
            )
            executor = stack.enter_context(closing(LocalExecutor(sandbox)))
        session = Session([], [], executor, snapshot_dir, settings)
        session.admit(submissions, recall, meanwhile)
        yield session


def announce(settings: Settings, seed: int) -> str | None:
    """Say what is about to be played. Returns the seed, if it may be shown."""
    source = "The seed is the config file's" if settings.seed_is_secret else f"Seed {seed}"
    log.info("%s, at tables of %s. %s", settings.game.title, settings.rules().seats, source)
    return None if settings.seed_is_secret else str(seed)


def _private(settings: Settings, snapshot_dir: Path) -> frozenset[Path]:
    """What no bot is given, even as a shared file."""
    paths = (settings.config, settings.out, DEFAULT_PARENT, snapshot_dir)
    return frozenset(Path(os.path.realpath(path)) for path in paths if path)


def _sources(submissions: Sequence[Submission], settings: Settings) -> set[Path]:
    """Where the entries came from. The house bots are public, whether or not they play."""
    own = (bot.path.parent if bot.kept else bot.path for bot in submissions)
    paths = (*own, *(bot.archive for bot in submissions if bot.archive), *settings.bots)
    house = Path(bscore.__file__).parent / "house"
    return {Path(os.path.realpath(path)) for path in paths if not path.is_relative_to(house)}
