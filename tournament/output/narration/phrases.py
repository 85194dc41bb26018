"""How any telling of a game speaks of cards: a replay's, or a person's own at the table."""

from collections.abc import Iterator
from typing import NamedTuple

from bscore import Bid, Cards, Rank, witness
from bscore.tournament.output.text import counted


class Group(NamedTuple):
    """One of the groups of cards that make a bid true."""

    naturals: Cards
    wilds: Cards
    #: None for a second group of wilds alone, which could stand for any other rank.
    rank: Rank | None


def proof(bid: Bid, pool: Cards) -> Iterator[Group]:
    """The named group and then the second, with the wilds that fill each. None if it is false."""
    if cards := witness(bid, pool):
        wilds, named = cards.of_rank(Rank.TWO), cards.of_rank(bid.rank)
        filling = Cards(list(wilds)[: bid.groups[0] - len(named)])
        yield Group(named, filling, bid.rank)
        if rest := cards - named - filling:
            others = rest - wilds
            yield Group(others, rest & wilds, min(others).rank if others else None)


def plural(rank: Rank) -> str:
    return f"{rank}{'es' if rank is Rank.SIX else 's'}"


def so_many(count: int, rank: Rank) -> str:
    """Such as "two Kings"."""
    number = ("no", "one", "two", "three", "four")[count]
    return f"{number} {rank if count == 1 else plural(rank)}"


def truth(held: bool) -> str:
    """The verdict on a play in Cheat."""
    return "true" if held else "a lie"


def cap_reached(plays: int) -> str:
    return f"The cap of {counted(plays, 'play')} is reached; the fewest cards wins."


LAST_PLAY = "A last play is always turned up."
DRAW = "The game is a draw."
