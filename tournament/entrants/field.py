"""The bots that pass screening, and those that do not."""

import logging
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from bscore.tournament.debug import screen_in_place
from bscore.tournament.entrants.entrant import Entrant, Rejection, Submission
from bscore.tournament.entrants.snapshot import snapshot
from bscore.tournament.errors import BotFailure
from bscore.tournament.folder import DEFAULT_PARENT
from bscore.tournament.games import Rules
from bscore.tournament.isolation.conditions import Conditions, describe_missing
from bscore.tournament.settings import Settings
from bscore.tournament.venue import Venue

log = logging.getLogger("bscore")


@dataclass(frozen=True)
class Field:
    entrants: tuple[Entrant, ...]
    rejected: tuple[Rejection, ...]
    #: What their processes run under.
    conditions: Conditions
    #: The folder of the copies, the rejected bots' included.
    shelf: Path

    def moved_to(self, shelf: Path) -> "Field":
        """The same field with its copies on another shelf, beside any that are there."""
        shelf.mkdir(exist_ok=True)
        for copy in self.shelf.iterdir():
            shutil.rmtree(shelf / copy.name, ignore_errors=True)
            shutil.move(copy, shelf)
        self.shelf.rmdir()
        entrants = tuple(replace(entrant, shelf=shelf) for entrant in self.entrants)
        return replace(self, entrants=entrants, shelf=shelf)


@contextmanager
def screened_field(submissions: Sequence[Submission], settings: Settings) -> Iterator[Field]:
    """Copy the bots to a temporary shelf, and load each once in a confined process."""
    shelf = Path(tempfile.mkdtemp(prefix="bscore-entrants-")).resolve()
    try:
        secrets = (settings.config, settings.out, DEFAULT_PARENT)
        private = {path.resolve() for path in secrets if path} | {shelf}
        hidden = tuple(sorted(map(str, private | {bot.path.resolve() for bot in submissions})))
        conditions = Conditions(settings.limits, hidden, settings.require_sandbox, settings.jobs)
        if settings.debug:
            screened = [screen_in_place(bot, settings.game, shelf) for bot in submissions]
        else:
            copies = list(snapshot(submissions, shelf, frozenset(private)))
            screened = _screen_all(copies, conditions, settings.rules(settings.game.table_sizes[0]))
        entrants = tuple(bot for bot in screened if isinstance(bot, Entrant))
        rejected = tuple(bot for bot in screened if isinstance(bot, Rejection))
        yield Field(entrants, rejected, conditions, shelf)
    finally:
        shutil.rmtree(shelf, ignore_errors=True)


def _screen_all(
    bots: list[Entrant | Rejection], conditions: Conditions, rules: Rules
) -> list[Entrant | Rejection]:
    protections: dict[str, bool] = {}

    def screen(bot: Entrant | Rejection) -> Entrant | Rejection:
        if isinstance(bot, Rejection):
            return bot
        process = venue.process(bot, rules, seed=0, rehearse=True)
        try:
            with process:
                process.start()
        except BotFailure as failure:
            reason, _, traceback = failure.message.partition("\n")
            return Rejection(bot.name, reason, "\n".join(filter(None, [traceback, process.output])))
        finally:
            protections.update(process.protections)
        return replace(bot, preload=process.preload)

    with Venue(conditions) as venue:
        screened = list(venue.threads.map(screen, bots))
    if missing := describe_missing(protections):
        log.warning("%s. Use --require-sandbox to refuse to run like this.", missing)
    return screened
