"""The `GameSupport` of BS Poker: its scenarios, its habits and the telling of its games."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import cast

from bscore import CALL, LADDER, Bid, Call, Card, Cards, best_bid, exists, poker
from bscore.house import bluffer, chaos, honest, odds
from bscore.poker import View
from bscore.tournament.games.human import AnyHuman, Screen
from bscore.tournament.games.poker.human import Human
from bscore.tournament.games.support import (
    Decision,
    Scenario,
    ScenarioSet,
    Situation,
    house,
    scripted,
)
from bscore.tournament.model.games import Rules
from bscore.tournament.model.results import RecordedGame, Transcript, rules_of
from bscore.tournament.model.text import counted
from bscore.tournament.report.narration import Frame, Group, Mark, Scene, proof, spoken
from bscore.tournament.schedule import ceil

STARTER = Path(__file__).with_name("starter.py")
BATCH_STARTER = STARTER.with_stem("starter_batch")
#: The rows of positions in which letting a claim pass can be held against a bot: all of them.
SUSPECT_PASSES = slice(None)
_STYLES = odds, odds, bluffer, bluffer, chaos
LEAK_SAMPLE = 3000
HABITS = {
    "call": "calls",
    "proven": "bids what its own hand proves",
    "backed": "bids more than it has of a rank that it holds",
    "bluff": "bluffs on a rank that it does not hold",
    "pass": "lets the bid pass",
}
_OPENING = Situation("When opening")
_OUT_OF_TURN = Situation("When it may call out of turn")
_LIVELY_DEAL = 5  # moves


def new_human(screen: Screen, names: Sequence[str], rules: Rules) -> AnyHuman:
    assert isinstance(rules, poker.Rules)
    return Human(screen, names, rules)


def _leap_to_the_top(view: View) -> Bid | Call:
    """Mansion Aces, or the bid that leaves only that."""
    return view.rng.choice(view.raises[-2:]) if view.raises else CALL


def _call_at_once(view: View) -> Bid | Call:
    return LADDER[0] if view.bid is None else CALL


def _creep_up(view: View) -> Bid | Call:
    return view.raises[0] if view.raises and len(view.history) < 16 else CALL


SCENARIOS = ScenarioSet(
    sizes=(3, 8),
    ordinary=Scenario("in ordinary play", house(odds, chaos, bluffer), tables=2, games=60),
    slow_opponents=(scripted(_creep_up),),
    corners=(
        Scenario("against instant callers", (scripted(_call_at_once),), tables=4, games=1),
        Scenario("facing Mansion Aces", (scripted(_leap_to_the_top),), tables=4, games=1),
        Scenario("in long bidding", (scripted(_creep_up),), tables=2, games=1),
        Scenario("fighting for its last life", house(bluffer, honest, odds), tables=4, games=2),
    ),
)


def likeness(seats: int) -> tuple[Scenario, Scenario]:
    """A game at a larger table asks more of each bot, so there are fewer."""
    opponents = (scripted(_varied),)
    return (
        Scenario("briefly", opponents, tables=ceil(16, (seats - 1) ** 2), games=1),
        Scenario("at length", opponents, tables=4, games=ceil(40, seats - 1)),
    )


def _varied(view: View) -> Bid | Call:
    move: Bid | Call = view.rng.choice(_STYLES).act(view)
    return move


def decisions(rules: Rules, transcript: Transcript) -> Iterator[Decision]:
    assert isinstance(rules, poker.Rules)
    for deal in transcript["deals"]:
        if (loser := deal["loser"]) is None:
            continue  # A forfeit cut it short.
        hands = [Cards(hand) for hand in deal["hands"]]
        live = [seat for seat, hand in enumerate(hands) if hand]
        *bidding, (caller, _) = deal["moves"]
        standing = None
        for turn, (seat, name) in enumerate(bidding, 1):
            bid, hand, called = Bid(name), hands[seat], turn == len(bidding)
            held = hand.count(bid.rank) > 0
            habit = "proven" if exists(bid, hand) else "backed" if held else "bluff"
            lost = called and seat == loser
            if standing is None:
                yield Decision(seat, _OPENING, habit, lost, opening_held=held)
            else:
                yield Decision(seat, _facing(standing, hand), habit, lost)
            standing = bid

            following = live[(live.index(seat) + 1) % len(live)]
            if called and caller == following:
                yield Decision(caller, _facing(bid, hands[caller]), "call", caller == loser)
            for other in set(live) - {seat, following} if rules.out_of_turn else ():
                calls = called and other == caller
                yield Decision(
                    other, _OUT_OF_TURN, "call" if calls else "pass", calls and other == loser
                )


def _facing(bid: Bid, hand: Cards) -> Situation:
    rung = str(bid.rung)
    helped = hand.wilds or hand.count(bid.rank)
    holding = "a wild or a card of its rank" if helped else "no wild and no card of its rank"
    return Situation(f"Facing {'an' if rung[0] in 'EO' else 'a'} {rung} bid with {holding}", rung)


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
