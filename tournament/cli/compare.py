"""`bscore compare`."""

import json
from collections.abc import Callable, Iterator

import click
from rich.console import Console

from bscore.tournament.cli import options
from bscore.tournament.cli.progress import activity
from bscore.tournament.commands.compare import MAX_GAMES, CompareOptions, Comparison, compare_bots
from bscore.tournament.model.text import command_line, counted, fault_counts
from bscore.tournament.report.console import say
from bscore.tournament.stats.sprt import Sprt, elo_of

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
    choices = CompareOptions.of(settings, flags, Sprt(elo0, elo1, alpha, beta), max_games, against)
    with activity() as show:
        result = compare_bots(settings, choices, lambda games: show(f"{games:,} games"))
    if as_json:
        click.echo(json.dumps(result, indent=1))
        return
    console = Console()
    for line in details(result):
        say(console, line)
    for warning in result["warnings"]:
        say(console, f"Warning: {warning}", "yellow")
    say(console, conclusion(result), "bold")


def details(result: Comparison) -> Iterator[str]:
    yield from _against_field(result) if result["against"] else _head_to_head(result)
    faults = zip(result["bots"], result["faults"], result["first_faults"], strict=True)
    for bot, counts, first in faults:
        if kinds := fault_counts(counts):
            yield f"{bot} lost games by faults ({kinds}), which bscore check explains. The first:"
            yield f"  {first}"
    if result["folder"]:
        yield f"To list the recorded games: {command_line(['bscore', 'replay', result['folder']])}"


def conclusion(result: Comparison) -> str:
    """One sentence, from the stronger bot's side."""
    a, b = result["bots"]
    turned = result["stronger"] == b
    if turned:
        a, b = b, a
    games, margin = counted(result["games"], "game"), _margin(result, turned)
    where = " against this field" if result["against"] else ""
    match result["verdict"]:
        case "stronger":
            return f"{a} is stronger than {b}{where}: in {games} it {margin}."
        case "worse":
            return f"{a} is worse than {b}{where}: in {games} it {margin}."
        case "no-worse":
            bound = f"{-result['sprt']['elo0']:g} Elo"
            return f"{a} is no worse than {b}{where}, to within {bound}: in {games} it {margin}."
        case "level":
            bound = f"{result['sprt']['elo1']:g} Elo"
            return f"{a} and {b} are level{where}, to within {bound}: in {games} {a} {margin}."
    return f"It is undecided at --max-games: in {games} {a} {margin}."


def _head_to_head(result: Comparison) -> Iterator[str]:
    a, b = result["bots"]
    lost, half_lost, split, half_won, won = result["pairs"]
    yield (
        f"{counted(result['games'] // 2, 'pair')} of mirrored games: {a} won {won + half_won:,}, "
        f"{b} won {lost + half_lost:,}, and they split {split:,}."
    )
    if draws := result["draws"]:
        elo = elo_of(result["wins"][0] / max(1, sum(result["wins"])))
        rated = "" if elo is None else f", which would put {a} at {round(elo):+} Elo"
        yield (
            f"{counted(draws, 'game')} ended in a draw, which counts here as half a win. "
            f"A tournament's ratings leave draws out{rated}."
        )


def _against_field(result: Comparison) -> Iterator[str]:
    a, b = result["bots"]
    how = "Against" if result["rules"]["seats"] == 2 else "At tables with"
    rows = [(f"{how} {row['bot']}", row["games"], row["wins"]) for row in result["against"]]
    for label, games, wins in [*rows, ("In all", result["games"] // 2, result["wins"])]:
        first, second = (_percent(won / games) for won in wins)
        yield f"{label}: {a} won {first} and {b} won {second}, of {counted(games, 'game')} each."


def _margin(result: Comparison, turned: bool) -> str:
    """A's result, or B's if `turned`."""
    scores = result["score"], result["score_low"], result["score_high"]
    score, *ends = (1 - share if turned else share for share in scores)
    low, high = sorted(ends)
    if result["against"]:
        lead, least, most = (f"{200 * share - 100:+.1f}" for share in (score, low, high))
        margin = f"led by {lead} points of win rate (95% interval {least} to {most})"
    else:
        margin = f"scored {_percent(score)} (95% interval {_percent(low)} to {_percent(high)})"
    if (elo := result["elo"]) is None:
        return margin
    return f"{margin}, or {round(-elo if turned else elo):+} Elo"


def _percent(share: float) -> str:
    """Rounding never makes a clean sweep of what was not one."""
    return f"{min(max(share, 0.001), 0.999) if 0 < share < 1 else share:.1%}"
