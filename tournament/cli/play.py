"""`bscore play`."""

from dataclasses import replace

import click
from rich.console import Console

from bscore.tournament.cli import options
from bscore.tournament.commands.play import HOUSE_TABLE, play_game
from bscore.tournament.games.human import Screen

_EXAMPLES = """\b
Examples:
  bscore play my_bot.py house:odds
  bscore play --game cheat --sequential"""


@click.command(epilog=_EXAMPLES)
@click.argument("bots", nargs=-1, metavar="[BOT]...")
@options.flags(
    *options.RULES, game=options.BOTS_OWN, table_size=f"you and each BOT, or {HOUSE_TABLE}"
)
@options.flags(
    "seed", "shared", *(name for name in options.CONFINEMENT if name != "mean_cpu"), "config"
)
def play(bots: tuple[str, ...], **flags: object) -> None:
    """Play a game yourself, against bots.

    House bots take any seats that are left. At any question, type hint, help or quit.
    """
    settings = options.settings_for_bots(bots, flags)
    if not bots:
        settings = replace(settings, bots=())  # A config file's are a whole contest's field.
    screen = Screen(Console(highlight=False))
    try:
        play_game(settings, screen)
    except KeyboardInterrupt:
        screen.say()
        raise
