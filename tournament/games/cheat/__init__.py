"""The `GameSupport` of Cheat, with its scenarios and its habits."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from bscore import Cards, Rank, cheat
from bscore.cheat import Play, View
from bscore.house.cheat import chaos, counter, doubter, dumper, honest, tipster
from bscore.tournament.games.cheat.human import Human
from bscore.tournament.games.cheat.narration import frames as frames
from bscore.tournament.games.cheat.narration import suspense as suspense
from bscore.tournament.games.human import AnyHuman, Screen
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

STARTER = Path(__file__).with_name("starter.py")
BATCH_STARTER = STARTER.with_stem("starter_batch")
#: The rows of positions in which letting a claim pass can be held against a bot: those where its
#: own cards disprove the claim. Any other call rightly depends on how the claimant tends to play.
SUSPECT_PASSES = slice(10, None)
_OPPONENTS = house(tipster, chaos, dumper, counter, doubter)
LEAK_SAMPLE = 500
HABITS = {
    "true": "plays only true cards",
    "padded": "adds false cards to true ones",
    "lie": "lies with one card",
    "big lie": "lies with several cards",
    "call": "calls",
    "pass": "lets the play stand",
}
_SMALL_PILE, _NEARLY_OUT = 5, 3


def new_human(screen: Screen, names: Sequence[str], rules: Rules) -> AnyHuman:
    assert isinstance(rules, cheat.Rules)
    return Human(screen, names, rules)


def _always(_view: View) -> bool:
    return True


def _walk_out(view: View) -> Play | None:
    """Leave an empty seat behind, as any rival with a fault would."""
    return None if view.plays >= len(view.sizes) else honest.act(view)


SCENARIOS = ScenarioSet(
    sizes=(3, 6),
    ordinary=Scenario(
        "in ordinary play", house(counter, tipster, dumper, chaos, doubter), tables=2, games=15
    ),
    slow_opponents=(scripted(counter.act, _always),),
    ceilings={"max_plays": 200},
    corners=(
        # Nobody calls, so its hand runs down through ranks that it lacks to a last card.
        Scenario("running out of cards", (scripted(honest.act),), tables=6, games=1),
        Scenario("when every play is called", (scripted(counter.act, _always),), tables=1, games=1),
        Scenario(
            "against open liars",
            (scripted(dumper.act), scripted(chaos.act)),
            tables=6,
            games=1,
            if_silent="it never calls, even open liars: give it a challenge(view) that does",
        ),
        Scenario(
            "beside an empty seat",
            (scripted(_walk_out), *house(dumper, tipster, counter, doubter)),
            tables=3,
            games=1,
            has_walkout=True,
        ),
    ),
)


def likeness(_seats: int) -> tuple[Scenario, ...]:
    return (
        Scenario("briefly", _OPPONENTS, tables=2, games=1),
        Scenario("at length", _OPPONENTS, tables=4, games=4),
    )


def decisions(rules: Rules, transcript: Transcript) -> Iterator[Decision]:
    assert isinstance(rules, cheat.Rules)
    game = cheat.Game(rules, opener=transcript["opener"], hands=transcript["hands"])
    for entry in transcript["plays"]:
        if entry.get("forfeits"):
            return  # What follows is no longer play at a table of this size.
        seat, caller = entry["seat"], entry["caller"]
        rank, cards = Rank(entry["rank"]), Cards(entry["cards"])
        before, pile = game.sizes, len(game.pile) + len(cards)
        situation = _on_its_turn(game.view(seat), pile - len(cards))
        game.play(cheat.Play(len(cards) if rules.no_look else cards, rank))
        doubts = {other: _facing(game.view(other)) for other in game.challengers}
        if caller is not None:
            game.call(caller)
        elif doubts:
            game.accept()

        taken = [now - then for now, then in zip(game.sizes, before, strict=True)]
        true = cards.count(rank)
        habit = "padded" if true else "lie" if len(cards) == 1 else "big lie"
        yield Decision(seat, situation, "true" if true == len(cards) else habit, taken[seat])
        for other, doubt in doubts.items():
            # A rival's cards count for their share of all the rivals'.
            cost = taken[other] - taken[seat] / (rules.seats - 1)
            yield Decision(other, doubt, "call" if other == caller else "pass", cost)


def _on_its_turn(view: cheat.View, pile: int) -> Situation:
    if view.hand is None:
        return Situation(f"Playing blind on {_pile(pile)}")
    holds = any(map(view.hand.count, view.ranks))
    return Situation(f"Playing on {_pile(pile)}, with {'a' if holds else 'no'} card that is due")


def _facing(view: cheat.View) -> Situation:
    claim, hand, in_pile = view.claim, view.hand, view.my_pile_cards
    assert claim
    if hand and in_pile is not None and (hand | in_pile).count(claim.rank) + claim.count > 4:
        return Situation("Facing a claim that its own cards disprove")
    if view.sizes[claim.seat] <= _NEARLY_OUT:
        return Situation(f"Facing a player with at most {_NEARLY_OUT} cards left")
    cards = "one card" if claim.count == 1 else "several cards"
    return Situation(f"Facing a claim of {cards} on {_pile(view.pile_size)}")


def _pile(cards: int) -> str:
    return f"a pile of {'at most' if cards <= _SMALL_PILE else 'more than'} {_SMALL_PILE} cards"
