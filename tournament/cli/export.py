"""`bscore export`."""

import functools
import json
from pathlib import Path

import click
import msgspec

from bscore.tournament.store.folder import RunFolder


@click.command(epilog="\b\nExample:\n  bscore export runs/final > games.jsonl")
@click.argument("path", metavar="DIR", type=click.Path(path_type=Path))
def export(path: Path) -> None:
    """Print a run's recorded games as JSON Lines.

    A run records a sample of its games, unless it is played with --record all.
    """
    encode = msgspec.json.Encoder().encode
    with RunFolder.read(path) as folder:
        for line in folder.games():
            # click.echo would flush after every line.
            print(encode({**line, "seats": _names(*line["seats"])}).decode())


@functools.lru_cache(maxsize=64)
def _names(*names: str) -> msgspec.Raw:
    """In ASCII, as only the slower `json` writes them."""
    return msgspec.Raw(json.dumps(names, separators=(",", ":")))
