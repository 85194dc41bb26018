"""`bscore compare`."""

import json
from collections.abc import Callable

import click
from rich.console import Console

from bscore.tournament.cli import options
from bscore.tournament.cli.progress import activity
from bscore.tournament.commands.compare import wording
from bscore.tournament.commands.compare.comparison import compare_bots
from bscore.tournament.commands.compare.question import MAX_GAMES, Question
from bscore.tournament.commands.compare.sprt import Sprt
from bscore.tournament.output.console import say

_EXAMPLES = """\b
Examples:
  bscore compare my_bot.py house:odds
  bscore compare new/bot.py old/bot.py --rounds 20000 --elo1 5
  bscore compare new/bot.py old/bot.py --against rivals/ --out games"""


def _bound(name: str, metavar: str, text: str) -> Callable[[options.Command], options.Command]:
    default = getattr(Sprt, name)
    text = f"{text}  [default: {default:g}]"
    return click.option(f"--{name}", type=float, default=default, metavar=metavar, help=text)


@click.command(epilog=_EXAMPLES)
@click.argument("a")
@click.argument("b")
@click.option(
    "--against",
    metavar="PATH",
    multiple=True,
    help="A bot, or a folder of bots, for both to play instead of each other. Repeatable.",
)
@_bound("elo0", "ELO", "A lead this small is no lead. Below 0, it asks if A is no worse.")
@_bound("elo1", "ELO", "A lead this large should be found.")
@_bound("alpha", "P", "The risk of naming a bot that leads by only --elo0.")
@_bound("beta", "P", "The risk of missing a lead of --elo1.")
@click.option(
    "--max-games",
    default=str(MAX_GAMES),
    metavar="N",
    help=f"Give up after N games.  [default: {MAX_GAMES:,}]",
)
@click.option("--out", metavar="DIR", help="Keep games in this new folder, for bscore replay.")
@options.flags("record")
@options.flags(*options.RULES, "rounds", "games_per_table", game=options.BOTS_OWN)
@options.flags("seed", "jobs", "shared", *options.CONFINEMENT, "config")
@options.as_json
def compare(
    a: str,
    b: str,
    against: tuple[str, ...],
    elo0: float,
    elo1: float,
    alpha: float,
    beta: float,
    max_games: str,
    as_json: bool,
    **flags: object,
) -> None:
    """Find out which of two bots is stronger.

    Every deal is played twice, with A and B changing places, until a sequential test (SPRT) names
    one or finds them level. At larger tables, copies of the two share the seats. Bots play under
    the conditions of a contest of --rounds, which matter to one that learns.
    """
    settings = options.settings_for_bots((a, b), flags)
    question = Question.of(settings, flags, Sprt(elo0, elo1, alpha, beta), max_games, against)
    with activity() as show:
        result = compare_bots(settings, question, lambda games: show(f"{games:,} games"))
    if as_json:
        click.echo(json.dumps(result, indent=1))
        return
    console = Console()
    for line in wording.details(result):
        say(console, line)
    for warning in result["warnings"]:
        say(console, f"Warning: {warning}", "yellow")
    say(console, wording.conclusion(result), "bold")
