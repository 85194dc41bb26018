"""`bscore compare`."""

import json
from collections.abc import Callable

import click
from rich.console import Console

from bscore.tournament.cli import options
from bscore.tournament.cli.progress import activity
from bscore.tournament.commands.compare import wording
from bscore.tournament.commands.compare.duel import compare_bots
from bscore.tournament.commands.compare.sprt import Sprt
from bscore.tournament.output.console import say
from bscore.tournament.settings import units

MAX_GAMES = 1_000_000

_EXAMPLES = """\b
Examples:
  bscore compare my_bot.py house:odds
  bscore compare new/bot.py old/bot.py --table-size 4 --elo1 5"""


def _bound(name: str, metavar: str, text: str) -> Callable[[options.Command], options.Command]:
    default = getattr(Sprt, name)
    text = f"{text}  [default: {default:g}]"
    return click.option(f"--{name}", type=float, default=default, metavar=metavar, help=text)


@click.command(epilog=_EXAMPLES)
@click.argument("a")
@click.argument("b")
@_bound("elo0", "ELO", "A lead this small is no lead.")
@_bound("elo1", "ELO", "A lead this large should be found.")
@_bound("alpha", "P", "The risk of naming a bot that leads by only --elo0.")
@_bound("beta", "P", "The risk of missing a lead of --elo1.")
@click.option(
    "--max-games",
    type=units.whole(2, 10**9),
    default=MAX_GAMES,
    metavar="N",
    help=f"Give up after N games.  [default: {MAX_GAMES:,}]",
)
@options.flags(*options.RULES, "games_per_table", game=options.BOTS_OWN)
@options.flags("seed", "jobs", "shared", *options.CONFINEMENT, "config")
@options.as_json
def compare(
    a: str,
    b: str,
    elo0: float,
    elo1: float,
    alpha: float,
    beta: float,
    max_games: int,
    as_json: bool,
    **flags: object,
) -> None:
    """Find out which of two bots is stronger.

    Every deal is played twice, with A and B changing places, until a sequential test (SPRT) names
    one or finds them level. At larger tables, copies of the two share the seats.
    """
    sprt = Sprt(elo0, elo1, alpha, beta)
    settings = options.settings_for_bots((a, b), flags)
    with activity() as show:
        result = compare_bots(
            settings.bots, settings, sprt, max_games, lambda games: show(f"{games:,} games")
        )
    if as_json:
        click.echo(json.dumps(result, indent=1))
        return
    console = Console()
    for line in wording.details(result):
        say(console, line)
    say(console, wording.conclusion(result), "bold")
