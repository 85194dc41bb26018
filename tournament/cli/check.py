"""`bscore check`."""

import json
import sys
from dataclasses import replace

import click
from rich.console import Console

from bscore.tournament.cli import options
from bscore.tournament.cli.progress import activity
from bscore.tournament.commands.check.examination import USUAL_SEED
from bscore.tournament.commands.check.inspection import check_bots
from bscore.tournament.commands.check.wording import as_data, show_outcome
from bscore.tournament.execution.debug import live_output

_EXAMPLES = """\b
Examples:
  bscore check my_bot.py
  bscore check entries/ --config contest.toml --strict --json"""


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
