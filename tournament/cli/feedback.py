"""`bscore feedback`."""

import logging
from pathlib import Path

import click

from bscore.tournament.commands.feedback import check_zip_is_free, pack_pages, write_feedback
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
@click.option(
    "--zip",
    "archive",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Also pack the pages, under the names that the course system takes back.",
)
def feedback(path: Path, into: Path, with_names: bool, archive: Path | None) -> None:
    """Write a page for each entrant's author.

    A page says what to do next, and has that bot's results, profile, faults and output, and some
    games that it lost. It has no seed, no other entrant's name and nothing that another bot wrote.
    Whoever was rejected, or refused at intake, gets a page with the reason.
    """
    if archive:
        check_zip_is_free(archive)
    with RunFolder.read(path) as folder:
        results = folder.final_results()
        pages = write_feedback(folder, results, into, with_names=with_names)
    log.info("Wrote %s in %s", counted(len(pages), "page"), into)
    if archive:
        pack_pages(pages, folder.contest().owners, archive)
        log.info("Packed them in %s", archive)
    if results["excluded"]:
        log.warning("no page for those that the run excluded: %s", listed(results["excluded"]))
    if passed_over := [entry["path"] for entry in results["passed_over"]]:
        log.warning("no page for what the run passed over: %s", listed(passed_over))
    strays = {*into.glob("*.html")} - {*pages.values()}
    if others := sorted(page.name for page in strays if page_kind(page) == "feedback"):
        log.warning("%s also holds pages that are not of this run: %s", into, listed(others))
