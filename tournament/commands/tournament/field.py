"""Who plays in a tournament, who does not, and why."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bscore.tournament.commands.tournament.final import finalists
from bscore.tournament.commands.tournament.league import last_good_versions
from bscore.tournament.commands.tournament.resuming import with_kept_copies
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.execution.cluster.address import is_private
from bscore.tournament.execution.session import Session, open_session
from bscore.tournament.model.bots import Found, Rejection
from bscore.tournament.model.errors import TournamentError, UsageError
from bscore.tournament.model.results import Entry, PassedOver
from bscore.tournament.settings.settings import Settings
from bscore.tournament.storage.folder import shelf_of
from bscore.tournament.storage.store import stored_contest

log = logging.getLogger("bscore")


@dataclass(frozen=True)
class Field:
    session: Session
    baselines: list[str]
    finalists: list[str]
    passed_over: list[PassedOver]

    @property
    def rejected(self) -> list[Rejection]:
        """The bots that do not play. One whose earlier version plays for it is not among them."""
        playing = {bot.name for bot in self.session.entrants}
        return list(self._first_rejections(but_for=playing).values())

    def entries(self) -> list[Entry]:
        rejections = self._first_rejections(but_for=set())
        return [
            {
                "bot": bot.name,
                "version": bot.digest,
                "shared": list(bot.shared),
                "kept_last": rejections[bot.name].reason if bot.name in rejections else None,
            }
            for bot in self.session.entrants
        ]

    def table_size(self, settings: Settings) -> int:
        """The size that is set, or else the first usual size that the field fills."""
        sizes = settings.game.table_sizes if settings.table_size is None else (settings.table_size,)
        bots = [bot.name for bot in self.session.entrants]
        if settings.gauntlet and len(bots) > len(self.baselines):
            return sizes[0]
        if settings.gauntlet:
            raise TournamentError(f"--gauntlet needs an entrant besides the baselines{self._why()}")
        if len(bots) < sizes[-1]:
            found = f"only {bots[0] if len(bots) == 1 else len(bots)}" if bots else "none"
            raise TournamentError(
                f"too few bots: a table needs {sizes[-1]}, and {found} can play "
                f"(--house adds some){self._why()}"
            )
        return next(size for size in sizes if size <= len(bots))

    def _why(self) -> str:
        """With no run, no log is written, so the error itself says what became of a bot."""
        return "".join(f". {bot.name} cannot play: {bot.reason}" for bot in self.rejected[:1])

    def _first_rejections(self, but_for: set[str]) -> dict[str, Rejection]:
        first: dict[str, Rejection] = {}
        for bot in self.session.rejected:
            if bot.name not in but_for:
                first.setdefault(bot.name, bot)
        return first


@contextmanager
def screened_field(settings: Settings) -> Iterator[Field]:
    """The tournament's bots, of which enough have passed screening to play."""
    _check_usage(settings)
    try:
        found, baselines, leaders = _entries(settings)
        for warning in found.warnings:
            log.warning("%s", warning)
        for entry in found.passed_over:
            log.warning("passed over %s: %s", entry["path"], entry["reason"])
        with open_session(sorted(found.bots, key=lambda bot: bot.name), settings) as session:
            for bot in session.rejected:
                if bot.name in baselines:
                    raise TournamentError(f"the baseline {bot.name} cannot play: {bot.reason}")
                log.warning("rejected %s: %s", bot.name, bot.reason)
            if settings.keep_last and settings.out and session.rejected:
                session.admit(last_good_versions(settings.out, session.rejected))
            field = Field(session, baselines, leaders, found.passed_over)
            field.table_size(settings)
            yield field
    except OSError as error:
        subject = f"{error.filename}: " if error.filename else ""
        raise TournamentError(f"{subject}{error.strerror or error}") from None


def _check_usage(settings: Settings) -> None:
    if (settings.from_ is None) != (settings.top is None):
        raise UsageError("--from DIR and --top N go together: give both")
    if settings.cluster and not (settings.insecure_cluster or is_private(settings.cluster)):
        raise UsageError(
            f"the scheduler at {settings.cluster} is neither on loopback nor under TLS, so anyone "
            "on its network could read the deals and run code on this machine. Give a tls:// "
            "address, or --insecure-cluster if you trust that network"
        )


def _entries(settings: Settings) -> tuple[Found, list[str], list[str]]:
    """The bots, and the names of the baselines and of the finalists among them."""
    game, shared, given = settings.game, settings.shared, settings.baseline or ()
    found = discover((*settings.bots, *given), game, house=settings.house, shared=shared)
    baselines = [bot.name for bot in discover(given, game, shared=shared).bots]
    if given and not baselines:
        raise UsageError(f"there are no bots in --baseline {given[0]}")
    newcomers = finalists(settings)
    leaders = [bot.name for bot in newcomers]
    if clashes := {bot.name for bot in found.bots}.intersection(leaders):
        raise UsageError(f"{min(clashes)} comes through --from, so it cannot be entered again")
    found.bots.extend(newcomers)

    if settings.out and (stored := stored_contest(settings.out)) and stored.game == game.name:
        if settings.baseline is None:
            baselines = stored.baselines
        if settings.from_ is None and stored.sources:
            leaders = stored.sources.finalists
        kept = [name for name in (*baselines, *leaders) if name in stored.bots]
        found = with_kept_copies(found, kept, settings, stored, shelf_of(settings.out))
        baselines = [bot.name for bot in found.bots if bot.name in baselines]

    if not (settings.bots or settings.house or leaders):
        raise UsageError("no bots: give --bots PATH, or --house")
    if settings.gauntlet and not baselines:
        raise UsageError("--gauntlet needs at least one --baseline for the entrants to meet")
    return found, sorted(baselines), leaders
