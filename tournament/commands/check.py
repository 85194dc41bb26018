"""Does a bot load, play every corner legally, keep to the limits and repeat itself?"""

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TypedDict

from bscore.tournament.engine.executor import Adaptive, do_nothing
from bscore.tournament.engine.session import open_session
from bscore.tournament.engine.shape import ContestShape
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.entrants.requirements import not_installed
from bscore.tournament.entrants.source import BotSource
from bscore.tournament.games import SUPPORT
from bscore.tournament.games.support import Scenario
from bscore.tournament.model.bots import Entrant, Rejection, Submission
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import Rules
from bscore.tournament.model.leg import Fault, LegResult, LegSpec, PlayerResult
from bscore.tournament.model.results import PassedOver
from bscore.tournament.model.text import some_of
from bscore.tournament.model.units import show_duration, show_size
from bscore.tournament.settings import Settings

CHECK_FORMAT = 1
#: Without --seed, every check of a bot is the same, so that --debug meets the same fault.
USUAL_SEED = 0
LINES_OF_OUTPUT = 8
_MOST_FAULTS = 3
#: The share of a limit beyond which a slower machine or another opponent is a danger.
_NEAR_THE_LIMIT = 0.5
#: About how many times more decisions slow opponents draw from a bot than ordinary ones do.
_DRAWN_OUT = 8


@dataclass(frozen=True)
class Finding:
    """A fault, and where it was met."""

    fault: Fault
    scenario: str
    seats: int
    #: What the bot printed in that scenario.
    output: str


@dataclass
class BotReport:
    """All that was learnt of one bot."""

    bot: Submission
    #: Whether a warning fails it.
    strict: bool
    rejection: Rejection | None = None
    shared: tuple[str, ...] = ()
    findings: list[Finding] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    table_sizes: set[int] = field(default_factory=set)
    games: int = 0
    total: PlayerResult = field(default_factory=PlayerResult)
    #: Whether the same seed gave the same games; None if that was not tried.
    repeats: bool | None = None

    @property
    def faultless(self) -> bool:
        return self.rejection is None and not self.findings

    @property
    def passed(self) -> bool:
        return self.faultless and not (self.strict and self.warnings)

    @property
    def mean_cpu(self) -> float | None:
        """None where it was not measured."""
        cpu, decisions = self.total.cpu, self.total.decisions
        return cpu / decisions if cpu and decisions else None


@dataclass(frozen=True)
class CheckReport:
    """A whole check."""

    shape: ContestShape
    strict: bool
    reports: list[BotReport]
    passed_over: list[PassedOver]
    #: About the paths, and not about any one bot.
    warnings: list[str]
    #: The bots that ask for each package that is not installed.
    not_installed: dict[str, list[str]]

    @property
    def passed(self) -> bool:
        if not self.reports or (self.strict and (self.passed_over or self.warnings)):
            return False
        return all(report.passed for report in self.reports)


def check_bots(
    settings: Settings, *, strict: bool = False, progress: Callable[[int, int], None] = do_nothing
) -> CheckReport:
    """A report on each bot, by name. `progress` is told how many are done, and of how many."""
    if not settings.bots:
        raise UsageError("no bots: give a PATH, or a --config that lists some")
    found = discover(settings.bots, settings.game, shared=settings.shared)
    if not found.bots and not found.passed_over:
        raise UsageError(f"there are no bots in {', '.join(map(str, settings.bots))}")
    shape = ContestShape.of(settings)
    progress(0, len(found.bots))
    with open_session(found.bots, settings) as session:
        screened: dict[str, Entrant | Rejection] = {bot.name: bot for bot in session.entrants}
        screened |= {bot.name: bot for bot in session.rejected}
        checks = [
            _BotCheck(bot, strict, settings).run(screened[bot.name], shape) for bot in found.bots
        ]
        reports = session.executor.play_adaptively(checks, lambda done: progress(done, len(checks)))
    wanted = not_installed(found.bots)
    return CheckReport(shape, strict, reports, found.passed_over, found.warnings, wanted)


def scenarios(settings: Settings) -> Iterator[tuple[Scenario, Rules]]:
    """Ordinary play first. A contest that fixes the table size is checked at that size alone."""
    game, usual = settings.game, settings.rules()
    own = SUPPORT[game.name].SCENARIOS
    yield replace(own.ordinary, games=min(own.ordinary.games, settings.games_per_table)), usual
    short = {name: min(most, getattr(usual, name)) for name, most in own.ceilings.items()}
    for seats in (usual.seats, *(() if settings.table_size else own.sizes)):
        rules = game.rules(**game.arguments(usual) | short | {"seats": seats})
        yield from ((scenario, rules) for scenario in own.corners)


_PlayedScenario = tuple[Scenario, LegSpec, LegResult]


class _BotCheck:
    """Puts one bot through its game's scenarios, and then through a leg of the contest."""

    def __init__(self, bot: Submission, strict: bool, settings: Settings) -> None:
        self._source, self._settings = BotSource(bot), settings
        self._report = BotReport(bot, strict)
        self._written: set[str] = set()
        self._seed = USUAL_SEED if settings.seed is None else settings.seed

    def run(self, bot: Entrant | Rejection, shape: ContestShape) -> Adaptive[BotReport]:
        report = self._report
        report.warnings += self._source.warnings(bot.folder if isinstance(bot, Entrant) else None)
        if isinstance(bot, Rejection):
            return replace(report, rejection=bot)
        report.shared = bot.shared
        played: list[_PlayedScenario] = []
        for scenario, rules in scenarios(self._settings):
            result = yield (leg := scenario.leg(bot, rules, self._seed))
            played.append((scenario, leg, result))
            if not self._note(scenario, result):
                break
        if report.faultless:
            report.warnings += _silences(played)
            if not self._settings.debug:
                yield from self._repeat(played)
        if report.faultless:
            yield from self._play_contest(bot, shape, fresh=played[0][2].players[0])
        if report.faultless:
            report.warnings += self._near_limits()
        if self._written:
            report.warnings.append(_nothing_is_kept(bot, self._written))
        return report

    def _repeat(self, played: Sequence[_PlayedScenario]) -> Adaptive[None]:
        """Play each scenario again, and compare the games move for move."""
        for scenario, leg, result in played:
            again = yield leg
            if again.players[0].first_faults:
                self._note(scenario, again)
                return
            if list(again.recordings) != list(result.recordings):
                self._report.repeats = False
                self._report.warnings.append(
                    "it does not repeat under one seed: draw from view.rng, not from the clock or "
                    "an unseeded generator"
                )
                return
        self._report.repeats = True

    def _play_contest(
        self, bot: Entrant, shape: ContestShape, fresh: PlayerResult
    ) -> Adaptive[None]:
        """Play the contest's longest leg. `fresh` is the bot's part in a short one."""
        settings, tables = self._settings, next(shape.legs())
        own, limits = SUPPORT[settings.game.name].SCENARIOS, settings.limits
        scenario = replace(own.ordinary, name=f"in a contest of {shape.rounds:,} rounds")
        result = yield scenario.leg_at(tables, bot, settings.rules(), self._seed)
        self._note(scenario, result)
        if not self._report.faultless or settings.debug:
            return
        # Might more decisions in the same games take it over a limit? One that is over the mean
        # has got by on the allowance that every process starts with.
        used = result.players[0]
        memory = fresh.peak_memory + _DRAWN_OUT * (used.peak_memory - fresh.peak_memory)
        if used.cpu > limits.mean_cpu * used.decisions or memory > limits.memory_limit:
            name = f"{scenario.name} against opponents who draw games out"
            scenario = replace(scenario, name=name, opponents=own.slow_opponents)
            self._note(scenario, (yield scenario.leg_at(tables, bot, settings.rules(), self._seed)))

    def _near_limits(self) -> Iterator[str]:
        report, limits = self._report, self._settings.limits
        for option, used, limit in (
            ("--mean-cpu", report.mean_cpu or 0, limits.mean_cpu),
            ("--load-timeout", report.total.load_seconds, limits.load_timeout),
        ):
            if used > _NEAR_THE_LIMIT * limit:
                room = f"it has little room under {option} {show_duration(limit)}"
                yield f"{room}: a slower machine may time it out"
        if report.total.peak_memory > _NEAR_THE_LIMIT * limits.memory_limit:
            yield f"it has little room under --memory-limit {show_size(limits.memory_limit)}"

    def _note(self, scenario: Scenario, result: LegResult) -> bool:
        """Add a result to the report. Says whether more scenarios are worth their time."""
        report, played, seats = self._report, result.players[0], len(result.players)
        report.table_sizes.add(seats)
        report.games += result.games
        report.total += played
        self._written.update(played.written)
        for fault in played.first_faults[:1]:
            if all(_cause(fault) != _cause(known.fault) for known in report.findings):
                if fault.kind == "illegal":
                    place = self._source.place_of_act()
                    fault = replace(fault, message=f"{place}: {fault.message}")
                report.findings.append(Finding(fault, scenario.name, seats, played.output))
            return fault.kind in ("error", "illegal") and len(report.findings) < _MOST_FAULTS
        return True


def _nothing_is_kept(bot: Entrant, written: Collection[str]) -> str:
    home = bot.main.rpartition("/")[0] + "/"
    files = sorted(name.replace(os.sep, "/").removeprefix(home) for name in {*written} - {"."})
    does = f"writes {some_of(files, 3)} in" if files else "changes"
    return (
        f"it {does} its own folder, but nothing is kept between matches: "
        "each leg starts from the files as you handed them in"
    )


def _silences(played: Sequence[_PlayedScenario]) -> list[str]:
    calls = Counter[str]()
    for scenario, _, result in played:
        if scenario.if_silent:
            calls[scenario.if_silent] += result.players[0].profile["calls"]
    return [warning for warning, count in calls.items() if not count]


def _cause(fault: Fault) -> tuple[str, str]:
    """What faults with one fix have in common: an error's line, or else just the kind."""
    return fault.kind, fault.message.partition(": ")[0] if fault.kind == "error" else ""


# What `bscore check --json` prints. These names are public.


class CheckFault(TypedDict):
    kind: str
    message: str
    traceback: str
    asked: str | None
    legal_moves: str | None
    trial: str
    table_size: int
    output: str


class CheckedBot(TypedDict):
    bot: str
    passed: bool
    rejected: str | None
    faults: list[CheckFault]
    warnings: list[str]
    shared: list[str]
    table_sizes: list[int]
    games: int
    decisions: int
    repeats: bool | None


class CheckTiming(TypedDict):
    seconds_per_decision: dict[str, float | None]
    load_seconds: dict[str, float]
    peak_memory: dict[str, int]


class Check(TypedDict):
    format: int
    game: str
    rounds: int
    strict: bool
    passed: bool
    bots: list[CheckedBot]
    passed_over: list[PassedOver]
    warnings: list[str]
    not_installed: dict[str, list[str]]
    timing: CheckTiming


def as_data(outcome: CheckReport, settings: Settings) -> Check:
    reports = outcome.reports
    return {
        "format": CHECK_FORMAT,
        "game": settings.game.name,
        "rounds": outcome.shape.rounds,
        "strict": outcome.strict,
        "passed": outcome.passed,
        "bots": [
            {
                "bot": report.bot.name,
                "passed": report.passed,
                "rejected": report.rejection.reason if report.rejection else None,
                "faults": list(map(_fault_data, report.findings)),
                "warnings": report.warnings,
                "shared": list(report.shared),
                "table_sizes": sorted(report.table_sizes),
                "games": report.games,
                "decisions": report.total.decisions,
                "repeats": report.repeats,
            }
            for report in reports
        ],
        "passed_over": outcome.passed_over,
        "warnings": outcome.warnings,
        "not_installed": outcome.not_installed,
        "timing": {
            "seconds_per_decision": {report.bot.name: report.mean_cpu for report in reports},
            "load_seconds": {report.bot.name: report.total.load_seconds for report in reports},
            "peak_memory": {report.bot.name: report.total.peak_memory for report in reports},
        },
    }


def _fault_data(finding: Finding) -> CheckFault:
    message, _, traceback = finding.fault.message.partition("\n")
    return {
        "kind": finding.fault.kind,
        "message": message,
        "traceback": traceback,
        "asked": finding.fault.question,
        "legal_moves": finding.fault.legal_moves,
        "trial": finding.scenario,
        "table_size": finding.seats,
        "output": "\n".join(last_lines(finding.output)),
    }


def last_lines(output: str) -> list[str]:
    lines = output.strip().splitlines()
    return [line[:200] for line in lines[-LINES_OF_OUTPUT:]]
