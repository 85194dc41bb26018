"""`bscore tournament`."""

import logging
import re
import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import click
from rich.console import Console

from bscore.tournament.cli import options
from bscore.tournament.cli.progress import ProgressBar
from bscore.tournament.commands.tournament import as_shown, debug_tournament, play_tournament
from bscore.tournament.commands.tournament.estimate import dry_run, time_takers
from bscore.tournament.commands.tournament.playing import ProgressListener
from bscore.tournament.commands.tournament.resuming import tournament_settings
from bscore.tournament.engine.inprocess import live_output
from bscore.tournament.model.results import Edition, Results
from bscore.tournament.model.text import command_line, plain
from bscore.tournament.report.files import json_text
from bscore.tournament.report.terminal import show_results, standings_so_far, where_the_time_goes
from bscore.tournament.settings import Settings
from bscore.tournament.store.database import STORE_FILE
from bscore.tournament.store.folder import RunFolder, new_run_path

#: A bot can try every seed below this, so one that is typed is no secret.
_GUESSABLE = 2**32

_EXAMPLES = """\b
Examples:
  bscore tournament --bots bots/ --rounds 100000
  bscore tournament --bots class/ --baseline house:odds --gauntlet --out grades
  bscore tournament --from grades --top 8 --rounds 100000 --out final"""


@click.command(epilog=_EXAMPLES)
@options.flags("bots", "house", "exclude", "shared", "rounds", *options.RULES, "games_per_table")
@options.flags("seed", "with_seed")
@options.flags("baseline", "gauntlet", "games", "from_", "top", "keep_last", "title")
@options.flags("jobs", *options.CONFINEMENT, "out", "record", "config")
@options.flags("cluster", "insecure_cluster")
@click.option("--dry-run", "plan", is_flag=True, help="Show the plan and its time; store nothing.")
@options.debug
@options.as_json
def tournament(plan: bool, debug: bool, as_json: bool, **flags: object) -> None:
    """Play a round-robin and print the standings."""
    settings = tournament_settings(options.given(flags), debug=debug)
    if plan:
        _show_plan(settings, as_json)
    elif debug:
        with live_output(keep_stdout_clean=as_json):
            results = debug_tournament(settings)
        _show(as_shown(results, settings), as_json)
        click.echo("Nothing was stored: --debug keeps no results.", err=True)
    else:
        if flags["seed"] is not None and (settings.seed or 0) < _GUESSABLE:
            logging.getLogger("bscore").info(
                "Seed %s is for practice: bots can guess it", settings.seed
            )
        _play(settings, as_json)


def _play(settings: Settings, as_json: bool) -> None:
    if settings.cluster:
        # Dask prints tracebacks unless the root logger has a handler. We say its failure in a line.
        logging.getLogger().addHandler(logging.NullHandler())
    out = settings.out or new_run_path()
    bar = ProgressBar()

    def show_standings(results: Results) -> None:
        bar.above = [standings_so_far(results, bar.console), ""]

    listener = ProgressListener(bar.show, show_standings if bar.in_terminal else None)
    try:
        with closing(bar):
            results = play_tournament(replace(settings, out=out), listener)
    except KeyboardInterrupt:
        click.echo(f"\n{_how_to_resume(settings, out)}", err=True)
        raise
    with RunFolder.read(out) as folder:
        history = folder.store.history()
    _show(as_shown(results, settings), as_json, history)
    click.echo(f"The report, results and logs are in {plain(str(out))}", err=True)


def _how_to_resume(settings: Settings, out: Path) -> str:
    if not (out / STORE_FILE).exists():
        return "Stopped before play."
    words = ["bscore", *sys.argv[1:], *([] if settings.out else ["--out", str(out)])]
    # The folder keeps the seed, which should not be shown.
    seedless = (
        word
        for before, word in zip(["", *words], words, strict=False)
        if before != "--seed" and not re.match("--seed($|=)", word)
    )
    return f"Stopped. To resume:\n  {plain(command_line(list(seedless)))}"


def _show(results: Results, as_json: bool, history: Sequence[Edition] = ()) -> None:
    if as_json:
        sys.stdout.writelines(json_text(results))
    else:
        show_results(results, Console(), history)


def _show_plan(settings: Settings, as_json: bool) -> None:
    plan, lines = dry_run(settings)
    if as_json:
        sys.stdout.writelines(json_text(plan))
        return
    seconds = plan["timing"]["estimated_seconds"]
    duration = f"{seconds:.1f} s" if seconds < 60 else timedelta(seconds=round(seconds))
    lines.append(f"Estimated time on this machine with --jobs {settings.jobs}: {duration}")
    lines.append(where_the_time_goes(time_takers(plan["timing"]["seconds_by_bot"])))
    for line in filter(None, lines):
        click.echo(plain(line))
