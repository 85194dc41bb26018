"""The reports of a check, for people and for scripts."""

import re
import shlex
import textwrap
from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.text import Text

from bscore.tournament.commands.check.examination import Finding, Report
from bscore.tournament.commands.check.result import CHECK_FORMAT, Check, CheckFault
from bscore.tournament.output.console import literal, say
from bscore.tournament.output.logs import describe_fault
from bscore.tournament.output.text import counted, listed
from bscore.tournament.settings.limits import Limits
from bscore.tournament.settings.settings import Settings
from bscore.tournament.settings.units import show_duration

_LINES_OF_OUTPUT = 8

#: A crash prints the stack, innermost first. What lies below the bot's own frames is ours.
_HOST_FRAMES = re.compile(
    r'^  File ".*session\.py", line \d+ in _host\n(  File .*\n)*', re.MULTILINE
)


def as_data(reports: Sequence[Report], settings: Settings) -> Check:
    return {
        "format": CHECK_FORMAT,
        "game": settings.game.name,
        "passed": all(report.passed for report in reports),
        "bots": [
            {
                "bot": report.bot.name,
                "passed": report.passed,
                "rejected": report.rejection.reason if report.rejection else None,
                "faults": list(map(_fault_data, report.findings)),
                "warnings": report.warnings,
                "table_sizes": sorted(report.table_sizes),
                "games": report.games,
                "decisions": report.decisions,
                "repeats": report.repeats,
            }
            for report in reports
        ],
        "timing": {"seconds_per_decision": {r.bot.name: r.mean_cpu for r in reports}},
    }


def show_reports(
    reports: Sequence[Report], settings: Settings, command: Sequence[str], console: Console
) -> None:
    """`command` is the one that made the reports."""
    for report in reports:
        verdict = Text("passed", "bold green") if report.passed else Text("FAILED", "bold red")
        console.print(literal(console, f"{report.bot.name}: ", "bold") + verdict, soft_wrap=True)
        for text in _facts(report, settings.limits):
            for line in text.splitlines():
                say(console, f"  {line.expandtabs()}")
        for warning in report.warnings:
            say(console, f"  Warning: {warning}", "yellow")
    failed = [report for report in reports if not report.passed]
    if len(reports) > 1:
        say(console, f"{len(reports) - len(failed):,} of {len(reports):,} bots passed.", "bold")
    elif failed and failed[0].findings:
        say(console, f"To stop at the fault, or at a breakpoint(): {shlex.join(command)} --debug")


def _facts(report: Report, limits: Limits) -> Iterator[str]:
    if report.rejection:
        yield f"It cannot play: {report.rejection.reason}"
        yield _indented(report.rejection.details.splitlines()[-3 * _LINES_OF_OUTPUT :])
    for finding in report.findings:
        yield f"At a table of {finding.seats}, {finding.trial}:"
        yield _indented(describe_fault(finding.fault).splitlines())
        if printed := _last_lines(finding.output):
            yield _indented(["It last printed:", _indented(printed)])
    if report.passed:
        sizes = listed([str(size) for size in sorted(report.table_sizes)])
        same = ", and the same again under the same seed" if report.repeats else ""
        yield f"{counted(report.games, 'game')} without a fault at tables of {sizes}{same}."
        if report.mean_cpu is not None:
            mean, limit = float(f"{report.mean_cpu:.2g}"), show_duration(limits.mean_cpu)
            yield (
                f"{show_duration(mean)} of CPU a decision (the limit is {limit}), and none of "
                f"{report.decisions:,} took over {show_duration(limits.decision_timeout)}."
            )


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
