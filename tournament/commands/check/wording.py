"""The reports of a check, for people and for scripts."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.text import Text

from bscore.tournament.commands.check.forecast import about_seconds, about_size
from bscore.tournament.commands.check.report import Finding, Outcome, Report
from bscore.tournament.commands.check.result import CHECK_FORMAT, Check, CheckFault
from bscore.tournament.output.console import literal, say
from bscore.tournament.output.logs import describe_fault
from bscore.tournament.output.text import command_line, counted, listed
from bscore.tournament.settings.limits import Limits
from bscore.tournament.settings.settings import Settings
from bscore.tournament.settings.units import show_duration, show_size

_LINES_OF_OUTPUT = 8
_FILES_NAMED = 8

#: A crash prints the stack, innermost first. What lies below the bot's own frames is ours.
_HOST_FRAMES = re.compile(
    r'^  File ".*session\.py", line \d+ in _host\n(  File .*\n)*', re.MULTILINE
)


def as_data(outcome: Outcome, settings: Settings) -> Check:
    reports = outcome.reports
    return {
        "format": CHECK_FORMAT,
        "game": settings.game.name,
        "rounds": outcome.rehearsal.rounds,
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
                "decisions": report.decisions,
                "repeats": report.repeats,
            }
            for report in reports
        ],
        "passed_over": outcome.passed_over,
        "warnings": outcome.warnings,
        "timing": {
            "seconds_per_decision": {report.bot.name: report.mean_cpu for report in reports},
            "load_seconds": {report.bot.name: report.load_seconds for report in reports},
            "peak_memory": {report.bot.name: report.peak_memory for report in reports},
        },
    }


def show_outcome(
    outcome: Outcome, settings: Settings, command: Sequence[str], console: Console
) -> None:
    """`command` is the one that made the check."""
    for report in outcome.reports:
        verdict = Text("passed", "bold green") if report.passed else Text("FAILED", "bold red")
        console.print(literal(console, f"{report.bot.name}: ", "bold") + verdict, soft_wrap=True)
        for text in _facts(report, settings.limits):
            for line in text.splitlines():
                say(console, f"  {line.expandtabs()}")
        for warning in report.warnings:
            say(console, f"  Warning: {warning}", "yellow")
    for entry in outcome.passed_over:
        say(console, f"Passed over {entry['path']}: {entry['reason']}", "yellow")
    for warning in outcome.warnings:
        say(console, f"Warning: {warning}", "yellow")
    if any(report.faultless for report in outcome.reports):
        say(console, outcome.rehearsal.describe())
    if len(outcome.reports) > 1 or outcome.passed_over:
        say(console, _count(outcome), "bold")
    elif outcome.reports[0].findings:
        say(console, f"To stop at the fault, or at a breakpoint(): {command_line(command)} --debug")
    if outcome.reports and not outcome.passed and all(each.faultless for each in outcome.reports):
        say(console, "No bot had a fault, but --strict allows no warning and nothing passed over.")


def _count(outcome: Outcome) -> str:
    passed = sum(report.passed for report in outcome.reports)
    count = f"{passed:,} of {counted(len(outcome.reports), 'bot')} passed"
    if left := len(outcome.passed_over):
        count += f", and {counted(left, 'path')} {'was' if left == 1 else 'were'} passed over"
    return f"{count}."


def _facts(report: Report, limits: Limits) -> Iterator[str]:
    if report.rejection:
        yield f"It cannot play: {report.rejection.reason}"
        yield _indented(report.rejection.details.splitlines()[-3 * _LINES_OF_OUTPUT :])
    for finding in report.findings:
        yield f"At a table of {finding.seats}, {finding.trial}:"
        yield _indented(describe_fault(finding.fault).splitlines())
        if printed := _last_lines(finding.output):
            yield _indented(["It last printed:", _indented(printed)])
    if report.faultless:
        sizes = listed([str(size) for size in sorted(report.table_sizes)])
        same = " The same seed gives the same moves." if report.repeats else ""
        yield f"{counted(report.games, 'game')} without a fault at tables of {sizes}.{same}"
    if report.faultless and report.mean_cpu is not None:
        yield (
            f"{about_seconds(report.mean_cpu)} of CPU a decision (the limit is "
            f"{show_duration(limits.mean_cpu)}), and none of {report.decisions:,} took over "
            f"{show_duration(limits.decision_timeout)}."
        )
        yield (
            f"{about_seconds(report.load_seconds)} to load (the limit is "
            f"{show_duration(limits.load_timeout)}), and {about_size(report.peak_memory)} of "
            f"memory (the limit is {show_size(limits.memory_limit)})."
        )
    if report.shared:
        yield f"It gets {_shared_files(report.shared)}."


def _shared_files(names: Sequence[str]) -> str:
    rest = len(names) - _FILES_NAMED
    shown = [*names[:_FILES_NAMED], *([f"{rest:,} more"] if rest > 0 else [])]
    return f"the shared file{'s' * (len(names) > 1)} {listed(shown)}"


def _fault_data(finding: Finding) -> CheckFault:
    message, _, traceback = finding.fault.message.partition("\n")
    return {
        "kind": finding.fault.kind,
        "message": message,
        "traceback": traceback,
        "asked": finding.fault.question,
        "legal_moves": finding.fault.legal_moves,
        "trial": finding.trial,
        "table_size": finding.seats,
        "output": "\n".join(_last_lines(finding.output)),
    }


def _last_lines(output: str) -> list[str]:
    lines = _HOST_FRAMES.sub("", output).strip().splitlines()
    return [line[:200] for line in lines[-_LINES_OF_OUTPUT:]]


def _indented(lines: Sequence[str]) -> str:
    return textwrap.indent("\n".join(lines), "  ")
