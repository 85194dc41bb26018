"""A whole check: finds the bots, screens them and examines each."""

from collections.abc import Callable

from bscore.tournament.commands.check.examination import Examination
from bscore.tournament.commands.check.hooks import Source
from bscore.tournament.commands.check.rehearsal import Rehearsal
from bscore.tournament.commands.check.report import Outcome, Report
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.execution.session import open_session
from bscore.tournament.model.bots import Submission
from bscore.tournament.model.errors import UsageError
from bscore.tournament.settings.settings import Settings


def check_bots(
    settings: Settings,
    *,
    strict: bool = False,
    progress: Callable[[int, int], None] = lambda *_: None,
) -> Outcome:
    """A report on each bot, by name. `progress` is told how many are done, and of how many."""
    if not settings.bots:
        raise UsageError("no bots: give a PATH, or a --config that lists some")
    found = discover(settings.bots, settings.game, shared=settings.shared)
    if not found.bots and not found.passed_over:
        raise UsageError(f"there are no bots in {', '.join(map(str, settings.bots))}")
    bots = found.bots
    outcome = Outcome(Rehearsal.of(settings), strict, [], found.passed_over, found.warnings)
    progress(0, len(bots))
    with open_session(bots, settings) as session:
        entrants = {entrant.name: entrant for entrant in session.entrants}
        rejections = {rejection.name: rejection for rejection in session.rejected}

        def examine(bot: Submission) -> Report:
            source = Source(bot)
            report = Report(bot, strict, rejections.get(bot.name), warnings=[*source.warnings()])
            if entrant := entrants.get(bot.name):
                report.shared = entrant.shared
                Examination(report, entrant, source, settings, session.venue).run(outcome.rehearsal)
            return report

        for report in session.venue.each(examine, bots):
            outcome.reports.append(report)
            progress(len(outcome.reports), len(bots))
    return outcome
