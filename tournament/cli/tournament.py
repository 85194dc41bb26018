"""`bscore tournament`."""

import logging
import shlex
import sys
from dataclasses import replace
from datetime import timedelta

import click
from rich.console import Console

from bscore.tournament.cli import options
from bscore.tournament.cli.progress import progress_bar
from bscore.tournament.commands.tournament.contest import Contest
from bscore.tournament.commands.tournament.estimate import estimate_seconds
from bscore.tournament.commands.tournament.runner import (
    debug_tournament,
    play_tournament,
    screened,
)
from bscore.tournament.execution.debug import live_output
from bscore.tournament.model.results import Results
from bscore.tournament.output.files import json_text
from bscore.tournament.output.outline import outline
from bscore.tournament.output.terminal import show_results
from bscore.tournament.output.text import plain
from bscore.tournament.settings.settings import Settings
from bscore.tournament.storage.folder import new_run_path


@click.command(epilog="\b\nExample:\n  bscore tournament --bots bots/ --rounds 100000")
@options.flags(
    "bots", "house", "shared", "rounds", *options.RULES, "games_per_table", "seed", "jobs"
)
@options.flags(*options.CONFINEMENT, "out", "record", "config", "cluster")
@click.option("--dry-run", is_flag=True, help="Show the plan and estimate its time; store nothing.")
@options.debug
@options.as_json
def tournament(dry_run: bool, debug: bool, as_json: bool, **flags: object) -> None:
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


def _show(results: Results, as_json: bool) -> None:
    if as_json:
        sys.stdout.writelines(json_text(results))
    else:
        show_results(results, Console())


def _dry_run(settings: Settings, as_json: bool) -> None:
    with screened(settings) as session:
        contest = Contest(settings, session.entrants, session.rejected)
        seconds = estimate_seconds(contest, session.venue)
    schedule, stored = contest.schedule, contest.stored()
    if as_json:
        plan = {"bots": list(stored.bots), "game": stored.game, "settings": stored.settings}
        counts = {"rejected": stored.rejected, "matches": schedule.matches, "games": schedule.games}
        timing = {"estimated_seconds": seconds, "jobs": settings.jobs}
        sys.stdout.writelines(json_text({**plan, **counts, "timing": timing}))
        return
    for line in outline(contest.rules, contest.entrants, schedule):
        click.echo(plain(line))
    duration = f"{seconds:.1f} s" if seconds < 60 else timedelta(seconds=round(seconds))
    click.echo(f"Estimated time on this machine with --jobs {settings.jobs}: {duration}")
