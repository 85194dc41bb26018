"""`bscore intake`."""

import json
from collections import Counter
from pathlib import Path

import click
from rich.console import Console

from bscore.tournament.cli import options
from bscore.tournament.cli.progress import activity
from bscore.tournament.entrants.requirements import describe_not_installed
from bscore.tournament.intake import Intake, take_in
from bscore.tournament.model import units
from bscore.tournament.model.text import command_line, listed
from bscore.tournament.report.console import columns, literal, say

_EXAMPLES = """\b
Examples:
  bscore intake submissions.zip --into bots
  bscore intake download/ --into bots --roster class.csv --json"""
_STYLES = {"entered": "green", "refused": "red", "missing": "yellow"}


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
    help="The class, as .csv or .xlsx. It gives names and groups, and who sent nothing.",
)
@click.option("--prune", is_flag=True, help="Remove the bots of owners who are not in DOWNLOAD.")
@options.as_json
def intake(download: Path, into: Path, roster: Path | None, prune: bool, as_json: bool) -> None:
    """Turn a class's download into a folder of bots.

    DOWNLOAD is a folder or a zip from Canvas, Moodle, Blackboard, Brightspace, Autolab or
    Gradescope, or one with a file, folder or archive for each owner. It is never changed, and no
    bot is run.
    """
    with activity() as show:
        result = take_in(
            download, into, roster, lambda done, of: show(f"{done:,} of {of:,} read"), prune=prune
        )
    if as_json:
        click.echo(json.dumps(result, indent=1))
    else:
        show_intake(result, into, Console())


def show_intake(intake: Intake, into: Path, console: Console) -> None:
    submissions = intake["submissions"]
    say(console, f"Layout: {intake['layout']}")
    rows = [[literal(console, heading, "bold") for heading in ("Owner", "Status", "Notes")]]
    for row in submissions:
        status = literal(console, row["status"], _STYLES[row["status"]])
        members = [member["name"] for member in row["members"]]
        notes = filter(None, (row["reason"], f"members: {listed(members)}" * (len(members) > 1)))
        rows.append([literal(console, row["owner"]), status, literal(console, "; ".join(notes))])
    for line in columns(rows, left=range(3), gap=2):
        console.print(line, soft_wrap=True)
    counts = Counter[str](row["status"] for row in submissions)
    totals = ", ".join(f"{counts[status]:,} {status}" for status in _STYLES if counts[status])
    say(console)
    for text in describe_not_installed(intake["not_installed"]):
        say(console, text, "yellow")
    say(console, f"{totals}.", "bold")
    if counts["entered"]:
        check = command_line(["bscore", "check", str(into)])
        say(console, f"No bot has been run yet. Next: {check}")
