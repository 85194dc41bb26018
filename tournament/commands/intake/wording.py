"""An intake as the terminal shows it."""

from collections import Counter
from pathlib import Path

from rich.console import Console

from bscore.tournament.commands.intake.result import Intake
from bscore.tournament.output.console import columns, literal, say
from bscore.tournament.output.text import command_line

_STYLES = {"entered": "green", "refused": "red", "missing": "yellow"}


def show_intake(intake: Intake, into: Path, console: Console) -> None:
    submissions = intake["submissions"]
    rows = [[literal(console, heading, "bold") for heading in ("Owner", "Status", "Notes")]]
    for row in submissions:
        status = literal(console, row["status"], _STYLES[row["status"]])
        rows.append([literal(console, row["owner"]), status, literal(console, row["reason"])])
    for line in columns(rows, left=range(3), gap=2):
        console.print(line, soft_wrap=True)
    counts = Counter[str](row["status"] for row in submissions)
    totals = ", ".join(f"{counts[status]:,} {status}" for status in _STYLES if counts[status])
    say(console)
    say(console, f"{totals}.", "bold")
    if counts["entered"]:
        check = command_line(["bscore", "check", str(into)])
        say(console, f"No bot has been run yet. Next: {check}")
