"""`bscore export`."""

import json
from pathlib import Path

import click

from bscore.tournament.store.folder import RunFolder


@click.command(epilog="\b\nExample:\n  bscore export runs/final > games.jsonl")
@click.argument("path", metavar="DIR", type=click.Path(path_type=Path))
def export(path: Path) -> None:
    """Print a run's recorded games as JSON Lines.

    A run records a sample of its games, unless it is played with --record all.
    """
    encode = json.JSONEncoder(separators=(",", ":")).encode
    with RunFolder.read(path) as folder:
        for line in folder.games():
            print(encode(line))  # click.echo would flush after every line.
