"""`bscore check`."""

import json
import sys
from dataclasses import replace

import click
from rich.console import Console

from bscore.tournament.cli import options
from bscore.tournament.cli.progress import activity
from bscore.tournament.commands.check.examination import USUAL_SEED, check_bots
from bscore.tournament.commands.check.wording import as_data, show_reports
from bscore.tournament.execution.debug import live_output

_EXAMPLES = """\b
Examples:
  bscore check my_bot.py
  bscore check entries/ --config contest.toml --json"""


@click.command(epilog=_EXAMPLES)
@click.argument("paths", nargs=-1, metavar="PATH...")
@options.flags(*options.RULES, "seed", game=options.BOTS_OWN, seed=str(USUAL_SEED))
@options.flags("jobs", "shared", *options.CONFINEMENT, "config")
@options.debug
@options.as_json
def check(paths: tuple[str, ...], debug: bool, as_json: bool, **flags: object) -> None:
    """Test bots for faults before they enter a tournament.

    Each bot plays under a tournament's limits, in the corners that break bots, and at several
    table sizes unless one is set. The exit code is 1 if any bot fails; warnings fail none.
    """
    settings = replace(options.settings_for_bots(paths, flags), debug=debug)
    if debug:
        with live_output(keep_stdout_clean=as_json):
            reports = check_bots(settings)
    else:
        with activity() as show:
            reports = check_bots(settings, lambda done, of: show(f"{done:,} of {of:,} checked"))
    if as_json:
        click.echo(json.dumps(as_data(reports, settings), indent=1))
    else:
        show_reports(reports, settings, ["bscore", *sys.argv[1:]], Console())
    if not all(report.passed for report in reports):
        sys.stdout.flush()
        sys.exit(1)
