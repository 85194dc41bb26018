"""`bscore new`."""

import shlex

import click

from bscore.tournament.cli import options
from bscore.tournament.commands.new import write_starter
from bscore.tournament.model.bots import HOUSE_PREFIX
from bscore.tournament.model.games import DEFAULT_GAME
from bscore.tournament.output.text import plain


@click.command(
    epilog="\b\nExamples:\n  bscore new my_bot.py\n  bscore new my_cheat.py --game cheat"
)
@click.argument("file")
@options.flags("game")
def new(file: str, game: str | None) -> None:
    """Write a small working bot to start from.

    It never overwrites a file.
    """
    chosen = options.settings_from({"game": game}).game
    path = write_starter(file, chosen)
    typed = shlex.quote(f"./{path}" if str(path).startswith(("-", HOUSE_PREFIX)) else str(path))
    flag = "" if chosen is DEFAULT_GAME else f" --game {chosen.name}"
    steps = {
        f"check {typed}": "look for faults",
        f"compare {typed} house:chaos": "does it beat random play?",
        f"tournament --bots {typed} --house{flag}": "meet all the house bots",
    }
    click.echo(plain(f"Wrote {path}, a bot for {chosen.title}. Edit it, then:"))
    for command, purpose in steps.items():
        click.echo(plain(f"  bscore {command:<{max(map(len, steps))}}  # {purpose}"))
