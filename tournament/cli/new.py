"""`bscore new`."""

import click

from bscore.tournament.cli import options
from bscore.tournament.commands.new import write_starter
from bscore.tournament.model.bots import HOUSE_PREFIX
from bscore.tournament.model.games import DEFAULT_GAME
from bscore.tournament.output.text import command_line, plain


@click.command(
    epilog="\b\nExamples:\n  bscore new my_bot.py\n  bscore new my_cheat.py --game cheat"
    "\n  bscore new my_net.py --batch"
)
@click.argument("file")
@options.flags("game")
@click.option("--batch", is_flag=True, help="Decide for many tables at once, over NumPy arrays.")
def new(file: str, game: str | None, batch: bool) -> None:
    """Write a small working bot to start from.

    It never overwrites a file.
    """
    chosen = options.settings_from({"game": game}).game
    path = write_starter(file, chosen, batch=batch)
    typed = command_line([f"./{path}" if str(path).startswith(("-", HOUSE_PREFIX)) else str(path)])
    flag = "" if chosen is DEFAULT_GAME else f" --game {chosen.name}"
    steps = {
        f"check {typed}": "look for faults",
        f"compare {typed} house:chaos": "does it beat random play?",
        f"tournament --bots {typed} --house{flag}": "meet all the house bots",
    }
    click.echo(plain(f"Wrote {path}, a bot for {chosen.title}. Edit it, then:"))
    for command, purpose in steps.items():
        click.echo(plain(f"  bscore {command:<{max(map(len, steps))}}  # {purpose}"))
