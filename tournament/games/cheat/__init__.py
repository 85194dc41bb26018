"""The `GameSupport` of Cheat: its scenarios, its habits and the telling of its games."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import cast

from bscore import Cards, Rank, cheat
from bscore.cheat import Play, View
from bscore.house.cheat import chaos, counter, doubter, dumper, honest, tipster
from bscore.tournament.games.cheat.human import Human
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
from bscore.tournament.model.results import RecordedGame, RecordedPlay, Transcript, rules_of
from bscore.tournament.model.text import counted
from bscore.tournament.report.narration import (
    LAST_PLAY,
    Frame,
    Scene,
    cap_reached,
    so_many,
    spoken,
    truth,
)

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
_SHORT_GAME = 60  # plays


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


def likeness(_seats: int) -> tuple[Scenario, Scenario]:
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
        seat, rank, cards, caller = (
            entry["seat"],
            Rank(entry["rank"]),
            Cards(entry["cards"]),
            entry["caller"],
        )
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


def frames(line: RecordedGame) -> Iterator[Frame]:
    scene = Scene(line)
    game = cheat.Game(cast(cheat.Rules, rules_of(line)), opener=line["opener"], hands=line["hands"])
    piles = 0
    for entry in line["plays"]:
        if not piles or ("cards" in entry and not game.pile):
            piles += 1
            scene.hands = game.hands
            yield scene.start(f"Pile {piles}")
        yield from _play(scene, game, entry) if "cards" in entry else _leave(scene, game, entry)
    yield scene.end(line["winner"], f"{cap_reached(game.rules.max_plays)} " if game.capped else "")


def suspense(line: RecordedGame) -> float:
    """A game in which calls are neither rare nor constant, and that is soon over."""
    plays = [play for play in line["plays"] if "cards" in play]
    called = sum(play["caller"] is not None for play in plays) / max(len(plays), 1)
    return called * (1 - called) / max(len(plays), _SHORT_GAME)


def _play(scene: Scene, game: cheat.Game, entry: RecordedPlay) -> Iterator[Frame]:
    seat, rank, cards = entry["seat"], Rank(entry["rank"]), Cards(entry["cards"])
    pile = len(game.pile) + len(cards)
    scene.moves += 1
    # The referee turns up a last play at once, so the table in between is drawn here.
    scene.hands = [hand - cards for hand in game.hands]
    reveal = game.play(cheat.Play(len(cards) if game.rules.no_look else cards, rank))

    claim = so_many(len(cards), rank).lower()
    held = cheat.Reveal(claim=cheat.Claim(seat, rank, len(cards)), cards=cards).held
    scene.caption = f"{claim.capitalize()}, making a pile of {pile}"
    scene.shown = {card: "counts" if card.rank is rank else "wrong" for card in cards}
    text = f"{scene.names[seat]} plays {spoken(cards)} as {claim} ({'true' if held else 'false'})."
    scene.claimed = (rank.value * len(cards),)
    heard = f"{scene.names[seat]} plays {claim}."
    yield scene.frame("claim", text, seat, claim.capitalize(), heard)

    yield from _leave(scene, game, entry)
    if (caller := entry["caller"]) is not None:
        reveal = game.call(caller)
        yield scene.frame("call", f"{scene.names[caller]} calls BS.", caller, "BS!")
    elif game.challengers:
        game.accept()
    if reveal is not None:
        scene.hands = game.hands
        yield _verdict(scene, reveal, pile)


def _verdict(scene: Scene, reveal: cheat.Reveal, pile: int) -> Frame:
    scene.held = reveal.held
    scene.caption = (
        f"{so_many(reveal.claim.count, reveal.claim.rank).capitalize()}: {truth(reveal.held)}"
    )
    text = f"It is {truth(reveal.held)}."
    if reveal.caller is None:
        text = f"{LAST_PLAY} {text}"
    if reveal.taker is None:
        return scene.frame("verdict", text, reveal.claim.seat)
    taken = counted(pile, "card")
    text += f" {scene.names[reveal.taker]} takes {taken}."
    return scene.frame("verdict", text, reveal.taker, f"Takes {taken}")


def _leave(scene: Scene, game: cheat.Game, entry: RecordedPlay) -> Iterator[Frame]:
    if leaving := entry.get("forfeits"):
        game.forfeit(*(forfeit["seat"] for forfeit in leaving))
        yield from scene.forfeit(leaving)
        scene.hands = game.hands
