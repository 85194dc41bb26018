"""`bscore report`."""

import logging
from pathlib import Path

import click
from rich.console import Console

from bscore.tournament.commands.feedback import pseudonyms_of
from bscore.tournament.games import SUPPORT
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.results import Results, Standing
from bscore.tournament.model.text import did_you_mean, listed
from bscore.tournament.report.files import (
    make_outside_folder,
    refuse_to_replace_others_files,
    write_report,
)
from bscore.tournament.report.public import KEY_FILE, Disguise, for_the_public, names_without_ids
from bscore.tournament.report.samples import sample_games
from bscore.tournament.report.summary import everyone
from bscore.tournament.report.terminal import show_profile, show_results
from bscore.tournament.store.folder import RunFolder

log = logging.getLogger("bscore")
_EXAMPLES = """\b
Examples:
  bscore report runs/final --title "The final" --public
  bscore report runs/final --pseudonyms --into site
  bscore report runs/final --bot mine"""


@click.command(epilog=_EXAMPLES)
@click.argument("path", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--title", metavar="TEXT", help="The page's title, in place of the run's own.")
@click.option(
    "--public",
    is_flag=True,
    help="Write a page to publish, without bots' text, paths or fair-play flags.",
)
@click.option(
    "--pseudonyms",
    is_flag=True,
    help=f"As --public, and replace the names too. The key is kept in DIR/{KEY_FILE}.",
)
@click.option(
    "--into",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="The folder for a public page.  [default: public, in the run's folder]",
)
@click.option(
    "--with-seed",
    is_flag=True,
    help="Put the seed on the page. It gives away every deal, so wait until the contest is closed.",
)
@click.option(
    "--bot", metavar="NAME", help="Only print how this bot plays and where it loses its deals."
)
def report(
    path: Path,
    title: str | None,
    public: bool,
    pseudonyms: bool,
    into: Path | None,
    with_seed: bool,
    bot: str | None,
) -> None:
    """Write a run's report.html and CSV files again, or public ones.

    The standings are printed too. The run may be unfinished, or still playing.
    """
    if bot is not None and (title is not None or public or pseudonyms or into or with_seed):
        raise UsageError("--bot writes no page, so it takes no other flag")
    if into and not (public or pseudonyms):
        raise UsageError("--into is for a page to publish: add --public or --pseudonyms")
    with RunFolder.read(path) as folder:
        results, history = folder.results(), folder.store.history()
        if bot is not None:
            show_profile(_row(results, bot), Console())
            return
        narrator = SUPPORT[results["game"]]
        games = sample_games(folder, results, narrator)
    if title is not None:
        results["title"] = title
    if public or pseudonyms:
        into = into or path / "public"
        make_outside_folder(into)
        refuse_to_replace_others_files(into)
    names = names_without_ids(results) if public else None
    if pseudonyms:
        names = pseudonyms_of(results, folder)
    if names:
        disguise = Disguise(names, games)
        results, history = disguise.results(results), disguise.history(history)
        games = disguise.games
    elif public:
        results = for_the_public(results)
    written = write_report(into or path, results, games, narrator, history, with_seed=with_seed)
    show_results(results, Console(), history)
    log.info("Wrote %s in %s", listed([file.name for file in written]), into or path)
    if pseudonyms:
        log.info("Keep %s to yourself: it is the key to the names", path / KEY_FILE)


def _row(results: Results, bot: str) -> Standing:
    rows = {row["bot"]: row for row in everyone(results)}
    if bot not in rows:
        hint = did_you_mean(bot, rows)
        raise UsageError(f"no bot named {bot!r} played in this run{hint}")
    return rows[bot]
