"""`bscore check`."""

import json
import sys
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace

import click
from rich.console import Console
from rich.text import Text

from bscore.tournament.cli import options
from bscore.tournament.cli.progress import activity
from bscore.tournament.commands.check import (
    LINES_OF_OUTPUT,
    USUAL_SEED,
    BotReport,
    CheckReport,
    as_data,
    check_bots,
    last_lines,
)
from bscore.tournament.engine.inprocess import live_output
from bscore.tournament.entrants.requirements import describe_not_installed
from bscore.tournament.model.limits import Limits
from bscore.tournament.model.text import command_line, counted, listed, some_of
from bscore.tournament.model.units import about_seconds, about_size, show_duration, show_size
from bscore.tournament.report.console import literal, say
from bscore.tournament.report.logs import describe_fault
from bscore.tournament.settings import Settings

_EXAMPLES = """\b
Examples:
  bscore check my_bot.py
  bscore check entries/ --config contest.toml --strict --json"""
_FILES_NAMED = 8


@click.command(epilog=_EXAMPLES)
@click.argument("paths", nargs=-1, metavar="PATH...")
@click.option("--strict", is_flag=True, help="Fail on warnings, and on files that are passed over.")
@options.flags(*options.RULES, "rounds", "games_per_table", game=options.BOTS_OWN)
@options.flags("seed", seed=str(USUAL_SEED))
@options.flags("jobs", "shared", *options.CONFINEMENT, "config")
@options.debug
@options.as_json
def check(
    paths: tuple[str, ...], strict: bool, debug: bool, as_json: bool, **flags: object
) -> None:
    """Test bots for faults before they enter a tournament.

    Each bot plays under a tournament's limits, in the corners that break bots, and at several
    table sizes unless one is set. Then it plays as long as a contest of --rounds would keep its
    process going. The exit code is 1 if any bot fails.
    """
    settings = replace(options.settings_for_bots(paths, flags), debug=debug)
    if debug:
        with live_output(keep_stdout_clean=as_json):
            outcome = check_bots(settings, strict=strict)
    else:
        with activity() as show:
            outcome = check_bots(
                settings,
                strict=strict,
                progress=lambda done, of: show(f"{done:,} of {of:,} checked"),
            )
    if as_json:
        click.echo(json.dumps(as_data(outcome, settings), indent=1))
    else:
        show_outcome(outcome, settings, ["bscore", *sys.argv[1:]], Console())
    if not outcome.passed:
        sys.stdout.flush()
        sys.exit(1)


def show_outcome(
    outcome: CheckReport, settings: Settings, command: Sequence[str], console: Console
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
    for line in describe_not_installed(outcome.not_installed):
        say(console, line, "yellow")
    if any(report.faultless for report in outcome.reports):
        say(console, outcome.shape.describe())
    if len(outcome.reports) > 1 or outcome.passed_over:
        failures = [report for report in outcome.reports if not report.passed]
        say(console, _count(outcome) + " These failed:" * bool(failures), "bold")
        for report in failures:
            say(console, f"  {report.bot.name}: {_first_cause(report)}")
    elif outcome.reports[0].findings:
        say(console, f"To stop at the fault, or at a breakpoint(): {command_line(command)} --debug")
    if outcome.reports and not outcome.passed and all(each.faultless for each in outcome.reports):
        say(console, "No bot had a fault, but --strict allows no warning and nothing passed over.")


def _count(outcome: CheckReport) -> str:
    passed = sum(report.passed for report in outcome.reports)
    count = f"{passed:,} of {counted(len(outcome.reports), 'bot')} passed"
    if left := len(outcome.passed_over):
        count += f", and {counted(left, 'path')} {'was' if left == 1 else 'were'} passed over"
    return f"{count}."


def _first_cause(report: BotReport) -> str:
    if report.rejection:
        return report.rejection.reason
    faults = (f"{each.fault.kind}: {each.fault.summary}" for each in report.findings)
    return next(faults, None) or report.warnings[0]


def _facts(report: BotReport, limits: Limits) -> Iterator[str]:
    if report.rejection:
        yield f"It cannot play: {report.rejection.reason}"
        yield _indented(report.rejection.details.splitlines()[-3 * LINES_OF_OUTPUT :])
    for finding in report.findings:
        yield f"At a table of {finding.seats}, {finding.scenario}:"
        yield _indented(describe_fault(finding.fault).splitlines())
        if printed := last_lines(finding.output):
            yield _indented(["It last printed:", _indented(printed)])
    if report.faultless:
        sizes = listed([str(size) for size in sorted(report.table_sizes)])
        same = " The same seed gives the same moves." if report.repeats else ""
        yield f"{counted(report.games, 'game')} without a fault at tables of {sizes}.{same}"
    if report.faultless and report.mean_cpu is not None:
        yield (
            f"{about_seconds(report.mean_cpu)} of CPU a decision (the limit is "
            f"{show_duration(limits.mean_cpu)}), and none of {report.total.decisions:,} took over "
            f"{show_duration(limits.decision_timeout)}."
        )
        yield (
            f"{about_seconds(report.total.load_seconds)} to load (the limit is "
            f"{show_duration(limits.load_timeout)}), and {about_size(report.total.peak_memory)} of "
            f"memory (the limit is {show_size(limits.memory_limit)})."
        )
    if report.shared:
        files = some_of(report.shared, _FILES_NAMED, spare=0)
        yield f"It gets the shared file{'s' * (len(report.shared) > 1)} {files}."


def _indented(lines: Sequence[str]) -> str:
    return textwrap.indent("\n".join(lines), "  ")
