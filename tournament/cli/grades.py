"""`bscore grades`."""

from decimal import Decimal
from pathlib import Path

import click
from rich.console import Console

from bscore.tournament.commands.grades import Grading, write_grades
from bscore.tournament.model import units
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.text import counted
from bscore.tournament.report.console import say
from bscore.tournament.store.folder import RunFolder

_EXAMPLES = """\b
Examples:
  bscore grades run --roster class.csv --into graded.csv
  bscore grades run --roster class.xlsx --into graded.xlsx --points 20 --full-marks 0.6"""
_MOST_POINTS = 10**6


@click.command(epilog=_EXAMPLES)
@click.argument("path", metavar="DIR", type=units.path)
@click.option(
    "--roster",
    type=units.path,
    required=True,
    metavar="FILE",
    help="The gradebook as the course system exported it, or any roster.",
)
@click.option(
    "--into", type=units.path, required=True, metavar="FILE", help="Where the filled copy goes."
)
@click.option(
    "--column",
    metavar="HEADING",
    help="The column to fill or add.  [default: the only one for grades, or else Grade]",
)
@click.option(
    "--points", metavar="N", help="The highest grade.  [default: the roster's own, or else 100]"
)
@click.option(
    "--full-marks", default="1", metavar="RATE", help="The win rate that earns it.  [default: 1]"
)
def grades(
    path: Path, roster: Path, into: Path, column: str | None, points: str | None, full_marks: str
) -> None:
    """Fill in one column of a gradebook.

    A grade is points x min(1, win rate / full marks), and each member of a group gets it. Every
    other cell stays as it was, and so does the cell of anyone whose bot did not play.
    """
    most = None if points is None else _above_zero("--points", points, _MOST_POINTS)
    rate = _above_zero("--full-marks", full_marks, 1)
    with RunFolder.read(path) as folder:
        grading = write_grades(folder, roster, into, column, most, rate)
    _show(grading, into, Console())


def _above_zero(flag: str, text: str, most: int) -> Decimal:
    try:
        number = Decimal(text.removesuffix("%")) / (100 if text.endswith("%") and most == 1 else 1)
        if Decimal("0.0001") <= number <= most:
            return number
    except ArithmeticError:
        pass
    raise UsageError(f"{flag} must be a number above 0 and at most {most:,}, not {text!r}")


def _show(grading: Grading, into: Path, console: Console) -> None:
    column = f"{'the new' if grading.is_new_column else 'the'} column {grading.heading!r}"
    grades, points = counted(grading.filled, "grade"), f"{grading.points.normalize():f}"
    say(console, f"Wrote {into}, with {grades} out of {points} in {column}.", "bold")
    if grading.replaced:
        say(console, f"{grading.replaced:,} of those cells had a value already.", "yellow")
    if grading.moved_to:
        say(console, f"The file that was there is now {grading.moved_to}.", "yellow")
    for title, people in (
        ("Graded on another version than their latest upload:", grading.earlier),
        ("Left for you to fill in:", grading.left),
        ("Not on the roster, with the grade that each would have:", grading.unlisted),
    ):
        if people:
            say(console, title, "bold")
        for name, text in people:
            say(console, f"  {name}: {text}")
