"""`bscore intake`."""

import json
from pathlib import Path

import click
from rich.console import Console

from bscore.tournament.cli import options
from bscore.tournament.cli.progress import activity
from bscore.tournament.commands.intake.admission import take_in
from bscore.tournament.commands.intake.wording import show_intake
from bscore.tournament.settings import units

_EXAMPLES = """\b
Examples:
  bscore intake submissions.zip --into bots
  bscore intake download/ --into bots --roster class.csv --json"""


@click.command(epilog=_EXAMPLES)
@click.argument("download", type=units.path)
@click.option(
    "--into",
    type=units.path,
    required=True,
    metavar="DIR",
    help="The folder for the bots. Give it again to update it.",
)
@click.option(
    "--roster",
    type=units.path,
    metavar="FILE",
    help="A CSV of the class. It gives the names to show, and who sent nothing.",
)
@click.option("--prune", is_flag=True, help="Remove the bots of owners who are not in DOWNLOAD.")
@options.as_json
def intake(download: Path, into: Path, roster: Path | None, prune: bool, as_json: bool) -> None:
    """Turn a class's download into a folder of bots.

    DOWNLOAD is a folder or a zip from Canvas, Moodle or Gradescope, or one with a file, folder or
    zip for each owner. It is never changed, and no bot is run.
    """
    with activity() as show:
        result = take_in(
            download, into, roster, lambda done, of: show(f"{done:,} of {of:,} read"), prune=prune
        )
    if as_json:
        click.echo(json.dumps(result, indent=1))
    else:
        show_intake(result, into, Console())
