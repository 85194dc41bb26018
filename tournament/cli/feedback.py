"""`bscore feedback`."""

import logging
from pathlib import Path

import click

from bscore.tournament.commands.feedback import write_feedback
from bscore.tournament.model.text import counted, listed
from bscore.tournament.report.files import page_kind
from bscore.tournament.store.folder import RunFolder

log = logging.getLogger("bscore")


@click.command(epilog="\b\nExample:\n  bscore feedback runs/final --into feedback/")
@click.argument("path", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--into",
    required=True,
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="The folder for the pages, which are named after the bots.",
)
@click.option("--with-names", is_flag=True, help="Show the other entrants' names, not pseudonyms.")
def feedback(path: Path, into: Path, with_names: bool) -> None:
    """Write a page for each entrant's author.

    A page has that bot's results, profile, faults and output, and some games that it lost. It has
    no seed, no other entrant's name and nothing that another bot wrote. Rejected entrants get a
    page too.
    """
    with RunFolder.read(path) as folder:
        results = folder.results()
        pages = write_feedback(folder, results, into, with_names=with_names)
    log.info("Wrote %s in %s", counted(len(pages), "page"), into)
    if passed_over := [entry["path"] for entry in results["passed_over"]]:
        log.warning("no page for what the run passed over: %s", listed(passed_over))
    if others := sorted(
        page.name for page in {*into.glob("*.html")} - {*pages} if page_kind(page) == "feedback"
    ):
        log.warning("%s also holds pages that are not of this run: %s", into, listed(others))
