"""The `GameSupport` of BS Poker, with its scenarios and its habits."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from bscore import CALL, LADDER, Bid, Call, Cards, exists, poker
from bscore.house import bluffer, chaos, honest, odds
from bscore.poker import View
from bscore.tournament.games.human import AnyHuman, Screen
from bscore.tournament.games.poker.human import Human
from bscore.tournament.games.poker.narration import frames as frames
from bscore.tournament.games.poker.narration import suspense as suspense
from bscore.tournament.games.support import (
    Decision,
    Scenario,
    ScenarioSet,
    Situation,
    house,
    scripted,
)
from bscore.tournament.model.games import Rules
from bscore.tournament.model.results import Transcript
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


def likeness(seats: int) -> tuple[Scenario, ...]:
    """A game at a larger table asks more of each bot, so there are fewer."""
    opponents = (scripted(_varied),)
    return (
        Scenario("briefly", opponents, tables=ceil(16, (seats - 1) ** 2), games=1),
        Scenario("at many tables", opponents, tables=ceil(64, (seats - 1) ** 2), games=1),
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
