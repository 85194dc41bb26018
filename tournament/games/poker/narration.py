"""Tells a recorded game of BS Poker."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple, cast

from bscore import Bid, Card, Cards, Rank, best_bid, exists, poker, witness
from bscore.tournament.model.results import RecordedGame, rules_of
from bscore.tournament.model.text import counted
from bscore.tournament.report.narration import Frame, Mark, Scene, spoken

_LIVELY_DEAL = 5  # moves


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


def frames(line: RecordedGame) -> Iterator[Frame]:
    scene = Scene(line)
    rules = cast(poker.Rules, rules_of(line))
    for number, deal in enumerate(line["deals"], 1):
        scene.hands = [Cards(hand) for hand in deal["hands"]]
        yield scene.start(f"Deal {number}")
        if deal["moves"]:
            game = poker.Game(rules, seed=0, opener=deal["moves"][0][0], hands=scene.hands)
            for seat, move in deal["moves"]:
                scene.moves += 1
                if move == "call":
                    yield from _call_frames(scene, game, seat)
                else:
                    yield _bid_frame(scene, game, seat, Bid(move))
        yield from scene.forfeit(deal.get("forfeits", ()))
    yield scene.end(line["winner"])


def suspense(line: RecordedGame) -> float:
    """A winner that was nearly out, a lead that changed hands, and bidding that went on a while."""
    deals = line["deals"]
    sizes = [[len(hand.split()) for hand in deal["hands"]] for deal in deals]
    leaders = [
        held.index(least) for held in sizes if held.count(least := min(filter(None, held))) == 1
    ]
    changes = sum(before != after for before, after in pairwise(leaders))
    moves = sum(len(deal["moves"]) for deal in deals) / len(deals)
    scare = 0 if line["winner"] is None else sizes[-1][line["winner"]]
    return scare + changes - abs(moves - _LIVELY_DEAL) / 2


def _bid_frame(scene: Scene, game: poker.Game, seat: int, bid: Bid) -> Frame:
    verb = "opens with" if game.view().bid is None else "raises to"
    truth = "true" if exists(bid, (card for hand in game.hands for card in hand)) else "false"
    game.play(bid)
    scene.caption = str(bid)
    scene.claimed = tuple(
        rank * size for rank, size in zip((bid.rank.value, "?"), bid.groups, strict=False)
    )
    words = f"{scene.names[seat]} {verb} {bid}"
    return scene.frame("claim", f"{words} ({truth}).", seat, str(bid), heard=f"{words}.")


def _call_frames(scene: Scene, game: poker.Game, seat: int) -> Iterator[Frame]:
    how = "" if seat == game.turn else " out of turn"
    showdown = game.call(seat)
    bid, loser = showdown.bid, showdown.loser
    yield scene.frame("call", f"{scene.names[seat]} calls BS{how}.", seat, "BS!")

    scene.held = showdown.held
    if showdown.held:
        scene.caption, scene.shown = f"{bid} is true", _laid_out(proof(bid, showdown.pool))
        finding = f"{scene.caption}: {_in_words(scene.shown)}."
    else:
        scene.caption = f"{bid} is false"
        finding = f"{scene.caption}: the best on the table is {best_bid(showdown.pool)}."

    if size := game.sizes[loser]:
        cost, says = f"goes up to {counted(size, 'card')}", "Takes a card"
    else:
        cost, says = "is out", "Out"
    yield scene.frame("verdict", f"{finding} {scene.names[loser]} {cost}.", loser, says)
    if not size:
        scene.out.add(loser)


def _laid_out(groups: Iterable[Group]) -> dict[Card, Mark]:
    marks: dict[Card, Mark] = {}
    for naturals, wilds, _ in groups:
        for card in (*naturals, *wilds):
            marks[card] = "wild" if card in wilds else "counts"
    return marks


def _in_words(marks: Mapping[Card, Mark]) -> str:
    naturals = spoken(card for card, mark in marks.items() if mark != "wild")
    if not (used := sorted(card for card, mark in marks.items() if mark == "wild")):
        return naturals
    wilds = f"the wild{'s' * (len(used) > 1)} {spoken(used)}"
    return f"{naturals}, with {wilds}" if naturals else wilds
