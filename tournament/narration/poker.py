"""BS Poker, a chapter for each deal."""

from collections.abc import Iterator

from bscore import Bid, Card, Cards, Rank, best_bid, exists, poker, witness
from bscore.tournament.narration.frames import Forfeit, Frame, Line, Mark, Scene, spoken
from bscore.tournament.output.text import counted


def frames(line: Line) -> Iterator[Frame]:
    scene = Scene(line)
    rules = poker.Rules(**line["rules"])
    for number, deal in enumerate(line["deals"], 1):
        scene.hands = [Cards(hand) for hand in deal["hands"]]
        yield scene.start(f"Deal {number}")
        if deal["moves"]:
            game = poker.Game(rules, seed=0, opener=deal["moves"][0][0], hands=scene.hands)
            for seat, move in deal["moves"]:
                if move == "call":
                    yield from _call(scene, game, seat)
                else:
                    yield _bid(scene, game, seat, Bid(move))
        yield from scene.forfeit(deal.get("forfeits", ()))
    yield scene.end(line["winner"])


def forfeits(line: Line) -> list[Forfeit]:
    return [forfeit for deal in line["deals"] for forfeit in deal.get("forfeits", ())]


def _bid(scene: Scene, game: poker.Game, seat: int, bid: Bid) -> Frame:
    verb = "opens with" if game.view().bid is None else "raises to"
    truth = "true" if exists(bid, (card for hand in game.hands for card in hand)) else "false"
    game.play(bid)
    scene.caption = str(bid)
    return scene.frame("claim", f"{scene.names[seat]} {verb} {bid} ({truth}).", seat, str(bid))


def _call(scene: Scene, game: poker.Game, seat: int) -> Iterator[Frame]:
    how = "" if seat == game.turn else " out of turn"
    showdown = game.call(seat)
    bid, loser = showdown.bid, showdown.loser
    yield scene.frame("call", f"{scene.names[seat]} calls BS{how}.", seat, "BS!")

    if proof := witness(bid, showdown.pool):
        scene.caption, scene.shown = f"{bid} is true", _laid_out(bid, proof)
        finding = f"{scene.caption}: {_proof(proof, scene)}."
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


def _laid_out(bid: Bid, proof: Cards) -> dict[Card, Mark]:
    """The named group, then the second, each with the wilds that fill it."""
    named, wilds = proof.of_rank(bid.rank), proof.of_rank(Rank.TWO)
    spare, missing = list(wilds), bid.groups[0] - len(named)
    cards = [*named, *spare[:missing], *(proof - named - wilds), *spare[missing:]]
    return {card: "wild" if card in wilds else "counts" for card in cards}


def _proof(proof: Cards, scene: Scene) -> str:
    naturals = spoken(card for card, mark in scene.shown.items() if mark != "wild")
    if not proof.wilds:
        return naturals
    wilds = f"the wild{'s' * (proof.wilds > 1)} {spoken(proof.of_rank(Rank.TWO))}"
    return f"{naturals}, with {wilds}" if naturals else wilds
