"""`bscore odds`: the chance of every bid for one hand."""

import json

import click

from bscore import LADDER, Bid, Cards, Rank, Rung, chances

RANKS = [bid.rank for bid in LADDER if bid.rung is Rung.HIGH]
LABEL_WIDTH = 19
CELL_WIDTH = 5


@click.command(epilog='Example: bscore odds "Kh 2c" --unknown 5')
@click.argument("hand", nargs=-1, required=True, metavar="HAND")
@click.option(
    "--unknown",
    type=click.IntRange(min=0),
    required=True,
    metavar="N",
    help="The number of cards in the other hands.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the exact chances as JSON.")
def odds(hand: tuple[str, ...], unknown: int, as_json: bool) -> None:
    """Show the chance of every BS Poker bid, given your HAND."""
    cards = Cards(" ".join(hand))
    by_bid = chances(cards, unknown)
    if as_json:
        named = {str(bid): by_bid[bid] for bid in LADDER}
        answer = {"format": 1, "hand": str(cards), "unknown": unknown, "chances": named}
        click.echo(json.dumps(answer, indent=2))
        return
    others = f"{unknown} unknown card{'' if unknown == 1 else 's'}"
    click.echo(f"Chance in % that a bid is true, holding {cards or 'nothing'}, with {others}\n")
    click.secho(" " * LABEL_WIDTH + "".join(map(_heading, RANKS)), bold=True)
    for rung in Rung:
        bids = [Bid(rung, rank) for rank in RANKS]
        label = f"{rung!s:<16}{'+'.join(map(str, bids[0].groups))}"
        click.echo(f"{label:<{LABEL_WIDTH}}" + "".join(_cell(by_bid[bid]) for bid in bids))
    click.echo("\n- is impossible and 100 is certain. Twos are wild.")


def _heading(rank: Rank) -> str:
    return f"{rank.value:>{CELL_WIDTH}}"


def _cell(chance: float) -> str:
    text = f"{_percent(chance):>{CELL_WIDTH}}"
    return click.style(text, fg="green") if chance >= 0.5 else click.style(text, dim=chance < 0.01)


def _percent(chance: float) -> str:
    """Rounding never makes a bid look certain or impossible."""
    if chance in (0, 1):
        return "100" if chance else "-"
    if chance < 0.001:
        return "<0.1"
    if chance > 0.99:
        return ">99"
    return f"{100 * chance:.1f}" if chance < 0.0995 else f"{100 * chance:.0f}"
