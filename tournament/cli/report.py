"""`bscore report`."""

from pathlib import Path

import click
from rich.console import Console

from bscore.tournament.output.files import write_report
from bscore.tournament.output.terminal import show_results
from bscore.tournament.output.text import plain
from bscore.tournament.storage.folder import RunFolder


@click.command(epilog="\b\nExample:\n  bscore report runs/final --with-seed")
@click.argument("path", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--with-seed",
    is_flag=True,
    help="Put the seed on the page. It gives away every deal, so wait until the contest is closed.",
)
def report(path: Path, with_seed: bool) -> None:
    """Write a run's report.html and standings.csv again.

    The standings are printed too. The run may be unfinished, or still playing.
    """
    with RunFolder.read(path) as folder:
        results = folder.results()
        write_report(path, results, folder.sample_games(results), with_seed=with_seed)
    show_results(results, Console())
    click.echo(plain(f"Wrote {path / 'report.html'} and {path / 'standings.csv'}"), err=True)
