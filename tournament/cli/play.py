"""`bscore play`."""

from dataclasses import replace
from typing import Any

import click
from rich.console import Console

from bscore.tournament.cli import options
from bscore.tournament.play.screen import Screen
from bscore.tournament.play.seating import HOUSE_TABLE
from bscore.tournament.play.sitting import play_game

_EXAMPLES = """\b
Examples:
  bscore play my_bot.py house:odds
  bscore play --game cheat --sequential"""


@click.command(epilog=_EXAMPLES)
@click.argument("bots", nargs=-1, metavar="[BOT]...")
@options.rules_of_bots
@options.seed
@options.limits
@options.config
def play(bots: tuple[str, ...], **flags: Any) -> None:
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


# The shared flags, as they apply to a table with a person at it.
play.params = [flag for flag in play.params if flag.name != "mean_cpu"]
for _flag in play.params:
    if isinstance(_flag, click.Option) and _flag.name == "table_size":
        _flag.help = f"Seats, yours included.  [default: you and each BOT, or {HOUSE_TABLE}]"
