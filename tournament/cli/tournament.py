"""`bscore tournament`."""

import json
import logging
import shlex
import sys
from dataclasses import replace
from datetime import timedelta
from typing import Any

import click
from rich.console import Console

from bscore.tournament.cli import options
from bscore.tournament.cli.progress import progress_bar
from bscore.tournament.debug import live_output
from bscore.tournament.estimate import estimate_seconds
from bscore.tournament.folder import new_run_path
from bscore.tournament.output.terminal import show_results
from bscore.tournament.output.text import plain
from bscore.tournament.runner import (
    debug_tournament,
    planned_contest,
    play_tournament,
    results_json,
)
from bscore.tournament.settings import Settings


@click.command(epilog="\b\nExample:\n  bscore tournament --bots bots/ --rounds 100000")
@click.option(
    "--bots", metavar="PATH", multiple=True, help="A bot, or a folder of bots. Repeatable."
)
@options.switch("--house/--no-house", "Add the house bots that are not entered already.")
@options.option("--rounds", "N", "Games that each pair shares.", Settings.rounds)
@options.rules
@options.option(
    "--games-per-table", "N", "Games that one bot instance plays.", Settings.games_per_table
)
@options.seed
@options.jobs
@options.limits
@options.option("--out", "DIR", "The run's folder. Give it again to resume.", "new, under runs/")
@options.option("--record", "N|all", "Games to record in each leg.", Settings.record)
@options.config
@options.option("--cluster", "ADDRESS", "Play on the Dask cluster with this scheduler.")
@click.option("--dry-run", is_flag=True, help="Show the plan and estimate its time; store nothing.")
@options.debug
@options.as_json
def tournament(dry_run: bool, debug: bool, as_json: bool, **flags: Any) -> None:
    """Play a round-robin and print the standings."""
    settings = options.settings_from(flags)
    if dry_run:
        _dry_run(settings, as_json)
        return
    if debug:
        with live_output(keep_stdout_clean=as_json):
            results = debug_tournament(settings)
        _show(results, as_json)
        click.echo("Nothing was stored: --debug keeps no results.", err=True)
        return
    if settings.cluster:
        # Dask prints tracebacks unless the root logger has a handler. We say its failure in a line.
        logging.getLogger().addHandler(logging.NullHandler())
    out = settings.out or new_run_path()
    try:
        with progress_bar() as progress:
            results = play_tournament(replace(settings, out=out), progress)
    except KeyboardInterrupt:
        again = ["bscore", *sys.argv[1:], *([] if settings.out else ["--out", str(out)])]
        click.echo(f"\nStopped. To resume:\n  {plain(shlex.join(again))}", err=True)
        raise
    _show(results, as_json)
    click.echo(f"The report, results and logs are in {plain(str(out))}", err=True)


def _show(results: dict[str, Any], as_json: bool) -> None:
    if as_json:
        sys.stdout.writelines(results_json(results))
    else:
        show_results(results, Console())


def _dry_run(settings: Settings, as_json: bool) -> None:
    with planned_contest(settings) as contest:
        seconds = estimate_seconds(contest)
    schedule, described = contest.schedule, contest.describe()
    bots = list(described["bots"])
    if as_json:
        plan = {name: described[name] for name in ("game", "settings", "rejected")}
        counts = {"matches": schedule.matches, "games": schedule.games}
        timing = {"estimated_seconds": seconds, "jobs": settings.jobs}
        click.echo(json.dumps({"bots": bots, **plan, **counts, "timing": timing}, indent=1))
        return
    for line in contest.outline():
        click.echo(plain(line))
    duration = f"{seconds:.1f} s" if seconds < 60 else timedelta(seconds=round(seconds))
    click.echo(f"Estimated time on this machine with --jobs {settings.jobs}: {duration}")
