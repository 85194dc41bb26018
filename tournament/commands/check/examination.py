"""Puts one bot through its game's trials, and then through a leg of the contest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from bscore.tournament.commands.check import forecast
from bscore.tournament.commands.check.forecast import Cost
from bscore.tournament.commands.check.hooks import Source
from bscore.tournament.commands.check.rehearsal import Rehearsal
from bscore.tournament.commands.check.report import Finding, Report
from bscore.tournament.commands.check.trial import Course, Trial
from bscore.tournament.execution.venue import Venue
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.games import Rules
from bscore.tournament.model.leg import Fault, Leg, LegResult, Performance
from bscore.tournament.settings.settings import Settings
from bscore.tournament.settings.units import show_duration, show_size

#: Without --seed, every check of a bot is the same, so that --debug meets the same fault.
USUAL_SEED = 0

_MOST_FAULTS = 3
#: The share of a limit beyond which a slower machine or another opponent is a danger.
_NEAR_THE_LIMIT = 0.5
#: About how many times more decisions the dawdlers draw from a bot than ordinary opponents do.
_DRAWN_OUT = 8
#: The CPU seconds that a bot may need for a longer leg than was asked for.
_PATIENCE = 30

_Played = tuple[Trial, Leg, LegResult]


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


class Examination:
    """Writes what it learns into the report."""

    def __init__(
        self, report: Report, bot: Entrant, source: Source, settings: Settings, venue: Venue
    ) -> None:
        self._report, self._bot, self._source = report, bot, source
        self._settings, self._venue = settings, venue
        self._course: Course = settings.game.part(__package__).COURSE
        self._seed = USUAL_SEED if settings.seed is None else settings.seed

    def run(self, rehearsal: Rehearsal) -> None:
        report = self._report
        played = list(self._play_trials())
        if report.faultless:
            report.warnings += _silences(played)
            if not self._settings.debug:
                self._repeat(played)
        if report.faultless:
            self._rehearse(rehearsal, fresh=played[0][2].performances[0])
        if report.faultless:
            report.warnings += self._near_limits()

    def _play_trials(self) -> Iterator[_Played]:
        for trial, rules in trials(self._settings):
            leg = trial.leg(self._bot, rules, self._seed)
            yield trial, leg, (result := self._venue.play(leg))
            if not self._take_in(trial, rules, result):
                return

    def _repeat(self, played: Sequence[_Played]) -> None:
        """Play each trial again, and compare the games move for move."""
        for trial, leg, result in played:
            again = self._venue.play(leg)
            if again.performances[0].first_faults:
                self._take_in(trial, leg.rules, again)
                return
            if again.recordings != result.recordings:
                self._report.repeats = False
                self._report.warnings.append(
                    "it does not repeat under one seed: draw from view.rng, not from the clock or "
                    "an unseeded generator"
                )
                return
        self._report.repeats = True

    def _rehearse(self, rehearsal: Rehearsal, fresh: Performance) -> None:
        """Play the contest's longest leg. `fresh` is the bot's part in a short one."""
        trial = replace(self._course.ordinary, name=f"in a contest of {rehearsal.rounds:,} rounds")
        leg = self._contest_leg(trial, rehearsal)
        self._take_in(trial, leg.rules, result := self._venue.play(leg))
        if not self._report.faultless or self._settings.debug:
            return
        if not rehearsal.chosen:
            self._report.warnings += self._other_lengths(trial, leg, result, rehearsal)
        elif self._could_be_worn_down(fresh, result.performances[0]):
            name = f"{trial.name} against opponents who draw games out"
            trial = replace(trial, name=name, opponents=self._course.dawdlers)
            self._take_in(trial, leg.rules, self._venue.play(self._contest_leg(trial, rehearsal)))

    def _contest_leg(self, trial: Trial, rehearsal: Rehearsal) -> Leg:
        return trial.leg_at(next(rehearsal.legs()), self._bot, self._settings.rules(), self._seed)

    def _could_be_worn_down(self, fresh: Performance, played: Performance) -> bool:
        """Whether more decisions in the same games might take it over a limit."""
        limits = self._settings.limits
        memory = fresh.peak_memory + _DRAWN_OUT * (played.peak_memory - fresh.peak_memory)
        # One that is over the mean has got by on the allowance that every process starts with.
        return played.cpu > limits.mean_cpu * played.decisions or memory > limits.memory_limit

    def _other_lengths(
        self, trial: Trial, leg: Leg, result: LegResult, rehearsal: Rehearsal
    ) -> Iterator[str]:
        alone = self._venue.play(forecast.apart(leg))
        short, usual = (Cost(each.games, each.performances[0]) for each in (alone, result))
        widest = forecast.play_widest(self._venue, self._bot, leg.rules, self._seed)
        yield from forecast.cost_warnings(short, usual, widest, rehearsal, self._settings.limits)
        if not forecast.depends_on_process(result, alone):
            return
        if usual.used.cpu * forecast.LONGER > _PATIENCE:
            yield (
                "its tables affect one another, so its strength may depend on a contest's length; "
                f"{forecast.ADVICE}"
            )
            return
        longer = rehearsal.longer(forecast.LONGER)
        later = self._venue.play(self._contest_leg(trial, longer))
        if faults := later.performances[0].first_faults:
            yield f"it fails at {longer.rounds:,} rounds: {faults[0].summary}; {forecast.ADVICE}"
        elif forecast.clearly_differ(before := _win_rates(result), after := _win_rates(later)):
            yield (
                f"its strength depends on a contest's length: it won {fmean(before):.0%} against "
                f"house bots at {rehearsal.rounds:,} rounds, and {fmean(after):.0%} at "
                f"{longer.rounds:,}; {forecast.ADVICE}"
            )

    def _near_limits(self) -> Iterator[str]:
        report, limits = self._report, self._settings.limits
        for flag, used, limit in (
            ("--mean-cpu", report.mean_cpu or 0, limits.mean_cpu),
            ("--load-timeout", report.load_seconds, limits.load_timeout),
        ):
            if used > _NEAR_THE_LIMIT * limit:
                room = f"it has little room under {flag} {show_duration(limit)}"
                yield f"{room}: a slower machine may time it out"
        if report.peak_memory > _NEAR_THE_LIMIT * limits.memory_limit:
            yield f"it has little room under --memory-limit {show_size(limits.memory_limit)}"

    def _take_in(self, trial: Trial, rules: Rules, result: LegResult) -> bool:
        """Add a trial's result to the report. Says whether more trials are worth their time."""
        report, played = self._report, result.performances[0]
        report.table_sizes.add(rules.seats)
        report.games += result.games
        report.decisions += played.decisions
        report.cpu += played.cpu
        report.load_seconds = max(report.load_seconds, played.load_seconds)
        report.peak_memory = max(report.peak_memory, played.peak_memory)
        for fault in played.first_faults[:1]:
            if all(_cause(fault) != _cause(known.fault) for known in report.findings):
                if fault.kind == "illegal":
                    place = self._source.place_of_act()
                    fault = fault._replace(message=f"{place}: {fault.message}")
                report.findings.append(Finding(fault, trial.name, rules.seats, played.output))
            return fault.kind in ("error", "illegal") and len(report.findings) < _MOST_FAULTS
        return True


def _silences(played: Sequence[_Played]) -> list[str]:
    calls = Counter[str]()
    for trial, _, result in played:
        if trial.if_silent:
            calls[trial.if_silent] += result.performances[0].profile["calls"]
    return [warning for warning, count in calls.items() if not count]


def _win_rates(result: LegResult) -> list[float]:
    return [winners.count(0) / len(winners) for winners in result.winners]


def _cause(fault: Fault) -> tuple[str, str]:
    """What faults with one fix have in common: an error's line, or else just the kind."""
    return fault.kind, fault.message.partition(": ")[0] if fault.kind == "error" else ""
