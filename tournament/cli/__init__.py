"""The `bscore` command."""

import click


@click.group()
def main() -> None:
    """Play BS Poker and BS (Cheat) between Python bots."""
