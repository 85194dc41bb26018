"""Puts bots through their game's trials."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from bscore.tournament.commands.check.hooks import Source
from bscore.tournament.commands.check.trial import Course, Trial
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.entrants.source import may_be_bot, outline
from bscore.tournament.execution.session import open_session
from bscore.tournament.execution.venue import Venue
from bscore.tournament.model.bots import Entrant, Rejection, Submission
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import Rules
from bscore.tournament.model.leg import Fault, Leg, LegResult
from bscore.tournament.settings.settings import Settings
from bscore.tournament.settings.units import show_duration

#: Without --seed, every check of a bot is the same, so that --debug meets the same fault.
USUAL_SEED = 0

_MOST_FAULTS = 3
#: The share of --mean-cpu beyond which a slower machine is a danger.
_NEAR_THE_LIMIT = 0.5

_Played = tuple[Trial, Leg, LegResult]


@dataclass(frozen=True)
class Finding:
    """A fault, and where it was met."""

    fault: Fault
    trial: str
    seats: int
    #: What the bot printed in that trial.
    output: str


@dataclass
class Report:
    """All that was learnt of one bot."""

    bot: Submission
    rejection: Rejection | None = None
    findings: list[Finding] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    table_sizes: set[int] = field(default_factory=set)
    games: int = 0
    decisions: int = 0
    cpu: float = 0.0
    #: Whether the same seed gave the same games; None if that was not tried.
    repeats: bool | None = None

    @property
    def passed(self) -> bool:
        return self.rejection is None and not self.findings

    @property
    def mean_cpu(self) -> float | None:
        """None where it was not measured."""
        return self.cpu / self.decisions if self.cpu and self.decisions else None


def check_bots(
    settings: Settings, progress: Callable[[int, int], None] = lambda *_: None
) -> list[Report]:
    """A report on each bot, by name. `progress` is told how many are done, and of how many."""
    if not settings.bots:
        raise UsageError("no bots: give a PATH, or a --config that lists some")
    bots = discover(settings.bots, settings.game).bots
    if not bots:
        raise UsageError(f"there are no bots in {', '.join(map(str, settings.bots))}")
    bots = _without_helpers(bots)
    progress(0, len(bots))
    reports: list[Report] = []
    with open_session(bots, settings) as session:
        venue = session.venue
        screened: list[Entrant | Rejection] = [*session.entrants, *session.rejected]
        by_name = {bot.name: bot for bot in screened}
        for report in venue.each(
            lambda bot: _examine(bot, by_name[bot.name], settings, venue), bots
        ):
            reports.append(report)
            progress(len(reports), len(bots))
    return reports


def trials(settings: Settings) -> Iterator[tuple[Trial, Rules]]:
    """Ordinary play first. A contest that fixes the table size is checked at that size alone."""
    game, usual = settings.game, settings.rules()
    course: Course = game.part(__package__).COURSE
    games = min(course.ordinary.games, settings.games_per_table)
    yield replace(course.ordinary, games=games), usual
    short = {name: min(most, getattr(usual, name)) for name, most in course.ceilings.items()}
    for seats in (usual.seats, *(() if settings.table_size else course.sizes)):
        rules = game.rules(**game.arguments(usual) | short | {"seats": seats})
        yield from ((trial, rules) for trial in course.corners)


def _examine(
    bot: Submission, entrant: Entrant | Rejection, settings: Settings, venue: Venue
) -> Report:
    source = Source(bot)
    report = Report(bot, warnings=list(source.warnings()))
    if isinstance(entrant, Rejection):
        report.rejection = entrant
        return report
    seed = USUAL_SEED if settings.seed is None else settings.seed
    played: list[_Played] = []
    for trial, rules in trials(settings):
        leg = trial.leg(entrant, rules, seed)
        played.append((trial, leg, result := venue.play(leg)))
        if not _take_in(report, trial, rules, result, source):
            break
    if not report.passed:
        return report

    report.warnings += _silences(played)
    if not settings.debug:
        _repeat(report, played, venue, source)
    if (report.mean_cpu or 0) > _NEAR_THE_LIMIT * settings.limits.mean_cpu:
        limit = show_duration(settings.limits.mean_cpu)
        report.warnings.append(
            f"it has little room under --mean-cpu {limit}: a longer run may time it out"
        )
    return report


def _silences(played: Sequence[_Played]) -> list[str]:
    calls = Counter[str]()
    for trial, _, result in played:
        if trial.if_silent:
            calls[trial.if_silent] += result.performances[0].profile["calls"]
    return [warning for warning, count in calls.items() if not count]


def _repeat(report: Report, played: Sequence[_Played], venue: Venue, source: Source) -> None:
    """Play each trial again, and compare the games move for move."""
    for trial, leg, result in played:
        again = venue.play(leg)
        if again.performances[0].first_faults:
            _take_in(report, trial, leg.rules, again, source)
            return
        if again.recordings != result.recordings:
            report.repeats = False
            report.warnings.append(
                "it does not repeat under one seed: draw from view.rng, not from the clock or "
                "an unseeded generator"
            )
            return
    report.repeats = True


def _take_in(report: Report, trial: Trial, rules: Rules, result: LegResult, source: Source) -> bool:
    """Add a trial's result to the report. Says whether more trials are worth their time."""
    played = result.performances[0]
    report.table_sizes.add(rules.seats)
    report.games += result.games
    report.decisions += played.decisions
    report.cpu += played.cpu
    for fault in played.first_faults[:1]:
        if all(_cause(fault) != _cause(known.fault) for known in report.findings):
            if fault.kind == "illegal":
                fault = fault._replace(message=f"{source.place_of_act()}: {fault.message}")
            report.findings.append(Finding(fault, trial.name, rules.seats, played.output))
        return fault.kind in ("error", "illegal") and len(report.findings) < _MOST_FAULTS
    return True


def _cause(fault: Fault) -> tuple[str, str]:
    """What faults with one fix have in common: an error's line, or else just the kind."""
    return fault.kind, fault.message.partition(": ")[0] if fault.kind == "error" else ""


def _without_helpers(bots: Sequence[Submission]) -> list[Submission]:
    """Leave out the files that are no bots and that a neighbour imports."""
    outlines = [(bot.main, found) for bot in bots if (found := outline(bot.main))]
    used = {
        (main.parent, name) for main, found in outlines for name in found.mentions - {main.stem}
    }
    return [bot for bot in bots if (bot.path.parent, bot.name) not in used or may_be_bot(bot.main)]
